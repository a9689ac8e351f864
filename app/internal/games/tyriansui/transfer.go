package tyriansui

import (
	"slices"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/widget"
	"battlecalc/units/sheet"
	"battlecalc/units/tyriansunits"
)

// imported reads a file on top of the player's own corrections to the world that it is for,
// and on top of any other stats that the battle has in that world.
func (s state) imported(file sheet.File) (next state, read tyriansunits.Imported, err error) {
	if read, err = s.world.ImportFile(file); err != nil {
		return s, read, err
	}
	named, shown := slices.Index(worldKeys[:], read.World.Key), read.World
	if named != s.worldIndex() || s.hasOtherStats() {
		if read, err = s.ownWorld(named).ImportFile(file); err != nil {
			return s, read, err
		}
	}
	s.enter(say.Either(named == s.worldIndex(), shown, read.World))
	s.ownEdits[named] = read.World.Edits()
	return s, read, nil
}

func (s *screen) importer() widget.Import {
	const help = "A row for each unit (Name, Attack and so on) or setting (Name, Value). " +
		"Export gives a file to start from. What a file leaves out stays as it is."
	return widget.Import{
		ID:   "world-import",
		Help: help,
		Export: func() {
			w := s.State().world
			s.host.Download(w.Key+"-world.csv", "text/csv", string(w.Sheet()))
		},
		Read: func(file sheet.File) (widget.Preview, error) {
			readAt := s.Revision()
			next, read, err := s.State().imported(file)
			return widget.Preview{
				Headings: []string{"Name", "Read as"}, Rows: read.Rows, Report: read.Report,
				Note: "These replace your figures for " + read.World.Name + ". Undo goes back.",
				Confirm: func() {
					if s.Revision() != readAt { // the file must now go on top of another world
						next, read, err = s.State().imported(read.Usable)
					}
					if err == nil {
						s.host.Say("Imported " + say.Count(len(read.Rows), "row") + ".")
						s.rearm(func(st *state) { *st = next }, journal.ByImport, droppedByWorld)
					}
				},
			}, err
		},
	}
}
