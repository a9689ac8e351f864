package tiles

import (
	"math/bits"
	"slices"

	"battlecalc/combat/polytopia"
)

// The methods in this file set a position up. They are not steps. Each error is a Refusal.

func (p *Position) withOwnUnits() Position {
	next := *p
	next.Units = slices.Clone(p.Units)
	return next
}

// Settled returns the position without its dead, and with the attackers first.
// A Segment whose leader is gone has none, and nor have those behind it.
func (p *Position) Settled() Position {
	next, moved := *p, make([]int, len(p.Units))
	next.Units = nil
	for _, side := range [...]polytopia.Side{polytopia.Attackers, polytopia.Defenders} {
		for i, u := range p.Units {
			if u.Side == side && u.Alive() {
				moved[i], next.Units = len(next.Units), append(next.Units, u)
			}
		}
	}
	for i, u := range next.Units {
		if next.Units[i].Leader = NoUnit; u.Leader != NoUnit && p.chainIsWhole(u.Leader) {
			next.Units[i].Leader = moved[u.Leader]
		}
	}
	return next
}

func (p *Position) chainIsWhole(from int) bool {
	u := &p.Units[from]
	return u.Alive() && (u.Leader == NoUnit || p.chainIsWhole(u.Leader))
}

// Stranded says why a unit could not have come to its tile by itself. Conversion and a freeze can leave it there.
func (p *Position) Stranded(unit int) Refusal {
	u, m := &p.Units[unit], p.mover(unit)
	switch terrain := p.Board.At(u.At); {
	case terrain.Ground == Ice && !m.walker: // frozen in
		return Refusal{}
	case m.lands(terrain) && terrain.Ground != Fog:
		return u.refused(NeedsWater, u.At)
	case m.boards(terrain):
		return u.refused(WouldBoard, u.At)
	default:
		return u.refused(m.cannotEnd(terrain), u.At)
	}
}

// Check returns the first thing that no position can have. It lets a stranded unit be.
func (p *Position) Check() error {
	for i, terrain := range p.Board.Terrain {
		if misfits := terrain.misfits(); misfits != 0 {
			first := Features(1) << bits.TrailingZeros16(uint16(misfits))
			refusal := Refusal{Reason: NeedsSea, Tile: p.Board.Tile(i), Feature: first}
			if terrain.AtSea() || terrain.Ground == Ice {
				refusal.Reason = NeedsLand
			}
			return refusal
		}
	}
	var occupied Set
	count := 0
	for i := range p.Units {
		switch u := &p.Units[i]; {
		case !u.Alive():
		case count == MaxUnits:
			return u.refused(TooManyUnits, u.At)
		case !p.Board.Holds(u.At):
			return u.refused(OffBoard, u.At)
		case occupied.Has(u.At):
			return u.refused(Occupied, u.At)
		case p.Board.At(u.At).Ground == Fog:
			return u.refused(InFog, u.At)
		default:
			occupied.add(u.At)
			count++
		}
	}
	return nil
}

// LearningFor returns the position with the technology that a unit needs to stand where it does.
func (p *Position) LearningFor(unit int) Position {
	next := *p
	switch techs := &next.Techs[p.Units[unit].Side]; p.Stranded(unit).Reason {
	case NeedsClimbing:
		*techs |= Climbing
	case NeedsSailing:
		*techs |= Sailing
	}
	return next
}

// edited returns next, unless it cannot be, or strands a unit that p has not stranded on that tile.
// With learn, a side first gains what such a unit needs to stand there.
func (p *Position) edited(next Position, learn bool) (Position, error) {
	if err := next.Check(); err != nil {
		return *p, err
	}
	next = next.Settled()
	for i, u := range next.Units {
		if next.Stranded(i).Reason == NotRefused {
			continue
		}
		if old := p.UnitAt(u.At); old != NoUnit && p.Stranded(old) == next.Stranded(i) {
			continue
		}
		if learn {
			next = next.LearningFor(i)
		}
		if refusal := next.Stranded(i); refusal.Reason != NotRefused {
			return *p, refusal
		}
	}
	return next.Chained(), nil
}

// Place returns the position with one more unit. A unit of Cymanti's shows that its side is that tribe.
func (p *Position) Place(u Unit) (Position, error) {
	next := *p
	next.Units = append(slices.Clip(p.Units), u)
	if u.can(polytopia.FungusProof) {
		next.Techs[u.Side] |= Cymanti
	}
	return p.edited(next, true)
}

// Replace returns the position with a unit changed. One with no HP is removed.
func (p *Position) Replace(unit int, u Unit) (Position, error) {
	next := p.withOwnUnits()
	next.Units[unit] = u
	return p.edited(next, true)
}

// Knowing returns the position with a side's technologies set.
func (p *Position) Knowing(side polytopia.Side, techs Techs) (Position, error) {
	next := *p
	next.Techs[side] = techs
	return p.edited(next, false)
}

// Paint returns the position with the terrain of a tile on the board changed.
// A new ground drops what cannot lie on it. A city claims the land round it, and takes that along when it goes.
func (p *Position) Paint(at Tile, terrain Terrain) (Position, error) {
	next, old := *p, p.Board.At(at)
	if terrain.Ground != old.Ground {
		terrain.Features &^= terrain.misfits()
	}
	next.Board.set(at, terrain)
	if old.Has(City) != terrain.Has(City) || old.Has(City) && old.Land != terrain.Land {
		next.Board.redrawBorders(at, old)
	}
	return p.edited(next, true)
}

// redrawBorders follows a city that has come, gone or changed sides, where there was an old terrain.
func (b *Board) redrawBorders(at Tile, old Terrain) {
	city := b.At(at)
	for t := range b.Within(1, at).All() {
		terrain := b.At(t)
		hasCityOfItsOwn := slices.ContainsFunc(slices.Collect(b.Within(1, t).All()), func(near Tile) bool {
			return b.At(near).Has(City) && b.At(near).Land == terrain.Land
		})
		if old.Has(City) && terrain.Land == old.Land && !hasCityOfItsOwn {
			terrain.Land = NobodysLand
		}
		if city.Has(City) && terrain.Land == NobodysLand && !terrain.Has(City) {
			terrain.Land = city.Land
		}
		b.set(t, terrain)
	}
}

// Resized returns the position on a board of another size, with every tile moved by an offset.
func (p *Position) Resized(width, height int, offset Tile) (Position, error) {
	board, err := NewBoard(width, height)
	if err != nil {
		return *p, err
	}
	for i, terrain := range p.Board.Terrain {
		if t := p.Board.Tile(i).Plus(offset); board.Holds(t) {
			board.Terrain[board.Index(t)] = terrain
		}
	}
	next := p.Settled()
	for i, u := range next.Units {
		if next.Units[i].At = u.At.Plus(offset); !board.Holds(next.Units[i].At) {
			return *p, u.refused(CutsOffUnit, u.At)
		}
	}
	next.Board = board
	return next, nil
}
