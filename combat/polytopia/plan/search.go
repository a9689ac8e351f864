// Package plan finds the best way to play one turn of a Polytopia fight: who strikes
// whom, how, and in what order.
//
// A [Search] is exact, and can be stopped at any point. It holds a valid plan from the
// start, improves it as it runs, and says when no better one exists. Its work is
// counted in nodes, so the same field and budget give the same plan on every device.
//
// The damage, and what a unit may do, come from package polytopia. The method and
// its limits are described in docs/planner.md.
package plan

import (
	"math"
	"slices"

	"battlecalc/combat/polytopia"
)

// Budgets for Search.Run, in nodes.
const (
	SliceNodes    = 320_000     // about 5 ms in WebAssembly
	DefaultBudget = 160_000_000 // 2 to 3 s in WebAssembly
)

// Plan is a list of strikes. Play it with Field.Step, on a field that is Settled
// before each.
type Plan struct {
	Actions []polytopia.Action
	Outcome Outcome
	Unmet   []polytopia.Place // the cards whose Demand or StrikesLast it fails
}

// Search looks for the best plan. It holds nothing but memory, so it can be dropped
// at any time. It is not safe for concurrent use.
type Search struct {
	table    *table
	improver *improver // also holds the best plan, whoever found it
	scout    *scout    // for the goal Few, on every other turn of the improver
	scouted  bool
	tree     tree
	divider  divider

	budget int          // all the nodes asked for so far
	clocks [workers]int // the nodes that each has had, divided by its share
	sets   int          // of attackers, up to mostSets
	over   bool

	reporter     *board // apart from the others, so that asking for the plan changes nothing
	reported     Plan
	reportedCost cost
}

// worker is one of the three searches that take turns.
type worker uint8

const (
	improverWorker worker = iota
	treeWorker
	dividerWorker
	workers
)

const (
	stride    = 4000    // nodes: about the longest turn
	headStart = 64_000  // nodes for the divider alone, which settle most small fields
	mostSets  = 1 << 20 // of attackers, that the tree can hope to get through
	fullShare = 16
)

// New returns a search of the field as it stands, which has done no work yet.
func New(f polytopia.Field, g Goal) *Search {
	m := newModel(f.Settled(), g)
	t := newTable(m)
	s := &Search{table: t, improver: newImprover(t), reporter: newBoard(newTable(m)), reportedCost: impossible}
	whole := func() *scope {
		whole := newScope(t)
		whole.attackers, whole.defenders = whole.appendReady(nil), s.improver.targets
		whole.pose(s.improver.best.cost)
		return whole
	}
	s.tree.scope, s.divider.scope = whole(), whole()
	if s.over = len(s.tree.attackers) == 0 || len(s.tree.defenders) == 0; !s.over {
		s.sets, s.clocks[dividerWorker] = s.tree.sets(mostSets), -headStart
		s.tree.start()
		s.divider.start(10 * DefaultBudget)
	}
	t.nodes = 0
	return s
}

// Run does about that many more nodes of work, and reports whether Best is proven
// to be the best plan. How a total is split over calls makes no difference.
func (s *Search) Run(nodes int) (proven bool) {
	t := s.table
	s.budget += max(0, min(nodes, math.MaxInt-s.budget))
	for t.nodes < s.budget && !s.over {
		shares, next := s.shares(), improverWorker
		for w, share := range shares {
			if share > 0 && s.clocks[w] < s.clocks[next] {
				next = worker(w)
			}
		}
		before := t.nodes
		s.takeTurn(next)
		s.clocks[next] += (t.nodes - before) * fullShare / shares[next]
		if s.over = s.tree.done() || s.divider.done() && s.improver.best.cost <= s.divider.doubt; s.over {
			// A finished search may be kept for its plan, so it lets go of the rest.
			s.tree, s.divider, s.scout, t.hits = tree{}, divider{}, nil, nil
			s.improver = &improver{best: s.improver.best}
		}
	}
	if s.over && (t.partial || t.scale.coarse) {
		t.nodes = max(t.nodes, s.budget) // so that a caller who waits for the budget to run out can stop
		return false
	}
	return s.over
}

// shares gives most of the work to whichever search is the likeliest to pay.
func (s *Search) shares() [workers]int {
	first := flag(len(s.improver.unvisited) > 0, fullShare)
	switch {
	case !s.divider.done() && s.sets<<5 < 1<<s.divider.bits: // only the tree gains from twins
		return [...]int{max(first, 2), fullShare, fullShare}
	case !s.divider.done():
		return [...]int{max(first/2, 2), 1, fullShare}
	case s.sets == mostSets:
		return [...]int{fullShare, 1, 0}
	}
	return [...]int{max(first, 4), fullShare, 0}
}

func (s *Search) takeTurn(w worker) {
	t, stop := s.table, s.table.nodes+stride
	switch w {
	case improverWorker:
		s.improve(stop)
	case treeWorker:
		s.tree.limit, s.tree.memo.limit = s.improver.best.cost, smallMemo
		if s.divider.done() && s.sets < mostSets {
			s.tree.memo.limit = largeMemo
		}
		for t.nodes < stop && !s.tree.done() {
			s.tree.advance()
		}
		s.adopt(s.tree.scope)
	default:
		s.divider.limit = s.improver.best.cost
		for t.nodes < stop && !s.divider.done() {
			s.divider.advance()
		}
		if s.adopt(s.divider.scope); s.divider.done() {
			s.divider = divider{doubt: s.divider.doubt}
		}
	}
}

func (s *Search) improve(stop int) {
	if s.scouted = !s.scouted && s.table.scale.goal == Few; s.scouted {
		if s.scout == nil {
			s.scout = newScout(s.table)
		}
		s.scout.takeTurn(&s.improver.best)
	}
	for s.table.nodes < stop {
		s.improver.advance()
	}
}

func (s *Search) adopt(from *scope) {
	if from.found {
		from.found = false
		s.improver.best.set(from.plan, from.limit)
	}
}

// Nodes returns the work done so far.
func (s *Search) Nodes() int { return s.table.nodes }

// Best returns the best plan found so far.
func (s *Search) Best() Plan {
	if best := &s.improver.best; best.cost != s.reportedCost {
		s.reporter.tidy(best.actions)
		s.reported, s.reportedCost = s.reporter.report(), best.cost
	}
	return Plan{slices.Clone(s.reported.Actions), s.reported.Outcome, slices.Clone(s.reported.Unmet)}
}
