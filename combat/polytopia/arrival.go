package polytopia

// Arrival is what follows when a unit steps in among its target's marked neighbours: onto its
// victim's tile, or to stomp, lash or explode. Its own blows are among the hits of the event.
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

// Stinger returns the defender that would sting a unit as it steps in: for a blow all round,
// or onto the tile of its attack's victim.
func (f Field) Stinger(a Action) (stinger int, stings bool) {
	if a.Kind == AttackAction {
		return f.stinger(f.standingBeside(a.Target))
	}
	return f.stinger(append([]int{a.Target}, f.bystanders(a)...))
}

// stinger returns the one of some defenders that stings a unit next to them all.
func (f Field) stinger(defenders []int) (stinger int, stings bool) {
	for _, d := range defenders {
		if c := &f.Defenders[d]; c.Stings() && (!stings || c.HP > f.Defenders[stinger].HP) {
			stinger, stings = d, true
		}
	}
	return stinger, stings
}

// approach covers a blow that hits all round the striker, where a Jelly that was not named
// is the one that stings. It returns the fight with that Jelly.
func (f Field) approach(a Action, striker Unit, s Strike) (arrival Arrival, fight Result) {
	if s.Blow == DirectBlow || f.Attackers[a.Actor].Attacks > 0 {
		return arrival, fight
	}
	stinger, stings := f.Stinger(a)
	if !stings || stinger == a.Target || !walksIntoTentacles(striker, f.Defenders[stinger].Unit, s) {
		return arrival, fight
	}
	fight = f.Rules.Fight(striker, f.Defenders[stinger].Unit, s)
	return Arrival{Stung: true, Stinger: stinger, Sting: fight.Sting}, fight
}

// arrive adds the arrival to the event of a kill. The sting is worked out first and lands
// last, so the unit deals its own blows at the HP that it had.
func (f Field) arrive(e *Event) {
	u, arrival, beside := &e.After.Unit, &e.Arrival, f.standingBeside(e.Action.Target)
	blow, deals := u.ArrivalBlow()
	for i := 0; i < len(beside) && deals; i++ {
		e.Hits = append(e.Hits, f.hit(*u, beside[i], Strike{Blow: blow, Distance: AlreadyAdjacent}))
	}
	if f.RetaliationFor(e.Before) != Never {
		arrival.Stinger, arrival.Stung = f.Stinger(e.Action)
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
