package plan

import (
	"math"
	"slices"

	"battlecalc/combat/polytopia"
)

// solver finds the best plan for a problem, a digit of the score at a time.
type solver struct {
	problem *problem
	known   func() score                    // the best score so far, whoever found it
	report  func([]polytopia.Action, score) // takes a plan that beats it
	lister  *lister
	sweep   *sweep
}

func newSolver(p *problem, known func() score, report func([]polytopia.Action, score)) *solver {
	return &solver{p, known, report, newLister(p), &sweep{problem: p}}
}

// solve reports whether it has shown, by the problem's deadline, that no plan beats the known one.
func (s *solver) solve() (proven bool) {
	const small = 8 // attackers, with a linked one as two
	p := s.problem
	if len(p.independent)+2*len(p.linked) <= small {
		proven = s.withoutPrices(min(p.deadline, p.meter.Spent+unpricedWork))
	}
	return proven || s.digitByDigit()
}

// withoutPrices settles a small problem in less time than it would take to find prices for it.
func (s *solver) withoutPrices(deadline int) (proven bool) {
	aim := s.known()
	aim[lastDigit]--
	exact := []*bound{s.exactBound(lastDigit, nil)}
	aimAt(exact, aim)
	lists := s.lister.shortlists(exact, deadline)
	return lists != nil && s.search(space{lists: lists, digit: lastDigit}, aim, math.MinInt, deadline)
}

// space is the plans among which a digit is to be made least: those that are at their best in the digits before it.
type space struct {
	digit  int
	lists  []shortlist // that hold them all; nil until that is known of any
	bounds []*bound    // on those lists: one for each digit so far that can vary
	pricer *pricer     // for those lists
}

func (s *solver) digitByDigit() (proven bool) {
	p := s.problem
	within := space{pricer: &pricer{problem: p}}
	for digit, span := range p.spans {
		if span == 0 {
			continue
		}
		b, floor := within.pricer.tune(within.lists, digit, s.known())
		within.digit, within.bounds = digit, append(within.bounds, b)
		var settled bool
		if within.lists == nil {
			within, settled = s.widen(within, floor)
		} else {
			settled = s.climb(within, floor, math.MaxInt, p.deadline)
		}
		if !settled || p.overdue() {
			return false
		}
		s.shorten(within)
	}
	return true
}

// shorten drops the sequences that the digit just settled rules out.
func (s *solver) shorten(within space) {
	aimAt(within.bounds, s.known())
	b := within.bounds[len(within.bounds)-1]
	for position, list := range within.lists {
		s.problem.meter.Spend(lookWork * len(list))
		tooDear := func(q *sequence) bool { return b.least+b.excess(position, q) > b.limit }
		within.lists[position] = slices.DeleteFunc(slices.Clone(list), tooDear)
	}
}

// climb finds the least value of a digit, if that is from floor to top and beats the known one.
// A sweep is the quicker the lower it aims, so it starts at the floor and aims ever higher.
func (s *solver) climb(within space, floor, top, deadline int) (complete bool) {
	meter, digit := s.problem.meter, within.digit
	stride, lastWork := 1, 0
	for floor <= top && floor < s.known()[digit] {
		aim, began := s.known(), meter.Spent
		aim[digit] = min(floor+stride-1, aim[digit]-1, top)
		complete = s.search(within, aim, floor, deadline)
		if !complete {
			return false
		}
		floor = aim[digit] + 1
		if grewSlowly(lastWork, meter.Spent-began) {
			stride *= 3
		}
		lastWork = meter.Spent - began
	}
	return true
}

// grewSlowly reports whether a round did too little more than the last to be worth the repetition.
func grewSlowly(lastWork, work int) bool { return lastWork == 0 || work < 2*lastWork }

// search reports the best plan that is no worse than aim, if there is any. None is below floor.
func (s *solver) search(within space, aim score, floor, deadline int) (complete bool) {
	p, digit := s.problem, within.digit
	bounds := slices.Concat([]*bound{s.exactBound(digit, within.lists)}, within.bounds)
	aimAt(bounds, aim)
	var best *assignment
	complete = s.sweep.run(within.lists, bounds, deadline, func(a assignment) (goOn bool) {
		best, aim = &assignment{slices.Clone(a.sequences), slices.Clone(a.linked)}, p.scoreOf(a)
		aim[digit]--
		aimAt(bounds, aim)
		return aim[digit] >= floor
	})
	if best != nil {
		s.report(p.schedule(*best), p.scoreOf(*best))
	}
	return complete
}

// exactBound has no prices, and ranks whole plans just as their scores do, up to one digit.
func (s *solver) exactBound(digit int, lists []shortlist) *bound {
	b := newBound(s.problem, s.problem.placeValues(digit))
	b.update(s.problem, lists)
	return b
}

func aimAt(bounds []*bound, aim score) {
	for _, b := range bounds {
		b.limit = b.weights.of(&aim)
	}
}
