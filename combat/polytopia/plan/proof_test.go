package plan_test

import (
	"fmt"
	"slices"
	"testing"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
	"battlecalc/units/fieldtest"
	"battlecalc/units/reference"
)

const smallFields = 12000

func smallField(seed int) polytopia.Field {
	sizes := [...][2]int{{2, 4}, {3, 2}, {3, 3}, {3, 3}, {3, 4}, {4, 1}, {4, 2}, {4, 2}, {4, 3}, {5, 1}, {5, 2}, {6, 1}}
	size := sizes[seed%len(sizes)]
	return newDice(seed).wildField(size[0], size[1])
}

// compare returns how the planner differs from the exhaustive search on a field.
func compare(f polytopia.Field, start func(polytopia.Field, plan.Goal) *plan.Search) error {
	best := exhaust(f)
	for _, g := range goals {
		s := start(f, g)
		if !s.Run(plan.DefaultBudget) {
			return fmt.Errorf("goal %d: not proven", g)
		}
		p := s.Best()
		got, err := verify(f, g, p)
		if err != nil {
			return fmt.Errorf("goal %d: %w", g, err)
		}
		if got.compare(g, best[g]) != 0 {
			return fmt.Errorf("goal %d: %v gives %+v, but the best is %+v", g, p.Actions, got, best[g])
		}
		for i := range p.Actions {
			if v, err := play(f, g, slices.Delete(slices.Clone(p.Actions), i, i+1)); err == nil && v.compare(g, got) <= 0 {
				return fmt.Errorf("goal %d: step %d of %v is pointless", g, i+1, p.Actions)
			}
		}
	}
	return nil
}

func TestEqualsExhaustiveSearch(t *testing.T) {
	failures := 0
	for seed := 0; seed < smallFields && failures < 5; seed++ {
		f := smallField(seed)
		if err := compare(f, plan.New); err != nil {
			t.Errorf("seed %d, %s\n%v", seed, describe(f), err)
			failures++
		}
	}
}

func TestReferencePlans(t *testing.T) {
	for _, row := range reference.Rows(t, "polytopia/plans.csv") {
		f := fieldtest.Field(t, polytopia.Current, row.Text("line"))
		s := plan.New(f, plan.Kill)
		proven := s.Run(plan.DefaultBudget)
		got, err := verify(f, plan.Kill, s.Best())
		want := plan.Outcome{
			DefendersRemoved: row.Int("defenders_removed"), DefenderHPLeft: row.Int("defender_hp_left"),
			AttackersLost: row.Int("attackers_lost"), AttackerHPLost: row.Int("attacker_hp_lost"),
		}
		order := plan.Kill.Compare(got.Outcome, want)
		if err != nil || !proven || len(got.Unmet) > 0 || order > 0 || order < 0 && row.Text("checked_by") != "PolyCalculator bot only" {
			t.Errorf("%s: got %+v (proven %t, error %v), want %+v", row.Text("line"), got, proven, err, want)
		}
	}
}
