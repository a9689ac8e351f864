package state

import (
	"errors"
	"fmt"
	"strconv"

	"battlecalc/combat/towers"
	"battlecalc/units/cell"
	"battlecalc/units/excerpt"
)

// refusal is an error that is a sentence for the player.
type refusal string

func (r refusal) Error() string { return string(r) }

func quote(text string) string { return "“" + excerpt.Of(text) + "”" }

// TileName names a tile as a spreadsheet does, such as C7.
func TileName(t towers.Tile) string { return cell.Name(t.X, t.Y) }

func parseTile(text string) (towers.Tile, error) {
	x, y, ok := cell.Read(text)
	if !ok {
		return towers.Tile{}, refusal(quote(text) + " is not a tile, such as C7.")
	}
	return towers.Tile{X: x, Y: y}, nil
}

// PathName is "A" or "B".
func PathName(index int) string { return cell.Column(index) }

// Explain puts one of the engine's problems into words. Other errors pass through.
func Explain(err error) error {
	var p towers.Problem
	if !errors.As(err, &p) {
		return err
	}
	return refusal(sentence(p))
}

func sentence(p towers.Problem) string {
	tile, path, wave := TileName(p.Tile), "Path "+PathName(p.Index), "Wave "+strconv.Itoa(p.Index+1)
	switch p.Cause {
	case towers.MapSize:
		return fmt.Sprintf("A map is from 2×2 to 64×64 tiles, so it cannot be %d×%d.", p.Tile.X, p.Tile.Y)
	case towers.CityOffMap:
		return "The city at " + tile + " would be off the map."
	case towers.PathMissing:
		return path + " is not drawn yet."
	case towers.PathTooLong:
		return path + " is longer than 4,096 tiles."
	case towers.PathOffMap:
		return path + " would leave the map at " + tile + "."
	case towers.PathGap:
		return path + " is broken after " + tile + ": it must go on along a row or a column."
	case towers.PathShort:
		return path + " is broken: it stops at " + tile + ", short of the city."
	case towers.PathPastCity:
		return path + " runs on past the city at " + tile + "."
	case towers.TowerOnPath:
		return tile + " is on path " + PathName(p.Index) + ", and towers stand off the paths."
	case towers.TowerOffMap:
		return "The tower at " + tile + " would be off the map."
	case towers.TowerOnCity:
		return tile + " is the city, and cannot hold a tower too."
	case towers.TileTaken:
		return tile + " already has a tower."
	case towers.TooManyTowers:
		return "A map holds 75 towers, construction sites included, so there is no room for a 76th."
	case towers.TooManyWaves:
		return "A squad has at most 10 waves."
	case towers.EmptySquad:
		return "The squad is empty: add a unit to a wave."
	case towers.WaveFull:
		return wave + " is full: a wave holds 6 units, so there is no room for a seventh."
	case towers.BossNotAlone:
		return wave + " cannot hold both: the boss marches alone, in a wave of its own."
	case towers.SecondBoss:
		return "Only one wave may have a boss."
	case towers.TooManyItems:
		holders := [...]string{"The tower at " + tile + ", at its level,", "The squad", "The boss, at its level,"}
		return holders[p.Holder] + " has item slots for only " + strconv.Itoa(p.Max) + "."
	case towers.WrongItem:
		holder := [...]string{"tower", "squad", "boss"}[p.Holder]
		return "“" + p.Name + "” raises a stat that a " + holder + " does not have."
	}
	return "The " + p.Stat + " of “" + p.Name + "” is out of range."
}
