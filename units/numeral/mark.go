package numeral

import (
	"errors"
	"strconv"
	"strings"
)

// Mark is the decimal mark of a file.
type Mark byte

// The marks. NoMark stands for one that is not known.
const (
	NoMark Mark = 0
	Point  Mark = '.'
	Comma  Mark = ','
)

// ErrTwoWays refuses a number such as "1.250" while the decimal mark is not known.
var ErrTwoWays = errors.New("could have decimals or thousands")

// other returns the decimal mark of a number that groups its thousands with m.
func (m Mark) other() Mark {
	switch m {
	case Point:
		return Comma
	case Comma:
		return Point
	}
	return NoMark
}

// MarkOf returns the decimal mark that a number proves, if any: "0.8" and "1,250,000" prove a point.
func MarkOf(text string) Mark {
	d, _, _ := NoMark.read(text)
	return d.mark
}

// Round reads a number as a spreadsheet writes it, which may be "2.5E+00", and rounds it
// to so many places. The mark matters only to a number that has two readings.
func (m Mark) Round(text string, places int) (value int64, rounded bool, err error) {
	d, negative, err := m.read(text)
	if err != nil {
		return 0, false, err
	}
	return d.scaled(places, negative)
}

func (m Mark) read(text string) (d decimal, negative bool, err error) {
	s, negative := bare(text)
	if e := strings.IndexAny(s, "eE"); e >= 0 {
		const exponentBits = 10 // enough for any float64
		exponent, err := strconv.ParseInt(s[e+1:], 10, exponentBits)
		if err != nil {
			return decimal{}, false, ErrNotANumber
		}
		d = split(strings.ReplaceAll(s[:e], ",", "."), Point)
		if d.point += int(exponent); strings.Contains(s, ",") {
			d.mark = d.mark.other()
		}
		return d, negative, nil
	}
	if m == NoMark && split(s, Point) != split(s, Comma) {
		return decimal{}, false, ErrTwoWays
	}
	return split(s, m), negative, nil
}
