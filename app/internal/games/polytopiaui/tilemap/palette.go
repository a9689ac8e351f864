package tilemap

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// This file has the keys that pick what a tap puts on the board: a unit, or terrain.

func (s *Screen) palette(state State, side polytopia.Side) *ui.Node {
	if waiting := state.waitingFor(s.Multi(), side); len(waiting) > 0 {
		return s.waitingList(waiting)
	}
	h, kinds := state.hands[side], state.shown().Kinds
	picked := h.kind(kinds)
	shown := string(h.Tribe) + picked.Name + strings.Join(h.Last, "") + state.Rules().String()
	return s.kept.palettes[side].Get(shown, func() *ui.Node {
		strip := ui.El("#map-palette.keys.two-rows", h.TribeKey("map-tribe", "Tribe", kinds, func(t polytopia.Tribe) {
			s.changeView(func(state *State) { state.hands[side].Tribe = t })
		}))
		for _, k := range h.Palette(kinds, mostLastUnits) {
			strip.Add(present.Key(present.Picture(k), k.Name, k == picked, func() {
				s.changeView(func(state *State) { state.hands[side].picked = k.Name })
			}))
		}
		return strip
	})
}

func (s *Screen) waitingList(waiting []arrival) *ui.Node {
	strip := ui.El("#map-waiting.keys.two-rows")
	for i, a := range waiting {
		putFirst := func(state *State) { state.waiting = slices.Insert(without(state.waiting, a.place), 0, a.place) }
		label := a.unit.Kind.Name + " " + strconv.Itoa(a.unit.HP)
		strip.Add(present.Key(present.Picture(a.unit.Kind), label, i == 0, ui.Once(func() { s.changeView(putFirst) })))
	}
	stop := ui.Once(func() { s.changeView(func(state *State) { state.waiting = nil }) })
	return strip.Add(present.Key(widget.Icon("close"), "Skip the rest", false, stop))
}

func (s *Screen) brushes(state State) *ui.Node {
	if s.kept.swatches == nil {
		s.kept.swatches = make([]ui.Memo[bool], len(brushes()))
	}
	grid := ui.El("#map-brushes.keys.wrapped")
	for i, b := range brushes() {
		grid.Add(s.kept.swatches[i].Get(i == state.brush, func() *ui.Node {
			picture := say.Either(b.sets&featuresPart != 0, widget.Icon("trash"), swatch(b))
			return present.Key(picture, say.Capital(b.name), i == state.brush, func() {
				s.changeView(func(state *State) { state.brush = i })
			})
		}))
	}
	return grid
}
