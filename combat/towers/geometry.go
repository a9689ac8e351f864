package towers

import "math/bits"

// Point is a position on the map. The middle of tile (0, 0) is (500, 500).
type Point struct{ X, Y Length }

func centre(t Tile) Point {
	return Point{Length(t.X)*OneTile + OneTile/2, Length(t.Y)*OneTile + OneTile/2}
}

func abs(n int64) int64 { return max(n, -n) }

// squared is the square of the distance, which needs no root to compare.
func (m Metric) squared(a, b Point) int64 {
	dx, dy := int64(a.X-b.X), int64(a.Y-b.Y)
	switch m {
	case Circle:
		return dx*dx + dy*dy
	case Square:
		return max(dx*dx, dy*dy)
	}
	return dx*dx + dy*dy + 2*max(dx*dy, -dx*dy)
}

func (m Metric) within(a, b Point, reach int64) bool { return m.squared(a, b) <= reach*reach }

// closestIn is the point of a tile that is nearest to another point, by any metric.
func closestIn(t Tile, to Point) Point {
	left, top := Length(t.X)*OneTile, Length(t.Y)*OneTile
	return Point{min(max(to.X, left), left+OneTile), min(max(to.Y, top), top+OneTile)}
}

// root is the square root, rounded down.
func root(n int64) int64 {
	if n == 0 {
		return 0
	}
	x := int64(1) << ((bits.Len64(uint64(n)) + 1) / 2)
	for next := (x + n/x) / 2; next < x; next = (x + n/x) / 2 {
		x = next
	}
	return x
}

// Distances walked are kept a thousand times finer than a Length, so that a
// speed times a tick is exact. So are health and the clock.
const (
	fine     = 1000
	fineTile = int64(OneTile) * fine
)

// pointAt is the position after walking so far along the path.
func (p Path) pointAt(walked int64) Point {
	i := int(walked / fineTile)
	if i >= len(p)-1 {
		return centre(p[len(p)-1])
	}
	at, part := centre(p[i]), Length(walked%fineTile/fine)
	return Point{at.X + Length(p[i+1].X-p[i].X)*part, at.Y + Length(p[i+1].Y-p[i].Y)*part}
}

// towerSet holds indexes of towers, of which there are at most [MaxTowers].
type towerSet struct{ low, high uint64 }

func (s *towerSet) add(i int) {
	if i < 64 {
		s.low |= 1 << i
	} else {
		s.high |= 1 << (i - 64)
	}
}

// pop removes and returns the lowest index, or -1.
func (s *towerSet) pop() int {
	switch {
	case s.low != 0:
		i := bits.TrailingZeros64(s.low)
		s.low &= s.low - 1
		return i
	case s.high != 0:
		i := bits.TrailingZeros64(s.high)
		s.high &= s.high - 1
		return 64 + i
	}
	return -1
}

// coverage lists the towers that reach into one tile, so that a tick looks only
// at the towers that have a unit near them.
type coverage struct {
	known          bool
	slowers, armed towerSet
	exposed        towerSet // those that an attacker on the tile may reach
}
