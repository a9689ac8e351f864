package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// ruined returns the best plan without its strikes on the survivors, and on a few other defenders.
func (im *improver) ruined() []polytopia.Action {
	const mostOthers = 5
	best := im.best.replay
	defenders := best.played.After.Defenders
	others := im.random.Perm(len(defenders))[:min(len(defenders), im.random.IntN(mostOthers+1))]
	return slices.DeleteFunc(slices.Clone(best.plan.Actions), func(a polytopia.Action) bool {
		return a.Kind.IsStrike() && (defenders[a.Target].Standing() || slices.Contains(others, a.Target))
	})
}

// greedily goes on from some actions. It takes the defenders one by one, roughly the weakest first.
func (im *improver) greedily(kept []polytopia.Action) replay {
	r := im.replayer
	played := r.play(kept).played
	targets, rank := slices.Clone(im.participants[0].targets), make([]int, len(r.field.Defenders))
	for _, d := range targets {
		rank[d] = im.blurred(toughness(&played.After.Defenders[d]))
	}
	slices.SortStableFunc(targets, func(a, b int) int { return rank[a] - rank[b] })
	for _, target := range targets {
		for played.After.Defenders[target].Standing() && !r.meter.Stopped {
			strike, found := im.bestStrike(&played.After, target)
			if !found {
				break
			}
			r.try(&played, strike)
		}
	}
	return r.again(played)
}

// blurred returns from one to two times a measure, so that each greedy plan is another.
func (im *improver) blurred(measure int) int { return measure * (100 + im.random.IntN(100)) }

// bestStrike returns the strike that does most to a defender, for the strength that it uses up.
// A kill after which the attacker goes on uses none, and a unit that can chain waits for one.
func (im *improver) bestStrike(f *polytopia.Field, target int) (best polytopia.Action, found bool) {
	r, bestWorth := im.replayer, 0
	for _, p := range im.participants {
		c := &f.Attackers[p.attacker]
		if !c.Ready() {
			continue
		}
		r.meter.Spend(stepWork/3 + len(f.Reaches))
		a := polytopia.Action{Kind: c.UsualStrike(), Actor: p.attacker, Target: target}
		e, legal := f.Foresee(a)
		if !legal || r.goal == Safe && !e.After.Standing() {
			continue
		}
		hit := &e.Hits[0]
		if hit.Result.Removed() && e.After.Ready() {
			return a, true
		}
		dealt := hit.Defender.HP - hit.Result.Defender.HP*count(!hit.Result.Converted)
		worth := 1000 * im.blurred(dealt) / strength(c)
		if worth > bestWorth && !c.Has(polytopia.Persist) {
			best, bestWorth = a, worth
		}
	}
	return best, bestWorth > 0
}

// strength is a rough measure of what an attacker would deal elsewhere.
func strength(c *polytopia.Card) int {
	const typicalDefence = 20
	force := int(c.Attack) * c.HP / max(1, c.MaxHP)
	return 1 + 10*int(c.Attack)*force/(force+typicalDefence)
}
