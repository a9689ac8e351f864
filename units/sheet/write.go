package sheet

import (
	"strings"
	"unicode"

	"battlecalc/units/numeral"
)

// Write returns a CSV file with a heading and a cell for each column. It starts
// with a byte-order mark, without which Excel misreads accents. A cell that a
// spreadsheet would run as a formula gets an apostrophe first, which Read removes.
func Write(columns []Column, rows [][]string) []byte {
	file := []byte(byteOrderMark)
	for i, column := range columns {
		file = appendCell(file, i, column.Name)
	}
	for _, row := range rows {
		file = append(file, "\r\n"...)
		for i, cell := range row {
			cell = strings.TrimSpace(cell)
			if needsGuard(cell) && (columns[i].FreeText || !isNumber(cell)) {
				cell = "'" + cell
			}
			file = appendCell(file, i, cell)
		}
	}
	return append(file, "\r\n"...)
}

func appendCell(file []byte, position int, cell string) []byte {
	if position > 0 {
		file = append(file, ',')
	}
	if strings.ContainsAny(cell, "\",;|\t\r\n") {
		cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return append(file, cell...)
}

func isNumber(cell string) bool {
	const finest = 9
	_, err := numeral.Parse(cell, finest)
	return err == nil && cell[0] != '\''
}

// needsGuard reports whether a spreadsheet may take the cell for a formula, a
// number, a date or a truth value, or Read for a blank or the start of a row of totals. It
// looks past apostrophes, so that a name which has one of its own reads back the same.
func needsGuard(cell string) bool {
	cell = strings.TrimLeft(cell, "'")
	for _, first := range cell {
		return strings.ContainsRune("=+-@＝＋－＠", first) || unicode.IsDigit(first) ||
			strings.EqualFold(cell, "true") || strings.EqualFold(cell, "false") || isTotal(cell) || marksBlank(cell)
	}
	return false
}

// unguard removes what keeps a cell as text: an apostrophe, or Excel's ="007".
func unguard(cell string) string {
	if strings.HasPrefix(cell, "'") && needsGuard(cell) {
		return cell[1:]
	}
	inside, ok := strings.CutPrefix(cell, `="`)
	if ok && inside != "" && strings.IndexByte(inside, '"') == len(inside)-1 {
		return inside[:len(inside)-1]
	}
	return cell
}
