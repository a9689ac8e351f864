package foe_test

import (
	"fmt"

	"battlecalc/combat/foe"
)

// A Soldier attacks a Warrior on plains.
func ExampleDuel_Resolve() {
	soldier := foe.Unit{Class: foe.Light, Attack: 9 * foe.Point, Defence: 9 * foe.Point}
	warrior := foe.Unit{
		Class: foe.Heavy, Attack: 6 * foe.Point, Defence: 10 * foe.Point,
		ClassBonus:     foe.ByClass{foe.Light: 3 * foe.Point},
		TerrainDefence: foe.ByTerrain{foe.Plains: 2 * foe.Point},
	}
	duel := foe.Duel{
		Attacker: foe.Fighter{Unit: soldier, HP: foe.NormalHP},
		Defender: foe.Fighter{Unit: warrior, HP: foe.NormalHP, Terrain: foe.Plains},
	}
	result, err := duel.Resolve()
	if err != nil {
		panic(err)
	}
	hit := result.Hit
	fmt.Println(hit.Attack.Total(), "against", hit.Defence.Total(), "deals", hit.Damage.Min(), "to", hit.Damage.Max())
	fmt.Printf("kills by hits: %.2f\n", result.KillWithin)
	boost, _ := duel.SureKillBoost(2)
	fmt.Printf("two hits are sure from %d%%\n", boost/foe.Percent)
	// Output:
	// 9 against 15 deals 2 to 4
	// kills by hits: [0.00 0.00 0.37 0.94 1.00]
	// two hits are sure from 102%
}
