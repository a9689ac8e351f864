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
