package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// scoreOf returns the score of the hits that a sweep has chosen.
func (p *problem) scoreOf(chosen []choice) score {
	var total score
	for _, d := range p.defenders {
		s := d.start
		for ; len(chosen) > 0 && p.nodes[chosen[0].node].hit.effect.defender == d; chosen = chosen[1:] {
			h := &p.nodes[chosen[0].node].hit
			r := h.effect.results[s]
			total, s = total.plus(p.tables.losses[h.loss]).plus(p.tables.losses[r.loss]), r.next
		}
		total = total.plus(d.ends[s])
	}
	return total
}

// placedHit is a hit, and the attacker on the field that deals it.
type placedHit struct {
	actor int
	hit   hit
}

// schedule turns the hits that a sweep has chosen into actions, in an order that keeps that of
// the hits on each defender and of each attacker's steps. Promotions that only heal come last.
func (p *problem) schedule(chosen []choice) []polytopia.Action {
	var hits []placedHit
	for _, c := range chosen {
		h := p.nodes[c.node].hit
		if h.aimed || h.ordered() {
			hits = append(hits, placedHit{p.attackers[c.attacker].index, h})
		}
	}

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
				if k < j && other.hit.effect.defender == hits[j].hit.effect.defender || other.isBefore(hits[j]) {
					makeStrike(k)
				}
			}
		}
		aimed := slices.IndexFunc(together, func(j int) bool { return hits[j].hit.aimed })
		actions = append(actions, hits[together[aimed]].actions()...)
	}
	for i := range hits {
		makeStrike(i)
	}
	p.meter.Spend(len(hits) * len(hits))

	for _, a := range p.attackers {
		if p.field.Attackers[a.index].CanBePromoted() {
			actions = append(actions, polytopia.Action{Kind: polytopia.PromoteAction, Actor: a.index})
		}
	}
	return actions
}

// isWith reports whether two hits are of one strike.
func (h placedHit) isWith(other placedHit) bool {
	return h.actor == other.actor && h.hit.step == other.hit.step && h.hit.timing == atStep && other.hit.timing == atStep
}

// isBefore reports whether a hit is of an earlier strike by the same attacker.
func (h placedHit) isBefore(other placedHit) bool {
	sooner := h.hit.step < other.hit.step || h.hit.step == other.hit.step && h.hit.timing < other.hit.timing
	return h.actor == other.actor && sooner
}

func (h placedHit) actions() []polytopia.Action {
	strike := polytopia.Action{Kind: h.hit.strike.kind, Actor: h.actor, Target: h.hit.effect.defender.index}
	if h.hit.strike.promoteFirst {
		return []polytopia.Action{{Kind: polytopia.PromoteAction, Actor: h.actor}, strike}
	}
	return []polytopia.Action{strike}
}
