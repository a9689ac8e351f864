package sheet

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/units/numeral"
)

// Row is one row below the header. Its methods take a Column's Name. A cell that
// cannot be read gives the zero value and is recorded as a problem.
type Row struct {
	Line      int // as a spreadsheet numbers it
	columns   []Column
	positions []int
	cells     []string
	problems  []Problem
}

// OK reports whether everything read so far was usable.
func (r *Row) OK() bool { return len(r.problems) == 0 }

// Fail records a problem of the caller's own. The column may be empty.
func (r *Row) Fail(column, cause string) {
	r.problems = append(r.problems, Problem{Row: r.Line, Column: column, Cause: cause})
}

// Reject is Fail with the cell quoted before the cause, such as "is not a class".
func (r *Row) Reject(column, cause string) {
	r.Fail(column, quoted(r.Text(column))+" "+cause)
}

// Text returns a cell without the spaces round it, or "" if the file has no such
// column. It panics on a name that was not given to Read.
func (r *Row) Text(column string) string {
	for i, c := range r.columns {
		if c.Name != column {
			continue
		}
		if position := r.positions[i]; position >= 0 && position < len(r.cells) {
			return unguard(r.cells[position])
		}
		return ""
	}
	panic("sheet: no column " + column)
}

// Number returns a cell times 10^places, or 0 if it is blank. The limits are
// scaled in the same way.
func (r *Row) Number(column string, places int, least, most int64) int64 {
	text := r.Text(column)
	if text == "" {
		return 0
	}
	value, err := numeral.Parse(text, places)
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

// Bool reads yes or no as spreadsheets and people write them. Blank is no.
func (r *Row) Bool(column string) bool {
	switch strings.ToLower(r.Text(column)) {
	case "yes", "y", "true", "1", "x", "on", "✓", "ja", "wahr", "oui", "vrai":
		return true
	case "", "no", "n", "false", "0", "-", "off", "nein", "falsch", "non", "faux":
		return false
	}
	r.Reject(column, "is neither yes nor no")
	return false
}

// checkShape refuses a row whose cells may have slipped out of their columns.
func (r *Row) checkShape(rec record, head header) {
	if rec.openQuote {
		r.Fail("", "a quotation mark is never closed")
		return
	}
	if len(rec.cells) > len(head.cells) && strings.Join(rec.cells[len(head.cells):], "") != "" {
		r.Fail("", "it has "+strconv.Itoa(len(rec.cells))+" cells but the header has "+strconv.Itoa(len(head.cells))+
			"; put quotation marks round a cell that holds "+quoted(string(head.body.separator)))
		return
	}
	if first := slices.IndexFunc(rec.cells, func(cell string) bool { return cell != "" }); isTotal(rec.cells[first]) {
		r.Fail("", "it is a row of totals")
		return
	}
	var blank []string
	for _, column := range r.columns {
		if column.Required && r.Text(column.Name) == "" {
			blank = append(blank, column.Name)
		}
	}
	if blank != nil {
		r.Fail("", "it gives no "+strings.Join(blank, " or "))
	}
}

func isTotal(cell string) bool {
	word := strings.ToLower(strings.TrimSuffix(cell, ":"))
	return slices.Contains([]string{"total", "totals", "grand total", "sum"}, word)
}
