package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// score ranks plans. Its digits are compared in turn, and the lower is the better.
// It is a sum over the cards, so each hit changes it by an amount of its own.
type score [digitCount]int

// The digits of a score. The goal's criteria follow the two for demands.
const (
	unmetDigit    = 0 // demands that fail
	distanceDigit = 1 // by how many HP they do
	digitCount    = 7
	lastDigit     = digitCount - 1
)

func (s score) plus(t score) score {
	for i := range s {
		s[i] += t[i]
	}
	return s
}

func (s score) minus(t score) score {
	for i := range s {
		s[i] -= t[i]
	}
	return s
}

func (s score) beats(t score) bool { return slices.Compare(s[:], t[:]) < 0 }

// cost is a score as one number: the sum of its digits, each times a weight.
type cost int64

type weights [digitCount]cost

func (w *weights) of(s *score) cost {
	var sum cost
	for i, digit := range s {
		sum += w[i] * cost(digit)
	}
	return sum
}

func (g Goal) score(o Outcome) score {
	var s score
	criteria := g.criteria(o)
	copy(s[distanceDigit+1:], criteria[:])
	return s
}

// defenderScore returns what a defender adds to the score if it is left with hp.
func (g Goal) defenderScore(c polytopia.Card, hp int) score {
	var o Outcome
	o.addDefender(c, hp)
	s := g.score(o)
	if !c.Demand.MetBy(hp) {
		s[unmetDigit], s[distanceDigit] = 1, distance(c.Demand, hp)
	}
	return s
}

// idealScore is that of a plan that meets every demand and removes every defender, at no cost.
func (g Goal) idealScore(f polytopia.Field) score {
	var o Outcome
	for _, c := range f.Defenders {
		o.addDefender(c, 0)
	}
	return g.score(o)
}

// attackerScore returns what an attacker adds to the score if it is left with hp.
func (g Goal) attackerScore(c polytopia.Card, hp int, used bool) score {
	var o Outcome
	o.addAttacker(c, hp, used)
	return g.score(o)
}

// distance returns how many HP lie between hp and the nearest that would meet a demand.
func distance(unmet polytopia.Demand, hp int) int {
	if unmet.Kind == polytopia.BelowHP {
		return hp - unmet.HP + 1
	}
	return max(hp-unmet.HP, unmet.HP-hp)
}

// wantsLastStrike reports whether an attacker demands that a plan end with a unit like it.
func wantsLastStrike(c polytopia.Card) bool { return c.StrikesLast && c.Standing() && !c.Done }

// owesBlast reports whether an attacker must explode, once it has attacked.
// A safe plan cannot honour an attack that was made before it began.
func (g Goal) owesBlast(atStart polytopia.Card) bool {
	ordered := atStart.Style == polytopia.ExplodeLater || atStart.Style == polytopia.ExplodeAtOnce
	return ordered && (g != Safe || atStart.Attacks == 0)
}
