package tileplan

// key is a 64-bit hash that stands for what was hashed. The keys of a state's parts are added up,
// so that their order does not count.
type key uint64

// with hashes a number into a key. It is the finaliser of SplitMix64.
func (k key) with(n uint64) key {
	x := uint64(k)*0x2545f4914f6cdd1d + n + 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return key(x ^ x>>31)
}

func (k key) withInts(numbers ...int) key {
	for _, n := range numbers {
		k = k.with(uint64(n))
	}
	return k
}

// The most slots in a table, which bound a search's memory.
const (
	memoSlots  = 1 << 20
	cacheSlots = 1 << 16
)

// table is a hash table that forgets: once it has grown to its limit, a new entry may push out an old one.
type table[V any] struct {
	slots []slot[V]
	count int
}

type slot[V any] struct {
	key   key // 0 if the slot is empty
	value V
}

const probes = 4

func (t *table[V]) get(k key) (value V, found bool) {
	for i := range min(probes, len(t.slots)) {
		if s := &t.slots[(int(k>>32)+i)&(len(t.slots)-1)]; s.key == k || s.key == 0 {
			return s.value, s.key == k
		}
	}
	return value, false
}

func (t *table[V]) put(k key, value V, limit int) {
	if 3*t.count >= len(t.slots) && len(t.slots) < limit {
		old := t.slots
		t.slots, t.count = make([]slot[V], min(limit, max(256, 4*len(old)))), 0
		for _, s := range old {
			if s.key != 0 {
				t.put(s.key, s.value, 0)
			}
		}
	}
	for i := range probes {
		if s := &t.slots[(int(k>>32)+i)&(len(t.slots)-1)]; s.key == k || s.key == 0 {
			t.count += flag(s.key == 0)
			*s = slot[V]{k, value}
			return
		}
	}
	t.slots[(int(k>>32)+int(k%probes))&(len(t.slots)-1)] = slot[V]{k, value}
}
