package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia/tiles"
)

// prover searches the relaxation of the whole turn.
type prover struct {
	*solver
	tree *tunedTree // with terrain changes for free
	asIs *tunedTree // with none; nil if there are none to make
}

// tunedTree is a tree whose prices follow the incumbent.
type tunedTree struct {
	*tree
	runs     int
	tunedFor digits
}

func (t *tunedTree) advance(work int) {
	const earlyRuns = 8
	// The first run has no prices, as it settles most small positions.
	if t.runs++; t.runs > 1 && (t.runs < earlyRuns || t.tunedFor != t.best.digits) {
		t.tunedFor = t.best.digits
		t.tune(min(150, 20+work/2000))
	}
	t.run(work)
}

func (p *prover) finished() bool { return p.tree != nil && p.tree.finished }

func (p *prover) proves() bool { return p.tree != nil && p.tree.proves() }

// isHopeless reports whether the position is so large that a proof is the last thing to try.
func (p *prover) isHopeless() bool {
	const mostAttackers, reach = 24, 5
	engaged := 0
	for _, u := range p.start.Units {
		isNear := func(e tiles.Unit) bool { return e.Alive() && e.Side != u.Side && e.At.Distance(u.At) <= reach }
		engaged += flag(u.Alive() && u.Side == p.start.ToMove && slices.ContainsFunc(p.start.Units, isNear))
	}
	return engaged > mostAttackers
}

func (p *prover) newTree(within scope) *tunedTree {
	return &tunedTree{tree: newTree(newModel(p.scale, p.meter, startOf(p.start), within), &p.best)}
}

func (p *prover) run(work int) {
	if p.tree == nil || p.tree.size > mostModelSize {
		p.tree, p.asIs = nil, nil // so that their memory is free for the next
		if p.tree = p.newTree(forProof); !slices.Equal(p.tree.board.Terrain, p.start.Board.Terrain) {
			p.asIs = p.newTree(forPlans)
		}
	}
	// Plans that lean on free terrain changes are often unreal, so the best without any comes first.
	misled := p.tree.runs == 0 || p.tree.doubt > p.best.score
	if misled && p.asIs != nil && !p.asIs.finished && p.asIs.size <= mostModelSize {
		p.asIs.advance(work)
		work /= 4
	}
	if !p.tree.finished {
		p.tree.advance(work)
	}
}
