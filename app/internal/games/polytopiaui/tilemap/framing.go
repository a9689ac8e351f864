package tilemap

import (
	"math"
	"slices"

	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia/tiles"
)

// This file closes in on the fight while there is a plan, as a phone has little room for its arrows.

// framing is the views that were set for a plan. The zero value is none.
type framing struct {
	fight  box // stays put for as long as it shows all that matters
	latest box
}

// frame sets the view, unless the player has. In a wide fight it follows the step that is shown.
func (s *Screen) frame() {
	const wideFight = 16 * halfWidth
	state, p, f := s.State(), &s.analyst.planner, &s.framing
	whole, first := bounds(state.shown().Board), *f == framing{}
	untouched := s.view == say.Either(first, whole, f.latest)
	if !p.asked() {
		s.view, *f = say.Either(untouched, whole, s.view), framing{}
		return
	}
	if !untouched {
		return
	}
	places := placesOf(slices.Concat(p.plan.line, p.answer.line))
	for _, u := range state.shown().Units {
		if u.Alive() {
			places = append(places, centre(u.At))
		}
	}
	if state.take.Made {
		places = append(places, centre(state.take.Tile))
	}
	if first || f.fight != whole && !f.fight.shows(places) {
		f.fight = closeOn(places, whole)
	}
	if p.cursor == 0 || f.fight.size.x < wideFight {
		s.view = f.fight
	} else if step := placesOf(p.shown().line[p.cursor-1 : p.cursor]); s.view == f.fight || !s.view.shows(step) {
		s.view = closeOn(step, whole)
	}
	f.latest = s.view
}

func placesOf(steps []played) (places []point) {
	for _, step := range steps {
		if places = append(places, centre(step.From)); step.Kind == tiles.Move || step.Kind == tiles.Attack {
			places = append(places, centre(step.To))
		}
	}
	return places
}

func (b box) shows(places []point) bool { return widthFor(b.centre, places) <= b.size.x }

const frameShape = 0.66 // height to width

// widthFor returns how wide a view must be to show the units on some places, clear of the buttons in its corners.
func widthFor(middle point, places []point) (width float64) {
	const cornersCut = 1.4 // 1 would make the view a diamond, and 2 a rectangle
	for _, place := range places {
		x := math.Abs(place.x-middle.x) + tokenSize*0.75
		y := (math.Abs(place.y-middle.y) + tokenSize*0.75) / frameShape
		width = max(width, 2*x, 2*y, 2*(x+y)/cornersCut)
	}
	return width
}

func closeOn(places []point, whole box) box {
	const narrowest, slack = 9 * halfWidth, 1.05
	if len(places) == 0 {
		return whole
	}
	low, high := places[0], places[0]
	for _, p := range places {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	middle := low.plus(high).times(0.5)
	width := max(narrowest, widthFor(middle, places)*slack)
	return say.Either(width < whole.size.x, box{middle, point{width, width * frameShape}}, whole)
}
