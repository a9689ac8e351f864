// Package units keeps the names under which the games' tables were first released.
//
// Deprecated: use polytopiaunits, foeunits, tyriansunits or towersunits.
package units

import (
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

// Deprecated: use the functions that these stand for.
var (
	FoeClassNames       = foeunits.ClassNames
	FoeOrangeryChance   = foeunits.OrangeryChance
	FoeTerrainNames     = foeunits.TerrainNames
	FoeWriteTemplates   = foeunits.WriteTemplates
	FoeTemplateByID     = foeunits.TemplateByID
	FoeTemplates        = foeunits.Templates
	PolytopiaKind       = polytopiaunits.Kind
	PolytopiaKinds      = polytopiaunits.Kinds
	PolytopiaPassengers = polytopiaunits.Passengers
	PolytopiaUnder      = polytopiaunits.Under
	PolytopiaUnit       = polytopiaunits.Unit
	TowersBoostName     = towersunits.BoostName
	TowersFind          = towersunits.Find
	WriteTowers         = towersunits.Write
	TowersExamples      = towersunits.Examples
	FindTyriansWorld    = tyriansunits.FindWorld
	TyriansWorlds       = tyriansunits.Worlds
)

// Deprecated: use [foeunits.ReadTemplates].
func FoeReadTemplates(file []byte) ([]FoeTemplate, sheet.Report, error) {
	return foeunits.ReadTemplates(sheet.NewFile(file))
}

// Deprecated: use [towersunits.Read].
func ReadTowers(data []byte) ([]TowersRow, sheet.Report, error) {
	return towersunits.Read(sheet.NewFile(data))
}
