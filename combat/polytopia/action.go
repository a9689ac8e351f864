package polytopia

import "slices"

// Action is one move. Actor is an attacker's index and Target a defender's,
// unless the kind says otherwise; an unused one is 0.
type Action struct {
	Kind          ActionKind
	Actor, Target int
}

// Actions lists every legal action.
func (f Field) Actions() []Action {
	actions := []Action{{Kind: EndTurnAction}}
	for actor := range f.Attackers {
		for _, kind := range f.Options(actor) {
			for target := range f.targetCount(kind) {
				if a := (Action{kind, actor, target}); f.Allows(a) {
					actions = append(actions, a)
				}
			}
		}
	}
	return actions
}

// Options lists the kinds of action open to an attacker, given a fitting target.
// Its usual strike comes first.
func (f Field) Options(actor int) []ActionKind {
	var kinds []ActionKind
	for _, kind := range unitActions {
		if f.offers(actor, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func (f Field) targetCount(kind ActionKind) int {
	if side, hasTarget := kind.Targets(); hasTarget {
		return len(f.Cards(side))
	}
	return 1
}

// continues reports whether this kind of action would add to the open volley.
func (f Field) continues(actor int, kind ActionKind) bool {
	return f.InVolley(actor) && f.Volley.Kind == kind
}

func (f Field) offers(actor int, kind ActionKind) bool {
	c := f.Attackers[actor]
	blow, isStrike := kind.Blow()
	switch {
	case f.continues(actor, kind):
		return true
	case kind == FinishAction:
		return f.InVolley(actor) || c.Ready() && !c.Idle()
	case kind == PromoteAction:
		return c.Standing() && !c.Frozen && c.CanBePromoted()
	case !c.Ready() || isStrike && !c.Can(blow):
		return false
	}
	switch kind {
	case AttackAction:
		return c.Style != IndirectOnly && c.Style != ExplodeOnly && (c.Idle() || c.Has(Persist|DoubleAttack))
	case SplashAction:
		return c.Idle() && c.Style == IndirectOnly
	case StompAction, TentacleAction:
		return c.Idle()
	case ExplodeAction:
		return !c.Idle() || c.Style != ExplodeLater && c.Style != ExplodeAtOnce
	case FreezeAction:
		return c.Idle() && c.Has(FreezeArea)
	case HealAction:
		return c.Idle() && c.Has(Heal)
	case RecoverAction:
		return c.Idle() && c.Recovered() != c.Unit
	}
	return false
}

// Allows reports whether an action is legal.
func (f Field) Allows(a Action) bool {
	if a.Kind == EndTurnAction {
		return a == Action{Kind: EndTurnAction}
	}
	onField := a.Actor >= 0 && a.Actor < len(f.Attackers) && a.Target >= 0 && a.Target < f.targetCount(a.Kind)
	if !onField || !f.offers(a.Actor, a.Kind) {
		return false
	}
	if f.continues(a.Actor, a.Kind) && slices.Contains(f.Volley.Hit, a.Target) {
		return false
	}
	switch {
	case a.Kind == HealAction:
		patient := f.Attackers[a.Target]
		return a.Target != a.Actor && patient.Healed(HealerHP) != patient.Unit
	case a.Kind == FreezeAction:
		target := f.Defenders[a.Target]
		return target.Standing() && !target.Frozen && f.Distance(a.Actor, a.Target) != OutOfReach
	case a.Kind.IsStrike():
		return f.Refusal(a) == NotRefused
	}
	return true
}

// Refusal says why the two units of a strike rule it out, whatever the actor has
// done in this turn. Both indexes must be on the field.
func (f Field) Refusal(a Action) Refusal {
	target := f.Defenders[a.Target]
	if target.Standing() {
		striker, strike := f.strikeOf(a)
		return refusal(striker, target.Unit, strike)
	}
	// A unit stays where it attacked, so its blast still reaches the fallen target's neighbours.
	c := f.Attackers[a.Actor]
	attackedThere := c.Attacks > 0 && c.LastTarget == a.Target
	if a.Kind == ExplodeAction && c.Ready() && attackedThere && len(f.bystanders(a)) > 0 {
		return NotRefused
	}
	return NotStanding
}

// strikeOf returns the unit that deals a strike, and how.
func (f Field) strikeOf(a Action) (Unit, Strike) {
	c := f.Attackers[a.Actor]
	blow, _ := a.Kind.Blow()
	strike := Strike{Blow: blow, Distance: f.Distance(a.Actor, a.Target), Retaliation: f.RetaliationFor(c)}
	if f.continues(a.Actor, a.Kind) {
		c.HP, strike.Distance = f.Volley.HP, AlreadyAdjacent
	}
	// Only a melee unit that kills moves again after an attack.
	stays := c.Attacks > 0 && (c.Ranged() || !c.Has(Persist))
	if stays && strike.Distance != OutOfReach && tiles(c.Unit, strike) == 1 {
		strike.Distance = AlreadyAdjacent
	}
	return c.Unit, strike
}

// bystanders lists the standing defenders that a strike hits beside its target.
func (f Field) bystanders(a Action) []int {
	spreads := a.Kind != SplashAction && (a.Kind != AttackAction || f.Attackers[a.Actor].Has(Splash))
	if !spreads || f.continues(a.Actor, a.Kind) {
		return nil
	}
	return slices.DeleteFunc(f.NeighboursOf(a.Target), func(i int) bool { return !f.Defenders[i].Standing() })
}
