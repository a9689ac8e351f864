package plan

import "slices"

// contacts says who has to do with whom in a plan.
type contacts struct {
	aims    [][]int // by attacker: its targets
	touches [][]int // by attacker: all the defenders that it hits
	hitBy   [][]int // by defender
}

func contactsOf(r *replay) contacts {
	attackers, defenders := len(r.played.After.Attackers), len(r.played.After.Defenders)
	c := contacts{make([][]int, attackers), make([][]int, attackers), make([][]int, defenders)}
	for i := range r.played.Events {
		e := &r.played.Events[i]
		a := e.Action.Actor
		if e.Action.Kind.IsStrike() {
			c.aims[a] = append(c.aims[a], e.Action.Target)
		}
		for j := range e.Hits {
			d := e.Hits[j].Target
			c.touches[a], c.hitBy[d] = append(c.touches[a], d), append(c.hitBy[d], a)
		}
	}
	return c
}

// choosePart frees about size attackers to aim at a few defenders: those that hit them now, and some that are idle.
func (im *improver) choosePart(size int) []participant {
	f, c := &im.replayer.field, contactsOf(im.best.replay)
	im.replayer.meter.Spend(cardWork * (len(f.Attackers) + len(f.Defenders)))
	var idle []int
	for _, i := range im.random.Perm(len(im.participants)) {
		a := im.participants[i].attacker
		if len(c.aims[a]) == 0 {
			idle = append(idle, a)
		}
	}

	var targets, freed []int
	for range 4 + size/4 {
		d := im.nextTarget(targets)
		targets, freed = union(targets, []int{d}), union(freed, c.hitBy[d])
		if len(targets) > 1 && len(freed)+min(len(idle), size/2) >= size {
			break
		}
	}
	freed = union(freed, idle[:min(len(idle), max(1, size-len(freed)))])

	var part []participant
	for _, a := range freed {
		part = append(part, participant{a, union(targets, c.aims[a])})
	}
	return c.withHelpers(part)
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

// withHelpers adds the attackers that share a defender with any in a part, as a chain needs
// those that wear its victims down. They keep to their targets, which costs the solver little.
func (c contacts) withHelpers(part []participant) []participant {
	const most = 32
	for i := 0; i < len(part) && len(part) < most; i++ {
		for _, d := range c.touches[part[i].attacker] {
			for _, a := range c.hitBy[d] {
				if !slices.ContainsFunc(part, func(p participant) bool { return p.attacker == a }) {
					part = append(part, participant{a, union(nil, c.aims[a])})
				}
			}
		}
	}
	return part
}

func union(a, b []int) []int {
	both := slices.Concat(a, b)
	slices.Sort(both)
	return slices.Compact(both)
}
