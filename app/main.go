// Command app is Battlecalc's WebAssembly entry.
package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games"
	"battlecalc/app/internal/shell"
)

func main() {
	// The boot script shows go-app this path, whatever the file is called.
	app.Route("/", func() app.Composer { return shell.New(games.All(), browser.Storage{}) })
	app.RunWhenOnBrowser()
}
