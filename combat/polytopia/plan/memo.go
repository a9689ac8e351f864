package plan

// memo is a hash table, for keys that are hashes already. When it is full, it forgets them all.
type memo struct {
	slots []memoSlot
	count int
}

type memoSlot struct {
	key   uint64
	value int64
}

const (
	firstMemoSlots = 1 << 6
	mostMemoSlots  = 1 << 20
)

func (m *memo) slot(key uint64) *memoSlot {
	for i := key; ; i++ {
		s := &m.slots[i&uint64(len(m.slots)-1)]
		if s.key == key || s.key == 0 {
			return s
		}
	}
}

func (m *memo) get(key uint64) (value int64, known bool) {
	if m.count == 0 {
		return 0, false
	}
	s := m.slot(key)
	return s.value, s.key == key
}

// entry returns where a key's value is kept, until the next call, and whether it had one.
func (m *memo) entry(key uint64) (value *int64, known bool) {
	if 2*m.count >= len(m.slots) {
		m.makeRoom()
	}
	s := m.slot(key)
	if s.key == key {
		return &s.value, true
	}
	s.key = key
	m.count++
	return &s.value, false
}

func (m *memo) makeRoom() {
	if len(m.slots) == mostMemoSlots {
		m.forget()
		return
	}
	old := m.slots
	m.slots = make([]memoSlot, max(firstMemoSlots, 2*len(old)))
	for _, s := range old {
		if s.key != 0 {
			*m.slot(s.key) = s
		}
	}
}

func (m *memo) forget() {
	if m.count < len(m.slots)/16 {
		m.slots = m.slots[:max(firstMemoSlots, len(m.slots)/4)]
	}
	clear(m.slots)
	m.count = 0
}

const oddMultiplier = 0x9e3779b97f4a7c15

// mix spreads a number over all 64 bits.
func mix(x uint64) uint64 {
	x = (x + 1) * oddMultiplier
	x = (x ^ x>>32) * oddMultiplier
	return x ^ x>>29
}

// chain returns the hash of a list that is one number longer. A sum of hashes would lose their order.
func chain(hash, x uint64) uint64 { return mix(hash*oddMultiplier + x) }
