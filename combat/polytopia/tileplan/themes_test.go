package tileplan_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"battlecalc/combat/polytopia"
	. "battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
	"battlecalc/units/polytopiaunits"
)

// theme is units and terrain whose rules meet in ways that a free draw seldom gives.
type theme struct {
	attackers, defenders string
	terrain              []tiles.Terrain
}

var (
	fog    = []tiles.Terrain{{Ground: tiles.Fog}}
	inland = append([]tiles.Terrain{
		{Ground: tiles.Forest}, {Ground: tiles.Mountain}, {Features: tiles.Road}, {Features: tiles.City},
		{Features: tiles.Unseen}, {Features: tiles.Fungi},
	}, fog...)
	marsh = append([]tiles.Terrain{
		{Ground: tiles.Water}, {Features: tiles.Flood}, {Ground: tiles.Water, Features: tiles.Algae},
	}, fog...)
	coast = []tiles.Terrain{
		{Ground: tiles.Water}, {Ground: tiles.Water}, {Ground: tiles.Ocean}, {Features: tiles.City},
		{Ground: tiles.Water, Features: tiles.Port}, {Ground: tiles.Water, Features: tiles.Bridge},
	}
	floes = []tiles.Terrain{{Ground: tiles.Water}, {Ground: tiles.Ice}}

	themes = []theme{
		{"Mind Bender,Mind Bender,Rider,Knight,Archer,Phychi,Doomux,Tridention", "Warrior,Jelly,Kiton,Giant", inland},
		{"Shaman,Shaman,Hexapod,Rider,Warrior,Doomux,Boomchi,Mind Bender", "Warrior,Jelly,Catapult", inland},
		{"Rider,Knight,Warrior,Jelly,Doomux,Gaami,Ice Archer,Living Island,Cloak", "Jelly,Jelly,Warrior", marsh},
		{"Crab,Puffer,Amphibian,Amphibian,Tridention,Shark,Siren,Juggernaut", "Warrior,Archer,Jelly", marsh},
		{"Giant,Rammer,Juggernaut,Bomber,Knight,Dagger,Raft,Cloak,Dinghy", "Warrior,Rammer,Jelly,Raft", coast},
		{"Mooni,Gaami,Battle Sled,Ice Fortress,Knight,Warrior,Rammer", "Warrior,Rammer,Jelly,Archer", floes},
		{"Knight,Rider,Fire Dragon,Mind Bender,Doomux,Exida,Phychi", "Centipede,Segment,Segment,Warrior", inland},
		{"Warrior,Rider,Knight,Archer,Tridention,Catapult,Boomchi,Moth,Insect Egg", "Warrior,Defender,Giant", fog},
		{"Phychi,Exida,Fire Dragon,Tridention,Doomux,Baby Dragon,Bomber", "Warrior,Defender,Archer,Kiton", inland},
		{"Cloak,Moth,Knight,Rider,Fire Dragon,Catapult", "Cloak,Warrior,Defender", inland},
	}
)

// crampedPosition returns a theme on a narrow board, in mid-turn, with either side to move.
func crampedPosition(seed int) *tiles.Position {
	random, theme := rand.New(rand.NewPCG(uint64(seed), 17)), themes[seed%len(themes)]
	size := oneOf(random, [][2]int{{3, 3}, {4, 2}, {5, 2}, {6, 2}, {7, 1}, {9, 1}, {4, 3}}...)
	board, _ := tiles.NewBoard(size[0], size[1])
	p := &tiles.Position{Rules: version124, Kinds: polytopiaunits.Kinds(version124), Board: board}
	p.Techs = [2]tiles.Techs{tiles.Techs(random.IntN(int(tiles.Cymanti))), tiles.Techs(random.IntN(int(tiles.Cymanti)))}
	p.ToMove = oneOf(random, polytopia.Attackers, polytopia.Defenders)
	for i := range board.Terrain {
		board.Terrain[i] = oneOf(random, oneOf(random, theme.terrain...), tiles.Terrain{})
		board.Terrain[i].Land = tiles.Land(random.IntN(3))
	}
	for i := range 14 {
		names, side := theme.attackers, p.ToMove
		if i%2 == 0 {
			names, side = theme.defenders, side.Other()
		}
		kind := polytopiaunits.Kind(version124, oneOf(random, strings.Split(names, ",")...))
		u := tiles.NewUnit(polytopiaunits.Unit(version124, kind), side, board.Tile(random.IntN(len(board.Terrain))))
		u.HP, u.Poisoned = oneOf(random, u.MaxHP, 1+random.IntN(u.MaxHP), 1+random.IntN(4)), random.IntN(7) == 0
		u.Kills = bit(u.Has(polytopia.Promotable)) * random.IntN(4)
		if side == p.ToMove && random.IntN(3) == 0 {
			u.Stage = oneOf(random, tiles.Moved, tiles.Moved, tiles.Attacked, tiles.Done)
		}
		next, _ := p.Place(u)
		p = &next
	}
	for range random.IntN(3) { // which can leave dead units in the list, and a chain half made
		strikes := slices.DeleteFunc(p.Steps(), func(s tiles.Step) bool { return s.Kind != tiles.Attack })
		if len(strikes) > 0 {
			p, _ = played(p, []tiles.Step{oneOf(random, strikes...)})
		}
	}
	return p
}

func TestTheRelaxationProvesNothingFalseOnCrampedBoards(t *testing.T) {
	proven := 0
	for seed := *firstSeed; seed < *firstSeed+sweep(*positions); seed++ {
		p := crampedPosition(seed)
		if len(p.Units) == 0 {
			continue
		}
		requests := requestsFor(p, seed)
		for i, want := range bestRanks(p, requests, mostEnds) {
			plan := Relaxation(p, requests[i], Variant{})
			if got := rankOfPlan(t, requests[i], p, plan); plan.Proven && got != want {
				t.Fatalf("seed %d, %+v, %s with the %v to move: %s gives %v; want %v",
					seed, requests[i], keysOf(p), p.ToMove, notation.WriteSteps(plan.Steps...), got, want)
			}
			proven += bit(plan.Proven)
		}
	}
	if t.Log(proven, "plans were proven"); proven < 5*sweep(*positions) {
		t.Error("that is too few")
	}
}
