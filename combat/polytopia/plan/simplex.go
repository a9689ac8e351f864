package plan

import (
	"math"

	"battlecalc/combat/internal/work"
)

// program is a linear program: the cheapest mix of columns whose entries sum to each row's total.
// It is solved by the revised simplex method, and keeps its basis when columns or costs change.
// Only prices come from it, and any prices are valid, so its rounding errors cannot spoil a proof.
type program struct {
	meter   *work.Meter
	columns []column
	basis   []int       // by row: a column
	amounts []float64   // by row: of that column
	inverse [][]float64 // of the basis
	duals   []float64   // by row: what one more in its total would cost
}

type column struct {
	cost    float64
	entries []entry
}

type entry struct {
	row   int
	value float64
}

const tolerance = 1e-7

// newProgram gives each row a column, free so far, that makes up its total alone.
func newProgram(totals []float64, meter *work.Meter) *program {
	rows := len(totals)
	lp := &program{meter: meter, amounts: make([]float64, rows), duals: make([]float64, rows)}
	for row, total := range totals {
		sign := math.Copysign(1, total)
		lp.columns = append(lp.columns, column{entries: []entry{{row, sign}}})
		lp.basis, lp.inverse = append(lp.basis, row), append(lp.inverse, make([]float64, rows))
		// Amounts that all differ a little keep the method from going round in circles.
		lp.inverse[row][row], lp.amounts[row] = sign, sign*total+1e-6*(1+float64(mix(uint64(row))>>54)/1024)
	}
	return lp
}

// solve returns the least cost, or the least that it found by the deadline.
func (lp *program) solve(deadline int) (total float64) {
	clear(lp.duals)
	for row, c := range lp.basis {
		addMultiple(lp.duals, lp.inverse[row], lp.columns[c].cost)
	}
	lp.meter.Spend(len(lp.basis) * len(lp.basis) / flopsPerNode)
	change := make([]float64, len(lp.basis))
	for !lp.meter.Past(deadline) {
		entering, gain := -1, -tolerance
		for c := range lp.columns {
			reduced := lp.reducedCost(&lp.columns[c])
			if reduced < gain {
				entering, gain = c, reduced
			}
		}
		lp.meter.Spend(2 * (len(lp.columns) + len(lp.basis)))
		if entering < 0 {
			break
		}
		possible := lp.pivot(entering, gain, change)
		if !possible {
			break
		}
	}
	for row, c := range lp.basis {
		total += lp.amounts[row] * lp.columns[c].cost
	}
	return total
}

// reducedCost returns how the total cost would change for each unit of a column.
func (lp *program) reducedCost(c *column) float64 {
	reduced := c.cost
	for _, e := range c.entries {
		reduced -= lp.duals[e.row] * e.value
	}
	return reduced
}

// pivot brings a column into the basis, in place of the first that this drives to zero.
func (lp *program) pivot(entering int, reducedCost float64, change []float64) (possible bool) {
	leaving, amount := -1, math.Inf(1)
	for row, inverse := range lp.inverse {
		change[row] = 0
		for _, e := range lp.columns[entering].entries {
			change[row] += inverse[e.row] * e.value
		}
		if change[row] > tolerance && lp.amounts[row]/change[row] < amount {
			leaving, amount = row, lp.amounts[row]/change[row]
		}
	}
	if leaving < 0 {
		return false
	}
	pivotRow, changed := lp.inverse[leaving], 2
	for i := range pivotRow {
		pivotRow[i] /= change[leaving]
	}
	for row := range lp.inverse {
		if row != leaving && math.Abs(change[row]) > tolerance*tolerance {
			addMultiple(lp.inverse[row], pivotRow, -change[row])
			lp.amounts[row] -= amount * change[row]
			changed++
		}
	}
	addMultiple(lp.duals, pivotRow, reducedCost)
	lp.basis[leaving], lp.amounts[leaving] = entering, amount
	lp.meter.Spend(changed * len(pivotRow) / flopsPerNode)
	return true
}

func addMultiple(to, of []float64, factor float64) {
	to = to[:len(of)]
	for i, x := range of {
		to[i] += factor * x
	}
}
