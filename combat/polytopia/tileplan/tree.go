package tileplan

import (
	"cmp"
	"slices"

	"battlecalc/combat/polytopia/tiles"
)

// incumbent is the best real line so far. Its score may be raised above the line's, to ask for more.
type incumbent struct {
	line   *line
	score  score
	digits digits
}

func (in *incumbent) raise(s *scale, to score) { in.score, in.digits = to, s.split(to) }

// offer keeps a line if it is the best yet, and returns its score.
func (in *incumbent) offer(s *scale, l *line) score {
	value := s.score(l)
	if value > in.score || in.line == nil {
		in.line = l
		in.raise(s, value)
	}
	return value
}

// state has each unit's form.
type state struct {
	attackers, defenders []*form
	active               []int // the attackers that were live at the root
}

// node is the rest of a state, which is cheap to copy.
type node struct {
	score               score
	standing, converted mask
	focus               mask // after a deferrable action: the zone in which the next must be
	closed              mask // once a focus is left: those who are hit no more
	pending             mask // the defenders whose last hit was deferred, and touched nobody else: the next kill must touch them all
	final               bool // nobody dies any more
	healing             bool // the last action was a move for a heal, so the next is another, or the heal

	// A move into a sting can wait too: for the mover's next action, or for one that changes a stinger.
	stingers mask
	stung    int // the mover's slot, or NoUnit if there are several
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
	state
	claims
	root     node
	best     *incumbent
	memo     table[score] // the most that the rest of the turn can gain
	path     []branch
	branches []branch // a stack, shared by all depths
	undo     []*form
	links    []mask
	deadline int
	// placeable is how long a path may be and still be worth placing, once one of its actions has found no tile.
	placeable int

	// doubt is the best relaxed plan that was neither placed on tiles nor refuted.
	doubt    score
	finished bool
}

func newTree(m *model, best *incumbent) *tree {
	t := &tree{bound: newBound(m), best: best, root: node{standing: m.all}, placeable: forEver}
	t.state = state{attackers: slices.Clone(m.attackers), defenders: slices.Clone(m.defenders)}
	t.root.score = m.score(m.from) - m.weight[takenDigit]*score(flag(m.taken(m.from)))
	for slot, a := range m.attackers {
		t.root.score += a.value - m.value(a.index, &a.Unit, a.used)
		if a.prospects.live(m.all) {
			t.active = append(t.active, slot)
		}
	}
	t.claims = newClaims(m)
	return t
}

// run searches until it has finished, or has done so much more work.
func (t *tree) run(work int) {
	t.deadline, t.placeable = t.work+work, forEver
	if _, might := t.promise(&t.state, &t.root, t.best); might {
		t.visit(&t.root, t.keyOf(&t.root))
	}
	t.finished = !t.past(t.deadline)
}

// proves reports whether no plan beats the incumbent.
func (t *tree) proves() bool { return t.finished && t.isBound && t.doubt <= t.best.score }

// keyOf hashes what the rest of the turn depends on.
func (t *tree) keyOf(n *node) key {
	var k key
	var exposed, near mask
	open := n.standing &^ n.closed
	for _, slot := range t.active {
		if f := t.state.attackers[slot]; f.prospects.live(open) {
			k, exposed, near = k+f.key, exposed|f.prospects.sphere, near|f.prospects.near
		}
	}
	for exposed &= open; exposed != 0; exposed &= exposed - 1 {
		k += t.state.defenders[exposed.first()].key
	}
	near |= t.garrison
	k = k.with(uint64(n.standing&near)*3 + uint64(n.converted&near)*0x9e3779b97f4a7c15)
	if k = k.with(uint64(n.focus)).with(uint64(n.closed) + uint64(n.pending)*0x9e3779b97f4a7c15); n.stingers != 0 {
		k = k.with(uint64(n.stingers)).withInts(n.stung)
	}
	return k + key(flag(n.healing)+2*flag(n.final)+4*t.digit(n.score, safeDigit))
}

// visit searches below a node. It reports whether the tiles claimed on the way there bore on the result.
func (t *tree) visit(n *node, k key) (claimsCounted bool) {
	if gain, found := t.memo.get(k + t.claims.key); found && n.score+gain <= max(t.best.score, t.doubt) {
		return true
	}
	if t.size > mostModelSize {
		t.deadline = 0
	}
	first, before := len(t.branches), t.best.score
	t.expand(n)
	slices.SortFunc(t.branches[first:], func(a, b branch) int {
		return cmp.Or(b.appeal-a.appeal, cmp.Compare(b.score, a.score), cmp.Compare(a.key, b.key))
	})
	for i := first; i < len(t.branches) && !t.past(t.deadline) && (!t.hasty || len(t.path) <= t.placeable); i++ {
		t.path = append(t.path, t.branches[i])
		b := t.branches[i]
		t.apply(b.action)
		might := !t.exhausted(&b)
		if might && t.best.score != before {
			_, might = t.promise(&t.state, &b.node, t.best)
		}
		if might {
			claimsCounted = !t.claim(&b) || t.visit(&t.path[len(t.path)-1].node, b.key) || claimsCounted
			t.release()
		}
		t.revert(b.action)
		if t.path = t.path[:len(t.path)-1]; len(t.path) <= t.placeable {
			t.placeable = forEver
		}
	}
	// After the branches, as a longer plan is mostly better, and placing is slow.
	claimsCounted = !t.stopped && t.stopHere(n) || claimsCounted
	if t.branches = t.branches[:first]; !t.past(t.deadline) {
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

// expand pushes the branches of a node that might beat the incumbent.
func (t *tree) expand(n *node) {
	open := n.standing &^ n.closed
	var links []mask
	healers := false
	for _, slot := range t.active {
		f := t.state.attackers[slot]
		links, healers = append(links, f.prospects.links...), healers || t.mayHeal(f)
	}
	mayLeave := false
	if n.focus != 0 {
		left := *n
		left.closed, left.final = n.closed|n.focus|(n.focus&-n.focus-1), true
		_, mayLeave = t.promise(&t.state, &left, t.best)
	}
	for _, slot := range t.active {
		actor := t.state.attackers[slot]
		if !actor.prospects.live(open) {
			continue
		}
		t.spend(2)
		options := t.optionsOf(actor, n.standing, n.converted)
		for i := range options {
			o := &options[i]
			leaves := n.focus != 0 && o.touches&n.focus == 0
			if leaves && (!mayLeave || o.touches == 0) || o.touches&n.closed != 0 || o.forHeal && !healers ||
				n.healing && !o.forHeal && o.kind != tiles.Heal {
				continue
			}
			t.spend(2)
			a := t.actionOf(&t.state, actor, o)
			if a == nil || !a.deferrable && (leaves || n.final || n.pending&^o.touches != 0) ||
				n.stingers != 0 && slot != n.stung && (t.hasty || !a.onlyStings && a.changed&n.stingers == 0) {
				continue
			}
			b := branch{node: t.after(n, o, a), actor: actor, option: o, action: a}
			if a.deferrable && (leaves || n.focus == 0) {
				b.focus = zoneOf(o.touches, links, open)
			}
			if lowest := b.focus & -b.focus; leaves && lowest < n.focus&-n.focus {
				continue // zones are finished in order
			} else if leaves {
				b.closed, b.final = n.closed|n.focus|(lowest-1), true
			}
			if several := b.pending&(b.pending-1) != 0; several && b.pending&^zoneOf(b.pending&-b.pending, t.linksAfter(actor, a), open) != 0 {
				b.final = true
			}
			if b.final {
				b.pending = 0
			}
			t.consider(b)
		}
	}
}

func (t *tree) consider(b branch) {
	t.spend(nodeWork + len(t.active))
	t.apply(b.action)
	if b.key = t.keyOf(&b.node); !t.exhausted(&b) {
		var might bool
		t.spend(2 * (len(t.active) + len(t.state.defenders)))
		if b.appeal, might = t.promise(&t.state, &b.node, t.best); might {
			t.branches = append(t.branches, b)
		}
	}
	t.revert(b.action)
}

func (t *tree) linksAfter(actor *form, a *action) []mask {
	t.links = t.links[:0]
	for _, slot := range t.active {
		f := t.state.attackers[slot]
		if f == actor {
			f = a.attackers[0]
		}
		t.links = append(t.links, f.prospects.links...)
	}
	return t.links
}

// zoneOf returns some defenders, with all that the attackers' links tie to them.
func zoneOf(zone mask, links []mask, open mask) mask {
	for grown := true; grown; {
		grown = false
		for _, link := range links {
			if link &= open; link&zone != 0 && link&^zone != 0 {
				zone, grown = zone|link, true
			}
		}
	}
	return zone
}

func (t *tree) after(n *node, o *option, a *action) node {
	next := node{
		score: n.score + a.gain, standing: n.standing &^ a.removed, converted: n.converted | a.converted,
		focus: n.focus, closed: n.closed, healing: o.forHeal, pending: n.pending &^ o.touches, final: n.final,
	}
	if a.onlyStings {
		if next.stingers, next.stung = n.stingers|o.touches, a.attackers[0].slot; n.stingers != 0 {
			next.stung = tiles.NoUnit
		}
	}
	if !a.deferrable {
		next.focus = 0
	} else if o.touches.count() == 1 && !a.attackers[0].prospects.live(t.all) {
		next.pending |= o.touches
	}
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
