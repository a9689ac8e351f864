package shell

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/units/excerpt"
)

// cutShort finds "short" among an address's parameters. People add "?short" to the very
// end of an address, so it may follow a fragment's keys too.
func cutShort(parameters string) (rest string, short bool) {
	for start := 0; start <= len(parameters); {
		end := start
		for end < len(parameters) && parameters[end] != '?' && parameters[end] != '&' {
			end++
		}
		if key, value, _ := strings.Cut(parameters[start:end], "="); strings.EqualFold(key, "short") {
			short = value != "0" && !strings.EqualFold(value, "false")
			if end < len(parameters) {
				return parameters[:start] + parameters[end+1:], short
			}
			return parameters[:max(0, start-1)], short
		}
		start = end + 1
	}
	return parameters, false
}

// follow opens the link in the address. With none, it shows the player's own work.
func (s *Shell) follow(fragment string) {
	if fragment, s.shortInFragment = cutShort(fragment); fragment == "" {
		fragment = s.games[s.lastGame()].ID
	}
	s.short = s.short || s.shortInFragment
	s.reportLink(s.open(fragment))
}

// reportLink shows why a link could not be opened, until the next link or change. err may be nil.
func (s *Shell) reportLink(err error) {
	s.messages.dismiss(s.linkWarning)
	if s.linkWarning = ""; err != nil {
		s.linkWarning = linkProblem(err) + " Your own set-up is unchanged."
		s.messages.Warn(s.linkWarning)
	}
}

func linkProblem(cause error) string {
	return "This link could not be opened: " + strings.TrimSuffix(cause.Error(), ".") + "."
}

// open shows the first reading of a fragment that opens. A bad one changes no set-up.
func (s *Shell) open(fragment string) (firstErr error) {
	defer s.noteGuests()
	game := s.gameIndex(fragment[:max(0, strings.IndexAny(fragment, "?%"))])
	limit := say.Either(game >= 0 && s.games[game].ShortLinks, link.ShortKB, link.LongKB)
	if err := link.CheckSize(fragment, limit); err != nil {
		return err
	}
	for _, reading := range link.Readings(fragment) {
		reading, short := cutShort(reading)
		err := s.openExactly(reading)
		if err == nil {
			s.short, s.shortInFragment = s.short || short, s.shortInFragment || short
			return nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return firstErr
}

func (s *Shell) openExactly(fragment string) error {
	id, query, _ := strings.Cut(fragment, "?")
	game := s.gameIndex(id)
	if game < 0 {
		return fmt.Errorf("there is no game “%s”", excerpt.Of(id))
	}
	s.turnTo(game)
	values, err := link.Parse(query)
	if err != nil {
		return err
	}
	if screen, ok := s.screen().(Aliased); ok && s.games[game].hasAlias(id) {
		return screen.FollowAlias(values)
	}
	return s.screen().Follow(values)
}

func (s *Shell) fragment() string {
	return s.games[s.current].ID + "?" + s.screen().Link().String()
}

// addressWrites paces the changes of the address. Chromium drops any past 200 in ten seconds.
type addressWrites struct {
	since    time.Time
	count    int // since then
	failures int // in a row
	due      bool
}

// writeAddress keeps the address in step with the state, so that a reload
// shows the same, even where storage is denied.
func (s *Shell) writeAddress() {
	const period, mostAtOnce, pause = 10 * time.Second, 60, 200 * time.Millisecond
	w := &s.addressWrites
	if time.Since(w.since) > period {
		w.since, w.count = time.Now(), 0
	}
	if w.count >= mostAtOnce {
		s.setAddressAfter(pause)
	} else {
		s.setAddress()
	}
}

func (s *Shell) setAddress() {
	w, fragment := &s.addressWrites, s.fragment()+say.Either(s.shortInFragment, "&short", "")
	if fragment == browser.Fragment() {
		return
	}
	// A browser refuses for a while after a run of changes; some viewers always do.
	const mostRetries, pause = 12, 3 * time.Second
	if w.count++; browser.SetFragment(fragment) == nil {
		w.failures = 0
	} else if !w.due && w.failures < mostRetries {
		w.failures++
		s.setAddressAfter(pause)
	}
}

func (s *Shell) setAddressAfter(pause time.Duration) {
	if w := &s.addressWrites; !w.due {
		w.due = true
		ui.After(pause, func() {
			w.due = false
			s.setAddress()
		})
	}
}
