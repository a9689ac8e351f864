// Package sheet reads tables as spreadsheets save them, and writes tables that
// are safe to open in one.
//
// [File.Read] accepts any of the [Encodings]; commas, semicolons, tabs or
// bars between cells; any line ends; a "sep=" line; quoted cells; titles above
// the header; empty rows and columns; headings in any order and letter case, and
// with a unit in brackets; a dash or "n/a" for a blank; and either decimal mark.
// It guesses at nothing else: what it cannot read becomes a [Problem] that names
// the row and the cause, and the other rows are still usable.
package sheet

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"battlecalc/units/excerpt"
	"battlecalc/units/numeral"
)

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 1 << 20

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = errors.New("the file is larger than 1 MB")

// Column describes one column of a table.
type Column struct {
	Name     string   // the heading that Write uses, and the key for a Row's methods
	Aliases  []string // other headings with the same meaning
	Required bool     // the header must have it, and no row may leave it blank
	FreeText bool     // holds names: Write keeps "007" or "1/2" from becoming a number or date
	Exact    bool     // holds a rank, such as a level, which is never rounded
}

// Problem is the reason why one row cannot be used, or needs a second look.
type Problem struct {
	Row    int    // as a spreadsheet numbers it
	Column string // empty when the whole row is at fault
	Cause  string
}

func (p Problem) Error() string {
	place := "Row " + strconv.Itoa(p.Row)
	if p.Column != "" {
		place += ", " + p.Column
	}
	return place + ": " + p.Cause
}

// Report says what Read left out, and what it did not take as written.
type Report struct {
	Problems []Problem // in the order of the file
	Ignored  []string  // headings that match no column
	Notes    []Problem // on the header and the usable rows, such as a number that was rounded
	Doubt    Doubt
}

// File is a table as it was saved.
type File struct {
	Data     []byte
	Encoding Encoding
	// Mark is the decimal mark, if a person has chosen it. Otherwise the file's own numbers decide.
	Mark numeral.Mark
	// Plain is for a table in a link, where nobody sees a note: its numbers are read by
	// [numeral.ParsePlain], a heading in a strange unit is a problem, and a row may end early.
	Plain bool
	// Progress, if set, hears before each row how much is read. If it gives false, Read stops with an error.
	Progress func(done, total int) (goOn bool)
}

// Read is [File.Read] in the encoding that [NewFile] offers.
func Read(data []byte, columns []Column, each func(*Row)) (Report, error) {
	return NewFile(data).Read(columns, each)
}

// Read finds the header and calls each for every row below it that has the right
// shape. The function reads the cells that it wants, and keeps the result if
// [Row.OK] still holds. An error means that the file as a whole is unusable.
func (f File) Read(columns []Column, each func(*Row)) (Report, error) {
	if len(f.Data) > MaxBytes {
		return Report{}, ErrTooLarge
	}
	text, err := decode(f.Data, f.Encoding)
	if err != nil {
		return Report{}, err
	}
	head, err := findHeader(text, columns)
	if err != nil {
		return Report{}, err
	}
	report := Report{Ignored: head.ignored, Notes: head.notes}
	rows, body := 0, head.body
	goOn := func() bool { return f.Progress == nil || f.Progress(len(text)-len(body.rest), len(text)) }
	numbers := numberReader{plain: f.Plain, findMark: func() numeral.Mark {
		if f.Mark != numeral.NoMark {
			return f.Mark
		}
		return head.provenMark(columns, goOn)
	}}
	for rec, ok := body.next(); ok; rec, ok = body.next() {
		if !goOn() {
			return Report{}, errors.New("the reading was cancelled")
		}
		if rec.blank() || slices.Equal(rec.cells, head.cells) {
			continue
		}
		rows++
		row := Row{Line: rec.row, columns: columns, positions: head.positions, cells: rec.cells, numbers: &numbers}
		row.checkShape(rec, head)
		if row.OK() {
			each(&row)
		}
		if report.Problems = append(report.Problems, row.problems...); row.OK() {
			report.Notes = append(report.Notes, row.notes...)
		}
	}
	if report.Doubt = numbers.doubt; f.Plain {
		report.Problems, report.Notes = append(report.Problems, report.Notes...), nil
	}
	if rows == 0 {
		return report, errors.New("there are no rows below the header")
	}
	return report, nil
}

// Key folds a heading or a name so that letter case, spaces and punctuation make
// no difference: "Keen Eye (%)" and "keen_eye" have the same key.
func Key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func quoted(cell string) string { return "“" + excerpt.Of(cell) + "”" }
