package tilemap

import (
	"slices"

	"battlecalc/app/internal/browser"
	"battlecalc/combat/polytopia/tiles"
)

// This file turns a tap on a tile into an edit or a step.

// tap is a tap on a tile, or Enter on it.
func (s *Screen) tap(at tiles.Tile) {
	state := s.State()
	side, places := state.tool.side()
	if !state.shown().Board.Holds(at) {
		s.Set(state.dismissed())
		return
	}
	switch s.cursor = at; {
	case s.lifting:
		s.change(state.withUnit(func(u *tiles.Unit) { u.At = at }))
	case state.tool == playing:
		s.tapInPlay(state, at)
	case state.tool == planning:
		s.tapInPlan(state, at)
	case state.tool == painting:
		s.paint(at, state.dab(at))
	case !places:
	case state.shown().UnitAt(at) != tiles.NoUnit:
		s.Set(state.selectingAt(at))
	case len(state.waitingFor(s.Multi(), side)) > 0:
		s.change(state.landed(s.Multi(), state.waitingFor(s.Multi(), side)[0], at))
	default:
		s.change(state.placed(side, at))
	}
}

func (s *Screen) paint(at tiles.Tile, stroke func(tiles.Terrain) tiles.Terrain) {
	if state := s.State(); state.shown().Board.Holds(at) {
		if next, err := state.painted(at, stroke); next.own != state.own || err != nil {
			s.change(next, err)
		}
	}
}

func (s *Screen) tapInPlay(state State, at tiles.Tile) {
	steps, err := state.intent(at)
	switch {
	case err != nil:
		if state.shown().UnitAt(at) != tiles.NoUnit {
			s.Set(state.selectingAt(at).askingAbout(at))
		} else if state.canBeBesieged(at) {
			s.Set(state.askingAbout(at))
		}
		s.preview, s.armed, s.staying, s.problem = nil, false, false, explain(err)
	case steps != nil:
		s.attempt(steps)
	case !state.selecting || state.selected != at:
		s.Set(state.selectingAt(at).askingAbout(at))
	case state.canBeBesieged(at) && state.city != chosen(at):
		s.Set(state.askingAbout(at))
	case s.analyst.danger.asked() && !s.staying:
		s.preview, s.armed, s.staying, s.problem = nil, false, true, ""
	default:
		s.Set(state.dismissed())
	}
}

// tapInPlan makes or drops a demand. On any later position of the plan it only goes back to the first.
func (s *Screen) tapInPlan(state State, at tiles.Tile) {
	if s.position(state) == state.shown() {
		s.Set(state.demanding(at))
	} else {
		s.showTurn(false)
	}
}

// attempt plays steps, unless they have yet to be previewed.
func (s *Screen) attempt(steps []played) {
	showsThreat := s.analyst.danger.asked() && steps[0].Kind == tiles.Move
	if (needsPreview(steps) || showsThreat) && !slices.Equal(stepsOf(s.preview), stepsOf(steps)) {
		s.preview, s.armed, s.staying, s.problem = steps, true, false, ""
		return
	}
	if next, err := s.State().playing(steps); err != nil {
		s.problem = explain(err)
	} else {
		s.Set(next)
	}
}

// playFound plays what a search has found, as one step for Undo, and turns to Play.
func (s *Screen) playFound(steps []played, notice string) {
	next, err := s.State().playing(steps)
	if err != nil {
		s.problem = explain(err)
		return
	}
	next.tool, next.take, next.remove = playing, tileChoice{}, tileChoice{}
	s.Set(next.deselected())
	s.notice = notice + " Undo takes it back."
	browser.Focus("#map-back")
}

// pointAt previews what a tap on a tile would do.
func (s *Screen) pointAt(at tiles.Tile) {
	s.cursor = at
	if state := s.State(); state.tool == playing && !s.lifting {
		s.staying = s.analyst.danger.asked() && at == state.selected && !s.armed
		if steps, _ := state.intent(at); steps != nil {
			s.preview, s.armed, s.problem = steps, false, ""
		} else if !s.armed {
			s.preview = nil
		}
	}
}
