package tilemap

import (
	"slices"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/polytopiaunits"
)

// mostLastUnits is how many units of other tribes a palette has room for.
const mostLastUnits = 5

// hand is a side's palette, and the name of the unit picked from it.
type hand struct {
	present.Hand
	picked string
}

// kind returns the unit that a tap places.
func (h hand) kind(kinds []*polytopia.Kind) *polytopia.Kind {
	palette := h.Palette(kinds, mostLastUnits)
	return palette[max(0, slices.IndexFunc(palette, func(k *polytopia.Kind) bool { return k.Name == h.picked }))]
}

// placed returns the state with the unit in a side's hand on a tile, and selected.
func (s State) placed(side polytopia.Side, at tiles.Tile) (State, error) {
	kind := s.hands[side].kind(s.shown().Kinds)
	s.hands[side] = hand{s.hands[side].Having(kind), kind.Name}
	return s.withNew(tiles.NewUnit(polytopiaunits.Unit(s.Rules(), kind), side, at), polytopia.NoBonus)
}

// withNew adds a unit. One that had a wall gets its city too.
func (s State) withNew(u tiles.Unit, had polytopia.Bonus) (State, error) {
	next, err := s.edited(func(p *tiles.Position) (tiles.Position, error) {
		next, err := p.Place(u)
		if err != nil || had != polytopia.Wall {
			return next, err
		}
		return next.Paint(u.At, walledCity(u.Side).paint(next.Board.At(u.At)))
	})
	return next.selectingAt(u.At), err
}

// bringing returns the state with Multi's standing cards waiting to be placed.
func (s State) bringing(f polytopia.Field) State {
	s.waiting = nil
	for _, side := range bothSides {
		for i := range f.Cards(side) {
			s.waiting = append(s.waiting, polytopia.Place{Side: side, Index: i})
		}
	}
	return s.deselected().turnedToWaiting(f, yours)
}

// turnedToWaiting picks the tool for a side that has cards waiting, the one given first.
func (s State) turnedToWaiting(f polytopia.Field, first polytopia.Side) State {
	for _, side := range [...]polytopia.Side{first.Other(), first} {
		if len(s.waitingFor(f, side)) > 0 {
			s.tool = placing(side)
		}
	}
	return s
}

// arrival is one of Multi's cards, as it would stand on the map.
type arrival struct {
	place  polytopia.Place
	unit   polytopia.Unit
	edited bool // its stats, which it has lost
}

// waitingFor lists a side's waiting cards. It skips those that have fallen, or that the map's rules lack.
func (s State) waitingFor(f polytopia.Field, side polytopia.Side) (list []arrival) {
	for _, place := range s.waiting {
		if place.Side != side || place.Index >= len(f.Cards(side)) || !f.At(place).Standing() {
			continue
		}
		if u, exists := polytopiaunits.Under(s.Rules(), f.At(place).Unit); exists {
			list = append(list, arrival{place, withoutEdits(u), withoutEdits(u) != u})
		}
	}
	return list
}

// withoutEdits gives a unit its template's stats, as a line with tiles holds no others.
func withoutEdits(u polytopia.Unit) polytopia.Unit {
	hp := u.HP
	u = u.AsVeteran(u.Veteran)
	u.HP, u.Attack, u.Defence, u.Boosted = min(hp, u.MaxHP), u.Kind.Attack, u.Kind.Defence, false
	return u
}

// landed returns the state with a waiting card on a tile.
func (s State) landed(f polytopia.Field, a arrival, at tiles.Tile) (State, error) {
	s.waiting = without(s.waiting, a.place)
	next, err := s.withNew(tiles.NewUnit(a.unit, a.place.Side, at), a.unit.Bonus)
	return next.turnedToWaiting(f, a.place.Side), err
}

func without(places []polytopia.Place, place polytopia.Place) []polytopia.Place {
	return slices.DeleteFunc(slices.Clone(places), func(p polytopia.Place) bool { return p == place })
}
