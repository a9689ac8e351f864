// Package advice answers what Battles & Defence does not: which path is weaker,
// where the next tower does most, and which path and gap breach most.
//
// Each answer takes many battles, so each is a [Search] that the caller steps
// through. It can show progress between steps, and cancels by stopping.
package advice

import (
	"math"

	"battlecalc/combat/towers"
)

// Search is work that is done a little at a time.
type Search interface {
	// Step does about a millisecond of work at most, and reports whether there is more.
	Step() bool
	// Progress counts the battles settled, and all that there are to settle.
	Progress() (done, total int)
}

// Finish runs a search to its end.
func Finish(s Search) {
	for s.Step() {
	}
}

// series fights numbered battles one after another. It is the Search in each kind of advice.
type series struct {
	done, total int
	battle      *towers.Battle
	start       func(i int) (*towers.Battle, error) // nil for one that need not be fought
	finish      func(i int, r towers.Result)
}

func (s *series) Progress() (done, total int) { return s.done, s.total }

func (s *series) Step() bool {
	if s.done == s.total {
		return false
	}
	if s.battle == nil {
		var err error
		if s.battle, err = s.start(s.done); err != nil {
			panic(err) // every constructor has checked what its battles are made of
		}
	}
	if s.battle == nil {
		s.done++
	} else if !s.battle.Advance(math.MaxInt) {
		s.finish(s.done, s.battle.Result())
		s.battle = nil
		s.done++
	}
	return s.done < s.total
}
