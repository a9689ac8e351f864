package polytopia

// Arrival is what follows when a melee unit steps onto its victim's tile, among the victim's
// marked neighbours. Its stomp or its tentacles are among the hits of the event.
type Arrival struct {
	Stung   bool
	Stinger int   // the defender whose tentacles did that
	Sting   int   // not capped at HP
	Frozen  []int // the defenders that the unit froze
}

// ArrivalBlow returns the blow that u deals to the enemies round a tile on which it arrives, if any.
func (u Unit) ArrivalBlow() (blow Blow, deals bool) {
	if u.Can(StompBlow) {
		return StompBlow, true
	}
	return TentacleBlow, u.Can(TentacleBlow)
}

// Stings reports whether u lashes out at an enemy that steps next to it.
// Of several that would, only the one with the most HP does.
func (u Unit) Stings() bool { return u.Has(Tentacles) && !u.Frozen && u.HP > 0 }

// arrive adds the arrival to the event of a kill. The sting is worked out first and lands
// last, so the unit deals its own blows at the HP that it had.
func (f Field) arrive(e *Event) {
	u, arrival, beside := &e.After.Unit, &e.Arrival, f.standingBeside(e.Action.Target)
	blow, deals := u.ArrivalBlow()
	for _, d := range beside {
		c := &f.Defenders[d]
		stings := c.Stings() && f.RetaliationFor(e.Before) != Never
		if stings && (!arrival.Stung || c.HP > f.Defenders[arrival.Stinger].HP) {
			arrival.Stung, arrival.Stinger = true, d
		}
		if deals {
			e.Hits = append(e.Hits, f.hit(*u, d, Strike{Blow: blow, Distance: AlreadyAdjacent}))
		}
	}
	if arrival.Stung {
		lash := Strike{Blow: TentacleBlow, Distance: AlreadyAdjacent}
		arrival.Sting = f.Rules.Fight(f.Defenders[arrival.Stinger].Unit, *u, lash).Damage
		u.hurt(arrival.Sting)
	}
	if u.HP > 0 && u.Kind.BoardSkills.Has(AutoFreeze) {
		arrival.Frozen = beside
	}
}
