package shell

import (
	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/store"
)

// Host is what the shell offers a game's screen.
type Host struct {
	// Store is shared by all games: start each key with the game's ID.
	Store *store.Store
	*Messages

	game    string
	changed func()
	short   *bool
}

// Short reports whether the address has "?short".
func (h *Host) Short() bool { return *h.short }

// Download offers content as a file, and says so if the viewer refuses.
func (h *Host) Download(name, mediaType, content string) {
	if browser.Download(name, mediaType, content) != nil {
		h.Warn("This viewer does not allow downloads.")
	}
}
