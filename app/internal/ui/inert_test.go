package ui

import "testing"

func TestWhatBecomesMarkup(t *testing.T) {
	icon := func() *Node { return El("svg", El("use").Attr("href", "#x")) }
	for name, n := range map[string]*Node{
		"an icon":  icon(),
		"a chart":  icon().Attr("role", "img"),
		"a remark": El("p", icon(), nil, Text("x")),
		"a list":   El("ul", El("li", Say("p", "x"))),
		"a table":  El("table", El("tbody", El("tr", Say("td", "x")))),
	} {
		if !n.worthMarkup() {
			t.Errorf("%s is mounted element by element", name)
		}
	}
	for name, n := range map[string]*Node{
		"a lone element": Say("p", "x"),

		"a handler":      El("", icon().OnTap(func() {})),
		"a control":      El("", El("button")),
		"a disclosure":   El("details", Say("summary", "x")),
		"a key":          El("", icon().Key("k")),
		"a patched part": El("", icon()).Patched(),
		"an id":          El("#x", icon()),
		"a scroller":     El("", icon()).Int("tabindex", 0),
		"a live region":  El("", Say("p", "x").Attr("aria-live", "polite")),
		"an alert":       El("", icon()).Attr("role", "alert"),

		// A parser would move or drop these.
		"a block in a paragraph": El("p", El("span", El("div"))),
		"a row by itself":        El("tr", Say("td", "x")),
		"a row in no group":      El("table", El("tr")),
		"text in a table":        El("table", El("tbody", Text("x"))),
		"an item in an item":     El("li", El("li")),
		"a shape by itself":      El("g", El("path")),
		"a phrase in a picture":  El("svg", El("span")),
	} {
		if n.worthMarkup() {
			t.Errorf("%s becomes markup", name)
		}
	}
}

func TestInertHTMLKeepsTextAsText(t *testing.T) {
	got := El("p", Say("span", "<img src=x>&amp;")).Attr("data-name", `"><b>`).inertHTML()
	want := `<p data-name="&#34;&gt;&lt;b&gt;"><span>&lt;img src=x&gt;&amp;amp;</span></p>`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
