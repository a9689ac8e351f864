package shell

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/ui"
	"battlecalc/units/excerpt"
)

// cutShort finds "short" among an address's parameters. People add "?short" to the very
// end of an address, so it may follow a fragment's keys too.
func cutShort(parameters string) (rest string, short bool) {
	for start := 0; start <= len(parameters); {
		end := start + strings.IndexAny(parameters[start:]+"&", "?&")
		if key, value, _ := strings.Cut(strings.ToLower(parameters[start:end]), "="); key == "short" {
			if end < len(parameters) {
				return parameters[:start] + parameters[end+1:], value != "0" && value != "false"
			}
			return parameters[:max(0, start-1)], value != "0" && value != "false"
		}
		start = end + 1
	}
	return parameters, false
}

// follow opens the link in a fragment. A bad one is reported and changes nothing.
func (s *Shell) follow(fragment string) {
	s.messages.dismiss(s.linkWarning)
	fragment, short := cutShort(fragment)
	if s.shortInFragment = short; short {
		s.short = true
	}
	if fragment == "" {
		return
	}
	if err := s.open(fragment); err != nil {
		cause := strings.TrimSuffix(err.Error(), ".")
		s.linkWarning = "This link could not be opened: " + cause + ". Your own set-up is unchanged."
		s.messages.Warn(s.linkWarning)
	}
	s.badLink = slices.Contains(s.messages.warnings, s.linkWarning)
}

func (s *Shell) open(fragment string) error {
	id, query, _ := strings.Cut(fragment, "?")
	game := s.gameIndex(id)
	if game < 0 {
		return fmt.Errorf("there is no game “%s”", excerpt.Of(id))
	}
	s.current = game
	values, err := link.Parse(query)
	if err != nil {
		return err
	}
	return s.screen().Follow(values)
}

func (s *Shell) fragment() string {
	return s.games[s.current].ID + "?" + s.screen().Link().String()
}

// writeAddress keeps the address in step with the state, so that a reload keeps this
// tab's work even where storage is denied or another tab has saved since.
func (s *Shell) writeAddress() {
	fragment := s.fragment()
	if s.shortInFragment {
		fragment += "&short"
	}
	if browser.SetFragment(fragment) == nil {
		s.addressRetries = 0
		return
	}
	// Safari refuses for a while after a run of changes; some viewers always do.
	const mostRetries, pause = 12, 3 * time.Second
	if !s.addressRetryDue && s.addressRetries < mostRetries {
		s.addressRetryDue = true
		s.addressRetries++
		ui.After(pause, func() {
			s.addressRetryDue = false
			s.writeAddress()
		})
	}
}
