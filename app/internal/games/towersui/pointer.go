package towersui

import (
	"math"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/viewport"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
)

const zoomStep = 1.8 // one step makes a tile of the example map wide enough for a thumb

// camera is the part of the map that every view shows.
type camera struct {
	whole, view viewport.Box
	pointer     viewport.Pointer
}

func place(t towers.Tile) viewport.Point {
	x, y := middle(t)
	return viewport.Point{X: float64(x), Y: float64(y)}
}

func tileAt(p viewport.Point) towers.Tile {
	return towers.Tile{X: int(math.Floor(p.X / side)), Y: int(math.Floor(p.Y / side))}
}

// fit shows all of a map that has changed its size.
func (c *camera) fit(width, height int) {
	size := viewport.Point{X: float64(width*side + ruler), Y: float64(height*side + ruler)}
	whole := viewport.Box{Centre: size.Times(0.5).Minus(viewport.Point{X: ruler, Y: ruler}), Size: size}
	if whole != c.whole {
		c.whole, c.view = whole, whole
	}
}

func (c *camera) zoomed() bool { return c.view.Size.X < c.whole.Size.X-1 }

// look pans and zooms, and never past the map's edges.
func (c *camera) look(g viewport.Gesture) {
	const fewestTiles = 3.5
	narrowest := c.whole.Size.X * min(1, fewestTiles*side/max(c.whole.Size.X, c.whole.Size.Y))
	c.view = c.view.After(g, narrowest, c.whole.Size.X)
	off, most := c.view.Centre.Minus(c.whole.Centre), c.whole.Size.Minus(c.view.Size).Times(0.5)
	off = viewport.Point{X: min(max(off.X, -most.X), most.X), Y: min(max(off.Y, -most.Y), most.Y)}
	c.view.Centre = c.whole.Centre.Plus(off)
}

// show brings a tile into view.
func (c *camera) show(tile towers.Tile) {
	if !c.view.Holds(place(tile), viewport.Point{X: side / 2, Y: side / 2}) {
		c.look(viewport.Pan(c.view.Centre.Minus(place(tile))))
	}
}

// zoom keeps the cursor in view.
func (s *screen) zoom(scale float64) {
	s.camera.look(viewport.Zoom(s.camera.view.Centre, scale))
	if s.editor.hasCursor {
		s.camera.show(s.editor.cursor)
	}
}

func (s *screen) zoomButtons() *ui.Node {
	button := func(icon, label string, scale float64) *ui.Node {
		return widget.IconButton(icon, label, func() { s.zoom(scale) }).ID("board-" + icon).Class("outlined").
			Disabled(scale < 1 && !s.camera.zoomed())
	}
	return ui.El(".zoom",
		button("fit", "Show the whole map", 1.0/towers.MaxSide),
		button("zoom-out", "Zoom out", 1/zoomStep), button("zoom-in", "Zoom in", zoomStep))
}

// framed makes a drawing of the map pan and zoom, and do what else the board has a function for.
func (s *screen) framed(svg *ui.Node, board viewport.Board) *ui.Node {
	c := &s.camera
	board.View, board.Look = &c.view, c.look
	board.Scrolls = !c.zoomed() && board.Paints == nil
	return c.pointer.Attach(svg, board).Attr("style", "aspect-ratio:"+ui.Coordinate(c.whole.Size.X)+"/"+
		ui.Coordinate(c.whole.Size.Y))
}

// interactive is framed for a board whose tiles answer to taps and to the keyboard.
func (s *screen) interactive(svg *ui.Node, board viewport.Board, use func(towers.Tile)) *ui.Node {
	board.Tap = func(at viewport.Point, second bool) {
		if tile := s.tileMeant(at); s.State().Map.Holds(tile) && (!second || tile != s.editor.cursor) {
			use(tile)
		}
	}
	return s.framed(svg, board).Int("tabindex", 0).Attr("role", "application").
		Attr("aria-describedby", "board-status").Label("Map. The arrow keys move, and Enter acts on the tile.").
		On("keydown", func(e ui.Event) { s.boardKey(e, use) })
}

func (s *screen) boardKey(e ui.Event, use func(towers.Tile)) {
	at, key := s.editor.cursor, e.Key()
	switch say.Either(e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool(), "", key) {
	case "ArrowLeft":
		at.X--
	case "ArrowRight":
		at.X++
	case "ArrowUp":
		at.Y--
	case "ArrowDown":
		at.Y++
	case "+", "=":
		s.zoom(zoomStep)
	case "-":
		s.zoom(1 / zoomStep)
	case "Enter", " ", "Delete", "Backspace":
	default:
		e.Ignore()
		return
	}
	e.PreventDefault()
	m := s.State().Map
	at = towers.Tile{X: min(max(at.X, 0), m.Width-1), Y: min(max(at.Y, 0), m.Height-1)}
	s.point(at)
	s.camera.show(at)
	s.editor.hover = nil
	switch key {
	case "Enter", " ":
		use(at)
	case "Delete", "Backspace":
		s.apply(s.State().Demolish(at))
	}
}
