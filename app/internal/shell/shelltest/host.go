// Package shelltest lets a game's screen be tested without a page. Only tests may import it.
package shelltest

import (
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
)

// Open returns a game's screen, in a real shell in a new tab.
func Open(game shell.Game, storage store.Backend) (screen shell.Screen) {
	open := game.Open
	game.Open = func(host *shell.Host) shell.Screen {
		screen = open(host)
		return screen
	}
	shell.New([]shell.Game{game}, storage, store.Memory{}).View()
	return screen
}

// NewHost returns the host that a real shell gives a game, for a test of a part of its screen.
func NewHost(game string) (host *shell.Host) {
	Open(shell.Game{ID: game, Open: func(given *shell.Host) shell.Screen {
		host = given
		noKeys := func(bool) link.Values { return nil }
		view := shell.Part[bool]{Write: noKeys, Read: func(*link.Reader, *bool) {}}
		return blank{shell.NewSession(host, shell.Codec[bool]{Share: noKeys, View: view})}
	}}, store.Memory{})
	return host
}

type blank struct{ *shell.Session[bool] }

func (blank) View() *ui.Node { return nil }
