package multi

import (
	"strconv"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/polytopiaui/history"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// tool is what a tap on a card does.
type tool uint8

const (
	fighting tool = iota
	editing
	healingTool
	deleting
)

// Screen is Multi mode.
type Screen struct {
	Host    *shell.Host
	History *history.History
	State   func() State
	Set     func(State)
	Replace func(State, journal.Cause) // for a step that discards the field

	tool      tool
	taps      widget.Taps
	strips    [2]ui.Memo[polytopia.Rules]
	cards     [2][]ui.Memo[face]
	creator   creator
	editor    editor
	planner   planner
	inOrder   inOrderCache
	echo      echoCache
	lastSaved string // the state that Load State loads
}

// View returns the screen.
func (s *Screen) View() *ui.Node {
	state := s.State()
	board := s.board(state)
	return ui.El(".multi",
		s.lineBox(state),
		ui.El(".board",
			s.sidePanel(board, polytopia.Attackers), s.actionBar(state), s.sidePanel(board, polytopia.Defenders)),
		ui.El(".columns",
			ui.El(".stack", s.feedback(state), s.turnRow(state), s.History.OnTripleTap(s.outcome(state))),
			ui.El(".stack", s.tools(state), s.History.View())),
		s.creatorSheet(state),
		s.editorSheet(state),
	).ClassIf(s.tool == deleting, "deleting").On("keydown", s.escape)
}

// Follow starts or drops the search after a change of state. Showing another mode also ends a tool.
func (s *Screen) Follow(shown bool) {
	if shown {
		s.planner.follow(s.State())
		return
	}
	s.tool = fighting
	s.planner.drop()
}

// EndTool goes back to fighting. Every button but a card or a tool's own does that.
func (s *Screen) EndTool() { s.tool = fighting }

func (s *Screen) escape(e ui.Event) {
	if e.Key() != "Escape" || e.Get("target").Call("closest", "dialog").Truthy() {
		e.Ignore()
		return
	}
	s.tool = fighting
	s.planner.stepping = false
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
		for _, h := range e.Hits {
			entries = append(entries, history.NewEntry(next.Field.Rules, h))
		}
	}
	s.History.Add(entries...)
}

func (s *Screen) act(action polytopia.Action) { s.play(s.State().played(action)) }

func (s *Screen) tapCard(p polytopia.Place) {
	state := s.State()
	_, acting := state.actor()
	canFreeze := p.Side == polytopia.Defenders && !acting && state.Field.At(p).Standing()
	switch {
	case s.planner.stepping:
		s.planner.stepping = false
	case s.tool == deleting:
		s.change(state.deleted(p))
	case s.tool == healingTool:
		s.change(state.healed(p))
	case s.tool == editing:
		s.editor = editor{open: true, place: p}
	case canFreeze && s.taps.Reached(notation.WritePlace(p), 3):
		s.change(state.frostToggled(p))
	default:
		s.play(state.tapped(p))
	}
}

func (s *Screen) feedback(state State) *ui.Node {
	panel := widget.Panel("Feedback").ID("feedback").Class("feedback").Attr("aria-live", "polite")
	for _, line := range state.Feedback {
		panel.Add(ui.Say("p", line))
	}
	return s.History.OnTripleTap(panel.ClassIf(len(state.Feedback) == 0, "unseen"))
}

func (s *Screen) turnRow(state State) *ui.Node {
	f := state.Field
	endTurn := func() { s.act(polytopia.Action{Kind: polytopia.EndTurnAction}) }
	return ui.El(".row.nowrap",
		widget.Action("plan", "Plan", func() { s.request(bestPlan) }).ID("plan").Class("primary wide").
			Disabled(f.Standing(polytopia.Attackers) == 0 || f.Standing(polytopia.Defenders) == 0),
		widget.Action("swap", "End turn", endTurn).ID("end-turn").
			Disabled(len(f.Attackers)+len(f.Defenders) == 0),
		s.History.Button())
}

func (s *Screen) tools(state State) *ui.Node {
	toolButton := func(t tool, icon, label, id string) *ui.Node {
		if t == deleting && s.tool == t {
			label += " (x)"
		}
		return widget.Chip(icon, label, s.tool == t, func(on bool) {
			if s.tool = fighting; on {
				s.tool = t
				browser.Reveal("#actions")
			}
			s.planner.stepping = false
			s.Set(s.State().deselected())
		}).ID(id).Class("keeps-tool")
	}
	saved := s.saved()
	_, rangedNames := rangedSettings(state.Field.Rules)
	none := len(saved.Shelf.Items()) == 0
	setRanged := func(i int) { s.change(s.State().withRangedDefault(i)) }
	return widget.Panel("Tools",
		ui.El(".tools",
			toolButton(editing, "edit", "Edit Units", "edit-units"),
			toolButton(healingTool, "heart", "Heal +2", "heal-units"),
			toolButton(deleting, "trash", "Delete Units", "delete-units"),
			widget.Action("close", "Clear all", func() {
				empty := polytopia.Field{Rules: state.Field.Rules}
				s.Replace(State{}.edited(empty, "The field is cleared. Undo brings it back."), journal.Cleared)
			}).ID("clear"),
			widget.Action("save", "Save State", func() { saved.Save("") }).ID("save-state"),
			widget.Action("load", "Load State", s.loadLastSaved).ID("load-state").Disabled(none)),
		widget.Select("ranged-default", "Default for ranged attackers", rangedNames, state.rangedChoice(), setRanged),
		widget.Details("Saved states ("+strconv.Itoa(len(saved.Shelf.Items()))+")", saved.View()).ID("saved-states"))
}

func (s *Screen) saved() widget.Saved {
	return widget.Saved{
		ID: "saved", Shelf: s.Host.Journal.Shelf("saved"), Noun: "State", Say: s.Host.SayWithUndo,
		Data: func() string { return Share(s.State()).String() },
		OnSaved: func(name string) {
			s.lastSaved = name
			s.Set(s.State().deselected())
		},
		Load: func(data string) error {
			var loaded State
			err := link.Read(data, func(r *link.Reader) { loaded = Decode(r) })
			if err == nil {
				s.Replace(loaded, journal.ByLoad)
			}
			return err
		},
	}
}

// loadLastSaved prefers what this tab saved to anything newer from another tab.
func (s *Screen) loadLastSaved() {
	saved := s.saved()
	items := saved.Shelf.Items()
	for _, item := range items {
		if item.Name == s.lastSaved {
			saved.Open(item.Name)
			return
		}
	}
	if len(items) > 0 {
		saved.Open(items[0].Name)
	}
}
