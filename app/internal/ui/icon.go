package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

var unpackedIcons = map[string]bool{}

// unpackIcon has the boot script add the symbol that a use element refers to, on its first
// use. Parsing them all would slow every start.
func unpackIcon(element *Node) {
	if href, _ := element.get("href"); element.tag == "use" && app.IsClient && !unpackedIcons[href] {
		unpackedIcons[href] = true
		app.Window().Get("battlecalc").Call("unpackIcon", href)
	}
}
