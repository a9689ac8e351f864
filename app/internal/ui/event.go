package ui

import (
	"time"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Event is a DOM event. The whole page is rendered again after each one.
type Event struct {
	app.Event
	ctx     app.Context
	element app.Value // kept, as go-app forgets an element that a render has removed
}

type handler struct {
	do    func(Event)
	event string
}

// On handles a DOM event, such as "input".
func (n *Node) On(event string, do func(Event)) *Node {
	n.handlers = append(n.handlers, handler{do, event})
	return n
}

// OnTap handles a click, a tap or the keyboard's equivalent on a button.
func (n *Node) OnTap(do func()) *Node { return n.On("click", func(Event) { do() }) }

// LongestTapGap is the most time between the taps of a double tap.
const LongestTapGap = 600 * time.Millisecond

var tappedOnce time.Time

// Once returns a handler for a tap that puts something else under the finger, as deleting a row does.
// The second tap of a double tap then does nothing, wherever it lands.
func Once(do func()) func() {
	return func() {
		tappedOnce = time.Now()
		do()
	}
}

func repeatsOnce(click app.Event) bool {
	return time.Since(tappedOnce) < LongestTapGap && click.Get("detail").Int() > 1
}

// Element returns the element whose handler is running.
func (e Event) Element() app.Value { return e.element }

// Text returns what the element's field holds.
func (e Event) Text() string { return e.Element().Get("value").String() }

// Pasted returns the text that an "input" event has brought all at once, or "" for a keystroke.
// A phone's keyboard inserts what it offers from the clipboard as if it had been typed.
func (e Event) Pasted() string {
	text := e.Text()
	if data := e.Get("data"); data.Truthy() {
		text = data.String()
	}
	switch e.Get("inputType").String() {
	case "insertFromPaste", "insertFromDrop", "insertText":
		if utf8.RuneCountInString(text) > 1 {
			return text
		}
	}
	return ""
}

// Key returns the name of the key pressed, such as "Enter".
func (e Event) Key() string { return e.Get("key").String() }

// Ignore skips the render that would follow, for an event that changed nothing.
func (e Event) Ignore() { e.ctx.PreventUpdate() }

var typing struct {
	field  *live
	burst  int
	active bool
}

func trackTyping(field *live, event string) (done func()) {
	if event == "focus" || event == "input" && field != typing.field {
		typing.field = field
		typing.burst++
	}
	was := typing.active
	typing.active = event == "input"
	return func() { typing.active = was }
}

// Burst is not 0 while an "input" event is handled, and is the same for each keystroke
// of one visit to one field, so that they can make one undo step.
func Burst() int {
	if typing.active {
		return typing.burst
	}
	return 0
}

var (
	revision  int
	renderDue bool // since the last call of Revise
)

// Revise tells the fields that the set-up has changed by other means than typing,
// so that they drop whatever half-typed text they hold.
func Revise() {
	revision++
	if page.attached && !renderDue {
		renderDue = true
		AfterRender(func() { renderDue = false })
	}
}

// Revision counts the calls of Revise.
func Revision() int { return revision }
