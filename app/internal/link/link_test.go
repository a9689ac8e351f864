package link

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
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
