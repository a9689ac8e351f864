package shell

import (
	"slices"
	"strings"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/units/excerpt"
)

type recentLine struct{ title, summary string }

func (s *Session[S]) setUpUnder(key string) (SetUp[S], bool) {
	i := slices.IndexFunc(s.codec.SetUps, func(setUp SetUp[S]) bool { return journal.SetUp+setUp.Name == key })
	if i < 0 {
		return SetUp[S]{}, false
	}
	return s.codec.SetUps[i], true
}

// describe has a line for each set-up, one for the stats, and one for all that was saved by name.
func (s *Session[S]) describe(entry journal.Recent) (lines []recentLine) {
	var names []string
	for _, item := range entry.Items {
		setUp, isSetUp := s.setUpUnder(item.Key)
		switch _, name, shelved := journal.Shelved(item.Key); {
		case shelved:
			names = append(names, "“"+excerpt.Of(name)+"”")
		case isSetUp:
			state := s.codec.compose(func(key string, read func(string) error) bool {
				if key == item.Key {
					return read(item.Text) == nil
				}
				return s.host.Journal.LoadOwn(key, read)
			})
			lines = append(lines, recentLine{say.Capital(setUp.Name), setUp.Summary(state)})
		case item.Key == journal.Stats && s.codec.Stats != nil:
			stats, _ := link.Parse(item.Text) // the journal wrote it
			lines = append(lines, recentLine{"Stats", strings.Join(say.Each(stats, s.codec.Stats.Summary), ", ")})
		}
	}
	if len(names) > 0 {
		lines = append(lines, recentLine{"Saved", strings.Join(names, ", ")})
	}
	return lines
}

// bringBack puts an entry in its old place, and turns to its set-up. What stood there joins the list.
func (s *Session[S]) bringBack(entry journal.Recent) {
	j := s.host.Journal
	changes := j.Write(j.Writes(entry)...)
	state := s.codec.compose(j.Load)
	for _, item := range entry.Items {
		if setUp, found := s.setUpUnder(item.Key); found && setUp.Show != nil {
			setUp.Show(&state)
		}
	}
	view := j.Write(journal.Item{Key: journal.View, Text: s.codec.View.Write(state).String()})
	j.Record(journal.ByRecent, "Brought back from Recent.", append(changes, view...))
	s.syncAfterStep()
}
