package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// state numbers what can have become of one defender: its HP and its condition.
// A hit never leads to a higher number.
type state int32

// condition is the set of marks that hits have left on a defender.
type condition uint8

const (
	poisoned condition = 1 << iota
	frozen
	sealed // an attacker that strikes last has touched it, so no other may
)

// defender is a defender as the search sees it.
type defender struct {
	index      int // on the field, or lastStrikeIndex
	card       polytopia.Card
	conditions []condition // those that it can come to have, the fullest first
	start      state
	ends       []score // by state: what it adds to the score if the plan leaves it so

	position     int       // in the sweep
	independent  []*offer  // from independent attackers
	lastTargetOf []*twins  // the independent attackers that can hit none after it
	hasLinked    bool      // linked attackers can hit it too
	like         *defender // an earlier one whose sequences do for this one too
	edges        []edge    // by ascending state
}

func conditionOf(u *polytopia.Unit) condition {
	return when(u.Poisoned, poisoned) | when(u.Frozen, frozen)
}

// mayLeave returns the marks that an attacker's hits can leave.
func mayLeave(c *polytopia.Card) condition {
	return when(c.MayPoison(), poisoned) | when(c.MayFreeze(), frozen) | when(c.StrikesLast, sealed)
}

func when(holds bool, c condition) condition {
	if holds {
		return c
	}
	return 0
}

func newDefender(index int, c polytopia.Card, possible condition, g Goal) *defender {
	d := &defender{index: index, card: c}
	atStart := conditionOf(&c.Unit)
	for marks := int(poisoned | frozen | sealed); marks >= 0; marks-- {
		if condition(marks)&^(possible&^atStart) == atStart {
			d.conditions = append(d.conditions, condition(marks))
		}
	}
	d.start = d.stateOf(c.HPLeft(), atStart)
	d.ends = make([]score, 0, d.start+1)
	untouched := g.defenderScore(c, c.HPLeft())
	for hp := range c.HPLeft() + 1 {
		end := g.defenderScore(c, hp).minus(untouched)
		for range d.conditions {
			d.ends = append(d.ends, end)
		}
	}
	return d
}

func (d *defender) stateOf(hp int, c condition) state {
	if hp == 0 { // poison and frost mean nothing to the dead
		c = c&sealed | d.conditions[len(d.conditions)-1]
	}
	return state(hp*len(d.conditions) + slices.Index(d.conditions, c))
}

func (d *defender) hp(s state) int { return int(s) / len(d.conditions) }

func (d *defender) condition(s state) condition { return d.conditions[int(s)%len(d.conditions)] }

// unit returns the defender in a state.
func (d *defender) unit(s state) polytopia.Unit {
	u, c := d.card.Unit, d.condition(s)
	u.HP, u.Poisoned, u.Frozen = d.hp(s), c&poisoned != 0, c&frozen != 0
	return u
}

// lastStrikeIndex stands for the demand that the plan end with an attacker that strikes last.
const lastStrikeIndex = -1

// newLastStrikeDemand returns that demand in the form of a defender with 1 HP, which any
// such attacker removes by striking at all. The search then needs no rule for it.
func newLastStrikeDemand(demands int) *defender {
	met := score{unmetDigit: -demands}
	return &defender{index: lastStrikeIndex, conditions: []condition{0}, start: 1, ends: []score{met, {}}}
}

// toughness is a rough measure of what it takes to remove a defender.
func toughness(c *polytopia.Card) int { return c.HP * int(c.Defence+10) * (2 + int(c.Bonus)) }
