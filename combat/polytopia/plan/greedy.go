package plan

import (
	"math"
	"slices"

	"battlecalc/combat/polytopia"
)

// greedily returns a first plan for a large field. It goes for the defenders one by one,
// the weakest first.
func (r replayer) greedily(participants []participant) replay {
	played := r.field.Begin()
	targets := slices.Clone(participants[0].targets)
	slices.SortStableFunc(targets, func(a, b int) int {
		return toughness(&r.field.Defenders[a]) - toughness(&r.field.Defenders[b])
	})
	for _, target := range targets {
		for played.After.Defenders[target].Standing() && !r.meter.Stopped {
			strike, found := r.bestStrike(&played.After, participants, target)
			if !found {
				break
			}
			played.Try(strike)
		}
	}
	return r.again(played)
}

// bestStrike returns the weakest attacker's strike that removes a defender, or else the hardest.
// A kill after which the attacker goes on costs nothing, and comes before all.
func (r replayer) bestStrike(f *polytopia.Field, participants []participant, target int) (polytopia.Action, bool) {
	var best polytopia.Action
	bestWorth := 0
	for _, p := range participants {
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
		worth := e.Hits[0].Result.Damage
		if e.Hits[0].Result.Removed() {
			strength := int(c.Attack*c.Attack) * c.HP / max(1, c.MaxHP)
			worth = math.MaxInt - strength*count(!e.After.Ready())
		}
		if worth > bestWorth {
			best, bestWorth = a, worth
		}
	}
	return best, bestWorth > 0
}
