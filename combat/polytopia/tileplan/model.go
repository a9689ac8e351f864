package tileplan

import (
	"math/bits"
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// mask is a set of a model's defenders.
type mask uint64

const mostDefenders = 64

func (m mask) first() int     { return bits.TrailingZeros64(uint64(m)) }
func (m mask) count() int     { return bits.OnesCount64(uint64(m)) }
func (m mask) has(d int) bool { return m>>d&1 != 0 }

// model is the relaxation of the rest of a turn: each attacker acts as if its friends were not in its way.
type model struct {
	*scale
	*meter
	scope
	from  *line
	board tiles.Board // as it is, or with every change that the attackers could make to it
	// isBound says that no real line of play scores more than the relaxation's best.
	isBound bool

	attackers, defenders []*form // as they are at first
	tileFacts            []tileFacts
	all, jellies         mask
	chains               []mask       // for each defender, its whole Centipede or else itself
	mortal               mask         // the defenders that might be removed
	chilled              mask         // and frozen
	healers              []int        // among the attackers
	roamers              []bool       // by attacker
	pinned               []tiles.Unit // the friends that cannot make way

	forms      map[identity]*form
	options    table[[]option]
	actions    table[*action]
	tokens     [][]*token // for each defender
	tokenCount int
	sealed     bool // there will be no more tokens
	size       int  // the forms, roles and columns that it holds
}

// tileFacts is who is near a tile.
type tileFacts struct {
	within  [mostRange + 1]mask // the defender on it, and then the others up to each distance
	covered mask                // those whose range takes it in
	healers uint64
}

const mostRange = 3

// scope is what a model takes in.
type scope struct {
	granted bool  // terrain changes come free
	hasty   bool  // it is for finding good plans only, and so skips what seldom leads to one
	actors  []int // the units that may act, or nil for all

	// A chain through a dense crowd has too many ways to list. An attacker whose roles
	// would hold more tokens than mostListed is a roamer: it has one role, with them all.
	mostListed int
	// A defender with more columns than this is taken to die for nothing.
	mostColumns int
}

var (
	forProof = scope{granted: true, mostListed: 30_000, mostColumns: 3000}
	forPlans = scope{hasty: true, mostListed: 1500, mostColumns: 400}
)

// newModel relaxes what is left of a turn.
func newModel(s *scale, meter *meter, from *line, within scope) *model {
	m := &model{scale: s, meter: meter, scope: within, from: from, board: from.Board, forms: map[identity]*form{}}
	m.isBound = s.whole && m.granted && !m.hasty
	m.cast()
	m.survey()
	if m.granted {
		m.grantTerrain()
	}
	m.findMortals()
	m.isBound = m.isBound && !slices.ContainsFunc(m.attackers, m.escapesModel)
	return m
}

// cast picks the attackers, and the defenders nearest to them.
func (m *model) cast() {
	var enemies []int
	distance := make([]int, len(m.from.Units))
	for i, u := range m.from.Units {
		switch {
		case !u.Alive():
		case u.Side != m.from.ToMove:
			enemies = append(enemies, i)
		default:
			u.Leader = tiles.NoUnit
			f := m.formOf(identity{Unit: u, index: i, slot: len(m.attackers), used: m.from.used(i)})
			if f.fixed && !f.mayAttack() {
				m.pinned = append(m.pinned, u)
			}
			if m.actors != nil && !slices.Contains(m.actors, i) {
				continue
			}
			if m.attackers = append(m.attackers, f); m.mayHeal(f) {
				m.healers = append(m.healers, f.slot)
			}
		}
	}
	for _, e := range enemies {
		distance[e] = 2 * tiles.MaxSize
		for _, a := range m.attackers {
			distance[e] = min(distance[e], a.At.Distance(m.from.Units[e].At)+flag(a.fixed)*tiles.MaxSize)
		}
	}
	if len(enemies) > mostDefenders {
		slices.SortStableFunc(enemies, func(a, b int) int { return distance[a] - distance[b] })
		enemies, m.isBound = enemies[:mostDefenders], false
	}
	for d, e := range enemies {
		u := m.from.Units[e]
		u.Leader = slices.Index(enemies, u.Leader)
		m.defenders = append(m.defenders, m.formOf(identity{Unit: u, index: e, slot: d, under: m.board.At(u.At)}))
	}
}

func (m *model) mayHeal(f *form) bool {
	return f.Has(polytopia.Heal) && f.Stage == tiles.Fresh && !f.Frozen
}

func (m *model) survey() {
	m.Spend(len(m.board.Terrain) + len(m.from.Units)*stepWork)
	m.tileFacts, m.chains = make([]tileFacts, len(m.board.Terrain)), make([]mask, len(m.defenders))
	heads := make([]int, len(m.defenders))
	for d, f := range m.defenders {
		for t := range m.board.Within(mostRange, f.At).All() {
			facts, distance := m.factsOf(t), t.Distance(f.At)
			for r := distance; r <= mostRange*flag(distance > 0); r++ {
				facts.within[r] |= 1 << d
			}
			facts.covered |= mask(flag(distance <= f.Kind.Range)) << d
		}
		m.all |= 1 << d
		m.jellies |= mask(flag(f.Has(polytopia.Tentacles) && !f.Frozen)) << d
		for heads[d] = d; m.defenders[heads[d]].Leader != tiles.NoUnit; {
			heads[d] = m.defenders[heads[d]].Leader
		}
		m.chains[heads[d]] |= 1 << d
	}
	for d, head := range heads {
		m.chains[d] = m.chains[head]
	}
	for h, slot := range m.healers {
		for t := range m.board.Within(1, m.attackers[slot].At).All() {
			m.factsOf(t).healers |= uint64(flag(t != m.attackers[slot].At)) << (h % 64)
		}
	}
}

func (m *model) factsOf(t tiles.Tile) *tileFacts { return &m.tileFacts[m.board.Index(t)] }

func (m *model) beside(t tiles.Tile) mask { return m.factsOf(t).within[1] }

func (m *model) defenderOn(t tiles.Tile) mask {
	if !m.board.Holds(t) {
		return 0
	}
	return m.factsOf(t).within[0]
}

// withChains adds the rest of each Centipede, which a hit on one part can change.
func (m *model) withChains(some mask) mask {
	for rest := some; rest != 0; rest &= rest - 1 {
		some |= m.chains[rest.first()]
	}
	return some
}

// lifted returns a position with one attacker, first, and of the others only those that stay in its way.
func (m *model) lifted(actor tiles.Unit, standing, converted mask, friends []tiles.Unit) *tiles.Position {
	m.Spend(reachWork)
	p := m.from.Position
	p.Board, p.Units = m.board, append(make([]tiles.Unit, 0, 1+len(m.defenders)+len(friends)), actor)
	for rest := standing | converted; rest != 0; rest &= rest - 1 {
		// As it was at first, so a Segment that becomes a head gains no zone of control.
		u := m.defenders[rest.first()].Unit
		if u.Leader = tiles.NoUnit; converted.has(rest.first()) {
			u.Side = actor.Side
		}
		p.Units = append(p.Units, u)
	}
	p.Units = append(p.Units, friends...)
	return &p
}
