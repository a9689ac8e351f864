package towersunits

import (
	"slices"

	"battlecalc/combat/towers"
)

// Examples returns invented stats that show every mechanic. The game publishes
// none, so whatever rests on these must be labelled as an example.
func Examples() []Row { return slices.Clone(examples[:]) }

// IsExample reports whether the row still has the stats of an example, under any name and at any level.
func (r Row) IsExample() bool {
	for i := range examples {
		if r.Name, r.Level = examples[i].Name, examples[i].Level; r == examples[i] {
			return true
		}
	}
	return false
}

// Links name these rows without spelling out their stats, so a change here changes what old links mean.
var examples = [...]Row{
	{Name: "Archer", Class: Shooter, Level: 1, Era: 1, Health: 200, Range: 250, Damage: 14, Reload: 80},
	{Name: "Archer", Class: Shooter, Level: 2, Era: 1, Health: 260, Range: 300, Damage: 20, Reload: 80},
	{Name: "Ballista", Class: Shooter, Level: 1, Era: 3, Health: 300, Range: 400, Damage: 60, Reload: 250, Pierce: 70},
	{Name: "Acid Gun", Class: Shooter, Level: 1, Era: 4, Health: 240, Range: 250, Damage: 10, Reload: 60, Acid: 25},
	{Name: "Catapult", Class: Splash, Level: 1, Era: 2, Health: 280, Range: 350, Damage: 24, Reload: 240, Blast: 110},
	{Name: "Fire Pot", Class: Splash, Level: 1, Era: 3, Health: 240, Range: 250, Damage: 10, Reload: 200, Blast: 100,
		Burn: 5},
	{Name: "Gravity Well", Class: Splash, Level: 1, Era: 13, Health: 400, Range: 300, Damage: 18, Reload: 300,
		Blast: 150, Pull: 60},
	{Name: "Tar Pit", Class: Slower, Level: 1, Era: 1, Health: 220, Range: 200, Slow: 35},
	{Name: "Swamp", Class: Slower, Level: 1, Era: 2, Health: 220, Range: 200, Slow: 20, Poison: 3},
	{Name: "Frost Spire", Class: Slower, Level: 1, Era: 4, Health: 220, Range: 200, Slow: 15, Freeze: 100},

	{Name: "Spearman", Class: Fighter, Level: 1, Cost: 40, Health: 220, Armour: 10, Speed: 110},
	{Name: "Rider", Class: Fighter, Level: 1, Cost: 70, Health: 190, Speed: 180},
	{Name: "Shieldbearer", Class: Bulwark, Level: 1, Cost: 90, Health: 480, Armour: 40, Speed: 90},
	{Name: "Sapper", Class: Breaker, Level: 1, Cost: 80, Health: 200, Armour: 10, Speed: 100, Range: 200, Damage: 45},
	{Name: "Smoke Thrower", Class: Jammer, Level: 1, Cost: 70, Health: 170, Speed: 110, Range: 200, Jam: 300},
	{Name: "Raider", Class: Looter, Level: 1, Cost: 60, Health: 150, Speed: 130},
	{Name: "Pathfinder", Class: Scout, Level: 1, Cost: 50, Health: 120, Speed: 160},

	{Name: "Bear", Class: Boss, Level: 15, Health: 2000, Armour: 20, Speed: 80, Range: 300, Damage: 60, Reload: 300,
		Aura: 25, AuraRadius: 250},

	{Name: "Whetstone", Class: TowerItem, Boost: towers.MoreDamage, Percent: 15},
	{Name: "Spyglass", Class: TowerItem, Boost: towers.MoreRange, Percent: 15},
	{Name: "Boss Hunter", Class: TowerItem, Boost: towers.BossHunter, Percent: 30},
	{Name: "Rations", Class: SquadItem, Boost: towers.MoreHealth, Percent: 5},
	{Name: "Boots", Class: SquadItem, Boost: towers.MoreSpeed, Percent: 5},
	{Name: "Crowbar", Class: SquadItem, Boost: towers.MoreDamage, Percent: 15},
	{Name: "Thick Hide", Class: BossItem, Boost: towers.MoreArmour, Percent: 5},
	{Name: "Boulder", Class: BossItem, Boost: towers.MoreDamage, Percent: 20},
}
