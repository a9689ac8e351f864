package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// part is a piece of the best plan that is to be planned anew.
type part struct {
	kept    []polytopia.Action // the rest of the plan, which is played first
	targets []int
	freed   []int // attackers
}

// choosePart takes back strikes on a few defenders, and adds spare attackers until about size are free.
func (im *improver) choosePart(size int) part {
	f := &im.replayer.field
	im.replayer.meter.Spend(cardWork * (len(f.Attackers) + len(f.Defenders)))
	p, spare := part{kept: slices.Clone(im.best.replay.plan.Actions)}, im.spareAttackers()
	for range 4 + size/4 {
		d := im.nextTarget(p.targets)
		p.targets = union(p.targets, []int{d})
		strikers := strikersOf(p.kept, d)
		im.random.Shuffle(len(strikers), func(i, j int) { strikers[i], strikers[j] = strikers[j], strikers[i] })
		for _, a := range strikers[:min(len(strikers), size*3/4)] {
			p.free(a, d)
		}
		if len(p.targets) > 1 && len(p.freed)+min(len(spare), size/2) >= size {
			break
		}
	}
	for _, a := range spare[:min(len(spare), max(2, size-len(p.freed)))] {
		p.free(a, im.best.replay.played.After.Attackers[a].LastTarget)
	}
	return p
}

// free adds an attacker, and takes back any strikes of its on one defender.
func (p *part) free(attacker, target int) {
	p.freed = union(p.freed, []int{attacker})
	p.kept = slices.DeleteFunc(p.kept, func(a polytopia.Action) bool {
		return a.Actor == attacker && a.Target == target && a.Kind.IsStrike()
	})
}

// spareAttackers lists, in a random order, those that can still strike or could make a chain longer.
func (im *improver) spareAttackers() []int {
	var spare []int
	for _, i := range im.random.Perm(len(im.participants)) {
		a := im.participants[i].attacker
		c := &im.best.replay.played.After.Attackers[a]
		if c.Ready() || c.Has(polytopia.Persist) {
			spare = append(spare, a)
		}
	}
	return spare
}

// nextTarget begins with each defender in turn, and goes on with a neighbour or with any.
func (im *improver) nextTarget(chosen []int) int {
	all := im.participants[0].targets
	if len(chosen) == 0 {
		if len(im.queue) == 0 {
			im.queue = im.random.Perm(len(all))
		}
		next := im.queue[0]
		im.queue = im.queue[1:]
		return all[next]
	}
	near := im.replayer.field.NeighboursOf(chosen[im.random.IntN(len(chosen))])
	if len(near) > 0 && im.random.IntN(2) == 0 {
		return near[im.random.IntN(len(near))]
	}
	return all[im.random.IntN(len(all))]
}

// aimsIn lists an attacker's targets among some actions, in their order.
func aimsIn(actions []polytopia.Action, attacker int) []int {
	var aims []int
	for _, a := range actions {
		if a.Actor == attacker && a.Kind.IsStrike() {
			aims = append(aims, a.Target)
		}
	}
	return aims
}

// strikersOf lists the attackers that aim at a defender among some actions.
func strikersOf(actions []polytopia.Action, target int) []int {
	var strikers []int
	for _, a := range actions {
		if a.Target == target && a.Kind.IsStrike() {
			strikers = append(strikers, a.Actor)
		}
	}
	return strikers
}

func union(a, b []int) []int {
	both := slices.Concat(a, b)
	slices.Sort(both)
	return slices.Compact(both)
}
