package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// tidy takes off the board each strike that the plan is as good without.
func (b *board) tidy() {
	var rest []polytopia.Action
	for before := len(b.steps) + 1; len(b.steps) < before; {
		before = len(b.steps)
		best := b.cost
		// The board holds the steps up to the one in question, and rest those after it.
		rest = rest[:0]
		for i := len(b.steps) - 1; i >= 0; i-- {
			s := b.steps[i]
			if s.forced {
				continue
			}
			b.rewind(i)
			if b.playAll(rest); b.cost <= best && !slices.ContainsFunc(b.mustBlast, b.canBlast) {
				best = b.cost
			} else {
				rest = slices.Insert(rest, 0, s.Action)
			}
		}
		b.replay(rest)
	}
}

// report returns the strikes on the board as a plan.
func (b *board) report() Plan {
	var p Plan
	hpAfter := make([]int, len(b.fighters)) // plus one, for those that strike
	for _, last := range [...]bool{false, true} {
		for _, s := range b.steps {
			if b.roles[s.Actor].last == last {
				p.Actions, hpAfter[s.Actor] = append(p.Actions, s.Action), s.hpAfter+1
			}
		}
	}
	for a, c := range b.field.Attackers {
		if hpAfter[a] > 0 {
			p.Outcome.addAttacker(c, hpAfter[a]-1, true)
		}
		if wantsLastStrike(c) && !b.struckLast {
			p.Unmet = append(p.Unmet, polytopia.Place{Side: polytopia.Attackers, Index: a})
		}
	}
	for d, c := range b.field.Defenders {
		hp := c.HPLeft()
		if b.model.foes[d].standing() {
			hp = b.foes[d].hp()
		}
		if p.Outcome.addDefender(c, hp); !c.Demand.MetBy(hp) {
			p.Unmet = append(p.Unmet, polytopia.Place{Side: polytopia.Defenders, Index: d})
		}
	}
	return p
}
