package plan

import "battlecalc/combat/polytopia"

// Omission is something that an attacker could do in the game, that could make a better
// turn, and that no plan holds.
type Omission struct {
	Attacker int
	// Kind is FreezeAction or HealAction, which depend on where the unit stands,
	// or PromoteAction for a promotion that it may earn within the turn.
	Kind polytopia.ActionKind
}

// LeftOut lists the omissions on a field. A proof says nothing of them.
func LeftOut(f polytopia.Field) []Omission {
	var omissions []Omission
	f = f.Settled()
	for a, c := range f.Attackers {
		switch {
		case !c.Ready():
		case mayFreeze(f, a):
			omissions = append(omissions, Omission{a, polytopia.FreezeAction})
		case c.Idle() && c.Has(polytopia.Heal) && f.Standing(polytopia.Attackers) > 1:
			omissions = append(omissions, Omission{a, polytopia.HealAction})
		case mayGainFromPromotion(f, c):
			omissions = append(omissions, Omission{a, polytopia.PromoteAction})
		}
	}
	return omissions
}

func mayFreeze(f polytopia.Field, attacker int) bool {
	for d := 0; d < len(f.Defenders) && f.Attackers[attacker].Has(polytopia.FreezeArea); d++ {
		if f.Allows(polytopia.Action{Kind: polytopia.FreezeAction, Actor: attacker, Target: d}) {
			return true
		}
	}
	return false
}

// mayGainFromPromotion reports whether a unit may make its third kill, and then strike
// again or have a sting to heal.
func mayGainFromPromotion(f polytopia.Field, c polytopia.Card) bool {
	strikes, needed := 1, polytopia.KillsToPromote-c.Kills
	if !c.Has(polytopia.Promotable) || c.Veteran || needed == 0 {
		return false
	}
	hasNeighbour := make([]bool, len(f.Defenders))
	for _, pair := range f.Neighbours {
		hasNeighbour[pair[0]], hasNeighbour[pair[1]] = true, true
	}
	targets, stings := 0, false
	for d, target := range f.Defenders {
		if target.Standing() && (!f.FollowsNeighbours(c) || hasNeighbour[d]) {
			targets++
		}
		stings = stings || target.Stings()
	}
	switch {
	case c.Has(polytopia.Persist):
		strikes = max(1, targets)
	case c.Has(polytopia.DoubleAttack):
		strikes = min(targets, 2-c.Attacks)
	}
	return strikes > needed || strikes == needed && stings
}
