// Package tyriansunits holds the worlds of Tyrians and Tribal Wars, and reads armies and edits to them.
package tyriansunits

import (
	"slices"

	"battlecalc/combat/tyrians"
	"battlecalc/units/sheet"
)

// World is a world of the Tribal Wars family, with what names it.
type World struct {
	Key, Name string
	Estimated bool // the game does not publish these stats
	tyrians.World
}

// Worlds returns fresh copies of the built-in worlds: Tyrians, then
// Tribal Wars with archers and without.
func Worlds() []World {
	classic := tribalWarsSettings
	classic.System = tyrians.Classic
	return []World{
		{"tyrians", "Tyrians", true, tyrians.World{Units: slices.Clone(tyriansUnits), Settings: tyriansSettings}},
		{"tribalwars", "Tribal Wars", false, tyrians.World{Units: slices.Clone(tribalWarsUnits), Settings: tribalWarsSettings}},
		{"classic", "Tribal Wars classic", false, tyrians.World{Units: slices.Clone(tribalWarsClassicUnits), Settings: classic}},
	}
}

// FindWorld returns a fresh copy of the built-in world with a key or name.
func FindWorld(name string) (World, bool) {
	for _, world := range Worlds() {
		if key := sheet.Key(name); key == world.Key || key == sheet.Key(world.Name) {
			return world, true
		}
	}
	return World{}, false
}

// The game publishes the wall at levels 0 and 20, the monument, tower and altar,
// the least morale and the protection rule. The rest is assumed from its family.
var tyriansSettings = tyrians.Settings{
	System:    tyrians.Archer,
	WallBonus: 1200, WallLevels: 20, Base: tyrians.NoBase,
	Night: 1000, Monument: 500, TowerLevel: 1, AltarLevel: 1, Artifacts: 6,
	RamsPerLevel: 4, CatapultsPerLevel: 6, SiegeGrowth: 90, TopBuilding: 50,
	LeastMorale: 30, MoraleSlope: 300,
	SettlementPoints: 2500, ProtectionRatio: 10, ExposedDays: 7,
}

var tribalWarsSettings = tyrians.Settings{
	System:    tyrians.Archer,
	WallBonus: 37, WallLevels: 1, Base: tyrians.LinearBase,
	Night: 1000, Faithless: 500,
	RamsPerLevel: 4, CatapultsPerLevel: 6, SiegeGrowth: 90, TopBuilding: 30,
	LeastMorale: 30, MoraleSlope: 300,
}

// Estimates, in the order of the game's own form: second-hand figures of
// KingsAge, its closest relative.
var tyriansUnits = []tyrians.Unit{
	{Key: "crusader", Name: "Crusader", Class: tyrians.Infantry, Attack: 100, Defence: [3]int{300, 100, 200}, Population: 1, Carry: 15},
	{Key: "spearman", Name: "Spearman", Class: tyrians.Infantry, Attack: 50, Defence: [3]int{100, 200, 300}, Population: 1, Carry: 25},
	{Key: "spy", Name: "Spy", Class: tyrians.Scout, Attack: 1, Defence: [3]int{10, 5, 7}, Population: 2, Carry: 0},
	{Key: "archer", Name: "Archer", Class: tyrians.Archers, Attack: 150, Defence: [3]int{400, 150, 100}, Population: 1, Carry: 10},
	{Key: "barbarian", Name: "Barbarian", Class: tyrians.Infantry, Attack: 350, Defence: [3]int{70, 50, 50}, Population: 1, Carry: 10},
	{Key: "rider", Name: "Rider", Class: tyrians.Cavalry, Attack: 900, Defence: [3]int{200, 300, 300}, Population: 4, Carry: 80},
	{Key: "armoured", Name: "Armoured Rider", Class: tyrians.Cavalry, Attack: 600, Defence: [3]int{1500, 1000, 1000}, Population: 6, Carry: 50},
	{Key: "ram", Name: "Battering ram", Class: tyrians.Infantry, Engine: tyrians.Ram, Attack: 100, Defence: [3]int{100, 200, 20}, Population: 5, Carry: 0},
	{Key: "catapult", Name: "Catapult", Class: tyrians.Infantry, Engine: tyrians.Catapult, Attack: 500, Defence: [3]int{400, 100, 200}, Population: 8, Carry: 0},
	{Key: "marshal", Name: "Marshal", Class: tyrians.Infantry, Attack: 100, Defence: [3]int{300, 100, 200}, Population: 100, Carry: 0},
}

var tribalWarsUnits = []tyrians.Unit{
	{Key: "spear", Name: "Spear fighter", Class: tyrians.Infantry, Attack: 10, Defence: [3]int{15, 45, 20}, Population: 1, Carry: 25},
	{Key: "sword", Name: "Swordsman", Class: tyrians.Infantry, Attack: 25, Defence: [3]int{50, 15, 40}, Population: 1, Carry: 15},
	{Key: "axe", Name: "Axeman", Class: tyrians.Infantry, Attack: 40, Defence: [3]int{10, 5, 10}, Population: 1, Carry: 10},
	{Key: "archer", Name: "Archer", Class: tyrians.Archers, Attack: 15, Defence: [3]int{50, 40, 5}, Population: 1, Carry: 10},
	{Key: "spy", Name: "Scout", Class: tyrians.Scout, Attack: 0, Defence: [3]int{2, 1, 2}, Population: 2, Carry: 0},
	{Key: "light", Name: "Light cavalry", Class: tyrians.Cavalry, Attack: 130, Defence: [3]int{30, 40, 30}, Population: 4, Carry: 80},
	{Key: "marcher", Name: "Mounted archer", Class: tyrians.Archers, Attack: 120, Defence: [3]int{40, 30, 50}, Population: 5, Carry: 50},
	{Key: "heavy", Name: "Heavy cavalry", Class: tyrians.Cavalry, Attack: 150, Defence: [3]int{200, 80, 180}, Population: 6, Carry: 50},
	{Key: "ram", Name: "Ram", Class: tyrians.Infantry, Engine: tyrians.Ram, Attack: 2, Defence: [3]int{20, 50, 20}, Population: 5, Carry: 0},
	{Key: "catapult", Name: "Catapult", Class: tyrians.Infantry, Engine: tyrians.Catapult, Attack: 100, Defence: [3]int{100, 50, 100}, Population: 8, Carry: 0},
	{Key: "knight", Name: "Paladin", Class: tyrians.Cavalry, Attack: 150, Defence: [3]int{250, 400, 150}, Population: 10, Carry: 100},
	{Key: "snob", Name: "Nobleman", Class: tyrians.Infantry, Attack: 30, Defence: [3]int{100, 50, 100}, Population: 100, Carry: 0},
	{Key: "militia", Name: "Militia", Class: tyrians.Militia, Attack: 5, Defence: [3]int{15, 45, 25}, Population: 0, Carry: 0},
}

var tribalWarsClassicUnits = []tyrians.Unit{
	{Key: "spear", Name: "Spear fighter", Class: tyrians.Infantry, Attack: 10, Defence: [3]int{15, 45, 20}, Population: 1, Carry: 25},
	{Key: "sword", Name: "Swordsman", Class: tyrians.Infantry, Attack: 25, Defence: [3]int{50, 25, 40}, Population: 1, Carry: 15},
	{Key: "axe", Name: "Axeman", Class: tyrians.Infantry, Attack: 40, Defence: [3]int{10, 5, 10}, Population: 1, Carry: 10},
	{Key: "spy", Name: "Scout", Class: tyrians.Scout, Attack: 0, Defence: [3]int{2, 1, 2}, Population: 2, Carry: 0},
	{Key: "light", Name: "Light cavalry", Class: tyrians.Cavalry, Attack: 130, Defence: [3]int{30, 40, 30}, Population: 4, Carry: 80},
	{Key: "heavy", Name: "Heavy cavalry", Class: tyrians.Cavalry, Attack: 150, Defence: [3]int{200, 80, 180}, Population: 6, Carry: 50},
	{Key: "ram", Name: "Ram", Class: tyrians.Infantry, Engine: tyrians.Ram, Attack: 2, Defence: [3]int{20, 50, 20}, Population: 5, Carry: 0},
	{Key: "catapult", Name: "Catapult", Class: tyrians.Infantry, Engine: tyrians.Catapult, Attack: 100, Defence: [3]int{100, 50, 100}, Population: 8, Carry: 0},
	{Key: "snob", Name: "Nobleman", Class: tyrians.Infantry, Attack: 30, Defence: [3]int{100, 50, 100}, Population: 100, Carry: 0},
}
