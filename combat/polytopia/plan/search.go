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
	"runtime"
	"slices"

	"battlecalc/combat/internal/work"
	"battlecalc/combat/polytopia"
)

// Plan is a list of strikes and promotions. Play it with Field.Step, on a field that is
// Settled before each.
type Plan struct {
	Actions []polytopia.Action
	Outcome Outcome
	Unmet   []polytopia.Place // the cards whose Demand or StrikesLast it fails
}

// Search looks for the best plan. It can be dropped at any time, though Close frees
// its memory sooner. It is not safe for concurrent use.
type Search struct {
	prover   *task // solves the whole field
	improver *task // solves parts of it, or tries every plan if it is small
	small    bool
	best     *incumbent
	whole    bool // no card had to be left out
	closed   bool

	budget, nodes int
	restartedAt   *replay // the best plan when the prover last began again
	lastGain      int     // the improver's work when it last found a better plan

	reporter replayer // has a meter of its own, so that asking for the plan changes nothing
	reported *replay  // the best plan when it was last asked for
	tidied   Plan
}

// incumbent holds the best plan so far.
type incumbent struct {
	replay *replay
	proven bool
	ideal  score // of a plan that needs no other proof
}

func (i *incumbent) offer(r replay) (taken bool) {
	if !r.valid || !r.score.beats(i.replay.score) {
		return false
	}
	i.replay, i.proven = &r, i.proven || r.score == i.ideal
	return true
}

// New returns a search of the field as it stands, which has done no work yet.
func New(f polytopia.Field, g Goal) *Search {
	s := &Search{reporter: replayer{f.Settled(), g, work.NewMeter(work.Unlimited, nil)}}
	f, s.whole = withinRange(f.Settled())
	least := replayer{f, g, s.reporter.meter}.withBlasts(nil)
	participants := participantsOf(f)
	best := &incumbent{replay: &least, proven: len(participants) == 0, ideal: g.idealScore(f)}
	s.best = best
	s.prover = newTask(func(m *work.Meter) { prove(replayer{f, g, m}, participants, best) })
	s.small = max(len(participants), f.Standing(polytopia.Defenders)) <= mostExhausted
	second := improve
	if s.small {
		second = exhaust
	}
	s.improver = newTask(func(m *work.Meter) { second(replayer{f, g, m}, participants, best) })
	runtime.AddCleanup(s, stopAll, []*task{s.prover, s.improver})
	return s
}

// withinRange returns the field without the cards whose HP the formulas are not checked for.
func withinRange(f polytopia.Field) (_ polytopia.Field, whole bool) {
	whole = true
	for _, side := range [...]polytopia.Side{polytopia.Attackers, polytopia.Defenders} {
		for i, c := range f.Cards(side) {
			if c.HP > polytopia.MaxHP {
				c.HP = 0
				f, whole = f.With(polytopia.Place{Side: side, Index: i}, c), false
			}
		}
	}
	return f, whole
}

// participantsOf lets every attacker that is ready aim at every defender that stands.
func participantsOf(f polytopia.Field) []participant {
	var targets []int
	for d := range f.Defenders {
		if f.Defenders[d].Standing() {
			targets = append(targets, d)
		}
	}
	var participants []participant
	for a := range f.Attackers {
		if f.Attackers[a].Ready() && len(targets) > 0 {
			participants = append(participants, participant{a, targets})
		}
	}
	return participants
}

// prove solves the whole field, if it can be put into tables.
func prove(r replayer, participants []participant, best *incumbent) {
	best.offer(r.again(r.field.PlayInOrder()))
	p := newProblem(r, participants, r.meter.Spent+tableWork)
	if p == nil {
		return
	}
	p.deadline = work.Unlimited
	nothing := r.play(nil).score
	known := func() score { return best.replay.score.minus(nothing) }
	report := func(actions []polytopia.Action, _ score) { best.offer(r.play(actions)) }
	proven := newSolver(p, known, report).solve()
	best.proven = best.proven || proven
}

// Run does about that many more nodes of work, and reports whether Best is proven
// to be the best plan. How a total is split over calls makes no difference.
func (s *Search) Run(nodes int) (proven bool) {
	s.budget += max(0, min(nodes, math.MaxInt-s.budget))
	for s.nodes < s.budget && !s.best.proven && !s.closed {
		s.advance()
		s.nodes = s.prover.meter.Spent + s.improver.meter.Spent
	}
	if s.best.proven {
		s.Close()
	}
	proven = s.best.proven && s.whole
	if !proven {
		s.nodes = max(s.nodes, s.budget) // so that a caller who waits for the budget to run out can stop
	}
	return proven
}

// Close ends the search, which can hold tens of megabytes. Best still gives its plan.
func (s *Search) Close() {
	s.closed = true
	stopAll([]*task{s.prover, s.improver})
}

// advance gives the improver an equal share while it finds better plans, and a small one after.
func (s *Search) advance() {
	proving, improving := s.prover.meter.Spent-headStart, s.improver.meter.Spent
	// A better plan leaves less to rule out, so a prover that has given up may now succeed.
	if s.prover.ended && s.restartedAt != s.best.replay && improving >= proving {
		s.restartedAt = s.best.replay
		s.prover.restart()
	}
	share := proving / 16
	if s.small || improving < 2*s.lastGain+partWork {
		share = proving
	}
	if !s.prover.ended && improving >= share {
		s.prover.advance()
		return
	}
	before := s.best.replay
	s.improver.advance()
	if s.best.replay != before {
		s.lastGain = s.improver.meter.Spent
	}
}

// Nodes returns the work done so far.
func (s *Search) Nodes() int { return s.nodes }

// Best returns the best plan found so far.
func (s *Search) Best() Plan {
	if s.reported != s.best.replay {
		s.reported = s.best.replay
		s.tidied = s.reporter.tidy(s.reporter.play(s.reported.plan.Actions)).plan
	}
	return Plan{slices.Clone(s.tidied.Actions), s.tidied.Outcome, slices.Clone(s.tidied.Unmet)}
}
