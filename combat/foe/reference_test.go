package foe_test

import (
	"fmt"
	"math"
	"testing"

	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
	"battlecalc/units/reference"
)

func TestEachThresholdFromBothSides(t *testing.T) {
	for _, row := range reference.Rows(t, "foe/thresholds.csv") {
		for curve, column := range map[foe.Curve]string{foe.Wiki: "ratio_wiki", foe.Measured: "ratio_measured"} {
			bound := func(millionths foe.Hundredths) int {
				attacker := plain(0, 1)
				attacker.Unit.Attack = max(0, millionths)
				roll := foe.Attack(attacker, plain(1, 10_000), curve).Roll
				if row.Text("bound") == "min" {
					return roll.Min
				}
				return roll.Max
			}
			at, want := foe.Hundredths(row.Scaled(column, 6)), row.Int("reaches_damage")
			if bound(at) != want || bound(at-1) != max(1, want-1) {
				const format = "line %d, %s: %d just below and %d at the threshold of %d"
				t.Errorf(format, row.Line, column, bound(at-1), bound(at), want)
			}
		}
	}
}

func loggedUnit(id string) (foe.Unit, bool) {
	template, ok := foeunits.TemplateByID(id)
	return template.Unit, ok
}

// Every row checks the skills. Those between units with known stats check the roll too.
func TestLoggedHits(t *testing.T) {
	for _, row := range reference.Rows(t, "foe/logged-hits.csv") {
		skills, roll := foe.Hit{ForceField: row.Int("force_field")}, row.Int("derived_base_roll")
		got := skills.Dealt(roll, row.Int("critical_hit") == 1, row.Int("keen_eye") == 1)
		if got != row.Int("damage_logged") {
			t.Errorf("line %d: a roll of %d deals %d, but %d was logged", row.Line, roll, got, row.Int("damage_logged"))
		}
		attackerUnit, attackerKnown := loggedUnit(row.Text("attacker"))
		defenderUnit, defenderKnown := loggedUnit(row.Text("defender"))
		if usable := row.Text("derived_predicted_range") != ""; usable != (attackerKnown && defenderKnown) {
			t.Fatalf("line %d: has a prediction: %v, but the table disagrees", row.Line, usable)
		} else if !usable {
			continue
		}
		boost := func(column string) foe.Hundredths { return foe.Hundredths(row.Scaled(column, 2)) }
		attackBoosts := foe.Boosts{Attack: boost("attacker_attack_boost_pct"), Critical: 50_00}
		attacker := foe.Fighter{Unit: attackerUnit, HP: row.Int("attacker_hp"), Boosts: attackBoosts}
		defenceBoosts := foe.Boosts{Defence: boost("defender_defence_boost_pct")}
		defender := foe.Fighter{Unit: defenderUnit, HP: foe.NormalHP, Boosts: defenceBoosts}
		for _, curve := range bothCurves {
			hit := foe.Attack(attacker, defender, curve)
			if row.Text("kind") == "retaliation" {
				hit = foe.Retaliate(attacker, attacker.HP, defender, curve)
			}
			if fmt.Sprint(hit.Roll.Min, "-", hit.Roll.Max) != row.Text("derived_predicted_range") ||
				int(math.Round(hit.Ratio()*1e4)) != row.Scaled("derived_ratio_with_injury", 4) ||
				hit.Damage[row.Int("damage_logged")] == 0 {
				t.Errorf("line %d: ratio %v, roll %v, damage %v", row.Line, hit.Ratio(), hit.Roll, hit.Damage)
			}
		}
	}
}
