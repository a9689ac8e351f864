package units

import "battlecalc/combat/polytopia"

const (
	common   polytopia.Tribe = "common"
	naval    polytopia.Tribe = "naval"
	aquarion polytopia.Tribe = "aquarion"
	elyrion  polytopia.Tribe = "elyrion"
	polaris  polytopia.Tribe = "polaris"
	cymanti  polytopia.Tribe = "cymanti"
	nature   polytopia.Tribe = "nature"
)

func polytopiaTable(rules polytopia.Rules) []polytopia.Kind {
	if rules == polytopia.Rules2019 {
		return polytopia2019
	}
	return polytopiaCurrent
}

// PolytopiaKinds lists a rule set's templates, tribe by tribe. They must not be changed.
func PolytopiaKinds(rules polytopia.Rules) []*polytopia.Kind {
	table := polytopiaTable(rules)
	kinds := make([]*polytopia.Kind, len(table))
	for i := range table {
		kinds[i] = &table[i]
	}
	return kinds
}

// PolytopiaKind returns the template with exactly this name, or nil.
func PolytopiaKind(rules polytopia.Rules, name string) *polytopia.Kind {
	table := polytopiaTable(rules)
	for i := range table {
		if table[i].Name == name {
			return &table[i]
		}
	}
	return nil
}

// PolytopiaUnit returns a fresh unit of a kind. A ship gets its usual passenger.
func PolytopiaUnit(rules polytopia.Rules, kind *polytopia.Kind) polytopia.Unit {
	switch {
	case kind.TakesAnyPassenger():
		return PolytopiaKind(rules, "Warrior").Unit().Aboard(kind)
	case kind.OnlyCarries != "":
		return PolytopiaKind(rules, kind.OnlyCarries).Unit().Aboard(kind)
	}
	return kind.Unit()
}

// PolytopiaPassengers lists one passenger for each max HP that a ship commonly has.
func PolytopiaPassengers(rules polytopia.Rules) []polytopia.Unit {
	defender := PolytopiaKind(rules, "Defender").Unit()
	passengers := []polytopia.Unit{PolytopiaKind(rules, "Warrior").Unit(), defender, defender.AsVeteran(true)}
	if rules == polytopia.Rules2019 { // today a Giant has a ship of its own
		passengers = append(passengers, PolytopiaKind(rules, "Giant").Unit())
	}
	return passengers
}

// PolytopiaUnder returns a unit as the other rule set has it, with the same wounds,
// condition and edits. It reports false if that rule set lacks the unit or its passenger.
func PolytopiaUnder(rules polytopia.Rules, u polytopia.Unit) (polytopia.Unit, bool) {
	kind, body := PolytopiaKind(rules, u.Kind.Name), PolytopiaKind(rules, u.Body().Name)
	if kind == nil || body == nil {
		return u, false
	}
	next := body.Unit().AsVeteran(u.Veteran)
	if u.Passenger != nil {
		next = next.Aboard(kind)
	}
	if u.Attack != u.Kind.Attack {
		next.Attack = u.Attack
	}
	if u.Defence != u.Kind.Defence {
		next.Defence = u.Defence
	}
	if u.MaxHP != u.AsVeteran(u.Veteran).MaxHP {
		next.MaxHP = u.MaxHP
	}
	if next.HP = next.MaxHP; u.HP < u.MaxHP {
		next.HP = min(u.HP, next.MaxHP)
	}
	next.Kills, next.Bonus, next.Frozen, next.Boosted, next.AtHome = u.Kills, u.Bonus, u.Frozen, u.Boosted, u.AtHome
	next.Poisoned = u.Poisoned && rules == polytopia.Current
	return next, true
}
