package tiles

import "battlecalc/combat/polytopia"

// crowd is the other units, as they bear on one unit's move.
type crowd struct {
	occupied   Set // no move ends there
	impassable Set
	controlled Set // the enemies' zones of control
}

func (c *crowd) survey(p *Position, unit int) {
	side, slipsPast := p.Units[unit].Side, p.Units[unit].can(polytopia.Hide)
	for i := range p.Units {
		u := &p.Units[i]
		if !u.Alive() {
			continue
		}
		if c.occupied.add(u.At); u.Side == side {
			continue
		}
		if !slipsPast {
			c.impassable.add(u.At)
		}
		if !u.Hidden && !u.can(polytopia.Follow) {
			c.controlled.addSquare(u.At)
		}
	}
}

// Reach returns the tiles that a unit may move to now.
//
// It is a breadth-first search that keeps the most points left on each tile,
// and visits a tile again when a road leads there with more.
func (p *Position) Reach(unit int) (reach Set) {
	if p.cannotMove(unit) != NotRefused {
		return reach
	}
	m, board, start := p.mover(unit), p.Board, p.Units[unit].At
	var others crowd
	others.survey(p, unit)

	var left [MaxSize * MaxSize]uint8
	var entered Set
	var waiting queue
	left[board.Index(start)] = uint8(p.Units[unit].points())
	for waiting.push(start); !waiting.empty(); {
		from := waiting.pop()
		here, points := board.At(from), int(left[board.Index(from)])
		for _, offset := range &around {
			to := from.Plus(offset)
			if !board.Holds(to) || others.impassable.Has(to) {
				continue
			}
			best := &left[board.Index(to)]
			if entered.Has(to) && int(*best) >= points-roadCost {
				continue // not even a road would leave more
			}
			there := board.Terrain[board.Index(to)]
			if m.barred(there) != NotRefused {
				continue
			}
			if entered.add(to); !others.occupied.Has(to) && !m.onlyPasses(there) {
				reach.add(to)
			}
			cost, ends := m.cost(here, there, others.controlled.Has(to))
			if ends == NotRefused && points-cost > int(*best) {
				*best = uint8(points - cost)
				waiting.push(to)
			}
		}
	}
	return reach
}

// queue holds tiles first in, first out. No tile is in it twice, so it cannot overflow.
type queue struct {
	ring        [1024]struct{ x, y uint8 }
	first, next uint
	holds       Set
}

func (q *queue) empty() bool { return q.first == q.next }

func (q *queue) push(t Tile) {
	if !q.holds.Has(t) {
		q.holds.add(t)
		slot := &q.ring[q.next%uint(len(q.ring))]
		slot.x, slot.y = uint8(t.X), uint8(t.Y)
		q.next++
	}
}

func (q *queue) pop() Tile {
	slot := q.ring[q.first%uint(len(q.ring))]
	t := Tile{int(slot.x), int(slot.y)}
	q.holds.remove(t)
	q.first++
	return t
}

// outOfReach says why a free tile that a unit could stand on is not in its reach. It searches
// as if nothing ended a move, and blames the first tile that does on the cheapest way there.
func (p *Position) outOfReach(unit int, goal Tile) Refusal {
	type way struct {
		left  int
		ended Refusal
	}
	u, m := &p.Units[unit], p.mover(unit)
	var others crowd
	others.survey(p, unit)

	ways := make([]way, len(p.Board.Terrain))
	ways[p.Board.Index(u.At)].left = u.points()
	var waiting queue
	for waiting.push(u.At); !waiting.empty(); {
		from := waiting.pop()
		so := ways[p.Board.Index(from)]
		if from.Distance(goal) == 1 {
			return so.ended
		}
		for _, offset := range &around {
			to := from.Plus(offset)
			if m.barred(p.Board.At(to)) != NotRefused || others.impassable.Has(to) {
				continue
			}
			cost, ends := m.cost(p.Board.At(from), p.Board.At(to), others.controlled.Has(to))
			next := way{so.left - cost, so.ended}
			if next.ended.Reason == NotRefused {
				next.ended = u.refused(ends, to)
			}
			if best := &ways[p.Board.Index(to)]; next.left > best.left {
				*best = next
				waiting.push(to)
			}
		}
	}
	if u.At.Distance(goal)*plainCost <= u.points() {
		return u.refused(NoWay, goal)
	}
	return u.refused(TooFar, goal)
}
