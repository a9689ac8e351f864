package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// order is a step that names its unit, and so keeps its meaning when that unit's move is changed.
type order struct {
	tiles.Step
	unit int
}

func orderTo(unit int, kind tiles.StepKind, to tiles.Tile) order {
	if kind != tiles.Move && kind != tiles.Attack {
		to = tiles.Tile{}
	}
	return order{tiles.Step{Kind: kind, To: to}, unit}
}

// line is a real line of play: orders from the start of the turn, and the position that they lead to.
type line struct {
	tiles.Position
	orders []order
}

func startOf(p *tiles.Position) *line { return &line{Position: *p} }

// then returns the line with one more order, or nil if that is illegal.
func (l *line) then(o order, m *meter) *line {
	if o.unit >= len(l.Units) || !l.Units[o.unit].Alive() {
		return nil
	}
	m.Spend(stepWork + len(l.Units)*unitWork)
	o.From = l.Units[o.unit].At
	next, _, err := l.Take(o.Step)
	if err != nil {
		return nil
	}
	return &line{next, append(slices.Clip(l.orders), o)}
}

// replay takes some orders, and skips any that is illegal.
func (l *line) replay(orders []order, m *meter) *line {
	for _, o := range orders {
		if next := l.then(o, m); next != nil {
			l = next
		}
	}
	return l
}

// ordersFor lists all that a unit may do in a plan.
func (l *line) ordersFor(unit int) (orders []order) {
	for _, step := range l.StepsOf(unit) {
		if step.Kind != tiles.Recover {
			orders = append(orders, order{step, unit})
		}
	}
	return orders
}

// playsFor lists a unit's orders, and each of its moves with each step that could follow it at once.
func (l *line) playsFor(unit int, m *meter) (plays [][]order) {
	m.Spend(reachWork)
	for _, first := range l.ordersFor(unit) {
		if plays = append(plays, []order{first}); first.Kind == tiles.Move {
			for _, second := range l.then(first, m).ordersFor(unit) {
				plays = append(plays, []order{first, second})
			}
		}
	}
	return plays
}

func (l *line) used(unit int) bool {
	return slices.ContainsFunc(l.orders, func(o order) bool { return o.unit == unit })
}

func (l *line) steps() (steps []tiles.Step) {
	for _, o := range l.orders {
		steps = append(steps, o.Step)
	}
	return steps
}

// without returns the line after those of some orders that are not dropped, or nil if one is illegal.
func (l *line) without(orders []order, m *meter, drop func(i int) bool) *line {
	for i := 0; i < len(orders) && l != nil; i++ {
		if o := orders[i]; !drop(i) {
			unit := l.UnitAt(o.From)
			if unit != tiles.NoUnit && o.Kind == tiles.Explode && has(&l.Units[unit], polytopia.Follow) {
				o.unit = unit // which Segment stands there depends on the steps before
			}
			l = l.then(o, m)
		}
	}
	return l
}

// tidied returns a line from the same start without its idle steps: those that can go, alone
// or with the rest of their unit's, and leave it as good.
func (l *line) tidied(start *tiles.Position, m *meter, asGood func(*line) bool) *line {
	for changed := true; changed; {
		changed = false
		before := startOf(start)
		for i := 0; i < len(l.orders) && !m.Stopped; {
			rest := l.orders[i:]
			ofUnit := func(o order) bool { return o.unit == rest[0].unit }
			shorter := before.without(rest, m, func(j int) bool { return j == 0 })
			idle := shorter != nil && asGood(shorter)
			if !idle && slices.ContainsFunc(rest[1:], ofUnit) {
				shorter = before.without(rest, m, func(j int) bool { return ofUnit(rest[j]) })
				idle = shorter != nil && asGood(shorter)
			}
			if idle {
				l, changed = shorter, true
			} else {
				before, i = before.then(rest[0], m), i+1
			}
		}
	}
	return l
}
