package tyriansui

import (
	"errors"
	"strings"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/units/numeral"
	"battlecalc/units/tyriansunits"
)

const droppedByWorld = "Units that this world lacks were left out."

func (s *screen) worldView(st state) *ui.Node {
	w := st.world
	stock := stockWorld(st.worldIndex())
	title, edits := w.Name+say.Either(w.Estimated, ", as estimated", ", unedited"), w.Edits()
	if edits != "" {
		title = w.Name + ", with " + say.Count(strings.Count(edits, ",")+1, "edit")
	}
	unit := min(s.editedUnit, len(w.Units)-1)
	choices := ui.El(".palette-grid")
	for i, u := range w.Units {
		attack := ui.Say("small", say.Number(u.Attack)+" attack")
		edited := ui.If(u != stock.Units[i], ui.Say("small.edited", "edited"))
		choices.Add(ui.El("button.choice", picture(u), ui.Say("span", u.Name), attack, edited).
			Attr("data-name", u.Name).Bool("aria-current", i == unit).OnTap(func() { s.editedUnit = i }))
	}
	const estimates = "The unit stats are second-hand figures from KingsAge, a close relative. " +
		"Night, siege, morale and the wall between levels 0 and 20 follow Tribal Wars. Correct them from your own game."
	const kept = "Edits apply at once and are kept on this device. " +
		"Share puts them in the link, so a friend sees the same result."
	reset := widget.Action("refresh", "Reset all", func() { s.ReplaceBy((*state).reset, journal.Cleared) })
	unitFields := func(w *tyriansunits.World) []tyriansunits.Field { return w.UnitFields(unit) }
	stats := s.worldFields(w, stock, unitFields)
	return ui.El(".columns",
		ui.El(".stack",
			ui.El("section#world-summary.panel", widget.Verdict(title),
				ui.If(w.Estimated, widget.Assumed(estimates)),
				widget.Hint(kept),
				ui.If(edits != "", reset.ID("reset-world"))),
			widget.Panel("Units", choices, ui.Say("h3", w.Units[unit].Name), stats).ID("units")),
		ui.El(".stack",
			widget.Panel("Settings", s.worldFields(w, stock, (*tyriansunits.World).SettingFields),
				widget.Hint("A bonus or ratio of 0 turns that rule off.")).ID("settings"),
			widget.Panel("Saved worlds", s.savedWorlds().View()),
			widget.Panel("Import and export", s.importer().View())))
}

type fieldList func(*tyriansunits.World) []tyriansunits.Field

// worldFields returns a control for each of a world's fields that list picks.
func (s *screen) worldFields(w, stock tyriansunits.World, list fieldList) *ui.Node {
	grid, original := ui.El(".settings"), list(&stock)
	for i, f := range list(&w) {
		set := func(value int) {
			field := func(w *tyriansunits.World) *int { return list(w)[i].Value }
			correct := func(st *state) { st.correct(field, value) }
			if s.State().hides(field) {
				s.ReplaceBy(correct, journal.ByStats)
			} else {
				s.Change(correct)
			}
		}
		id := "edit-" + strings.ReplaceAll(f.Key, ".", "-")
		control := widget.NumberField{
			ID: id, Label: f.Label, Value: int64(*f.Value), OnChange: func(n int64) { set(int(n)) },
			Range: numeral.Range{Min: int64(f.Min), Max: int64(f.Max), Places: f.Places},
		}.View()
		if f.Choices != nil {
			pick := func(n int) { set(f.Min + n) }
			control = widget.Select(id, f.Label, f.Choices[f.Min:f.Max+1], *f.Value-f.Min, pick)
		}
		was := ui.If(*f.Value != *original[i].Value, ui.Say("small.edited", "Edited from "+original[i].Text()))
		grid.Add(ui.El(".setting", control, was))
	}
	return grid
}

func (s *screen) savedWorlds() widget.Saved {
	return widget.Saved{
		ID: "worlds", Shelf: s.host.Journal.Shelf("worlds"), Noun: "World", Say: s.host.SayWithUndo,
		Data: func() string { return s.State().world.Key + " " + s.State().world.Edits() },
		Load: func(data string) error {
			key, edits, _ := strings.Cut(data, " ")
			stock, found := tyriansunits.FindWorld(key)
			if !found {
				return errors.New("it is not a world")
			}
			world, err := stock.Edited(edits)
			if err == nil {
				s.rearm(func(st *state) { st.enter(world) }, journal.ByLoad, droppedByWorld)
			}
			return err
		},
	}
}
