package sheet_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/units/numeral"
	"battlecalc/units/sheet"
)

// outcome is a file's ranges in hundredths, and what was said of it.
type outcome struct {
	Ranges          []int64
	Problems, Notes []string
	Doubt           sheet.Doubt
}

func readRanges(t *testing.T, file sheet.File) (got outcome) {
	t.Helper()
	columns := []sheet.Column{
		{Name: "name", Required: true, FreeText: true}, {Name: "era", FreeText: true}, {Name: "range"}, {Name: "list"},
	}
	report, err := file.Read(columns, func(row *sheet.Row) {
		if value := row.Number("range", 2, 0, 1e9); row.OK() {
			got.Ranges = append(got.Ranges, value)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range report.Problems {
		got.Problems = append(got.Problems, problem.Error())
	}
	for _, note := range report.Notes {
		got.Notes = append(got.Notes, note.Error())
	}
	got.Doubt = report.Doubt
	return got
}

func TestTheWholeFileDecidesItsDecimalMark(t *testing.T) {
	by := func(mark numeral.Mark, ranges ...int64) outcome {
		return outcome{Ranges: ranges, Doubt: sheet.Doubt{Row: 2, Number: "12.500", Mark: mark}}
	}
	open := func(ranges ...int64) outcome {
		o := by(numeral.NoMark, ranges...)
		o.Problems = []string{"Row 2, range: “12.500” could have decimals or thousands"}
		return o
	}
	for _, c := range []struct {
		reason, rest string
		chosen       numeral.Mark
		want         outcome
	}{
		{"a later row", "B;0.8;;", 0, by(numeral.Point, 1250, 80)},
		{"a later comma", "B;0,8;;", 0, by(numeral.Comma, 1250000, 80)},
		{"two groups", "B;1.000.000;;", 0, by(numeral.Comma, 1250000, 1e8)},
		{"a list", "B;1;fast:2.5, heavy:3;", 0, by(numeral.Point, 1250, 100)},
		{"a column that is not used", "B;1;;0,5", 0, by(numeral.Comma, 1250000, 100)},
		{"names and prose prove nothing", "1.5;1;;since 2.1", 0, open(100)},
		{"both marks", "B;0.8;;\nC;0,8;;", 0, open(80, 80)},
		{"the answer", "", numeral.Point, by(numeral.Point, 1250)},
		{"the answer overrules the file", "B;0.8;;", numeral.Comma, by(numeral.Comma, 1250000, 80)},
	} {
		file := sheet.NewFile([]byte("name;range;list;other\nA;12.500;;\n" + c.rest))
		file.Mark = c.chosen
		if diff := cmp.Diff(c.want, readRanges(t, file)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.reason, diff)
		}
	}
}

func TestWhatIsNotTakenAsWrittenIsSaid(t *testing.T) {
	const shifted = "; check that each value is in its column"
	for text, want := range map[string]outcome{
		"name,range\nA,0.833333\nB,2.5E+00": {
			Ranges: []int64{83, 250}, Notes: []string{"Row 2, range: “0.833333” is rounded to 0.83"},
		},
		"name,range\nA,—\nB,-\nn/a,N/A\n-,#N/A":     {Ranges: []int64{0, 0, 0, 0}},
		"name,Range (tiles)\nA,2":                   {Ranges: []int64{200}},
		"name,Range (boosted),range\nA,3,2":         {Ranges: []int64{200}},
		"name,range,list\nA\nB,2,":                  {Ranges: []int64{0, 200}},
		"name,era,range,list\nA,9,7,\nB,Iron,8,x\n": {Ranges: []int64{700, 800}},
		"name,Range [m]\nA,2": {
			Ranges: []int64{200}, Notes: []string{"Row 1: “Range [m]” is read as range, with nothing converted"},
		},
		"name,era,range,list\nA,9,7": {Problems: []string{"Row 2: it has 3 cells but the header has 4, " +
			"and its era would be “9”; give every column a cell, even an empty one"}},
		"name,range,list\nA,7": {
			Ranges: []int64{700}, Notes: []string{"Row 2: it has 2 cells but the header has 3" + shifted},
		},
		"name,range,list\nA,2,5,": {
			Ranges: []int64{200}, Notes: []string{"Row 2: it has 4 cells but the header has 3" + shifted},
		},
	} {
		if diff := cmp.Diff(want, readRanges(t, sheet.NewFile([]byte(text)))); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}

func TestAPlainFileIsNeverRoundedOrAskedAbout(t *testing.T) {
	file := sheet.NewFile([]byte("name;range (m);list\nA;12.500;\nB;0.833;\nC;1,250;\nD;1"))
	file.Plain = true
	got := readRanges(t, file)
	causes := []string{"too many decimals", "nothing converted"}
	if len(got.Problems) != len(causes) || !cmp.Equal(got.Ranges, []int64{1250, 125000, 100}) || got.Doubt.Open() {
		t.Fatalf("got %+v", got)
	}
	for i, cause := range causes {
		if !strings.Contains(got.Problems[i], cause) {
			t.Errorf("got %q, want %q", got.Problems[i], cause)
		}
	}
}
