package plan

import "slices"

// Limits on the divider, which bound its memory to about 40 MB.
const (
	maxBits    = 18
	maxLayers  = 1 << 20
	maxTrails  = 1 << 20
	maxBundles = 1 << 19
	maxScripts = 1 << 12
	maxMenus   = 1 << 15
)

// divider is an exact search that solves each defender apart, and then shares out the
// attackers. It does so for each choice of scripts. Where the defenders' solutions
// disagree on which of two events comes first, it tries both ways.
type divider struct {
	*scope
	cast
	siege   siege
	sharing sharing
	known   map[uint64]menu

	fronts []front // the standing defenders that can be hit
	base   int     // the steps on the board at the start
	ideal  cost    // if the best befell every defender, for free
	fees   cost    // of the chosen scripts
	absent uint32  // the shared bits that they withhold
	orders []order // yet to be tried for them; the last is in hand
	phase  phase
	timed  []timedAction

	// doubt is a cost that some plan not looked at may reach, or impossible.
	doubt cost
}

// front is a defender, and the blows that the chosen scripts deal it.
type front struct {
	defender int
	cues     []blow
	closes   bool   // it must take a blow from a unit that strikes last
	key      uint64 // of its menu
}

type phase uint8

const (
	finished phase = iota
	listing        // the menus, from those known
	besieging
	dividing
)

// start begins a search, and reports whether the divider can do it within about so many nodes.
func (v *divider) start(most int) bool {
	v.phase, v.doubt = finished, -impossible
	if !v.assign(v.scope) {
		return false
	}
	v.fronts = v.fronts[:0]
	for _, d := range v.defenders {
		v.addFront(d)
		for _, other := range v.neighbours[d] {
			if v.cues > 0 {
				v.addFront(other)
			}
		}
	}
	if len(v.fronts) == 0 || (len(v.fronts)-1)<<v.bits > maxLayers {
		return false
	}
	if v.ideal = v.cost; slices.ContainsFunc(v.attackers, func(a int) bool { return v.roles[a].last }) {
		v.ideal -= v.lastStrike
		v.addLastStrike(v.lastStrike, len(v.fronts))
	}
	// Sharing out takes at least about 2.5^bits steps for each defender but two.
	work := len(v.fronts)*(8+1<<v.bits) + max(0, len(v.fronts)-2)<<(v.bits*4/3)/4
	if v.choices(most) > most/work {
		return false
	}

	v.siege.table, v.sharing.siege = v.table, &v.siege
	v.base, v.doubt = len(v.steps), impossible
	for _, f := range v.fronts {
		v.ideal -= v.hope(v.foes[f.defender])
	}
	v.forget()
	v.deal()
	return true
}

func (v *divider) front(d int) int {
	return slices.IndexFunc(v.fronts, func(f front) bool { return f.defender == d })
}

func (v *divider) addFront(d int) {
	if v.foes[d].standing() && v.front(d) < 0 {
		v.fronts = slices.Grow(v.fronts, 1)[:len(v.fronts)+1]
		v.fronts[len(v.fronts)-1].defender = d
	}
}

func (v *divider) forget() {
	if v.known == nil {
		v.known = map[uint64]menu{}
	}
	clear(v.known)
	v.siege.bundles, v.siege.paths = v.siege.bundles[:0], v.siege.paths[:0]
}

// deal hands the blows of the chosen scripts to the defenders.
func (v *divider) deal() {
	for i := range v.fronts {
		v.fronts[i].cues, v.fronts[i].closes = v.fronts[i].cues[:0], false
	}
	var fixed order
	v.fees, v.absent = 0, 0
	for _, p := range v.players {
		script := &v.scripts[p.chosen]
		v.fees, v.absent = v.fees+script.cost, v.absent|script.benched
		for _, strike := range script.strikes[:script.length] {
			v.cue(strike.target, strike.blow)
			if v.roles[strike.actor].spreads(strike.kind &^ sideHit) {
				strike.kind, strike.vital, strike.hpAfter = strike.kind|sideHit, false, 0
				for _, d := range v.neighbours[strike.target] {
					v.cue(d, strike.blow)
				}
			}
		}
		if script.closes > 0 {
			v.fronts[script.closes-1].closes = true
		}
		if script.length == 2 {
			fixed.add(script.strikes[0].event, script.strikes[1].event)
		}
	}
	v.orders = append(v.orders[:0], fixed)
	v.list()
}

func (v *divider) cue(d int, b blow) {
	if i := v.front(d); i >= 0 {
		b.bit = 1 << len(v.fronts[i].cues)
		v.fronts[i].cues = append(v.fronts[i].cues, b)
	}
	v.nodes += 4 + len(v.fronts)/4
}

func (v *divider) list() {
	if len(v.siege.bundles) > maxBundles/2 || len(v.known) > maxMenus {
		v.forget()
	}
	v.phase, v.sharing.menus = listing, v.sharing.menus[:0]
}

func (v *divider) stop() { v.phase = finished }

func (v *divider) done() bool { return v.phase == finished }

func (v *divider) slack() cost { return v.limit - v.ideal - v.fees }

// advance does a little work.
func (v *divider) advance() {
	v.nodes += 4
	switch menus := &v.sharing.menus; {
	case v.phase == besieging:
		if v.siege.advance(); len(v.siege.trails) > maxTrails || len(v.siege.bundles) > maxBundles {
			v.phase, v.doubt = finished, -impossible
		} else if v.siege.done() {
			v.known[v.fronts[len(*menus)].key] = v.siege.menu
			v.phase, *menus = listing, append(*menus, v.siege.menu)
		}
	case v.phase == dividing && !v.sharing.done():
		v.sharing.advance()
	case v.phase == dividing || v.slack() <= 0:
		v.conclude()
	case len(*menus) == len(v.fronts):
		v.phase = dividing
		v.sharing.begin(v.bits, v.slack())
	default:
		f := &v.fronts[len(*menus)]
		f.key = v.keyOf(f)
		if m, ok := v.known[f.key]; ok {
			*menus = append(*menus, m)
			return
		}
		v.phase = besieging
		v.arm(f)
		v.siege.begin(v.foes[f.defender], v.bits, v.limit-v.ideal)
	}
}

// keyOf hashes all that a defender's menu depends on.
func (v *divider) keyOf(f *front) uint64 {
	key, events := mix(uint64(v.foes[f.defender])<<32|uint64(v.absent)|flag[uint64](f.closes, 1<<31)), v.chainEvents
	for i := range f.cues {
		c := &f.cues[i]
		key = mix(key + c.key()<<5 + uint64(c.event)<<1 + flag[uint64](c.vital, 1))
		events |= 1 << c.event
	}
	for e, later := range v.orders[len(v.orders)-1][:v.events] {
		if events>>e&1 != 0 && later&events != 0 {
			key = mix(key + uint64(later&events)<<8 + uint64(e))
		}
	}
	v.nodes += 6 + len(f.cues)
	return key
}

// arm gives the siege the blows that a defender can take.
func (v *divider) arm(f *front) {
	s, order := &v.siege, &v.orders[len(v.orders)-1]
	s.lanes, s.cues, s.vital = s.lanes[:0], len(f.cues), 0
	s.mustClose, s.lastBlows, s.earlyCues = f.closes, 0, 0
	for _, b := range f.cues {
		if s.lanes = append(s.lanes, lane{blow: b}); b.vital {
			s.vital |= b.bit
		}
	}
	for _, b := range v.shared {
		if b.bit&v.absent == 0 {
			b.bit <<= s.cues
			s.lanes = append(s.lanes, lane{blow: b})
		}
	}
	for i := range s.lanes {
		first := &s.lanes[i]
		last := v.roles[first.actor].last
		if first.last = last; last {
			s.lastBlows |= first.bit
		} else if i < s.cues {
			s.earlyCues |= first.bit
		}
		if first.event == noEvent && v.lastStrike == 0 {
			continue
		}
		for j := range s.lanes {
			second := &s.lanes[j]
			ordered := first.event != noEvent && second.event != noEvent && order.has(first.event, second.event)
			if !last && v.roles[second.actor].last || ordered {
				first.bars |= second.bit
				second.needs |= flag(i < s.cues, first.bit)
			}
		}
	}
	v.nodes += 4 * len(s.lanes)
}

// conclude acts on the best sharing for the order in hand, and moves on.
func (v *divider) conclude() {
	last := len(v.orders) - 1
	given := v.orders[last]
	if v.phase != dividing || v.sharing.regret >= v.slack() {
		v.orders = v.orders[:last]
	} else if first, second, clash := v.stage(given); clash {
		v.orders = append(v.orders, given)
		v.orders[last].add(first, second)
		v.orders[last+1].add(second, first)
	} else {
		v.orders = v.orders[:last]
		// The board has the last word: a plan that it refuses leaves the question open.
		if promised := v.ideal + v.fees + v.sharing.regret; v.limit > promised {
			v.doubt = min(v.doubt, promised)
		}
	}
	switch {
	case len(v.orders) > 0:
		v.list()
	case v.limit > v.ideal && v.next():
		v.deal()
	default:
		v.phase = finished
	}
}
