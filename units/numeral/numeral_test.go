package numeral

import (
	"errors"
	"testing"

	"pgregory.net/rapid"
)

func TestParseReadsWhatPeopleType(t *testing.T) {
	for text, want := range map[string]int64{
		"3,5": 3500, "3.5": 3500, " 7 ": 7000, "0.7": 700, ".7": 700, "7.": 7000, "+2": 2000, "−10": -10000,
		"1,250": 1250000, "1.250": 1250000, "1 250": 1250000, "1250%": 1250000, "1\u202f250 %": 1250000,
		"1'250": 1250000, "1,250.5": 1250500, "1.250,5": 1250500, "1,250.125": 1250125, "0.125": 125,
		"1.000.000": 1000000000, "12,50": 12500, "１２": 12000, "007": 7000,
	} {
		if got, err := Parse(text, 3); got != want || err != nil {
			t.Errorf("Parse(%q, 3) = %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestParseNamesTheCause(t *testing.T) {
	for text, want := range map[string]error{
		"": ErrEmpty, "  ": ErrEmpty, "abc": ErrNotANumber, "NaN": ErrNotANumber, "1e3": ErrNotANumber,
		"-": ErrNotANumber, ".": ErrNotANumber, "%": ErrNotANumber, "1 2": ErrNotANumber, "1.2.3": ErrNotANumber,
		"--1": ErrNotANumber, "7.5": ErrTooPrecise, "99999999999999999999": ErrTooLarge,
	} {
		if _, err := Parse(text, 0); !errors.Is(err, want) {
			t.Errorf("Parse(%q, 0) fails with %v, want %v", text, err, want)
		}
	}
}

func TestWrittenNumbersReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value, places := rapid.Int64Range(-1e15, 1e15).Draw(t, "value"), rapid.IntRange(0, 4).Draw(t, "places")
		for _, text := range []string{Format(value, places), Grouped(value, places)} {
			if got, err := Parse(text, places); got != value || err != nil {
				t.Fatalf("%q reads as %d, %v", text, got, err)
			}
		}
	})
}

func TestGrouped(t *testing.T) {
	if got, want := Grouped(-1234567890, 1), "-123,456,789"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRangeNamesTheLimit(t *testing.T) {
	stat := Range{Min: 1, Max: 999, Places: 1}
	for text, want := range map[string]string{
		"100": "must be at most 99.9", "0": "must be at least 0.1", "-1": "cannot be negative",
		"1.25": "must be in steps of 0.1", "x": "is not a number", "": "is empty",
	} {
		if _, err := stat.Read(text); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	if got, err := stat.Read(" 99,9 "); got != 999 || err != nil {
		t.Errorf("the limit itself reads as %d, %v", got, err)
	}
}

func TestOnlyGroupsOfThreeAreThousands(t *testing.T) {
	for text, want := range map[string]int64{"1234.567": 1234567, "1234,567": 1234567, "01.250": 1250} {
		if got, err := Parse(text, 3); got != want || err != nil {
			t.Errorf("Parse(%q, 3) = %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"1234 567", "1234.567.890", "1.250.5"} {
		if got, err := Parse(text, 3); !errors.Is(err, ErrNotANumber) {
			t.Errorf("Parse(%q, 3) = %d, %v", text, got, err)
		}
	}
}

func TestAPlainNumbersPointIsItsDecimalMark(t *testing.T) {
	for text, want := range map[string]int64{
		"1.250": 1250, "1000.125": 1000125, "-7": -7000, " 50%": 50000, "1,250": 1250000, "2,5": 2500,
	} {
		if got, err := ParsePlain(text, 3); got != want || err != nil {
			t.Errorf("ParsePlain(%q, 3) = %d, %v; want %d", text, got, err, want)
		}
	}
	for text, want := range map[string]error{
		"1.2345": ErrTooPrecise, "1e3": ErrNotANumber, "a,b": ErrNotANumber, "": ErrEmpty,
	} {
		if _, err := ParsePlain(text, 3); !errors.Is(err, want) {
			t.Errorf("ParsePlain(%q, 3) fails with %v, want %v", text, err, want)
		}
	}
}

func TestRoundReadsWhatSpreadsheetsWrite(t *testing.T) {
	for _, c := range []struct {
		mark    Mark
		text    string
		want    int64
		rounded bool
		err     error
	}{
		{Point, "14.286", 1429, true, nil}, {Point, "12.500", 1250, false, nil}, {Comma, "12.500", 1250000, false, nil},
		{Point, "12,500", 1250000, false, nil}, {NoMark, "12.500", 0, false, ErrTwoWays},
		{NoMark, "-1,250 %", 0, false, ErrTwoWays}, {NoMark, "1 250", 125000, false, nil},
		{Comma, "1234.567", 123457, true, nil}, {Point, "1.250.000", 125000000, false, nil},
		{NoMark, "0.833333", 83, true, nil}, {NoMark, "-0,125", -13, true, nil}, {NoMark, "9.9999", 1000, true, nil},
		{NoMark, "2.5E+00", 250, false, nil}, {NoMark, "1,250e3", 125000, false, nil}, {NoMark, "5E-3", 1, true, nil},
		{NoMark, "9E-300", 0, true, nil}, {NoMark, "1E+300", 0, false, ErrTooLarge},
		{NoMark, "92233720368547758.075", 0, false, ErrTooLarge},
		{NoMark, "E5", 0, false, ErrNotANumber}, {NoMark, "5E", 0, false, ErrNotANumber},
	} {
		got, rounded, err := c.mark.Round(c.text, 2)
		if got != c.want || rounded != c.rounded || !errors.Is(err, c.err) {
			t.Errorf("%+v: got %d, %v, %v", c, got, rounded, err)
		}
	}
}

func TestMarkOf(t *testing.T) {
	for want, texts := range map[Mark][]string{
		Point:  {"0.8", "0.125", "1234.567", "1,250.5", "1,250,000", "1.250E+00", "1 250.125"},
		Comma:  {"0,8", "1.250,5", "1.250.000", "2,5E+00"},
		NoMark: {"", "7", "1.250", "1,250", "1 250", "1E3", "01.02.2030", "v1.5"},
	} {
		for _, text := range texts {
			if got := MarkOf(text); got != want {
				t.Errorf("MarkOf(%q) = %q, want %q", text, got, want)
			}
		}
	}
}

// Links and exports hold what Format writes, and must never raise a question.
func TestFormattedNumbersHaveOneReading(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value, places := rapid.Int64Range(-1e15, 1e15).Draw(t, "value"), rapid.IntRange(0, 4).Draw(t, "places")
		text := Format(value, places)
		if got, err := ParsePlain(text, places); got != value || err != nil {
			t.Fatalf("%q reads in a link as %d, %v", text, got, err)
		}
		for _, mark := range []Mark{NoMark, Point, Comma} {
			if got, rounded, err := mark.Round(text, places); got != value || rounded || err != nil {
				t.Fatalf("%q reads in a file as %d, %v, %v", text, got, rounded, err)
			}
		}
	})
}
