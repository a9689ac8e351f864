package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// improver is a large neighbourhood search. It takes some units' steps out of a plan, plays the rest,
// and searches the small position that is left to those units.
type improver struct {
	*solver
	units, enemies []int
	current        incumbent // may be a little worse than the best, to get off a plateau
	lastBest       *line
	random         key
	size           int // of the next neighbourhood, in units
	stale          int // rounds since the best last improved
}

const (
	fewestFreed       = 3
	mostHPGivenUp     = 10 // of damage, on a step off a plateau
	untunedWork       = 20_000
	neighbourhoodWork = 200_000
)

func newImprover(s *solver) improver {
	im := improver{solver: s, size: 5}
	for i, u := range s.start.Units {
		if u.Alive() && u.Side == s.start.ToMove {
			im.units = append(im.units, i)
		} else if u.Alive() {
			im.enemies = append(im.enemies, i)
		}
	}
	return im
}

// facesChains reports whether a unit might chain through a crowd.
func (im *improver) facesChains() bool {
	const crowd = 8
	persists := func(unit int) bool { return im.start.Units[unit].Has(polytopia.Persist) }
	return len(im.enemies) >= crowd && slices.ContainsFunc(im.units, persists)
}

func (im *improver) draw(n int) int {
	im.random = im.random.with(0)
	return int(im.random>>33) % n
}

// share returns the improver's part of a round: twice the prover's while it finds better plans, and down to an eighth.
func (im *improver) share(turn int) int { return 2 * turn / (1 + min(15, im.stale/3)) }

func (im *improver) run(work int) {
	for deadline := im.Spent + work; im.units != nil && im.enemies != nil && !im.Past(deadline); {
		im.round()
	}
}

func (im *improver) round() {
	const patience = 8
	if im.stale++; im.best.line != im.lastBest || im.stale%(4*patience) == 0 {
		im.current, im.lastBest = im.best, im.best.line
	}
	picked := im.pick()
	kept, freed := im.release(picked)
	floor := im.current.score - 1
	// Now and then a freed unit plays at random, and the result may be a little worse.
	if im.stale%patience == 0 {
		plays := append(kept.playsFor(picked[im.draw(len(picked))], im.meter), nil)
		kept = kept.replay(plays[im.draw(len(plays))], im.meter)
		floor = im.best.score - mostHPGivenUp*im.weight[damageDigit]
	}
	found := incumbent{line: kept}
	found.raise(im.scale, max(im.score(kept), floor))
	within := forPlans
	within.granted, within.actors = im.draw(3) == 0, freed
	t := newTree(newModel(im.scale, im.meter, kept, within), &found)
	if t.run(untunedWork); !t.finished {
		t.tune(40)
		t.run(neighbourhoodWork)
	}
	im.size = min(len(im.units), max(fewestFreed, im.size+1-3*flag(!t.finished)))
	if im.score(found.line) > floor {
		before := im.best.score
		if im.current = found; im.best.offer(im.scale, found.line) > before {
			im.stale = 0
		}
	}
}

// release plays the current plan without some units, and without all whose steps depend on theirs.
func (im *improver) release(some []int) (kept *line, freed []int) {
	orders := im.current.line.orders
	for freed = some; ; {
		kept = startOf(im.start)
		stuck := slices.IndexFunc(orders, func(o order) bool {
			if !slices.Contains(freed, o.unit) {
				kept = kept.then(o, im.meter)
			}
			return kept == nil
		})
		if stuck < 0 {
			return kept, freed
		}
		freed = append(freed, orders[stuck].unit)
	}
}

// pick returns the attackers that strike, or could strike, nearest to a random defender, give or take.
func (im *improver) pick() []int {
	const tile = 4
	centre, blur := im.start.Units[im.enemies[im.draw(len(im.enemies))]].At, tile*(1+im.draw(4))
	noise, distance := im.random, make([]int, len(im.start.Units))
	for _, unit := range im.units {
		u := &im.start.Units[unit]
		distance[unit] = tile*max(0, u.At.Distance(centre)-u.Kind.Movement-u.Kind.Range) + im.draw(blur) +
			2*tile*flag(im.current.line.used(unit))
	}
	for _, o := range im.current.line.orders {
		if o.Kind == tiles.Attack && o.unit < len(distance) { // those on one target go together
			shift := int(noise.withInts(o.To.X, o.To.Y)>>33) % blur
			distance[o.unit] = min(distance[o.unit], tile*o.To.Distance(centre)+shift)
		}
	}
	im.Spend(nodeWork * len(im.units))
	units := slices.Clone(im.units)
	slices.SortStableFunc(units, func(a, b int) int { return distance[a] - distance[b] })
	return units[:min(len(units), max(fewestFreed, im.size-im.draw(3)))]
}
