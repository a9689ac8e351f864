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
	lost  cost             // and the hope that was left in them

	key    uint64
	cost   cost
	floor  cost // the least cost of a plan through the branches tried
	steps  int  // on the board
	branch int  // the next to try
}

// mostKinds is the most kinds of strike that any attacker can choose from.
const mostKinds = 4

// tree is a depth-first branch and bound over the plans that continue from a board.
type tree struct {
	*scope
	memo  memo
	salt  uint64 // tells this search's entries in the memo from earlier ones
	hoped cost   // the hope in all the defenders, less the board's count of it
	path  []node
}

func (t *tree) start() {
	if t.memo.entries == nil {
		t.memo.entries = make([]memoEntry, firstMemo)
	}
	t.salt, t.hoped = mix(t.salt+1), -t.hopeChange
	for _, d := range t.defenders {
		t.hoped += t.hope(t.foes[d])
	}
	t.path = append(t.path[:0], node{cost: t.cost, floor: impossible, steps: len(t.steps)})
}

func (t *tree) stop()      { t.path = t.path[:0] }
func (t *tree) done() bool { return len(t.path) == 0 }

// advance tries the branches of the deepest node until one is worth entering, or else leaves it.
func (t *tree) advance() {
	t.nodes += 8
	n := &t.path[len(t.path)-1]
	t.rewind(n.steps)
	if n.stage == choosing && t.choose(n) || n.stage != choosing && (t.strikeFocus(n) || t.moveOn(n)) {
		return
	}
	t.nodes += memoNodes
	t.memo.store(n.key, n.floor-n.cost)
	if t.path = t.path[:len(t.path)-1]; len(t.path) > 0 {
		parent := &t.path[len(t.path)-1]
		parent.floor = min(parent.floor, n.floor)
	}
}

// choose tries one branch, and reports whether there was one. They are, in turn: a chain
// on each defender, each attacker's wide strikes on each defender, and no more links.
func (t *tree) choose(n *node) bool {
	width := len(t.defenders)
	i, at := n.branch/(width*mostKinds)-1, n.branch%width
	k := n.branch / width % mostKinds
	n.branch++
	switch {
	case i < 0 && (k > 0 || at == 0 && !t.canChain()):
		n.branch = width * mostKinds
	case i < 0:
		if t.foes[t.defenders[at]].standing() {
			t.enter(node{stage: chaining, at: at})
		}
	case i < len(t.attackers):
		a, d := t.attackers[i], t.defenders[at]
		f, role := t.fighters[a], &t.roles[a]
		kinds := role.kindsFor(f)
		if k >= len(kinds) || t.isRedundant(i, -1) || !role.hasWide {
			n.branch = (i + 2) * width * mostKinds
		} else if kind := kinds[k]; t.isLink(role, kind, d) && aims(f, kind, d) &&
			(t.foes[d].standing() || kind == polytopia.ExplodeAction && t.canBlast(a)) {
			t.enter(node{stage: preparing, aim: polytopia.Action{Kind: kind, Actor: a, Target: d}})
		}
	case i == len(t.attackers) && k == 0 && at == 0:
		t.enter(node{stage: finishing})
	default:
		return false
	}
	return true
}

func (t *tree) canChain() bool {
	t.nodes += len(t.attackers)
	return slices.ContainsFunc(t.attackers, func(a int) bool {
		f, role := t.fighters[a], &t.roles[a]
		return f != spent && role.goesOn && slices.Contains(role.kindsFor(f), polytopia.AttackAction)
	})
}

// isLink reports whether a strike is a link whatever comes of it.
func (t *tree) isLink(r *role, kind polytopia.ActionKind, d int) bool {
	return r.atOnce || r.spreads(kind) && len(t.neighbours[d]) > 0
}

// isRedundant reports whether the i-th attacker is spent, or just like the one before
// it, unless that one is reserved.
func (t *tree) isRedundant(i, reserved int) bool {
	f := t.fighters[t.attackers[i]]
	return f == spent || i > 0 && t.fighters[t.attackers[i-1]] == f && t.attackers[i-1] != reserved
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

// strikeFocus tries the next strike on the defender in hand, and reports whether there was one.
func (t *tree) strikeFocus(n *node) bool {
	d, reserved := t.focus(n), -1
	if !t.foes[d].standing() {
		return false
	}
	if n.stage == preparing {
		reserved = n.aim.Actor
	}
	for i, k := n.branch/mostKinds, n.branch%mostKinds; i < len(t.attackers); i, k = i+1, 0 {
		a := t.attackers[i]
		if t.nodes++; a == reserved || t.isRedundant(i, reserved) {
			continue
		}
		f, role := t.fighters[a], &t.roles[a]
		for kinds := role.kindsFor(f); k < len(kinds); k++ {
			if t.isLink(role, kinds[k], d) || !aims(f, kinds[k], d) {
				continue
			}
			h := t.hit(f, kinds[k], t.foes[d])
			next := node{stage: n.stage, at: n.at, aim: n.aim, shut: n.shut, lost: n.lost}
			switch goesOn := h.fighter != spent; {
			case !h.legal, goesOn && n.stage != chaining:
				continue
			case goesOn:
				next = node{}
			case t.killsOnly[a], n.stage == chaining && !h.foe.standing():
				continue
			}
			n.branch = i*mostKinds + k + 1
			t.land(polytopia.Action{Kind: kinds[k], Actor: a, Target: d}, h)
			t.enter(next)
			return true
		}
	}
	return false
}

// moveOn tries leaving the defender in hand as it is, and reports whether that was yet to try.
func (t *tree) moveOn(n *node) bool {
	tried := len(t.attackers)*mostKinds + 1
	if n.branch == tried || n.stage == chaining {
		return false
	}
	n.branch = tried
	switch {
	case n.stage == finishing:
		next := node{stage: finishing, at: n.at, shut: n.shut, lost: n.lost}
		t.close(&next)
		t.enter(next)
	case n.at < len(t.neighbours[n.aim.Target]):
		t.enter(node{stage: preparing, at: n.at + 1, aim: n.aim})
	case t.play(n.aim):
		t.enter(node{})
	}
	return true
}

// close finishes with the defender in hand. The rest of the search can forget it, unless
// it may decide whether an explosion is owed.
func (t *tree) close(n *node) {
	f := t.foes[t.defenders[n.at]]
	n.at, n.shut, n.lost = n.at+1, n.shut+flag(len(t.mustBlast) == 0, f.hash()), n.lost+t.hope(f)
	t.nodes += 2
}

func (t *tree) owesBlast() bool {
	t.nodes += 4 * len(t.mustBlast)
	return slices.ContainsFunc(t.mustBlast, func(a int) bool { return t.canBlast(a) && t.includes(a) })
}

// enter adds a node for the board as it stands, unless it can lead to nothing better.
func (t *tree) enter(n node) {
	parent := &t.path[len(t.path)-1]
	if n.stage == finishing {
		for n.at < len(t.defenders) && !t.foes[t.defenders[n.at]].standing() {
			t.close(&n)
		}
		if n.at == len(t.defenders) {
			if !t.owesBlast() {
				parent.floor = min(parent.floor, t.cost)
				t.offer()
			}
			return
		}
	}
	floor := t.cost - (t.hoped + t.hopeChange - n.lost) - flag(!t.struckLast, t.lastStrike)
	if floor < t.limit {
		t.nodes += memoNodes
		n.key = t.keyOf(&n)
		floor = max(floor, t.cost+t.memo.floor(n.key))
	}
	if floor >= t.limit {
		parent.floor = min(parent.floor, floor)
		return
	}
	n.cost, n.floor, n.steps = t.cost, impossible, len(t.steps)
	t.path = append(t.path, n)
}

func (t *tree) keyOf(n *node) uint64 {
	key := t.salt + t.hash - n.shut
	switch n.stage {
	case chaining, finishing:
		key += mix(uint64(t.foes[t.defenders[n.at]]) | uint64(n.stage)<<60)
	case preparing:
		key += mix(t.fighters[n.aim.Actor].hash() + uint64(n.aim.Kind) + uint64(n.aim.Target)<<8 + uint64(n.at)<<24)
	}
	return key
}
