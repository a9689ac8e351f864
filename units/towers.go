package units

import (
	"strings"

	"battlecalc/combat/towers"
)

// TowersClass is what a row of Battles & Defence stats describes.
type TowersClass int

// The classes: three kinds of tower, six roles of unit, the boss, and three holders of items.
const (
	TowersShooter TowersClass = iota
	TowersSplash
	TowersSlower
	TowersFighter
	TowersBulwark
	TowersBreaker
	TowersJammer
	TowersLooter
	TowersScout
	TowersBoss
	TowersTowerItem
	TowersSquadItem
	TowersBossItem
)

var (
	towersClassNames = []string{
		"shooter", "splash", "slower", "fighter", "bulwark", "breaker", "jammer", "looter", "scout",
		"boss", "tower item", "squad item", "boss item",
	}
	towersBoostNames = []string{"damage", "health", "speed", "range", "armour", "boss hunter"}
)

func (c TowersClass) String() string { return towersClassNames[c] }

// IsTower reports whether the class is a kind of tower.
func (c TowersClass) IsTower() bool { return c <= TowersSlower }

// IsUnit reports whether the class is a role of unit. The boss is not one.
func (c TowersClass) IsUnit() bool { return c >= TowersFighter && c <= TowersScout }

// IsItem reports whether the class is an item.
func (c TowersClass) IsItem() bool { return c >= TowersTowerItem }

// TowersBoostName is the word for a boost in tables and links.
func TowersBoostName(b towers.Boost) string { return towersBoostNames[b] }

// TowersRow is a tower, a unit, a boss or an item as a player enters it. Lengths
// are in hundredths of a tile and times in hundredths of a second.
// [TowersClass.Stats] lists the fields that each class uses.
type TowersRow struct {
	Name  string
	Class TowersClass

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
func (r TowersRow) Label() string {
	if r.Class == TowersBoss || r.Level < 2 || r.Level > towers.MaxTowerLevel {
		return r.Name
	}
	return r.Name + " " + [...]string{"II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"}[r.Level-2]
}

// TowersFind returns the index of the row with this label, in any letter case, or -1.
func TowersFind(set []TowersRow, label string) int {
	for i := range set {
		if strings.EqualFold(set[i].Label(), label) {
			return i
		}
	}
	return -1
}

func towersLength(hundredths int) towers.Length { return towers.Length(hundredths * 10) }
func towersTime(hundredths int) towers.Millis   { return towers.Millis(hundredths * 10) }

// Tower is the row as the engine takes a tower.
func (r TowersRow) Tower() towers.TowerType {
	return towers.TowerType{
		Name: r.Label(), Kind: towers.Kind(r.Class - TowersShooter), Era: r.Era, Level: r.Level, Health: r.Health,
		Range: towersLength(r.Range), Damage: r.Damage, Reload: towersTime(r.Reload), Pierce: r.Pierce,
		Blast: towersLength(r.Blast), Pull: towersLength(r.Pull), Slow: r.Slow, Freeze: towersTime(r.Freeze),
		Burn: r.Burn, Poison: r.Poison, Acid: r.Acid,
	}
}

// Unit is the row as the engine takes a unit.
func (r TowersRow) Unit() towers.UnitType {
	return towers.UnitType{
		Name: r.Label(), Role: towers.Role(r.Class - TowersFighter), Cost: r.Cost, Health: r.Health,
		Speed: towersLength(r.Speed), Armour: r.Armour, Reach: towersLength(r.Range),
		TowerDamage: r.Damage, Jam: towersTime(r.Jam),
	}
}

// Boss is the row as the engine takes a boss.
func (r TowersRow) Boss() towers.BossType {
	return towers.BossType{
		Name: r.Name, Level: r.Level, Health: r.Health, Speed: towersLength(r.Speed), Armour: r.Armour,
		Throw: r.Damage, ThrowEvery: towersTime(r.Reload), ThrowRange: towersLength(r.Range),
		Aura: r.Aura, AuraRadius: towersLength(r.AuraRadius),
	}
}

// Item is the row as the engine takes an item.
func (r TowersRow) Item() towers.Item {
	return towers.Item{Name: r.Name, Holder: towers.Holder(r.Class - TowersTowerItem), Boost: r.Boost, Percent: r.Percent}
}
