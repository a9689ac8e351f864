package tilemap

import (
	"iter"
	"slices"
	"time"

	"battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
)

// search holds one of the engine's searches between its slices. The zero value is none.
// Its budget is a count of slices and no time, so that one link gives one result on every device.
type search struct {
	position      *tiles.Position
	next          func() (struct{}, bool) // nil once there is nothing left to search
	release       func()
	spent, budget int
	elapsed       time.Duration
	remarks       remarks // on the steps found
}

// begin takes the work, which stores its results and calls pause after each slice, until that gives false.
func (s *search) begin(p *tiles.Position, work func(pause func() (goOn bool))) {
	s.position, s.budget = p, tileplan.DefaultSlices
	s.next, s.release = iter.Pull(func(yield func(struct{}) bool) {
		work(func() bool { return yield(struct{}{}) })
	})
}

func (s *search) asked() bool { return s.position != nil }

// isOf reports whether the search is of a position, which Undo or another tab may have built anew.
func (s *search) isOf(p *tiles.Position) bool {
	was := s.position
	return was == p || was != nil && was.Rules == p.Rules && was.ToMove == p.ToMove &&
		was.Board.Width == p.Board.Width && same(*was, *p)
}

func (s *search) running() bool { return s.next != nil && s.spent < s.budget }

// stopped reports whether the result is final, unless the player searches on.
func (s *search) stopped() bool { return s.asked() && !s.running() }

// paused reports whether it has stopped with more to search.
func (s *search) paused() bool { return s.next != nil && !s.running() }

func (s *search) advance() {
	next, began := s.next, time.Now()
	s.next = nil // and so it stays after a panic
	if _, more := next(); more {
		s.next = next
	}
	s.spent++
	s.elapsed += time.Since(began)
}

// halt keeps the result so far.
func (s *search) halt() { s.budget = min(s.budget, max(1, s.spent)) }

func (s *search) extend() { s.budget = s.spent + 2*tileplan.DefaultSlices }

// end frees what the engine holds.
func (s *search) end() {
	if s.release != nil {
		s.release()
	}
}

// replayed plays what the engine has found through the rules, so that what is shown is what they give.
// It returns the line from before while the steps are the same.
func (s *search) replayed(was []played, steps []tiles.Step) []played {
	if slices.Equal(stepsOf(was), steps) {
		return was
	}
	line, err := replay(s.position, steps)
	if err != nil {
		panic("the search gave an illegal step: " + explain(err))
	}
	return line
}
