package towersui

import (
	"strconv"

	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
	"battlecalc/units/cell"
)

// The board is drawn in hundredths of a tile, with rulers along its top and left.
const side, ruler = 100, 45

// Outlines that start from the middle of a tile.
const (
	wholeTile = "m-50-50h100v100h-100z"
	innerTile = "m-45-45h90v90h-90z"
)

// marks gathers many like shapes into one path, so that the page has few elements to compare.
type marks struct{ d []byte }

func (m *marks) add(command byte, x, y int) {
	m.d = strconv.AppendInt(append(strconv.AppendInt(append(m.d, command), int64(x), 10), ' '), int64(y), 10)
}

func (m *marks) at(x, y int, outline string) {
	m.add('M', x, y)
	m.d = append(m.d, outline...)
}

func (m *marks) tile(t towers.Tile, outline string) {
	x, y := middle(t)
	m.at(x, y, outline)
}

func (m *marks) view(class string) *ui.Node {
	return ui.El("path."+class).Attr("d", string(m.d)+"M0 0")
}

func middle(t towers.Tile) (x, y int) { return t.X*side + side/2, t.Y*side + side/2 }

func drawn(l towers.Length) int { return int(l * side / towers.OneTile) }

func disc(radius int) string {
	r, across := strconv.Itoa(radius), strconv.Itoa(2*radius)
	return "m-" + r + " 0a" + r + " " + r + " 0 1 0 " + across + " 0a" + r + " " + r + " 0 1 0-" + across + " 0z"
}

func rangeOutline(reach towers.Length, metric towers.Metric) string {
	r, across := strconv.Itoa(drawn(reach)), strconv.Itoa(2*drawn(reach))
	switch metric {
	case towers.Square:
		return "m-" + r + "-" + r + "h" + across + "v" + across + "h-" + across + "z"
	case towers.Diamond:
		return "m-" + r + " 0l" + r + "-" + r + " " + r + " " + r + "-" + r + " " + r + "z"
	}
	return disc(drawn(reach))
}

func sprite(name string, x, y, size int) *ui.Node {
	return square(ui.El("use").Attr("href", "#towers-"+name), x, y, size)
}

// square centres a shape on a point.
func square(shape *ui.Node, x, y, size int) *ui.Node {
	return shape.Int("x", x-size/2).Int("y", y-size/2).Int("width", size).Int("height", size)
}

func tileText(class string, t towers.Tile, dx, dy int, text string) *ui.Node {
	x, y := middle(t)
	return widget.SVGText(float64(x+dx), float64(y+dy), "middle", text).Class(class)
}

// board draws the map with one layer under its towers and one over them.
func (s *screen) board(a *analysis, under, over *ui.Node) *ui.Node {
	f := a.setup.Field
	land := a.ground.Get(a.keys, func() *ui.Node { return ground(f) })
	buildings := a.built.Get(a.keys, func() *ui.Node { return built(s.State()) })
	return ui.El("svg#board", land, under, buildings, over)
}

func ground(f towers.Field) *ui.Node {
	var grid, road marks
	layer := ui.El("g", ui.El("rect.grass").Int("width", f.Width*side).Int("height", f.Height*side))
	rulers := ui.El("g.ruler")
	for x := range f.Width {
		grid.at(x*side, 0, "v"+strconv.Itoa(f.Height*side))
		rulers.Add(tileText("", towers.Tile{X: x}, 0, -62, cell.Column(x)))
	}
	for y := range f.Height {
		grid.at(0, y*side, "h"+strconv.Itoa(f.Width*side))
		rulers.Add(tileText("", towers.Tile{Y: y}, -73, 10, say.Number(y+1)))
	}
	routes := ui.El("g")
	road.tile(f.City, wholeTile)
	for i, path := range f.Paths {
		if len(path) == 0 {
			continue
		}
		var line, gate marks
		for _, tile := range path {
			road.tile(tile, wholeTile)
		}
		line.tile(path[0], "")
		for _, corner := range state.Corners(path) {
			x, y := middle(corner)
			line.add('L', x, y)
		}
		gate.tile(path[0], disc(36))
		name := tileText("gate-name", path[0], 0, 16, state.PathName(i))
		routes.Add(ui.El("g.route-"+say.Number(i), line.view("route"), gate.view("gate"), name))
	}
	return layer.Add(road.view("road"), grid.view("lines"), rulers, routes)
}

func built(st state.State) *ui.Node {
	x, y := middle(st.Map.City)
	layer := ui.El("g.built", sprite("city", x, y, 96))
	for _, t := range st.Map.Towers {
		row := st.Row(t.Type)
		x, y := middle(t.At)
		layer.Add(sprite(emblem(row), x, y, 82).ClassIf(t.Building, "unfinished"))
		if row.Level > 1 {
			layer.Add(tileText("level", t.At, 34, 42, say.Number(row.Level)))
		}
	}
	return layer
}

// covered returns the tiles of a path whose middles a tower has in range.
func covered(t towers.Tower, path towers.Path, metric towers.Metric) (tiles []towers.Tile) {
	for _, tile := range path {
		if t.Covers(tile, metric) {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// reachLayer shows a tower's range, and the path tiles that it covers.
func reachLayer(a *analysis, t towers.Tower) *ui.Node {
	var reach, tiles marks
	metric := a.setup.Assumptions.Distance
	reach.tile(t.At, rangeOutline(t.Range(), metric))
	for _, path := range a.setup.Field.Paths {
		for _, tile := range covered(t, path, metric) {
			tiles.tile(tile, innerTile)
		}
	}
	return ui.El("g", reach.view("reach"), tiles.view("covered"))
}

func coverageText(a *analysis, t towers.Tower) string {
	paths, metric := a.setup.Field.Paths, a.setup.Assumptions.Distance
	first, second := len(covered(t, paths[0], metric)), len(covered(t, paths[1], metric))
	if first+second == 0 {
		return "covers no path tile"
	}
	return "covers " + say.Count(first, "tile") + " of path A and " + say.Number(second) + " of path B"
}
