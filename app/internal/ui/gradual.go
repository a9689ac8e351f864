package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

var renders struct {
	count int
	due   bool // one has been asked for, to draw more of a list
}

// BeginRender marks the start of a render of the whole page.
func BeginRender() { renders.count++ }

// Gradual lets a long list grow over several renders, as making all its elements at once would hold the page.
type Gradual struct{ shown, render int }

// Count returns how many of a list's items to draw now: at most step more than in the
// render before. Call it outside any Memo.
func (g *Gradual) Count(total, step int) int {
	if !app.IsClient {
		return total
	}
	if g.render < renders.count-1 { // the list has left the page since
		g.shown = 0
	}
	g.shown, g.render = min(total, g.shown+step), renders.count
	if g.shown < total && !renders.due {
		const pause = 16 * time.Millisecond // for the browser to paint, and to pass on events
		renders.due = true
		AfterRender(func() { After(pause, func() { renders.due = false }) })
	}
	return g.shown
}
