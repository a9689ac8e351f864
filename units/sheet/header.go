package sheet

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// headerSearchRows is how many rows with text are tried as the header.
const headerSearchRows = 50

// header is a row read as the table's headings.
type header struct {
	record
	positions []int // of each column among the cells, or -1
	matched   int
	width     int      // up to the last heading
	missing   []string // required columns that it lacks
	repeated  string   // a column that it has twice
	ignored   []string
	notes     []Problem
	body      scanner // the rows below it
}

// findHeader picks the separator and the row that name the most columns.
func findHeader(text string, columns []Column) (header, error) {
	text, separators := cutSeparatorLine(text)
	known := map[string]int{}
	for i, column := range columns {
		for _, name := range column.Aliases {
			known[Key(name)] = i
		}
	}
	for i, column := range columns {
		known[Key(column.Name)] = i
	}
	var best header
	for _, separator := range []byte(separators) {
		rows := scanner{rest: text, separator: separator}
		for tried := 0; tried < headerSearchRows; {
			rec, ok := rows.next()
			if !ok {
				break
			}
			if rec.blank() {
				continue
			}
			tried++
			candidate := readHeader(rec, columns, known)
			if candidate.body = rows; candidate.matched > best.matched {
				best = candidate
			}
		}
	}
	return best, best.check(columns)
}

// cutSeparatorLine removes Excel's "sep=;" line, and returns the separators to try.
func cutSeparatorLine(text string) (rest, separators string) {
	const usual, prefix = ",;\t|", "sep="
	first, rest, _ := strings.Cut(text, "\n")
	first = strings.TrimLeft(first, `" `)
	if len(first) > len(prefix) && strings.EqualFold(first[:len(prefix)], prefix) {
		return rest, first[len(prefix):len(prefix)+1] + usual
	}
	return text, usual
}

func readHeader(rec record, columns []Column, known map[string]int) header {
	h := header{record: rec, positions: slices.Repeat([]int{-1}, len(columns))}
	var unknown []int
	for position, cell := range rec.cells {
		if cell == "" {
			continue
		}
		h.width = position + 1
		if column, ok := known[Key(cell)]; ok {
			h.assign(columns, column, position)
		} else {
			unknown = append(unknown, position)
		}
	}
	// A heading with brackets gives way to a plain one: "Attack (boosted)" to "Attack".
	plain := append([]int(nil), h.positions...)
	for _, position := range unknown {
		cell := rec.cells[position]
		name, unit := cutUnit(cell)
		column, ok := known[Key(name)]
		if !ok || plain[column] >= 0 {
			h.ignored = append(h.ignored, cell)
			continue
		}
		if h.assign(columns, column, position); !strings.Contains(usualUnits, " "+Key(unit)+" ") {
			remark := quoted(cell) + " is read as " + columns[column].Name + ", with nothing converted"
			h.notes = append(h.notes, Problem{Row: rec.row, Cause: remark})
		}
	}
	for i, column := range columns {
		if column.Required && h.positions[i] < 0 {
			h.missing = append(h.missing, column.Name)
		}
	}
	return h
}

func (h *header) assign(columns []Column, column, position int) {
	if h.positions[column] >= 0 {
		h.repeated = columns[column].Name
		return
	}
	h.positions[column] = position
	h.matched++
}

// usualUnits has the keys of the units that the tables are in. Any other, such as "ms", gets a note.
const usualUnits = " tile tiles s sec secs seconds tiless tilessec tilespersecond percent hp points "

// cutUnit parts a heading such as "Range (tiles)". It gives no name for one without brackets at its end.
func cutUnit(heading string) (name, unit string) {
	if open := strings.IndexAny(heading, "(["); open >= 0 && strings.ContainsAny(heading[len(heading)-1:], ")]") {
		return heading[:open], heading[open:]
	}
	return "", ""
}

func (h header) check(columns []Column) error {
	place := "the header in row " + strconv.Itoa(h.row)
	switch {
	case h.matched == 0:
		names := make([]string, len(columns))
		for i, column := range columns {
			names[i] = column.Name
		}
		return errors.New("no header was found: one row must name the columns (" + strings.Join(names, ", ") + ")")
	case len(h.missing) > 0:
		return errors.New(place + " has no column for " + strings.Join(h.missing, " or "))
	case h.repeated != "":
		return errors.New(place + " has two columns for " + h.repeated)
	}
	return nil
}
