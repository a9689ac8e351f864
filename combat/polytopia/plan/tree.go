package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// A strike is plain if it touches one defender and is its attacker's last. Any other
// is a link. A plain strike can wait until a link touches its defender, or to the end,
// so every plan has an equal in this form, and the tree holds no others:
//
//	(plain strikes on the defenders that a link touches, then that link)*
//	plain strikes, a defender at a time
type stage uint8

const (
	choosing  stage = iota // the next link, or that there is none
	chaining               // plain strikes on one defender, until an attacker strikes it and can go on
	preparing              // plain strikes on each defender that a chosen wide strike will touch
	finishing              // plain strikes on each defender, for the last time
)

// node is a position on the path from the root, and how far its branches have been tried.
type node struct {
	stage stage
	at    int              // the defender in hand: an index into those of the stage
	aim   polytopia.Action // the link being prepared
	shut  uint64           // the hash of the defenders that are finished with

	key    uint64
	cost   cost
	hope   cost // the most that the defenders still open can take off the cost
	floor  cost // the least cost of a plan through the branches tried
	steps  int  // on the board
	branch int
}

// tree is a depth-first branch and bound over the plans that continue from a board.
type tree struct {
	*scope
	memo memo
	salt uint64 // tells this search's entries in the memo from earlier ones
	path []node
}

func (t *tree) start() {
	t.salt, t.path = mix(t.salt+1), t.path[:0]
	t.path = append(t.path, node{cost: t.cost, floor: impossible, steps: len(t.steps)})
}

func (t *tree) done() bool { return len(t.path) == 0 }

// advance tries one branch of the deepest node, or leaves a node that has no more.
func (t *tree) advance() {
	t.nodes += 25
	n := &t.path[len(t.path)-1]
	t.rewind(n.steps)
	branch := n.branch
	n.branch++
	if n.stage == choosing && t.choose(n, branch) || n.stage != choosing && t.extend(n, branch) {
		return
	}
	t.memo.store(n.key, n.floor-n.cost)
	if t.path = t.path[:len(t.path)-1]; len(t.path) > 0 {
		parent := &t.path[len(t.path)-1]
		parent.floor = min(parent.floor, n.floor)
	}
}

func (t *tree) choose(n *node, branch int) bool {
	if branch < len(t.defenders) {
		if t.foes[t.defenders[branch]].standing() && slices.ContainsFunc(t.attackers, t.canChain) {
			t.enter(node{stage: chaining, at: branch})
		}
		return true
	}
	if branch -= len(t.defenders); branch == len(t.defenders)*len(t.attackers)*2 {
		t.enter(node{stage: finishing})
		return true
	} else if branch > len(t.defenders)*len(t.attackers)*2 {
		return false
	}
	i := branch / 2 / len(t.defenders)
	a, d := t.attackers[i], t.defenders[branch/2%len(t.defenders)]
	f, role := t.fighters[a], &t.roles[a]
	kinds := role.kindsFor(f)
	if t.isRedundant(i) || !slices.ContainsFunc(kinds, role.isWide) {
		n.branch += 2*len(t.defenders) - 1
		return true
	}
	if branch%2 < len(kinds) {
		if kind := kinds[branch%2]; t.isWide(role, kind, d) && aims(f, kind, d) && (t.foes[d].standing() || kind == polytopia.ExplodeAction && t.canBlast(a)) {
			t.enter(node{stage: preparing, aim: polytopia.Action{Kind: kind, Actor: a, Target: d}})
		}
	}
	return true
}

func (t *tree) canChain(a int) bool {
	f, role := t.fighters[a], &t.roles[a]
	return f != spent && role.goesOn && slices.Contains(role.kindsFor(f), polytopia.AttackAction)
}

func (t *tree) isWide(r *role, kind polytopia.ActionKind, d int) bool {
	return r.atOnce || len(t.neighbours[d]) > 0 && r.spreads(kind)
}

// isRedundant reports whether the i-th attacker is spent, or just like the one before it.
func (t *tree) isRedundant(i int) bool {
	f := t.fighters[t.attackers[i]]
	return f == spent || i > 0 && t.fighters[t.attackers[i-1]] == f
}

func (t *tree) focus(n *node) int {
	switch {
	case n.stage != preparing:
		return t.defenders[n.at]
	case n.at == len(t.neighbours[n.aim.Target]):
		return n.aim.Target
	}
	return t.neighbours[n.aim.Target][n.at]
}

func (t *tree) extend(n *node, branch int) bool {
	d := t.focus(n)
	for ; branch < 2*len(t.attackers) && t.foes[d].standing(); branch++ {
		i := branch / 2
		a := t.attackers[i]
		f, role := t.fighters[a], &t.roles[a]
		if f == spent || n.stage == preparing && a == n.aim.Actor {
			continue
		}
		if t.isRedundant(i) && (n.stage != preparing || t.attackers[i-1] != n.aim.Actor) {
			continue
		}
		kinds := role.kindsFor(f)
		if branch%2 >= len(kinds) {
			continue
		}
		kind := kinds[branch%2]
		if t.isWide(role, kind, d) || !aims(f, kind, d) {
			continue
		}
		h := t.hit(f, kind, t.foes[d])
		if !h.legal || n.stage == chaining && h.fighter == spent && !h.foe.standing() || n.stage != chaining && h.fighter != spent {
			continue
		}
		n.branch = branch + 1
		t.land(polytopia.Action{Kind: kind, Actor: a, Target: d}, h)
		if h.fighter != spent {
			t.enter(node{})
		} else {
			t.enter(node{stage: n.stage, at: n.at, aim: n.aim, shut: n.shut})
		}
		return true
	}
	if branch > 2*len(t.attackers) || n.stage == chaining {
		return false
	}
	n.branch = 2*len(t.attackers) + 1
	switch {
	case n.stage == finishing:
		t.enter(node{stage: finishing, at: n.at + 1, shut: n.shut + t.forget(d)})
	case n.at < len(t.neighbours[n.aim.Target]):
		t.enter(node{stage: preparing, at: n.at + 1, aim: n.aim})
	case t.play(n.aim):
		t.enter(node{})
	}
	return true
}

// forget returns what to take off the hash for a defender that is finished with.
func (t *tree) forget(d int) uint64 {
	if len(t.mustBlast) > 0 {
		return 0
	}
	return t.foes[d].hash()
}

func (t *tree) owes(a int) bool { return t.canBlast(a) && slices.Contains(t.attackers, a) }

// enter adds a node for the board as it stands, unless it can lead to nothing better.
func (t *tree) enter(n node) {
	parent := &t.path[len(t.path)-1]
	open := t.defenders
	if n.stage == finishing {
		for ; n.at < len(open) && !t.foes[open[n.at]].standing(); n.at++ {
			n.shut += t.forget(open[n.at])
		}
		if open = open[n.at:]; len(open) == 0 {
			if !slices.ContainsFunc(t.mustBlast, t.owes) {
				parent.floor = min(parent.floor, t.cost)
				t.offer()
			}
			return
		}
	}
	n.key = t.salt + t.hash - n.shut
	switch n.stage {
	case chaining, finishing:
		n.key += mix(uint64(t.foes[t.defenders[n.at]]) | uint64(n.stage)<<60)
	case preparing:
		n.key += mix(mix(uint64(t.fighters[n.aim.Actor])) + uint64(n.aim.Kind) + uint64(n.aim.Target)<<8 + uint64(n.at)<<24)
	}
	floor := t.memo.floor(n.key)
	if floor == -impossible {
		floor = 0
		if !t.struckLast {
			floor = -t.lastStrike
		}
		for _, d := range open {
			if f := t.foes[d]; f.standing() {
				floor -= t.hope(f)
			}
		}
	}
	if floor += t.cost; floor >= t.limit {
		parent.floor = min(parent.floor, floor)
		return
	}
	n.cost, n.floor, n.steps = t.cost, impossible, len(t.steps)
	t.path = append(t.path, n)
}
