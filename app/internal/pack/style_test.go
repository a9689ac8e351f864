package pack

import "testing"

func TestAGamesRulesStayOnItsScreen(t *testing.T) {
	got := scoped(`.a,:is(.b,.c) d{x:1}@media(w:1){.e{x:f(1,2)}.g .h{x:3}}.g{x:4}`, ".g")
	want := `:where(.g) .a,:where(.g) :is(.b,.c) d{x:1}@media(w:1){:where(.g) .e{x:f(1,2)}.g .h{x:3}}.g{x:4}`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
