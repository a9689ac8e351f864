package plan

import "slices"

// state numbers a defender's HP and condition. A unit without HP has no condition,
// which leaves these numbers over.
type state uint16

const (
	unknown state = iota
	fallen
	refused
)

func stateOf(f foe) state { return state(f.hp()<<2) | state(f&(foePoisoned|foeFrozen)) }

func (s state) hp() int { return int(s >> 2) }

// edge is where a blow takes a defender from some state. Its regret is what it costs
// the attacker, and what it puts out of reach for good, so it is never negative.
type edge struct {
	regret cost
	to     state
}

const maxEdges = 1 << 18 // 4 MB

// edgeRows holds a row of edges, by state, for each blow on each class of defender.
// An edge is filled in when it is first needed.
type edgeRows struct {
	rows  map[rowKey]int // where each starts
	edges []edge
}

type rowKey struct{ blow, target uint64 }

// makeRoom prepares for so many more edges, and forgets every row if there are too many.
func (r *edgeRows) makeRoom(edges int) {
	if r.rows == nil || len(r.edges) > maxEdges {
		r.rows, r.edges = map[rowKey]int{}, r.edges[:0]
	}
	r.edges = slices.Grow(r.edges, edges)
}

func (r *edgeRows) row(t *table, b *blow, class int) int {
	key := rowKey{b.key(), uint64(class)}
	start, known := r.rows[key]
	if t.nodes += 6; !known {
		length := len(t.worthsOf(class)) << 2
		start, r.rows[key] = len(r.edges), len(r.edges)
		r.edges = r.edges[:start+length]
		clear(r.edges[start:])
		t.nodes += 10 + length/4
	}
	return start
}

func (t *table) edge(b *blow, class int, from state) edge {
	target := foe(class)<<foeClassShift | foe(from.hp())<<foeHPShift | foe(from)&(foePoisoned|foeFrozen)
	h := t.fight(b.fighter, b.kind, target)
	switch {
	case !h.legal || b.hpAfter != 0 && b.hpAfter != int(h.hpAfter):
		return edge{impossible, refused}
	case !h.foe.standing():
		return edge{h.change + t.hope(target), fallen}
	}
	return edge{h.change + t.hope(target) - t.hope(h.foe), stateOf(h.foe)}
}
