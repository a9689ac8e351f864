package plan

import (
	"errors"

	"battlecalc/combat/internal/work"
	"battlecalc/combat/polytopia"
)

// Method is one of the solver's two ways to prove a plan, used alone and from an empty start.
type Method struct {
	Priced bool
	Nodes  int
	// Spoilt makes its bounds too tight: they overlook 1 HP of each hit.
	Spoilt bool
}

// Solve returns an error if the engine scores some plan worse than the solver's tables did.
func (m Method) Solve(f polytopia.Field, g Goal) (_ Plan, proven bool, err error) {
	r := replayer{f.Settled(), g, work.NewMeter(work.Unlimited, nil)}
	least, nothing := r.withBlasts(nil), r.play(nil).score
	best := incumbent{replay: &least, ideal: g.idealScore(r.field)}
	p := newProblem(r, participantsOf(r.field), m.Nodes)
	if p == nil {
		return least.plan, false, nil
	}
	if m.Spoilt {
		p.spoil()
	}
	known := func() score { return best.replay.score.minus(nothing) }
	s := newSolver(p, known, func(actions []polytopia.Action, claimed score) {
		played := r.play(actions)
		if !played.valid || claimed.beats(played.score.minus(nothing)) {
			err, p.deadline = errors.New("the engine disagrees with the tables"), 0
		}
		best.offer(played)
	})
	if m.Priced {
		proven = s.digitByDigit()
	} else {
		proven = s.withoutPrices(m.Nodes)
	}
	return r.tidy(*best.replay).plan, proven, err
}

func (p *problem) spoil() {
	for _, d := range p.defenders {
		for i, e := range d.edges {
			d.edges[i].to = min(e.from-1, e.to+state(len(d.conditions)))
		}
	}
}

// Exhaust is the search that the planner falls back on for a few attackers, used alone.
func Exhaust(f polytopia.Field, g Goal) (_ Plan, proven bool, err error) {
	r := replayer{f.Settled(), g, work.NewMeter(work.Unlimited, nil)}
	least := r.withBlasts(nil)
	best := incumbent{replay: &least, ideal: g.idealScore(r.field)}
	exhaust(r, participantsOf(r.field), &best)
	return r.tidy(*best.replay).plan, best.proven, nil
}
