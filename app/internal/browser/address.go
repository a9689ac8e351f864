package browser

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func location(part string) string { return app.Window().Get("location").Get(part).String() }

func history() app.Value { return app.Window().Get("history") }

// Fragment returns the address after its "#", still escaped.
func Fragment() string { return strings.TrimPrefix(location("hash"), "#") }

// Query returns the address between its "?" and its "#".
func Query() string { return strings.TrimPrefix(location("search"), "?") }

// Hosted reports whether a website serves the page, so that its address opens for others too.
func Hosted() bool { return boot().Call("hosted").Truthy() }

// AddressWith returns the page's address with another fragment.
func AddressWith(fragment string) string {
	base, _, _ := strings.Cut(location("href"), "#")
	return base + "#" + fragment
}

// SetFragment changes the address without a new entry in the browser's history.
// Some viewers forbid that. After many changes Safari throws, and Chromium drops them silently.
func SetFragment(fragment string) error {
	err := Try(func() { history().Call("replaceState", history().Get("state"), "", AddressWith(fragment)) })
	if err == nil && Fragment() != fragment {
		return errors.New("the change was dropped")
	}
	return err
}
