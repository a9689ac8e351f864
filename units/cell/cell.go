// Package cell names the tiles of a grid as a spreadsheet names its cells. Columns and rows count from 0.
package cell

import (
	"strconv"
	"strings"
)

// Column names a column: A to Z, then AA.
func Column(x int) string {
	if x < 26 {
		return string(rune('A' + x))
	}
	return Column(x/26-1) + Column(x%26)
}

// Name names a tile, such as C7.
func Name(x, y int) string { return Column(x) + strconv.Itoa(y+1) }

// Read is the inverse of Name, in any letter case, up to ZZ999.
func Read(text string) (x, y int, ok bool) {
	name := strings.ToUpper(strings.TrimSpace(text))
	digits := strings.TrimLeft(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	letters := name[:len(name)-len(digits)]
	row, err := strconv.Atoi(digits)
	if err != nil || row < 1 || row > 999 || letters == "" || len(letters) > 2 {
		return 0, 0, false
	}
	for _, letter := range letters {
		x = x*26 + int(letter-'A') + 1
	}
	return x - 1, row - 1, true
}
