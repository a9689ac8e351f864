package tileplan_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"battlecalc/combat/polytopia"
	. "battlecalc/combat/polytopia/tileplan"
	"battlecalc/units/notation"
	"battlecalc/units/reference"
)

func rankOfOutcome(o Outcome) rank {
	return rank{o.DefendersRemoved, -o.DefenderHPLeft, -o.AttackersLost, o.AttackerHPLeft}
}

func rankOfRow(row reference.Row) rank {
	return rankOfOutcome(Outcome{
		DefendersRemoved: row.Int("defenders_removed"), DefenderHPLeft: row.Int("defender_hp_left"),
		AttackersLost: row.Int("attackers_lost"), AttackerHPLeft: row.Int("attacker_hp_left"),
	})
}

func TestPlansMatchTheReference(t *testing.T) {
	for _, row := range reference.Rows(t, "polytopia/map-plans.csv") {
		// The reference knows no swarm, and no flood in place of an attack.
		p := position(t, row.Text("position"))
		p = cmp.Or(without(p, skill{onBoard: polytopia.Swarm | polytopia.Drench}), p)
		plan := last(Search(p, Request{}), DefaultSlices)
		if got, want := rankOfOutcome(plan.Outcome), rankOfRow(row); got != want || !plan.Proven {
			t.Errorf("line %d: got %v, proven %t; want %v", row.Line, got, plan.Proven, want)
		}
	}
}

func TestEveryFrontGetsAPlanAsGoodAsTheReference(t *testing.T) {
	for _, row := range reference.Rows(t, "polytopia/map-fronts.csv") {
		slices := 0
		var got rank
		for plan := range Search(position(t, row.Text("position")), Request{}) {
			got, slices = rankOfOutcome(plan.Outcome), slices+1
			if !rankOfRow(row).beats(got) || slices == DefaultSlices {
				break
			}
		}
		if rankOfRow(row).beats(got) {
			t.Errorf("line %d: got %v, want %v at least", row.Line, got, rankOfRow(row))
		}
	}
}

func TestDangerMatchesTheReference(t *testing.T) {
	for _, row := range reference.Rows(t, "polytopia/map-danger.csv") {
		p := position(t, row.Text("position"))
		var got []string
		for _, threat := range last(Danger(p, p.UnitAt(tile(t, row.Text("select")))), DefaultSlices) {
			if got = append(got, fmt.Sprintf("%s:%d", notation.WriteTile(threat.Tile), threat.HP)); !threat.Exact {
				t.Errorf("line %d: %s is not exact", row.Line, got[len(got)-1])
			}
		}
		if strings.Join(got, ",") != row.Text("danger") {
			t.Errorf("line %d: got %s, want %s", row.Line, got, row.Text("danger"))
		}
	}
}
