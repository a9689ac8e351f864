// Package enum gives the engines' enumerations their String methods.
// The names are for tests, logs and debuggers: a screen has its own words.
package enum

import "strconv"

// Name returns the name at a value's position, or its number if there is none.
func Name[E ~int | ~uint8](value E, names ...string) string {
	if i := int(value); i >= 0 && i < len(names) {
		return names[i]
	}
	return strconv.Itoa(int(value))
}
