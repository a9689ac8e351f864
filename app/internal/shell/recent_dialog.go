package shell

import (
	"time"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

// recentRow is an entry of the recent list, in words.
type recentRow struct {
	entry journal.Recent
	lines []recentLine
}

func (s *Shell) openRecent() {
	s.recent = []recentRow{}
	for _, entry := range s.journal().Recent() {
		s.recent = append(s.recent, recentRow{entry, s.screen().describe(entry)})
	}
}

func (s *Shell) recentView() *ui.Node {
	if s.recent == nil {
		return nil
	}
	list := ui.El("ul#recent-list.saved.recent")
	for _, row := range s.recent {
		words := ui.El("span")
		for _, line := range row.lines {
			words.Add(ui.El("p", ui.Say("strong", line.title), ui.Text(" "+line.summary)))
		}
		words.Add(ui.Say("small", string(row.entry.Cause)+" · "+whenWords(row.entry.When, time.Now())))
		list.Add(ui.El("li", words, widget.Button("Bring back", ui.Once(func() {
			s.recent = nil
			s.screen().bringBack(row.entry)
			s.messages.Say("Brought back.")
			browser.ScrollToTop()
		}))))
	}
	kept := "The last " + say.Number(journal.MaxRecent) + " things that were replaced or deleted: " +
		"by a link, Clear, Load, an import, a restore or another tab. Save by name what you want for good."
	return widget.Sheet("Recent in "+s.games[s.current].Name, func() { s.recent = nil },
		widget.Hint(kept), list, ui.If(len(s.recent) == 0, widget.Note("Nothing has been replaced yet.")))
}

func whenWords(when, now time.Time) string {
	if when.Format(time.DateOnly) == now.Format(time.DateOnly) {
		return when.Format("today, 15:04")
	}
	return when.Format("2 January, 15:04")
}
