package tileplan

import "battlecalc/combat/polytopia/tiles"

// Relaxation runs the tree alone to its end, with tuned prices. It returns the best plan that was placed, proven if
// the tree proves it. weaken takes so much off the attack of every token, which makes the bound too tight.
func Relaxation(p *tiles.Position, r Request, weaken int) Plan {
	s := newSolver(p, r, unmetered())
	t := newTree(newModel(s.scale, s.meter, startOf(p), scope{granted: true}), &s.best)
	for _, list := range t.tokens {
		for _, token := range list {
			for range weaken {
				token.striker.Attack, token.results = max(1, token.striker.Attack-1), nil
			}
		}
	}
	t.run(firstTurn / 20)
	t.tune(30)
	t.run(forEver)
	plan := s.plan(s.best.line)
	plan.Proven = t.proves()
	return plan
}
