// Package towersunits holds Battles & Defence's example stats, and reads and writes a player's own.
package towersunits

import (
	"strings"

	"battlecalc/combat/towers"
)

// Class is what a row of Battles & Defence stats describes.
type Class int

// The classes: three kinds of tower, six roles of unit, the boss, and three holders of items.
const (
	Shooter Class = iota
	Splash
	Slower
	Fighter
	Bulwark
	Breaker
	Jammer
	Looter
	Scout
	Boss
	TowerItem
	SquadItem
	BossItem
)

var (
	classNames = []string{
		"shooter", "splash", "slower", "fighter", "bulwark", "breaker", "jammer", "looter", "scout",
		"boss", "tower item", "squad item", "boss item",
	}
	boostNames = []string{"damage", "health", "speed", "range", "armour", "boss hunter"}
)

func (c Class) String() string { return classNames[c] }

// IsTower reports whether the class is a kind of tower.
func (c Class) IsTower() bool { return c <= Slower }

// IsUnit reports whether the class is a role of unit. The boss is not one.
func (c Class) IsUnit() bool { return c >= Fighter && c <= Scout }

// IsItem reports whether the class is an item.
func (c Class) IsItem() bool { return c >= TowerItem }

// BoostName is the word for a boost in tables and links.
func BoostName(b towers.Boost) string { return boostNames[b] }

// Row is a tower, a unit, a boss or an item as a player enters it. Lengths
// are in hundredths of a tile and times in hundredths of a second.
// [Class.Stats] lists the fields that each class uses.
type Row struct {
	Name  string
	Class Class

	Level, Era, Cost, Health, Armour, Speed int

	Range  int // also a breaker's or a jammer's reach, and the boss's throw range
	Damage int // of a shot or a throw, or a breaker's each second
	Reload int // between shots or throws

	Pierce, Blast, Pull, Slow, Freeze, Burn, Poison, Acid int
	Jam, Aura, AuraRadius                                 int

	Boost   towers.Boost
	Percent int
}

// Label is the name with the level of a tower or unit, from level II. No two rows of a set share one.
func (r Row) Label() string {
	if r.Class == Boss || r.Level < 2 || r.Level > towers.MaxTowerLevel {
		return r.Name
	}
	return r.Name + " " + [...]string{"II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"}[r.Level-2]
}

// Find returns the index of the row with this label, in any letter case, or -1.
func Find(set []Row, label string) int {
	for i := range set {
		if strings.EqualFold(set[i].Label(), label) {
			return i
		}
	}
	return -1
}

func length(hundredths int) towers.Length { return towers.Length(hundredths * 10) }
func millis(hundredths int) towers.Millis { return towers.Millis(hundredths * 10) }

// Tower is the row as the engine takes a tower.
func (r Row) Tower() towers.TowerType {
	return towers.TowerType{
		Name: r.Label(), Kind: towers.Kind(r.Class - Shooter), Era: r.Era, Level: r.Level, Health: r.Health,
		Range: length(r.Range), Damage: r.Damage, Reload: millis(r.Reload), Pierce: r.Pierce,
		Blast: length(r.Blast), Pull: length(r.Pull), Slow: r.Slow, Freeze: millis(r.Freeze),
		Burn: r.Burn, Poison: r.Poison, Acid: r.Acid,
	}
}

// Unit is the row as the engine takes a unit.
func (r Row) Unit() towers.UnitType {
	return towers.UnitType{
		Name: r.Label(), Role: towers.Role(r.Class - Fighter), Cost: r.Cost, Health: r.Health,
		Speed: length(r.Speed), Armour: r.Armour, Reach: length(r.Range),
		TowerDamage: r.Damage, Jam: millis(r.Jam),
	}
}

// Boss is the row as the engine takes a boss.
func (r Row) Boss() towers.BossType {
	return towers.BossType{
		Name: r.Name, Level: r.Level, Health: r.Health, Speed: length(r.Speed), Armour: r.Armour,
		Throw: r.Damage, ThrowEvery: millis(r.Reload), ThrowRange: length(r.Range),
		Aura: r.Aura, AuraRadius: length(r.AuraRadius),
	}
}

// Item is the row as the engine takes an item.
func (r Row) Item() towers.Item {
	return towers.Item{Name: r.Name, Holder: towers.Holder(r.Class - TowerItem), Boost: r.Boost, Percent: r.Percent}
}
