package plan

import (
	"battlecalc/combat/internal/work"
	"battlecalc/combat/polytopia"
)

// Method is one of the two ways in which the solver proves a plan.
type Method uint8

const (
	WithoutPrices Method = iota
	DigitByDigit
)

// SolveAlone solves a whole field by one method, with no help from the improver. It returns an
// error if the engine scores a plan worse than the tables did. With tooTight, it is told that
// the best plan so far is 1 HP better than it is.
func SolveAlone(f polytopia.Field, g Goal, m Method, nodes int, tooTight bool) (_ Plan, proven, agreed bool) {
	r := referee{f.Settled(), g, work.NewMeter(work.Unlimited, nil)}
	least, nothing := r.least(), r.play(nil).score
	best := incumbent{replay: &least}
	p := newProblem(r, rolesOf(r.field), nodes)
	if p == nil {
		return Plan{}, false, true
	}
	agreed = true
	s := newSolver(p, func() score { return best.replay.score.minus(nothing) }, func(actions []polytopia.Action, claimed score) {
		played := r.play(actions)
		agreed = agreed && played.valid && !claimed.beats(played.score.minus(nothing))
		best.offer(played)
		if !agreed {
			p.deadline = 0
		}
	})
	if m == WithoutPrices {
		proven = s.withoutPrices(nodes)
	} else {
		proven = s.digitByDigit()
	}
	return r.tidy(*best.replay).plan, proven, agreed
}
