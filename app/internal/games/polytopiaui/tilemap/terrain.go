package tilemap

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/cell"
)

// The terrain is one path for each colour, whatever the board's size: the page's time goes on elements.

// Shapes are paths relative to a tile's centre. A "|" goes back to the centre.
const (
	diamond      = "m0-30l50 30-50 30-50-30z"
	innerDiamond = "m0-24l40 24-40 24-40-24z"
	dot          = "m-6 0a6 4 0 0 0 12 0a6 4 0 0 0-12 0z"
	treesLit     = "m-31 5h-9l9-24z|m31 5h-9l9-24z|m0-6h-10l10-27z|m0 21h-11l11-29z"
	treesShaded  = "m-31 5h9l-9-24z|m31 5h9l-9-24z|m0-6h10l-10-27z|m0 21h11l-11-29z"
	waves        = "m-34-1q5-6 10 0t10 0|m12 3q5-6 10 0t10 0|m-10-14q5-6 10 0t10 0|m-10 16q5-6 10 0t10 0"
)

// layer is a shape that is drawn on every tile with some terrain.
type layer struct {
	class, shape string
	ground       tiles.Ground   // Field for any
	features     tiles.Features // any of these; 0 for any tile
}

var groundLayers = [...]layer{
	{"forest", diamond, tiles.Forest, 0}, {"rock", diamond, tiles.Mountain, 0}, {"water", diamond, tiles.Water, 0},
	{"ocean", diamond, tiles.Ocean, 0}, {"ice", diamond, tiles.Ice, 0}, {"fog", diamond, tiles.Fog, 0},
	{"flood", innerDiamond, 0, tiles.Flood},
	{"waves", waves, tiles.Ocean, 0}, {"waves", waves, 0, tiles.Flood},
	{"cracks", "m-34 0l14-6 8 5|m8 12l10-9 14 0|m-6-12l12-5", tiles.Ice, 0},
	{"algae", "m-30-10l14 8-12 9-12-7z|m30-9l12 9-14 8-11-8z|m-4-23l16 8-14 8-12-7z|m2 6l16 8-16 9-14-9z",
		0, tiles.Algae},
	{"unseen-tile", innerDiamond, 0, tiles.Unseen},
}

var raisedLayers = [...]layer{
	{"planks", "m0-19l32 19-32 19-32-19z", 0, tiles.Bridge},
	{"planks", "m-42 0l42-25 12 7-30 18 30 18-12 7z|m30-7l12 7-12 7-12-7z", 0, tiles.Port},
	{"tree", treesLit, tiles.Forest, 0}, {"tree-shade", treesShaded, tiles.Forest, 0},
	{"peak", "m-40 4l36-40 8 58z|m14-2l12-18 4 30z", tiles.Mountain, 0},
	{"peak-shade", "m-4-36l34 46-26 12z|m26-20l16 22-12 8z", tiles.Mountain, 0},
	{"snow", "m-4-36l12 16-9-3-5 6-4-6-8 3z", tiles.Mountain, 0},
	{"cloud", "m-28 8a9 9 0 0 1 4-17a14 14 0 0 1 26-4a11 11 0 0 1 18 6a8 8 0 0 1 2 15z", tiles.Fog, 0},
	{"fungi", "m-41 1a9 9 0 0 1 18 0h-7v6h-4v-6z|m23 1a9 9 0 0 1 18 0h-7v6h-4v-6z|m-10 9a10 10 0 0 1 20 0h-8v9h-4v-9z",
		0, tiles.Fungi},
	{"rampart", "m0-28l46 28-46 28-46-28z", 0, tiles.Wall},
	{"battlements", "m0-28l46 28-46 28-46-28z", 0, tiles.Wall},
	{"house", "m-38 7v-14h17v14z|m21 7v-14h17v14z|m-12 14v-26h24v26z", 0, tiles.City},
}

const roofs = "m-41-7l11.5-11 11.5 11z|m18-7l11.5-11 11.5 11z|m-16-12l16-16 16 16z"

// stamp draws a shape on a tile.
func stamp(path *strings.Builder, t tiles.Tile, shape string) {
	pen := penAt(t)
	for part := range strings.SplitSeq(shape, "|") {
		path.WriteString(pen)
		path.WriteString(part)
	}
}

// pathNode returns nil for an empty path.
func pathNode(class, path string) *ui.Node {
	if path == "" {
		return nil
	}
	return ui.El("path").Class(class).Attr("d", path)
}

// stamped returns a shape on some tiles.
func stamped(class, shape string, on ...tiles.Tile) *ui.Node {
	var path strings.Builder
	for _, t := range on {
		stamp(&path, t, shape)
	}
	return pathNode(class, path.String())
}

func tilesWith(b tiles.Board, wanted func(tiles.Terrain) bool) (found []tiles.Tile) {
	for i, terrain := range b.Terrain {
		if wanted(terrain) {
			found = append(found, b.Tile(i))
		}
	}
	return found
}

func (l layer) on(b tiles.Board) *ui.Node {
	return stamped(l.class, l.shape, tilesWith(b, func(t tiles.Terrain) bool {
		return (l.ground == tiles.Field || t.Ground == l.ground) && (l.features == 0 || t.Has(l.features))
	})...)
}

// corners returns the top, right, bottom and left corner of a board.
func corners(b tiles.Board) (top, right, bottom, left point) {
	x, y := float64(b.Width)-0.5, float64(b.Height)-0.5
	return project(-0.5, -0.5), project(x, -0.5), project(x, y), project(-0.5, y)
}

func polygon(corners ...point) string {
	return "M" + strings.Join(say.Each(corners, point.String), "L") + "z"
}

// drawGround returns all that lies flat.
func drawGround(b tiles.Board) *ui.Node {
	top, right, bottom, left := corners(b)
	depth := point{Y: 14}
	g := ui.El("g.ground",
		pathNode("soil", polygon(left, bottom, bottom.Plus(depth), left.Plus(depth))),
		pathNode("soil soil-shade", polygon(right, bottom, bottom.Plus(depth), right.Plus(depth))),
		pathNode("grass", polygon(top, right, bottom, left)))
	for _, l := range groundLayers {
		g.Add(l.on(b))
	}
	return g.Add(drawBorder(b, yours), drawBorder(b, theirs))
}

// drawRaised returns all that stands on the ground, and so shows on a lit tile too.
func drawRaised(b tiles.Board) *ui.Node {
	g := ui.El("g.raised", drawRoads(b))
	for _, l := range raisedLayers {
		g.Add(l.on(b))
	}
	for land, class := range [...]string{"roof", "roof attack", "roof defence"} {
		isCity := func(t tiles.Terrain) bool { return t.Has(tiles.City) && t.Land == tiles.Land(land) }
		g.Add(stamped(class, roofs, tilesWith(b, isCity)...))
	}
	return g
}

func drawRoads(b tiles.Board) *ui.Node {
	const joined = tiles.Road | tiles.City | tiles.Bridge
	var path strings.Builder
	for _, t := range tilesWith(b, func(t tiles.Terrain) bool { return t.Has(joined) }) {
		if b.At(t).Has(tiles.Road) {
			stamp(&path, t, dot)
		}
		for _, onward := range [...]tiles.Tile{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
			// A diagonal is left out where the road goes round that corner.
			cutsCorner := onward.X != 0 && onward.Y != 0 &&
				(b.At(t.Plus(tiles.Tile{X: onward.X})).Has(joined) || b.At(t.Plus(tiles.Tile{Y: 1})).Has(joined))
			if b.At(t.Plus(onward)).Has(joined) && !cutsCorner {
				stamp(&path, t, "l"+penAt(onward)[1:])
			}
		}
	}
	return pathNode("road", path.String())
}

// drawBorder outlines a side's land, just inside its edge.
func drawBorder(b tiles.Board, side polytopia.Side) *ui.Node {
	borders := [...]struct {
		beyond tiles.Tile
		shape  string
	}{
		{tiles.Tile{Y: -1}, "m0-27l45 27"}, {tiles.Tile{X: 1}, "m45 0l-45 27"},
		{tiles.Tile{Y: 1}, "m0 27l-45-27"}, {tiles.Tile{X: -1}, "m-45 0l45-27"},
	}
	land := tilesWith(b, func(t tiles.Terrain) bool { return t.Land == tiles.LandOf(side) })
	var path strings.Builder
	for _, t := range land {
		for _, border := range borders {
			if b.At(t.Plus(border.beyond)).Land != tiles.LandOf(side) {
				stamp(&path, t, border.shape)
			}
		}
	}
	return ui.If(len(land) > 0,
		ui.El("g", stamped("land", diamond, land...), pathNode("border", path.String())).Class(present.SideClass(side)))
}

// drawGrid returns the lines between the tiles, and the names of the columns and rows.
func drawGrid(b tiles.Board) *ui.Node {
	top, right, _, left := corners(b)
	var lines strings.Builder
	labels := ui.El("g.axes")
	for x := range b.Width + 1 {
		lines.WriteString("M" + top.Plus(centre(tiles.Tile{X: x})).String() + "l" + left.Minus(top).String())
		labels.Add(ui.If(x < b.Width, textAt(project(float64(x), -0.85), cell.Column(x))))
	}
	for y := range b.Height + 1 {
		lines.WriteString("M" + top.Plus(centre(tiles.Tile{Y: y})).String() + "l" + right.Minus(top).String())
		labels.Add(ui.If(y < b.Height, textAt(project(-0.85, float64(y)), strconv.Itoa(y+1))))
	}
	return ui.El("g", pathNode("lines", lines.String()), labels)
}

func textAt(p point, text string) *ui.Node {
	return ui.Say("text", text).Float("x", p.X).Float("y", p.Y)
}

// swatch returns a brush's terrain on one tile.
func swatch(b brush) *ui.Node {
	tile := tiles.Board{Width: 1, Height: 1, Terrain: []tiles.Terrain{b.Terrain}}
	if b.Has(tiles.Port | tiles.Bridge | tiles.Algae) {
		tile.Terrain[0].Ground = tiles.Water
	}
	return ui.El("svg.swatch.drawing", drawGround(tile), drawRaised(tile)).
		Attr("viewBox", "-52 -38 104 76").Bool("aria-hidden", true)
}
