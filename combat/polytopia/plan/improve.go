package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// The size of a part of the field that is planned afresh.
const (
	partAttackers = 8
	partDefenders = 3
	partNodes     = 200_000
)

// improver makes a plan better by taking back the strikes on a few defenders, and
// searching for the best way to use the attackers that this frees.
type improver struct {
	*scope
	tree        tree
	divider     divider
	current     []polytopia.Action
	currentCost cost
	unvisited   []int // the defenders that the first plan has yet to reach, the weakest last
	targets     []int // all that can be struck
	kept        []polytopia.Action
	deadline    int // for the part in hand, in nodes
	random      uint64
}

func newImprover(t *table) *improver {
	s := &scope{board: newBoard(t)}
	p := &improver{scope: s, tree: tree{scope: s, memo: newMemo(1 << 14)}, divider: divider{scope: s}}
	p.settle()
	p.current, p.currentCost = p.appendActions(nil), p.cost
	for d, f := range t.foes {
		blasted := func(f fighter) bool { return f&fighterAttacked != 0 && f.lastTarget() == d }
		if f.standing() || len(t.neighbours[d]) > 0 && slices.ContainsFunc(t.fighters, blasted) {
			p.targets = append(p.targets, d)
		}
	}
	p.unvisited = slices.Clone(p.targets)
	slices.SortStableFunc(p.unvisited, func(a, b int) int { return t.foes[b].hp() - t.foes[a].hp() })
	return p
}

func (p *improver) intN(n int) int {
	p.random += 0x9e3779b97f4a7c15
	return int(mix(p.random) >> 33 % uint64(n))
}

func (p *improver) done() bool { return p.tree.done() && p.divider.done() }

// advance does a little work.
func (p *improver) advance() {
	if p.done() {
		p.choosePart()
		return
	}
	if p.divider.done() {
		p.tree.advance()
	} else {
		p.divider.advance()
	}
	if !p.done() && p.nodes < p.deadline {
		return
	}
	if p.tree.path, p.divider.phase = p.tree.path[:0], finished; p.found {
		if p.replay(p.plan); p.settle() && p.cost <= p.currentCost {
			p.current, p.currentCost = p.appendActions(p.current[:0]), p.cost
		}
	}
}

func (p *improver) choosePart() {
	p.defenders = p.defenders[:0]
	if last := len(p.unvisited) - 1; last >= 0 {
		p.defenders, p.unvisited = append(p.defenders, p.unvisited[last]), p.unvisited[:last]
	} else {
		for range partDefenders {
			if d := p.targets[p.intN(len(p.targets))]; !slices.Contains(p.defenders, d) {
				p.defenders = append(p.defenders, d)
			}
		}
	}
	p.kept, p.attackers = p.kept[:0], p.attackers[:0]
	for _, a := range p.current {
		if !slices.Contains(p.defenders, a.Target) {
			p.kept = append(p.kept, a)
		}
	}
	p.replay(p.kept)
	p.attackers = p.appendReady(p.attackers)
	for len(p.attackers) > partAttackers {
		i := p.intN(len(p.attackers))
		p.attackers[i] = p.attackers[len(p.attackers)-1]
		p.attackers = p.attackers[:len(p.attackers)-1]
	}
	p.nodes += len(p.fighters)
	p.deadline = p.nodes + partNodes
	if p.pose(p.currentCost); !p.divider.start(partNodes) {
		p.tree.start()
	}
}
