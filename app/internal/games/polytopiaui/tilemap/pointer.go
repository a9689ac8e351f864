package tilemap

import (
	"math"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/viewport"
	"battlecalc/combat/polytopia/tiles"
)

const zoomStep = 1.4

func (s *Screen) interactive(svg *ui.Node) *ui.Node {
	svg.Int("tabindex", 0).Attr("role", "application").Attr("aria-describedby", "map-status").
		Label("Map. The arrow keys move over the tiles, Enter taps one, and N goes to the next unit.")
	return s.pointer.Attach(svg.On("keydown", s.keyDown), viewport.Board{
		View: &s.view, Look: s.follow, Tap: s.click, Paint: s.paintAt, Hover: s.hover, Leave: s.pointerLeave,
		Paints: func(point) bool {
			paints := s.State().tool == painting
			if paints {
				s.problem, s.notice = "", ""
			}
			return paints
		},
	})
}

func (s *Screen) tileUnder(at point) tiles.Tile {
	state := s.State()
	if tile, onUnit := tokenAt(state.shown(), at); onUnit && state.tool != painting {
		return tile
	}
	return tileAt(at)
}

// click lets the second tap of a double tap only confirm a preview.
func (s *Screen) click(place point, second bool) {
	if at := s.tileUnder(place); !second || at != s.cursor || s.armed {
		s.tap(at)
	}
}

func (s *Screen) pointerLeave(e ui.Event) {
	if s.armed || s.preview == nil && (!s.staying || e.Get("pointerType").String() != "mouse") {
		e.Ignore()
		return
	}
	s.preview, s.staying = nil, false
}

func (s *Screen) hover(e ui.Event, place point) {
	switch at := s.tileUnder(place); {
	case !s.State().shown().Board.Holds(at):
		s.pointerLeave(e)
	case at == s.cursor:
		e.Ignore()
	default:
		s.pointAt(at)
	}
}

// paintAt paints a tile that a drag runs well into. All of a drag is one step for Undo.
func (s *Screen) paintAt(p point) {
	const wellInto = 0.85
	if off := p.Minus(centre(tileAt(p))); math.Abs(off.X)/halfWidth+math.Abs(off.Y)/halfHeight < wellInto {
		s.paint(tileAt(p), brushes()[s.State().brush].paint)
	}
}

// follow applies a gesture to the picture while that is being fitted, and otherwise to the view.
func (s *Screen) follow(g viewport.Gesture) {
	state := s.State()
	if state.tool != fittingPicture || !s.picture.shown() {
		s.look(g)
		return
	}
	s.picture.move(g, state)
	if image, found := browser.Find("#map image"); found { // a drag draws nothing again until it ends
		image.Call("setAttribute", "transform", s.picture.transform(state))
	}
}

func (s *Screen) look(g viewport.Gesture) { s.view = looking(s.view, g, s.State().shown().Board) }

func (s *Screen) showAll() { s.view = bounds(s.State().shown().Board) }
