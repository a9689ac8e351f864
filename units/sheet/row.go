package sheet

import (
	"slices"
	"strconv"
	"strings"
)

// Row is one row below the header. Its methods take a Column's Name. A cell that
// cannot be read gives the zero value and is recorded as a problem.
type Row struct {
	Line      int // as a spreadsheet numbers it
	columns   []Column
	positions []int
	cells     []string
	numbers   *numberReader
	problems  []Problem
	notes     []Problem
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

func (r *Row) note(column, remark string) {
	r.notes = append(r.notes, Problem{Row: r.Line, Column: column, Cause: remark})
}

// Text returns a cell without the spaces round it, or "" if the file has no such column
// or the cell only marks a blank. It panics on a name that was not given to Read.
func (r *Row) Text(column string) string {
	i := r.index(column)
	cell, isName := r.cell(i), r.columns[i].Required && r.columns[i].FreeText
	if marksBlank(cell) && !isName {
		return ""
	}
	return unguard(cell)
}

func (r *Row) index(column string) int {
	for i := range r.columns {
		if r.columns[i].Name == column {
			return i
		}
	}
	panic("sheet: no column " + column)
}

func (r *Row) cell(column int) string {
	if position := r.positions[column]; position >= 0 && position < len(r.cells) {
		return r.cells[position]
	}
	return ""
}

// marksBlank reports whether a cell is a dash or a form of "n/a".
func marksBlank(cell string) bool {
	switch strings.ToLower(cell) {
	case "-", "--", "–", "—", "−", "n/a", "#n/a", "n.a.", "na":
		return true
	}
	return false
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
		r.Fail("", r.widthBeside(head)+"; put quotation marks round a cell that holds "+
			quoted(string(head.body.separator)))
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
	} else if len(r.cells) != len(head.cells) && !r.numbers.plain {
		r.checkWidth(head)
	}
}

// checkWidth looks at a row that ends before the header does, or has blanks after it. People leave
// off the last empty cells, but a cell left out earlier looks the same, and shifts those after it.
func (r *Row) checkWidth(head header) {
	const check = "; check that each value is in its column"
	if len(r.cells) > len(head.cells) {
		if head.body.separator == ',' { // an unquoted "2,5" adds a cell
			r.note("", r.widthBeside(head)+check)
		}
		return
	}
	optional := 0 // of the headings over the row, any of which may lack its cell
	for _, heading := range head.cells[:len(r.cells)] {
		optional += min(1, len(heading))
	}
	for i, column := range r.columns {
		if cell := r.cell(i); column.Required {
			optional--
		} else if column.FreeText && cell != "" && isNumber(cell) {
			r.Fail("", r.widthBeside(head)+", and its "+column.Name+" would be "+quoted(cell)+
				"; give every column a cell, even an empty one")
		}
	}
	if optional > 0 && len(r.cells) < head.width {
		r.note("", r.widthBeside(head)+check)
	}
}

func (r *Row) widthBeside(head header) string {
	return "it has " + strconv.Itoa(len(r.cells)) + " cells but the header has " + strconv.Itoa(len(head.cells))
}

func isTotal(cell string) bool {
	word := strings.ToLower(strings.TrimSuffix(cell, ":"))
	return slices.Contains([]string{"total", "totals", "grand total", "sum"}, word)
}
