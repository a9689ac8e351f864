package plan

import "slices"

// This file is the part of a sweep that takes linked attackers through their diagrams.

// linkedHit is a hit that a linked attacker deals.
type linkedHit struct {
	attacker int // in problem.linked
	node     nodeID
}

// dealLinked finds each way in which the rest of a family's linked hits can be dealt, and searches on from there.
func (s *sweep) dealLinked(at *point, f *family, rest []*offer) {
	if len(rest) == 0 {
		s.moveLinkedOn(at, f)
		return
	}
	nodes, looked := s.problem.nodes, lookWork
	for _, a := range rest[0].twins.linked {
		for id := s.at[a]; int(nodes[id].position) == at.position && !s.stopped; id = nodes[id].otherwise {
			looked++
			if nodes[id].hit.effect == rest[0].effect {
				s.deal(at, f, rest[1:], linkedHit{a, id})
			}
		}
		if !slices.ContainsFunc(s.path.linked, func(h linkedHit) bool { return h.attacker == a }) {
			break // it has not struck yet, so its later twins could only do the same
		}
	}
	s.problem.meter.Spend(looked)
}

func (s *sweep) deal(from *point, f *family, rest []*offer, h linkedHit) {
	s.problem.meter.Spend(visitWork / 2)
	n, was, next := &s.problem.nodes[h.node], s.at[h.attacker], *from
	for i, b := range s.bounds {
		next.estimates[i] += b.taking(n) - b.nodes[was]
	}
	orders := len(s.orders)
	possible := s.affords(&next, f)
	if possible && n.hit.ordered() {
		possible = s.putInOrder(&next, h.attacker, n.hit)
	}
	if !possible {
		return
	}
	s.at[h.attacker], s.path.linked = n.taken, append(s.path.linked, h)
	s.dealLinked(&next, f, rest)
	s.at[h.attacker], s.path.linked, s.orders = was, s.path.linked[:len(s.path.linked)-1], s.orders[:orders]
}

func (s *sweep) affords(at *point, f *family) bool {
	return f.candidates[0].excess <= s.slack(at) && s.allows(&at.estimates)
}

// putInOrder notes that a hit follows those on this defender so far, and reports whether it can.
func (s *sweep) putInOrder(at *point, attacker int, h hit) bool {
	from, to := h.between()
	shift := s.problem.linked[attacker].firstEvent
	if at.past&(to<<shift) != 0 {
		return false
	}
	s.orders = append(s.orders, at.precedence...)
	at.precedence = slices.Clip(s.orders[len(s.orders)-len(at.precedence):])
	at.precedence.require(to<<shift, at.past)
	at.past |= at.precedence.upTo(from << shift)
	return true
}

// moveLinkedOn has the linked attackers deal no more to this defender, and searches on from there.
func (s *sweep) moveLinkedOn(from *point, f *family) {
	p := s.problem
	p.meter.Spend(2 * lookWork * len(s.at))
	next, saved := *from, len(s.saved)
	next.turns, next.past = 0, 0
	s.saved = append(s.saved, s.at...)
	var open events
	for a, was := range s.at {
		if int(p.nodes[was].position) == from.position {
			s.at[a] = p.nodes[was].later
			for i, b := range s.bounds {
				next.estimates[i] = min(impossible, next.estimates[i]+b.nodes[s.at[a]]-b.nodes[was])
			}
		}
		next.turns = chain(next.turns, uint64(s.at[a]))
		open |= p.nodes[s.at[a]].steps << p.linked[a].firstEvent
	}
	if s.affords(&next, f) {
		next.turns = chain(next.turns, next.precedence.hash(open))
		s.tryCandidates(&next, f)
	}
	copy(s.at, s.saved[saved:])
	s.saved = s.saved[:saved]
}
