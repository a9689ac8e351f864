package tilemap

import (
	"math"
	"strconv"

	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia/tiles"
)

// A tile is a diamond with the game's proportions, so that the grid fits a screenshot.
// A1 is at the top, at 0,0. Columns run down to the right, and rows down to the left.
//
//	  A1
//	A2  B1
//	  B2
const (
	halfWidth  = 50
	halfHeight = 30
)

// point is a place in the drawing, or on the screen.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(f float64) point { return point{p.x * f, p.y * f} }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }
func (p point) String() string        { return ui.Coordinate(p.x) + " " + ui.Coordinate(p.y) }

// project returns the place of a column and a row, which need not be whole.
func project(x, y float64) point { return point{(x - y) * halfWidth, (x + y) * halfHeight} }

func centre(t tiles.Tile) point { return project(float64(t.X), float64(t.Y)) }

// penAt starts a path at a tile's centre. It is centre without the fractions, which are slow to write.
func penAt(t tiles.Tile) string {
	return "M" + strconv.Itoa((t.X-t.Y)*halfWidth) + " " + strconv.Itoa((t.X+t.Y)*halfHeight)
}

// tileAt is the inverse of centre.
func tileAt(p point) tiles.Tile {
	across, down := p.x/halfWidth, p.y/halfHeight
	return tiles.Tile{X: int(math.Round((down + across) / 2)), Y: int(math.Round((down - across) / 2))}
}

// box is a rectangle.
type box struct{ centre, size point }

// bounds returns what a board covers, with room for its labels and its soil.
func bounds(b tiles.Board) box {
	width, height := float64(b.Width), float64(b.Height)
	middle := project(width-1, height-1).times(0.5)
	return box{middle, point{(width+height)*halfWidth + 10, (width+height)*halfHeight + 50}}
}

func (b box) viewBox() string {
	return b.centre.minus(b.size.times(0.5)).String() + " " + b.size.String()
}

// scaleIn returns the pixels to a unit of the drawing, when the box is fitted into a frame on the screen.
func (b box) scaleIn(frame box) float64 { return min(frame.size.x/b.size.x, frame.size.y/b.size.y) }

// under returns the place in the drawing that a point on the screen shows.
func (b box) under(frame box, onScreen point) point {
	return b.centre.plus(onScreen.minus(frame.centre).times(1 / b.scaleIn(frame)))
}

// gesture moves a place to another, and scales all round it.
type gesture struct {
	from, to point
	scale    float64
}

func (g gesture) of(b box) box {
	return box{g.to.plus(b.centre.minus(g.from).times(g.scale)), b.size.times(g.scale)}
}

// looking returns the part of a board that is in view after a gesture. Some of the board always is.
func looking(view box, g gesture, board tiles.Board) box {
	const fewestTiles, smallestBoard = 2.5, 0.5
	whole := bounds(board)
	width := min(max(view.size.x/g.scale, min(whole.size.x, fewestTiles*2*halfWidth)), whole.size.x/smallestBoard)
	// What is shown follows the fingers, so the view moves against them.
	view = gesture{g.to, g.from, width / view.size.x}.of(view)
	off, most := view.centre.minus(whole.centre), whole.size.times(0.5)
	view.centre = whole.centre.plus(off.times(1 / max(1, math.Abs(off.x)/most.x+math.Abs(off.y)/most.y)))
	return view
}
