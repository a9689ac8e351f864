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
	killsOnly            []bool // by attacker: it has a strike to come, so it must not end its chain

	limit cost // only cheaper plans are of interest
	found bool
	plan  []polytopia.Action // the last found
}

func newScope(t *table) *scope {
	return &scope{board: newBoard(t), killsOnly: make([]bool, len(t.fighters))}
}

// sets returns how many different sets of attackers a posed scope has, or most if that is fewer.
func (s *scope) sets(most int) int {
	count, alike := 1, 0
	for i, a := range s.attackers {
		if alike++; i > 0 && s.fighters[a] != s.fighters[s.attackers[i-1]] {
			alike = 1
		}
		if count = count / alike * (alike + 1); count >= most {
			return most
		}
	}
	return count
}

// pose readies the scope for a search. It leaves like attackers next to each other.
func (s *scope) pose(limit cost) {
	s.limit, s.found = limit, false
	sortBy(s.attackers, func(a int) int { return s.fighters[a].class() })
}

func (s *scope) includes(attacker int) bool { return slices.Contains(s.attackers, attacker) }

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

// sortBy is a stable insertion sort. The lists are short, and each use of the standard
// library's would add kilobytes to the page.
func sortBy[T any](list []T, key func(T) int) {
	for i := 1; i < len(list); i++ {
		item, rank, j := list[i], key(list[i]), i
		for ; j > 0 && key(list[j-1]) > rank; j-- {
			list[j] = list[j-1]
		}
		list[j] = item
	}
}
