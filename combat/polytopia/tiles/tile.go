package tiles

import (
	"iter"
	"math/bits"
)

// MaxSize is the most columns and rows that a board has: the game's largest map.
const MaxSize = 30

// Tile is a column and a row, each from 0.
type Tile struct{ X, Y int }

// Plus returns the tile at an offset.
func (t Tile) Plus(offset Tile) Tile { return Tile{t.X + offset.X, t.Y + offset.Y} }

// Distance counts the steps to another tile. A diagonal is one step.
func (t Tile) Distance(to Tile) int { return max(t.X-to.X, to.X-t.X, t.Y-to.Y, to.Y-t.Y) }

// around has the offsets of a tile's neighbours, row by row.
var around = [...]Tile{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

// Set is a set of tiles: a bit for each column of each row.
type Set [MaxSize]uint32

// Has reports whether the set holds a tile.
func (s *Set) Has(t Tile) bool { return uint(t.Y) < MaxSize && s[t.Y]>>uint(t.X)&1 != 0 }

func (s *Set) add(t Tile)    { s[t.Y] |= 1 << t.X }
func (s *Set) remove(t Tile) { s[t.Y] &^= 1 << t.X }

// addSquare adds a tile and its neighbours, some of which may lie past the board's edge.
func (s *Set) addSquare(t Tile) {
	for y := max(0, t.Y-1); y <= min(MaxSize-1, t.Y+1); y++ {
		s[y] |= uint32(0b111) << t.X >> 1
	}
}

// All yields the tiles row by row.
func (s Set) All() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		for y, row := range s {
			for ; row != 0; row &= row - 1 {
				if !yield(Tile{bits.TrailingZeros32(row), y}) {
					return
				}
			}
		}
	}
}
