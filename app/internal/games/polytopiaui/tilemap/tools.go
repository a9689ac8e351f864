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
	"battlecalc/combat/polytopia/tiles"
)

// This file has the controls under the board, for each tool.

// key is a small button with a picture over its label.
func key(picture *ui.Node, label string, on bool, onTap func()) *ui.Node {
	return ui.El("button.key", picture, ui.Say("span", label)).Bool("aria-pressed", on).OnTap(onTap)
}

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

var actionLabels = [...]string{
	tiles.Explode: "Explode", tiles.Promote: "Promote", tiles.Heal: "Heal", tiles.Freeze: "Freeze",
	tiles.Swarm: "Swarm", tiles.Recover: "Recover",
}

var actionIcons = [...]string{
	tiles.Move: "right", tiles.Attack: "sword", tiles.Explode: "blast", tiles.Promote: "star", tiles.Heal: "heart",
	tiles.Freeze: "snow", tiles.Swarm: "up", tiles.Recover: "heart", tiles.EndTurn: "swap",
}

// turnRow walks the steps, takes those of the selected unit that have no tile to tap, and ends the turn.
func (s *Screen) turnRow(state State) *ui.Node {
	walk := func(by int) func() { return func() { s.Set(s.State().walked(s.State().made + by)) } }
	actions := ui.El("#map-actions.keys")
	for _, step := range s.options.actions {
		armed := s.armed && s.preview[0].Step == step.Step
		attempt := func() { s.attempt([]played{step}) }
		if armed || !needsPreview([]played{step}) {
			attempt = ui.Once(attempt)
		}
		actions.Add(key(widget.Icon(actionIcons[step.Kind]), actionLabels[step.Kind], armed, attempt))
	}
	endTurn := ui.Once(func() {
		steps, _ := replay(s.State().shown(), []tiles.Step{{Kind: tiles.EndTurn}})
		s.attempt(steps)
	})
	return ui.El(".map-turn",
		widget.IconButton("left", "A step back", walk(-1)).ID("map-back").Class("outlined").Disabled(state.made == 0),
		widget.IconButton("right", "A step forward", walk(1)).ID("map-forward").Class("outlined").
			Disabled(state.made == len(state.record().steps)),
		actions,
		widget.Button("End turn", endTurn).ID("map-end-turn").Class("primary").Disabled(len(state.shown().Units) == 0))
}
