// Package numeral reads numbers as people type them and writes them back.
//
// Values are integers scaled by a power of ten, so that 3.5 with one place is
// 35 and no rounding creeps in between a field and the rules.
//
// A comma or point before exactly three digits groups thousands, and any other
// is a decimal mark: "1,250", "1.250" and "1 250" are the same, and so are "3,5"
// and "3.5". There are two exceptions, where grouping cannot be meant: after a
// lone zero ("0.125"), and after groups with another separator ("1,250.125").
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

// Parse returns the number in text times 10^places. It accepts a sign, a
// percent sign at the end, and spaces round the number.
func Parse(text string, places int) (int64, error) {
	s := strings.TrimSpace(strings.Map(plainRune, text))
	if s == "" {
		return 0, ErrEmpty
	}
	s = strings.TrimSpace(strings.TrimSuffix(s, "%"))
	s, negative := strings.CutPrefix(s, "-")
	if !negative {
		s = strings.TrimPrefix(s, "+")
	}
	whole, fraction, ok := split(strings.TrimSpace(s))
	if !ok {
		return 0, ErrNotANumber
	}
	fraction = strings.TrimRight(fraction, "0")
	if len(fraction) > places {
		return 0, ErrTooPrecise
	}
	value, err := strconv.ParseInt("0"+whole+fraction+strings.Repeat("0", places-len(fraction)), 10, 64)
	if err != nil {
		return 0, ErrTooLarge
	}
	if negative {
		value = -value
	}
	return value, nil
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

// split separates the digits before and after the decimal mark.
func split(s string) (whole, fraction string, ok bool) {
	whole, rest := leadingDigits(s)
	var grouping byte
	for rest != "" {
		mark := rest[0]
		if mark != ',' && mark != '.' && mark != ' ' {
			return "", "", false
		}
		var digits string
		digits, rest = leadingDigits(rest[1:])
		if len(digits) == 3 && strings.Trim(whole, "0") != "" && (grouping == 0 || grouping == mark) {
			whole, grouping = whole+digits, mark
			continue
		}
		return whole, digits, mark != ' ' && rest == "" && whole+digits != ""
	}
	return whole, "", whole != ""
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
