package polytopia

import "battlecalc/combat/internal/enum"

func (s Side) String() string       { return enum.Name(s, "attackers", "defenders") }
func (d DemandKind) String() string { return enum.Name(d, "no demand", "exactly hp", "below hp") }
func (t Tie) String() string        { return enum.Name(t, "no tie", "tie up", "tie down") }
func (b Bonus) String() string      { return enum.Name(b, "no bonus", "defence bonus", "wall") }

func (s Style) String() string {
	return enum.Name(s, "any style", "indirect only", "explode only", "explode later", "explode at once")
}

func (b Blow) String() string {
	return enum.Name(b, "direct blow", "splash blow", "stomp blow", "explosion blow", "tentacle blow")
}

func (r Retaliation) String() string {
	return enum.Name(r, "default retaliation", "by range", "always", "never")
}

func (r Refusal) String() string {
	return enum.Name(r,
		"not refused", "no attack", "only explodes", "only cities", "attacker frozen", "too far", "lacks skill",
		"not standing", "not beside victim", "explodes elsewhere")
}

func (s Spared) String() string {
	return enum.Name(s,
		"not spared", "no fight", "defender died", "indirect blow", "defender frozen", "ruled out", "defender stiff",
		"defender unarmed", "attacker surprises", "attacker converts", "attacker freezes", "infiltration",
		"outranged", "fog")
}

func (b BonusNote) String() string {
	return enum.Name(b, "bonus as given", "wall dropped", "terrain only", "bonus dropped")
}
