// Package polytopiaunits holds the unit tables of The Battle of Polytopia, one for each rule set.
package polytopiaunits

import (
	"slices"

	"battlecalc/combat/polytopia"
)

const (
	common   polytopia.Tribe = "common"
	naval    polytopia.Tribe = "naval"
	aquarion polytopia.Tribe = "aquarion"
	elyrion  polytopia.Tribe = "elyrion"
	polaris  polytopia.Tribe = "polaris"
	cymanti  polytopia.Tribe = "cymanti"
	nature   polytopia.Tribe = "nature"
)

var tribes = []polytopia.Tribe{common, naval, aquarion, elyrion, polaris, cymanti, nature}

// Kinds lists a rule set's templates, tribe by tribe. They must not be changed.
func Kinds(rules polytopia.Rules) []*polytopia.Kind {
	table := tableOf(rules)
	kinds := make([]*polytopia.Kind, len(table))
	for i := range table {
		kinds[i] = &table[i]
	}
	return kinds
}

// Kind returns the template with exactly this name, or nil.
func Kind(rules polytopia.Rules, name string) *polytopia.Kind { return named(tableOf(rules), name) }

// Unit returns a fresh unit of a kind. A ship gets its usual passenger.
func Unit(rules polytopia.Rules, kind *polytopia.Kind) polytopia.Unit {
	if passenger := usualPassenger(kind); passenger != "" {
		return Kind(rules, passenger).Unit().Aboard(kind)
	}
	return kind.Unit()
}

// usualPassenger returns "" for a kind that is no ship.
func usualPassenger(kind *polytopia.Kind) (name string) {
	if kind.TakesAnyPassenger() {
		return "Warrior"
	}
	return kind.OnlyCarries
}

// Passengers lists one passenger for each max HP that a ship commonly has.
func Passengers(rules polytopia.Rules) []polytopia.Unit {
	defender := Kind(rules, "Defender").Unit()
	passengers := []polytopia.Unit{Kind(rules, "Warrior").Unit(), defender, defender.AsVeteran(true)}
	giant := Kind(rules, "Giant")
	isItsOwnShip := func(k polytopia.Kind) bool { return k.OnlyCarries == giant.Name }
	if !slices.ContainsFunc(tableOf(rules), isItsOwnShip) {
		passengers = append(passengers, giant.Unit())
	}
	return passengers
}

// Under returns a unit as another rule set has it, with the same wounds,
// condition and edits. It reports false if that rule set lacks the unit or its passenger.
func Under(rules polytopia.Rules, u polytopia.Unit) (polytopia.Unit, bool) {
	kind, body := Kind(rules, u.Kind.Name), Kind(rules, u.Body().Name)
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
	next.Kills, next.Bonus, next.AtHome = u.Kills, u.Bonus, u.AtHome
	next.Frozen, next.Boosted = u.Frozen, u.Boosted
	next.Poisoned = u.Poisoned && rules.Traits().Poison
	return next, true
}
