package plan

// mostBounds is one for each digit, one more for the digit in hand, and the one that is exact.
const mostBounds = digitCount + 2

// costs has one cost for each bound of a sweep.
type costs [mostBounds]cost

// sweep is a depth-first search for plans within the limits of its bounds. It takes the
// defenders one at a time, and gives each a sequence from its shortlist.
type sweep struct {
	problem  *problem
	bounds   []*bound // the first is exact. The last orders the sequences
	last     int
	deadline int
	found    func(assignment) (goOn bool)
	families [][]family // by position

	stopped bool
	memo    memo     // the least cost at which it has come to each point
	left    []int    // by independent twins: of their supply
	at      []nodeID // by linked attacker
	path    assignment
	saved   []nodeID // what at held before each defender on the path was left
	orders  []events // the precedences on the path
}

// assignment is the sequences that a sweep has chosen, and the nodes of their linked attackers' hits.
type assignment struct {
	sequences []*sequence // by position
	linked    []linkedHit
}

// point is where a sweep has come to, together with sweep.left and sweep.at.
type point struct {
	position   int
	estimates  costs  // each bound, plus the excess so far
	exhausted  uint64 // the bits of the independent twins with no hit left
	supplies   uint64 // a hash of sweep.left, for those that can still hit someone
	turns      uint64 // a hash of sweep.at and of the precedence
	precedence precedence
	past       events // those that have come before this moment on this defender
}

// run passes each plan that it finds to found, which may lower the limits. It reports
// whether it came to an end before the deadline.
func (s *sweep) run(lists []shortlist, bounds []*bound, deadline int, found func(assignment) bool) (complete bool) {
	p := s.problem
	s.bounds, s.last, s.deadline, s.found = bounds, len(bounds)-1, deadline, found
	s.stopped, s.left, s.at, s.families = false, s.left[:0], s.at[:0], nil
	s.memo.forget()
	start := point{precedence: p.precedence}
	for _, t := range p.independent {
		s.left = append(s.left, t.supply)
		start.supplies += uint64(t.supply) * t.hash()
	}
	for _, a := range p.linked {
		s.at = append(s.at, a.root)
	}
	for i, b := range bounds {
		start.estimates[i] = b.least
	}
	if !s.allows(&start.estimates) {
		return true
	}
	for position, d := range p.defenders {
		if d.like != nil {
			s.families = append(s.families, s.families[d.like.position])
		} else {
			s.families = append(s.families, s.familiesOf(position, lists[position]))
		}
	}
	s.visit(&start)
	return !p.meter.Past(deadline)
}

func (t *twins) hash() uint64 { return mix(uint64(t.index)) }

func (s *sweep) allows(estimates *costs) bool {
	for i, b := range s.bounds {
		if estimates[i] > b.limit {
			return false
		}
	}
	return true
}

// slack returns how much more excess the last bound allows.
func (s *sweep) slack(at *point) cost { return s.bounds[s.last].limit - at.estimates[s.last] }

// visit tries each sequence for the defender at a point's position, or ends the plan if there is none.
func (s *sweep) visit(at *point) {
	s.problem.meter.Spend(visitWork)
	if at.position == len(s.families) {
		s.stopped = !s.found(s.path)
		return
	}
	least, known := s.memo.entry(chain(chain(uint64(at.position), at.supplies), at.turns))
	if known && cost(*least) <= at.estimates[0] {
		return
	}
	*least = int64(at.estimates[0])
	for i := range s.families[at.position] {
		f := &s.families[at.position][i]
		s.stopped = s.stopped || s.problem.meter.Past(s.deadline)
		if s.stopped || f.candidates[0].excess > s.slack(at) {
			return
		}
		s.dealLinked(at, f, f.linked)
	}
}

// tryCandidates goes through a family whose linked hits have been dealt.
func (s *sweep) tryCandidates(at *point, f *family) {
	slack, tried := s.slack(at), 0
	for ; tried < len(f.candidates) && f.candidates[tried].excess <= slack; tried++ {
		if f.candidates[tried].needs&at.exhausted != 0 {
			continue
		}
		s.take(at, &f.candidates[tried])
		if s.stopped {
			break
		}
	}
	s.problem.meter.Spend(tried / scansPerNode)
}

// take has the independent attackers deal their hits of a sequence, and searches on from the next defender.
func (s *sweep) take(from *point, c *candidate) {
	s.problem.meter.Spend(lookWork)
	for i, b := range s.bounds {
		if from.estimates[i]+c.excesses[i] > b.limit {
			return
		}
	}
	next, supplied := *from, true
	next.position++
	for i := range s.bounds {
		next.estimates[i] += c.excesses[i]
	}
	for _, o := range c.sequence.offers {
		t := o.twins
		if t.independent() {
			s.left[t.index]--
			next.supplies -= t.hash()
			next.exhausted |= t.bit * uint64(count(s.left[t.index] == 0))
			supplied = supplied && s.left[t.index] >= 0
		}
	}
	// Hits that can no longer be dealt earn nothing, and no longer tell one point from another.
	for _, t := range s.problem.defenders[from.position].lastTargetOf {
		next.supplies -= uint64(s.left[t.index]) * t.hash()
		for i, b := range s.bounds {
			next.estimates[i] += cost(s.left[t.index]) * b.prices[t.price]
		}
	}

	if supplied && s.allows(&next.estimates) {
		s.path.sequences = append(s.path.sequences, c.sequence)
		s.visit(&next)
		s.path.sequences = s.path.sequences[:from.position]
	}
	for _, o := range c.sequence.offers {
		if o.twins.independent() {
			s.left[o.twins.index]++
		}
	}
}
