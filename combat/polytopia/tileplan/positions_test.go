package tileplan_test

import (
	"math/rand/v2"
	"slices"

	"battlecalc/combat/polytopia"
	. "battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/polytopiaunits"
)

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// smallPosition returns a seeded skirmish that a plain search can get through. Each side is mostly of one tribe.
func smallPosition(seed int) *tiles.Position {
	random := rand.New(rand.NewPCG(uint64(seed), 15))
	board, _ := tiles.NewBoard(3+random.IntN(3), 2+random.IntN(3))
	p := tiles.Position{Rules: version124, Kinds: polytopiaunits.Kinds(version124), Board: board}
	for side := range p.Techs {
		p.Techs[side] = tiles.Techs(random.IntN(int(tiles.Cymanti)))
	}
	wet, rough := oneOf(random, 0, 0, 25, 50), oneOf(random, 10, 40)
	for i := range board.Terrain {
		terrain := tiles.Terrain{Land: tiles.Land(random.IntN(3))}
		switch {
		case random.IntN(100) < wet:
			terrain.Ground = oneOf(random, tiles.Water, tiles.Water, tiles.Water, tiles.Ocean, tiles.Ice, tiles.Ice)
			terrain.Features = oneOf(random, 0, 0, 0, 0, 0, 0, tiles.Port, tiles.Port, tiles.Bridge, tiles.Algae)
		case random.IntN(100) < rough:
			terrain.Ground = oneOf(random, tiles.Field, tiles.Field, tiles.Forest, tiles.Forest,
				tiles.Mountain, tiles.Fog)
			terrain.Features = oneOf(random, 0, 0, tiles.Road, tiles.Road, tiles.City, tiles.City|tiles.Wall,
				tiles.Flood, tiles.Fungi, tiles.Unseen)
		}
		p.Board.Terrain[i] = terrain
	}
	for side, count := range [...]int{2 + random.IntN(3), 2 + random.IntN(3)} {
		tribe := oneOf(random, p.Kinds...).Tribe
		kin := slices.DeleteFunc(slices.Clone(p.Kinds), func(k *polytopia.Kind) bool { return k.Tribe != tribe })
		for tries, before := 0, len(p.Units); len(p.Units) < before+count && tries < 40; tries++ {
			kind := oneOf(random, oneOf(random, kin, kin, kin, p.Kinds, p.Kinds[:9])...)
			u := tiles.NewUnit(polytopiaunits.Unit(version124, kind), polytopia.Side(side), tiles.Tile{})
			u.At = board.Tile(random.IntN(len(board.Terrain)))
			u.HP = oneOf(random, u.MaxHP, 1+random.IntN(u.MaxHP), 1+random.IntN(min(u.MaxHP, 10-4*side)))
			u.Poisoned, u.Frozen = random.IntN(10) == 0, random.IntN(25) == 0
			if u.Has(polytopia.Promotable) {
				u.Kills = oneOf(random, 0, 0, 1, 2, 2, 3)
			}
			if side == 0 && random.IntN(8) == 0 {
				u.Stage = oneOf(random, tiles.Moved, tiles.Attacked, tiles.Done)
			}
			p, _ = p.Place(u)
			if kind.BoardSkills.Has(polytopia.Eat) {
				u.Unit = polytopiaunits.Kind(version124, "Segment").Unit()
				u.At = u.At.Plus(oneOf(random, tiles.Tile{X: 1}, tiles.Tile{Y: 1}, tiles.Tile{X: -1}))
				p, _ = p.Place(u)
			}
		}
	}
	return &p
}

// requestsFor returns every goal with no demand, and with a seeded tile, a unit's death, and both.
func requestsFor(p *tiles.Position, seed int) (requests []Request) {
	random := rand.New(rand.NewPCG(uint64(seed), 16))
	enemy := func() Demand {
		return Demand{Made: true, Tile: p.Units[len(p.Units)-1-random.IntN(min(2, len(p.Units)))].At}
	}
	for _, goal := range [...]Goal{Kill, Safe, Trade, Few} {
		take := oneOf(random, enemy(), Demand{Made: true, Tile: p.Board.Tile(random.IntN(len(p.Board.Terrain)))})
		requests = append(requests, Request{Goal: goal}, Request{Goal: goal, Take: take},
			Request{Goal: goal, Remove: enemy(), Take: oneOf(random, take, Demand{})})
	}
	return requests
}
