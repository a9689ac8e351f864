package present

import (
	"strconv"

	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// This file has the one-tap controls that Multi and the map have in common.

// Key is a small button with a picture over its label.
func Key(picture *ui.Node, label string, on bool, onTap func()) *ui.Node {
	return ui.El("button.key", picture, ui.Say("span", label)).Bool("aria-pressed", on).OnTap(onTap)
}

// MenuKey is a dropdown that takes no more room than a Key.
func MenuKey(shown string, list *ui.Node) *ui.Node {
	return ui.El(".key.menu", widget.Icon("down"), ui.Say("span", shown), list)
}

// MostKeysInARow is what fits on a phone. More scroll.
const MostKeysInARow = 8

// HPKeys returns a key for each HP that a unit can have, from full down.
func HPKeys(u polytopia.Unit, rows int, onPick func(hp int)) *ui.Node {
	columns := (u.MaxHP + rows - 1) / rows
	keys := ui.El(".keys.hp-keys").Attr("role", "group").Label("HP").Attr("style", "--columns:"+strconv.Itoa(columns))
	for hp := u.MaxHP; hp > 0; hp-- {
		keys.Add(ui.Say("button.key", strconv.Itoa(hp)).Bool("aria-pressed", hp == u.HP))
	}
	// One handler for all: up to 40 would take longer to mount than all the rest.
	return keys.ClassIf(columns > MostKeysInARow, "long").On("click", func(e ui.Event) {
		target := e.Get("target")
		if hp, err := strconv.Atoi(target.Get("textContent").String()); err == nil && !target.Equal(e.Element()) {
			onPick(min(hp, u.MaxHP))
		}
	})
}

// WithRank keeps a wounded unit's HP, so that the rank and the HP can be set in either order.
func WithRank(u polytopia.Unit, veteran bool) polytopia.Unit {
	ranked := u.AsVeteran(veteran)
	if ranked.Kills = 0; u.HP < u.MaxHP {
		ranked.HP = min(u.HP, ranked.MaxHP)
	}
	return ranked
}

// Figure returns a unit's picture in the colour of the side that it stands in, not its tribe's.
func Figure(kind *polytopia.Kind) *ui.Node { return widget.Picture("polytopia", IconName(kind)) }
