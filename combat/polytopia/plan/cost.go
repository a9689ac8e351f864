package plan

import "battlecalc/combat/polytopia"

// cost ranks plans by one number, the lower the better. Its digits, in a mixed radix,
// are the demands unmet, their distance in HP and the goal's criteria. It is a sum
// over the cards, so each strike changes it by an amount of its own.
type cost int64

const (
	maxCost    = cost(1) << 59
	impossible = cost(1) << 61 // stays far above maxCost, and in range, when costs are added
)

// scale holds the worth of each digit of a cost.
type scale struct {
	goal            Goal
	unmet, distance cost
	criteria        [5]cost
	// coarse says that the digits did not fit, so that the least are ignored.
	coarse bool
}

func newScale(f polytopia.Field, g Goal) scale {
	var best, worst Outcome
	unmet, distance := 0, 0
	for _, c := range f.Defenders {
		best.addDefender(c, 0)
		worst.addDefender(c, c.HPLeft())
		if c.Standing() && c.Demand.Kind != polytopia.NoDemand {
			unmet++
			distance += max(shortfall(c.Demand, 0), shortfall(c.Demand, c.HP))
		}
	}
	for _, c := range f.Attackers {
		worst.addAttacker(c, 0, true)
		if wantsLastStrike(c) {
			unmet++
		}
	}

	s := scale{goal: g}
	spans, digits := []int{unmet, distance}, []*cost{&s.unmet, &s.distance}
	for i, low := range g.criteria(best) {
		spans, digits = append(spans, g.criteria(worst)[i]-low), append(digits, &s.criteria[i])
	}
	room := maxCost
	for i, span := range spans {
		if room /= cost(span + 1); room == 0 {
			spans, s.coarse = spans[:i], true
			break
		}
	}
	worth := cost(1)
	for i := len(spans) - 1; i >= 0; i-- {
		*digits[i] = worth
		worth *= cost(spans[i] + 1)
	}
	return s
}

func (s *scale) outcome(o Outcome) cost {
	var sum cost
	for i, value := range s.goal.criteria(o) {
		sum += cost(value) * s.criteria[i]
	}
	return sum
}

// defender returns the cost of leaving a defender with hp.
func (s *scale) defender(c *polytopia.Card, hp int) cost {
	var o Outcome
	o.addDefender(*c, hp)
	if gap := shortfall(c.Demand, hp); gap > 0 {
		return s.outcome(o) + s.unmet + cost(gap)*s.distance
	}
	return s.outcome(o)
}

// price is the cost of what can befall an attacker.
type price struct{ use, hp, life cost }

func (s *scale) attacker(c polytopia.Card) price {
	return price{
		use:  s.outcome(Outcome{AttackersUsed: 1}),
		hp:   s.outcome(Outcome{AttackerHPLost: 1}),
		life: s.outcome(Outcome{AttackersLost: 1, StarsLost: c.Stars()}),
	}
}

// shortfall returns how many HP lie between hp and the nearest that meets a demand.
func shortfall(d polytopia.Demand, hp int) int {
	switch {
	case d.MetBy(hp):
		return 0
	case d.Kind == polytopia.BelowHP:
		return hp - d.HP + 1
	}
	return max(hp-d.HP, d.HP-hp)
}

// wantsLastStrike reports whether an attacker demands that a plan end with a unit like it.
func wantsLastStrike(c polytopia.Card) bool { return c.StrikesLast && c.Standing() && !c.Done }
