// Package browser is the page's use of the browser beyond its own markup: the address,
// the clipboard, downloads and storage. Whatever a viewer may deny is tried, not trusted.
// Outside a browser every function does nothing.
package browser

import (
	"fmt"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/ui"
)

// Try turns a JavaScript exception, which reaches Go as a panic, into an error.
func Try(do func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	do()
	return nil
}

// Document returns the DOM document.
func Document() app.Value { return app.Window().Get("document") }

// Find returns the first element that matches a CSS selector, if there is one.
func Find(selector string) (element app.Value, found bool) {
	element = Document().Call("querySelector", selector)
	return element, element.Truthy()
}

// OnElement passes the element that matches a selector after the coming render, if there is one, to do.
func OnElement(selector string, do func(app.Value)) {
	ui.AfterRender(func() {
		if element, found := Find(selector); found {
			do(element)
		}
	})
}

// Focus moves the focus to an element after the coming render.
func Focus(selector string) { OnElement(selector, func(e app.Value) { e.Call("focus") }) }

// Reveal scrolls an element into view after the coming render.
func Reveal(selector string) {
	OnElement(selector, func(e app.Value) { e.Call("scrollIntoView", map[string]any{"block": "nearest"}) })
}

// Listen handles an event of the window for as long as the page lives. do runs at once,
// so that it can prevent the default; it changes the page through ui.Later.
func Listen(event string, do func(app.Event)) {
	app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
		do(app.Event{Value: args[0]})
		return nil
	}))
}

// Await calls done through ui.Later when a promise settles, with its value or its reason.
func Await(promise app.Value, done func(value app.Value, ok bool)) {
	var callbacks [2]app.Func
	for i := range callbacks {
		callbacks[i] = app.FuncOf(func(_ app.Value, args []app.Value) any {
			callbacks[0].Release()
			callbacks[1].Release()
			ui.Later(func() { done(args[0], i == 0) })
			return nil
		})
	}
	promise.Call("then", callbacks[0], callbacks[1])
}

func location(part string) string { return app.Window().Get("location").Get(part).String() }

// Fragment returns the address after its "#", still escaped.
func Fragment() string { return strings.TrimPrefix(location("hash"), "#") }

// Query returns the address between its "?" and its "#".
func Query() string { return strings.TrimPrefix(location("search"), "?") }

// AddressWith returns the page's address with another fragment. Where the page has no
// address that could be opened again, as in some viewers, it is the fragment alone.
func AddressWith(fragment string) string {
	if protocol := location("protocol"); protocol != "file:" && !strings.HasPrefix(protocol, "http") {
		return "#" + fragment
	}
	base, _, _ := strings.Cut(location("href"), "#")
	return base + "#" + fragment
}

// SetFragment changes the address without a new entry in the browser's history.
// Some viewers forbid that, and Safari limits how often it may happen.
func SetFragment(fragment string) error {
	return Try(func() {
		base, _, _ := strings.Cut(location("href"), "#")
		app.Window().Get("history").Call("replaceState", nil, "", base+"#"+fragment)
	})
}

// Copy puts text on the clipboard, and tells done whether that worked.
func Copy(text string, done func(copied bool)) {
	err := Try(func() {
		writing := app.Window().Get("navigator").Get("clipboard").Call("writeText", text)
		Await(writing, func(_ app.Value, ok bool) { done(ok) })
	})
	if err != nil {
		done(false)
	}
}

// Download offers content as a file.
func Download(name, mediaType, content string) error {
	return Try(func() {
		urls := app.Window().Get("URL")
		blob := app.Window().Get("Blob").New([]any{content}, map[string]any{"type": mediaType})
		url := urls.Call("createObjectURL", blob)
		anchor := Document().Call("createElement", "a")
		anchor.Set("href", url)
		anchor.Set("download", name)
		anchor.Call("click")
		time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", url) })
	})
}

// Template returns the markup of one of the inert elements that the build packed, such as a help page.
func Template(id string) string {
	if element, found := Find("#" + id); found {
		return element.Get("innerHTML").String()
	}
	return ""
}
