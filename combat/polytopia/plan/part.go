package plan

import "slices"

// This file chooses the part of the field that the improver plans afresh.

func (p *improver) chooseDefenders(size int) {
	p.defenders = p.defenders[:0]
	if p.adding = len(p.unvisited) > 0; p.adding {
		last := len(p.unvisited) - 1
		p.defenders, p.unvisited = append(p.defenders, p.unvisited[last]), p.unvisited[:last]
		return
	}
	freed := 0
	for try := 0; try < size && freed < size && len(p.defenders) < partDefenders; try++ {
		d := p.pick(p.targets)
		if try == 0 && len(p.survivors) > 0 && p.intN(2) > 0 {
			d = p.pick(p.survivors)
		}
		if !slices.Contains(p.defenders, d) && (len(p.defenders) < 2 || freed+p.strikes[d] <= size) {
			p.defenders, freed = append(p.defenders, d), freed+p.strikes[d]
		}
	}
}

// split takes up to size of the strikes on the part's defenders out of the current plan.
// Of the rest, those that end a chain of kills or must come last, and all that depend
// on them, are put after the part, so that a chain can run through it.
func (p *improver) split(size int) {
	excess := -size
	for _, d := range p.defenders {
		excess += p.strikes[d]
	}
	p.before, p.after = p.before[:0], p.after[:0]
	clear(p.late)
	lateAttackers := p.late[len(p.foes):]
	left := excess + size
	for i, a := range p.current.actions {
		if !p.adding && slices.Contains(p.defenders, a.Target) {
			kept := excess > 0 && p.intN(left) < excess
			if left--; !kept {
				continue
			}
			excess--
		}
		var beside []int
		if p.roles[a.Actor].isWide(a.Kind) {
			beside = p.neighbours[a.Target]
		}
		isLate := func(d int) bool { return p.late[d] }
		if !p.ends[i] && !p.late[a.Target] && !lateAttackers[a.Actor] && !slices.ContainsFunc(beside, isLate) {
			p.before = append(p.before, a)
			continue
		}
		p.after, p.late[a.Target], lateAttackers[a.Actor] = append(p.after, a), true, true
		for _, d := range beside {
			p.late[d] = true
		}
	}
	p.nodes += 4 * len(p.current.actions)
}

func (p *improver) chooseAttackers(size int) {
	p.attackers = p.attackers[:0]
	for a, f := range p.fighters {
		if p.killsOnly[a] = p.late[len(p.foes)+a]; f != spent && (!p.killsOnly[a] || p.roles[a].persists) {
			p.attackers = append(p.attackers, a)
		}
	}
	// Those that have just been freed come first, then the others at random.
	chosen := 0
	for _, a := range p.current.actions {
		if slices.Contains(p.defenders, a.Target) {
			if i := slices.Index(p.attackers, a.Actor); i >= chosen {
				p.attackers[chosen], p.attackers[i] = p.attackers[i], p.attackers[chosen]
				chosen++
			}
		}
	}
	for size = min(len(p.attackers), max(size, chosen+1)); chosen < size; chosen++ {
		i := chosen + p.intN(len(p.attackers)-chosen)
		p.attackers[chosen], p.attackers[i] = p.attackers[i], p.attackers[chosen]
	}
	p.attackers = p.attackers[:size]
	p.nodes += 50 + len(p.fighters) + len(p.current.actions)
}

// hopeBeside returns the hope in the defenders outside the part that its splash can reach.
func (p *improver) hopeBeside() (sum cost) {
	if !slices.ContainsFunc(p.attackers, func(a int) bool { return p.roles[a].hasWide }) {
		return 0
	}
	for _, d := range p.defenders {
		for _, other := range p.neighbours[d] {
			if !slices.Contains(p.defenders, other) {
				sum = min(maxCost, sum+p.hope(p.foes[other]))
			}
		}
	}
	return sum
}
