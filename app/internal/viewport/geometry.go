// Package viewport lets fingers, a mouse and a wheel pan, zoom, tap and paint an SVG drawing of a board.
package viewport

import (
	"math"

	"battlecalc/app/internal/ui"
)

// Point is a place in the drawing, or on the screen.
type Point struct{ X, Y float64 }

// Plus returns the sum of two vectors.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the vector from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns the vector scaled.
func (p Point) Times(f float64) Point { return Point{p.X * f, p.Y * f} }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Hypot(p.X, p.Y) }

// String writes the point as SVG takes it.
func (p Point) String() string { return ui.Coordinate(p.X) + " " + ui.Coordinate(p.Y) }

// Box is a rectangle, such as the part of a drawing that is in view.
type Box struct{ Centre, Size Point }

// ViewBox returns the SVG attribute that shows the box.
func (b Box) ViewBox() string {
	return b.Centre.Minus(b.Size.Times(0.5)).String() + " " + b.Size.String()
}

// Holds reports whether the box has all that lies within a margin of a place.
func (b Box) Holds(place, margin Point) bool {
	off := place.Minus(b.Centre)
	return math.Abs(off.X)+margin.X <= b.Size.X/2 && math.Abs(off.Y)+margin.Y <= b.Size.Y/2
}

// scaleIn returns the pixels to a unit of the drawing, when the box is fitted into a frame on the screen.
func (b Box) scaleIn(frame Box) float64 { return min(frame.Size.X/b.Size.X, frame.Size.Y/b.Size.Y) }

// under returns the place in the drawing that a point on the screen shows.
func (b Box) under(frame Box, onScreen Point) Point {
	return b.Centre.Plus(onScreen.Minus(frame.Centre).Times(1 / b.scaleIn(frame)))
}

// Gesture moves a place to another, and scales all round it.
type Gesture struct {
	From, To Point
	Scale    float64
}

// Zoom is the gesture that scales round a place.
func Zoom(round Point, scale float64) Gesture { return Gesture{round, round, scale} }

// Pan is the gesture that only moves.
func Pan(by Point) Gesture { return Gesture{To: by, Scale: 1} }

// Of returns a box of the drawing, moved by the gesture.
func (g Gesture) Of(b Box) Box {
	return Box{g.To.Plus(b.Centre.Minus(g.From).Times(g.Scale)), b.Size.Times(g.Scale)}
}

// After returns the view after a gesture, with its width kept between two limits.
// What is shown follows the fingers, so the view moves against them.
func (b Box) After(g Gesture, narrowest, widest float64) Box {
	width := min(max(b.Size.X/g.Scale, narrowest), widest)
	return Gesture{g.To, g.From, width / b.Size.X}.Of(b)
}
