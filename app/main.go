// Command app is Battlecalc's WebAssembly entry.
package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games"
	"battlecalc/app/internal/shell"
)

func main() {
	growStack(0)
	// The boot script shows go-app this path, whatever the file is called.
	app.Route("/", func() app.Composer { return shell.New(games.All(), browser.LocalStorage, browser.SessionStorage) })
	app.RunWhenOnBrowser()
}

// growStack makes room for a render in one step. Growing in mid-render means
// walking and copying a deep stack, once for each doubling.
//
//go:noinline
func growStack(index int) byte {
	var room [48 << 10]byte
	return room[index]
}
