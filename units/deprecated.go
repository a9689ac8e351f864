// Package units keeps the names under which the games' tables were first released.
//
// Deprecated: use polytopiaunits, foeunits, tyriansunits or towersunits.
package units

import (
	"battlecalc/combat/foe"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/towers"
	"battlecalc/units/foeunits"
	"battlecalc/units/polytopiaunits"
	"battlecalc/units/sheet"
	"battlecalc/units/towersunits"
	"battlecalc/units/tyriansunits"
)

// Deprecated: use the types that these stand for.
type (
	FoeField       = foeunits.Field
	FoeGaps        = foeunits.Gaps
	FoeTemplate    = foeunits.Template
	FoeTrust       = foeunits.Trust
	TowersClass    = towersunits.Class
	TowersRow      = towersunits.Row
	TowersStat     = towersunits.Stat
	TyriansField   = tyriansunits.Field
	TyriansImport  = tyriansunits.Imported
	TyriansReading = tyriansunits.Reading
	TyriansWorld   = tyriansunits.World
)

// Deprecated: use the constants that these stand for.
const (
	FoeOwn              = foeunits.Own
	FoeGameData         = foeunits.GameData
	FoeWiki             = foeunits.Wiki
	FoeSimulator        = foeunits.Simulator
	FoeDerived          = foeunits.Derived
	FoeForum            = foeunits.Forum
	FoeOldList          = foeunits.OldList
	FoeMaxOrangeryLevel = foeunits.MaxOrangeryLevel
	FoeSkills           = foeunits.SkillsField
	FoeName             = foeunits.NameField
	FoeEra              = foeunits.EraField
	FoeClass            = foeunits.ClassField
	FoeAttack           = foeunits.AttackField
	FoeDefence          = foeunits.DefenceField
	FoeRange            = foeunits.RangeField
	FoeClassBonus       = foeunits.ClassBonusField
	FoeTerrainAttack    = foeunits.TerrainAttackField
	FoeTerrainDefence   = foeunits.TerrainDefenceField
	FoeKeenEye          = foeunits.KeenEyeField
	FoeReactiveArmor    = foeunits.ReactiveArmorField
	FoeForceField       = foeunits.ForceFieldField
	FoeFieldCount       = foeunits.FieldCount
	FoeMaxName          = foeunits.MaxName
	TowersShooter       = towersunits.Shooter
	TowersSplash        = towersunits.Splash
	TowersSlower        = towersunits.Slower
	TowersFighter       = towersunits.Fighter
	TowersBulwark       = towersunits.Bulwark
	TowersBreaker       = towersunits.Breaker
	TowersJammer        = towersunits.Jammer
	TowersLooter        = towersunits.Looter
	TowersScout         = towersunits.Scout
	TowersBoss          = towersunits.Boss
	TowersTowerItem     = towersunits.TowerItem
	TowersSquadItem     = towersunits.SquadItem
	TowersBossItem      = towersunits.BossItem
	TowersNameLength    = towersunits.NameLength
)

// Deprecated: use [foeunits.ClassNames].
func FoeClassNames() []string { return foeunits.ClassNames() }

// Deprecated: use [foeunits.OrangeryChance].
func FoeOrangeryChance(level int) (foe.Hundredths, bool) { return foeunits.OrangeryChance(level) }

// Deprecated: use [foeunits.TerrainNames].
func FoeTerrainNames() []string { return foeunits.TerrainNames() }

// Deprecated: use [foeunits.WriteTemplates].
func FoeWriteTemplates(templates []FoeTemplate) []byte { return foeunits.WriteTemplates(templates) }

// Deprecated: use [foeunits.ReadTemplates].
func FoeReadTemplates(file []byte) ([]FoeTemplate, sheet.Report, error) {
	return foeunits.ReadTemplates(sheet.NewFile(file))
}

// Deprecated: use [foeunits.TemplateByID].
func FoeTemplateByID(id string) (FoeTemplate, bool) { return foeunits.TemplateByID(id) }

// Deprecated: use [foeunits.Templates].
func FoeTemplates() []FoeTemplate { return foeunits.Templates() }

// Deprecated: use [polytopiaunits.Kind].
func PolytopiaKind(rules polytopia.Rules, name string) *polytopia.Kind {
	return polytopiaunits.Kind(rules, name)
}

// Deprecated: use [polytopiaunits.Kinds].
func PolytopiaKinds(rules polytopia.Rules) []*polytopia.Kind { return polytopiaunits.Kinds(rules) }

// Deprecated: use [polytopiaunits.Passengers].
func PolytopiaPassengers(rules polytopia.Rules) []polytopia.Unit {
	return polytopiaunits.Passengers(rules)
}

// Deprecated: use [polytopiaunits.Under].
func PolytopiaUnder(rules polytopia.Rules, u polytopia.Unit) (polytopia.Unit, bool) {
	return polytopiaunits.Under(rules, u)
}

// Deprecated: use [polytopiaunits.Unit].
func PolytopiaUnit(rules polytopia.Rules, kind *polytopia.Kind) polytopia.Unit {
	return polytopiaunits.Unit(rules, kind)
}

// Deprecated: use [towersunits.BoostName].
func TowersBoostName(b towers.Boost) string { return towersunits.BoostName(b) }

// Deprecated: use [towersunits.Find].
func TowersFind(set []TowersRow, label string) int { return towersunits.Find(set, label) }

// Deprecated: use [towersunits.Write].
func WriteTowers(set []TowersRow) []byte { return towersunits.Write(set) }

// Deprecated: use [towersunits.Read].
func ReadTowers(data []byte) ([]TowersRow, sheet.Report, error) {
	return towersunits.Read(sheet.NewFile(data))
}

// Deprecated: use [towersunits.Examples].
func TowersExamples() []TowersRow { return towersunits.Examples() }

// Deprecated: use [tyriansunits.FindWorld].
func FindTyriansWorld(name string) (TyriansWorld, bool) { return tyriansunits.FindWorld(name) }

// Deprecated: use [tyriansunits.Worlds].
func TyriansWorlds() []TyriansWorld { return tyriansunits.Worlds() }
