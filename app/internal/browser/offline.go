package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// CleanCopy returns the page's HTML as it was built, without anything that the user entered.
func CleanCopy() string { return boot().Call("cleanCopy").String() }

// OnUpdate calls ready once a reload would open another version of a hosted page.
func OnUpdate(ready func()) { Await(boot().Get("update"), func(app.Value, bool) { ready() }) }

// Reload opens the page again.
func Reload() { app.Window().Get("location").Call("reload") }

// Revisited reports whether the page was reloaded, or reached by Back or Forward.
func Revisited() bool {
	load := app.Window().Get("performance").Call("getEntriesByType", "navigation").Index(0)
	return load.Truthy() && load.Get("type").String() != "navigate"
}
