package ui

import "testing"

func TestStaticHTMLEscapesAndDisables(t *testing.T) {
	button, box := Say("button", "<b>").Label(`"x"`), El("input").Checked(false)
	got := El("#outcome.a.b", nil, button, box).Int("data-hp", 3).StaticHTML()
	want := `<div class="a b"><button aria-label="&#34;x&#34;" disabled>&lt;b&gt;</button><input disabled></div>`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestCoordinate(t *testing.T) {
	for value, want := range map[float64]string{0: "0", 100: "100", 1.5: "1.5", 1.0 / 3: "0.33"} {
		if got := Coordinate(value); got != want {
			t.Errorf("Coordinate(%v) = %q, want %q", value, got, want)
		}
	}
}
