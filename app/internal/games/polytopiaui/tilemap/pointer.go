package tilemap

import (
	"math"
	"slices"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia/tiles"
)

const (
	zoomStep = 1.4
	tapSlack = 8 // the pixels that a finger may slip in a tap
)

// touch is a finger on the board, or the mouse with a button held.
type touch struct {
	id int
	at point // on the screen
}

// drag is all from the first finger down to the last one up.
type drag struct {
	touches []touch
	moved   bool // so the click that ends it is no tap
	paints  bool
}

func (s *Screen) interactive(svg *ui.Node) *ui.Node {
	return svg.Int("tabindex", 0).Attr("role", "application").Attr("aria-describedby", "map-status").
		Label("Map. The arrow keys move over the tiles, Enter taps one, and N goes to the next unit.").
		On("keydown", s.keyDown).On("wheel", s.wheel).On("click", s.click).
		On("pointerdown", s.pointerDown).On("pointermove", s.pointerMove).
		On("pointerup", s.pointerUp).On("pointercancel", s.pointerUp).On("pointerleave", s.pointerLeave).
		On("touchmove", func(e ui.Event) {
			e.PreventDefault() // or Chromium takes a quick drag for a fling, and the next tap for stopping it
			e.Ignore()
		})
}

func onScreen(e ui.Event) point { return point{e.Get("clientX").Float(), e.Get("clientY").Float()} }

func frameOf(e ui.Event) box {
	rect := e.Element().Call("getBoundingClientRect")
	size := point{rect.Get("width").Float(), rect.Get("height").Float()}
	return box{point{rect.Get("x").Float(), rect.Get("y").Float()}.plus(size.times(0.5)), size}
}

func (s *Screen) tileUnder(e ui.Event) tiles.Tile {
	state, at := s.State(), s.view.under(frameOf(e), onScreen(e))
	if tile, onUnit := tokenAt(state.shown(), at); onUnit && state.tool != painting {
		return tile
	}
	return tileAt(at)
}

func (s *Screen) click(e ui.Event) {
	at := s.tileUnder(e)
	// The second tap of a double tap only confirms a preview.
	repeats := e.Get("detail").Int() > 1 && at == s.cursor && !s.armed
	if !s.drag.moved && !repeats {
		s.tap(at)
	}
	s.drag.moved = false
}

func (s *Screen) pointerDown(e ui.Event) {
	e.Ignore()
	id, d := e.Get("pointerId").Int(), &s.drag
	if e.Get("isPrimary").Bool() {
		*d = drag{paints: s.State().tool == painting && e.Get("button").Int() == 0 && !e.Get("shiftKey").Bool()}
	} else {
		d.moved, d.paints = true, false
	}
	d.touches = append(d.touches, touch{id, onScreen(e)})
	_ = browser.Try(func() { e.Element().Call("setPointerCapture", id) }) // it may have been lifted already
}

// isStroke reports whether a finger is painting now.
func (d *drag) isStroke() bool { return d.paints && d.moved && len(d.touches) > 0 }

func (d *drag) find(e ui.Event) int {
	id := e.Get("pointerId").Int()
	return slices.IndexFunc(d.touches, func(t touch) bool { return t.id == id })
}

func (s *Screen) pointerUp(e ui.Event) {
	if i := s.drag.find(e); i >= 0 {
		s.drag.touches = slices.Delete(s.drag.touches, i, i+1)
	}
	if s.inStroke = false; !s.drag.moved {
		e.Ignore()
	}
}

func (s *Screen) pointerLeave(e ui.Event) {
	if s.armed || s.preview == nil && (!s.staying || e.Get("pointerType").String() != "mouse") {
		e.Ignore()
		return
	}
	s.preview, s.staying = nil, false
}

func (s *Screen) hover(e ui.Event) {
	switch at := s.tileUnder(e); {
	case !s.State().shown().Board.Holds(at):
		s.pointerLeave(e)
	case at == s.cursor:
		e.Ignore()
	default:
		s.pointAt(at)
	}
}

func (s *Screen) pointerMove(e ui.Event) {
	d, now := &s.drag, onScreen(e)
	i := d.find(e)
	switch {
	case i < 0 && e.Get("pointerType").String() == "mouse":
		s.hover(e)
		return
	case i < 0 || !d.moved && now.minus(d.touches[i].at).length() < tapSlack:
		e.Ignore()
		return
	}
	frame := frameOf(e)
	g := gesture{s.view.under(frame, d.touches[i].at), s.view.under(frame, now), 1}
	if !d.moved && d.paints {
		s.problem, s.notice = "", ""
	}
	if d.moved, d.touches[i].at = true, now; d.paints {
		s.paintAlong(g.from, g.to)
		return
	}
	if len(d.touches) > 1 {
		other := s.view.under(frame, d.touches[say.Either(i == 0, 1, 0)].at)
		spread := max(1, g.to.minus(other).length()) / max(1, g.from.minus(other).length())
		g = gesture{g.from.plus(other).times(0.5), g.to.plus(other).times(0.5), spread}
	}
	// Drawing the whole screen again would make this stutter, so that waits for the finger to lift.
	e.Ignore()
	s.follow(g)
	e.Element().Call("setAttribute", "viewBox", s.view.viewBox())
	if image, found := browser.Find("#map image"); found {
		image.Call("setAttribute", "transform", s.picture.transform(s.State()))
	}
}

// paintAlong paints every tile that a line runs well into. All of a drag is one step for Undo.
func (s *Screen) paintAlong(from, to point) {
	const sampleEvery, wellInto = 6, 0.85
	samples := max(1, math.Ceil(to.minus(from).length()/sampleEvery))
	for i := 0.0; i <= samples; i++ {
		p := from.plus(to.minus(from).times(i / samples))
		if off := p.minus(centre(tileAt(p))); math.Abs(off.x)/halfWidth+math.Abs(off.y)/halfHeight < wellInto {
			s.paint(tileAt(p), brushes()[s.State().brush].paint)
		}
	}
}

func (s *Screen) wheel(e ui.Event) {
	e.PreventDefault()
	const pixelsPerLine, pixelsPerDoubling = 16, 300
	frame := frameOf(e)
	turned := point{e.Get("deltaX").Float(), e.Get("deltaY").Float()}
	if e.Get("deltaMode").Int() != 0 {
		turned = turned.times(pixelsPerLine)
	}
	at := s.view.under(frame, onScreen(e))
	if e.Get("shiftKey").Bool() || math.Abs(turned.x) > math.Abs(turned.y) {
		s.follow(gesture{at, at.minus(turned.times(1 / s.view.scaleIn(frame))), 1})
	} else {
		s.follow(gesture{at, at, math.Exp2(-turned.y / pixelsPerDoubling)})
	}
}

// follow applies a gesture to the picture while that is being fitted, and otherwise to the view.
func (s *Screen) follow(g gesture) {
	if state := s.State(); state.tool == fittingPicture && s.picture.shown() {
		s.picture.move(g, state)
	} else {
		s.look(g)
	}
}

func (s *Screen) look(g gesture) { s.view = looking(s.view, g, s.State().shown().Board) }

func (s *Screen) showAll() { s.view = bounds(s.State().shown().Board) }
