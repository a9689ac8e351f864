// Package link reads and writes a screen's state as the keys of a link, such as
// "rules=current&q=wa+7,+de+d". The same text is what browser storage keeps.
package link

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"battlecalc/units/excerpt"
	"battlecalc/units/numeral"
)

// Version is the format of links written today, under the key "v". A link without it is version 1.
const Version = 1

// ErrNewer is the cause for keys of a format that this release does not know.
var ErrNewer = errors.New("it comes from a newer version of Battlecalc")

// The limits of a link, in kilobytes. Only 500 rows of Battles & Defence stats with the longest names need LongKB.
const ShortKB, LongKB = 128, 512

// CheckSize refuses a link that would hold up the page.
func CheckSize(fragment string, kilobytes int) error {
	const mostKeys = 1000 // twice those of a full Forge of Empires battle
	switch {
	case len(fragment) > kilobytes<<10:
		return fmt.Errorf("it is longer than %d KB", kilobytes)
	case strings.Count(fragment, "&")+strings.Count(fragment, "?") > mostKeys:
		return errors.New("it has more than 1,000 keys")
	}
	return nil
}

// Values is a link's keys, in order.
type Values []Pair

// Pair is one key.
type Pair struct{ Key, Value string }

// Set appends a key.
func (v *Values) Set(key, value string) { *v = append(*v, Pair{key, value}) }

// SetUnless appends a key, unless it has its default value.
func (v *Values) SetUnless(key, value, byDefault string) {
	if value != byDefault {
		v.Set(key, value)
	}
}

// SetNumber appends a key whose value is scaled by 10^places, unless it has its default value.
func (v *Values) SetNumber(key string, value, byDefault int64, places int) {
	if value != byDefault {
		v.Set(key, numeral.Format(value, places))
	}
}

// SetFlag appends "key=1" if on.
func (v *Values) SetFlag(key string, on bool) {
	if on {
		v.Set(key, "1")
	}
}

// String writes the keys after the version, escaping no more than it must.
func (v Values) String() string {
	var b strings.Builder
	b.WriteString("v=" + strconv.Itoa(Version))
	for _, pair := range v {
		b.WriteByte('&')
		escape(&b, pair.Key)
		b.WriteByte('=')
		escape(&b, pair.Value)
	}
	if text, endsInDot := strings.CutSuffix(b.String(), "."); endsInDot {
		return text + "%2E" // or it would be taken for the end of a sentence
	}
	return b.String()
}

func escape(b *strings.Builder, text string) {
	const unescaped = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.,:;/_"
	const hex = "0123456789ABCDEF"
	for _, c := range []byte(text) {
		switch {
		case c == ' ':
			b.WriteByte('+')
		case strings.IndexByte(unescaped, c) >= 0:
			b.WriteByte(c)
		default:
			b.Write([]byte{'%', hex[c>>4], hex[c&15]})
		}
	}
}

// Parse reads keys and checks their version.
func Parse(query string) (Values, error) {
	var values Values
	for part := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		key, value, _ := strings.Cut(part, "=")
		values.Set(strings.ToLower(strings.TrimSpace(unescape(key))), unescape(value))
	}
	if i := slices.IndexFunc(values, func(p Pair) bool { return p.Key == "v" }); i >= 0 {
		switch version, err := strconv.Atoi(values[i].Value); {
		case err != nil || version < 1:
			return nil, fmt.Errorf("“v=%s” is not a format version", excerpt.Of(values[i].Value))
		case version > Version:
			return nil, ErrNewer
		}
		values = slices.Delete(values, i, i+1)
	}
	return values, nil
}

// unescape leaves a "%" that starts no escape as it is: people type "boost=50%".
func unescape(s string) string {
	var b strings.Builder
	b.Grow(len(s))
	for i := 0; i < len(s); i++ {
		c := s[i]
		if c == '+' {
			c = ' '
		} else if c == '%' && i+2 < len(s) {
			if code, err := strconv.ParseUint(s[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		b.WriteByte(c)
	}
	return strings.ToValidUTF8(b.String(), "\uFFFD")
}
