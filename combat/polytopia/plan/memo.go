package plan

// memo holds the least cost at which a sweep has come to each point. It grows to a fixed
// size, and then forgets old points.
type memo struct {
	slots []memoSlot
	added int // since it last grew
}

type memoSlot struct {
	key  uint64
	cost cost
}

const (
	firstMemoSlots = 1 << 8
	mostMemoSlots  = 1 << 20
)

// improves reports whether a point has not been reached at so low a cost, and notes that it has.
func (m *memo) improves(key uint64, c cost) bool {
	if m.added >= len(m.slots) && len(m.slots) < mostMemoSlots {
		m.grow()
	}
	pair := m.slots[key&uint64(len(m.slots)-2):][:2]
	if pair[0].key != key {
		pair[0], pair[1] = pair[1], pair[0]
	}
	if pair[0].key == key && pair[0].cost <= c {
		return false
	}
	pair[0] = memoSlot{key, c}
	m.added++
	return true
}

func (m *memo) grow() {
	old := m.slots
	m.slots, m.added = make([]memoSlot, max(firstMemoSlots, 4*len(old))), 0
	for _, slot := range old {
		m.improves(slot.key, slot.cost)
	}
}

const oddMultiplier = 0x9e3779b97f4a7c15

// mix spreads a number over all 64 bits.
func mix(x uint64) uint64 {
	x = (x + 1) * oddMultiplier
	x = (x ^ x>>32) * oddMultiplier
	return x ^ x>>29
}
