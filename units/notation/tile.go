package notation

import (
	"slices"
	"strings"
	"unicode"

	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/cell"
)

// WriteTile names a tile, such as C4.
func WriteTile(t tiles.Tile) string { return cell.Name(t.X, t.Y) }

// ReadTile is the inverse of WriteTile.
func ReadTile(name string) (tiles.Tile, error) {
	x, y, ok := cell.Read(name)
	if !ok {
		return tiles.Tile{}, problem("“%s” is not a tile, such as C4.", quoted(name))
	}
	return tiles.Tile{X: x, Y: y}, nil
}

func listItems(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return isSeparator(r) || unicode.IsSpace(r) })
}

// readTiles returns the index of each tile in a list of tiles and rectangles, such as "B2,C3-D4".
func readTiles(board tiles.Board, list string) (indexes []int, err error) {
	listed := make([]bool, len(board.Terrain))
	for _, item := range listItems(list) {
		first, last, isRectangle := strings.Cut(item, "-")
		if !isRectangle {
			last = first
		}
		var corners [2]tiles.Tile
		for i, name := range [...]string{first, last} {
			if corners[i], err = ReadTile(name); err != nil {
				return nil, err
			}
			if !board.Holds(corners[i]) {
				return nil, tiles.Refusal{Reason: tiles.OffBoard, Tile: corners[i]}
			}
		}
		a, b := corners[0], corners[1]
		for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
			for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
				if i := board.Index(tiles.Tile{X: x, Y: y}); !listed[i] {
					listed[i], indexes = true, append(indexes, i)
				}
			}
		}
	}
	return indexes, nil
}

// writeTiles lists the tiles whose terrain is wanted, as few rectangles: each as wide, then as high, as it can be.
func writeTiles(board tiles.Board, wanted func(tiles.Terrain) bool) string {
	left := make([]bool, len(board.Terrain))
	for i, terrain := range board.Terrain {
		left[i] = wanted(terrain)
	}
	var items []string
	for first := range left {
		if !left[first] {
			continue
		}
		width := 1
		for (first+width)%board.Width != 0 && left[first+width] {
			width++
		}
		last := first
		for row := first; row < len(left) && !slices.Contains(left[row:row+width], false); row += board.Width {
			clear(left[row : row+width])
			last = row + width - 1
		}
		item := WriteTile(board.Tile(first))
		if last != first {
			item += "-" + WriteTile(board.Tile(last))
		}
		items = append(items, item)
	}
	return strings.Join(items, ",")
}
