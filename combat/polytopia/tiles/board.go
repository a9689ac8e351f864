package tiles

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// Ground is what a tile is made of.
type Ground uint8

// The grounds.
const (
	Field Ground = iota
	Forest
	Mountain
	Water
	Ocean
	Ice
	Fog // unexplored
)

// Features is a set of the things that lie on a tile.
type Features uint16

// The features.
const (
	Road Features = 1 << iota
	Bridge
	Port
	City // in nobody's land, a village
	Wall // of a city
	Flood
	Algae
	Fungi
	Unseen // by the defenders, who cannot retaliate against it
)

// Land says whose land a tile lies in.
type Land uint8

// NobodysLand is the land of neither side.
const NobodysLand Land = 0

// LandOf returns a side's land.
func LandOf(side polytopia.Side) Land { return Land(side) + 1 }

// Terrain is all that a tile is and has, but for a unit.
type Terrain struct {
	Ground   Ground
	Land     Land
	Features Features
}

// Has reports whether the tile has any of some features.
func (t Terrain) Has(some Features) bool { return t.Features&some != 0 }

// AtSea reports whether the ground is water or ocean.
func (t Terrain) AtSea() bool { return t.Ground == Water || t.Ground == Ocean }

func (t Terrain) dry() bool { return !t.AtSea() && !t.Has(Flood) }

func (t Terrain) floodable() bool { return (t.Ground == Field || t.Ground == Forest) && !t.Has(Flood) }

// Under returns what a tile becomes under those of some skills that change terrain.
func (t Terrain) Under(skills polytopia.BoardSkills) Terrain {
	switch {
	case skills.Has(polytopia.AutoFreeze | polytopia.FreezeAtWill):
		if t.Features &^= Flood; t.AtSea() {
			t.Ground = Ice
		}
	case skills.Has(polytopia.AutoFlood|polytopia.Drench) && t.floodable():
		t.Features |= Flood
	case skills.Has(polytopia.LeaveAlgae) && t.AtSea():
		t.Features |= Algae
	}
	return t
}

func (t Terrain) cityOf(side polytopia.Side) bool { return t.Has(City) && t.Land == LandOf(side) }

// misfits returns the features that this ground cannot have. Ice may have frozen round those of the sea.
func (t Terrain) misfits() Features {
	switch {
	case t.AtSea():
		return t.Features & (Road | Flood | Fungi)
	case t.Ground == Ice:
		return t.Features & Flood
	}
	return t.Features & (Bridge | Port | Algae)
}

// Board is the terrain of every tile.
type Board struct {
	Width, Height int
	Terrain       []Terrain // row by row; boards share it, so copy it before a change
}

// NewBoard returns a board of fields.
func NewBoard(width, height int) (Board, error) {
	if min(width, height) < 1 || max(width, height) > MaxSize {
		return Board{}, Refusal{Reason: BadSize}
	}
	return Board{width, height, make([]Terrain, width*height)}, nil
}

// Holds reports whether a tile is on the board.
func (b Board) Holds(t Tile) bool { return uint(t.X) < uint(b.Width) && uint(t.Y) < uint(b.Height) }

// Index returns the place in Terrain of a tile that is on the board.
func (b Board) Index(t Tile) int { return t.Y*b.Width + t.X }

// Tile is the inverse of Index.
func (b Board) Tile(index int) Tile { return Tile{index % b.Width, index / b.Width} }

// At returns a tile's terrain. Past the edge lies fog.
func (b Board) At(t Tile) Terrain {
	if !b.Holds(t) {
		return Terrain{Ground: Fog}
	}
	return b.Terrain[b.Index(t)]
}

// Within returns the board's tiles up to a distance from one, that one too.
func (b Board) Within(distance int, of Tile) (within Set) {
	for y := max(0, of.Y-distance); y <= min(b.Height-1, of.Y+distance); y++ {
		for x := max(0, of.X-distance); x <= min(b.Width-1, of.X+distance); x++ {
			within.add(Tile{x, y})
		}
	}
	return within
}

// set changes a tile that is on the board, and leaves other boards as they are.
func (b *Board) set(t Tile, terrain Terrain) {
	if b.At(t) != terrain {
		b.Terrain = slices.Clone(b.Terrain)
		b.Terrain[b.Index(t)] = terrain
	}
}

func (b *Board) change(t Tile, by polytopia.BoardSkills) { b.set(t, b.At(t).Under(by)) }

// Techs is a set of the technologies that bear on moves and fights.
type Techs uint8

// The technologies.
const (
	Climbing  Techs = 1 << iota // mountains, and their bonus
	Archery                     // the bonus in forests
	Aquatism                    // the bonus at sea
	Sailing                     // the ocean
	Polarism                    // cheaper steps on ice
	Waterways                   // amphibious units become swift on flood
	Cymanti                     // no technology but the tribe: its common units are safe from fungi too
)

// Has reports whether t holds any of some technologies.
func (t Techs) Has(some Techs) bool { return t&some != 0 }

// BonusTech returns the technology that gives the defence bonus on this ground, or none.
func (g Ground) BonusTech() Techs {
	return [Fog + 1]Techs{Forest: Archery, Mountain: Climbing, Water: Aquatism, Ocean: Aquatism}[g]
}
