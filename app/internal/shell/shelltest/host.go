// Package shelltest lets a game's screen be tested without a page. Only tests may import it.
package shelltest

import (
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
)

// NewHost returns the host that a real shell gives a game.
func NewHost(game string, backend store.Backend) (host *shell.Host) {
	open := func(given *shell.Host) shell.Screen {
		host = given
		return blank{}
	}
	shell.New([]shell.Game{{ID: game, Open: open}}, backend).View()
	return host
}

// blank is as much of a screen as the shell needs to draw its frame and write its address.
type blank struct{ shell.Screen }

func (blank) Begin()            {}
func (blank) View() *ui.Node    { return nil }
func (blank) Link() link.Values { return nil }
func (blank) CanUndo() bool     { return false }
func (blank) CanRedo() bool     { return false }
