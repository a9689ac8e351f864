package shell

import (
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/store"
)

// Host is what the shell offers a game's screen.
type Host struct {
	// Journal holds the game's shelves. Its Session makes every other change.
	Journal *journal.Journal
	// Store is for what the player does not make, such as a log. Start each key with the game's ID.
	Store *store.Store
	*Messages

	shell *Shell
}

// Short reports whether the address has "?short".
func (h *Host) Short() bool { return h.shell.short }

// LinkText returns what Share copies.
func (h *Host) LinkText() string { return h.shell.linkText() }

// HasLink reports whether a text holds a link to any game.
func (h *Host) HasLink(text string) bool {
	_, found := h.shell.findLink(text)
	return found
}

// OpenLink opens the link in a text, or says why it cannot.
func (h *Host) OpenLink(text string) { h.shell.reportLink(h.shell.openLink(text)) }
