package tileplan

import (
	"cmp"
	"slices"
)

// state has each unit's form.
type state struct {
	attackers, defenders []*form
	active               []int // the attackers that were live at the root
}

// node is the rest of a state, which is cheap to copy.
type node struct {
	score               score
	standing, converted mask
	sequence
}

// branch is an action from a node.
type branch struct {
	node
	actor  *form
	option *option
	action *action
	key    key
	appeal int
}

// mostModelSize holds a model to about 40 MB.
const mostModelSize = 800_000

// tree is a depth-first branch and bound over the relaxation. It can stop, and start again with its memo.
type tree struct {
	*bound
	state    state
	claims   claims
	root     node
	best     *incumbent
	memo     table[score] // the most that the rest of the turn can gain
	path     []branch
	branches []branch // a stack, shared by all depths
	undo     []*form
	links    []mask // scratch
	deadline int
	// placeable is how long a path may be and still be worth placing, once one of its actions has found no tile.
	placeable int

	// doubt is the best relaxed plan that was neither placed on tiles nor refuted.
	doubt      score
	untilDoubt bool // it stops at the first
	finished   bool
}

func newTree(m *model, best *incumbent) *tree {
	t := &tree{bound: newBound(m), best: best, root: node{standing: m.all}, placeable: forEver}
	t.state = state{attackers: slices.Clone(m.attackers), defenders: slices.Clone(m.defenders)}
	t.root.score = m.score(m.from) - m.weight[takenDigit]*score(flag(m.taken(m.from)))
	for slot, a := range m.attackers {
		t.root.score += a.value - m.value(a.index, &a.Unit, a.used)
		if a.prospects.live(m.all) {
			t.state.active = append(t.state.active, slot)
		}
	}
	t.claims = newClaims(m)
	return t
}

// run searches until it has finished, or has done so much more work.
func (t *tree) run(work int) {
	t.deadline, t.placeable = t.Spent+work, forEver
	if _, might := t.promise(&t.state, &t.root, t.best); might {
		t.visit(&t.root, t.keyOf(&t.root))
	}
	t.finished = !t.Past(t.deadline)
}

// proves reports whether no plan beats the incumbent.
func (t *tree) proves() bool { return t.finished && t.isBound && t.doubt <= t.best.score }

// keyOf hashes what the rest of the turn depends on.
func (t *tree) keyOf(n *node) key {
	var k key
	var exposed, near mask
	open := n.standing &^ n.closed
	for _, slot := range t.state.active {
		if f := t.state.attackers[slot]; f.prospects.live(open) {
			k, exposed, near = k+f.key, exposed|f.prospects.sphere, near|f.prospects.near
		}
	}
	for exposed &= open; exposed != 0; exposed &= exposed - 1 {
		k += t.state.defenders[exposed.first()].key
	}
	near |= t.garrison
	k = k.with(uint64(n.standing & near)).with(uint64(n.converted & near))
	return n.keyWith(k + key(t.digit(n.score, safeDigit)))
}

// visit searches below a node. It reports whether the tiles claimed on the way there bore on the result.
func (t *tree) visit(n *node, k key) (claimsCounted bool) {
	if gain, found := t.memo.get(k + t.claims.key); found && n.score+gain <= max(t.best.score, t.doubt) {
		return true
	}
	if t.size > mostModelSize || t.untilDoubt && t.doubt > t.best.score {
		t.deadline = 0
	}
	first, before := len(t.branches), t.best.score
	t.expand(n)
	slices.SortFunc(t.branches[first:], func(a, b branch) int {
		return cmp.Or(b.appeal-a.appeal, cmp.Compare(b.score, a.score), cmp.Compare(a.key, b.key))
	})
	for i := first; i < len(t.branches) && !t.Past(t.deadline) && (!t.hasty || len(t.path) <= t.placeable); i++ {
		t.path = append(t.path, t.branches[i])
		b := t.branches[i]
		t.apply(b.action)
		might := !t.exhausted(&b)
		if might && t.best.score != before {
			_, might = t.promise(&t.state, &b.node, t.best)
		}
		if might {
			claimsCounted = !t.claims.add(&b) || t.visit(&t.path[len(t.path)-1].node, b.key) || claimsCounted
			t.claims.removeLast()
		}
		t.revert(b.action)
		if t.path = t.path[:len(t.path)-1]; len(t.path) <= t.placeable {
			t.placeable = forEver
		}
	}
	// After the branches, as a longer plan is mostly better, and placing is slow.
	claimsCounted = !t.Stopped && t.stopHere(n) || claimsCounted
	if t.branches = t.branches[:first]; !t.Past(t.deadline) {
		most := t.best.score
		if claimsCounted {
			k, most = k+t.claims.key, max(most, t.doubt)
		}
		t.memo.put(k, most-n.score, memoSlots)
	}
	return claimsCounted
}

func (t *tree) exhausted(b *branch) bool {
	gain, found := t.memo.get(b.key)
	return found && b.score+gain <= t.best.score
}

// expand pushes the branches of a node that are in normal form, and might beat the incumbent.
func (t *tree) expand(n *node) {
	healers := slices.ContainsFunc(t.state.active, func(slot int) bool { return t.mayHeal(t.state.attackers[slot]) })
	mayLeave := false
	if n.focus != 0 {
		left := *n
		left.leave(n.focus)
		_, mayLeave = t.promise(&t.state, &left, t.best)
	}
	for _, slot := range t.state.active {
		actor := t.state.attackers[slot]
		if !actor.prospects.live(n.standing &^ n.closed) {
			continue
		}
		t.Spend(2)
		options := t.optionsOf(actor, n.standing, n.converted)
		for i := range options {
			o := &options[i]
			if !n.admits(o, mayLeave) || o.forHeal && !healers {
				continue
			}
			t.Spend(2)
			if a := t.actionOf(&t.state, actor, o); a != nil {
				b := branch{node: t.after(n, a), actor: actor, option: o, action: a}
				if t.follow(&b) {
					t.consider(b)
				}
			}
		}
	}
}

func (t *tree) consider(b branch) {
	t.Spend(nodeWork + len(t.state.active))
	t.apply(b.action)
	if b.key = t.keyOf(&b.node); !t.exhausted(&b) {
		var might bool
		t.Spend(2 * (len(t.state.active) + len(t.state.defenders)))
		if b.appeal, might = t.promise(&t.state, &b.node, t.best); might {
			t.branches = append(t.branches, b)
		}
	}
	t.revert(b.action)
}

func (t *tree) after(n *node, a *action) node {
	next := node{n.score + a.gain, n.standing &^ a.removed, n.converted | a.converted, n.sequence}
	if !a.attackers[0].Alive() {
		next.score -= score(t.digit(n.score, safeDigit)) * t.weight[safeDigit]
	}
	return next
}

func (t *tree) apply(a *action) {
	for _, f := range a.attackers {
		t.undo, t.state.attackers[f.slot] = append(t.undo, t.state.attackers[f.slot]), f
	}
	for _, f := range a.defenders {
		t.undo, t.state.defenders[f.slot] = append(t.undo, t.state.defenders[f.slot]), f
	}
}

func (t *tree) revert(a *action) {
	first := len(t.undo) - len(a.attackers) - len(a.defenders)
	for _, f := range t.undo[first : first+len(a.attackers)] {
		t.state.attackers[f.slot] = f
	}
	for _, f := range t.undo[first+len(a.attackers):] {
		t.state.defenders[f.slot] = f
	}
	t.undo = t.undo[:first]
}
