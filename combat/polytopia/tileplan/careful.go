package tileplan

import (
	"iter"
	"slices"

	"battlecalc/combat/polytopia/tiles"
)

// balance ranks a plan with its answer, the weightiest first: the demands met,
// the stars, the HP, and the fewest steps.
type balance [5]int

func (b balance) beats(other balance) bool { return slices.Compare(b[:], other[:]) > 0 }

// verdict is a plan, with the best answer found.
type verdict struct {
	plan, answer *line
	balance      balance
	sure         bool // no answer wins more stars
}

// climber is a hill climb on the balance. It changes one unit's steps at a time.
type climber struct {
	*scale
	*meter
	best    verdict
	answers [][]order // those that refuted a plan lately, the latest first
}

const (
	answerWork   = 3 * sliceWork  // for a plan in passing
	thoroughWork = 40 * sliceWork // for one that is to lead
)

func searchCarefully(p *tiles.Position, r Request) iter.Seq[Plan] {
	return func(yield func(Plan) bool) {
		r.Goal = Trade
		c := climber{scale: newScale(p, r)}
		nothing, trade, slice := startOf(p), startOf(p), 0
		var latest Plan
		for latest = range Search(p, r) {
			if latest.Proven = false; !yield(latest) {
				return
			} else if slice++; slice == DefaultSlices {
				break
			}
		}
		c.meter = newMeter(func() bool {
			if c.best.plan != nil {
				latest = c.plan(c.best.plan)
			}
			return yield(latest)
		})
		for _, step := range latest.Steps {
			trade = trade.then(order{step, trade.UnitAt(step.From)}, c.meter)
		}
		starts := []verdict{c.confirmed(c.judge(trade, nil)), c.confirmed(c.judge(nothing, nil))}
		if starts[1].balance.beats(starts[0].balance) {
			slices.Reverse(starts)
		}
		c.best = starts[0]
		for _, v := range starts {
			c.climb(v)
		}
		for _, r.Goal = range [...]Goal{Safe, Few} {
			if !c.Stopped {
				c.climb(c.judge(solve(p, r, c.meter, thoroughWork).tidyBest(c.meter), nil))
			}
		}
		c.EndSlice()
	}
}

// climb goes from a plan to ever better ones, until no change to one unit helps.
func (c *climber) climb(current verdict) {
	for improved := true; improved; {
		improved = false
		for _, unit := range c.unitsByLoss(current) {
			before := current.plan
			for plan := range c.variations(before, unit) {
				if c.Stopped {
					return
				}
				if v := c.judge(c.promoted(plan, c.meter), &current.balance); v.balance.beats(current.balance) {
					current = v
				}
			}
			improved = improved || current.plan != before
			if current.plan != c.best.plan && current.balance.beats(c.best.balance) {
				// A gain that rests on an answer overlooked is none, so a sure plan yields only to a sure one.
				current = c.confirmed(current)
				if current.balance.beats(c.best.balance) && (current.sure || !c.best.sure) && !c.Stopped {
					c.best = current
				}
			}
		}
	}
}

// unitsByLoss lists the side's units: first those that end with no HP, the dearest first.
func (c *climber) unitsByLoss(v verdict) (units []int) {
	for i, u := range c.start.Units {
		if u.Alive() && u.Side == c.start.ToMove {
			units = append(units, i)
		}
	}
	loss := func(i int) int {
		return c.start.Units[i].Stars() * flag(hpLeft(&c.start.Units[i], &v.answer.Units[i]) == 0)
	}
	slices.SortStableFunc(units, func(a, b int) int { return loss(b) - loss(a) })
	return units
}

// variations yields a plan with one unit's part changed: cut short at any step, and then with any
// other play in its place; or with one of its moves to another tile.
func (c *climber) variations(plan *line, unit int) iter.Seq[*line] {
	return func(yield func(*line) bool) {
		orders := plan.orders
		for cut := len(orders); cut >= 0; cut-- {
			if cut < len(orders) && orders[cut].unit != unit {
				continue
			}
			others := slices.DeleteFunc(slices.Clone(orders[cut:]), func(o order) bool { return o.unit == unit })
			before := startOf(c.start).replay(orders[:cut], c.meter)
			rest := before.replay(others, c.meter)
			if cut < len(orders) && !yield(rest) {
				return
			}
			for _, play := range rest.playsFor(unit, c.meter) {
				if !yield(rest.replay(play, c.meter)) {
					return
				}
			}
			if cut == len(orders) || orders[cut].Kind != tiles.Move {
				continue
			}
			for to := range before.Reach(unit).All() {
				moved := before.then(orderTo(unit, tiles.Move, to), c.meter).replay(orders[cut+1:], c.meter)
				if to != orders[cut].To && len(moved.orders) == len(orders) && !yield(moved) {
					return
				}
			}
		}
	}
}

// judge looks for the best answer to a plan. It stops early at one that keeps the plan from beating a balance.
func (c *climber) judge(plan *line, toBeat *balance) verdict {
	const mostAnswers = 4
	s := newSolver(ended(&plan.Position), Request{Goal: Trade}, c.meter)
	refuted := func() bool { return toBeat != nil && !c.weigh(plan, s).balance.beats(*toBeat) }
	for i := 0; i < len(c.answers) && !refuted(); i++ {
		s.best.offer(s.scale, startOf(s.start).replay(c.answers[i], c.meter))
	}
	known := s.best.line
	for deadline := c.Spent + answerWork; !refuted() && !s.proven && !c.Past(deadline); {
		s.run(1)
	}
	if s.best.line != known {
		c.answers = slices.Insert(c.answers[:min(len(c.answers), mostAnswers-1)], 0, s.best.line.orders)
	}
	return c.weigh(plan, s)
}

// confirmed searches longer for an answer that wins more stars.
func (c *climber) confirmed(v verdict) verdict {
	if v.sure {
		return v
	}
	s := newSolver(ended(&v.plan.Position), Request{Goal: starsOnly}, c.meter)
	s.best.offer(s.scale, v.answer)
	s.run(thoroughWork)
	return c.weigh(v.plan, s)
}

func (c *climber) weigh(plan *line, answer *solver) verdict {
	c.Spend(len(plan.Units) * nodeWork)
	ours, theirs, demands := c.plan(plan).Outcome, answer.plan(answer.best.line).Outcome, c.score(plan)
	return verdict{plan, answer.best.line, balance{
		c.digit(demands, takenDigit), c.digit(demands, targetDigit),
		ours.Stars() - theirs.Stars(), theirs.DefenderHPLeft - theirs.AttackerHPLeft, -len(plan.orders),
	}, answer.proven}
}
