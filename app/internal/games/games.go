// Package games lists the games in the header's switch.
package games

import (
	"battlecalc/app/internal/games/foeui"
	"battlecalc/app/internal/games/polytopiaui"
	"battlecalc/app/internal/games/towersui"
	"battlecalc/app/internal/games/tyriansui"
	"battlecalc/app/internal/shell"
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
