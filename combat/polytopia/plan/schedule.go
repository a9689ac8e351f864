package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

func (p *problem) scoreOf(a assignment) score {
	var total score
	for _, q := range a.sequences {
		total = total.plus(q.score)
	}
	for _, h := range a.linked {
		total = total.plus(p.tables.losses[p.nodes[h.node].hit.loss])
	}
	return total
}

// hitsOf lists the hits of an assignment, a defender at a time, without those that only check how it ends.
func (p *problem) hitsOf(a assignment) []placedHit {
	var hits []placedHit
	dealt := make([]int, len(p.independent))
	for position, q := range a.sequences {
		for _, o := range q.offers {
			next, t := placedHit{target: p.defenders[position].index}, o.twins
			if t.independent() {
				next.actor = t.members[dealt[t.index]*len(t.members)/t.supply]
				next.hit = hit{effect: o.effect, timing: anyTime, strike: o.strike, aimed: true}
				dealt[t.index]++
			} else {
				next.actor, next.hit = p.linked[a.linked[0].attacker].index, p.nodes[a.linked[0].node].hit
				a.linked = a.linked[1:]
			}
			if next.hit.aimed || next.hit.ordered() {
				hits = append(hits, next)
			}
		}
	}
	return hits
}

// placedHit is a hit, and the attacker on the field that deals it.
type placedHit struct {
	actor, target int
	hit           hit
}

// schedule turns the hits that a sweep has chosen into actions, in an order that keeps that of
// the hits on each defender and of each attacker's steps. Promotions that only heal come last.
func (p *problem) schedule(a assignment) []polytopia.Action {
	hits := p.hitsOf(a)
	var actions []polytopia.Action
	made := make([]bool, len(hits))
	var makeStrike func(i int)
	makeStrike = func(i int) {
		if made[i] {
			return
		}
		var together []int
		for j := range hits {
			if j == i || hits[j].isWith(hits[i]) {
				made[j], together = true, append(together, j)
			}
		}
		for _, j := range together {
			for k, other := range hits {
				if k < j && other.target == hits[j].target || other.isBefore(hits[j]) {
					makeStrike(k)
				}
			}
		}
		aimed := slices.IndexFunc(together, func(j int) bool { return hits[j].hit.aimed })
		actions = append(actions, hits[together[aimed]].actions()...)
	}
	for target := range p.field.Defenders {
		for i := range hits {
			if hits[i].target == target {
				makeStrike(i)
			}
		}
	}
	p.meter.Spend(len(hits) * len(hits))

	for _, action := range slices.Clone(actions) {
		if p.field.Attackers[action.Actor].CanBePromoted() {
			actions = append(actions, polytopia.Action{Kind: polytopia.PromoteAction, Actor: action.Actor})
		}
	}
	return actions
}

// isWith reports whether two hits are of one strike.
func (h placedHit) isWith(other placedHit) bool {
	together := h.hit.step == other.hit.step && h.hit.timing == atStep && other.hit.timing == atStep
	return h.actor == other.actor && together
}

// isBefore reports whether a hit is of an earlier strike by the same attacker.
func (h placedHit) isBefore(other placedHit) bool {
	sooner := h.hit.step < other.hit.step || h.hit.step == other.hit.step && h.hit.timing < other.hit.timing
	return h.actor == other.actor && sooner
}

func (h placedHit) actions() []polytopia.Action {
	strike := polytopia.Action{Kind: h.hit.strike.kind, Actor: h.actor, Target: h.target}
	if h.hit.strike.promoteFirst {
		return []polytopia.Action{{Kind: polytopia.PromoteAction, Actor: h.actor}, strike}
	}
	return []polytopia.Action{strike}
}
