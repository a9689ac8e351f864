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
	tribes := slices.Compact(say.Each(kinds, func(k *polytopia.Kind) string { return string(k.Tribe) }))
	picked := h.kind(kinds)
	shown := string(h.tribe) + picked.Name + strings.Join(h.last, "") + state.Rules().String()
	return s.kept.palettes[side].Get(shown, func() *ui.Node {
		names, chosen := say.Each(tribes, say.Capital), max(0, slices.Index(tribes, string(h.tribe)))
		tribe := widget.Dropdown(names, chosen, func(i int) {
			s.changeView(func(state *State) { state.hands[side].tribe = polytopia.Tribe(tribes[i]) })
		})
		label := ui.El(".key.tribe", widget.Icon("down"), ui.Say("span", names[chosen]))
		strip := ui.El("#map-palette.keys.two-rows", label.Add(tribe.ID("map-tribe").Label("Tribe")))
		for _, k := range h.palette(kinds) {
			strip.Add(key(present.Picture(k), k.Name, k == picked, func() {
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
		strip.Add(key(present.Picture(a.unit.Kind), label, i == 0, ui.Once(func() { s.changeView(putFirst) })))
	}
	stop := ui.Once(func() { s.changeView(func(state *State) { state.waiting = nil }) })
	return strip.Add(key(widget.Icon("close"), "Skip the rest", false, stop))
}

func (s *Screen) brushes(state State) *ui.Node {
	if s.kept.swatches == nil {
		s.kept.swatches = make([]ui.Memo[bool], len(brushes()))
	}
	grid := ui.El("#map-brushes.keys.wrapped")
	for i, b := range brushes() {
		grid.Add(s.kept.swatches[i].Get(i == state.brush, func() *ui.Node {
			picture := say.Either(b.sets&featuresPart != 0, widget.Icon("trash"), swatch(b))
			return key(picture, say.Capital(b.name), i == state.brush, func() {
				s.changeView(func(state *State) { state.brush = i })
			})
		}))
	}
	return grid
}
