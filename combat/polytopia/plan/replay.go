package plan

import (
	"slices"

	"battlecalc/combat/internal/work"
	"battlecalc/combat/polytopia"
)

// replay is a list of actions that the engine has played. Every plan passes through one,
// so no number that the search reports comes from its own tables.
type replay struct {
	plan   Plan
	score  score
	valid  bool // it keeps every order, and under Safe every attacker
	played polytopia.Playthrough
}

// replayer plays lists of actions from one field.
type replayer struct {
	field polytopia.Field
	goal  Goal
	meter *work.Meter
}

// play makes those of the actions that are legal when their time comes. Attackers told
// to strike last wait for the others.
func (r replayer) play(actions []polytopia.Action) replay {
	played := r.begin(r.field)
	played.Events = make([]polytopia.Event, 0, len(actions))
	for _, last := range [...]bool{false, true} {
		for _, a := range actions {
			if r.field.Attackers[a.Actor].StrikesLast == last {
				r.try(&played, a)
			}
		}
	}
	return r.judge(played)
}

func (r replayer) begin(f polytopia.Field) polytopia.Playthrough {
	r.meter.Spend(cardWork * (len(f.Attackers) + len(f.Defenders)))
	return f.Begin()
}

// try makes an action if it is legal, and the explosion that is ordered to follow it at once.
func (r replayer) try(played *polytopia.Playthrough, a polytopia.Action) {
	r.meter.Spend(stepWork + len(r.field.Reaches))
	made := played.Try(a)
	blast, legal := played.After.Blast(a.Actor)
	explodes := a.Kind == polytopia.AttackAction && r.field.Attackers[a.Actor].Style == polytopia.ExplodeAtOnce
	if made && legal && explodes {
		played.Try(blast)
	}
}

func (r replayer) judge(played polytopia.Playthrough) replay {
	outcome := Measure(r.field, played.After)
	result := replay{plan: Plan{Outcome: outcome}, score: r.goal.score(outcome), played: played}
	result.valid = r.goal != Safe || outcome.AttackersLost == 0
	endsWithLast := false
	for i := range played.Events {
		e := &played.Events[i]
		result.plan.Actions = append(result.plan.Actions, e.Action)
		endsWithLast = endsWithLast || e.Action.Kind.IsStrike() && e.Before.StrikesLast
	}
	for a, c := range r.field.Attackers {
		if wantsLastStrike(c) && !endsWithLast {
			result.fail(polytopia.Attackers, a, 0)
		}
		if r.goal.owesBlast(c) {
			_, unpaid := played.After.Blast(a)
			result.valid = result.valid && !unpaid
		}
	}
	for d, c := range played.After.Defenders {
		if !c.Demand.MetBy(c.HPLeft()) {
			result.fail(polytopia.Defenders, d, distance(c.Demand, c.HPLeft()))
		}
	}
	return result
}

func (r *replay) fail(side polytopia.Side, card, distance int) {
	r.plan.Unmet = append(r.plan.Unmet, polytopia.Place{Side: side, Index: card})
	r.score[unmetDigit]++
	r.score[distanceDigit] += distance
}

// withBlasts plays some actions, and then the explosions that they leave owed.
func (r replayer) withBlasts(actions []polytopia.Action) replay {
	first := r.play(actions)
	for a, c := range r.field.Attackers {
		blast, legal := first.played.After.Blast(a)
		if legal && r.goal.owesBlast(c) {
			actions = append(actions, blast)
		}
	}
	if first.valid {
		return first
	}
	return r.play(actions)
}

// again makes a plan of strikes that were played without regard to orders.
// Under Safe, those who died in them hold back.
func (r replayer) again(played polytopia.Playthrough) replay {
	var actions []polytopia.Action
	for i := range played.Events {
		a := played.Events[i].Action
		if r.goal != Safe || played.After.Attackers[a.Actor].Standing() {
			actions = append(actions, a)
		}
	}
	return r.withBlasts(actions)
}

// longestTidied is the most steps for which tidy can afford a replay without each.
const longestTidied = 48

// tidy returns a plan without each step that makes no difference to its score.
func (r replayer) tidy(best replay) replay {
	for shortened := len(best.plan.Actions) <= longestTidied; shortened; {
		shortened = false
		for i := len(best.plan.Actions) - 1; i >= 0; i-- {
			actions := best.plan.Actions
			if i >= len(actions) {
				continue
			}
			without := r.play(slices.Concat(actions[:i], actions[i+1:]))
			if without.valid && !best.score.beats(without.score) && len(without.plan.Actions) < len(actions) {
				best, shortened = without, true
			}
		}
	}
	return best
}
