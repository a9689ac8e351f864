package link

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"battlecalc/units/numeral"
)

func TestAnyTextSurvivesALink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := Values{{"q", rapid.String().Draw(t, "q")}, {"name", rapid.String().Draw(t, "name")}}
		if got, err := Parse(want.String()); !slices.Equal(got, want) || err != nil {
			t.Fatalf("%q reads as %q, %v", want.String(), got, err)
		}
	})
}

func TestLinksStayReadable(t *testing.T) {
	if got, want := (Values{{"q", "wa 7, de d"}, {"a", "axe:60"}}).String(), "v=1&q=wa+7,+de+d&a=axe:60"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReader(t *testing.T) {
	for query, want := range map[string]string{
		"hp=50%&mode=B&": "", "hp=": "“hp=” is empty", "hp=0": "“hp=0” must be at least 1",
		"mode=c": "“mode=c” must be one of: a, b", "hq=3": "“hq” is not a key that this screen knows",
		"hp=1&hp=2": "“hp” is given twice",
	} {
		values, _ := Parse(query)
		got := ""
		if err := Decode(values, func(r *Reader) { r.Int("hp", 10, 1, 99); r.Choice("mode", "a", "b") }); err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
	}
}

func TestANewerVersionIsRefused(t *testing.T) {
	if _, err := Parse("v=2&hp=3"); !errors.Is(err, ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestOurOwnLinksAreReadAsTheyWereWritten(t *testing.T) {
	pieces := rapid.SampledFrom([]string{".", ")", "!", " ", "+", "&amp;", "?utm_a=", "%3F", "é", "a", "\u200d"})
	rapid.Check(t, func(t *rapid.T) {
		name := strings.Join(rapid.SliceOf(pieces).Draw(t, "name"), "")
		fragment := "game?" + Values{{"name", name}}.String()
		found, _ := Find("Look: https://a.example/#"+fragment+". Good?", []string{"game"})
		if first := Readings(found)[0]; first != fragment {
			t.Fatalf("%q is read as %q", fragment, first)
		}
	})
}

func TestAPointInANumberIsItsDecimalMark(t *testing.T) {
	for text, want := range map[string]string{
		"1.250": "125", "1000.12": "100012", "1000.125": "must be in steps of 0.01",
		"1,250": "125000", "2,5": "250", "1+250": "125000", strings.Repeat("0", 1025): "is longer than 1 KB",
	} {
		var got string
		if err := Read("n="+text, func(r *Reader) {
			got = numeral.Format(r.Number("n", 0, numeral.Range{Max: 1e12, Places: 2}), 0)
		}); err != nil {
			_, got, _ = strings.Cut(err.Error(), "” ")
		}
		if got != want {
			t.Errorf("%.20s: got %q, want %q", text, got, want)
		}
	}
}

func TestReadingsUndoWhatSitesAdd(t *testing.T) {
	for _, fragment := range []string{
		"foe?utm_a=1&utm_b=2&a=1&b=2", "foe?a=1&fbclid=x&b=2?utm_c=3", "foe?a=1&amp;amp;b=2",
		"foe%253Fa%253D1%2526b%253D2", "foe?a=\u200b1&b=2%E2%80%8E).",
	} {
		if got := Readings(fragment)[0]; got != "foe?a=1&b=2" {
			t.Errorf("%q is read as %q", fragment, got)
		}
	}
}

func TestCheckSizeNamesTheLimit(t *testing.T) {
	for fragment, want := range map[string]string{
		strings.Repeat("a", 512<<10): "<nil>", strings.Repeat("a", 512<<10+1): "it is longer than 512 KB",
		"foe?" + strings.Repeat("a&", 999): "<nil>", "foe?" + strings.Repeat("a&", 1000): "it has more than 1,000 keys",
	} {
		if got := fmt.Sprint(CheckSize(fragment, LongKB)); got != want {
			t.Errorf("%d bytes: got %q, want %q", len(fragment), got, want)
		}
	}
}
