package notation

import (
	"strconv"
	"strings"
	"unicode"
)

// token is a run of letters, a number or a sign: "wa7/10" has four.
type token struct {
	text   string // in lower case
	typed  string // the whole word that it came from, for messages
	joined bool   // to the token before it
}

func (t token) isNumber() bool { return t.text != "" && t.text[0] >= '0' && t.text[0] <= '9' }

func (t token) isWord() bool { return t.text != "" && t.text[0] >= 'a' && t.text[0] <= 'z' }

// number saturates, so that an absurd value is refused as too large.
func (t token) number() int {
	n, err := strconv.ParseInt(t.text, 10, 32)
	if err != nil {
		return 1 << 30
	}
	return int(n)
}

func tokenise(words []string) []token {
	var tokens []token
	for _, typed := range words {
		rest := strings.ReplaceAll(strings.ToLower(typed), "×", "x")
		for joined := false; rest != ""; joined = true {
			text := leadingRun(rest)
			rest = rest[len(text):]
			tokens = append(tokens, token{text, typed, joined})
			// A hyphen inside a name is a space: "mind-bender".
			after, ok := strings.CutPrefix(rest, "-")
			if ok && (token{text: text}).isWord() && (token{text: after}).isWord() {
				rest = after
			}
		}
	}
	return tokens
}

func leadingRun(s string) string {
	belongs := unicode.IsLetter
	if (token{text: s}).isNumber() {
		belongs = func(r rune) bool { return r >= '0' && r <= '9' }
	}
	if run := s[:len(s)-len(strings.TrimLeftFunc(s, belongs))]; run != "" {
		return run
	}
	return s[:1]
}
