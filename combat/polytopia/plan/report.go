package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// longPlan is the most strikes for which tidy replays the whole plan without each.
const longPlan = 48

// tidy plays a plan without each strike that makes no difference to its cost.
func (b *board) tidy(plan []polytopia.Action) {
	b.replay(plan)
	plan, best := b.appendActions(nil), b.cost
	for again := true; again; {
		again = false
		for i := len(plan) - 1; i >= 0; i-- {
			if len(plan) > longPlan && b.mattersNearby(plan, i) {
				continue
			}
			if b.replay(plan[:i], plan[i+1:]); b.cost == best && !slices.ContainsFunc(b.mustBlast, b.canBlast) {
				plan, again = slices.Delete(plan, i, i+1), true
			}
		}
	}
	b.replay(plan)
}

// mattersNearby reports whether the strikes that touch one strike's target do worse without it.
func (b *board) mattersNearby(plan []polytopia.Action, i int) bool {
	d := plan[i].Target
	var costs [2]cost
	for without := range costs {
		b.rewind(0)
		for j, a := range plan {
			touches := a.Target == d || b.roles[a.Actor].hasWide && slices.Contains(b.neighbours[d], a.Target)
			if touches && (j != i || without == 0) {
				b.play(a)
			}
		}
		costs[without] = b.cost
	}
	return costs[1] > costs[0]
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
