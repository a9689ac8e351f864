package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Composed returns a text in Unicode's form NFC, in which a letter and its accent are one character.
func Composed(text string) string { return normalised(text, "NFC") }

// Decomposed returns a text in Unicode's form NFD, in which an accent follows its letter.
func Decomposed(text string) string { return normalised(text, "NFD") }

// normalised borrows the browser's tables, as Go's would enlarge the page.
func normalised(text, form string) string {
	if !app.IsClient {
		return text
	}
	return app.Window().Get("String").Get("prototype").Get("normalize").Call("call", text, form).String()
}
