// Package say holds the bits of English that every game's screen needs.
package say

import (
	"strings"

	"battlecalc/units/numeral"
)

// Number writes a whole number with its thousands grouped.
func Number(n int) string { return numeral.Grouped(int64(n), 0) }

// Count writes "1 hit" or "3 hits".
func Count(n int, noun string) string { return Number(n) + " " + noun + Either(n == 1, "", "s") }

// List writes "a, b and c".
func List(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// Capital starts one of our own words with a capital letter.
func Capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// Either returns yes if the condition holds, and otherwise no.
func Either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// Each puts every item into words.
func Each[T any](items []T, words func(T) string) []string {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = words(item)
	}
	return written
}

// Phrases gathers the parts of a description.
type Phrases []string

// If adds a phrase if the condition holds.
func (p *Phrases) If(condition bool, phrase string) {
	if condition {
		*p = append(*p, phrase)
	}
}
