package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// board is a position on which strikes are made and taken back.
//
// Its strikes need not be in playing order: those of units that strike last may come
// early, as long as no other unit touches the same defenders afterwards.
type board struct {
	*table
	fighters []fighter
	foes     []foe
	tally
	steps  []step
	wounds []wound
}

// tally sums up a position.
type tally struct {
	cost       cost   // relative to the start
	hash       uint64 // a sum over the cards, so that like cards can change places
	hopeChange cost   // in the defenders, since the start
	struckLast bool
}

// step is a strike that was made.
type step struct {
	polytopia.Action
	forced  bool // an explosion that came with the attack before it
	removes bool // its target
	hpAfter int  // the attacker's
	// What is needed to take it back:
	fighter fighter
	tally   tally
	wounds  int
}

// wound is a defender's state before a hit.
type wound struct {
	defender int
	was      foe
}

const struckLastHash = 0x2545f4914f6cdd1d

func newBoard(t *table) *board {
	return &board{table: t, fighters: slices.Clone(t.fighters), foes: slices.Clone(t.foes)}
}

// play makes a strike, with the explosion that must follow at once, if plans allow it.
func (b *board) play(a polytopia.Action) bool {
	f, role := b.fighters[a.Actor], &b.roles[a.Actor]
	if f == spent || !slices.Contains(role.kindsFor(f), a.Kind) || !aims(f, a.Kind, a.Target) || b.isSealed(a) {
		return false
	}
	mark := len(b.steps)
	if !b.strike(a) {
		return false
	}
	if role.atOnce && b.canBlast(a.Actor) {
		if !b.strike(b.blast(a.Actor)) {
			b.rewind(mark)
			return false
		}
		b.steps[mark+1].forced = true
	}
	return true
}

// aims reports whether a strike may go to a target: an explosion stays where its unit attacked.
func aims(f fighter, kind polytopia.ActionKind, target int) bool {
	return kind != polytopia.ExplodeAction || f&fighterAttacked == 0 || f.lastTarget() == target
}

// isSealed reports whether a strike would touch a defender after a unit that strikes last.
func (b *board) isSealed(a polytopia.Action) bool {
	role := &b.roles[a.Actor]
	if role.last || !b.struckLast {
		return false
	}
	sealed := func(d int) bool { return b.foes[d]&foeSealed != 0 }
	return sealed(a.Target) || role.isWide(a.Kind) && slices.ContainsFunc(b.neighbours[a.Target], sealed)
}

func (b *board) strike(a polytopia.Action) bool {
	f, target := b.fighters[a.Actor], b.foes[a.Target]
	var h hit
	switch {
	case target.standing():
		h = *b.hit(f, a.Kind, target)
	case a.Kind == polytopia.ExplodeAction && b.scale.goal != Safe && b.canBlast(a.Actor):
		h = hit{legal: true, change: b.wear(f, 0), foe: target, strikerHP: uint16(f.hp())}
	}
	if !h.legal {
		return false
	}
	b.land(a, &h)
	if h.strikerHP > 0 && b.roles[a.Actor].spreads(a.Kind) {
		for _, d := range b.neighbours[a.Target] {
			if b.foes[d].standing() {
				b.wound(d, b.hit(f.withHP(int(h.strikerHP)), a.Kind|sideHit, b.foes[d]))
			}
		}
	}
	return true
}

// land records a strike, and its hit on the target.
func (b *board) land(a polytopia.Action, h *hit) {
	f := b.fighters[a.Actor]
	b.steps = append(b.steps, step{
		Action: a, removes: !h.foe.standing(), hpAfter: int(h.hpAfter), fighter: f, tally: b.tally,
		wounds: len(b.wounds),
	})
	b.fighters[a.Actor] = h.fighter
	b.hash += h.fighter.hash() - f.hash()
	if b.roles[a.Actor].last && !b.struckLast {
		b.struckLast = true
		b.hash += struckLastHash
		b.cost -= b.lastStrike
	}
	b.wound(a.Target, h)
}

func (b *board) wound(d int, h *hit) {
	b.wounds = append(b.wounds, wound{d, b.foes[d]})
	b.hash += h.foe.hash() - b.foes[d].hash()
	b.cost, b.hopeChange = b.cost+h.change, b.hopeChange+h.hopeChange
	b.nodes += 4
	b.foes[d] = h.foe
}

// rewind takes back all but the first steps.
func (b *board) rewind(steps int) {
	for i := len(b.steps) - 1; i >= steps; i-- {
		s := &b.steps[i]
		for j := len(b.wounds) - 1; j >= s.wounds; j-- {
			b.foes[b.wounds[j].defender] = b.wounds[j].was
		}
		b.fighters[s.Actor], b.tally, b.wounds = s.fighter, s.tally, b.wounds[:s.wounds]
	}
	b.steps = b.steps[:steps]
}

func (b *board) blast(attacker int) polytopia.Action {
	return polytopia.Action{Kind: polytopia.ExplodeAction, Actor: attacker, Target: b.fighters[attacker].lastTarget()}
}

// canBlast reports whether the field would let an attacker explode where it attacked.
func (b *board) canBlast(attacker int) bool {
	f := b.fighters[attacker]
	if f&fighterAttacked == 0 || !slices.Contains(b.roles[attacker].kinds[1], polytopia.ExplodeAction) {
		return false
	}
	if target := b.foes[f.lastTarget()]; target.standing() {
		return b.reaches(f, polytopia.ExplodeAction, target)
	}
	return slices.ContainsFunc(b.neighbours[f.lastTarget()], func(d int) bool { return b.foes[d].standing() })
}

// settle makes the explosions that are still owed, and reports whether it could.
func (b *board) settle() bool {
	for _, last := range [...]bool{false, true} {
		for _, a := range b.mustBlast {
			if b.roles[a].last == last && b.canBlast(a) && !b.play(b.blast(a)) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(b.mustBlast, b.canBlast)
}

// replay starts again with those of the actions that are allowed.
func (b *board) replay(lists ...[]polytopia.Action) {
	b.rewind(0)
	for _, actions := range lists {
		b.playAll(actions)
	}
}

func (b *board) playAll(actions []polytopia.Action) {
	for _, a := range actions {
		b.play(a)
	}
	b.nodes += 6 * len(actions)
}

// appendActions appends the actions that replay to this position.
func (b *board) appendActions(actions []polytopia.Action) []polytopia.Action {
	for i := range b.steps {
		if !b.steps[i].forced {
			actions = append(actions, b.steps[i].Action)
		}
	}
	return actions
}
