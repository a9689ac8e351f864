package plan

import (
	"math"
	"slices"
)

const (
	// unitCost is the weight of the digit that a bound is for. Prices are whole numbers, so it is large.
	unitCost = 1 << unitBits
	unitBits = 16
	// penalty is what the linear program pays for each unit by which it misses an earlier digit.
	penalty = 1000.0
	// spareWorth is what it earns by leaving all the attackers spare. Without it, prices
	// would all be zero where there are attackers enough, and would then guide nothing.
	spareWorth = 0.25
	// closeEnough is how far below the program's cost a bound may be left.
	closeEnough = 0.02
)

// pricer finds the prices that make a bound highest, by column generation. A linear program
// mixes the shares seen so far, so that no hit is bought more than it is sold. Its duals are
// prices, at which the bound finds better shares, until there are none.
//
// A bound for one digit must hold only for plans that are at their best in the digits before
// it. The program has a row for each of those, whose dual is that digit's weight.
type pricer struct {
	problem *problem
	shares  []share // kept from one digit to the next
}

// The program's rows are the digits, then the prices, then the owners of shares.
func (t *pricer) priceRow(price int32) int { return digitCount + int(price) }
func (t *pricer) ownerRow(owner int) int   { return digitCount + t.problem.prices + owner }

// tune returns a bound for a digit, and the least value that it leaves possible. It stops early
// once that is the value in best. The digits before it must be at their least there.
func (t *pricer) tune(lists []shortlist, digit int, best score) (b *bound, floor int) {
	p, enough := t.problem, best[digit]
	b = newBound(p, weights{})
	if slices.ContainsFunc(lists, func(list shortlist) bool { return len(list) == 0 }) {
		return b, enough
	}
	lp := t.program(digit, best)
	best[digit] = 0
	heightAt := func(duals []float64) float64 {
		t.apply(b, digit, duals)
		b.update(p, lists)
		return float64(b.least-b.weights.of(&best)) / unitCost
	}

	duals, bestDuals := make([]float64, t.ownerRow(0)), make([]float64, t.ownerRow(0))
	highest, added := math.Inf(-1), true
	for round := 0; math.Ceil(highest) < float64(enough) && !p.overdue(); round++ {
		if added {
			gap := lp.solve(p.deadline) - highest
			if gap < closeEnough {
				break
			}
		}
		// Duals swing about, so prices go only half of the way from the best so far, while that pays.
		caution := 0.5 * float64(count(added && round > 1))
		for i := range duals {
			duals[i] = caution*bestDuals[i] + (1-caution)*lp.duals[i]
		}
		// The first duals may come from a program with no shares, and then give spare attackers no worth.
		height := heightAt(duals)
		if height > highest || round == 1 {
			highest = height
			copy(bestDuals, duals)
		}
		added = t.addShares(lp, digit, b.relaxedPlan(p, lists))
		if !added && caution == 0 {
			break
		}
	}
	return b, int(math.Ceil(heightAt(bestDuals)))
}

func (t *pricer) program(digit int, best score) *program {
	p := t.problem
	totals := make([]float64, t.ownerRow(len(p.defenders)+len(p.linkedTwins)))
	for i := range digit {
		totals[i] = float64(best[i])
	}
	for position := range p.defenders {
		totals[t.ownerRow(position)] = 1
	}
	spare := column{cost: -spareWorth}
	for _, twins := range p.independent {
		spare.entries = append(spare.entries, entry{t.priceRow(twins.price), float64(twins.supply)})
	}
	for i, twins := range p.linkedTwins {
		spare.entries = append(spare.entries, entry{t.ownerRow(len(p.defenders) + i), float64(len(twins.members))})
	}
	for _, e := range spare.entries {
		totals[e.row] = e.value
	}

	// Each row has a slack, and those of digits and owners a dear way to be met without shares.
	lp := newProgram(totals, p.meter)
	for row, total := range totals {
		switch {
		case total < 0:
			lp.columns[row].cost = penalty
			lp.columns = append(lp.columns, column{entries: []entry{{row, 1}}})
		case row >= t.ownerRow(0):
			lp.columns[row].cost = penalty * penalty
		case row < digit:
			lp.columns = append(lp.columns, column{penalty, []entry{{row, -1}}})
		}
	}
	if len(spare.entries) > 0 {
		lp.columns = append(lp.columns, spare)
	}
	for _, s := range t.shares {
		lp.columns = append(lp.columns, t.column(s, digit))
	}
	return lp
}

// addShares adds those that would lower the program's cost, and reports whether there are any.
func (t *pricer) addShares(lp *program, digit int, shares []share) (added bool) {
	for _, s := range shares {
		c := t.column(s, digit)
		if lp.reducedCost(&c) < -tolerance {
			t.shares, lp.columns, added = append(t.shares, s), append(lp.columns, c), true
		}
	}
	return added
}

func (t *pricer) column(s share, digit int) column {
	c := column{cost: float64(s.score[digit]), entries: make([]entry, 0, 3+len(s.prices))}
	c.entries = append(c.entries, entry{t.ownerRow(s.owner), 1})
	for i, value := range s.score[:digit] {
		if value != 0 {
			c.entries = append(c.entries, entry{i, float64(value)})
		}
	}
	bought := 1.0
	if s.owner >= len(t.problem.defenders) {
		bought = -1
	}
	for _, price := range s.prices {
		c.entries = append(c.entries, entry{t.priceRow(price), bought})
	}
	return c
}

// apply gives a bound these duals as its weights and prices.
func (t *pricer) apply(b *bound, digit int, duals []float64) {
	asCost := func(dual float64) cost {
		const most = 1 << 20 // keeps sums far from mostCost
		return max(0, min(cost(-dual*unitCost), most*unitCost))
	}
	for i := range digit {
		b.weights[i] = asCost(duals[i])
	}
	b.weights[digit] = unitCost
	for i := range b.prices {
		b.prices[i] = asCost(duals[t.priceRow(int32(i))])
	}
}
