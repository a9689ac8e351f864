package multi

import (
	"strconv"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

// tool is what a tap on a card does.
type tool uint8

const (
	fighting tool = iota
	editing
	healingTool
	deleting
	linking // sets the selected attacker's reach, or the selected defender's neighbours
)

// EndTool goes back to fighting. Every button but a card or a tool's own does that.
func (s *Screen) EndTool() { s.tool = fighting }

func (s *Screen) tools(state State) *ui.Node {
	toolButton := func(t tool, icon, label, id string) *ui.Node {
		if t == deleting && s.tool == t {
			label += " (x)"
		}
		toggle := ui.Once(func() {
			if s.tool = say.Either(s.tool == t, fighting, t); s.tool == t {
				browser.Reveal(".board")
			}
			s.stopStepping()
			s.Set(s.State().deselected())
		})
		return widget.Chip(icon, label, s.tool == t, func(bool) { toggle() }).ID(id).Class("keeps-tool")
	}
	saved := s.saved()
	_, rangedNames := rangedSettings(state.Field.Rules)
	none := len(saved.Shelf.Items()) == 0
	setRanged := func(i int) { s.change(s.State().withRangedDefault(i)) }
	return widget.Panel("Tools",
		ui.El(".tools",
			widget.Action("save", "Save State", func() { saved.Save("") }).ID("save-state"),
			widget.Action("load", "Load State", ui.Once(s.loadLastSaved)).ID("load-state").Disabled(none),
			toolButton(editing, "edit", "Edit Units", "edit-units"),
			toolButton(deleting, "trash", "Delete Units", "delete-units"),
			toolButton(healingTool, "heart", "Heal +2", "heal-units")),
		widget.Select("ranged-default", rangedDefaultLabel, rangedNames, state.rangedChoice(), setRanged),
		widget.Details("Saved states ("+strconv.Itoa(len(saved.Shelf.Items()))+")", saved.View()).ID("saved-states"))
}

const rangedDefaultLabel = "Default for ranged attackers"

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
				s.Replace(s.State().Showing(loaded), journal.ByLoad)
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
