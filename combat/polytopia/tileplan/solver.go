package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia/tiles"
)

// solver looks for the best plan, and for a proof. Its searches take turns, and share one incumbent.
type solver struct {
	*scale
	*meter
	best   incumbent
	proven bool

	tree      *tree
	improver  improver
	exhauster exhauster
	turn      int // the work for each search in the next round
	tunedFor  digits
	reshapes  bool // the tree has terrain changes for free
}

const (
	firstTurn   = 20_000
	longestTurn = 4_000_000
)

func newSolver(p *tiles.Position, r Request, m *meter) *solver {
	s := &solver{scale: newScale(p, r), meter: m, turn: firstTurn}
	s.best.offer(s.scale, startOf(p))
	s.improver, s.exhauster = improver{solver: s, size: 5}, exhauster{solver: s}
	return s
}

// solve returns a solver that has run for so much work.
func solve(p *tiles.Position, r Request, m *meter, work int) *solver {
	s := newSolver(p, r, m)
	s.run(work)
	return s
}

// run goes on until the best plan is proven, or until the end of the round in which it has done so much more work.
func (s *solver) run(work int) {
	for deadline := s.work + work; !s.proven && !s.past(deadline); {
		s.round()
		s.turn = min(longestTurn, s.turn*3/2)
	}
}

func (s *solver) round() {
	if s.tree == nil {
		start := startOf(s.start)
		s.tree = newTree(newModel(s.scale, s.meter, start, true), &s.best)
		if s.reshapes = !slices.Equal(s.tree.board.Terrain, start.Board.Terrain); s.reshapes {
			plain := newTree(newModel(s.scale, s.meter, start, false), &s.best)
			plain.hasty = true
			plain.run(s.turn)
		}
	} else if !s.tree.finished && (s.tunedFor != s.best.digits || s.turn < longestTurn/8) {
		s.tunedFor = s.best.digits
		s.tree.tune(&s.tree.root, min(200, 20+s.turn/2000))
	}
	t := s.tree
	if !t.finished {
		t.run(s.turn)
	}
	if s.proven = t.proves() || s.isPerfect(); s.proven {
		return
	}
	if s.turn > 4*firstTurn {
		s.improver.run(s.turn / (1 + min(3, s.improver.stale/15)))
	}
	if t.finished {
		s.proven = t.proves() || s.exhauster.run(s.turn) && s.whole
	}
}

// isPerfect reports whether the incumbent has the highest score that there is.
func (s *solver) isPerfect() bool {
	for d, radix := range s.radix {
		if s.digit(s.best.score, d) != radix-1 {
			return false
		}
	}
	return s.whole
}

// tidyBest returns the best line without its idle steps.
func (s *solver) tidyBest(m *meter) *line {
	return s.best.line.tidied(s.start, m, func(l *line) bool { return s.score(l) >= s.best.score })
}
