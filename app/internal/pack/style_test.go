package pack

import "testing"

func TestAGamesRulesStayOnItsScreen(t *testing.T) {
	for rules, want := range map[string]string{
		`.a,:is(.b,.c) d{x:1}`:                  `:where(.g) .a,:where(.g) :is(.b,.c) d{x:1}`,
		`@media(w:1){.e{x:f(1,2)}.g .h{x:3}}`:   `@media(w:1){:where(.g) .e{x:f(1,2)}.g .h{x:3}}`,
		`.g{x:4}`:                               `.g{x:4}`,
		`@keyframes k{0%,50%{x:1}to{x:2}}.a{}`:  `@keyframes k{0%,50%{x:1}to{x:2}}:where(.g) .a{}`,
		`[a="b,{"]{content:"}c{";--d:1}.e{x:1}`: `:where(.g) [a="b,{"]{content:"}c{";--d:1}:where(.g) .e{x:1}`,
		`.a{x:1;.b{x:2}}`:                       `:where(.g) .a{x:1;.b{x:2}}`,
	} {
		if got, err := scoped(rules, ".g"); got != want || err != nil {
			t.Errorf("error %v\ngot  %s\nwant %s", err, got, want)
		}
	}
}

func TestRulesThatCannotBeConfinedAreRefused(t *testing.T) {
	for _, rules := range []string{`@container (width>1px){.a{x:1}}`, `.a){x:1}`} {
		if got, err := scoped(rules, ".g"); err == nil {
			t.Errorf("%s became %s", rules, got)
		}
	}
}
