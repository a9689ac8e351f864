package tiles

import "battlecalc/combat/polytopia"

// MaxUnits is the most units that a position is set up with.
const MaxUnits = 200

// NoUnit stands in place of a unit's index.
const NoUnit = -1

// Stage is how far a unit is through its turn.
type Stage uint8

// The stages. At any of them a unit may be promoted, and at any but Done it may explode.
const (
	Fresh    Stage = iota
	Moved          // may attack with dash
	Attacked       // may move with escape
	Again          // may attack again, by persist or a double attack
	Done
)

// Haste is one more movement. Any hit ends it.
type Haste uint8

// The kinds of haste.
const (
	NoHaste Haste = iota
	Swift         // a unit that Waterways speeds also loses it on dry land
	Swarmed       // such a unit after a swarm, which lasts on dry land
)

// Unit is a unit on a board. Its Bonus and AtHome stay unset, as its tile gives them.
type Unit struct {
	polytopia.Unit
	At     Tile
	Leader int // the unit that a Segment follows, or NoUnit
	Side   polytopia.Side
	Stage  Stage
	Haste  Haste
	Hidden bool
}

// NewUnit returns a unit that has yet to act.
func NewUnit(u polytopia.Unit, side polytopia.Side, at Tile) Unit {
	u.Bonus, u.AtHome = polytopia.NoBonus, false
	return Unit{Unit: u, Side: side, At: at, Leader: NoUnit}
}

// Alive reports whether the unit is still on the board.
func (u *Unit) Alive() bool { return u.HP > 0 }

func (u *Unit) can(some polytopia.BoardSkills) bool { return u.Kind.BoardSkills.Has(some) }

// Position is a moment in a game. Its methods return a changed copy, and never write to the original's slices.
type Position struct {
	Rules  polytopia.Rules
	Kinds  []*polytopia.Kind // the rule set's, for the ships and Segments that appear in play
	Board  Board
	Techs  [2]Techs // by side
	Units  []Unit   // each keeps its index in play, dead or converted too
	ToMove polytopia.Side
}

// UnitAt returns the index of the unit on a tile, or NoUnit.
func (p *Position) UnitAt(t Tile) int {
	for i := range p.Units {
		if u := &p.Units[i]; u.At == t && u.Alive() {
			return i
		}
	}
	return NoUnit
}

// neighbours lists one side's units next to a tile.
func (p *Position) neighbours(t Tile, side polytopia.Side) (found []int) {
	for i := range p.Units {
		if u := &p.Units[i]; u.Side == side && u.At.Distance(t) == 1 && u.Alive() {
			found = append(found, i)
		}
	}
	return found
}

// Bonus returns the protection that a unit has from its tile.
func (p *Position) Bonus(unit int) polytopia.Bonus {
	u := &p.Units[unit]
	terrain := p.Board.At(u.At)
	fortified := u.Has(polytopia.Fortify) && terrain.cityOf(u.Side)
	switch {
	case fortified && terrain.Has(Wall):
		return polytopia.Wall
	case fortified || p.Techs[u.Side].Has(terrain.Ground.BonusTech()):
		return polytopia.DefenceBonus
	}
	return polytopia.NoBonus
}

// onTile returns a unit with all that its tile gives it.
func (p *Position) onTile(unit int) polytopia.Unit {
	u := p.Units[unit]
	u.Bonus, u.AtHome = p.Bonus(unit), p.Board.At(u.At).Land == LandOf(u.Side)
	return u.Unit
}

// update is the way back from onTile.
func (p *Position) update(unit int, u polytopia.Unit) {
	u.Bonus, u.AtHome = polytopia.NoBonus, false
	p.Units[unit].Unit = u
}

// ShipFor returns the ship that a kind boards: its own, or else the one that is no upgrade.
// It is nil for a kind that swims or flies.
func (p *Position) ShipFor(passenger *polytopia.Kind) (ship *polytopia.Kind) {
	if !walks(passenger) {
		return nil
	}
	for _, k := range p.Kinds {
		switch {
		case k.OnlyCarries == passenger.Name:
			return k
		case k.TakesAnyPassenger() && k.Cost == 0:
			ship = k
		}
	}
	return ship
}
