package foeui

import (
	"fmt"
	"slices"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
)

func (s *screen) picker(at place, t *template, id, detail string) *ui.Node {
	return widget.Picker(at.label(), picture(t), name(t), detail, func() { s.picking, s.adding = &at, false }).ID(id)
}

func (s *screen) addButton(st *state, id armyID, label string) *ui.Node {
	if st.full(id) {
		label = "Full: " + say.Count(foe.MaxArmy, "unit")
	}
	return widget.Action("plus", label, func() { s.picking, s.adding = &place{army: id}, true }).
		ID("add-" + strings.ToLower(id.title())).Class("wide").Disabled(st.full(id))
}

// paletteGroup keeps the eras with few known units together.
func paletteGroup(t *template) string {
	switch era := t.Unit.Era; {
	case t.ID == "":
		return "Your own"
	case icon(t) == "champion":
		return "Champions"
	case strings.HasSuffix(era, "Middle Ages"):
		return "Middle Ages"
	case era == "" || era == "Future" || strings.HasPrefix(era, "Space Age"):
		return "Future and Space Ages"
	case era == "Bronze Age" || era == "Iron Age":
		return era
	}
	return "Special"
}

func (s *screen) palette(st *state) *ui.Node {
	if s.picking != nil && !slices.Contains(st.Mode.shown(), s.picking.army) {
		s.picking = nil
	}
	if s.picking == nil {
		return nil
	}
	at := *s.picking
	forAlly := at.army.inDuel() && at.index == allyIndex
	offered := slices.Concat([]template{typedTemplate()}, s.library.templates(), foeunits.Templates())
	offered = slices.DeleteFunc(offered, func(t template) bool { return forAlly && t.Unit.Rogue })
	choices := make([]widget.Choice, len(offered))
	for i := range offered {
		t := &offered[i]
		choices[i] = widget.Choice{Name: name(t), Group: paletteGroup(t), Picture: picture(t),
			Detail: points(t.Unit.Attack) + " · " + points(t.Unit.Defence) + "\n" + trustLabel(t),
			Picked: !s.adding && st.has(at) && st.unit(at).template == *t}
		if t.ID == "" || icon(t) == "champion" {
			choices[i].Detail = strings.TrimSpace(t.Unit.Era + "\n" + choices[i].Detail)
		}
	}
	choices[0].Name, choices[0].Detail = "Typed stats", "any unit"

	title := "Choose: " + at.label()
	switch {
	case forAlly:
		title, choices[0].Name, choices[0].Detail = "Which ally does the Rogue copy?", "No ally", "it dies"
	case s.adding:
		title = fmt.Sprintf("%s: %d of %d", at.army.title(), len(st.Armies[at.army].Units), foe.MaxArmy)
	}
	shut := func() { s.picking = nil }
	palette := widget.Palette("picker", choices, func(i int) { s.pick(at, offered[i], i == 0) })
	const legend = "Each unit shows its attack, its defence and where those figures come from. " +
		"For one that is missing, type its stats and save it."
	done := widget.Button("Done", shut).ID("picker-done").Class("primary wide")
	return widget.Sheet(title, shut,
		ui.El("", palette).Class(at.army.class()),
		widget.Hint(legend),
		ui.If(s.adding, widget.Row(done).Class("foe-actions")))
}

// pick acts on a tap in the palette, which stays open while an army has room.
func (s *screen) pick(at place, t template, typed bool) {
	s.picking = nil
	switch {
	case s.adding:
		s.Change(func(st *state) { st.add(at.army, t) })
		if st := s.State(); !typed && !st.full(at.army) {
			s.picking = &at
		}
		at.index = len(s.State().Armies[at.army].Units) - 1
	case at.army.inDuel() && at.index == allyIndex:
		ally := &t
		if typed {
			ally = nil
		}
		s.Change(func(st *state) { st.setAlly(at.army, ally) })
		return
	default:
		s.Change(func(st *state) {
			if st.has(at) {
				st.replace(at, t)
			}
		})
	}
	if typed && at.army != wounded {
		s.editing = &at
	}
}
