package tilemap

import (
	"strconv"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia/tiles"
)

// This file draws steps as numbered arrows. Each bows to where its number is clear of the units and of other numbers.

const numberSize = 27

// towards returns the point at a distance along the way to another.
func towards(p, q point, distance float64) point {
	return p.Plus(q.Minus(p).Times(distance / q.Minus(p).Length()))
}

// crowd is the places that a number should keep away from.
type crowd []point

// claim returns the index of the first place with room enough, or else of that with the most, and takes it.
func (c *crowd) claim(places ...point) (best int) {
	const enough = (tokenSize + numberSize) / 2.0
	var most float64
	for i, place := range places {
		room := enough
		for _, other := range *c {
			room = min(room, place.Minus(other).Length())
		}
		if room > most {
			best, most = i, room
		}
	}
	*c = append(*c, places[best])
	return best
}

// drawArrows returns the arrows of steps over a position, and their numbers, which lie over all else.
func drawArrows(p *tiles.Position, steps []played, firstNumber int) (arrows, numbers *ui.Node) {
	arrows, numbers = ui.El("g.arrows"), ui.El("g.arrows")
	var taken crowd
	for _, u := range p.Units {
		if u.Alive() && len(steps) > 0 {
			taken = append(taken, centre(u.At))
		}
	}
	for i, step := range steps {
		var at point
		if step.Kind == tiles.Move || step.Kind == tiles.Attack {
			var arrow *ui.Node
			arrow, at = drawArrow(p, step.Step, &taken)
			arrows.Add(arrow.Class(present.SideClass(step.before.ToMove)))
		} else {
			from := centre(step.From)
			places := []point{
				from.Plus(point{X: 36, Y: -14}), from.Plus(point{X: -36, Y: -14}), from.Plus(point{Y: 42}),
			}
			at = places[taken.claim(places...)]
		}
		number := strconv.Itoa(firstNumber + i)
		size := numberSize + 5*float64(len(number)-1)
		numbers.Add(ui.El("g.step-number", square(ui.El("rect"), at, size).Float("rx", size/2), textAt(at, number)))
	}
	return arrows, numbers
}

// drawArrow also returns the place for the arrow's number.
func drawArrow(p *tiles.Position, step tiles.Step, taken *crowd) (arrow *ui.Node, number point) {
	const short, headLength, headWidth = 70, 17, 10
	from, to := centre(step.From), centre(step.To)
	way := to.Minus(from)
	across := point{X: -way.Y, Y: way.X}.Times(1 / way.Length())
	// Between neighbours a number would hide the arrow, so there it stands beside a wider bow.
	beside, leastBow := 0.0, 14.0
	if way.Length() < short {
		beside, leastBow = 17, 24
	}
	var bows, places []point
	for _, bow := range [...]float64{leastBow, -leastBow, 26, -26, 36, -36} {
		for _, part := range [...]float64{0.5, 0.35, 0.65} {
			aside := 4*part*(1-part)*bow + say.Either(bow > 0, beside, -beside)
			bows = append(bows, from.Plus(way.Times(0.5)).Plus(across.Times(2*bow)))
			places = append(places, from.Plus(way.Times(part)).Plus(across.Times(aside)))
		}
	}
	best := taken.claim(places...)
	inset := func(t tiles.Tile) float64 { return say.Either(p.UnitAt(t) == tiles.NoUnit, 3.0, 13) }
	control := bows[best]
	start, tip := towards(from, control, inset(step.From)), towards(to, control, inset(step.To))
	neck := towards(tip, towards(control, start, 8), headLength)
	wing := point{X: tip.Y - neck.Y, Y: neck.X - tip.X}.Times(headWidth / float64(headLength))
	shaft := "M" + start.String() + "Q" + towards(control, start, 8).String() + " " + neck.String()
	arrow = ui.El("g.arrow", pathNode("halo", shaft), pathNode("shaft", shaft),
		pathNode("head", polygon(tip, neck.Plus(wing), neck.Minus(wing))))
	return arrow.ClassIf(step.Kind == tiles.Attack, "strike"), places[best]
}

// lastTurn returns the index of the first step of the latest turn that has any.
func lastTurn(made []played) int {
	first := len(made)
	for first > 0 && made[first-1].Kind == tiles.EndTurn {
		first--
	}
	for first > 0 && made[first-1].Kind != tiles.EndTurn {
		first--
	}
	return first
}

// drawFallen returns a skull wherever a unit fell to some steps.
func drawFallen(steps []played) *ui.Node {
	fallen := ui.El("g.fallen")
	for _, step := range withoutEnds(steps) {
		for _, e := range effects(step) {
			if !e.after.Alive() {
				fallen.Add(glyph("skull", centre(e.after.At), 34).Class(present.SideClass(e.before.Side)))
			}
		}
	}
	return fallen
}
