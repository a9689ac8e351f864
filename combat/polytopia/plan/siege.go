package plan

import (
	"math/bits"
	"slices"
)

// bundle is the best way to use a set of the shared attackers on one defender.
type bundle struct {
	regret     cost // how far it falls short of the best that could befall the defender, for free
	set        uint32
	path, stop int32 // its blows, in siege.paths
}

// menu is the bundles for one defender that beat all of their subsets.
type menu struct {
	first, end int // in siege.bundles
	least      cost
	work       int // of trying each bundle with every set of the other attackers
}

// siege works out menus. It takes the sets of blows in rising order, and keeps for
// each the states that the defender can be left in, with the cheapest way to each.
type siege struct {
	*table
	bundles []bundle
	paths   []uint8 // indexes into the blows of the bundle's menu

	// The menu in hand:
	menu   menu
	target foe
	blows  []lane
	cues   int    // the low bits of a set, which every bundle must use or outlive
	vital  uint32 // the cues that cannot be outlived
	set    uint32 // of shared attackers, the next to take
	end    uint32
	slack  cost // no regret this great is of interest

	edges  []edge // by state, then blow
	states []state
	starts []int32 // of each set's trails
	trails []trail
	least  []cost // by set of shared attackers, over its subsets
}

// lane is a blow, with its place in the order of events.
type lane struct {
	blow
	needs, bars uint32 // the blows that must, and must not, have come before it
}

// A state is numbered by the defender's HP and condition. These numbers are left over.
const (
	unknown = iota
	fallen
	refused
)

type state struct {
	regret cost  // of leaving the defender so
	trail  int32 // the latest that ends here
}

type edge struct {
	regret cost
	to     int32
}

// trail is a list of blows, held as its last and the trail before that.
type trail struct {
	regret cost // on the attackers' side, and in chances missed for good
	before int32
	state  uint16
	blow   uint8
}

// ending is a trail that makes a bundle, with one more blow unless that is noBlow.
type ending struct {
	regret cost
	trail  int32
	blow   int
}

const noBlow = -1

func stateOf(f foe) int32 { return int32(f.hp()<<2) | int32(f&(foePoisoned|foeFrozen)) }

// resized returns a slice of this length, with whatever was in it.
func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

// begin starts on the menu for a standing defender, once the blows are set.
func (s *siege) begin(target foe, shared int, slack cost) {
	s.menu = menu{first: len(s.bundles), end: len(s.bundles), least: impossible}
	s.target, s.set, s.end, s.slack = target, 0, 1<<shared, slack
	states := (target.hp() + 1) << 2
	s.states, s.edges = resized(s.states, states), resized(s.edges, states*len(s.blows))
	clear(s.states)
	clear(s.edges)
	s.starts, s.least = resized(s.starts, 1<<(shared+s.cues)+1), resized(s.least, 1<<shared)
	// Trail 0 stands for none.
	s.trails = append(s.trails[:0], trail{}, trail{state: uint16(stateOf(target))})
	s.starts[0] = 1
	s.states[stateOf(target)].regret = s.hope(target)
	s.nodes += 20 + len(s.edges)/16
}

func (s *siege) done() bool { return s.set == s.end }

// advance takes the next few sets of shared attackers.
func (s *siege) advance() {
	for stop := s.nodes + stride; s.set < s.end && s.nodes < stop; s.set++ {
		set, starts, cues := s.set, s.starts, uint(s.cues)&31
		best, reached := ending{regret: s.slack}, set == 0
		for rest := set; rest != 0; rest &= rest - 1 {
			subset := set ^ rest&-rest
			best.regret = min(best.regret, s.least[subset])
			reached = reached || starts[subset<<cues] != starts[(subset+1)<<cues]
		}
		s.nodes += 2
		for all := set << cues; all < (set+1)<<cues; all++ {
			if reached {
				s.extend(all, &best)
			}
			starts[all+1] = int32(len(s.trails))
		}
		if s.least[set] = best.regret; best.trail != 0 {
			s.record(set, best)
		}
	}
}

// extend finds the trails that use just this set of blows, and the best ending among them.
func (s *siege) extend(set uint32, best *ending) {
	first, width := s.starts[set], len(s.blows)
	trails, states, edges, bound := s.trails, s.states, s.edges, best.regret
	mayFall, work := set&s.vital == s.vital, 2+width/4
	for b := range s.blows {
		lane := &s.blows[b]
		before := set ^ lane.bit
		if before > set || before&(lane.needs|lane.bars) != lane.needs {
			continue
		}
		from, to := s.starts[before], s.starts[before+1]
		work += int(to - from)
		for ; from < to; from++ {
			t := &trails[from]
			e := &edges[int(t.state)*width+b]
			if e.to == unknown {
				s.learn(int(t.state), b)
			}
			regret := t.regret + e.regret
			if regret >= bound {
				continue
			}
			if state := &states[e.to]; e.to == fallen {
				if mayFall {
					*best, bound = ending{regret, from, b}, regret
				}
			} else if state.trail < first {
				state.trail = int32(len(trails))
				trails = append(trails, trail{regret, from, uint16(e.to), uint8(b)})
			} else if known := &trails[state.trail]; regret < known.regret {
				known.regret, known.before, known.blow = regret, from, uint8(b)
			}
		}
	}
	s.trails = trails
	s.nodes += work + len(trails) - int(first)
	if int(first) < len(trails) && mayFall {
		s.conclude(set, best)
	}
}

// conclude tries stopping after each trail of a set, and ending it with a kill in a chain.
func (s *siege) conclude(set uint32, best *ending) {
	first, end := s.starts[set], int32(len(s.trails))
	if cues := uint32(1)<<s.cues - 1; set&cues == cues {
		for i := first; i < end; i++ {
			if regret := s.trails[i].regret + s.states[s.trails[i].state].regret; regret < best.regret {
				*best = ending{regret, i, noBlow}
			}
		}
	}
	for b := range s.blows {
		if lane := &s.blows[b]; lane.chains && set&(lane.bit|lane.bars) == 0 {
			s.nodes += int(end - first)
			for i := first; i < end; i++ {
				t := &s.trails[i]
				e := &s.edges[int(t.state)*len(s.blows)+b]
				if e.to == unknown {
					s.learn(int(t.state), b)
				}
				if regret := t.regret + e.regret; e.to == fallen && regret < best.regret {
					*best = ending{regret, i, b}
				}
			}
		}
	}
}

func (s *siege) learn(state, b int) {
	from := foe(s.target.class())<<foeClassShift | foe(state>>2)<<foeHPShift | foe(state&3)
	lane, e := &s.blows[b], &s.edges[state*len(s.blows)+b]
	h := s.hit(lane.fighter, lane.kind, from)
	if !h.legal || lane.hpAfter != 0 && lane.hpAfter != int(h.hpAfter) {
		*e = edge{impossible, refused}
		return
	}
	*e = edge{h.change + s.states[state].regret, fallen}
	if h.foe.standing() {
		e.to = stateOf(h.foe)
		s.states[e.to].regret = s.hope(h.foe)
		e.regret -= s.states[e.to].regret
	}
}

func (s *siege) record(set uint32, e ending) {
	path := len(s.paths)
	if e.blow != noBlow {
		s.paths = append(s.paths, uint8(e.blow))
	}
	for i := e.trail; i > 1; i = s.trails[i].before {
		s.paths = append(s.paths, s.trails[i].blow)
	}
	slices.Reverse(s.paths[path:])
	s.nodes += 4 + len(s.paths) - path
	s.bundles = append(s.bundles, bundle{e.regret, set, int32(path), int32(len(s.paths))})
	s.menu.end, s.menu.least = len(s.bundles), min(s.menu.least, e.regret)
	s.menu.work += int(s.end >> bits.OnesCount32(set))
}
