package tileplan

import (
	"iter"
	"slices"

	"battlecalc/combat/polytopia/tiles"
)

// Threat is the worst found that the enemy's turn does to a unit on a tile.
type Threat struct {
	Tile  tiles.Tile
	HP    int          // the least left to the unit; 0 if it is killed or converted
	Exact bool         // otherwise the enemy may do worse
	Steps []tiles.Step // the unit's move if any, the end of the turn, and the enemy's steps
}

// Danger yields the threats to a unit of the side to move: on its own tile, then on each in reach, row by row.
// The list grows until it has every tile. The sequence ends when all are exact.
func Danger(p *tiles.Position, unit int) iter.Seq[[]Threat] {
	return func(yield func([]Threat) bool) {
		var threats []Threat
		m := newMeter(func() bool { return yield(slices.Clone(threats)) })
		places := slices.AppendSeq([]tiles.Tile{p.Units[unit].At}, p.Reach(unit).All())
		inexact := func(t Threat) bool { return !t.Exact }
		for work := sliceWork; !m.Stopped && (threats == nil || slices.ContainsFunc(threats, inexact)); {
			for i := 0; i < len(places) && !m.Stopped; i++ {
				if i == len(threats) {
					threats = append(threats, threatAt(p, unit, places[i], m, work))
				} else if !threats[i].Exact {
					if again := threatAt(p, unit, places[i], m, work); again.HP <= threats[i].HP {
						threats[i] = again
					}
				}
			}
			work = min(forEver/8, work) * 4
		}
		m.EndSlice()
	}
}

// threatAt searches for the worst that can come to a unit that goes to a tile, and ends the turn.
func threatAt(p *tiles.Position, unit int, at tiles.Tile, m *meter, work int) Threat {
	moved := startOf(p)
	if at != p.Units[unit].At {
		moved = moved.then(orderTo(unit, tiles.Move, at), m)
	}
	threat := Threat{Tile: at, Exact: true, Steps: append(moved.steps(), endTurn)}
	if moved.Units[unit].Alive() {
		s := solve(ended(&moved.Position), Request{Remove: Demand{true, at}, Goal: demandsOnly}, m, work)
		worst := s.tidyBest(m)
		threat.HP, threat.Exact = hpLeft(&p.Units[unit], &worst.Units[unit]), s.proven
		threat.Steps = append(threat.Steps, worst.steps()...)
	}
	return threat
}
