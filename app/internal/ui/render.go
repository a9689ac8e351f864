package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Component is a go-app component for a widget with state of its own. Its Render
// must return View().UI(). go-app copies only exported fields from the next render's.
type Component interface {
	app.Composer
	View() *Node
}

// Mount returns a component as a node.
func Mount(c Component) *Node { return &Node{component: c} }

// UI returns the node as go-app elements.
func (n *Node) UI() app.UI { return n.convert(false) }

func (n *Node) convert(inSVG bool) app.UI {
	switch {
	case n == nil:
		return app.Text("") // go-app pairs children by position, so the gap must stay
	case n.component != nil:
		return n.component
	case n.markup:
		return app.Raw(n.text)
	case n.tag == "":
		return app.Text(n.text)
	case n.boundary || len(n.handlers) > 0:
		return &live{Node: n, InSVG: inSVG}
	}
	return n.element(inSVG, true)
}

func (n *Node) element(inSVG, withValue bool) app.HTMLElem {
	unpackIcon(n)
	e := app.Elem(n.tag)
	if inSVG = inSVG || n.tag == "svg"; inSVG {
		e.XMLNS("http://www.w3.org/2000/svg")
	}
	for _, a := range n.attrs {
		if withValue || a.name != "value" {
			e.Attr(a.name, a.value)
		}
	}
	count := len(n.children)
	for count > 0 && n.children[count-1] == nil { // a gap at the end shifts nothing
		count--
	}
	children := make([]app.UI, count)
	for i, child := range n.children[:count] {
		children[i] = child.convert(inSVG)
	}
	return e.Body(children...)
}

// live is an element with handlers. go-app keeps an element's first handler for as long
// as the code is the same, whatever it captured; this one looks the latest up instead.
type live struct {
	app.Compo
	Node  *Node
	InSVG bool

	shown bool
}

// CompoID tells go-app when to replace the element rather than update it.
func (l *live) CompoID() string { return l.Node.tag + " " + l.Node.key }

func (l *live) Render() app.UI {
	value, hasValue := l.Node.get("value")
	if l.shown {
		// go-app compares with its last render, not with what the user has typed since.
		dom := l.JSValue()
		if hasValue && dom.Get("value").String() != value {
			dom.Set("value", value)
		}
		if checked, ok := l.Node.get("checked"); ok {
			dom.Set("checked", checked == strconv.FormatBool(true))
		}
	}
	e := l.Node.element(l.InSVG, !l.shown)
	l.shown = true
	for _, h := range l.Node.handlers {
		e.On(h.event, l.handle)
	}
	return e
}

func (l *live) handle(ctx app.Context, e app.Event) {
	defer Guard()
	event := e.Get("type").String()
	if event == "click" && repeatsOnce(e) {
		return
	}
	if event == "click" && renderDue {
		// The handlers still belong to the state before the last tap, so this one waits its turn.
		AfterRender(func() { ctx.Dispatch(func(ctx app.Context) { l.handle(ctx, e) }) })
		return
	}
	defer trackTyping(l, event)()
	for _, h := range l.Node.handlers {
		if h.event == event {
			h.do(Event{e, ctx, ctx.JSSrc()})
		}
	}
}
