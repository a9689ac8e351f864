package tilemap

import (
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/viewport"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia/tiles"
)

func (s *Screen) keyDown(e ui.Event) {
	if e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() || e.Get("altKey").Bool() || !s.press(e) {
		e.Ignore()
		return
	}
	e.PreventDefault()
}

// press reports whether the key is one of the board's.
func (s *Screen) press(e ui.Event) bool {
	state := s.State()
	fitting := state.tool == fittingPicture && s.picture.shown()
	zoom := say.Either(fitting, pictureStep, zoomStep)
	arrow := func(x, y int) {
		way := point{X: float64(x), Y: float64(y)}
		switch {
		case fitting:
			s.follow(viewport.Pan(way.Times(say.Either(e.Get("shiftKey").Bool(), 20.0, 2))))
		case e.Get("shiftKey").Bool():
			s.look(viewport.Pan(way.Times(-s.view.Size.X / 8)))
		default:
			s.moveCursor(s.cursor.Plus(tiles.Tile{X: x, Y: y}))
		}
	}
	switch e.Key() {
	case "ArrowLeft":
		arrow(-1, 0)
	case "ArrowRight":
		arrow(1, 0)
	case "ArrowUp":
		arrow(0, -1)
	case "ArrowDown":
		arrow(0, 1)
	case "+", "=":
		s.follow(viewport.Zoom(s.view.Centre, zoom))
	case "-":
		s.follow(viewport.Zoom(s.view.Centre, 1/zoom))
	case "0":
		s.showAll()
	case "n", "N":
		s.toNextUnit()
	case "Enter", " ":
		s.tap(s.cursor)
	case "Delete", "Backspace":
		if s.position(state) == state.shown() { // and no later one of a plan
			s.change(state.selectingAt(s.cursor).withUnit(remove))
		}
	case "Escape":
		s.analyst.planner.showWhole(false)
		s.Set(state.dismissed())
	default:
		return false
	}
	return true
}

// toNextUnit points at the unit after the one under the cursor, or at the first.
func (s *Screen) toNextUnit() {
	p := s.position(s.State())
	first := p.UnitAt(s.cursor) + 1
	for i := range p.Units {
		if u := p.Units[(first+i)%len(p.Units)]; u.Alive() {
			s.moveCursor(u.At)
			return
		}
	}
}

// moveCursor points at a tile, and brings it into view.
func (s *Screen) moveCursor(to tiles.Tile) {
	if !s.State().shown().Board.Holds(to) {
		return
	}
	s.pointAt(to)
	if !s.view.Holds(centre(to), point{X: halfWidth, Y: halfHeight}) {
		s.view.Centre = centre(to)
	}
}

// cursorButtons stand in for the keys, for a screen reader on a phone.
func (s *Screen) cursorButtons() *ui.Node {
	step := func(icon, label string, by tiles.Tile) *ui.Node {
		return widget.IconButton(icon, label, func() { s.moveCursor(s.cursor.Plus(by)) }).Class("outlined")
	}
	return ui.El(".map-nudges",
		step("left", "Previous column", tiles.Tile{X: -1}), step("up", "Previous row", tiles.Tile{Y: -1}),
		step("down", "Next row", tiles.Tile{Y: 1}), step("right", "Next column", tiles.Tile{X: 1}),
		widget.IconButton("step", "Next unit", s.toNextUnit).Class("outlined"),
		widget.IconButton("target", "Tap the tile", func() { s.tap(s.cursor) }).Class("outlined"))
}
