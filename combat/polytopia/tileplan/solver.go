package tileplan

import (
	"battlecalc/combat/polytopia/tiles"
)

// incumbent is the best real line so far. Its score may be raised above the line's, to ask for more.
type incumbent struct {
	line   *line
	score  score
	digits digits
}

func (in *incumbent) raise(s *scale, to score) { in.score, in.digits = to, s.split(to) }

// offer keeps a line if it is the best yet, and returns its score.
func (in *incumbent) offer(s *scale, l *line) score {
	value := s.score(l)
	if value > in.score || in.line == nil {
		in.line = l
		in.raise(s, value)
	}
	return value
}

// solver looks for the best plan, and for a proof. Its searches take turns, and share one incumbent.
type solver struct {
	*scale
	*meter
	best   incumbent
	proven bool

	prover    prover
	improver  improver
	exhauster exhauster
	turn      int // the work for each search in the next round
}

const (
	firstTurn   = 20_000
	longestTurn = 4_000_000
)

func newSolver(p *tiles.Position, r Request, m *meter) *solver {
	s := &solver{scale: newScale(p, r), meter: m, turn: firstTurn}
	s.best.offer(s.scale, startOf(p))
	s.prover = prover{solver: s}
	s.improver, s.exhauster = newImprover(s), exhauster{solver: s}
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
	for deadline := s.Spent + work; !s.proven && !s.Past(deadline); {
		s.round()
		s.turn = min(longestTurn, s.turn*3/2)
	}
}

func (s *solver) round() {
	if !s.prover.isHopeless() || s.improver.stale > 50 {
		s.prover.run(s.turn)
	}
	if s.proven = s.prover.proves() || s.isPerfect(); s.proven {
		return
	}
	if s.turn > 4*firstTurn || s.prover.isHopeless() {
		s.improver.run(s.improver.share(s.turn))
	}
	if s.prover.finished() {
		s.proven = s.prover.proves() || s.exhauster.run(s.turn) && s.whole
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
