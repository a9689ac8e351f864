package plan

import (
	"cmp"
	"math"
	"slices"
)

// An attacker's turns are stored as a decision diagram. Each node asks whether the attacker
// deals one hit, and the nodes follow the order of the sweep. So the node that an attacker
// has come to says all that it may still do, however it got there.

type nodeID int32

// The two ends of every diagram.
const (
	noTurn   nodeID = iota // the answers fit no turn
	finished               // they make a whole turn
	firstNode
)

// node is a question in a diagram.
type node struct {
	hit       hit
	taken     nodeID
	otherwise nodeID

	position int32  // of the hit's defender
	later    nodeID // the first node, by way of otherwise, that is at a later position
	steps    events // the attacker's steps that this node and those after it are ordered by
	price    int32  // index of the hit's price in a bound
}

func endNodes() []node {
	return []node{
		noTurn: {position: math.MaxInt32, later: noTurn}, finished: {position: math.MaxInt32, later: finished},
	}
}

// question is what makes two nodes the same.
type question struct {
	hit              hit
	taken, otherwise nodeID
}

// diagramBuilder makes one attacker's diagram. It also makes nodes that the diagram does not keep.
type diagramBuilder struct {
	questions []question
	ids       map[question]nodeID
	unions    map[[2]nodeID]nodeID
}

// addDiagram appends the nodes for an attacker's turns, and returns the first to be asked.
func (p *problem) addDiagram(turns []turn) nodeID {
	b := diagramBuilder{make([]question, firstNode), map[question]nodeID{}, map[[2]nodeID]nodeID{}}
	for _, t := range turns {
		sortForSweep(t)
	}
	// Turns that begin later come first, so that most unions end at once.
	slices.SortStableFunc(turns, func(a, b turn) int {
		if len(a) == 0 || len(b) == 0 {
			return len(a) - len(b)
		}
		return compareHits(b[0], a[0])
	})
	root := noTurn
	for _, t := range turns {
		before := len(b.questions)
		root = b.union(root, b.only(t))
		p.meter.Spend(nodeWork * (1 + len(b.questions) - before))
	}
	return p.keep(&b, root, make([]nodeID, len(b.questions)))
}

// sortForSweep also moves the turn's loss to its first sure hit, so that more turns end alike.
func sortForSweep(t turn) {
	if len(t) < 2 {
		return
	}
	loss := t[0].loss
	t[0].loss = noLoss
	slices.SortFunc(t, compareHits)
	t[slices.IndexFunc(t, func(h hit) bool { return !h.optional() })].loss = loss
}

func compareHits(a, b hit) int {
	return cmp.Or(
		a.effect.defender.position-b.effect.defender.position, int(a.step-b.step), int(a.timing)-int(b.timing),
		a.effect.id-b.effect.id, int(a.loss-b.loss), int(a.strike.kind)-int(b.strike.kind),
		count(a.strike.promoteFirst)-count(b.strike.promoteFirst), count(a.aimed)-count(b.aimed),
	)
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (b *diagramBuilder) node(q question) nodeID {
	id, known := b.ids[q]
	if !known {
		id = nodeID(len(b.questions))
		b.ids[q], b.questions = id, append(b.questions, q)
	}
	return id
}

// only returns the diagram of one turn.
func (b *diagramBuilder) only(t turn) nodeID {
	rest := finished
	for _, h := range slices.Backward(t) {
		q := question{hit: h, taken: rest, otherwise: noTurn}
		if h.optional() {
			q.otherwise = rest
		}
		rest = b.node(q)
	}
	return rest
}

// union returns the diagram of the turns that are in either of two.
func (b *diagramBuilder) union(x, y nodeID) nodeID {
	x, y = max(x, y), min(x, y)
	if x == y || y == noTurn {
		return x
	}
	id, known := b.unions[[2]nodeID{x, y}]
	if known {
		return id
	}
	first, second, order := b.questions[x], b.questions[y], -1
	if y != finished {
		order = compareHits(first.hit, second.hit)
	}
	switch {
	case order < 0:
		id = b.node(question{first.hit, first.taken, b.union(first.otherwise, y)})
	case order > 0:
		id = b.node(question{second.hit, second.taken, b.union(second.otherwise, x)})
	default:
		id = b.node(question{first.hit, b.union(first.taken, second.taken), b.union(first.otherwise, second.otherwise)})
	}
	b.unions[[2]nodeID{x, y}] = id
	return id
}

// keep copies a diagram into the problem, each node after those that it leads to.
func (p *problem) keep(b *diagramBuilder, id nodeID, kept []nodeID) nodeID {
	if id < firstNode {
		return id
	}
	if kept[id] != noTurn {
		return kept[id]
	}
	q := b.questions[id]
	n := node{hit: q.hit, taken: p.keep(b, q.taken, kept), otherwise: p.keep(b, q.otherwise, kept)}
	n.position, n.later = int32(q.hit.effect.defender.position), n.otherwise
	if p.nodes[n.otherwise].position == n.position {
		n.later = p.nodes[n.otherwise].later
	}
	from, to := q.hit.between()
	n.steps = from | to | p.nodes[n.taken].steps | p.nodes[n.otherwise].steps
	kept[id], p.nodes = nodeID(len(p.nodes)), append(p.nodes, n)
	return kept[id]
}
