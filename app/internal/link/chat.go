package link

import (
	"net/url"
	"slices"
	"strings"
)

// invisible are the characters that chat apps add to steer line breaks and the direction of text.
const invisible = "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"

// joiners are invisible too, but belong in some names.
const joiners = "\u200c\u200d"

// Readings lists the ways to read a fragment that may have come through a chat app, likeliest first.
// Take the first that opens.
func Readings(fragment string) []string {
	if strings.Trim(fragment, "abcdefghijklmnopqrstuvwxyz") == "" {
		return []string{fragment} // a game's name alone, as at most starts
	}
	mended := without(invisible, fragment)
	for wholly(mended) {
		mended = unescape(strings.ReplaceAll(mended, "+", "%2B"))
	}
	for strings.Contains(mended, "&amp;") {
		mended = strings.ReplaceAll(mended, "&amp;", "&")
	}
	mended = withoutTracking(without(invisible, mended))
	closed := func(s string) string { return strings.TrimRight(s, ".)! ") }
	spaced := strings.NewReplacer("%2B", "+", "%2b", "+").Replace(without(joiners, mended))
	return slices.Compact([]string{closed(mended), closed(spaced), mended})
}

// without removes characters, whether they stand as they are or escaped.
func without(characters, text string) string {
	for _, c := range strings.Split(characters, "") {
		escaped := url.QueryEscape(c)
		for _, form := range [...]string{c, escaped, strings.ToLower(escaped)} {
			text = strings.ReplaceAll(text, form, "")
		}
	}
	return text
}

// wholly reports whether a fragment was escaped as a whole, so that even its "?" or its "=" is.
func wholly(fragment string) bool {
	lower := strings.ReplaceAll(strings.ToLower(fragment), "%25", "%")
	first := strings.IndexAny(lower+"=", "=")
	return strings.Contains(lower[:first], "%3f") || strings.Contains(lower[:first], "%3d")
}

// withoutTracking drops the keys that sites add to a link, after a "?" or an "&".
func withoutTracking(fragment string) string {
	for _, key := range [...]string{"fbclid=", "utm_"} {
		for _, mark := range [...]string{"&", "?"} {
			for {
				before, after, found := strings.Cut(fragment, mark+key)
				if !found {
					break
				}
				fragment = before
				if end := strings.IndexAny(after, "?&"); end >= 0 {
					fragment += mark + after[end+1:]
				}
			}
		}
	}
	return fragment
}

// Find returns the fragment of the first link to one of some games in a text, such as a whole message.
func Find(text string, games []string) (fragment string, found bool) {
	text = without(invisible, text)
	for at := range len(text) {
		rest, marked := strings.CutPrefix(text[at:], "#")
		if !marked {
			rest, marked = strings.CutPrefix(text[at:], "%23")
		}
		names := func(game string) bool { return strings.EqualFold(rest[:min(len(rest), len(game))], game) }
		if marked && slices.ContainsFunc(games, names) {
			return linkAtStart(rest), true
		}
	}
	return "", false
}

// linkAtStart ends a link at a space, unless it was typed with spaces of its own.
func linkAtStart(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	if word := strings.Fields(line)[0]; strings.ContainsAny(word, "+%") || strings.Contains(word, "?v=") {
		line = word
	}
	return strings.TrimRight(strings.TrimSpace(line), ">\"”`")
}
