package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// solver finds the best plan for a problem, a digit of the score at a time.
type solver struct {
	problem *problem
	known   func() score             // the best score so far, whoever found it
	report  func([]polytopia.Action, score) // takes a plan that beats it
	sweep   sweep
	exact   *bound
}

func newSolver(p *problem, known func() score, report func([]polytopia.Action, score)) *solver {
	exact := newBound(p)
	return &solver{p, known, report, sweep{problem: p, bounds: []*bound{exact}}, exact}
}

// solve reports whether it has shown, by the problem's deadline, that no plan beats the known one.
func solve(p *problem, known func() score, report func([]polytopia.Action, score)) (proven bool) {
	s := newSolver(p, known, report)
	return s.withoutPrices(min(p.deadline, p.meter.Spent+unpricedWork)) || s.digitByDigit()
}

// withoutPrices settles a small problem in less time than it would take to find prices for it.
func (s *solver) withoutPrices(deadline int) (proven bool) {
	s.rankUpTo(lastDigit)
	aim := s.known()
	aim[lastDigit]--
	return s.search(aim, lastDigit, -s.problem.spans[lastDigit]-1, deadline)
}

func (s *solver) digitByDigit() (proven bool) {
	prices := newPricer(s.problem)
	for digit, span := range s.problem.spans {
		if span == 0 {
			continue
		}
		b, floor := prices.boundFor(digit, s.known())
		s.sweep.bounds = append(s.sweep.bounds, b)
		s.rankUpTo(digit)
		if !s.settle(digit, floor) {
			return false
		}
	}
	return true
}

// settle finds the least value of a digit, given that those before it are at their least.
// A sweep is the quicker the lower it aims, so it starts at the floor and aims ever higher.
func (s *solver) settle(digit, floor int) (settled bool) {
	meter := s.problem.meter
	stride, lastWork := 1, 0
	for floor < s.known()[digit] {
		aim, began := s.known(), meter.Spent
		aim[digit] = min(floor+stride, aim[digit]) - 1
		if !s.search(aim, digit, floor, s.problem.deadline) {
			return false
		}
		floor = aim[digit] + 1
		if meter.Spent-began < 2*lastWork {
			stride *= 2
		}
		lastWork = meter.Spent - began
	}
	return !s.problem.overdue()
}

func (s *solver) rankUpTo(digit int) {
	s.exact.weights = s.problem.placeValues(digit)
	s.exact.update(s.problem)
}

// search reports the best plan that is no worse than aim, up to one digit, if there is any.
// None is below floor in that digit.
func (s *solver) search(aim score, digit, floor, deadline int) (complete bool) {
	var best []choice
	found := false
	s.aimAt(aim)
	s.sweep.deadline = deadline
	s.sweep.found = func(hits []choice) (goOn bool) {
		best, found, aim = slices.Clone(hits), true, s.problem.scoreOf(hits)
		aim[digit]--
		s.aimAt(aim)
		return aim[digit] >= floor
	}
	complete = s.sweep.run()
	if found {
		s.report(s.problem.schedule(best), s.problem.scoreOf(best))
	}
	return complete
}

func (s *solver) aimAt(aim score) {
	for _, b := range s.sweep.bounds {
		b.limit = b.weights.of(&aim)
	}
}
