package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// escapesModel reports whether an attacker might gain by a play that the relaxation lacks.
func (m *model) escapesModel(a *form) bool {
	landsToBePromoted := a.Passenger != nil && a.Ashore().CanBePromoted()
	return a.Kind.Range > mostRange || landsToBePromoted || m.mayTrailSegments(a) || m.mayBeSwarmedMidway(a)
}

// mayTrailSegments reports whether an attacker is of a Centipede that is near enough to matter.
// Where its Segments go depends on every friend's tile.
func (m *model) mayTrailSegments(a *form) bool {
	const stepGrowthAndBlast = 3
	matters := func(at tiles.Tile) bool { return a.At.Distance(at) <= a.Kind.Movement+1+stepGrowthAndBlast }
	return has(&a.Unit, polytopia.Eat|polytopia.Follow) && (m.take.Made && matters(m.take.Tile) ||
		slices.ContainsFunc(m.defenders, func(d *form) bool { return matters(d.At) }) ||
		slices.ContainsFunc(m.healers, func(h int) bool { return matters(m.attackers[h].At) }))
}

// mayBeSwarmedMidway reports whether a swarm between an attacker's move and its strike could lengthen an escape
// that matters.
func (m *model) mayBeSwarmedMidway(a *form) bool {
	p := a.prospects
	swarmsItsWay := func(friend *form) bool {
		isBeside := func(t tiles.Tile) bool { return t.Distance(friend.At) == 1 }
		return has(&friend.Unit, polytopia.Swarm) && friend.mayAttack() &&
			(isBeside(a.At) || slices.ContainsFunc(p.reach, isBeside))
	}
	return has(&a.Unit, polytopia.Escape) && a.mayAttack() && (p.holds || p.tends) &&
		slices.ContainsFunc(m.attackers, swarmsItsWay)
}
