package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia/tiles"
)

// improver is a large neighbourhood search. It takes some units' steps out of a plan, plays the rest,
// and searches the small position that is left.
type improver struct {
	*solver
	current incumbent // may be a little worse than the best, to get off a plateau
	random  key
	size    int // of the next neighbourhood, in units
	stale   int // rounds since the best last improved
}

const (
	neighbourhoodWork = 150_000
	fewestFreed       = 3
)

func (im *improver) draw(n int) int {
	im.random = im.random.with(0)
	return int(im.random>>33) % n
}

func (im *improver) run(work int) {
	for deadline := im.work + work; !im.past(deadline); {
		im.round()
	}
}

func (im *improver) round() {
	const patience = 12
	if im.current.line == nil || im.current.score < im.best.score && im.stale%patience == 0 {
		im.current = im.best
	}
	freed := im.pick()
	orders := im.current.line.orders
	kept := startOf(im.start).thenAll(orders, im.meter, func(i int) bool {
		o := orders[i]
		return !slices.Contains(freed, o.unit) && o.Kind != tiles.Promote || im.isNeeded(orders, i, freed)
	})
	kept = kept.tidied(im.start, im.meter, func(l *line) bool { return im.score(l) >= im.score(kept) })

	var found incumbent
	found.line = kept
	found.raise(im.scale, max(im.score(kept), im.current.score-1))
	t := newTree(newModel(im.scale, im.meter, kept, im.draw(3) == 0), &found)
	t.hasty = true
	t.tune(&t.root, 20)
	if t.run(neighbourhoodWork); t.finished {
		im.size = min(im.size+1, len(im.start.Units))
	} else {
		im.size = max(fewestFreed, im.size-2)
	}
	if Debug != nil {
		println("LNS", im.work/sliceWork, len(freed), len(kept.orders), len(t.active), t.finished, im.digit(found.score, removedDigit), im.digit(found.score, damageDigit), im.digit(im.best.score, removedDigit), im.digit(im.best.score, damageDigit))
	}
	if im.stale++; im.score(found.line) >= im.current.score {
		before := im.best.score
		im.current = found
		if im.best.offer(im.scale, found.line) > before {
			im.stale = 0
		}
	}
}

// isNeeded reports whether a promotion comes before a further step of a unit that is kept.
func (im *improver) isNeeded(orders []order, i int, freed []int) bool {
	unit := orders[i].unit
	return !slices.Contains(freed, unit) && slices.ContainsFunc(orders[i+1:], func(o order) bool { return o.unit == unit })
}

// pick returns the attackers that strike nearest to a random defender, give or take.
func (im *improver) pick() []int {
	var units []int
	var enemies []tiles.Tile
	for i, u := range im.start.Units {
		if u.Alive() && u.Side != im.start.ToMove {
			enemies = append(enemies, u.At)
		} else if u.Alive() && im.current.line.used(i) {
			units = append(units, i)
		}
	}
	if enemies == nil {
		return nil
	}
	centre, blur := enemies[im.draw(len(enemies))], 1+im.draw(4)
	noise := make([]int, len(im.start.Board.Terrain))
	for _, at := range enemies {
		noise[im.start.Board.Index(at)] = im.draw(4 * blur)
	}
	distance := make([]int, len(im.start.Units))
	for _, unit := range units {
		distance[unit] = 4 * (2 + im.start.Units[unit].At.Distance(centre))
		for _, o := range im.current.line.orders {
			if o.unit == unit && o.Kind == tiles.Attack {
				distance[unit] = min(distance[unit], 4*o.To.Distance(centre)+noise[im.start.Board.Index(o.To)])
			}
		}
	}
	slices.SortStableFunc(units, func(a, b int) int { return distance[a] - distance[b] })
	return units[:min(len(units), max(fewestFreed, im.size-im.draw(3)))]
}
