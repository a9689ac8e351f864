// Package excerpt cuts a user's text to a length that a message can quote.
package excerpt

const longest = 40 // characters

// Of returns text, or its start and an ellipsis.
func Of(text string) string {
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}
