package plan

// memo remembers, for positions already searched, the least that the rest of a plan
// can cost. It grows up to a limit, and then forgets old positions for new.
type memo struct {
	entries []memoEntry
	limit   int
	stored  int // since it last grew
}

// memoNodes is what a look-up or a store counts for.
const memoNodes = 8

// Sizes of a memo, in entries. It grows fourfold.
const (
	firstMemo = 1 << 7
	smallMemo = 1 << 15 // 0.5 MB
	largeMemo = 1 << 19 // 8 MB
)

type memoEntry struct {
	key   uint64
	floor cost
}

// floor returns what is known of a position, or else -impossible.
func (m *memo) floor(key uint64) cost {
	i := int(key>>32) & (len(m.entries) - 1)
	if e := &m.entries[i]; e.key == key {
		return e.floor
	}
	if e := &m.entries[i^1]; e.key == key {
		return e.floor
	}
	return -impossible
}

func (m *memo) store(key uint64, floor cost) {
	if m.stored++; 2*m.stored > len(m.entries) && len(m.entries) < m.limit {
		m.grow()
	}
	m.put(memoEntry{key, floor})
}

func (m *memo) put(e memoEntry) {
	i := int(e.key>>32) & (len(m.entries) - 1)
	if old := m.entries[i]; old.key != e.key && old.key != 0 {
		m.entries[i^1] = old
	}
	m.entries[i] = e
}

func (m *memo) grow() {
	old := m.entries
	m.entries = make([]memoEntry, 4*len(old))
	for _, e := range old {
		if e.key != 0 {
			m.put(e)
		}
	}
}
