package widget

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"battlecalc/units/numeral"
	"battlecalc/units/sheet"
)

func TestTicksAreRound(t *testing.T) {
	for ends, want := range map[[2]float64][]float64{
		{0, 100}: {0, 20, 40, 60, 80, 100}, {-25, 25}: {-20, -10, 0, 10, 20}, {3, 14}: {5, 10},
		{0, 0.3}: {0, 0.1, 0.2, 0.3}, {7, 7}: {7},
	} {
		got := Axis{Min: ends[0], Max: ends[1]}.ticks()
		if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
			t.Errorf("%v (-want +got):\n%s", ends, diff)
		}
	}
}

func TestALineStaysInsideThePlot(t *testing.T) {
	for shape, want := range map[Shape]string{Lines: "M44 164L186 18", Steps: "M44 164H186V18H328"} {
		chart := Chart{X: Axis{Max: 10}, Y: Axis{Max: 1}, Shape: shape}
		if got := chart.path([]Point{{-5, 0}, {5, 99}}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTapsCountOnOneTargetWhileTheyAreQuick(t *testing.T) {
	var taps Taps
	var got []bool
	for _, target := range []string{"a", "a", "a", "b", "a", "pause", "a", "a"} {
		if target == "pause" {
			taps.last = taps.last.Add(-time.Second)
		} else {
			got = append(got, taps.Reached(target, 2))
		}
	}
	if diff := cmp.Diff([]bool{false, true, false, false, false, false, true}, got); diff != "" {
		t.Error(diff)
	}
}

func TestASearchRanksCodesThenStartsThenParts(t *testing.T) {
	choice := Choice{Name: "Ice Archer", Code: "ia", Group: "Polaris"}
	for search, want := range map[string]int{"ia": 3, "ice archer": 3, "ice": 2, "": 2, "arch": 1, "pol": 1, "x": 0} {
		if got := choice.fit(search); got != want {
			t.Errorf("%q fits %d, want %d", search, got, want)
		}
	}
}

func TestANumberFieldNamesTheCauseAndKeepsThePreviousValue(t *testing.T) {
	field := NumberField{Label: "HP", Range: numeral.Range{Min: 1, Max: 9999}, Check: func(n int64) error {
		if n == 13 {
			return errors.New("is unlucky")
		}
		return nil
	}}
	type reading struct {
		Value         int64
		Problem, Note string
	}
	for draft, want := range map[string]reading{
		" 8 ": {8, "", ""}, "1.250": {1250, "", "Read as 1250"}, "8.": {8, "", ""},
		"": {7, "HP is empty.", ""}, "7,5": {7, "HP must be a whole number.", ""}, "13": {7, "HP is unlucky.", ""},
	} {
		n := numberInput{Field: field, drafting: true, draft: draft, previous: 7}
		n.Field.Value, n.problem = n.read()
		if diff := cmp.Diff(want, reading{n.Field.Value, n.problem, n.note()}); diff != "" {
			t.Errorf("%q (-want +got):\n%s", draft, diff)
		}
	}
}

func TestAnImportNamesItsEncodingAndReadsAgainInAnother(t *testing.T) {
	m := importer{Import: Import{ID: "x", Read: func(file sheet.File) (p Preview, err error) {
		p.Report, err = file.Read([]sheet.Column{{Name: "name"}}, func(row *sheet.Row) {
			p.Rows = append(p.Rows, []string{row.Text("name")})
		})
		return p, err
	}}}
	wantShown := func(parts ...string) {
		t.Helper()
		m.reading.RunFor(time.Minute)
		for _, part := range parts {
			if page := m.View().StaticHTML(); !strings.Contains(page, part) {
				t.Errorf("no %q in %s", part, page)
			}
		}
	}
	m.source = &importSource{name: "units.csv"}
	file := sheet.NewFile([]byte("name\n\xcb\xf3\xea"))
	m.read(file)
	wantShown(`selected="true">Western (Windows-1252)`, "Ëóê", "1 row ready to import from units.csv")
	file.Encoding = sheet.Encodings()[5]
	m.read(file)
	wantShown(`selected="true">Cyrillic (Windows-1251)`, "Лук")
	file.Encoding = sheet.Encodings()[1]
	m.read(file)
	wantShown(`selected="true">UTF-16`, "Nothing was imported: no header was found")

	m.paste("name\nЛук")
	if wantShown("Лук"); strings.Contains(m.View().StaticHTML(), "Encoding") {
		t.Error("pasted text has a choice of encoding")
	}
}
