package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// mostTurns is the most that one attacker may have in a problem. Only long chains come to more.
const mostTurns = 20_000

// turn is one thing that an attacker can do with its turn, as the hits that it deals.
type turn []hit

// hit is an effect, with its place in an attacker's turn.
type hit struct {
	effect *effect
	step   int8 // which of the attacker's strikes it belongs to
	timing timing
	strike strike
	aimed  bool   // it is on the strike's target
	loss   lossID // beyond those of the effect
}

// timing says when a hit lands, among the others of its turn.
type timing uint8

const (
	// beforeStep is a kill that leaves the attacker as it was, so that any number of
	// them can come, in any order, between two steps. It may be left out.
	beforeStep timing = iota
	atStep
	anyTime
	ifWanted // at any time, or not at all
)

// afterAllSteps is the step of a check on how the plan leaves a defender.
const afterAllSteps = mostSteps

func (h hit) optional() bool { return h.timing == beforeStep || h.timing == ifWanted }

func (h hit) ordered() bool { return h.timing == beforeStep || h.timing == atStep }

// step is a move, and the free kills that may come before it.
type step struct {
	freeKills []move
	move      move
}

// turnLister lists the turns of one attacker.
type turnLister struct {
	observer *observer
	anyOrder bool // its strikes are all alike, whichever comes first
	turns    []turn
	tooMany  bool
}

// listTurns returns all that an attacker can do, unless that is too much to list.
func listTurns(o *observer) (turns []turn, complete bool) {
	l := turnLister{observer: o, anyOrder: strikesCommute(o)}
	l.extend(o.start, nil)
	return l.turns, !l.tooMany
}

// extend adds the turns that begin with steps, which have made the attacker this card.
func (l *turnLister) extend(c polytopia.Card, steps []step) {
	l.tooMany = l.tooMany || len(l.turns) > mostTurns || len(steps) >= mostSteps || l.observer.problem.overdue()
	if l.tooMany {
		return
	}
	l.add(steps, l.victimsOwed(c))
	moves := l.movesOf(c)
	var freeKills []move
	isFree := make([]bool, len(moves))
	for i, m := range moves {
		isFree[i] = l.isFreeKill(m, c, moves)
		if isFree[i] {
			freeKills = append(freeKills, m)
		}
	}
	for i, m := range moves {
		if hasKilled(steps, m.effects[0].defender) && m.strike.kind != polytopia.ExplodeAction {
			continue
		}
		longer := append(slices.Clip(steps), step{freeKills, m})
		if m.goesOn && !isFree[i] {
			l.extend(m.after, longer)
		} else {
			l.add(longer, nil)
		}
	}
}

func hasKilled(steps []step, d *defender) bool {
	return slices.ContainsFunc(steps, func(s step) bool { return s.move.kills && s.move.effects[0].defender == d })
}

func (l *turnLister) isFreeKill(m move, c polytopia.Card, moves []move) bool {
	if !m.kills || !m.goesOn || len(m.effects) > 1 || m.loss != noLoss || m.strike.promoteFirst {
		return false
	}
	l.observer.problem.meter.Spend(len(moves))
	return m.after == c || slices.EqualFunc(moves, l.observer.movesOf(m.after), func(a, b move) bool {
		return sameHits(a, b) && a.after == b.after
	})
}

func sameHits(a, b move) bool {
	return a.strike == b.strike && a.loss == b.loss && slices.Equal(a.effects, b.effects)
}

// strikesCommute reports whether an attacker has two strikes, and the first changes nothing for the second.
func strikesCommute(o *observer) bool {
	first := o.movesOf(o.start)
	if len(first) == 0 || !first[0].goesOn {
		return false
	}
	return slices.EqualFunc(first, o.movesOf(first[0].after), func(a, b move) bool {
		return sameHits(a, b) && len(a.effects) == 1 && a.after == first[0].after && !b.goesOn
	})
}

// movesOf joins an attack with its explosion where that must follow at once.
func (l *turnLister) movesOf(c polytopia.Card) []move {
	moves := l.observer.movesOf(c)
	if c.Style != polytopia.ExplodeAtOnce || c.Attacks > 0 {
		return moves
	}
	t := l.observer.problem.tables
	var joined []move
	for _, attack := range moves {
		if !attack.goesOn {
			joined = append(joined, attack)
			continue
		}
		var noBlast move
		for _, d := range l.victimsOwed(attack.after) {
			noBlast.effects = append(noBlast.effects, l.observer.check(d, func(s state) bool { return d.hp(s) == 0 }))
		}
		for _, blast := range append(slices.Clip(l.observer.movesOf(attack.after)), noBlast) {
			effects, possible := t.combined(attack.effects, blast.effects)
			if possible && !blast.strike.promoteFirst {
				loss := t.sum(attack.loss, blast.loss)
				joined = append(joined, move{strike: attack.strike, effects: effects, loss: loss})
			}
		}
	}
	return joined
}

// victimsOwed lists the defenders that this card owes an explosion. Without one, they must all end dead.
func (l *turnLister) victimsOwed(c polytopia.Card) []*defender {
	o := l.observer
	if !o.problem.goal.owesBlast(o.start) || c.Attacks == 0 {
		return nil
	}
	o.field.Attackers[0] = c
	blast, _ := o.field.Blast(0)
	event, _ := o.foresee(blast)
	var victims []*defender
	for _, hit := range event.Hits {
		victims = append(victims, o.problem.defender(hit.Target))
	}
	return victims
}

// add lists the turn that makes these steps, in a plan that leaves some defenders dead.
func (l *turnLister) add(steps []step, dead []*defender) {
	o := l.observer
	tables := o.problem.tables
	landing := atStep
	if l.anyOrder || len(steps) == 1 && len(steps[0].freeKills) == 0 && len(steps[0].move.effects) == 1 {
		landing = anyTime
	}
	var hits turn
	var loss score
	for i, s := range steps {
		number := int8(i)
		if l.anyOrder {
			number = 0
		}
		for j, e := range s.move.effects {
			hits = append(hits, hit{effect: e, step: number, timing: landing, strike: s.move.strike, aimed: j == 0})
		}
		for _, m := range s.freeKills {
			if m.effects[0].defender != s.move.effects[0].defender {
				kill := hit{effect: m.effects[0], step: number, timing: beforeStep, strike: m.strike, aimed: true}
				hits = append(hits, kill)
			}
		}
		loss = loss.plus(tables.losses[s.move.loss])
	}
	for _, d := range dead {
		hits = append(hits, hit{effect: o.endsDead(d), step: afterAllSteps, timing: anyTime})
	}
	if len(steps) > 0 {
		hits[0].loss = tables.lossID(loss.plus(o.problem.goal.score(Outcome{AttackersUsed: 1})))
	}
	if len(steps) > 0 && o.start.StrikesLast {
		hits = append(hits, hit{effect: o.problem.lastStrike, timing: ifWanted})
	}
	o.problem.meter.Spend(hitWork * len(hits))
	l.turns = append(l.turns, hits)
}

// endsDead returns the check that a defender is dead, by whoever's hand and however late.
func (o *observer) endsDead(d *defender) *effect {
	return o.effectOf(d, func(s state) state {
		if d.hp(s) > 0 {
			return ruledOut.next
		}
		return s
	})
}
