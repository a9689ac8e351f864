package tileplan

import "battlecalc/combat/polytopia/tiles"

// matcher gives each of some units a tile of its own, by augmenting paths.
type matcher struct {
	*meter
	board   tiles.Board
	choices [][]tiles.Tile // by unit
	owners  []int          // by tile: a unit, counted on from all the earlier matchings
	seen    []int          // by tile: the last unit whose search came there
	base    int
}

func (m *matcher) reset() {
	if m.owners == nil {
		m.owners, m.seen = make([]int, len(m.board.Terrain)), make([]int, len(m.board.Terrain))
	}
	m.base, m.choices = m.base+len(m.choices)+1, m.choices[:0]
}

// add reports whether one more unit can have one of some tiles.
func (m *matcher) add(choices []tiles.Tile) bool {
	m.choices = append(m.choices, choices)
	return m.augment(len(m.choices) - 1)
}

func (m *matcher) augment(unit int) bool {
	m.Spend(2)
	search := m.base + len(m.choices) - 1
	for _, t := range m.choices[unit] {
		if i := m.board.Index(t); m.owners[i] < m.base {
			m.owners[i] = m.base + unit
			return true
		}
	}
	for _, t := range m.choices[unit] {
		if i := m.board.Index(t); m.seen[i] != search {
			if m.seen[i] = search; m.augment(m.owners[i] - m.base) {
				m.owners[i] = m.base + unit
				return true
			}
		}
	}
	return false
}
