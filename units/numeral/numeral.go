// Package numeral reads numbers as people type them and writes them back.
//
// Values are integers scaled by a power of ten, so that 3.5 with one place is
// 35 and no rounding creeps in between a field and the rules.
//
// Nearly every number shows its own decimal mark: "3,5", "0.125", "1234.567" and
// "1,250.125" have one reading each. Only the likes of "1.250" and "1,250" have two:
//
//	[Parse]       what a person types  thousands
//	[Mark.Round]  a cell of a file     as the file's decimal mark says
//	[ParsePlain]  a link               a point is the decimal mark
package numeral

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
)

// The causes for which Parse refuses a text.
var (
	ErrEmpty      = errors.New("is empty")
	ErrNotANumber = errors.New("is not a number")
	ErrTooPrecise = errors.New("has too many decimals")
	ErrTooLarge   = errors.New("is too large")
)

// Parser returns the number in text times 10^places.
type Parser func(text string, places int) (int64, error)

// Parse returns the number in text times 10^places. It accepts a sign, a
// percent sign at the end, and spaces round the number.
func Parse(text string, places int) (int64, error) { return NoMark.parse(text, places) }

// ParsePlain is Parse for a link, in which "1.250" has decimals.
func ParsePlain(text string, places int) (int64, error) { return Point.parse(text, places) }

func (m Mark) parse(text string, places int) (int64, error) {
	if strings.TrimSpace(text) == "" {
		return 0, ErrEmpty
	}
	s, negative := bare(text)
	value, rounded, err := split(s, m).scaled(places, negative)
	if rounded {
		return 0, ErrTooPrecise
	}
	return value, err
}

// bare takes off the sign, the percent sign and the spaces round a number.
func bare(text string) (s string, negative bool) {
	s = strings.TrimSuffix(strings.TrimSpace(strings.Map(plainRune, text)), "%")
	if s, negative = strings.CutPrefix(s, "-"); !negative {
		s = strings.TrimPrefix(s, "+")
	}
	return strings.TrimSpace(s), negative
}

// plainRune folds what phone keyboards and spreadsheets emit into ASCII.
func plainRune(r rune) rune {
	switch {
	case r == '−' || r == '–':
		return '-'
	case r == '\'' || r == '’' || unicode.IsSpace(r):
		return ' '
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	}
	return r
}

// decimal is the digits of a number, or none if the text is no number.
type decimal struct {
	digits string
	point  int  // how many of them stand before the decimal mark
	mark   Mark // which the separators imply
}

// split reads digits and separators. A separator groups thousands where it can, unless it is the known mark.
func split(s string, known Mark) decimal {
	const longest = 400 // more than any float64 takes
	whole, rest := leadingDigits(s)
	canGroup := len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0'
	var grouping Mark
	for rest != "" {
		mark := Mark(rest[0])
		if mark != Comma && mark != Point && mark != ' ' || len(s) > longest {
			return decimal{}
		}
		var digits string
		digits, rest = leadingDigits(rest[1:])
		first := grouping == NoMark && (mark != known || rest != "")
		if len(digits) == 3 && canGroup && (first || grouping == mark) {
			whole, grouping = whole+digits, mark
			continue
		}
		if mark == ' ' || mark == grouping || rest != "" {
			return decimal{}
		}
		return decimal{whole + digits, len(whole), mark}
	}
	return decimal{whole, len(whole), grouping.other()}
}

// scaled returns the number times 10^places, with a half rounded away from zero.
func (d decimal) scaled(places int, negative bool) (value int64, rounded bool, err error) {
	if d.digits == "" {
		return 0, false, ErrNotANumber
	}
	end := d.point + places
	digits := strings.Repeat("0", max(0, -end)) + d.digits + strings.Repeat("0", max(0, end-len(d.digits)))
	kept, dropped := digits[:max(0, end)], strings.TrimRight(digits[max(0, end):], "0")
	if value, err = strconv.ParseInt("0"+kept, 10, 64); dropped >= "5" {
		value++
	}
	switch {
	case err != nil || value < 0:
		return 0, false, ErrTooLarge
	case negative:
		value = -value
	}
	return value, dropped != "", nil
}

func leadingDigits(s string) (digits, rest string) {
	rest = strings.TrimLeft(s, "0123456789")
	return s[:len(s)-len(rest)], rest
}

// Format writes value / 10^places without trailing zeros, so that Parse reads it back.
func Format(value int64, places int) string {
	digits, negative := strings.CutPrefix(strconv.FormatInt(value, 10), "-")
	digits = strings.Repeat("0", max(0, places+1-len(digits))) + digits
	text, fraction := digits[:len(digits)-places], strings.TrimRight(digits[len(digits)-places:], "0")
	if len(fraction) == 3 && text != "0" {
		fraction += "0" // three decimals would read as thousands
	}
	if fraction != "" {
		text += "." + fraction
	}
	if negative {
		return "-" + text
	}
	return text
}

// Grouped is Format with commas between the thousands, for people to read.
func Grouped(value int64, places int) string {
	text := Format(value, places)
	end := strings.IndexByte(text+".", '.')
	for i := end - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
