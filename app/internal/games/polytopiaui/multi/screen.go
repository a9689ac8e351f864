package multi

import (
	"strconv"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/polytopiaui/history"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// Screen is Multi mode.
type Screen struct {
	Host    *shell.Host
	History *history.History
	State   func() State
	Set     func(State)
	Replace func(State, journal.Cause) // for a step that discards the field
	OpenMap func()

	tool       tool
	taps       widget.Taps
	creator    creator
	editor     editor
	planner    planner
	thresholds thresholds
	unfolded   stepsKey // the long list that shows in full
	lastSaved  string   // the state that Load State loads

	drawn   [2]ui.Gradual // each owner's cards
	inOrder inOrderCache
	echo    echoCache
	kept    struct {
		palettes     [2]ui.Memo[paletteKey] // by owner
		cards        [2][]ui.Memo[face]     // by owner
		steps, order ui.Memo[stepsKey]
	}
}

// View returns the screen.
func (s *Screen) View() *ui.Node {
	state := s.State()
	result := s.report(state)
	noCards := len(state.Field.Attackers)+len(state.Field.Defenders) == 0
	return ui.El(".multi",
		s.lineRow(state),
		s.boardView(state, result),
		ui.El(".answer", s.brief(state, result), s.History.OnTripleTap(s.outcome(state, result))),
		ui.El(".row.nowrap.turn-row",
			widget.Action("swap", "End turn", ui.Once(s.endTurn)).ID("end-turn").Class("wide").Disabled(noCards),
			s.History.Button()),
		ui.El(".stack.extras", s.History.View(), s.tools(state)),
		s.creatorSheet(state),
		s.editorSheet(state),
	).ClassIf(s.tool == deleting, "deleting").On("keydown", s.escape)
}

// Follow starts or drops the searches after a change of state. Showing another mode also ends a tool.
func (s *Screen) Follow(shown bool) {
	var state State // which asks for no search
	if shown {
		state = s.State()
	}
	if !shown || s.tool == linking && !state.Selecting {
		s.tool = fighting
	}
	s.planner.follow(state)
	s.thresholds.follow(state.Line)
}

func (s *Screen) escape(e ui.Event) {
	if e.Key() != "Escape" || e.Get("target").Call("closest", "dialog").Truthy() {
		e.Ignore()
		return
	}
	s.tool = fighting
	s.stopStepping()
	s.Set(s.State().deselected())
}

// change is Set, unless it would overfill the field.
func (s *Screen) change(next State) bool {
	if f := next.Field; len(f.Attackers)+len(f.Defenders) > polytopia.MaxCards {
		s.Host.Warn("The field is full: it holds " + strconv.Itoa(polytopia.MaxCards) + " units at most.")
		return false
	}
	s.Set(next)
	return true
}

// play is change for a step that may have made fights, which go into the history.
func (s *Screen) play(next State, events []polytopia.Event) {
	if !s.change(next) || len(events) == 0 {
		return
	}
	var entries []history.Entry
	for _, e := range events {
		for _, h := range landed(e) {
			entries = append(entries, history.NewEntry(next.Field.Rules, h))
		}
	}
	s.History.Add(entries...)
}

func (s *Screen) act(action polytopia.Action) { s.play(s.State().played(action)) }

// playAll plays steps that were worked out already. It changes the controls, so a double tap does it once.
func (s *Screen) playAll(after polytopia.Field, events []polytopia.Event, feedback string) func() {
	return ui.Once(func() {
		state := s.State().deselected()
		s.play(state.advanced(after, events, feedback, state.Turn.verdict(after)+". Undo takes it back."), events)
		browser.Reveal("#actions")
	})
}

// endTurn goes on from the field that the cards show, which may be a step of the plan.
func (s *Screen) endTurn() {
	state := s.State().deselected()
	events, after := s.planner.playedSoFar()
	if len(events) > 0 {
		state = state.withField(after)
	}
	if state = state.turnEnded(); len(events) > 0 {
		state.Feedback = append(state.Feedback, "The plan was played up to step "+strconv.Itoa(len(events))+".")
	}
	s.play(state, events)
}

func (s *Screen) tapCard(p polytopia.Place) {
	state := s.State()
	_, acting := state.actor()
	standingDefender := p.Side == polytopia.Defenders && state.Field.At(p).Standing()
	switch {
	case s.planner.stepping:
		ui.Once(s.stopStepping)()
	case s.tool == deleting:
		s.change(state.deleted(p))
	case s.tool == healingTool:
		s.change(state.healed(p))
	case s.tool == editing:
		s.editor = editor{open: true, place: p}
	case s.tool == linking && p == state.Selected:
		s.EndTool()
	case s.tool == linking && standingDefender:
		s.change(state.linkToggled(p.Index))
	case s.tool == linking && state.Field.At(p).Standing():
		s.Set(state.editing(p))
	case standingDefender && !acting && s.taps.Reached(notation.WritePlace(p), 3):
		s.change(state.frostToggled(p))
	default:
		s.play(state.tapped(p))
	}
}
