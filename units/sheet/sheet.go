// Package sheet reads tables as spreadsheets save them, and writes tables that
// are safe to open in one.
//
// [File.Read] accepts any of the [Encodings]; commas, semicolons, tabs or
// bars between cells; any line ends; a "sep=" line; quoted cells; titles above
// the header; empty rows and columns; and headings in any order and letter case.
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
}

// Problem is the reason why one row cannot be used.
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

// Report says what Read left out.
type Report struct {
	Problems []Problem // in the order of the file
	Ignored  []string  // headings that match no column
}

// File is a table as it was saved.
type File struct {
	Data     []byte
	Encoding Encoding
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
	report := Report{Ignored: head.ignored}
	rows := 0
	for rec, ok := head.body.next(); ok; rec, ok = head.body.next() {
		if f.Progress != nil && !f.Progress(len(text)-len(head.body.rest), len(text)) {
			return Report{}, errors.New("the reading was cancelled")
		}
		if rec.blank() || slices.Equal(rec.cells, head.cells) {
			continue
		}
		rows++
		row := Row{Line: rec.row, columns: columns, positions: head.positions, cells: rec.cells}
		row.checkShape(rec, head)
		if row.OK() {
			each(&row)
		}
		report.Problems = append(report.Problems, row.problems...)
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
