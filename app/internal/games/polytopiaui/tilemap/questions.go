package tilemap

import (
	"slices"

	"battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
)

// tileChoice is a tile, or none.
type tileChoice tileplan.Demand

func chosen(t tiles.Tile) tileChoice { return tileChoice{Made: true, Tile: t} }

// questions is what the player asks about the position shown, for the side to move. It is a part of the view.
type questions struct {
	goal         tileplan.Goal // of the Plan tool
	take, remove tileChoice    // its demands
	danger       bool          // to the selected unit
	city         tileChoice    // is it safe?
}

func (q *questions) choices() [3]*tileChoice { return [...]*tileChoice{&q.take, &q.remove, &q.city} }

// onNoTile keeps what can be asked of any position.
func (q questions) onNoTile() questions { return questions{goal: q.goal, danger: q.danger} }

// shifted follows the tiles of a board that has grown or shrunk.
func (q questions) shifted(offset tiles.Tile) questions {
	for _, c := range q.choices() {
		if c.Made {
			c.Tile = c.Tile.Plus(offset)
		}
	}
	return q
}

func (q questions) request() tileplan.Request {
	return tileplan.Request{Take: tileplan.Demand(q.take), Remove: tileplan.Demand(q.remove), Goal: q.goal}
}

// withoutVoidQuestions drops those whose tile, enemy or city has gone.
func (s State) withoutVoidQuestions() State {
	for i, c := range s.choices() {
		if c.Made && !s.fits(i, c.Tile) {
			*c = tileChoice{}
		}
	}
	return s
}

// fits reports whether a tile can be one of the choices.
func (s State) fits(choice int, t tiles.Tile) bool {
	return s.shown().Board.Holds(t) && [...]bool{true, s.hasEnemyOn(t), s.canBeBesieged(t)}[choice]
}

func (s State) hasEnemyOn(t tiles.Tile) bool {
	p := s.shown()
	unit := p.UnitAt(t)
	return unit != tiles.NoUnit && p.Units[unit].Side != p.ToMove
}

func (s State) isOwnCity(t tiles.Terrain) bool {
	return t.Has(tiles.City) && t.Land == tiles.LandOf(s.shown().ToMove)
}

func (s State) canBeBesieged(t tiles.Tile) bool { return s.isOwnCity(s.shown().Board.At(t)) }

func (s State) hasCity() bool { return slices.ContainsFunc(s.shown().Board.Terrain, s.isOwnCity) }

// askingAbout asks whether a city is safe. Any other tile, or an empty city a second time, drops that question.
func (s State) askingAbout(t tiles.Tile) State {
	again := s.city == chosen(t) && s.shown().UnitAt(t) == tiles.NoUnit
	if s.city = (tileChoice{}); s.canBeBesieged(t) && !again {
		s.city = chosen(t)
	}
	return s
}

// dismissed drops the selection, and the question about a city.
func (s State) dismissed() State {
	s.city = tileChoice{}
	return s.deselected()
}

// demanding drops the demand on a tile, or makes one: an enemy outside a city must die, and any other tile be taken.
func (s State) demanding(t tiles.Tile) State {
	switch at := chosen(t); {
	case s.take == at:
		s.take = tileChoice{}
	case s.remove == at:
		s.remove = tileChoice{}
	case s.hasEnemyOn(t) && !s.shown().Board.At(t).Has(tiles.City):
		s.remove = at
	default:
		s.take = at
	}
	return s
}
