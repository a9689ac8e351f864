package tileplan

import (
	"slices"

	"battlecalc/combat/internal/work"
	"battlecalc/combat/polytopia/tiles"
)

// Variant changes the bound.
type Variant struct {
	Cramped bool // the limits are so low that most attackers roam, and most defenders die for nothing
	Weak    bool // each token has 0.1 less attack, which makes the bound too tight
}

// Relaxation runs the tree alone to its end, with tuned prices.
// It returns the best plan that was placed, proven if the tree proves it.
func Relaxation(p *tiles.Position, r Request, v Variant) Plan {
	s, within := newSolver(p, r, work.NewMeter(forEver, nil)), forProof
	if v.Cramped {
		within.mostListed, within.mostColumns = 2, 4
	}
	t := newTree(newModel(s.scale, s.meter, startOf(p), within), &s.best)
	for _, token := range slices.Concat(t.tokens...) {
		if v.Weak {
			token.striker.Attack, token.results = max(1, token.striker.Attack-1), nil
		}
	}
	t.run(firstTurn / 20)
	t.tune(30)
	t.run(forEver)
	plan := s.plan(s.best.line)
	plan.Proven = t.proves()
	return plan
}
