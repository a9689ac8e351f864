package plan

import (
	"math/bits"
	"slices"
)

// bundle is the best way to use a set of the shared attackers on one defender.
type bundle struct {
	regret cost // how far it falls short of the best that could befall the defender, for free
	set    uint32
	path   int32 // where its blows are in siege.paths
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
	edgeRows
	bundles []bundle
	paths   []uint8 // for each bundle a count, and then that many indexes into the lanes

	// The menu in hand:
	menu      menu
	class     int
	lanes     []lane
	cues      int    // the low bits of a set: blows that every bundle must take, or fall before
	vital     uint32 // the cues that it must take
	earlyCues uint32 // the cues of units that do not strike last
	lastBlows uint32 // those of units that strike last
	mustClose bool   // every bundle must hold one of those
	set, end  uint32 // the next to take
	slack     cost   // no regret this great is of interest
	best      ending // for the set of shared attackers in hand

	trails []trail
	starts []int32 // by set, in trails
	latest []int32 // by state, the last trail that ends in it
	least  []cost  // by set of shared attackers, the regret of the best among its subsets
}

// lane is a blow on the defender in hand, with its place in the order of events.
type lane struct {
	blow
	needs, bars uint32 // the blows that must, and must not, have come before it
	last        bool   // its unit strikes last
	row         int    // in edges
}

// trail is a list of blows, held as its last and the trail before that.
type trail struct {
	regret cost
	before int32
	state  state
	lane   uint8
}

// The first two trails.
const (
	noTrail = iota
	emptyTrail
)

// ending is a trail that makes a bundle, with one more blow unless that is noLane.
type ending struct {
	regret cost
	trail  int32
	lane   int
}

const noLane = -1

// resized returns a slice of this length, with whatever was in it.
func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

// begin starts on the menu for a standing defender, once the lanes are set.
func (s *siege) begin(target foe, shared int, slack cost) {
	s.menu = menu{first: len(s.bundles), end: len(s.bundles), least: impossible}
	s.class, s.set, s.end, s.slack = target.class(), 0, 1<<(shared+s.cues), slack
	s.makeRoom(len(s.lanes) * len(s.worthsOf(s.class)) << 2)
	for i := range s.lanes {
		s.lanes[i].row = s.row(s.table, &s.lanes[i].blow, s.class)
	}
	s.latest = resized(s.latest, (target.hp()+1)<<2)
	clear(s.latest)
	s.starts, s.least = resized(s.starts, int(s.end)+1), resized(s.least, 1<<shared)
	s.trails, s.starts[0] = append(s.trails[:0], trail{}, trail{state: stateOf(target)}), emptyTrail
	s.nodes += 20 + len(s.latest)/32
}

func (s *siege) done() bool { return s.set == s.end }

// advance takes the next few sets.
func (s *siege) advance() {
	starts, least, cues := s.starts, s.least, uint(s.cues)&31
	allCues := uint32(1)<<cues - 1
	for stop := s.nodes + stride; s.set < s.end && s.nodes < stop; s.set++ {
		set, shared := s.set, s.set>>cues
		reached := shared == 0 || set&allCues != 0
		if set&allCues == 0 {
			regret := s.slack
			for rest := shared; rest != 0; rest &= rest - 1 {
				subset := shared ^ rest&-rest
				regret = min(regret, least[subset])
				reached = reached || starts[subset<<cues] != starts[(subset+1)<<cues]
			}
			s.best = ending{regret: regret}
			s.nodes += 3
		}
		if reached {
			s.extend(set)
		} else {
			for ; set&allCues != allCues; set++ {
				starts[set+1] = int32(len(s.trails))
			}
			s.set = set
			s.nodes += int(allCues / 4)
		}
		if starts[set+1] = int32(len(s.trails)); set&allCues == allCues {
			if least[shared] = s.best.regret; s.best.trail != noTrail {
				s.record(shared)
			}
		}
	}
}

// extend finds the trails that use just this set of blows, and the endings among them.
func (s *siege) extend(set uint32) {
	trails, starts, latest, bound := s.trails, s.starts, s.latest, s.best.regret
	first, mayFall, work := starts[set], set&s.vital == s.vital, 3+len(s.lanes)/3
	for l := range s.lanes {
		lane := &s.lanes[l]
		before := set ^ lane.bit
		if before >= set || before&(lane.needs|lane.bars) != lane.needs {
			continue
		}
		from, end, edges := starts[before], starts[before+1], s.edges[lane.row:]
		for work += int(end - from); from < end; from++ {
			t := &trails[from]
			e := &edges[t.state]
			if e.to == unknown {
				*e = s.edge(&lane.blow, s.class, t.state)
			}
			regret := t.regret + e.regret
			if regret >= bound {
				continue
			}
			if e.to == fallen {
				if mayFall && s.closes(set) {
					s.best, bound = ending{regret, from, l}, regret
				}
			} else if i := latest[e.to]; i < first {
				latest[e.to] = int32(len(trails))
				trails = append(trails, trail{regret, from, e.to, uint8(l)})
			} else if known := &trails[i]; regret < known.regret {
				known.regret, known.before, known.lane = regret, from, uint8(l)
			}
		}
	}
	s.trails = trails
	s.nodes += work + len(trails) - int(first)
	if int(first) < len(trails) && mayFall {
		s.conclude(set)
	}
}

func (s *siege) closes(set uint32) bool { return !s.mustClose || set&s.lastBlows != 0 }

// conclude tries stopping after each trail of a set, and ending it with a kill in a chain.
func (s *siege) conclude(set uint32) {
	first := s.starts[set]
	trails := s.trails[first:]
	if allCues := uint32(1)<<s.cues - 1; set&allCues == allCues && s.closes(set) {
		worths := s.worths[s.class]
		for i := range trails {
			if regret := trails[i].regret + worths[trails[i].state.hp()].hope; regret < s.best.regret {
				s.best = ending{regret, first + int32(i), noLane}
			}
		}
	}
	for l := range s.lanes {
		lane := &s.lanes[l]
		tooEarly := lane.last && s.earlyCues&^set != 0
		if !lane.chains || set&(lane.bit|lane.bars) != 0 || tooEarly || !lane.last && !s.closes(set) {
			continue
		}
		s.nodes += len(trails)
		for i := range trails {
			e := &s.edges[lane.row+int(trails[i].state)]
			if e.to == unknown {
				*e = s.edge(&lane.blow, s.class, trails[i].state)
			}
			if regret := trails[i].regret + e.regret; e.to == fallen && regret < s.best.regret {
				s.best = ending{regret, first + int32(i), l}
			}
		}
	}
}

// record adds the best ending to the menu.
func (s *siege) record(shared uint32) {
	path := len(s.paths)
	if s.paths = append(s.paths, 0); s.best.lane != noLane {
		s.paths = append(s.paths, uint8(s.best.lane))
	}
	for i := s.best.trail; i != emptyTrail; i = s.trails[i].before {
		s.paths = append(s.paths, s.trails[i].lane)
	}
	slices.Reverse(s.paths[path+1:])
	s.paths[path] = uint8(len(s.paths) - path - 1)
	s.nodes += 4 + len(s.paths) - path
	s.bundles = append(s.bundles, bundle{s.best.regret, shared, int32(path)})
	s.menu.end, s.menu.least = len(s.bundles), min(s.menu.least, s.best.regret)
	s.menu.work += len(s.least) >> bits.OnesCount32(shared)
}

// lanesOf returns a bundle's blows in order, as indexes into the lanes of its menu.
func (s *siege) lanesOf(b bundle) []uint8 { return s.paths[b.path+1:][:s.paths[b.path]] }
