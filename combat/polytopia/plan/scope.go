package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// scope is a question for an exact search: what is the cheapest way to go on from a
// board with these attackers, against these defenders?
type scope struct {
	*board
	attackers, defenders []int

	limit cost // only cheaper plans are of interest
	found bool
	plan  []polytopia.Action // the last found
}

// pose readies the scope for a search. It leaves like attackers next to each other.
func (s *scope) pose(limit cost) {
	s.limit, s.found = limit, false
	slices.SortStableFunc(s.attackers, func(a, b int) int { return s.fighters[a].class() - s.fighters[b].class() })
}

// offer takes the strikes on the board as the answer, if they are the best so far.
func (s *scope) offer() {
	if s.cost < s.limit {
		s.limit, s.found, s.plan = s.cost, true, s.appendActions(s.plan[:0])
		s.nodes += len(s.steps)
	}
}

// appendReady appends the attackers that can still strike.
func (b *board) appendReady(attackers []int) []int {
	for a, f := range b.fighters {
		if f != spent {
			attackers = append(attackers, a)
		}
	}
	return attackers
}
