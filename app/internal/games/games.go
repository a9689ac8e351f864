// Package games lists the games in the header's switch.
package games

import (
	"battlecalc/app/internal/foeui"
	"battlecalc/app/internal/polytopiaui"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/towersui"
	"battlecalc/app/internal/tyriansui"
)

// All returns the games. The first is the one that a new user sees.
func All() []shell.Game {
	return []shell.Game{
		polytopiaui.Game(),
		foeui.Game(),
		tyriansui.Game(),
		towersui.Game(),
	}
}
