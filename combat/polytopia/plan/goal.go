package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// Goal says what makes one plan better than another.
type Goal uint8

// The goals. Each lists what counts, the weightiest first.
const (
	Kill  Goal = iota // by DefendersRemoved, DefenderHPLeft, AttackersLost and AttackerHPLost
	Safe              // as Kill, but every attacker must live
	Trade             // by StarsRemoved less StarsLost, then as Kill
	Few               // by DefendersRemoved and AttackersUsed, then as Kill
)

// Lead returns the goal whose plan is shown first: Kill, or Few where a defender has a
// Demand, since a player who names a result wants it from as few units as will do.
func Lead(f polytopia.Field) Goal {
	demanded := func(c polytopia.Card) bool { return c.Standing() && c.Demand.Kind != polytopia.NoDemand }
	if slices.ContainsFunc(f.Defenders, demanded) {
		return Few
	}
	return Kill
}

// Outcome is what a list of strikes comes to.
type Outcome struct {
	DefendersRemoved int // killed or converted
	DefenderHPLeft   int
	AttackersLost    int
	AttackerHPLost   int
	AttackersUsed    int
	StarsRemoved     int
	StarsLost        int
}

// Measure returns the outcome of the strikes that led from one field to another
// within a turn. Units converted on the way count as removed, and not as attackers.
func Measure(before, after polytopia.Field) Outcome {
	var o Outcome
	for i, was := range before.Defenders {
		o.addDefender(was, after.Defenders[i].HPLeft())
	}
	for i, was := range before.Attackers {
		now := after.Attackers[i]
		o.addAttacker(was, now.HP, now.Progress != was.Progress)
	}
	return o
}

func (o *Outcome) addDefender(was polytopia.Card, hp int) {
	o.DefenderHPLeft += hp
	if was.Standing() && hp == 0 {
		o.DefendersRemoved++
		o.StarsRemoved += was.Stars()
	}
}

func (o *Outcome) addAttacker(was polytopia.Card, hp int, used bool) {
	o.AttackerHPLost += max(0, was.HP-hp)
	if used {
		o.AttackersUsed++
	}
	if was.Standing() && hp == 0 {
		o.AttackersLost++
		o.StarsLost += was.Stars()
	}
}

// Compare returns a negative number if a is the better outcome, a positive one if
// b is, and 0 if the goal has no preference.
func (g Goal) Compare(a, b Outcome) int {
	if g == Safe && (a.AttackersLost > 0) != (b.AttackersLost > 0) {
		return a.AttackersLost - b.AttackersLost
	}
	x, y := g.criteria(a), g.criteria(b)
	return slices.Compare(x[:], y[:])
}

// criteria lists what the goal wants low, the weightiest first.
func (g Goal) criteria(o Outcome) [5]int {
	switch g {
	case Trade:
		starsDown := o.StarsLost - o.StarsRemoved
		return [...]int{starsDown, -o.DefendersRemoved, o.DefenderHPLeft, o.AttackersLost, o.AttackerHPLost}
	case Few:
		return [...]int{-o.DefendersRemoved, o.AttackersUsed, o.DefenderHPLeft, o.AttackersLost, o.AttackerHPLost}
	}
	return [...]int{0, -o.DefendersRemoved, o.DefenderHPLeft, o.AttackersLost, o.AttackerHPLost}
}
