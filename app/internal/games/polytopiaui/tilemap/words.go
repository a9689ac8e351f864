package tilemap

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// This file puts tiles and units into words.

var groundNames = [...]string{
	tiles.Field: "field", tiles.Forest: "forest", tiles.Mountain: "mountain", tiles.Water: "water",
	tiles.Ocean: "ocean", tiles.Ice: "ice", tiles.Fog: "fog",
}

// featureNames and techNames start at the lowest bit.
var (
	featureNames = [...]string{"road", "bridge", "port", "city", "wall", "flood", "algae", "fungi", "unseen"}
	techNames    = [...]string{"Climbing", "Archery", "Aquatism", "Sailing", "Polarism", "Waterways", "Cymanti"}
)

func namesOf(set uint, names []string) (found []string) {
	for bit, name := range names {
		if set&(1<<bit) != 0 {
			found = append(found, name)
		}
	}
	return found
}

func featureName(f tiles.Features) string {
	return strings.Join(namesOf(uint(f), featureNames[:]), ", ")
}

func techName(t tiles.Techs) string { return strings.Join(namesOf(uint(t), techNames[:]), ", ") }

func whose(side polytopia.Side) string { return [...]string{yours: "your", theirs: "their"}[side] }

func subject(side polytopia.Side) string { return [...]string{yours: "You", theirs: "They"}[side] }

func nameOf(u tiles.Unit) string { return whose(u.Side) + " " + u.Kind.Name }

func whoIsWhere(u tiles.Unit) string {
	return say.Capital(nameOf(u)) + " on " + notation.WriteTile(u.At)
}

func isSwift(u tiles.Unit) bool { return u.Haste != tiles.NoHaste }

func sizeOf(b tiles.Board) string { return strconv.Itoa(b.Width) + "×" + strconv.Itoa(b.Height) }

var bonusNames = [...]string{polytopia.DefenceBonus: "defence bonus", polytopia.Wall: "behind a wall"}

// condition lists all about a unit but its name and tile.
func condition(p *tiles.Position, unit int) string {
	u := p.Units[unit]
	words := say.Phrases{strconv.Itoa(u.HP) + " of " + strconv.Itoa(u.MaxHP) + " HP"}
	words.If(u.Kind.TakesAnyPassenger(), "carries a "+u.Body().Name)
	words.If(p.Bonus(unit) != polytopia.NoBonus, bonusNames[p.Bonus(unit)])
	words.If(u.Veteran, "veteran")
	words.If(u.Kills > 0, say.Count(u.Kills, "kill"))
	words.If(u.Poisoned, "poisoned")
	words.If(u.Frozen, "frozen")
	words.If(isSwift(u), "swift")
	words.If(u.Hidden, "hidden")
	words.If(u.Stage != tiles.Fresh, [...]string{
		tiles.Moved: "has moved", tiles.Attacked: "has attacked", tiles.Again: "may attack again", tiles.Done: "done",
	}[u.Stage])
	return strings.Join(words, ", ")
}

// describeTile says all that is on a tile, for a screen reader.
func describeTile(p *tiles.Position, at tiles.Tile) string {
	terrain := p.Board.At(at)
	words := say.Phrases{groundNames[terrain.Ground]}
	words.If(terrain.Features != 0, featureName(terrain.Features))
	for _, side := range bothSides {
		words.If(terrain.Land == tiles.LandOf(side), whose(side)+" land")
	}
	text := notation.WriteTile(at) + ": " + strings.Join(words, ", ") + "."
	if unit := p.UnitAt(at); unit != tiles.NoUnit {
		text += " " + say.Capital(nameOf(p.Units[unit])) + ", " + condition(p, unit) + "."
	}
	return text
}
