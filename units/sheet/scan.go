package sheet

import "strings"

// scanner splits text into records. Unlike encoding/csv it counts empty rows, so
// that its row numbers are a spreadsheet's, and a stray quote spoils one row only.
type scanner struct {
	rest      string
	separator byte
	row       int
}

type record struct {
	row       int
	cells     []string // trimmed
	openQuote bool     // a cell starts with a quote that nothing closes
}

func (r record) blank() bool {
	return !r.openQuote && strings.Join(r.cells, "") == ""
}

func (s *scanner) next() (record, bool) {
	if s.rest == "" {
		return record{}, false
	}
	s.row++
	rec := record{row: s.row}
	for {
		cell, closed := s.cell()
		rec.cells = append(rec.cells, strings.TrimSpace(cell))
		rec.openQuote = rec.openQuote || !closed
		if s.rest == "" {
			return rec, true
		}
		end := s.rest[0]
		s.rest = s.rest[1:]
		if end == '\n' {
			return rec, true
		}
	}
}

// cell consumes one cell, up to the separator or line end after it.
func (s *scanner) cell() (text string, closed bool) {
	inside, isQuoted := strings.CutPrefix(strings.TrimLeft(s.rest, " "), `"`)
	if isQuoted {
		if end := closingQuote(inside); end >= 0 {
			if after := strings.TrimLeft(inside[end+1:], " "); after == "" || s.endsCell(after[0]) {
				s.rest = after
				return strings.ReplaceAll(inside[:end], `""`, `"`), true
			}
		}
	}
	end := 0
	for end < len(s.rest) && !s.endsCell(s.rest[end]) {
		end++
	}
	text, s.rest = s.rest[:end], s.rest[end:]
	return text, !isQuoted || strings.Count(text, `"`)%2 == 0
}

func (s *scanner) endsCell(b byte) bool { return b == s.separator || b == '\n' }

// closingQuote returns the index of the first quote that is not doubled, or -1.
func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if i+1 == len(text) || text[i+1] != '"' {
			return i
		}
		i++
	}
	return -1
}
