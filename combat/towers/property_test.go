package towers_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	. "battlecalc/combat/towers"
	"battlecalc/units/towersunits"
)

// drawRow returns a row of one of the classes, with ordinary stats or with any that are allowed.
func drawRow(t *rapid.T, first, last towersunits.Class) towersunits.Row {
	row := towersunits.Row{Class: towersunits.Class(rapid.IntRange(int(first), int(last)).Draw(t, "class"))}
	extreme := rapid.IntRange(0, 9).Draw(t, "extreme") == 9
	for _, stat := range row.Class.Stats() {
		most := stat.Max
		if !extreme {
			most = min(most, 400)
		}
		*stat.Field(&row) = rapid.IntRange(stat.Min, most).Draw(t, stat.Name)
	}
	return row
}

func drawSetup(t *rapid.T) Setup {
	s := setup(nil, Wave{Boss: true})
	boss := drawRow(t, towersunits.Boss, towersunits.Boss).Boss()
	s.Squad.Boss = Boss{Type: boss, Condition: rapid.Make[Condition]().Draw(t, "condition")}
	s.Squad.Gap = Millis(rapid.IntRange(0, 5000).Draw(t, "gap"))
	s.Assumptions.Tick = Millis(rapid.IntRange(MinTick, MaxTick).Draw(t, "tick"))
	s.Assumptions.Distance = Metric(rapid.IntRange(0, 2).Draw(t, "metric"))
	s.Assumptions.TimeLimit = 300 * Second
	for range rapid.IntRange(0, 12).Draw(t, "towers") {
		x, y := rapid.IntRange(0, 20).Draw(t, "x"), rapid.IntRange(2, 8).Draw(t, "y")
		tower := at(x, y, drawRow(t, towersunits.Shooter, towersunits.Slower).Tower())
		tower.Aim = Aim(rapid.IntRange(0, int(BossFirst)).Draw(t, "aim"))
		if s.Field.CanBuild(tower.At) == nil {
			s.Field.Towers = append(s.Field.Towers, tower)
		}
	}
	for range rapid.IntRange(0, 3).Draw(t, "waves") {
		var w Wave
		for range rapid.IntRange(0, WaveSize).Draw(t, "units") {
			w.Units = append(w.Units, drawRow(t, towersunits.Fighter, towersunits.Scout).Unit())
		}
		s.Squad.Waves = append(s.Squad.Waves, w)
	}
	return s
}

func TestAnyBattleEndsBalancesAndRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSetup(t)
		r, err := Simulate(s)
		if err != nil {
			t.Fatal(err)
		}
		var lost int64
		kills := 0
		for _, u := range r.Units {
			lost += u.FullHealth - u.Health
			if (u.Health == 0) != (u.Fate == Fallen) {
				t.Fatalf("%+v", u)
			}
			if u.Fate == Fallen {
				kills++
			}
		}
		for _, tower := range r.Towers {
			kills -= tower.Kills
		}
		// Each unit's health is rounded on its own.
		if slack := int64(len(r.Units)); kills != 0 || lost < r.Damage-slack || lost > r.Damage+slack {
			t.Fatalf("%d kills unaccounted for; %d health lost, %d damage dealt", kills, lost, r.Damage)
		}
		if r.Ending == Running || r.Raid.Breach != Share(r.Arrived)*Whole/Share(r.Sent) {
			t.Fatalf("%+v", r)
		}
		replay, _ := NewBattle(s)
		for replay.Step() {
			replay.Frame(0)
		}
		if diff := cmp.Diff(r, replay.Result()); diff != "" {
			t.Fatalf("watching the battle changed it:\n%s", diff)
		}
	})
}
