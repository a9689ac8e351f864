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
	const renderEvery, workPerRender = 150 * time.Millisecond, 4
	due := time.Now().Add(renderEvery)
	var turn func(app.Context)
	turn = func(ctx app.Context) {
		defer Guard()
		if !step() {
			return
		}
		afterBrowser(turn)
		began := time.Now()
		if began.Before(due) {
			ctx.PreventUpdate()
			return
		}
		// A slow render must not crowd out the work.
		due = began.Add(renderEvery)
		ctx.Defer(func(app.Context) { due = time.Now().Add(max(renderEvery, workPerRender*time.Since(began))) })
	}
	withPage(func(app.Context) { afterBrowser(turn) })
}

// relay is a channel from the page to itself, and what waits for each of its messages.
var relay struct {
	port    app.Value
	waiting []func(app.Context)
}

// afterBrowser dispatches do once the browser has had a turn. A Go timer would not ensure that: one
// that is due when a render ends runs at once. A browser's own timer would idle for 4 ms each time.
func afterBrowser(do func(app.Context)) {
	if relay.port == nil {
		channel := app.Window().Get("MessageChannel").New()
		channel.Get("port1").Set("onmessage", app.FuncOf(func(app.Value, []app.Value) any {
			next := relay.waiting[0]
			relay.waiting = relay.waiting[1:]
			page.ctx.Dispatch(next)
			return nil
		}))
		relay.port = channel.Get("port2")
	}
	relay.waiting = append(relay.waiting, do)
	relay.port.Call("postMessage", 0)
}
