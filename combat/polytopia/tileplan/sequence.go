package tileplan

import "battlecalc/combat/polytopia/tiles"

// This file is the partial-order reduction: of the orders of actions that come to the same, the tree takes few.
//
// Within a turn enemies only disappear, so a deferrable action loses nothing by waiting. Any plan can
// therefore be put in this normal form:
//
//	hit hit KILL   KILL   hit KILL   |   hit hit   hit
//	└── block ──┘                        the final hits, zone by zone
//
// A block ends with an action that is not deferrable, which is mostly a kill, and holds only
// what that depends on. One action depends on another if they share the actor or touch one defender.
// A zone is defenders that the attackers' links tie together, so no block spans two.

// sequence is where a node stands in the normal form.
type sequence struct {
	pending [4]deferred // the block's actions on which none depends yet. Any more are forgotten
	focus   mask        // the zone of the block, or of the latest final hits
	closed  mask        // the zones whose final hits are over
	final   bool        // no block can follow
	healing bool        // the last action was a move for a heal, so the next is another, or the heal

	// A move into a sting can wait too: for the mover's next action, or for one that changes a stinger.
	stingers mask
	stung    int // the mover's slot, or NoUnit if there are several
}

// deferred is an action of a block. The zero value is none.
type deferred struct {
	touches mask
	actor   int // its slot, or NoUnit if it will do no more
}

func (q *sequence) keyWith(k key) key {
	if k = k.with(uint64(q.focus)).with(uint64(q.closed)); q.stingers != 0 {
		k = k.with(uint64(q.stingers)).withInts(q.stung)
	}
	for _, d := range &q.pending {
		if d.touches != 0 {
			k += key(d.touches).with(uint64(d.actor))
		}
	}
	return k + key(flag(q.healing)+2*flag(q.final))
}

func (q *sequence) leaves(o *option) bool { return q.focus != 0 && o.touches&q.focus == 0 }

// leave ends the focus for a later zone. Zones go by their first defender.
func (q *sequence) leave(next mask) {
	q.closed |= q.focus | (next&-next - 1)
	q.focus, q.final, q.pending = next, true, [4]deferred{}
}

// admits is the part of follow that needs only an option.
func (q *sequence) admits(o *option, mayLeave bool) bool {
	return o.touches&q.closed == 0 && (!q.leaves(o) || mayLeave && o.touches != 0) &&
		(!q.healing || o.forHeal || o.kind == tiles.Heal)
}

// follow moves a branch's sequence past its action, and reports whether that is in normal form.
func (t *tree) follow(b *branch) bool {
	q, o, a, slot := &b.sequence, b.option, b.action, b.actor.slot
	if q.stingers != 0 && slot != q.stung && (t.hasty || !a.onlyStings && a.changed&q.stingers == 0) {
		return false
	}
	var pending [4]deferred
	count := 0
	for _, d := range &q.pending {
		if d.touches != 0 && d.touches&o.touches == 0 && d.actor != slot {
			pending[count], count = d, count+1
		}
	}
	if !a.deferrable {
		inForm := !q.final && count == 0
		*q = sequence{healing: o.forHeal}
		return inForm
	}

	switch {
	case !a.onlyStings:
		q.stingers, q.stung = 0, 0
	case q.stingers == 0:
		q.stingers, q.stung = o.touches, slot
	default:
		q.stingers, q.stung = q.stingers|o.touches, tiles.NoUnit
	}
	if q.healing = o.forHeal; q.focus == 0 {
		q.focus = t.zoneOf(o.touches, b, nil)
	} else if q.leaves(o) {
		zone := t.zoneOf(o.touches, b, nil)
		if zone.first() < q.focus.first() {
			return false
		}
		q.leave(zone)
	}
	if q.final {
		return true
	}
	if count < len(pending) {
		if pending[count] = (deferred{o.touches, slot}); !a.attackers[0].prospects.live(t.all) {
			pending[count].actor = tiles.NoUnit
		}
	}
	if q.pending = pending; count > 0 && !t.mayJoin(b) {
		q.final, q.pending = true, [4]deferred{}
	}
	return true
}

// mayJoin reports whether one action could yet depend on all that are pending after a branch.
func (t *tree) mayJoin(b *branch) bool {
	zone := t.zoneOf(b.pending[0].touches, b, b.action.attackers[0])
	for _, d := range &b.pending {
		if d.touches&^zone != 0 {
			return false
		}
	}
	return true
}

// zoneOf returns some defenders, with all that are tied to them before a branch's action.
// Given what its actor becomes, it goes by the ties that are left after it.
func (t *tree) zoneOf(zone mask, b *branch, actorAfter *form) mask {
	t.links = t.links[:0]
	for _, slot := range t.state.active {
		f := t.state.attackers[slot]
		if f == b.actor && actorAfter != nil {
			f = actorAfter
		}
		t.links = append(t.links, f.prospects.links...)
	}
	for _, d := range b.pending[:len(b.pending)*flag(actorAfter != nil)] {
		if d.touches != 0 && d.actor != tiles.NoUnit {
			d.touches |= t.state.attackers[d.actor].prospects.sphere
		}
		t.links = append(t.links, d.touches)
	}
	for grown := true; grown; {
		grown = false
		for _, link := range t.links {
			if link &= b.standing &^ b.closed; link&zone != 0 && link&^zone != 0 {
				zone, grown = zone|link, true
			}
		}
	}
	return zone
}
