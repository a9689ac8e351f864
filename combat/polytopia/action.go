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

// Refusal says why a strike cannot go to its target, whether or not the actor has a strike
// left. Both indexes must be on the field.
func (f Field) Refusal(a Action) Refusal {
	c, target := &f.Attackers[a.Actor], &f.Defenders[a.Target]
	if a.Kind == ExplodeAction && !f.continues(a.Actor, a.Kind) && f.blastHitsAnyone(c) {
		if a.Target != c.LastTarget {
			return ExplodesElsewhere
		}
		if !target.Standing() {
			return NotRefused
		}
	}
	switch {
	case !target.Standing():
		return NotStanding
	case f.inChain(c) && !f.areNeighbours(c.LastTarget, a.Target):
		return NotBesideVictim
	}
	striker, strike := f.strikeOf(a)
	return refusal(striker, target.Unit, strike)
}

// Blast returns the explosion of a unit that has attacked, and whether it is legal. The unit
// stays where it struck, so the blast reaches that defender's neighbours even if it has fallen.
// Where none of them stands, the player may still name a defender that the marks left out.
func (f Field) Blast(actor int) (Action, bool) {
	c := &f.Attackers[actor]
	a := Action{ExplodeAction, actor, c.LastTarget}
	return a, c.Attacks > 0 && f.Allows(a)
}

func (f Field) blastHitsAnyone(c *Card) bool {
	return c.Attacks > 0 && c.LastTarget >= 0 && c.Ready() &&
		(f.Defenders[c.LastTarget].Standing() || len(f.standingBeside(c.LastTarget)) > 0)
}

// FollowsNeighbours reports whether an attacker's chain of kills goes from each victim's tile to that
// victim's neighbours, and no others. With no neighbours marked, nothing is known of that.
func (f Field) FollowsNeighbours(c Card) bool {
	return len(f.Neighbours) > 0 && c.Has(Persist) && !c.Ranged()
}

func (f Field) inChain(c *Card) bool {
	return c.Attacks > 0 && c.LastTarget >= 0 && f.FollowsNeighbours(*c)
}

// strikeOf returns the unit that deals a strike, and how.
func (f Field) strikeOf(a Action) (Unit, Strike) {
	c := f.Attackers[a.Actor]
	blow, _ := a.Kind.Blow()
	strike := Strike{Blow: blow, Distance: f.Distance(a.Actor, a.Target), Retaliation: f.RetaliationFor(c)}
	// Only a melee unit that kills moves again after an attack.
	stays := c.Attacks > 0 && (c.Ranged() || !c.Has(Persist))
	switch {
	case f.continues(a.Actor, a.Kind):
		c.HP, strike.Distance = f.Volley.HP, AlreadyAdjacent
	case f.inChain(&c), stays && strike.Distance != OutOfReach && tiles(c.Unit, strike) == 1:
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
	return f.standingBeside(a.Target)
}

func (f Field) standingBeside(defender int) []int {
	return slices.DeleteFunc(f.NeighboursOf(defender), func(i int) bool { return !f.Defenders[i].Standing() })
}

func (f Field) areNeighbours(a, b int) bool {
	return slices.Contains(f.Neighbours, Pair{min(a, b), max(a, b)})
}
