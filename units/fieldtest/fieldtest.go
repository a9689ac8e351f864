// Package fieldtest makes Polytopia fields for tests. Only tests may import it.
package fieldtest

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
	"battlecalc/units/polytopiaunits"
)

// Rules124 is the rule set for a test that fixes numbers, which a later version may change.
var Rules124, _ = polytopia.RulesLabelled("124")

// Field returns the field of a line that must be valid.
func Field(t testing.TB, rules polytopia.Rules, text string) polytopia.Field {
	t.Helper()
	line, err := notation.Read(rules, text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return line.Field
}

// HP lists each card's HP, 0 for removed.
func HP(cards []polytopia.Card) []int {
	hp := make([]int, len(cards))
	for i, c := range cards {
		hp[i] = c.HPLeft()
	}
	return hp
}

// Diff is cmp.Diff with kinds compared by identity, and nil equal to empty.
func Diff[T any](want, got T) string {
	return cmp.Diff(want, got, cmpopts.EquateEmpty(), cmp.Comparer(func(a, b *polytopia.Kind) bool { return a == b }))
}

// DrawRules draws a rule set.
func DrawRules(t *rapid.T) polytopia.Rules {
	return rapid.SampledFrom(polytopia.AllRules()).Draw(t, "rules")
}

func oneIn(t *rapid.T, n int, label string) bool { return rapid.IntRange(1, n).Draw(t, label) == n }

// DrawUnit draws any living unit that a line can name.
func DrawUnit(t *rapid.T, rules polytopia.Rules) polytopia.Unit {
	// An index from a wide range, because rapid favours the first items of a list.
	kinds := polytopiaunits.Kinds(rules)
	pick := func(label string) *polytopia.Kind {
		return kinds[rapid.IntRange(0, 1<<30).Draw(t, label)*31%len(kinds)]
	}
	u := polytopiaunits.Unit(rules, pick("kind"))
	if passenger := pick("passenger"); u.Kind.TakesAnyPassenger() && !passenger.Skills.Has(polytopia.Carry) {
		u = passenger.Unit().Aboard(u.Kind)
	}
	u = u.AsVeteran(oneIn(t, 4, "veteran"))
	u.HP = u.MaxHP - rapid.IntRange(0, u.MaxHP-1).Draw(t, "wounds")
	u.Bonus = polytopia.Bonus(rapid.IntRange(0, 2).Draw(t, "bonus"))
	u.Poisoned = rules.Traits().Poison && oneIn(t, 6, "poisoned")
	u.Frozen, u.Boosted, u.AtHome = oneIn(t, 12, "frozen"), oneIn(t, 12, "boosted"), oneIn(t, 4, "home")
	return u
}

// DrawField draws a field that a line can hold, with up to most cards a side.
func DrawField(t *rapid.T, most int) polytopia.Field {
	f := polytopia.Field{Rules: DrawRules(t)}
	for range rapid.IntRange(0, most).Draw(t, "attackers") {
		c := polytopia.Card{Unit: DrawUnit(t, f.Rules)}
		if style := polytopia.Style(rapid.IntRange(0, 4).Draw(t, "style")); style.Fits(c.Unit) {
			c.Style = style
		}
		settings := []polytopia.Retaliation{polytopia.DefaultRetaliation, polytopia.Always, polytopia.Never}
		c.Retaliation = rapid.SampledFrom(settings).Draw(t, "retaliation")
		c.StrikesLast = oneIn(t, 8, "last")
		f.Attackers = append(f.Attackers, c)
	}
	for range rapid.IntRange(0, most).Draw(t, "defenders") {
		c := polytopia.Card{Unit: DrawUnit(t, f.Rules)}
		if kind := polytopia.DemandKind(rapid.IntRange(0, 2).Draw(t, "demand")); kind != polytopia.NoDemand {
			c.Demand = polytopia.Demand{Kind: kind, HP: rapid.IntRange(0, 20).Draw(t, "target")}
		}
		f.Defenders = append(f.Defenders, c)
	}
	return f
}

// DrawMap adds reach and neighbours to a field.
func DrawMap(t *rapid.T, f polytopia.Field) polytopia.Field {
	for d := range f.Defenders {
		for a := range f.Attackers {
			if oneIn(t, 5, "limited") {
				distance := polytopia.Distance(rapid.IntRange(-2, 3).Draw(t, "distance"))
				f = f.WithReach(polytopia.Reach{Attacker: a, Defender: d, Distance: distance})
			}
		}
		for other := range d {
			f = f.WithNeighbours(d, other, rapid.Bool().Draw(t, "adjacent"))
		}
	}
	return f
}

type stepCheck = func(before, after polytopia.Field, event polytopia.Event)

// DrawPlay makes up to steps random legal actions, and shows each to check.
func DrawPlay(t *rapid.T, f polytopia.Field, steps int, check stepCheck) polytopia.Field {
	for range rapid.IntRange(0, steps).Draw(t, "steps") {
		actions := f.Actions()
		action := actions[(1+rapid.IntRange(0, 1<<20).Draw(t, "action"))%len(actions)]
		after, event, err := f.Step(action)
		if err != nil {
			t.Fatalf("%+v is listed as legal, but: %v", action, err)
		}
		if check != nil {
			check(f, after, event)
		}
		f = after
	}
	return f
}
