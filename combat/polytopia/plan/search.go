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
	SliceNodes    = 200_000     // about 5 ms in WebAssembly
	DefaultBudget = 100_000_000 // 2 to 3 s in WebAssembly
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
	improver *improver
	tree     tree
	divider  divider
	spent    [3]int // the nodes of those three
	budget   int    // all the nodes asked for so far

	reporter *board // apart from the others, so that asking for the plan changes nothing
}

// New returns a search of the field as it stands, which has done no work yet.
func New(f polytopia.Field, g Goal) *Search {
	m := newModel(f.Settled(), g)
	t := newTable(m)
	s := &Search{table: t, improver: newImprover(t), reporter: newBoard(newTable(m))}
	whole := func() *scope {
		b := newBoard(t)
		whole := &scope{board: b, attackers: b.appendReady(nil), defenders: s.improver.targets}
		whole.pose(s.improver.currentCost)
		return whole
	}
	s.tree, s.divider = tree{scope: whole(), memo: newMemo(1 << 20)}, divider{scope: whole(), doubt: -impossible}
	if len(s.tree.attackers) > 0 && len(s.tree.defenders) > 0 {
		s.tree.start()
		s.divider.start(10 * DefaultBudget)
	}
	t.nodes = 0
	return s
}

func (s *Search) isOver() bool {
	return s.tree.done() || s.divider.done() && s.improver.currentCost <= s.divider.doubt
}

// Run does about that many more nodes of work, and reports whether Best is proven
// to be the best plan. How a total is split over calls makes no difference.
func (s *Search) Run(nodes int) (proven bool) {
	t, p := s.table, s.improver
	s.budget += max(0, min(nodes, math.MaxInt-s.budget))
	for t.nodes < s.budget && !s.isOver() {
		before := t.nodes
		switch {
		case !s.divider.done() && s.spent[2] < 100_000+8*(s.spent[0]+s.spent[1]):
			s.divider.limit = p.currentCost
			s.divider.advance()
			s.adopt(s.divider.scope)
			s.spent[2] += t.nodes - before
		case !p.done() || len(p.unvisited) > 0 || s.spent[0] < s.spent[1]:
			p.advance()
			s.spent[0] += t.nodes - before
		default:
			s.tree.limit = p.currentCost
			s.tree.advance()
			s.adopt(s.tree.scope)
			s.spent[1] += t.nodes - before
		}
	}
	return s.isOver() && !t.partial && !t.scale.coarse
}

func (s *Search) adopt(from *scope) {
	if from.found {
		from.found = false
		s.improver.current, s.improver.currentCost = append(s.improver.current[:0], from.plan...), from.limit
	}
}

// Nodes returns the work done so far.
func (s *Search) Nodes() int { return s.table.nodes }

// Best returns the best plan found so far.
func (s *Search) Best() Plan {
	b := s.reporter
	b.replayTidily(s.improver.current)
	return b.report()
}

// replayTidily replays a plan without the strikes that it is as good without.
func (b *board) replayTidily(actions []polytopia.Action) {
	b.replay(actions)
	for again := true; again; {
		again = false
		actions = b.appendActions(nil)
		best := b.cost
		for i := len(actions) - 1; i >= 0; i-- {
			b.replay(actions[:i])
			for _, a := range actions[i+1:] {
				b.play(a)
			}
			if b.cost <= best && !slices.ContainsFunc(b.mustBlast, b.canBlast) {
				actions, best, again = b.appendActions(nil), b.cost, true
			}
		}
		b.replay(actions)
	}
}

// report returns the strikes on the board as a plan.
func (b *board) report() Plan {
	var p Plan
	hpAfter := make([]int, len(b.fighters)) // plus one, for those that strike
	for _, last := range [...]bool{false, true} {
		for _, s := range b.steps {
			if b.roles[s.Actor].last == last {
				p.Actions, hpAfter[s.Actor] = append(p.Actions, s.Action), s.hpAfter+1
			}
		}
	}
	for a, c := range b.field.Attackers {
		if hpAfter[a] > 0 {
			p.Outcome.addAttacker(c, hpAfter[a]-1, true)
		}
		if wantsLastStrike(c) && !b.struckLast {
			p.Unmet = append(p.Unmet, polytopia.Place{Side: polytopia.Attackers, Index: a})
		}
	}
	for d, c := range b.field.Defenders {
		hp := c.HPLeft()
		if b.model.foes[d].standing() {
			hp = b.foes[d].hp()
		}
		if p.Outcome.addDefender(c, hp); !c.Demand.MetBy(hp) {
			p.Unmet = append(p.Unmet, polytopia.Place{Side: polytopia.Defenders, Index: d})
		}
	}
	return p
}
