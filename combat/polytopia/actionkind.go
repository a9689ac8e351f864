package polytopia

import "battlecalc/combat/internal/enum"

// ActionKind is something that the attackers can do. Its number means nothing: ask its methods.
type ActionKind uint8

// The kinds of action.
const (
	AttackAction   ActionKind = iota // also splashes the target's neighbours, if the unit does
	SplashAction                     // on the target alone
	StompAction                      // on the target and its neighbours
	ExplodeAction                    // on the target and its neighbours
	TentacleAction                   // on the target and its neighbours
	FreezeAction                     // an area freeze, a defender at a time
	HealAction                       // Target is another attacker
	RecoverAction                    // no target
	PromoteAction                    // no target
	FinishAction                     // no target: the actor does no more in this turn
	EndTurnAction                    // no actor and no target
)

func (k ActionKind) String() string {
	return enum.Name(k,
		"attack", "splash", "stomp", "explode", "tentacles",
		"freeze", "heal", "recover", "promote", "finish", "end turn")
}

// unitActions are the kinds that one unit takes, in the order in which they are offered.
var unitActions = [...]ActionKind{
	AttackAction, SplashAction, StompAction, ExplodeAction, TentacleAction,
	FreezeAction, HealAction, RecoverAction, PromoteAction, FinishAction,
}

// strikes has the kind of action that deals each blow.
var strikes = [...]ActionKind{
	DirectBlow:    AttackAction,
	SplashBlow:    SplashAction,
	StompBlow:     StompAction,
	ExplosionBlow: ExplodeAction,
	TentacleBlow:  TentacleAction,
}

// Action returns the kind of action that deals the blow.
func (b Blow) Action() ActionKind { return strikes[b] }

// Blow returns the blow that this kind of action deals, if it is a strike.
func (k ActionKind) Blow() (blow Blow, isStrike bool) {
	for blow, kind := range strikes {
		if kind == k {
			return Blow(blow), true
		}
	}
	return 0, false
}

// IsStrike reports whether this kind of action deals a blow.
func (k ActionKind) IsStrike() bool {
	_, isStrike := k.Blow()
	return isStrike
}

// Targets returns the side that this kind of action picks its target from, if it has one.
func (k ActionKind) Targets() (side Side, hasTarget bool) {
	if k == HealAction {
		return Attackers, true
	}
	return Defenders, k == FreezeAction || k.IsStrike()
}
