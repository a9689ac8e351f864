package plan

import (
	"math/rand/v2"
	"slices"

	"battlecalc/combat/polytopia"
)

var (
	fewestFreed = 6
	mostFreed   = 14
	partWork    = 400_000
	mostInPart  = 32
)

// improver is a large neighbourhood search. Again and again, it takes back the strikes on a
// few defenders, and has the solver plan that part of the field anew.
type improver struct {
	referee referee
	best    *incumbent
	roles   []role // for the whole field
	random  *rand.Rand
	queue   []int // defenders that have not yet been at the centre of a part
}

func improve(r referee, roles []role, best *incumbent) {
	im := improver{referee: r, best: best, roles: roles, random: rand.New(rand.NewPCG(1, 2))}
	best.offer(r.inTypedOrder())
	for failures := 0; !r.meter.Stopped; failures++ {
		size := min(fewestFreed+failures/4, mostFreed)
		if im.replan(im.choosePart(fewestFreed + im.random.IntN(size-fewestFreed+1))) {
			failures = 0
		}
	}
}

// part is what is to be planned anew.
type part struct {
	centre  []int   // the defenders that any of its attackers may aim at
	touched [][]int // by attacker: the defenders that it hits in the best plan
	freed   []int   // attackers
}

// choosePart frees about size attackers.
func (im *improver) choosePart(size int) []role {
	f, events := &im.referee.field, im.best.replay.played.Events
	im.referee.meter.Spend(cardWork * (len(f.Attackers) + len(f.Defenders)))
	aims, touches := make([][]int, len(f.Attackers)), make([][]int, len(f.Attackers))
	touchedBy := make([][]int, len(f.Defenders))
	for i := range events {
		e := &events[i]
		if e.Action.Kind.IsStrike() {
			aims[e.Action.Actor] = append(aims[e.Action.Actor], e.Action.Target)
		}
		for j := range e.Hits {
			d := e.Hits[j].Target
			touches[e.Action.Actor], touchedBy[d] = append(touches[e.Action.Actor], d), append(touchedBy[d], e.Action.Actor)
		}
	}

	var centre, freed []int
	free := func(a int) {
		if !slices.Contains(freed, a) {
			freed = append(freed, a)
		}
	}
	targets := im.roles[0].targets
	if len(im.queue) == 0 {
		im.queue = im.random.Perm(len(targets))
	}
	d := targets[im.queue[0]]
	im.queue = im.queue[1:]
	var idle []int
	for _, i := range im.random.Perm(len(im.roles)) {
		if a := im.roles[i].attacker; len(aims[a]) == 0 {
			idle = append(idle, a)
		}
	}
	for range 4 + size/4 {
		if !slices.Contains(centre, d) {
			centre = append(centre, d)
			for _, a := range touchedBy[d] {
				free(a)
			}
		}
		if len(freed)+min(len(idle), size/2) >= size && len(centre) > 1 {
			break
		}
		d = targets[im.random.IntN(len(targets))]
		if near := f.NeighboursOf(centre[im.random.IntN(len(centre))]); len(near) > 0 && im.random.IntN(2) == 0 {
			d = near[im.random.IntN(len(near))]
		}
	}
	for _, a := range idle[:min(len(idle), max(1, size-len(freed)))] {
		free(a)
	}
	var roles []role
	for _, a := range freed {
		roles = append(roles, role{a, union(centre, aims[a])})
	}
	for i := 0; i < len(freed) && len(freed) < mostInPart; i++ {
		for _, d := range touches[freed[i]] {
			for _, a := range touchedBy[d] {
				if !slices.Contains(freed, a) {
					freed, roles = append(freed, a), append(roles, role{a, union(nil, aims[a])})
				}
			}
		}
	}
	return roles
}

func union(a, b []int) []int {
	both := slices.Concat(a, b)
	slices.Sort(both)
	return slices.Compact(both)
}

// replan reports whether it found a better plan.
func (im *improver) replan(roles []role) (improved bool) {
	r, before := im.referee, im.best.replay
	kept := slices.DeleteFunc(slices.Clone(before.plan.Actions), func(a polytopia.Action) bool {
		return slices.ContainsFunc(roles, func(r role) bool { return r.attacker == a.Actor })
	})
	rest := r.play(kept)
	p := newProblem(referee{rest.played.After, r.goal, r.meter}, roles, r.meter.Spent+partWork)
	if p == nil {
		return false
	}
	known := before.score.minus(rest.score)
	solve(p, func() score { return known }, func(actions []polytopia.Action, s score) {
		known = s
		improved = im.best.offer(r.play(slices.Concat(kept, actions))) || improved
	})
	return improved
}
