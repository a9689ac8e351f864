// Package browser is the page's use of the browser beyond its own markup: the address,
// the clipboard, downloads and storage. Whatever a viewer may deny is tried, not trusted.
// Outside a browser every function does nothing.
package browser

import (
	"fmt"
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

// Blur takes the focus from a field, so that a phone puts its keyboard away.
func Blur() { OnElement(":focus", func(e app.Value) { e.Call("blur") }) }

// Reveal scrolls an element into view after the coming render.
func Reveal(selector string) {
	OnElement(selector, func(e app.Value) { e.Call("scrollIntoView", map[string]any{"block": "nearest"}) })
}

// ScrollToTop shows the top of the page after the coming render.
func ScrollToTop() { ui.AfterRender(func() { app.Window().Call("scrollTo", 0, 0) }) }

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

func navigator() app.Value { return app.Window().Get("navigator") }

// Copy puts text on the clipboard, and tells done whether that worked.
func Copy(text string, done func(copied bool)) {
	err := Try(func() {
		writing := navigator().Get("clipboard").Call("writeText", text)
		Await(writing, func(_ app.Value, ok bool) { done(ok) })
	})
	if err != nil {
		done(false)
	}
}

// Download offers content as a file. A viewer that blocks it gives no sign of that.
func Download(name, mediaType, content string) {
	_ = Try(func() {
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
