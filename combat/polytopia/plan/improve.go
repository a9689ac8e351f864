package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// How the improver goes about its work.
const (
	leastPart, usualPart, mostPart = 6, 8, 12 // attackers in a part
	partDefenders                  = 6        // at most
	patience                       = 2        // parts without a gain, for each defender, before they grow
	restartsPerSize                = 4        // without a better plan, before parts may grow beyond the usual
	spoiltDefenders                = 2
)

// improver makes a plan better by taking back the strikes on a few defenders, and
// searching for the best way to use the attackers that this frees. When that stops
// paying it takes larger parts, and then starts again from a spoilt copy of the best plan.
type improver struct {
	*scope
	tree    tree
	divider divider

	best, current draft
	targets       []int  // all the defenders that can be struck
	unvisited     []int  // each to be a part by itself, from the last: at first all, the weakest first
	survivors     []int  // of the current plan
	strikes       []int  // by defender, in the current plan
	ends          []bool // by step of the current plan: it ends a chain of kills, or must come last
	typed         int    // the attackers that have struck in the typed order
	adopted       cost   // of the best plan, when the current one last set out from it
	stale         int    // parts since the last gain
	restarts      int    // since the best plan was found
	random        uint64

	// The part in hand:
	before, after []polytopia.Action // the strikes that are kept
	late          []bool             // by defender, then attacker: involved in those after
	adding        bool               // it takes nothing back
	deadline      int                // in nodes
}

// draft is a plan, with its cost.
type draft struct {
	actions []polytopia.Action
	cost    cost
}

func (d *draft) set(actions []polytopia.Action, c cost) {
	d.actions, d.cost = append(d.actions[:0], actions...), c
}

func newImprover(t *table) *improver {
	s := newScope(t)
	p := &improver{
		scope: s, tree: tree{scope: s, memo: memo{limit: smallMemo}}, divider: divider{scope: s},
		strikes: make([]int, len(t.foes)), late: make([]bool, len(t.foes)+len(t.fighters)),
	}
	for d, f := range t.foes {
		blasted := func(f fighter) bool { return f&fighterAttacked != 0 && f.lastTarget() == d }
		if f.standing() || len(t.neighbours[d]) > 0 && slices.ContainsFunc(t.fighters, blasted) {
			p.targets = append(p.targets, d)
		}
	}
	p.unvisited = slices.Clone(p.targets)
	sortBy(p.unvisited, func(d int) int { return -t.foes[d].hp() })
	p.settle()
	p.best.cost, p.adopted = impossible, impossible
	p.keep()
	p.rewind(0)
	return p
}

// keep makes the strikes on the board the current plan.
func (p *improver) keep() {
	p.current = draft{p.appendActions(p.current.actions[:0]), p.cost}
	if p.cost < p.best.cost {
		p.best.set(p.current.actions, p.cost)
		p.adopted, p.restarts = p.cost, 0
	}
	clear(p.strikes)
	p.survivors, p.ends = p.survivors[:0], p.ends[:0]
	for i := range p.steps {
		if s := &p.steps[i]; !s.forced {
			p.strikes[s.Target]++
			p.ends = append(p.ends, p.roles[s.Actor].last || p.roles[s.Actor].persists && !s.removes)
		}
	}
	for _, d := range p.targets {
		if f := p.foes[d]; f.standing() && p.hope(f) > 0 {
			p.survivors = append(p.survivors, d)
		}
	}
	p.nodes += 2 * (len(p.steps) + len(p.targets))
}

func (p *improver) intN(n int) int {
	p.random += 0x9e3779b97f4a7c15
	return int(mix(p.random) >> 33 % uint64(n))
}

func (p *improver) pick(from []int) int { return from[p.intN(len(from))] }

// isIdle reports whether no part is in hand.
func (p *improver) isIdle() bool { return p.tree.done() && p.divider.done() }

// advance does a little work.
func (p *improver) advance() {
	switch {
	case p.typed < len(p.fighters):
		p.strikeInOrder()
		return
	case p.isIdle():
		p.beginPart()
		return
	case p.divider.done():
		p.tree.advance()
	default:
		p.divider.advance()
	}
	if !p.isIdle() && p.nodes < p.deadline {
		return
	}
	p.tree.stop()
	p.divider.stop()
	if p.found {
		if p.replay(p.plan, p.after); p.settle() && p.cost < p.current.cost {
			p.keep()
			// Go on with a defender that takes more than one part to bring down.
			if p.stale = 0; p.adding && p.foes[p.defenders[0]].standing() {
				p.unvisited = append(p.unvisited, p.defenders[0])
			}
		}
	}
}

// strikeInOrder lets the next attacker strike as in Field.PlayInOrder, so that a plan
// is soon no worse than the order that the player typed.
func (p *improver) strikeInOrder() {
	a := polytopia.Action{Kind: p.field.Attackers[p.typed].UsualStrike(), Actor: p.typed}
	for ; a.Target < len(p.foes) && p.fighters[a.Actor] != spent; a.Target++ {
		if p.foes[a.Target].standing() && p.play(a) && !p.roles[a.Actor].persists {
			break
		}
	}
	p.nodes += 10 + a.Target/2
	if p.typed++; p.typed == len(p.fighters) && p.settle() && p.cost < p.best.cost {
		p.best.set(p.appendActions(nil), p.cost)
	}
}

func (p *improver) beginPart() {
	size := leastPart + p.stale/(patience*len(p.targets))
	if p.stale++; size > min(mostPart, usualPart+p.restarts/restartsPerSize) {
		size, p.stale, p.restarts = leastPart, 0, p.restarts+1
		p.spoil()
	} else if p.best.cost < p.adopted && len(p.unvisited) == 0 {
		p.replay(p.best.actions)
		p.keep()
		p.stale, p.adopted = 0, p.cost
	}
	p.chooseDefenders(size)
	p.split(size)

	p.replay(p.before)
	base, baseCost := len(p.steps), p.cost
	p.playAll(p.after)
	gain := p.cost - baseCost
	p.rewind(base)
	p.chooseAttackers(size)

	nodes := 1500 << size
	p.deadline = p.nodes + nodes
	if p.pose(p.current.cost - gain); !p.divider.start(nodes) {
		p.tree.start()
		p.tree.hoped += p.hopeBeside()
	}
}

// spoil makes the best plan, less its strikes on a few defenders, the current one,
// and has the attackers that this frees go for a survivor first.
func (p *improver) spoil() {
	var spared [spoiltDefenders]int
	for i := range spared {
		spared[i] = p.pick(p.targets)
	}
	p.before = p.before[:0]
	for _, a := range p.best.actions {
		if !slices.Contains(spared[:], a.Target) {
			p.before = append(p.before, a)
		}
	}
	if p.replay(p.before); p.settle() {
		if len(p.survivors) > 0 {
			p.unvisited = append(p.unvisited, p.pick(p.survivors))
		}
		p.keep()
	}
}
