package plan

import "slices"

// mostBounds is one for each digit, and the one that is exact.
const mostBounds = digitCount + 1

// sweep is a depth-first search for a plan within the limits of its bounds. It takes the
// defenders one at a time, and gives each a sequence of hits before it goes on to the next.
type sweep struct {
	problem  *problem
	bounds   []*bound // the first has place values and no prices. The last orders the choices
	deadline int
	found    func(hits []choice) (goOn bool)

	stopped bool
	salt    uint64 // keeps earlier runs out of the memo
	memo    memo
	at      []nodeID // by attacker
	hits    []int    // by attacker: how many it has dealt
	path    []choice
	choices []choice // those still to try, at every depth
	saved   []nodeID // what at held before each defender was left
	orders  []events // the precedences on the path
}

// point is where a sweep has come to, together with sweep.at.
type point struct {
	position   int
	state      state
	attackers  uint64 // a hash of sweep.at
	precedence precedence
	past       events // those that have come before this moment on this defender
	ordering   uint64 // a hash of the two above, as far as they still matter
	estimates  [mostBounds]cost
}

// choice is a hit by an attacker, or, with the node finished, the end of a defender's hits.
type choice struct {
	attacker int32
	node     nodeID
	estimate cost // by the last bound
}

// run reports whether it came to an end before its deadline.
func (s *sweep) run() (complete bool) {
	p := s.problem
	s.stopped, s.salt = false, mix(s.salt)
	s.at, s.hits = s.at[:0], make([]int, len(p.attackers))
	start := point{precedence: p.precedence}
	for a, attacker := range p.attackers {
		s.at = append(s.at, attacker.root)
		start.attackers += s.hash(a, attacker.root)
	}
	for i, b := range s.bounds {
		start.estimates[i] = b.atStart
	}
	s.begin(&start)
	return !p.meter.Past(s.deadline)
}

// hash is the same for twins, unless their events tell them apart.
func (s *sweep) hash(attacker int, id nodeID) uint64 {
	if s.problem.nodes[id].steps == 0 {
		return mix(uint64(id))
	}
	return mix(uint64(id) + uint64(attacker+1)<<32)
}

// begin starts on the defender at a point's position, or ends the plan if there is none.
func (s *sweep) begin(at *point) {
	for i, b := range s.bounds {
		if at.estimates[i] > b.limit {
			return
		}
	}
	if at.position == len(s.problem.defenders) {
		s.stopped = !s.found(s.path)
		return
	}
	at.state, at.past = s.problem.defenders[at.position].start, 0
	s.hashOrdering(at)
	s.visit(at)
}

func (s *sweep) visit(at *point) {
	meter := s.problem.meter
	meter.Spend(visitWork)
	key := mix(s.salt+uint64(at.position)<<32+uint64(at.state)) + at.attackers + at.ordering
	if !s.memo.improves(key, at.estimates[0]) {
		return
	}
	first := len(s.choices)
	s.addChoices(at)
	for i := first; i < len(s.choices) && !s.stopped; i++ {
		if s.choices[i].node == finished {
			s.leave(at)
		} else {
			s.take(at, s.choices[i])
		}
		s.stopped = s.stopped || meter.Past(s.deadline)
	}
	s.choices = s.choices[:first]
}

// addChoices lists what the last bound allows at a point, the most promising first.
func (s *sweep) addChoices(at *point) {
	p, b, first := s.problem, s.bounds[len(s.bounds)-1], len(s.choices)
	least := b.defenders[at.position]
	others := at.estimates[len(s.bounds)-1] - least[at.state]
	if estimate := others + b.ends[at.position][at.state]; estimate <= b.limit {
		s.choices = append(s.choices, choice{node: finished, estimate: estimate})
	}
	tried := 0
	for _, a := range p.defenders[at.position].attackers {
		twin := p.attackers[a].twin
		if twin >= 0 && s.hits[twin] == 0 && s.hits[a] == 0 {
			continue
		}
		for id := s.at[a]; int(p.nodes[id].position) == at.position; id = p.nodes[id].otherwise {
			tried++
			r := p.nodes[id].hit.effect.results[at.state]
			if r.next < 0 {
				continue
			}
			estimate := others + least[r.next] + b.losses[r.loss] + b.takes[id] - b.attackers[s.at[a]]
			if estimate > b.limit {
				continue
			}
			i := len(s.choices)
			s.choices = append(s.choices, choice{})
			for ; i > first && s.choices[i-1].estimate > estimate; i-- {
				s.choices[i] = s.choices[i-1]
			}
			s.choices[i] = choice{int32(a), id, estimate}
		}
	}
	p.meter.Spend(tried)
}

// take deals a hit, and searches on from there.
func (s *sweep) take(from *point, c choice) {
	a, n := int(c.attacker), &s.problem.nodes[c.node]
	was, r := s.at[a], n.hit.effect.results[from.state]
	next := *from
	next.state = r.next
	for i, b := range s.bounds {
		least := b.defenders[from.position]
		next.estimates[i] += least[r.next] - least[from.state] + b.losses[r.loss] + b.takes[c.node] - b.attackers[was]
		if next.estimates[i] > b.limit {
			return
		}
	}
	orders := len(s.orders)
	if n.hit.ordered() && !s.putInOrder(&next, a, n.hit) {
		return
	}
	next.attackers += s.hash(a, n.taken) - s.hash(a, was)
	s.at[a], s.path = n.taken, append(s.path, c)
	s.hits[a]++
	if s.problem.nodes[was].steps != 0 {
		s.hashOrdering(&next)
	}
	s.visit(&next)
	s.hits[a]--
	s.at[a], s.path, s.orders = was, s.path[:len(s.path)-1], s.orders[:orders]
}

// putInOrder notes that a hit follows those on this defender so far, and reports whether it can.
func (s *sweep) putInOrder(at *point, attacker int, h hit) bool {
	from, to := h.between()
	shift := s.problem.attackers[attacker].firstEvent
	if at.past&(to<<shift) != 0 {
		return false
	}
	s.orders = append(s.orders, at.precedence...)
	at.precedence = slices.Clip(s.orders[len(s.orders)-len(at.precedence):])
	at.precedence.require(to<<shift, at.past)
	at.past |= at.precedence.upTo(from << shift)
	return true
}

func (s *sweep) hashOrdering(at *point) {
	if len(at.precedence) == 0 {
		return
	}
	s.problem.meter.Spend(len(s.at) + len(at.precedence))
	var open events
	for a, id := range s.at {
		open |= s.problem.nodes[id].steps << s.problem.attackers[a].firstEvent
	}
	at.ordering = mix(at.precedence.hash(open) + uint64(at.past&open))
}

// leave ends the hits on a defender, and searches on from the next.
func (s *sweep) leave(from *point) {
	p := s.problem
	attackers := p.defenders[from.position].attackers
	p.meter.Spend(len(attackers))
	next, saved, possible := *from, len(s.saved), true
	next.position++
	for i, b := range s.bounds {
		next.estimates[i] += b.ends[from.position][from.state] - b.defenders[from.position][from.state]
	}
	for _, a := range attackers {
		was := s.at[a]
		s.saved = append(s.saved, was)
		if int(p.nodes[was].position) != from.position || !possible {
			continue
		}
		s.at[a] = p.nodes[was].later
		possible = s.at[a] != noTurn
		next.attackers += s.hash(a, s.at[a]) - s.hash(a, was)
		for i, b := range s.bounds {
			next.estimates[i] += b.attackers[s.at[a]] - b.attackers[was]
		}
	}
	if possible {
		s.begin(&next)
	}
	for i, a := range attackers {
		s.at[a] = s.saved[saved+i]
	}
	s.saved = s.saved[:saved]
}
