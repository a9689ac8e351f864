package tilemap

import (
	"cmp"
	"slices"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/viewport"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// Screen is Map mode.
type Screen struct {
	Host    *shell.Host
	State   func() State
	Set     func(State)
	Extend  func(State)                // as a part of the last Set, for Undo
	Replace func(State, journal.Cause) // for a step that discards work
	Multi   func() polytopia.Field

	// These last until the state changes.
	options         options
	preview         []played
	armed           bool // a tap, and no mere pointing, asked for the preview
	lifting         bool // the next tap puts the selected unit there
	staying         bool // the danger on the selected unit's own tile is pointed at
	problem, notice string

	analyst analyst
	size    tiles.Tile // of the board that view was fitted to
	view    box
	framing framing
	cursor  tiles.Tile
	pointer viewport.Pointer
	picture picture
	line    draft
	drawing drawing
	kept    kept
}

// kept is the controls that most taps leave as they are.
type kept struct {
	boardButtons, sizeControls, cursorButtons ui.Memo[bool]
	toolSwitch                                ui.Memo[tool]
	palettes                                  [2]ui.Memo[string]
	swatches                                  []ui.Memo[bool]
	techs                                     ui.Memo[[2]tiles.Techs]
	stepList                                  ui.Memo[stepsKey]
}

// Follow works out what the board shows, after a change of state. A map that is not shown searches nothing.
func (s *Screen) Follow(shown bool) {
	if !shown {
		s.analyst.drop()
		return
	}
	state := s.State()
	s.preview, s.armed, s.lifting, s.staying = nil, false, false, false
	if !s.pointer.IsPainting() { // or its next tile would hide what came of the last
		s.problem, s.notice = "", ""
	}
	if s.options = (options{}); state.tool == playing {
		s.options = optionsOf(state.shown(), state.unit())
	}
	if board := state.shown().Board; s.size != (tiles.Tile{X: board.Width, Y: board.Height}) {
		s.size, s.view, s.cursor = tiles.Tile{X: board.Width, Y: board.Height}, bounds(board), tiles.Tile{}
		s.framing = framing{}
	}
	s.analyst.reframe = s.frame
	s.analyst.follow(state)
	s.frame()
}

// View returns the screen.
func (s *Screen) View() *ui.Node {
	state := s.State()
	now := s.scene(state)
	return ui.El(".map",
		s.outcome(state, now),
		s.boardView(state, now),
		ui.El(".map-side.stack", s.toolPanel(state), s.threatPanel(), s.remarksView(state), s.stepsPanel(state)),
		ui.Secondary(func() *ui.Node { return s.positionPanels(state) }))
}

// changeView shows a copy of the state with its view changed.
func (s *Screen) changeView(change func(*State)) {
	state := s.State()
	change(&state)
	s.Set(state)
}

// change shows an edit and what came of it, or why it cannot be made. It reports whether the steps suffered.
func (s *Screen) change(next State, err error) (stepsDiffer bool) {
	was := s.State()
	if err != nil {
		s.problem = explain(err)
		return false
	}
	next = next.withoutVoidQuestions()
	switch lost := len(was.record().steps) > len(next.record().steps); {
	case s.pointer.Painted:
		s.Extend(next)
	case lost:
		s.Replace(next, journal.ByEdit)
	default:
		s.Set(next)
	}
	s.pointer.Painted = s.pointer.IsPainting()
	fate := fateOfSteps(was, next)
	s.notice = cmp.Or(learnt(was.shown().Techs, next.shown().Techs)+fate, s.notice)
	return fate != ""
}

// fateOfSteps says what an edit has done to the steps, if anything.
func fateOfSteps(was, next State) string {
	before, after := was.record(), next.record()
	switch ruledOut := len(before.steps) - was.made - (len(after.steps) - next.made); {
	case was.made > next.made:
		return "This board is the new start. Undo brings back the " + say.Count(was.made-next.made, "step") + "."
	case ruledOut > 0:
		return "That rules out the last " + say.Count(ruledOut, "step") + ", which Undo brings back."
	case slices.Equal(before.start.Units, after.start.Units) && was.made == next.made &&
		!slices.Equal(was.shown().Units, next.shown().Units):
		return "The steps now come out differently."
	}
	return ""
}

// learnt says which technologies an edit has turned on.
func learnt(before, after [2]tiles.Techs) (text string) {
	for side, subject := range [...]string{yours: "you", theirs: "them"} {
		if gained := after[side] &^ before[side]; gained != 0 {
			text += techName(gained) + " is now on for " + subject + ". "
		}
	}
	return text
}
