package tileplan

import (
	"sort"

	"battlecalc/combat/polytopia/tiles"
)

// stopHere tries the relaxed plans that end at a node: as it is, and with each unit that
// can go on to hold the demanded tile. It reports whether one of them still beats the incumbent.
func (t *tree) stopHere(n *node) (unplaced bool) {
	taken := n.score + t.weight[takenDigit]
	if t.take.Made && t.garrison&n.standing == 0 && taken > t.best.score {
		if t.garrison&n.converted != 0 {
			return t.place(taken)
		}
		for _, slot := range t.state.active {
			if b, can := t.hold(t.state.attackers[slot], n); can {
				t.path = append(t.path, b)
				t.apply(b.action)
				unplaced = !t.claims.add(&b) || t.place(taken+b.action.gain) || unplaced
				t.claims.removeLast()
				t.revert(b.action)
				t.path = t.path[:len(t.path)-1]
			}
		}
	}
	return n.score > t.best.score && t.place(n.score) || unplaced
}

// hold returns the last action of an attacker that stands on the demanded tile, or can move there quietly.
func (t *tree) hold(f *form, n *node) (b branch, can bool) {
	if !f.prospects.holds {
		return b, false
	}
	k := f.key.with(uint64(n.standing & f.prospects.near)).with(uint64(n.converted & f.prospects.near)).with(0)
	a, found := t.actions.get(k)
	if !found {
		id := f.identity
		if p := t.lifted(f.Unit, n.standing, n.converted, t.pinned); id.At != t.take.Tile {
			if reach := p.Reach(0); reach.Has(t.take.Tile) && p.Quiet(0, t.take.Tile) {
				id.At, id.used = t.take.Tile, true
			}
		}
		if id.At == t.take.Tile {
			id.Stage = tiles.Done
			now := t.formOf(id)
			t.prospectsOf(now)
			a = &action{attackers: []*form{now}, gain: now.value - f.value}
			a.advance.add(id.At)
		}
		t.actions.put(k, a, 2*cacheSlots)
	}
	if a == nil {
		return b, false
	}
	return branch{actor: f, option: &option{kind: tiles.Move, stands: a.advance}, action: a}, true
}

// place looks for real tiles for the path, whose relaxed score is given.
// It reports whether that still beats the incumbent.
func (t *tree) place(relaxed score) (unplaced bool) {
	most := relaxed
	if t.weight[unusedDigit] != 0 && !t.claims.allFit(&t.state, true) {
		most -= t.weight[unusedDigit] // someone must step aside
	}
	if most > t.best.score && t.claims.allFit(&t.state, false) {
		if len(t.path) <= t.placeable {
			t.noteStall(placePlan(t.model, t.path, most, t.best))
		}
		if most > t.best.score {
			t.doubt = max(t.doubt, most)
		}
	}
	return relaxed > t.best.score
}

// noteStall finds by bisection the first action that the path cannot be placed with, given how far a placer got.
func (t *tree) noteStall(reached int) {
	if reached == len(t.path) {
		return
	}
	t.placeable = reached + sort.Search(len(t.path)-reached-1, func(i int) bool {
		return placePlan(t.model, t.path[:reached+i+1], 0, t.best) <= reached+i
	})
}
