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

// Task is work that runs in the background.
type Task struct{ stopped bool }

// Background calls step until it reports that it is done, lets the page breathe
// between the calls, and renders a few times a second. A step should take under 10 ms.
func Background(step func() (done bool)) *Task {
	const renderEvery = 150 * time.Millisecond
	task := &Task{}
	withPage(func(app.Context) {
		go func() {
			defer Later(task.Cancel)
			defer Guard()
			for rendered := time.Now(); !task.stopped && !step(); {
				if time.Since(rendered) > renderEvery {
					rendered = time.Now()
					Later(func() {})
				}
				time.Sleep(time.Millisecond) // only a timer hands control back to the browser
			}
		}()
	})
	return task
}

// Cancel stops the task before its next step. A nil task is already stopped.
func (t *Task) Cancel() {
	if t != nil {
		t.stopped = true
	}
}

// Running reports whether the task has neither finished nor been cancelled.
func (t *Task) Running() bool { return t != nil && !t.stopped }
