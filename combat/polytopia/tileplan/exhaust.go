package tileplan

import "battlecalc/combat/polytopia/tiles"

// exhauster tries every legal step, and goes on from it until the relaxation leaves no doubt.
// It settles the small positions that the prover cannot.
type exhauster struct {
	*solver
	done     table[struct{}]
	deadline int
}

// run reports whether it has finished. It can stop, and start again with its memo.
func (e *exhauster) run(work int) bool {
	e.deadline = e.Spent + work
	e.visit(startOf(e.start))
	return !e.Past(e.deadline)
}

func (e *exhauster) visit(l *line) {
	k := e.keyOf(l)
	if _, found := e.done.get(k); found {
		return
	}
	e.best.offer(e.scale, l)
	if e.isSettled(l) {
		e.done.put(k, struct{}{}, memoSlots)
		return
	}
	for unit := range l.Units {
		if u := &l.Units[unit]; u.Side != l.ToMove || !u.Alive() {
			continue
		}
		e.Spend(reachWork / 4)
		for _, o := range l.ordersFor(unit) {
			if e.Past(e.deadline) {
				return
			}
			e.visit(l.then(o, e.meter))
		}
	}
	if !e.Past(e.deadline) {
		e.done.put(k, struct{}{}, memoSlots)
	}
}

// isSettled reports whether the relaxation of what is left of a line leaves no doubt.
func (e *exhauster) isSettled(l *line) bool {
	const trialWork = 5 * sliceWork
	if !e.prover.tree.isBound || l.orders == nil {
		return false
	}
	t := newTree(newModel(e.scale, e.meter, l, forProof), &e.best)
	t.untilDoubt = true
	t.run(trialWork)
	return t.proves()
}

func (e *exhauster) keyOf(l *line) key {
	k := positionKey(&l.Position, e.start)
	for unit := range l.Units {
		k = k.withInts(flag(e.weight[unusedDigit] != 0 && l.used(unit)))
	}
	return k
}

// positionKey hashes a position that has come from a start.
func positionKey(p, start *tiles.Position) (k key) {
	for i := range p.Units {
		u := &p.Units[i]
		if k = k.withInts(u.HP); u.Alive() {
			marks := 0
			for _, mark := range [...]bool{u.Veteran, u.Poisoned, u.Frozen, u.Hidden, u.Passenger != nil} {
				marks = marks<<1 | flag(mark)
			}
			k = k.withInts(u.At.X<<8|u.At.Y, u.Leader, u.Kind.MaxHP<<16|int(u.Attack),
				marks<<16|u.Kills<<12|int(u.Side)<<8|int(u.Stage)<<4|int(u.Haste))
		}
	}
	if &p.Board.Terrain[0] != &start.Board.Terrain[0] {
		for i, t := range p.Board.Terrain {
			if t != start.Board.Terrain[i] {
				k = k.withInts(i, int(t.Ground), int(t.Features))
			}
		}
	}
	return k
}
