package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// move is one strike, in the states of its target in which it goes the same way for the attacker.
type move struct {
	strike  strike
	effects []*effect // on the target, and then on the others that it touches
	loss    lossID    // beyond those of the effects
	kills   bool      // the target, in all those states
	goesOn  bool      // the attacker may strike again
	after   polytopia.Card
}

// strike is what the player does to make a move.
type strike struct {
	kind         polytopia.ActionKind
	promoteFirst bool
}

// observer learns one attacker's moves by trying them in the engine. It knows no rule of combat.
type observer struct {
	problem *problem
	start   polytopia.Card
	targets []int
	field   polytopia.Field // with this attacker alone. Its cards are written to
	known   map[polytopia.Card][]move
	losses  []lossID // by the attacker's HP, for the card being observed; -1 until needed
}

// movesOf returns what the attacker can do next, having become this card.
func (o *observer) movesOf(c polytopia.Card) []move {
	moves, known := o.known[c]
	if known {
		return moves
	}
	moves = o.strikesOf(c, false)
	if o.mayPromote(c) {
		promoted := c
		promoted.Unit = c.Promoted()
		moves = append(moves, o.strikesOf(promoted, true)...)
	}
	o.known[c] = moves
	return moves
}

// mayPromote leaves out a promotion earned within the turn, which is an Omission.
func (o *observer) mayPromote(c polytopia.Card) bool {
	return o.start.CanBePromoted() && c.CanBePromoted()
}

func (o *observer) strikesOf(c polytopia.Card, promoted bool) []move {
	o.field.Attackers[0] = c
	o.losses = slices.Repeat([]lossID{-1}, c.HP+1)
	var moves []move
	for _, kind := range o.field.Options(0) {
		for _, target := range aimsOf(&o.field, 0, kind, o.targets) {
			for _, m := range o.observe(polytopia.Action{Kind: kind, Target: target}) {
				m.strike = strike{kind, promoted}
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// aimsOf returns those of an attacker's targets at which a plan may aim one kind of action.
// A blast that the engine lets a player aim past the marked neighbours is not among them.
func aimsOf(f *polytopia.Field, attacker int, kind polytopia.ActionKind, targets []int) []int {
	switch {
	case !kind.IsStrike():
		return nil
	case kind == polytopia.ExplodeAction && !f.Attackers[attacker].Idle():
		blast, _ := f.Blast(attacker)
		return []int{blast.Target}
	}
	return targets
}

// reply is all that a target's state can change about a strike, apart from its own next state.
type reply struct {
	fallen    bool // the target was dead already
	killed    bool
	strikerHP int // when it struck
	hpAfter   int
	stingerHP int // the target's, where that decides whether it or a neighbour stings
}

// replyGroup is the states of a target that give one reply.
type replyGroup struct {
	reply  reply
	states []state // if it is not simple
	simple bool    // the strike touches no one else, and ends the attacker's turn
}

// observe returns the moves for one action: one for all the target's states in which it is
// simple, and one or more for each other reply.
func (o *observer) observe(a polytopia.Action) []move {
	first, legal := o.foresee(a)
	if !legal {
		return nil
	}
	d := o.problem.defender(a.Target)
	o.problem.meter.Spend(fightWork * len(d.ends))
	rivalled := a.Kind != polytopia.AttackAction && len(o.stingersBeside(a.Target)) > 0
	var groups []replyGroup
	simple := d.noResults()
	for s := range d.start + 1 {
		r, next := o.fight(&first.Hits[0], d, s)
		if next == ruledOut.next || r.fallen && a.Kind != polytopia.ExplodeAction {
			continue
		}
		if rivalled && d.unit(s).Stings() {
			r.stingerHP = d.hp(s)
		}
		i := slices.IndexFunc(groups, func(g replyGroup) bool { return g.covers(r) })
		if i < 0 {
			i, groups = len(groups), append(groups, o.newGroup(a, r, s))
		}
		switch {
		case !groups[i].simple:
			groups[i].states = append(groups[i].states, s)
		case r.hpAfter > 0 || o.problem.goal != Safe:
			simple[s] = result{next, o.lossAt(r.hpAfter)}
		}
	}

	var moves []move
	simpleEffect := o.problem.tables.effect(d, simple)
	if simpleEffect != nil {
		moves = append(moves, move{effects: []*effect{simpleEffect}})
	}
	for _, g := range groups {
		if !g.simple {
			moves = o.merged(moves, o.movesFor(a, g))
		}
	}
	return moves
}

// covers lets a simple group ignore how much retaliation a survivor takes.
func (g *replyGroup) covers(r reply) bool {
	if g.simple && r.hpAfter > 0 && g.reply.hpAfter > 0 {
		r.hpAfter = g.reply.hpAfter
	}
	return g.reply == r
}

func (o *observer) newGroup(a polytopia.Action, r reply, sample state) replyGroup {
	d := o.problem.defender(a.Target)
	defer o.suppose(d, d.unit(sample))()
	e, _ := o.foresee(a)
	if !r.fallen && len(e.Hits) == 1 && e.After.Done && !e.Arrival.Stung && len(e.Arrival.Frozen) == 0 {
		return replyGroup{reply: r, simple: true}
	}
	return replyGroup{reply: r}
}

// movesFor returns the moves for a group that is not simple.
func (o *observer) movesFor(a polytopia.Action, g replyGroup) []move {
	d := o.problem.defender(a.Target)
	defer o.suppose(d, d.unit(g.states[0]))()
	var moves []move
	for _, c := range o.cases(a, g.reply) {
		results := d.noResults()
		for _, s := range g.states {
			_, results[s].next = o.fight(&c.event.Hits[0], d, s)
		}
		o.problem.meter.Spend(fightWork * len(g.states))
		effects := slices.Concat([]*effect{o.problem.tables.effect(d, results)}, c.checks, o.sideEffects(&c.event))
		effects, possible := o.problem.tables.combined(nil, effects)
		after := c.event.After
		if !possible || !after.Standing() && o.problem.goal == Safe {
			continue
		}
		m := move{effects: effects, loss: o.lossAt(after.HP), kills: g.reply.killed, goesOn: after.Ready()}
		if m.goesOn {
			m.after = o.essentials(after)
		}
		moves = append(moves, m)
	}
	return moves
}

// sideEffects returns what an event does to defenders other than its target.
func (o *observer) sideEffects(e *polytopia.Event) []*effect {
	var effects []*effect
	for i := range e.Hits {
		if e.Hits[i].Target == e.Action.Target {
			continue
		}
		d := o.problem.defender(e.Hits[i].Target)
		o.problem.meter.Spend(fightWork * len(d.ends))
		effects = append(effects, o.effectOf(d, func(s state) state {
			_, next := o.fight(&e.Hits[i], d, s)
			return next
		}))
	}
	for _, target := range e.Arrival.Frozen {
		d := o.problem.defender(target)
		effects = append(effects, o.effectOf(d, func(s state) state { return o.touch(d, s, d.hp(s), frozen) }))
	}
	return effects
}

func (o *observer) effectOf(d *defender, next func(state) state) *effect {
	results := make([]result, len(d.ends))
	for s := range results {
		results[s].next = next(state(s))
	}
	return o.problem.tables.effect(d, results)
}

// merged adds moves, each joined with any that differs only in the target's states.
func (o *observer) merged(moves, more []move) []move {
	for _, m := range more {
		i := slices.IndexFunc(moves, func(n move) bool {
			return n.loss == m.loss && n.after == m.after && slices.Equal(n.effects[1:], m.effects[1:])
		})
		if i < 0 {
			moves = append(moves, m)
			continue
		}
		joined := slices.Clone(m.effects[0].results)
		for s, r := range moves[i].effects[0].results {
			if r != ruledOut {
				joined[s] = r
			}
		}
		moves[i].effects[0] = o.problem.tables.effect(m.effects[0].defender, joined)
		moves[i].kills = moves[i].kills && m.kills
	}
	return moves
}

// fight deals a blow again, to the defender in another state.
func (o *observer) fight(blow *polytopia.Hit, d *defender, s state) (reply, state) {
	if d.hp(s) == 0 {
		return reply{fallen: true}, o.touch(d, s, 0, 0)
	}
	r := o.field.Rules.Fight(blow.Attacker, d.unit(s), blow.Strike)
	hp := r.Defender.HP
	if r.Converted {
		hp = 0
	}
	next := o.touch(d, s, hp, conditionOf(&r.Defender))
	return reply{killed: r.Defender.HP == 0, strikerHP: r.StrikerHP, hpAfter: r.Attacker.HP}, next
}

// touch returns the state in which this attacker leaves a defender, if it may touch it at all.
func (o *observer) touch(d *defender, s state, hp int, marks condition) state {
	if d.condition(s)&sealed != 0 && !o.start.StrikesLast {
		return ruledOut.next
	}
	return d.stateOf(hp, d.condition(s)|marks|when(o.start.StrikesLast, sealed))
}

// lossAt returns what it adds to the score if the card being observed falls to hp.
func (o *observer) lossAt(hp int) lossID {
	if o.losses[hp] < 0 {
		c := &o.field.Attackers[0]
		o.losses[hp] = o.problem.tables.lossID(o.scoreAt(c, hp).minus(o.scoreAt(c, c.HP)))
	}
	return o.losses[hp]
}

// scoreAt counts on a promotion at the end of the turn, which heals.
func (o *observer) scoreAt(c *polytopia.Card, hp int) score {
	if hp > 0 && o.mayPromote(*c) {
		hp = c.Promoted().HP
	}
	return o.problem.goal.attackerScore(o.start, hp, false)
}

// essentials blanks what cannot matter to a card's later strikes, so that more cards are equal.
func (o *observer) essentials(c polytopia.Card) polytopia.Card {
	c.Kills = o.field.Attackers[0].Kills
	if c.Has(polytopia.Persist) {
		c.Attacks = 1
	}
	if !c.Has(polytopia.Explode) && !o.field.FollowsNeighbours(c) {
		c.LastTarget = 0
	}
	return c
}

// suppose puts a defender in another state, until the function that it returns is called.
func (o *observer) suppose(d *defender, u polytopia.Unit) (undo func()) {
	card := &o.field.Defenders[d.index]
	was := card.Unit
	card.Unit = u
	return func() { card.Unit = was }
}

func (o *observer) foresee(a polytopia.Action) (polytopia.Event, bool) {
	o.problem.meter.Spend(stepWork + len(o.field.Reaches) + len(o.field.Neighbours))
	return o.field.Foresee(a)
}
