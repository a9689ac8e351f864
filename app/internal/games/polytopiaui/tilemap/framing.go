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
	if first || f.fight != whole && !shows(f.fight, places) {
		f.fight = closeOn(places, whole)
	}
	if p.cursor == 0 || f.fight.Size.X < wideFight {
		s.view = f.fight
	} else if step := placesOf(p.shown().line[p.cursor-1 : p.cursor]); s.view == f.fight || !shows(s.view, step) {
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

func shows(b box, places []point) bool { return widthFor(b.Centre, places) <= b.Size.X }

const frameShape = 0.66 // height to width

// widthFor returns how wide a view must be to show the units on some places, clear of the buttons in its corners.
func widthFor(middle point, places []point) (width float64) {
	const cornersCut = 1.4 // 1 would make the view a diamond, and 2 a rectangle
	for _, place := range places {
		x := math.Abs(place.X-middle.X) + tokenSize*0.75
		y := (math.Abs(place.Y-middle.Y) + tokenSize*0.75) / frameShape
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
		low, high = point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	middle := low.Plus(high).Times(0.5)
	width := max(narrowest, widthFor(middle, places)*slack)
	return say.Either(width < whole.Size.X, box{Centre: middle, Size: point{X: width, Y: width * frameShape}}, whole)
}
