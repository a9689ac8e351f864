package towers

import "math/bits"

// Money is a sum in millionths of an Imperial. The game does not say how it
// rounds, and at this scale every rate is exact on sums with two decimals.
type Money int64

// Share is a part of a whole, in hundredths of a percent.
type Share int

// Length is a distance in thousandths of a tile.
type Length int

// Millis is a time in milliseconds.
type Millis int

// The units of the measures above.
const (
	Imperial Money  = 1_000_000
	Percent  Share  = 100
	Whole           = 100 * Percent
	OneTile  Length = 1000
	Second   Millis = 1000
)

func (m Money) times(s Share) Money { return scale(m, int64(s), int64(Whole)) }

// scale is value × by / over, rounded down, with a product that cannot overflow.
// None of the three may be negative.
func scale[T ~int64](value T, by, over int64) T {
	hi, lo := bits.Mul64(uint64(value), uint64(by))
	quotient, _ := bits.Div64(hi, lo, uint64(over))
	return T(quotient)
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
