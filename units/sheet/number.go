package sheet

import (
	"errors"
	"slices"
	"strings"

	"battlecalc/units/numeral"
)

// Doubt is a file's first number that has two readings, such as "1.250". It is zero if there is none.
type Doubt struct {
	Row    int
	Number string
	// Mark is how all such numbers were read. If it is NoMark, each is a problem until [File.Mark] is set.
	Mark numeral.Mark
}

// Open reports whether a person must choose the decimal mark.
func (d Doubt) Open() bool { return d.Row > 0 && d.Mark == numeral.NoMark }

// numberReader reads all of one file's numbers by the same decimal mark.
type numberReader struct {
	plain    bool
	findMark func() numeral.Mark // called at the first doubt, which most files never raise
	doubt    Doubt
}

func (n *numberReader) read(row int, text string, places int) (value int64, rounded bool, err error) {
	if n.plain {
		value, err = numeral.ParsePlain(text, places)
		return value, false, err
	}
	value, rounded, err = n.doubt.Mark.Round(text, places)
	if errors.Is(err, numeral.ErrTwoWays) && n.doubt.Row == 0 {
		n.doubt = Doubt{row, text, n.findMark()}
		return n.doubt.Mark.Round(text, places)
	}
	return value, rounded, err
}

// provenMark returns the decimal mark that the numbers below the header show, unless they show none or both.
func (h header) provenMark(columns []Column, goOn func() bool) (proven numeral.Mark) {
	for rec, ok := h.body.next(); ok && goOn(); rec, ok = h.body.next() {
		for position, cell := range rec.cells {
			column := slices.Index(h.positions, position)
			if !strings.ContainsAny(cell, ".,") || column >= 0 && columns[column].FreeText {
				continue
			}
			numbers := []string{unguard(cell)}
			if column >= 0 && numeral.MarkOf(numbers[0]) == numeral.NoMark { // a list, such as "fast:2.5, heavy:3"
				numbers = strings.FieldsFunc(cell, endsNumber)
			}
			for _, number := range numbers {
				switch mark := numeral.MarkOf(strings.TrimRight(number, ".,")); {
				case proven == numeral.NoMark:
					proven = mark
				case mark != proven && mark != numeral.NoMark:
					return numeral.NoMark
				}
			}
		}
	}
	return proven
}

func endsNumber(r rune) bool { return (r < '0' || r > '9') && r != '.' && r != ',' }

// Parser returns the reader of the numbers in a cell. It notes each one that it has to round.
func (r *Row) Parser(column string) numeral.Parser {
	return func(text string, places int) (int64, error) {
		value, rounded, err := r.numbers.read(r.Line, text, places)
		if rounded && r.columns[r.index(column)].Exact {
			return 0, numeral.ErrTooPrecise
		} else if rounded {
			r.note(column, quoted(text)+" is rounded to "+numeral.Format(value, places))
		}
		return value, err
	}
}

// Number returns a cell times 10^places, or 0 if it is blank. The limits are
// scaled in the same way.
func (r *Row) Number(column string, places int, least, most int64) int64 {
	text := r.Text(column)
	if text == "" {
		return 0
	}
	value, err := r.Parser(column)(text, places)
	switch {
	case err != nil:
		r.Reject(column, err.Error())
	case value < least || value > most:
		r.Reject(column, "is not from "+numeral.Grouped(least, places)+" to "+numeral.Grouped(most, places))
	default:
		return value
	}
	return 0
}
