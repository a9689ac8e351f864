package towersui

import (
	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/units/sheet"
	"battlecalc/units/towersunits"
)

func (s *screen) transferView() *ui.Node {
	const help = "Each row needs a Name, a Type such as shooter or breaker, and that type’s stats. " +
		"Export gives a table to start from, and Help lists the columns."
	transfer := widget.Import{
		ID: "import", Read: s.previewImport, Help: help,
	}
	if len(s.State().Set) > 0 {
		transfer.Export = func() {
			rows := s.State().Rows(func(towersunits.Class) bool { return true })
			s.host.Download("battles-and-defence.csv", "text/csv", string(towersunits.Write(rows)))
		}
	}
	return transfer.View()
}

func (s *screen) previewImport(file sheet.File) (widget.Preview, error) {
	rows, report, err := towersunits.Read(file)
	if err == nil {
		_, err = s.State().Import(rows)
	}
	if err != nil {
		return widget.Preview{}, err
	}
	preview := widget.Preview{Headings: []string{"Name", "Stats"}, Report: report, Confirm: func() {
		if next, err := s.State().Import(rows); s.allows(err) {
			s.Replace(next, journal.ByImport)
			s.host.Say("Imported " + say.Count(len(rows), "row") + ".")
		}
	}}
	for _, row := range rows {
		preview.Rows = append(preview.Rows, []string{row.Label(), summary(row)})
	}
	if replaced := len(rows) - len(state.Missing(s.State().OwnRows(), rows)); replaced > 0 {
		const same = " of the same name and level. Undo takes it back."
		preview.Note = "This replaces " + say.Count(replaced, "row") + same
	}
	return preview, nil
}
