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

// mostEscapes is how many times over a link is unescaped. Each app that it passes adds one at most.
const mostEscapes = 5

// Readings lists the ways to read a fragment that may have come through a chat app, likeliest first.
// Take the first that opens.
func Readings(fragment string) []string {
	if strings.Trim(fragment, "abcdefghijklmnopqrstuvwxyz") == "" {
		return []string{fragment} // a game's name alone, as at most starts
	}
	mended := without(invisible, fragment)
	for times := 0; times < mostEscapes && wholly(mended); times++ {
		mended = unescape(strings.ReplaceAll(mended, "+", "%2B"))
	}
	mended = without(invisible, mended)
	for times := 0; times < mostEscapes && strings.Contains(mended, "&amp;"); times++ {
		mended = strings.ReplaceAll(mended, "&amp;", "&")
	}
	mended = withoutTracking(mended)
	closed := func(s string) string { return strings.TrimRight(s, ".)! ") }
	spaced := strings.NewReplacer("%2B", "+", "%2b", "+").Replace(without(joiners, mended))
	return slices.Compact([]string{closed(mended), closed(spaced), mended})
}

// without removes characters, whether they stand as they are or escaped.
func without(characters, text string) string {
	var forms []string
	for _, c := range strings.Split(characters, "") {
		escaped := url.QueryEscape(c)
		forms = append(forms, c, "", escaped, "", strings.ToLower(escaped), "")
	}
	return strings.NewReplacer(forms...).Replace(text)
}

// wholly reports whether a fragment was escaped as a whole, so that even its "?" or its "=" is.
func wholly(fragment string) bool {
	const reach = 100 // past any game's name and first key
	start, _, _ := strings.Cut(fragment[:min(len(fragment), reach)], "=")
	start = strings.ReplaceAll(strings.ToLower(start), "%25", "%")
	return strings.Contains(start, "%3f") || strings.Contains(start, "%3d")
}

// withoutTracking drops the keys that sites add to a link, after a "?" or an "&".
func withoutTracking(fragment string) string {
	kept, mark := make([]byte, 0, len(fragment)), ""
	for {
		part, end := fragment, strings.IndexAny(fragment, "?&")
		if end >= 0 {
			part = fragment[:end]
		}
		tracks := mark != "" && (strings.HasPrefix(part, "fbclid=") || strings.HasPrefix(part, "utm_"))
		if !tracks {
			kept = append(append(kept, mark...), part...)
		}
		if end < 0 {
			return string(kept)
		}
		if !tracks { // or the next key takes its place
			mark = fragment[end : end+1]
		}
		fragment = fragment[end+1:]
	}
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
