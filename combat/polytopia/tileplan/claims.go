package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia/tiles"
)

// claims is the tiles that the actions of a relaxed plan need. Its checks are matchings of units to
// tiles, which every real line must pass. Passing them does not prove that there is one.
type claims struct {
	list    []claim // one for each action
	key     key     // of the list, in any order
	matcher matcher
	first   []*form
}

// claim is where an attacker stands for one action, and after it.
type claim struct {
	slot          int
	during, after spot
	touches       mask
	stands        bool // until its next action
	stays         bool // for the rest of the turn
	advanced      bool // onto its victim's tile, which was never free before
	key           key
}

func newClaims(m *model) claims {
	return claims{first: m.attackers, matcher: matcher{meter: m.meter, board: m.board}}
}

// spotOf returns where an attacker is after its last action, and whether it has taken one.
func (c *claims) spotOf(slot int) (at spot, acted bool) {
	for i := len(c.list) - 1; i >= 0; i-- {
		if c.list[i].slot == slot {
			return c.list[i].after, true
		}
	}
	return at, false
}

// add adds a branch's claim, and reports whether it can be met. Either way, removeLast takes it back.
func (c *claims) add(b *branch) bool {
	now := b.action.attackers[0]
	next := claim{slot: now.slot, during: b.option.stands, touches: b.option.touches}
	next.stands, next.stays = !now.mobile && now.Alive(), now.fixed && now.Alive()
	// An option from where the unit is has one tile, which stands for all that it may have come to.
	at, acted := c.spotOf(now.slot)
	if acted && b.option.kind != tiles.Move {
		next.during = at
	}
	if next.after = next.during; b.action.advance.tiles != nil {
		next.after, next.advanced = b.action.advance, true
	}
	next.key = next.during.key.with(uint64(next.after.key)).with(uint64(next.touches))
	next.key = next.key.withInts(now.slot, flag(next.stays)+flag(next.stands))
	earlier := c.list
	c.list, c.key = append(c.list, next), c.key+next.key

	// A deferred action may really have been taken before those on other defenders.
	m := &c.matcher
	m.reset()
	for i := range earlier {
		e := &earlier[i]
		precedes := e.slot != next.slot && (!b.action.deferrable || e.touches&next.touches != 0)
		if precedes && !acted && next.during.isOnly(b.actor.At) && e.during.isOnly(b.actor.At) {
			return false
		}
		if e.stands && e.slot != next.slot && c.isLast(i) && (precedes || e.advanced || c.rooted(e.slot)) {
			m.add(e.after.tiles)
		}
	}
	if !m.add(next.during.tiles) {
		return false
	}
	m.reset()
	for i := range c.list {
		if e := &c.list[i]; next.stays && e.stays && c.isLast(i) && !m.add(e.after.tiles) {
			return false
		}
	}
	return true
}

func (c *claims) removeLast() {
	c.key -= c.list[len(c.list)-1].key
	c.list = c.list[:len(c.list)-1]
}

// isLast reports whether a claim is its attacker's latest.
func (c *claims) isLast(i int) bool {
	return !slices.ContainsFunc(c.list[i+1:], func(later claim) bool { return later.slot == c.list[i].slot })
}

// rooted reports whether an attacker has been on its first tile all along.
func (c *claims) rooted(slot int) bool {
	home := c.first[slot].At
	return !slices.ContainsFunc(c.list, func(e claim) bool { return e.slot == slot && !e.after.isOnly(home) })
}

// allFit reports whether every attacker can have a tile if the turn ends now.
// With unusedStay, those that are unused may not step aside.
func (c *claims) allFit(s *state, unusedStay bool) bool {
	m := &c.matcher
	m.reset()
	var rooted []tiles.Tile
	for slot, f := range s.attackers {
		at, acted := c.spotOf(slot)
		stays := !f.mobile || unusedStay && !f.used && !f.mayBeDragged()
		switch {
		case !f.Alive():
			continue
		case stays && !acted:
			at.tiles, rooted = []tiles.Tile{f.At}, append(rooted, f.At)
		case stays && c.rooted(slot):
			rooted = append(rooted, f.At)
		case stays:
		case acted || f.mayVanish():
			continue
		default:
			at.tiles = append([]tiles.Tile{f.At}, f.prospects.reach...)
		}
		if !m.add(at.tiles) {
			return false
		}
	}
	for _, e := range c.list {
		free := func(t tiles.Tile) bool { return t == c.first[e.slot].At || !slices.Contains(rooted, t) }
		if !slices.ContainsFunc(e.during.tiles, free) {
			return false
		}
	}
	return true
}
