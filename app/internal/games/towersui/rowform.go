package towersui

import (
	"slices"
	"strings"

	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
	"battlecalc/units/numeral"
	"battlecalc/units/towersunits"
)

// rowForm is the row of the stats that is being edited.
type rowForm struct {
	label         string
	firstName     string // which stands while the typed one is refused
	name, problem string // as typed, and why it was refused
}

func formFor(row towersunits.Row) *rowForm { return &rowForm{label: row.Label(), firstName: row.Name} }

func (s *screen) rowSheet() *ui.Node {
	form := s.rowForm
	index := func() int { return towersunits.Find(s.State().Set, form.label) }
	if form == nil || index() < 0 { // Undo or another tab has taken the row away
		s.rowForm = nil
		return nil
	}
	row := s.State().Set[index()]
	changed := func(edit func(*towersunits.Row)) (state.State, error) {
		row := s.State().Set[index()]
		edit(&row)
		return s.State().Replace(index(), row)
	}
	put := func(next state.State, refused error) {
		if s.allows(refused) {
			form.label = next.Set[index()].Label()
			s.Set(next)
		}
	}
	rename := func(text string) {
		next, err := changed(func(r *towersunits.Row) { r.Name = text })
		if form.name, form.problem = text, ""; err != nil {
			form.problem = err.Error()
			next, err = changed(func(r *towersunits.Row) { r.Name = form.firstName })
		}
		if err == nil {
			put(next, nil)
		}
	}
	apply := func(next state.State, refused error) {
		if put(next, refused); form.problem != "" {
			rename(form.name) // which another level may have made free
		}
	}
	name := widget.TextField{
		ID: "row-name", Label: "Name", Value: row.Name, MaxLength: towersunits.NameLength,
		Error: form.problem, OnInput: rename,
	}
	if form.problem != "" || strings.Join(strings.Fields(form.name), " ") == row.Name {
		name.Value = form.name // with its spaces as typed
	}
	setBoost := func(b towers.Boost) { apply(changed(func(r *towersunits.Row) { r.Boost = b })) }
	fields := widget.Fields(ui.If(row.Class.IsItem(), boostSelect(row, setBoost)))
	for _, stat := range row.Class.Stats() {
		label, unit := statWords(stat.Name, row.Class)
		with := func(value int64) (state.State, error) {
			return changed(func(r *towersunits.Row) { *stat.Field(r) = int(value) })
		}
		id := "row-" + strings.ReplaceAll(strings.ToLower(stat.Name), " ", "-")
		fields.Add(widget.NumberField{
			ID: id, Label: label, Suffix: unit, Value: int64(*stat.Field(&row)),
			Range:    numeral.Range{Min: int64(stat.Min), Max: int64(stat.Max), Places: stat.Places},
			OnChange: func(value int64) { apply(with(value)) },
			Check:    func(value int64) error { return fieldProblem(with(value)) },
		}.View())
	}
	shut := func() { s.rowForm, s.refusal = nil, "" }
	return widget.Sheet("Edit "+row.Class.String(), shut, name.View(), fields, s.refusalView(), widget.Row(
		widget.Done(shut).ID("row-done"),
		widget.Action("duplicate", "Duplicate", widget.UnlessInvalid(func() { s.addRow(row) })).ID("row-duplicate"),
		widget.Action("trash", "Delete", func() {
			if next, err := s.State().Remove(index()); s.allows(err) {
				s.host.SayWithUndo("Deleted “"+row.Label()+"”.", s.Replace(next, journal.Deleted))
				shut()
			}
		}).ID("row-delete")))
}

func boostSelect(row towersunits.Row, onPick func(towers.Boost)) *ui.Node {
	var names []string
	var boosts []towers.Boost
	for boost := range towers.BossHunter + 1 {
		if (towers.Item{Holder: row.Item().Holder, Boost: boost}).Works() {
			names, boosts = append(names, towersunits.BoostName(boost)), append(boosts, boost)
		}
	}
	pick := func(i int) { onPick(boosts[i]) }
	return widget.Select("row-boost", "Raises", names, slices.Index(boosts, row.Boost), pick)
}
