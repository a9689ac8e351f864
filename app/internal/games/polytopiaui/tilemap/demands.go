package tilemap

import (
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/units/notation"
)

// This file shows a plan's demands, on the board and under it.

// showDemands marks the demanded tiles, and puts a sign beside each.
func showDemands(state State, now *scene) {
	for i, c := range [...]tileChoice{state.take, state.remove} {
		if at := centre(c.Tile).Plus(point{X: say.Either(i == 0, 31.0, -31), Y: -8}); c.Made {
			now.marked = append(now.marked, c.Tile)
			now.over.Add(ui.El("g.demand",
				square(ui.El("rect"), at, 28).Int("rx", 8), glyph(say.Either(i == 0, "flag", "target"), at, 21)))
		}
	}
}

// demandRow lists the demands. A tap drops one, and a lone one on an enemy can be changed for the other.
func (s *Screen) demandRow(state State) *ui.Node {
	take, remove, plan := state.take, state.remove, &s.analyst.planner.plan
	if !take.Made && !remove.Made {
		return widget.Hint("Tap a tile to take it, or an enemy to kill it.")
	}
	demand := func(take, remove tileChoice) func() {
		return ui.Once(func() { s.changeView(func(state *State) { state.take, state.remove = take, remove }) })
	}
	chip := func(id, icon, verb string, c tileChoice, met bool, drop func()) *ui.Node {
		name := verb + notation.WriteTile(c.Tile)
		button := widget.Action(icon, name, drop).Add(widget.Icon("close"))
		button.Label(name + say.Either(met, ": met", ": not met") + ". Drop this demand")
		return ui.If(c.Made, button.ID(id).Class(say.Either(met, "met", "missed")))
	}
	lone := say.Either(take.Made, take, remove)
	instead := widget.Button(say.Either(take.Made, "Kill its unit", "Take its tile")+" instead", demand(remove, take))
	return ui.El("#map-demands",
		chip("map-take", "flag", "Take ", take, plan.Taken, demand(tileChoice{}, remove)),
		chip("map-remove", "target", "Kill ", remove, plan.Removed, demand(take, tileChoice{})),
		ui.If(take.Made != remove.Made && state.hasEnemyOn(lone.Tile), instead.ID("map-instead")))
}

// demandStatus is what a screen reader hears of the demand under the cursor.
func (s *Screen) demandStatus(state State) string {
	at := chosen(s.cursor)
	return say.Either(state.take == at, " Must be taken.", "") + say.Either(state.remove == at, " Must die.", "")
}
