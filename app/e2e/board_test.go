//go:build !js

package e2e

import (
	"fmt"

	"github.com/chromedp/cdproto/input"

	"battlecalc/units/cell"
)

// This file works Polytopia's map as a player does.

// spot is a point on the screen.
type spot struct{ X, Y float64 }

// tileSpot returns where a tile's centre is on the screen, by the browser's own account of the drawing.
func (p *tab) tileSpot(name string) spot {
	p.t.Helper()
	x, y, _ := cell.Read(name)
	return eval[spot](p, fmt.Sprintf(`(() => {
		const map = document.getElementById('map');
		if (map.getBoundingClientRect().top < 48) scrollTo(0, 0);
		const {x, y} = new DOMPoint(%d, %d).matrixTransform(map.getScreenCTM());
		if (document.elementFromPoint(x, y) !== map) throw new Error('%s is covered, or out of view');
		return {X: x, Y: y};
	})()`, (x-y)*50, (x+y)*30, name))
}

func (p *tab) touch(kind input.DispatchTouchEventType, fingers ...spot) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	for i, finger := range fingers {
		points = append(points, &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i + 1))})
	}
	command(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

// swipe puts fingers down, moves them from frame to frame, and lifts them.
func (p *tab) swipe(frames ...[]spot) {
	p.t.Helper()
	p.touch("touchStart", frames[0]...)
	for _, fingers := range frames[1:] {
		p.touch("touchMove", fingers...)
		p.settle()
	}
	p.touch("touchEnd")
	p.settle()
	p.settle()
}

// touchTiles taps with a finger, which unlike a mouse previews nothing on its way.
func (p *tab) touchTiles(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.swipe([]spot{p.tileSpot(name)})
	}
}

// dragOver drags one finger over some tiles.
func (p *tab) dragOver(names ...string) {
	p.t.Helper()
	var frames [][]spot
	for _, name := range names {
		frames = append(frames, []spot{p.tileSpot(name)})
	}
	p.swipe(frames...)
}
