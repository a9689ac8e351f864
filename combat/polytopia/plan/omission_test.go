package plan_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
	"battlecalc/units/fieldtest"
)

func TestLeftOut(t *testing.T) {
	for _, c := range []struct {
		reason, line string
		kills        int  // of the last attacker
		pair         bool // the first two defenders are neighbours
		want         []plan.Omission
	}{
		{"plain units", "wa, ar vs de", 0, false, nil},
		{"an area freeze", "wa, mo vs de", 0, false, []plan.Omission{{1, polytopia.FreezeAction}}},
		{"nobody left to freeze", "wa, mo vs de frozen", 0, false, nil},
		{"a healer", "mb, wa vs de", 0, false, []plan.Omission{{0, polytopia.HealAction}}},
		{"a healer alone", "mb vs de", 0, false, nil},
		{"a chain past a third kill", "kn vs 4x ca", 0, false, []plan.Omission{{0, polytopia.PromoteAction}}},
		{"a chain that ends there", "kn vs 3x ca", 0, false, nil},
		{"a chain that neighbours cut short", "kn vs 4x ca", 0, true, nil},
		{"a veteran", "kn v vs 4x ca", 0, false, nil},
		{"a promotion that plans hold", "kn vs 4x ca", 3, false, nil},
		{"a third kill beside a Jelly", "wa vs wa 1, je", 2, true, []plan.Omission{{0, polytopia.PromoteAction}}},
		{"a third kill that ends the turn", "wa vs wa 1, de", 2, true, nil},
	} {
		f := fieldtest.Field(t, fieldtest.Rules124, c.line).WithNeighbours(0, 1, c.pair)
		f.Attackers[len(f.Attackers)-1].Kills = c.kills
		if diff := cmp.Diff(c.want, plan.LeftOut(f)); diff != "" {
			t.Errorf("%s: %s", c.reason, diff)
		}
	}
}
