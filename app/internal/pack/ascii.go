package pack

import (
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// The page is all ASCII. That parses sooner, and reads the same, with the same
// script hashes, in a viewer that guesses the wrong encoding.

func asciiMarkup(markup string) string {
	return escaped(markup, func(r rune) string { return fmt.Sprintf("&#%d;", r) })
}

func asciiStyle(style string) string {
	return escaped(style, func(r rune) string { return fmt.Sprintf(`\%x `, r) })
}

func asciiScript(code string) string {
	return escaped(code, func(r rune) (units string) {
		for _, unit := range utf16.Encode([]rune{r}) {
			units += fmt.Sprintf(`\u%04x`, unit)
		}
		return units
	})
}

func escaped(text string, escape func(rune) string) string {
	var out strings.Builder
	for _, r := range text {
		if r < utf8.RuneSelf {
			out.WriteRune(r)
		} else {
			out.WriteString(escape(r))
		}
	}
	return out.String()
}
