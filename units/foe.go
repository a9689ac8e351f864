package units

import (
	"slices"

	"battlecalc/combat/foe"
	"battlecalc/units/sheet"
)

// FoeTrust says where a Forge of Empires template's figures come from.
type FoeTrust uint8

// The origins of a template. Only the player's own has no public source.
const (
	FoeOwn       FoeTrust = iota // typed or imported by the player
	FoeGameData                  // read from the game's own data in 2026
	FoeWiki                      // a wiki page
	FoeSimulator                 // another simulator's table
	FoeDerived                   // worked out from stated differences to other units
	FoeForum                     // a forum post
	FoeOldList                   // a list from 2013, some of whose units have changed since
)

// FoeGaps marks the bonuses that a source leaves unknown. They count as 0.
type FoeGaps struct{ ClassBonus, TerrainAttack, TerrainDefence bool }

// FoeTemplate is a named Forge of Empires unit.
type FoeTemplate struct {
	ID, Name    string // only the shipped templates have an ID
	Unit        foe.Unit
	Morale      bool   // gives its army 11 HP
	OtherSkills string // those that the rules leave out, separated by ", "
	Gaps        FoeGaps
	Trust       FoeTrust
	Source      string // a web address
}

// FoeTemplates returns the units for which a public source is known.
func FoeTemplates() []FoeTemplate { return slices.Clone(foeTemplates[:]) }

// FoeTemplateByID finds a shipped template, whatever the letter case and punctuation.
func FoeTemplateByID(id string) (FoeTemplate, bool) {
	for i := range foeTemplates {
		if foeTemplates[i].ID == id {
			return foeTemplates[i], true
		}
	}
	for i := range foeTemplates {
		if sheet.Key(foeTemplates[i].ID) == sheet.Key(id) {
			return foeTemplates[i], true
		}
	}
	return FoeTemplate{}, false
}

// FoeMaxOrangeryLevel is the highest level of the Arctic Orangery with a known chance.
const FoeMaxOrangeryLevel = len(foeOrangery) - 1

// FoeOrangeryChance returns the Arctic Orangery's chance of a Critical Hit, and false
// for a level that is not known. Level 0 is no Orangery.
func FoeOrangeryChance(level int) (foe.Hundredths, bool) {
	if level < 0 || level > FoeMaxOrangeryLevel {
		return 0, false
	}
	return foe.Hundredths(foeOrangery[level]), true
}

// FoeClassNames returns the name of each foe.Class, as files and links spell it.
func FoeClassNames() []string {
	return []string{"none", "light", "heavy", "fast", "ranged", "artillery"}
}

// FoeTerrainNames returns the name of each foe.Terrain, as files and links spell it.
func FoeTerrainNames() []string {
	return []string{"none", "plains", "bushes", "forest", "hills", "rocks", "house", "rubble", "other"}
}
