package plan

import "math/bits"

// The sweep chooses the order of the hits on each defender apart from the others. Those
// orders must fit into one: two Bombers cannot splash one defender in this order and the
// next in that. So it notes which strikes come before which, and refuses a cycle.

// events is a set of the steps that have hits on several defenders, or follow other steps.
// Each attacker has a run of its bits.
type events uint64

// mostSteps is how many of those a problem can hold.
const mostSteps = 64

// between returns the attacker's step that a hit cannot precede, and the one that it cannot follow.
func (h hit) between() (from, to events) {
	switch h.timing {
	case atStep:
		return 1 << h.step, 1 << h.step
	case beforeStep:
		return 1 << h.step >> 1, 1 << h.step
	}
	return 0, 0
}

// precedence holds, for each event, itself and all that must come before it.
type precedence []events

// withAttacker appends the steps of one attacker, each after the last.
func (p precedence) withAttacker(steps int) precedence {
	var earlier events
	for range steps {
		earlier |= 1 << len(p)
		p = append(p, earlier)
	}
	return p
}

// require notes that one event, and so all that follow it, come after some others.
func (p precedence) require(event, earlier events) {
	for e, before := range p {
		if before&event != 0 {
			p[e] |= earlier
		}
	}
}

// upTo returns an event, if there is one, and all that come before it.
func (p precedence) upTo(event events) events {
	if event == 0 {
		return 0
	}
	return p[bits.TrailingZeros64(uint64(event))]
}

// hash covers only the open events: those that hits still to be chosen belong to.
func (p precedence) hash(open events) uint64 {
	var sum uint64
	for rest := open; rest != 0; rest &= rest - 1 {
		sum = chain(sum, uint64(p.upTo(rest)&open))
	}
	return sum
}
