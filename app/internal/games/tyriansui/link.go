package tyriansui

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"battlecalc/app/internal/link"
	"battlecalc/combat/tyrians"
	"battlecalc/units/numeral"
	"battlecalc/units/tyriansunits"
)

// The words of a link, in the order of the values that they stand for.
var (
	viewKeys   = []string{"battle", "train", "protection", "world"}
	armyKeys   = [...]string{"a", "d"}
	goalKeys   = [...]string{"wall-goal", "building-goal"}
	targetKeys = []string{"building", "wall", "church"}
	orderKeys  = []string{"attack", "spy", "reinforce"}
	placeKeys  = []string{"settlement", "abandoned", "valley"}
)

var (
	luckRange  = numeral.Range{Min: int64(-tyrians.MaxLuck), Max: int64(tyrians.MaxLuck), Places: 1}
	bonusRange = numeral.Range{Max: int64(tyrians.MaxBonus), Places: 1}
)

// The worked example: a fight close enough for luck to matter.
var (
	exampleArmies = [...][2]string{
		{"spy:50,barbarian:6000,rider:2500,ram:250,catapult:100", "crusader:7000,spearman:7000,spy:40,archer:2500"},
		{"axe:6000,spy:50,light:3000,ram:250,catapult:100", "spear:6500,sword:6500,spy:40"},
	}
	examplePlayers = [...]tyrians.Player{{Points: 50_000, Settlements: 3}, {Points: 5500, Settlements: 1}}
)

const (
	exampleWall, exampleBuilding = 15, 20
	topGoal                      = 100
	linkTime                     = "2006-01-02T15:04Z07:00"
	// The longest text of a key with a value for each unit, of a report or a world's edits, and of a train.
	listKB, longKB, trainKB = 1, 8, 16
)

func share(s state) (v link.Values) {
	if s.view != battleView || s.train.Marches != nil {
		v.Set("view", viewKeys[s.view])
	}
	v.Set("world", s.world.Key)
	v.SetUnless("edits", s.world.Edits(), "")
	return append(append(v, encodeBattle(s.shown())...), encodePlayers(s)...)
}

func encodeBattle(s state) (v link.Values) {
	number := func(key string, value, byDefault int) { v.SetNumber(key, int64(value), int64(byDefault), 0) }
	b := s.battle
	for _, which := range sides {
		army := s.side(which).Army
		v.Set(armyKeys[which], armyText(s.world, army, army))
	}
	number("wall", b.Wall, 0)
	v.SetUnless("target", targetKeys[b.Target], targetKeys[0])
	number("building", b.Building, 0)
	number("morale", b.Morale, tyrians.MaxMorale)
	v.SetNumber("luck", int64(b.Luck), 0, 1)
	v.SetFlag("night", b.Night)
	v.SetFlag("monument", b.Monument)
	number("tower", b.Tower, 0)
	number("altar", b.Altar, 0)
	number("farm", b.Farm, tyrians.MaxFarm)
	for _, which := range sides {
		v.SetFlag(sideKeys[which]+"-faithless", s.side(which).Faithless)
		v.SetUnless(sideKeys[which]+"-artifacts", artifactsText(which, s.side(which)), "")
		v = append(v, encodeUpgrades(s.world, which, s.side(which))...)
	}
	for i, goal := range s.goals {
		number(goalKeys[i], goal, 0)
	}
	return slices.Concat(v, encodeReport(s), encodeTrain(s))
}

func encodePlayers(s state) (v link.Values) {
	for i := 0; s.playersGiven && i < len(sideKeys); i++ {
		v.Set(sideKeys[i]+"-points", strconv.Itoa(s.players[i].Points))
		v.Set(sideKeys[i]+"-settlements", strconv.Itoa(s.players[i].Settlements))
	}
	v.SetUnless("order", orderKeys[s.order], orderKeys[0])
	v.SetUnless("place", placeKeys[s.place], placeKeys[0])
	v.SetFlag("shielded", s.shielded)
	v.SetUnless("at", timeText(s.at), "")
	v.SetUnless("exposed-until", timeText(s.exposedUntil), "")
	return v
}

func decode(r *link.Reader) (s state) {
	if r.Has("report") {
		return decodeReportText(r)
	}
	decodeWorld(r, &s)
	for i, key := range worldKeys { // as format 1 stored them
		s.ownEdits[i] = editedWorld(r, "own-"+key, i, r.Short("own-"+key, "", longKB)).Edits()
	}
	checkLimits(r, s.world)
	armiesGiven := decodeBattle(r, &s)
	checkUpgrades(r, s)
	decodePlayers(r, &s)
	s.view = view(r.Choice("view", viewKeys...))
	switch {
	case r.Has("view"):
	case r.Has("train"):
		s.view = trainView
	case s.playersGiven && !armiesGiven:
		s.view = protectionView
	}
	return s
}

// checkLimits refuses a link that passes its world's limits. What is stored is only shown within them.
func checkLimits(r *link.Reader, world tyriansunits.World) {
	r.Int("morale", tyrians.MaxMorale, world.LeastMorale, tyrians.MaxMorale)
	// Under an aim at the wall the level is only kept, for when the catapults aim at a building again.
	if target := tyrians.Target(r.Choice("target", targetKeys...)); target != tyrians.AtWall {
		r.Int("building", 0, 0, world.TopLevel(target))
	}
}

// decodeWorld applies the state's own corrections, unless there are other edits in their place.
func decodeWorld(r *link.Reader, s *state) {
	index := r.Choice("world", worldKeys[:]...)
	s.world = editedWorld(r, "edits", index, r.Short("edits", s.ownEdits[index], longKB))
}

func editedWorld(r *link.Reader, key string, index int, edits string) tyriansunits.World {
	world, err := stockWorld(index).Edited(edits)
	if err != nil {
		r.Fail(key, "cannot be read: "+err.Error())
		return stockWorld(index)
	}
	return world
}

// decodeBattle fills in the example only where a link gives no army at all.
func decodeBattle(r *link.Reader, s *state) (armiesGiven bool) {
	armies, wall, building := exampleArmies[min(1, s.worldIndex())], exampleWall, exampleBuilding
	if armiesGiven = r.Has("a") || r.Has("d") || r.Has("train"); armiesGiven {
		armies, wall, building = [2]string{}, 0, 0
	}
	for _, which := range sides {
		one := s.side(which)
		one.Army = decodeArmy(r, armyKeys[which], r.Short(armyKeys[which], armies[which], listKB), s.world, which)
		one.Faithless = r.Flag(sideKeys[which] + "-faithless")
		decodeArtifacts(r, which, one)
		decodeUpgrades(r, s.world, which, one)
	}
	b := &s.battle
	b.Wall = r.Int("wall", wall, 0, tyrians.MaxWall)
	b.Target = tyrians.Target(r.Choice("target", targetKeys...))
	if b.Target != tyrians.AtWall {
		building = min(building, s.world.TopLevel(b.Target))
	}
	b.Building = r.Int("building", building, 0, topGoal)
	b.Morale = r.Int("morale", tyrians.MaxMorale, 1, tyrians.MaxMorale)
	b.Luck = tyrians.Permille(r.Number("luck", 0, luckRange))
	b.Night, b.Monument = r.Flag("night"), r.Flag("monument")
	b.Tower, b.Altar = r.Int("tower", 0, 0, tyrians.MaxAllianceLevel), r.Int("altar", 0, 0, tyrians.MaxAllianceLevel)
	b.Farm = r.Int("farm", tyrians.MaxFarm, 1, tyrians.MaxFarm)
	for i, key := range goalKeys {
		s.goals[i] = r.Int(key, 0, 0, topGoal)
	}
	decodeReport(r, s)
	decodeTrain(r, s)
	return armiesGiven
}

func decodePlayers(r *link.Reader, s *state) {
	for _, key := range sideKeys {
		s.playersGiven = s.playersGiven || r.Has(key+"-points") || r.Has(key+"-settlements")
	}
	s.players = examplePlayers
	for i := 0; s.playersGiven && i < len(sideKeys); i++ {
		s.players[i].Points = r.Int(sideKeys[i]+"-points", 0, 0, tyrians.MaxPoints)
		s.players[i].Settlements = r.Int(sideKeys[i]+"-settlements", 1, 1, tyrians.MaxSettlements)
	}
	s.order, s.place = tyrians.Order(r.Choice("order", orderKeys...)), tyrians.Place(r.Choice("place", placeKeys...))
	s.shielded = r.Flag("shielded")
	s.at, s.exposedUntil = decodeTime(r, "at"), decodeTime(r, "exposed-until")
}

// decodeArmy reads the text of a key, or a part of it.
func decodeArmy(r *link.Reader, key, text string, world tyriansunits.World, which side) tyrians.Army {
	if text == "" {
		return tyrians.Army{}
	}
	reading, err := world.ReadArmy(text)
	if err == nil && reading.Ambiguous {
		err = errors.New("its counts could be read in more than one way")
	} else if reading.NotPlain {
		err = errors.New("a point cannot group thousands in a link, so write a count as 6000")
	}
	for i, unit := range world.Units {
		if !canJoin(unit, which) && reading.Army[i] > 0 {
			err = errors.New(unit.Name + " cannot attack")
		}
	}
	if err != nil {
		r.Fail(key, "cannot be read: "+err.Error())
		return tyrians.Army{}
	}
	return reading.Army
}

// armyText lists a count for each unit that was sent: "axe:120,light:60".
func armyText(world tyriansunits.World, sent, counts tyrians.Army) string {
	var parts []string
	for i, unit := range world.Units {
		if sent[i] > 0 {
			parts = append(parts, unit.Key+":"+strconv.Itoa(counts[i]))
		}
	}
	return strings.Join(parts, ",")
}

func timeText(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(linkTime)
}

func decodeTime(r *link.Reader, key string) time.Time {
	text := r.Text(key, "")
	if text == "" {
		return time.Time{}
	}
	t, err := time.Parse(linkTime, strings.ReplaceAll(text, " ", "+")) // a link's "+" arrives as a space
	if err != nil || !plausible(t) {
		r.Fail(key+"="+text, "must be a time in this century, such as 2030-05-01T18:30Z")
		return time.Time{}
	}
	return t.UTC()
}
