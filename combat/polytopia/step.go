package polytopia

import (
	"errors"
	"slices"
)

// ErrIllegal is returned by Step for an action that the field does not allow.
var ErrIllegal = errors.New("polytopia: illegal action")

// Hit is one blow of a strike on one defender.
type Hit struct {
	Target             int
	Attacker, Defender Unit // before; the attacker as it dealt this blow
	Strike             Strike
	Result             Result
}

// Event is what an action did.
type Event struct {
	Action        Action
	Before, After Card  // the actor
	Hits          []Hit // of a strike: on its target first, and those of an arrival last
	Arrival       Arrival
}

// Step returns the field after an action.
func (f Field) Step(a Action) (Field, Event, error) {
	if !f.Allows(a) {
		return f, Event{}, ErrIllegal
	}
	next := f.clone()
	event := next.apply(a)
	return next, event, nil
}

// Preview returns the hits of a legal strike without making it, and nil for anything else.
func (f Field) Preview(a Action) []Hit {
	event, _ := f.Foresee(a)
	return event.Hits
}

// Foresee returns what a strike would do, without making it, and whether it is a legal strike.
func (f Field) Foresee(a Action) (Event, bool) {
	if !a.Kind.IsStrike() || !f.Allows(a) {
		return Event{}, false
	}
	return f.strike(a), true
}

// strike works out a legal strike.
func (f Field) strike(a Action) Event {
	actor := f.Attackers[a.Actor]
	e := Event{Action: a, Before: actor, After: actor}
	striker, strike := f.strikeOf(a)
	arrival, stinging := f.approach(a, striker, strike)
	if arrival.Stung {
		e.Arrival, striker.HP, strike.Distance = arrival, stinging.StrikerHP, AlreadyAdjacent
	}
	if f.Defenders[a.Target].Standing() {
		e.Hits = append(e.Hits, f.hit(striker, a.Target, strike))
		striker.HP = e.Hits[0].Result.StrikerHP
	}
	if striker.HP > 0 {
		strike.Blow, strike.Distance = sideBlow(strike.Blow), AlreadyAdjacent
		for _, target := range f.bystanders(a) {
			e.Hits = append(e.Hits, f.hit(striker, target, strike))
		}
	}
	if f.continues(a.Actor, a.Kind) {
		return e
	}

	killed := e.Hits[0].Result.Killed()
	e.After.Unit, e.After.Done = e.Hits[0].Result.Attacker, true
	if arrival.Stung {
		e.After.Unit = stinging.Attacker
	}
	if a.Kind == AttackAction {
		if killed && !actor.Ranged() && e.After.HP > 0 {
			f.arrive(&e)
		}
		c := &e.After
		c.Attacks, c.LastTarget = c.Attacks+1, a.Target
		goesOn := c.Has(Persist) && killed || c.Has(DoubleAttack) && c.Attacks < 2 || c.Has(Explode)
		c.Done = !goesOn || c.HP == 0
	}
	return e
}

func (f Field) hit(striker Unit, target int, s Strike) Hit {
	defender := f.Defenders[target].Unit
	return Hit{target, striker, defender, s, f.Rules.Fight(striker, defender, s)}
}

// sideBlow returns the blow that those beside the target take.
func sideBlow(blow Blow) Blow {
	if blow == DirectBlow {
		return SplashBlow
	}
	return blow
}

// apply makes a legal action on a clone.
func (f *Field) apply(a Action) Event {
	if a.Kind == EndTurnAction {
		f.endTurn()
		return Event{Action: a}
	}
	event := Event{Action: a, Before: f.Attackers[a.Actor]}
	if a.Kind.IsStrike() {
		event = f.strike(a)
	}
	if !f.continues(a.Actor, a.Kind) {
		f.Volley = Volley{}
	}
	actor := event.Before
	switch a.Kind {
	case FreezeAction:
		f.Defenders[a.Target].Frozen, actor.Done = true, true
		f.extendVolley(a.Kind, a.Actor, actor.HP, a.Target)
	case HealAction:
		f.Attackers[a.Target].Unit, actor.Done = f.Attackers[a.Target].Healed(HealerHP), true
		f.extendVolley(a.Kind, a.Actor, actor.HP, a.Target)
	case RecoverAction:
		actor.Unit, actor.Done = actor.Recovered(), true
	case PromoteAction:
		actor.Unit = actor.Promoted()
	case FinishAction:
		actor.Done = true
	default:
		f.land(a, event.Hits)
		for _, target := range event.Arrival.Frozen {
			f.Defenders[target].Frozen = true
		}
		actor = event.After
	}
	f.Attackers[a.Actor], event.After = actor, actor
	return event
}

// land puts the hits of a strike on the defenders.
func (f *Field) land(a Action, hits []Hit) {
	for _, hit := range hits {
		target, result := &f.Defenders[hit.Target], hit.Result
		target.Unit = result.Defender
		if result.Converted {
			target.Converted = true
			recruit := Card{Unit: result.Defender, Progress: Progress{Done: true, Recruit: true}}
			f.Attackers = append(f.Attackers, recruit)
		}
		if blow := sideBlow(result.Blow); hit.Attacker.Can(blow) && result.StrikerHP > 0 {
			f.extendVolley(blow.Action(), a.Actor, result.StrikerHP, hit.Target)
		}
	}
}

func (f *Field) extendVolley(kind ActionKind, actor, hp, target int) {
	f.Volley = Volley{Kind: kind, Actor: actor, HP: hp, Hit: append(slices.Clip(f.Volley.Hit), target)}
}

// endTurn also drops orders, reach and neighbours: they describe a position that the next turn's moves undo.
func (f *Field) endTurn() {
	for i, c := range f.Attackers {
		if c.Idle() && !c.Frozen {
			c.Unit = c.Recovered()
		}
		c.Frozen = false
		f.Attackers[i] = Card{Unit: c.Unit}
	}
	var next []Card
	for _, c := range f.Defenders {
		if !c.Converted {
			next = append(next, Card{Unit: c.Unit})
		}
	}
	*f = Field{Rules: f.Rules, Attackers: next, Defenders: f.Attackers, RangedRetaliation: f.RangedRetaliation}
}
