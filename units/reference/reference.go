// Package reference gives tests the reference results, which are other people's
// data and so are kept outside the repository, in a folder "shared" beside it.
// Only tests may import it.
package reference

import (
	"encoding/csv"
	"strconv"
	"strings"
	"testing"
)

// Row is one line of a reference file.
type Row struct {
	Line  int // in the file, counting the header as 1
	t     testing.TB
	cells map[string]string
}

// Rows reads a CSV [File], such as "polytopia/plans.csv".
func Rows(t testing.TB, name string) []Row {
	t.Helper()
	records, err := csv.NewReader(strings.NewReader(File(t, name))).ReadAll()
	if err != nil || len(records) < 2 {
		t.Fatalf("%s has no rows to check (error: %v)", name, err)
	}
	rows := make([]Row, len(records)-1)
	for i, record := range records[1:] {
		rows[i] = Row{Line: i + 2, t: t, cells: map[string]string{}}
		for column, heading := range records[0] {
			rows[i].cells[heading] = record[column]
		}
	}
	return rows
}

// Text returns a cell. An unknown column fails the test.
func (r Row) Text(column string) string {
	r.t.Helper()
	cell, ok := r.cells[column]
	if !ok {
		r.t.Fatalf("no column %q", column)
	}
	return cell
}

// Int returns a cell as a whole number, 0 if it is blank.
func (r Row) Int(column string) int {
	r.t.Helper()
	return r.Scaled(column, 0)
}

// Scaled returns a cell times 10^places, 0 if it is blank.
func (r Row) Scaled(column string, places int) int {
	r.t.Helper()
	cell := r.Text(column)
	if cell == "" {
		return 0
	}
	scaled, err := strconv.ParseFloat(cell+"e"+strconv.Itoa(places), 64)
	if err != nil || scaled != float64(int(scaled)) {
		r.t.Fatalf("line %d, %s: %q is not a number with at most %d decimals", r.Line, column, cell, places)
	}
	return int(scaled)
}
