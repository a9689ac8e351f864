package tileplan

import (
	"iter"
	"math"

	"battlecalc/combat/polytopia/tiles"
)

const forEver = math.MaxInt / 2

// warmUpWork is the improver's head start, where the prover's model would be slow to build.
const warmUpWork = 6 * sliceWork

// Search yields the best plan so far for the side to move, after each slice of work.
// A slice takes about 7 ms in WebAssembly, and is the same on every device.
// The sequence ends when there is nothing left to search. A large position may never end.
func Search(p *tiles.Position, r Request) iter.Seq[Plan] {
	if r.Goal == Careful {
		return searchCarefully(p, r)
	}
	return func(yield func(Plan) bool) {
		m := newMeter(nil)
		s := newSolver(p, r, m)
		plan := s.plan(s.best.line)
		m.Pause = func() bool { return yield(plan) }
		if r.Take.Made {
			// A demand that cannot be met would keep every bound too high.
			const trialWork = 20 * sliceWork
			trial := solve(p, Request{Take: r.Take, Goal: demandsOnly}, m, trialWork)
			if r.Take.Made = !trial.proven || trial.taken(trial.best.line); !r.Take.Made {
				s = newSolver(p, r, m)
			}
			s.best.offer(s.scale, trial.best.line)
		}
		for shown := startOf(p); !plan.Proven && !m.Stopped; {
			if m.Spent < warmUpWork && s.improver.facesChains() {
				s.improver.run(1)
			} else {
				s.run(1)
			}
			if shown != s.best.line {
				began := m.Spent
				shown, plan = s.best.line, s.plan(s.tidyBest(m))
				s.turn = max(s.turn, 2*(m.Spent-began)) // or a long plan would take longer to tidy than to find
			}
			plan.Proven = s.proven
		}
		m.EndSlice()
	}
}

// Answer searches for the other side's best Trade, once the side to move has ended its turn.
func Answer(p *tiles.Position) iter.Seq[Plan] { return Search(ended(p), Request{Goal: Trade}) }

var endTurn = tiles.Step{Kind: tiles.EndTurn}

func ended(p *tiles.Position) *tiles.Position {
	next, _, _ := p.Take(endTurn) // never refused
	return &next
}
