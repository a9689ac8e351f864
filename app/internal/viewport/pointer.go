package viewport

import (
	"math"
	"slices"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
)

// Board is what a drawing does with a [Pointer]. Places are in the drawing's own units.
type Board struct {
	View *Box
	Look func(Gesture) // pans and zooms

	// The rest is optional.
	Tap     func(at Point, second bool) // second is of a double tap
	Paints  func(from Point) bool       // whether a drag from there paints, and does not pan
	Paint   func(at Point)              // for places close together, all along that drag
	Hover   func(e ui.Event, at Point)
	Leave   func(ui.Event)
	Scrolls bool // there is nothing to pan or to paint, so a swipe and the wheel scroll the page
}

// Pointer follows a drag, from the first finger down to the last one up.
type Pointer struct {
	touches []touch
	moved   bool // so the click that ends the drag is no tap
	paints  bool
	Painted bool // for the board to set once the drag has changed something
}

// touch is a finger on the board, or the mouse with a button held.
type touch struct {
	id int
	at Point // on the screen
}

// IsPainting reports whether a finger is painting now.
func (p *Pointer) IsPainting() bool { return p.paints && p.moved && len(p.touches) > 0 }

// Attach shows the board's view in an SVG element, and makes that answer to pointers.
func (p *Pointer) Attach(svg *ui.Node, b Board) *ui.Node {
	if b.Leave != nil {
		svg.On("pointerleave", b.Leave)
	}
	return svg.Attr("viewBox", b.View.ViewBox()).Class("viewport").ClassIf(b.Scrolls, "scrolls").
		On("wheel", b.wheel).On("pointerup", p.up).On("pointercancel", p.up).
		On("pointerdown", func(e ui.Event) { p.down(e, b) }).
		On("pointermove", func(e ui.Event) { p.move(e, b) }).
		On("click", func(e ui.Event) {
			if !p.moved && b.Tap != nil {
				b.Tap(b.under(e), e.Get("detail").Int() > 1)
			}
			p.moved = false
		}).
		On("touchmove", func(e ui.Event) {
			if !b.Scrolls || len(p.touches) > 1 {
				e.PreventDefault() // or Chromium takes a quick drag for a fling, and the next tap for stopping it
			}
			e.Ignore()
		})
}

func onScreen(e ui.Event) Point { return Point{e.Get("clientX").Float(), e.Get("clientY").Float()} }

func frameOf(e ui.Event) Box {
	rect := e.Element().Call("getBoundingClientRect")
	size := Point{rect.Get("width").Float(), rect.Get("height").Float()}
	return Box{Point{rect.Get("x").Float(), rect.Get("y").Float()}.Plus(size.Times(0.5)), size}
}

func (b Board) under(e ui.Event) Point { return b.View.under(frameOf(e), onScreen(e)) }

func (p *Pointer) down(e ui.Event, b Board) {
	e.Ignore()
	id := e.Get("pointerId").Int()
	if e.Get("isPrimary").Bool() {
		plain := e.Get("button").Int() == 0 && !e.Get("shiftKey").Bool()
		*p = Pointer{paints: plain && b.Paints != nil && b.Paints(b.under(e))}
	} else {
		p.moved, p.paints = true, false
	}
	p.touches = append(p.touches, touch{id, onScreen(e)})
	_ = browser.Try(func() { e.Element().Call("setPointerCapture", id) }) // it may have been lifted already
}

func (p *Pointer) find(e ui.Event) int {
	id := e.Get("pointerId").Int()
	return slices.IndexFunc(p.touches, func(t touch) bool { return t.id == id })
}

func (p *Pointer) up(e ui.Event) {
	if i := p.find(e); i >= 0 {
		p.touches = slices.Delete(p.touches, i, i+1)
	}
	if p.Painted = false; !p.moved {
		e.Ignore()
	}
}

func (p *Pointer) move(e ui.Event, b Board) {
	const tapSlack = 8 // the pixels that a finger may slip in a tap
	i, now := p.find(e), onScreen(e)
	switch {
	case i < 0 && b.Hover != nil && e.Get("pointerType").String() == "mouse":
		b.Hover(e, b.under(e))
		return
	case i < 0 || !p.moved && now.Minus(p.touches[i].at).Length() < tapSlack:
		e.Ignore()
		return
	}
	frame := frameOf(e)
	g := Gesture{b.View.under(frame, p.touches[i].at), b.View.under(frame, now), 1}
	if p.moved, p.touches[i].at = true, now; p.paints {
		b.paintAlong(g.From, g.To)
		return
	}
	if len(p.touches) > 1 {
		other := b.View.under(frame, p.touches[say.Either(i == 0, 1, 0)].at)
		spread := max(1, g.To.Minus(other).Length()) / max(1, g.From.Minus(other).Length())
		g = Gesture{g.From.Plus(other).Times(0.5), g.To.Plus(other).Times(0.5), spread}
	}
	// Drawing the whole screen again would make this stutter, so that waits for the finger to lift.
	e.Ignore()
	b.Look(g)
	e.Element().Call("setAttribute", "viewBox", b.View.ViewBox())
}

func (b Board) paintAlong(from, to Point) {
	const sampleEvery = 6
	samples := max(1, math.Ceil(to.Minus(from).Length()/sampleEvery))
	for i := 0.0; i <= samples; i++ {
		b.Paint(from.Plus(to.Minus(from).Times(i / samples)))
	}
}

func (b Board) wheel(e ui.Event) {
	const pixelsPerLine, pixelsPerDoubling = 16, 300
	turned := Point{e.Get("deltaX").Float(), e.Get("deltaY").Float()}
	if b.Scrolls && !e.Get("ctrlKey").Bool() { // which a pinch on a trackpad sets too
		e.Ignore()
		return
	}
	e.PreventDefault()
	if e.Get("deltaMode").Int() != 0 {
		turned = turned.Times(pixelsPerLine)
	}
	if e.Get("shiftKey").Bool() || math.Abs(turned.X) > math.Abs(turned.Y) {
		b.Look(Pan(turned.Times(-1 / b.View.scaleIn(frameOf(e)))))
	} else {
		b.Look(Zoom(b.under(e), math.Exp2(-turned.Y/pixelsPerDoubling)))
	}
}
