package polytopia_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	. "battlecalc/combat/polytopia"
	"battlecalc/units/fieldtest"
)

func TestMostHPKilled(t *testing.T) {
	for line, want := range map[string]int{"wa, wa": 6, "wa, wa w": 3, "gi, wa": 10, "mo, wa": 0} {
		attacker, defender := duel(t, v124, line)
		if got := v124.MostHPKilled(attacker, defender, Strike{}); got != want {
			t.Errorf("%s: %d, want %d", line, got, want)
		}
	}
}

// kills plays a group on a field, with both strikes of a double attack.
func kills(rules Rules, group []Unit, defender Unit) bool {
	f := Field{Rules: rules, Defenders: []Card{{Unit: defender}}}
	for _, u := range group {
		f.Attackers = []Card{{Unit: u}}
		for strike := (Action{Kind: f.Attackers[0].UsualStrike()}); f.Allows(strike); f = f.Settled() {
			f, _, _ = f.Step(strike)
		}
	}
	return f.Defenders[0].HP == 0
}

func TestCheapestGroupsEqualTryingEveryOrder(t *testing.T) {
	const most = 3
	rapid.Check(t, func(t *rapid.T) {
		rules := fieldtest.DrawRules(t)
		defender := fieldtest.DrawUnit(t, rules)
		anyUnit := rapid.Custom(func(t *rapid.T) Unit { return fieldtest.DrawUnit(t, rules) })
		candidates := rapid.SliceOfN(anyUnit, 1, 5).Draw(t, "candidates")

		want, cheapest := map[int]int{}, math.MaxInt
		var extend func(group []Unit, stars, size int)
		extend = func(group []Unit, stars, size int) {
			if len(group) == size {
				if stars < cheapest && kills(rules, group, defender) {
					want[size], cheapest = stars, stars
				}
				return
			}
			for _, u := range candidates {
				extend(append(group, u), stars+u.Stars(), size)
			}
		}
		for size := 1; size <= most; size++ {
			extend(nil, 0, size)
		}

		got := map[int]int{}
		for _, group := range rules.CheapestGroups(candidates, defender, most) {
			if got[len(group.Units)] = group.Stars; !kills(rules, group.Units, defender) {
				t.Fatalf("%+v does not kill", group)
			}
		}
		if diff := fieldtest.Diff(want, got); diff != "" {
			t.Fatalf("stars by size (-want +got):\n%s", diff)
		}
	})
}
