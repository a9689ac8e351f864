package plan

import "battlecalc/combat/polytopia"

// mostExhausted is the most cards on a side for which every plan is tried.
const mostExhausted = 5

// exhauster tries every order of strikes in the engine, and visits each field once. It is for
// few attackers with many turns each, such as Knights among Jellies, whose tables grow too large.
type exhauster struct {
	replayer     replayer
	best         *incumbent
	participants []participant
	seen         map[uint64]bool
}

// exhaust proves the best plan, unless its meter is stopped first.
func exhaust(r replayer, participants []participant, best *incumbent) {
	e := exhauster{r, best, participants, map[uint64]bool{}}
	e.visit(r.field.Begin(), false)
	best.proven = best.proven || !r.meter.Stopped
}

func (e *exhauster) visit(played polytopia.Playthrough, lastBegun bool) {
	r, key := e.replayer, hashOf(&played.After)
	if e.seen[key] || r.meter.Stopped {
		return
	}
	e.seen[key] = true
	r.meter.Spend(stepWork)
	e.best.offer(r.judge(played))
	for _, p := range e.participants {
		last := r.field.Attackers[p.attacker].StrikesLast
		if lastBegun && !last {
			continue
		}
		for _, a := range e.actionsOf(&played.After, p) {
			next := r.begin(played.After)
			next.Events = append(next.Events, played.Events...)
			r.try(&next, a)
			e.visit(next, last)
		}
	}
}

// actionsOf lists the actions by one attacker that a plan may go on with.
func (e *exhauster) actionsOf(f *polytopia.Field, p participant) []polytopia.Action {
	var actions []polytopia.Action
	for _, kind := range f.Options(p.attacker) {
		if kind == polytopia.PromoteAction && e.replayer.field.Attackers[p.attacker].CanBePromoted() {
			actions = append(actions, polytopia.Action{Kind: kind, Actor: p.attacker})
		}
		for _, target := range aimsOf(f, p.attacker, kind, p.targets) {
			a := polytopia.Action{Kind: kind, Actor: p.attacker, Target: target}
			if f.Allows(a) {
				actions = append(actions, a)
			}
		}
	}
	return actions
}

// hashOf covers all that a plan can change about a field.
func hashOf(f *polytopia.Field) uint64 {
	var hash uint64
	for _, cards := range [...][]polytopia.Card{f.Attackers, f.Defenders} {
		for i := range cards {
			c := &cards[i]
			flags := count(c.Done) + 2*count(c.Converted) + 4*count(c.Veteran) + 8*count(c.Boosted)
			for _, n := range [...]int{c.HP, c.Attacks, c.LastTarget, int(c.Bonus), int(conditionOf(&c.Unit)), flags} {
				hash = chain(hash, uint64(n))
			}
		}
	}
	return hash
}
