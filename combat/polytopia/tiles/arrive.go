package tiles

import (
	"cmp"

	"battlecalc/combat/polytopia"
)

// arrive puts a unit on a tile, by a move or after a kill. The order of what follows decides fights.
func (pl *play) arrive(unit int, at Tile) {
	u, m, terrain := &pl.Units[unit], pl.mover(unit), pl.Board.At(at)
	pl.drag(unit, at)

	stinger := pl.stinger(u)
	var sting Hit
	if stinger != NoUnit {
		sting = pl.fight(stinger, unit, polytopia.TentacleBlow)
	}
	pl.hitNeighbours(unit)
	switch {
	case m.boards(terrain):
		u.Unit, u.Stage = u.Aboard(pl.ShipFor(u.Kind)), Done
		pl.hitNeighbours(unit)
	case m.lands(terrain):
		u.Unit, u.Stage = u.Ashore(), Done
	}
	if stinger != NoUnit {
		// The unit may have boarded or landed since, so only its HP is taken from the fight.
		pl.hits = append(pl.hits, sting)
		if u.HP, u.Haste = sting.Result.Defender.HP, NoHaste; !u.Alive() {
			return
		}
	}
	if m.poisonedBy(terrain) {
		u.Poisoned = true
	}
	if u.can(polytopia.AutoFreeze) {
		pl.freezeRound(u)
	}
	if u.can(polytopia.AutoFlood) {
		pl.Board.change(at, polytopia.AutoFlood)
	}
	switch under := pl.Board.At(at); {
	case !pl.ridesFloods(u) || u.Haste == Swarmed:
	case under.Has(Flood):
		u.Haste = Swift
	case under.dry():
		u.Haste = NoHaste
	}
}

// Quiet reports whether a move to a tile is sure to change nothing but the unit's tile, stage and haste.
// A Centipede's chain may still follow it.
func (p *Position) Quiet(unit int, to Tile) bool {
	u, m, terrain := p.Units[unit], p.mover(unit), p.Board.At(to)
	u.At = to
	return !u.Has(polytopia.Stomp|polytopia.Tentacles) && !u.can(polytopia.AutoFreeze|polytopia.LeaveAlgae) &&
		(!u.can(polytopia.AutoFlood) || !terrain.floodable()) && (!u.can(polytopia.Hide) || u.Hidden) &&
		!m.boards(terrain) && !m.lands(terrain) && !m.poisonedBy(terrain) && p.stinger(&u) == NoUnit
}

func (p *Position) ridesFloods(u *Unit) bool {
	return u.can(polytopia.Amphibious) && p.Techs[u.Side].Has(Waterways)
}

// stinger returns the one enemy that stings a unit: of those next to it with
// tentacles, the one with the most HP, then the leftmost, then the topmost.
func (p *Position) stinger(u *Unit) int {
	best := NoUnit
	for enemy := range p.Units {
		e := &p.Units[enemy]
		if !e.Stings() || e.Side == u.Side || e.At.Distance(u.At) != 1 {
			continue
		}
		if best == NoUnit || e.stingsBefore(&p.Units[best]) {
			best = enemy
		}
	}
	return best
}

func (u *Unit) stingsBefore(other *Unit) bool {
	return cmp.Or(other.HP-u.HP, u.At.X-other.At.X, u.At.Y-other.At.Y) < 0
}

// hitNeighbours has a unit that has arrived stomp or lash the enemies next to it, if it can.
func (pl *play) hitNeighbours(unit int) {
	if blow, deals := pl.Units[unit].ArrivalBlow(); deals {
		pl.hitAround(unit, pl.Units[unit].At, blow)
	}
}

// freezeRound freezes the enemies and the sea in the square round a unit, and dries its flood.
func (pl *play) freezeRound(u *Unit) {
	for _, enemy := range pl.neighbours(u.At, u.Side.Other()) {
		pl.Units[enemy].Frozen = true
	}
	for t := range pl.Board.Within(1, u.At).All() {
		pl.Board.change(t, polytopia.AutoFreeze)
	}
}
