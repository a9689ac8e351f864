package tilemap

import (
	"math"
	"slices"

	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia/tiles"
)

// This file closes in on the fight while there is a plan, as a phone has little room for its arrows.

// frame sets the view, unless the player has. It then stays put for as long as it shows all that matters.
func (s *Screen) frame() {
	state, p := s.State(), &s.analyst.planner
	whole := bounds(state.shown().Board)
	if !p.asked() {
		s.view, s.framed = say.Either(s.view == s.framed, whole, s.view), box{}
		return
	}
	var places []point
	for _, u := range state.shown().Units {
		if u.Alive() {
			places = append(places, centre(u.At))
		}
	}
	for _, step := range slices.Concat(p.plan.line, p.answer.line) {
		if step.Kind == tiles.Move || step.Kind == tiles.Attack {
			places = append(places, centre(step.To))
		}
	}
	if state.take.Made {
		places = append(places, centre(state.take.Tile))
	}
	first := s.framed == box{} && s.view == whole
	outgrown := s.view == s.framed && s.view != whole && widthFor(s.view.centre, places) > s.view.size.x
	if len(places) > 0 && (first || outgrown) {
		s.view = closeOn(places, whole)
		s.framed = s.view
	}
}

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
	low, high := places[0], places[0]
	for _, p := range places {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	middle := low.plus(high).times(0.5)
	width := max(narrowest, widthFor(middle, places)*slack)
	return say.Either(width < whole.size.x, box{middle, point{width, width * frameShape}}, whole)
}
