package ui

import (
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// page is the one running page.
var page struct {
	ctx      app.Context
	attached bool
	waiting  []func(app.Context)
	onPanic  func(cause string)
}

// Attach connects this package to the mounted root component.
func Attach(ctx app.Context, onPanic func(cause string)) {
	page.ctx, page.attached, page.onPanic = ctx, true, onPanic
	for _, do := range page.waiting {
		do(ctx)
	}
	page.waiting = nil
	finishStages()
}

// withPage runs do once the page is mounted. Outside a browser that is never.
func withPage(do func(app.Context)) {
	switch {
	case page.attached:
		do(page.ctx)
	case app.IsClient:
		page.waiting = append(page.waiting, do)
	}
}

// Guard, deferred, reports a panic on the page instead of letting it stop the program.
func Guard() {
	if page.onPanic == nil {
		return
	}
	if cause := recover(); cause != nil {
		page.onPanic(fmt.Sprint(cause))
	}
}

func guarded(do func()) func(app.Context) {
	return func(app.Context) {
		defer Guard()
		do()
	}
}

// Later runs do as if it handled an event: in turn, and followed by a render.
// It is the way back from a goroutine or a browser callback.
func Later(do func()) { withPage(func(ctx app.Context) { ctx.Dispatch(guarded(do)) }) }

// AfterRender runs do once the coming render has reached the document.
func AfterRender(do func()) { withPage(func(ctx app.Context) { ctx.Defer(guarded(do)) }) }

// After is Later, after a delay.
func After(delay time.Duration, do func()) {
	withPage(func(app.Context) { time.AfterFunc(delay, func() { Later(do) }) })
}

// Background calls step, in turn with events, for as long as it reports that there is more to do.
// The page renders a few times a second meanwhile, and at the end. Screens use package job instead.
func Background(step func() (more bool)) {
	const renderEvery = 150 * time.Millisecond
	rendered := time.Now()
	var schedule func(app.Context)
	turn := func(ctx app.Context) {
		defer Guard()
		if !step() {
			return
		}
		if schedule(page.ctx); time.Since(rendered) < renderEvery {
			ctx.PreventUpdate()
		} else {
			rendered = time.Now()
		}
	}
	// Only a timer hands control back to the browser.
	schedule = func(ctx app.Context) { time.AfterFunc(time.Millisecond, func() { ctx.Dispatch(turn) }) }
	withPage(schedule)
}
