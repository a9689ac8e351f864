package towers_test

import (
	"fmt"

	"battlecalc/combat/towers"
)

func ExampleRaid_Settle() {
	raid := towers.Raid{
		FinishedTowers: 30, Breach: 75 * towers.Percent,
		Arrived: 1600 * towers.Imperial, Fallen: 400 * towers.Imperial,
	}
	p := raid.Settle(towers.DefaultAssumptions())
	fmt.Printf("siege %d%%, bounties %d and %d, shield %d h\n",
		p.Siege, p.Attacker.Amount/towers.Imperial, p.Defender.Amount/towers.Imperial, p.ShieldHours)
	// Output: siege 10%, bounties 500 and 140, shield 16 h
}

func ExampleSimulate() {
	archer := towers.TowerType{
		Era: 1, Level: 1, Health: 100, Range: 3 * towers.OneTile, Damage: 30, Reload: towers.Second,
	}
	soldier := towers.UnitType{Cost: 40, Health: 50, Speed: towers.OneTile}
	result, err := towers.Simulate(towers.Setup{
		Field: towers.Field{
			Width: 4, Height: 2, City: towers.Tile{X: 3},
			Paths:  [2]towers.Path{{{X: 0}, {X: 1}, {X: 2}, {X: 3}}, {{X: 3, Y: 1}, {X: 3}}},
			Towers: []towers.Tower{{At: towers.Tile{X: 1, Y: 1}, Type: archer}},
		},
		Squad:       towers.Squad{Waves: []towers.Wave{{Units: []towers.UnitType{soldier, soldier, soldier, soldier}}}},
		Assumptions: towers.DefaultAssumptions(),
	})
	fmt.Println(result.Arrived, "of", result.Sent, "arrive; damage", result.Damage, err)
	// Output: 2 of 4 arrive; damage 130 <nil>
}
