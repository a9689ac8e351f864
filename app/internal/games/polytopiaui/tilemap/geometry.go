package tilemap

import (
	"math"
	"strconv"

	"battlecalc/app/internal/viewport"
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

type (
	point = viewport.Point
	box   = viewport.Box
)

// project returns the place of a column and a row, which need not be whole.
func project(x, y float64) point { return point{X: (x - y) * halfWidth, Y: (x + y) * halfHeight} }

func centre(t tiles.Tile) point { return project(float64(t.X), float64(t.Y)) }

// penAt starts a path at a tile's centre. It is centre without the fractions, which are slow to write.
func penAt(t tiles.Tile) string {
	return "M" + strconv.Itoa((t.X-t.Y)*halfWidth) + " " + strconv.Itoa((t.X+t.Y)*halfHeight)
}

// tileAt is the inverse of centre.
func tileAt(p point) tiles.Tile {
	across, down := p.X/halfWidth, p.Y/halfHeight
	return tiles.Tile{X: int(math.Round((down + across) / 2)), Y: int(math.Round((down - across) / 2))}
}

// bounds returns what a board covers, with room for its labels and its soil.
func bounds(b tiles.Board) box {
	width, height := float64(b.Width), float64(b.Height)
	middle := project(width-1, height-1).Times(0.5)
	return box{Centre: middle, Size: point{X: (width+height)*halfWidth + 10, Y: (width+height)*halfHeight + 50}}
}

// looking returns the part of a board that is in view after a gesture. Some of the board always is.
func looking(view box, g viewport.Gesture, board tiles.Board) box {
	const fewestTiles, smallestBoard = 2.5, 0.5
	whole := bounds(board)
	view = view.After(g, min(whole.Size.X, fewestTiles*2*halfWidth), whole.Size.X/smallestBoard)
	off, most := view.Centre.Minus(whole.Centre), whole.Size.Times(0.5)
	view.Centre = whole.Centre.Plus(off.Times(1 / max(1, math.Abs(off.X)/most.X+math.Abs(off.Y)/most.Y)))
	return view
}
