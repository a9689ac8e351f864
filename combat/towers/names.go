package towers

import "battlecalc/combat/internal/enum"

func (m Metric) String() string { return enum.Name(m, "circle", "square", "diamond") }
func (t Target) String() string { return enum.Name(t, "city", "fortress", "settlement", "village") }
func (f Fate) String() string   { return enum.Name(f, "waiting", "afoot", "arrived", "fallen") }
func (k Kind) String() string   { return enum.Name(k, "shooter", "splash", "slower") }
func (h Holder) String() string { return enum.Name(h, "for tower", "for squad", "for boss") }

func (t TowerState) String() string {
	return enum.Name(t, "idle", "firing", "jammed", "broken", "under construction")
}

func (w Withheld) String() string {
	return enum.Name(w, "paid", "not a city", "breach too low", "daily limit", "boss absent")
}

func (e Ending) String() string {
	return enum.Name(e, "running", "decided", "stalemate", "out of time")
}

func (h Happening) String() string {
	return enum.Name(h, "wave entered", "breaker left", "tower jammed", "tower broken", "unit fell", "unit arrived")
}

func (a Aim) String() string {
	return enum.Name(a, "nearest", "strongest", "fastest", "weakest", "boss first")
}

func (r Role) String() string {
	return enum.Name(r, "fighter", "bulwark", "breaker", "jammer", "looter", "scout")
}

func (b Boost) String() string {
	return enum.Name(b, "more damage", "more health", "more speed", "more range", "more armour", "boss hunter")
}
