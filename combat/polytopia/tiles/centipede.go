package tiles

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// A Centipede is a chain: a head, and Segments that each follow the unit before them.

// follower returns the Segment behind a unit, or NoUnit.
func (p *Position) follower(unit int) int {
	for i := range p.Units {
		if u := &p.Units[i]; u.Leader == unit && u.Alive() {
			return i
		}
	}
	return NoUnit
}

func (p *Position) head(unit int) int {
	for p.Units[unit].Leader != NoUnit {
		unit = p.Units[unit].Leader
	}
	return unit
}

func (p *Position) tail(unit int) int {
	for next := unit; next != NoUnit; next = p.follower(next) {
		unit = next
	}
	return unit
}

func (p *Position) kindWith(skill polytopia.BoardSkills) *polytopia.Kind {
	return p.Kinds[slices.IndexFunc(p.Kinds, func(k *polytopia.Kind) bool { return k.BoardSkills.Has(skill) })]
}

// drag puts a unit on a tile. A follower that is no longer next to it takes the tile that it left.
func (pl *play) drag(unit int, to Tile) {
	left := pl.Units[unit].At
	pl.Units[unit].At = to
	if next := pl.follower(unit); next != NoUnit && pl.Units[next].At.Distance(to) > 1 {
		pl.Units[next].Stage = max(pl.Units[next].Stage, Moved)
		pl.drag(next, left)
	}
}

// growTail adds a Segment on the first tile next to the tail that is free for it, if there is one.
func (pl *play) growTail(head int) {
	tail, m := pl.tail(head), pl.mover(head)
	for t := range pl.Board.Within(1, pl.Units[tail].At).All() {
		if terrain := pl.Board.At(t); pl.UnitAt(t) == NoUnit && m.barred(terrain) == NotRefused && !m.boards(terrain) {
			segment := NewUnit(pl.kindWith(polytopia.Follow).Unit(), pl.Units[head].Side, t)
			segment.Leader, segment.Stage = tail, Moved
			pl.Units = append(pl.Units, segment)
			return
		}
	}
}

// crownOrphans makes a head of each of a side's Segments whose leader has died, with the same HP missing.
func (pl *play) crownOrphans(side polytopia.Side) {
	for i := range pl.Units {
		if u := &pl.Units[i]; u.Side == side && u.Alive() && u.Leader != NoUnit && !pl.Units[u.Leader].Alive() {
			head := pl.kindWith(polytopia.Eat).Unit()
			head.HP -= u.MaxHP - u.HP
			head.Poisoned, head.Frozen = u.Poisoned, u.Frozen
			u.Unit, u.Leader = head, NoUnit
		}
	}
}

// convert hands a unit to the other side, with all of its chain.
func (pl *play) convert(unit int) {
	for unit = pl.head(unit); unit != NoUnit; unit = pl.follower(unit) {
		u := &pl.Units[unit]
		u.Side, u.Stage = u.Side.Other(), Done
	}
	copy(pl.Units, pl.Chained().Units) // a Segment that was set up alone may have a head now
}

// mayLead reports whether a Segment could be put behind a unit: the tail of a Centipede of its side.
func (p *Position) mayLead(leader, segment int) bool {
	l, s := &p.Units[leader], &p.Units[segment]
	return l.Alive() && s.Alive() && l.Side == s.Side &&
		p.Units[p.head(leader)].can(polytopia.Eat) && p.follower(leader) == NoUnit
}

// Chained returns the position with each Segment that has no leader behind the nearest tail, if there is one.
func (p *Position) Chained() Position {
	next := p.withOwnUnits()
	for {
		leader, segment, nearest := NoUnit, NoUnit, MaxSize
		for s, u := range next.Units {
			if !u.can(polytopia.Follow) || u.Leader != NoUnit {
				continue
			}
			for l := range next.Units {
				if distance := u.At.Distance(next.Units[l].At); distance < nearest && next.mayLead(l, s) {
					leader, segment, nearest = l, s, distance
				}
			}
		}
		if segment == NoUnit {
			return next
		}
		next.Units[segment].Leader = leader
	}
}

// WithLeaders returns the position with Segments behind the leaders that a map gives them, all by index.
// The error is a Refusal.
func (p *Position) WithLeaders(leaders map[int]int) (Position, error) {
	next := p.withOwnUnits()
	for range leaders { // each round lengthens the chains, from their heads
		for segment, u := range next.Units {
			if l, led := leaders[segment]; led && l != NoUnit && u.can(polytopia.Follow) && next.mayLead(l, segment) {
				next.Units[segment].Leader = l
			}
		}
	}
	for segment, u := range next.Units {
		if _, led := leaders[segment]; led && u.Leader == NoUnit {
			return *p, u.refused(CannotFollow, u.At)
		}
	}
	return next, nil
}
