package tyrians_test

import (
	"fmt"
	"time"

	"battlecalc/combat/tyrians"
	"battlecalc/units/tyriansunits"
)

func ExampleWorld_Fight() {
	world, _ := tyriansunits.FindWorld("tyrians")
	const spearman, barbarian = 1, 4
	battle := tyrians.Battle{Morale: 100}
	battle.Attacker.Army[barbarian] = 800
	battle.Defender.Army[spearman] = 700

	report, err := world.Fight(battle)
	fmt.Println(report.Outcome == tyrians.AttackerWins, report.Attacker.Lost[barbarian], err)
	// Output: true 100 <nil>
}

func ExampleSettings_Judge() {
	world, _ := tyriansunits.FindWorld("tyrians")
	ruling := world.Judge(tyrians.Dispatch{
		From: tyrians.Player{Points: 4000, Settlements: 1},
		To:   tyrians.Player{Points: 50_000, Settlements: 3},
		At:   time.Date(2026, time.May, 1, 12, 0, 0, 0, time.UTC),
	})
	fmt.Println(ruling.Allowed(), ruling.Reason == tyrians.GivesUp, ruling.Until.Format(time.DateOnly))
	// Output: true true 2026-05-08
}
