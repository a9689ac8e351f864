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
	missing   []string // required columns that it lacks
	repeated  string   // a column that it has twice
	ignored   []string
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
	for position, cell := range rec.cells {
		column, ok := known[Key(cell)]
		switch {
		case cell == "":
		case !ok:
			h.ignored = append(h.ignored, cell)
		case h.positions[column] >= 0:
			h.repeated = columns[column].Name
		default:
			h.positions[column] = position
			h.matched++
		}
	}
	for i, column := range columns {
		if column.Required && h.positions[i] < 0 {
			h.missing = append(h.missing, column.Name)
		}
	}
	return h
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
