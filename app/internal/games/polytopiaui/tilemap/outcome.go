package tilemap

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// outcome is the result, or a preview. Its height is fixed, so that the board never moves under a finger.
func (s *Screen) outcome(state State) *ui.Node {
	verdict, detail := standing(state.record().start, state.shown()), cmp.Or(s.notice, s.hint(state))
	if s.preview != nil {
		verdict, detail = forecast(s.preview)
	}
	line := ui.El("p#map-detail", ui.If(s.armed, ui.Say("strong", "Tap again to do it. ")), ui.Text(detail))
	panel := widget.Outcome(verdict, widget.Error(s.problem), line.Attr("aria-live", "polite")).Int("tabindex", 0)

	a := attributesOf(state)
	widget.SetList(panel, "data-attackers", a.attackers)
	widget.SetList(panel, "data-defenders", a.defenders)
	widget.SetList(panel, "data-tiles", a.tiles)
	widget.SetList(panel, "data-reach", a.reach)
	return panel.ClassIf(s.preview != nil, "previewing")
}

// attributes is the result as lists, for scripts.
type attributes struct{ attackers, defenders, tiles, reach string }

func attributesOf(state State) attributes {
	start, now := state.record().start, state.shown()
	var hp [2][]string
	var places, reach []string
	for i, u := range start.Units {
		there := remains(start, now, i)
		hp[u.Side] = append(hp[u.Side], say.Either(there, strconv.Itoa(now.Units[i].HP), "0"))
		places = append(places, say.Either(there, notation.WriteTile(now.Units[i].At), "-"))
	}
	if unit := state.unit(); unit != tiles.NoUnit {
		reach = say.Each(slices.Collect(now.Reach(unit).All()), notation.WriteTile)
	}
	list := func(items []string) string { return strings.Join(items, ",") }
	return attributes{list(hp[yours]), list(hp[theirs]), list(places), list(reach)}
}

// hint says what has just happened, or else what a tap will do.
func (s *Screen) hint(state State) string {
	side, places := state.tool.side()
	switch waiting := state.waitingFor(s.Multi(), side); {
	case s.line.live() && s.line.problem != "":
		return "The typed line has an error. This is the board from before it."
	case s.lifting:
		return "Tap the tile on which it should stand."
	case places && len(waiting) > 0:
		return "Tap the tile of " + whose(side) + " " + waiting[0].unit.Kind.Name + ", from Multi."
	case places:
		return "Tap a tile to place " + whose(side) + " " + state.hands[side].kind(state.shown().Kinds).Name +
			", or a unit to change it."
	case state.tool == painting:
		return "Tap or drag to paint. A second tap wipes, and two fingers move the board."
	case state.tool == fittingPicture && s.picture.shown():
		return "Drag and pinch the picture until its tiles fit the grid."
	case state.tool == fittingPicture:
		return "Lay the board over a screenshot of your game, and copy it tile by tile."
	}
	return s.playHint(state)
}

func (s *Screen) playHint(state State) string {
	p, unit, o := state.shown(), state.unit(), s.options
	if state.made > 0 {
		if last := state.record().steps[state.made-1]; unit == tiles.NoUnit || unit == last.actor() {
			return last.String()
		}
	}
	switch {
	case len(p.Units) == 0:
		return "Place units with Yours and Theirs, or type them below."
	case unit == tiles.NoUnit:
		return "Tap a unit to see where it can go, and whom it can strike."
	case o.later:
		return "Lit: where " + nameOf(p.Units[unit]) + " could go on its turn."
	case len(o.strikes) > 0:
		return "Badges show what each enemy would take, then give back. Tap one, or a lit tile."
	case len(o.reach) > 0:
		return "No enemy is within its strike. Tap a lit tile to move."
	}
	return "It has no move or attack left."
}

func (s *Screen) remarksView(state State) *ui.Node {
	list := ui.El("#map-remarks.stack")
	steps := slices.Concat(state.record().steps[:state.made], slices.Concat(s.options.strikes...), s.preview)
	remarks := remarksOn(steps)
	remarks.onTilesEntered(state.shown().Board, s.options.reach...)
	for _, remark := range remarks {
		list.Add(remark.View())
	}
	return list
}
