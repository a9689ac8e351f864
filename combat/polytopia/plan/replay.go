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

// referee plays lists of actions from one field.
type referee struct {
	field polytopia.Field
	goal  Goal
	meter *work.Meter
}

// play makes those of the actions that are legal when their time comes. Attackers told
// to strike last wait for the others, and those told to explode at once do so.
func (r referee) play(actions []polytopia.Action) replay {
	played := r.field.Begin()
	played.Events = make([]polytopia.Event, 0, len(actions))
	r.meter.Spend(cardWork * (len(r.field.Attackers) + len(r.field.Defenders)))
	for _, last := range [...]bool{false, true} {
		for _, a := range actions {
			c := &r.field.Attackers[a.Actor]
			if c.StrikesLast != last {
				continue
			}
			r.meter.Spend(stepWork + len(r.field.Reaches)/2)
			if !played.Try(a) || a.Kind != polytopia.AttackAction || c.Style != polytopia.ExplodeAtOnce {
				continue
			}
			if blast, legal := played.After.Blast(a.Actor); legal {
				played.Try(blast)
			}
		}
	}
	return r.judge(played)
}

func (r referee) judge(played polytopia.Playthrough) replay {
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

// least returns the plan that does only what it must: the explosions that are owed.
func (r referee) least() replay {
	var blasts []polytopia.Action
	for a, c := range r.field.Attackers {
		if blast, legal := r.field.Blast(a); legal && r.goal.owesBlast(c) {
			blasts = append(blasts, blast)
		}
	}
	return r.play(blasts)
}

// inTypedOrder returns the plan that the player would get from playing the list in order.
// Under Safe, those who would die in it hold back.
func (r referee) inTypedOrder() replay {
	typed := r.field.PlayInOrder()
	var actions []polytopia.Action
	for i := range typed.Events {
		a := typed.Events[i].Action
		if r.goal != Safe || typed.After.Attackers[a.Actor].Standing() {
			actions = append(actions, a)
		}
	}
	return r.play(actions)
}

// longestTidied is the most steps for which tidy can afford a replay without each.
const longestTidied = 48

// tidy returns a plan without each step that makes no difference to its score.
func (r referee) tidy(best replay) replay {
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
