package tilemap

import (
	"sync"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// part is which parts of a tile a brush sets. Any brush adds its features.
type part uint8

const (
	groundPart part = 1 << iota
	landPart
	featuresPart
)

// brush is something to paint.
type brush struct {
	name string
	sets part
	tiles.Terrain
}

func ground(g tiles.Ground) brush { return brush{groundNames[g], groundPart, tiles.Terrain{Ground: g}} }

func feature(f tiles.Features) brush { return brush{featureName(f), 0, tiles.Terrain{Features: f}} }

func owned(name string, side polytopia.Side, f tiles.Features) brush {
	return brush{whose(side) + " " + name, landPart, tiles.Terrain{Land: tiles.LandOf(side), Features: f}}
}

func walledCity(side polytopia.Side) brush { return owned("wall", side, tiles.City|tiles.Wall) }

var brushes = sync.OnceValue(func() []brush {
	return []brush{
		ground(tiles.Forest), ground(tiles.Mountain), ground(tiles.Water), ground(tiles.Ocean), ground(tiles.Field),
		feature(tiles.Road), {"erase", groundPart | landPart | featuresPart, tiles.Terrain{}},
		owned("city", theirs, tiles.City), walledCity(theirs), owned("land", theirs, 0),
		owned("city", yours, tiles.City), walledCity(yours), owned("land", yours, 0),
		{"village", landPart, tiles.Terrain{Features: tiles.City}},
		ground(tiles.Ice), ground(tiles.Fog), feature(tiles.Port), feature(tiles.Bridge),
		feature(tiles.Flood), feature(tiles.Algae), feature(tiles.Fungi), feature(tiles.Unseen),
	}
})

func (b brush) paint(t tiles.Terrain) tiles.Terrain {
	if b.sets&groundPart != 0 {
		t.Ground = b.Ground
	}
	if b.sets&landPart != 0 {
		t.Land = b.Land
	}
	if b.sets&featuresPart != 0 {
		t.Features = 0
	}
	if b.Has(tiles.City) {
		t.Features &^= tiles.Wall
	}
	t.Features |= b.Features
	return t
}

// wipe takes off what the brush paints.
func (b brush) wipe(t tiles.Terrain) tiles.Terrain {
	switch {
	case b.paint(t) != t:
	case b.Features != 0:
		t.Features &^= b.Features
	case b.sets == groundPart:
		t.Ground = tiles.Field
	default:
		t.Land = tiles.NobodysLand
	}
	return t
}

// dab returns what a tap with the brush does to a tile: where it has painted already, it wipes.
func (s State) dab(at tiles.Tile) func(tiles.Terrain) tiles.Terrain {
	b, terrain := brushes()[s.brush], s.shown().Board.At(at)
	if b.wipe(terrain) != terrain {
		return b.wipe
	}
	return b.paint
}

func (s State) painted(at tiles.Tile, stroke func(tiles.Terrain) tiles.Terrain) (State, error) {
	if terrain := s.shown().Board.At(at); stroke(terrain) == terrain {
		return s, nil
	}
	return s.corrected(func(p *tiles.Position) (tiles.Position, error) {
		return p.Paint(at, stroke(p.Board.At(at)))
	})
}
