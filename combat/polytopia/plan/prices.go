package plan

import (
	"math"
	"slices"
)

// unitCost is the weight of the digit that a bound is for. Prices are whole numbers, so it is large.
const unitCost = 1 << 12

var (
	mostRounds = 300
	patience   = 8
	leastStep  = 0.01
	momentum   = 0.7
)

// pricer looks for the prices that make a bound highest, by subgradient ascent: a hit gets
// dearer while the defenders buy more of it than the attackers sell.
//
// A bound for one digit must hold only for plans that are at their best in the digits before
// it. Those get weights, which are tuned in the same way.
type pricer struct {
	problem *problem
	values  []float64 // the weights of the digits, and then the prices
}

func newPricer(p *problem) *pricer { return &pricer{p, make([]float64, digitCount+p.prices)} }

// boundFor returns a bound for a digit, and the least value that it leaves possible.
// The digits before it must be at their least in best.
func (t *pricer) boundFor(digit int, best score) (b *bound, floor int) {
	b = newBound(t.problem)
	height := t.startFromLast(b, digit, best)
	values, highest := slices.Clone(t.values), height
	slope, direction := make([]float64, len(values)), make([]float64, len(values))
	step, failures := 1.0, 0
	for range mostRounds {
		if math.Ceil(highest) >= float64(best[digit]) || step < leastStep || t.problem.overdue() {
			break
		}
		clear(slope)
		relaxed := b.relaxedPlan(t.problem, slope[digitCount:])
		for i := range digit {
			slope[i] = float64(relaxed[i]-best[i]) / t.scale(i)
		}
		length := 0.0
		for i := range direction {
			direction[i] = momentum*direction[i] + (1-momentum)*slope[i]
			if values[i] > 0 || direction[i] > 0 {
				length += direction[i] * direction[i]
			}
		}
		if length == 0 {
			break
		}
		gap := min(float64(best[digit])-highest, 1+math.Abs(highest)/10)
		for i := range values {
			values[i] = max(0, values[i]+step*gap*direction[i]/length/t.scale(i))
		}
		height = t.measure(b, values, digit, best)
		failures++
		if height > highest {
			highest, failures = height, 0
			copy(t.values, values)
		} else if failures >= patience {
			step, failures = step/2, 0
		}
	}
	return b, int(math.Ceil(t.measure(b, t.values, digit, best)))
}

// scale is about how much one hit changes a digit, or 1 for a price.
func (t *pricer) scale(i int) float64 {
	if i >= digitCount {
		return 1
	}
	return max(1, float64(t.problem.spans[i])/float64(2*len(t.problem.attackers)))
}

// startFromLast sets the values to the best multiple of those for the digit before.
func (t *pricer) startFromLast(b *bound, digit int, best score) (height float64) {
	last, values := slices.Clone(t.values), make([]float64, len(t.values))
	height = math.Inf(-1)
	for _, factor := range [...]float64{0, 0.25, 1, 4, 16, 64} {
		for i := range values {
			values[i] = factor * last[i]
		}
		values[digit] = 1
		if h := t.measure(b, values, digit, best); h > height {
			height = h
			copy(t.values, values)
		}
	}
	return t.measure(b, t.values, digit, best)
}

// measure gives a bound these values, and returns the least that it allows for the digit.
func (t *pricer) measure(b *bound, values []float64, digit int, best score) float64 {
	const most = 1 << 20 // keeps sums far from mostCost
	for i := range b.weights {
		b.weights[i] = cost(min(values[i], most) * unitCost)
	}
	for i := range b.prices {
		b.prices[i] = cost(min(values[digitCount+i], most) * unitCost)
	}
	t.problem.meter.Spend(len(values))
	b.update(t.problem)
	best[digit] = 0
	return float64(b.atStart-b.weights.of(&best)) / unitCost
}
