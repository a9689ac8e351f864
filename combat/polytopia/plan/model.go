package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// model is what stays the same throughout a search.
type model struct {
	field      polytopia.Field
	scale      scale
	fighters   []fighter // at the start
	foes       []foe
	roles      []role  // by attacker
	neighbours [][]int // by defender, those standing at the start
	distances  []byte  // by attacker, then defender; nil without a map
	lastStrike cost    // of a plan that does not end as demanded
	mustBlast  []int   // the attackers that owe an explosion once they have attacked
	partial    bool    // some cards do not fit the packed states, and take no part
}

// role is what the search needs to know of an attacker's skills and orders.
type role struct {
	kinds    [2][]polytopia.ActionKind // its strikes before and after an attack
	goesOn   bool                      // an attack may not be its last strike
	price    price
	hasWide  bool // some strike of it touches its target's neighbours
	persists bool
	splash   bool
	last     bool
	atOnce   bool
}

// likeness is equal for cards that can take each other's place in any plan.
type likeness struct {
	card  polytopia.Card
	reach string
}

func newModel(f polytopia.Field, g Goal) *model {
	m := &model{field: f, scale: newScale(f, g)}
	if len(f.Reaches) > 0 {
		m.distances = make([]byte, len(f.Attackers)*len(f.Defenders))
		for _, r := range f.Reaches {
			m.distances[r.Attacker*len(f.Defenders)+r.Defender] = byte(min(r.Distance, 127))
		}
	}
	m.neighbours = make([][]int, len(f.Defenders))
	for _, pair := range f.Neighbours {
		for i, d := range pair {
			if other := pair[1-i]; f.Defenders[other].Standing() {
				m.neighbours[d] = append(m.neighbours[d], other)
			}
		}
	}
	m.addAttackers()
	m.addDefenders()
	return m
}

func (m *model) distance(attacker, defender int) polytopia.Distance {
	if m.distances == nil {
		return polytopia.FullRange
	}
	return polytopia.Distance(int8(m.distances[attacker*len(m.field.Defenders)+defender]))
}

// fits reports whether a card can be packed, and notes if it cannot.
func (m *model) fits(index int, c polytopia.Card) bool {
	fits := max(index, c.HP) <= fieldMask
	m.partial = m.partial || !fits
	return fits
}

// classOf returns the index of the first card of this likeness.
func classOf(classes map[likeness]int, like likeness, index int) int {
	if class, seen := classes[like]; seen {
		return class
	}
	classes[like] = index
	return index
}

func (m *model) addAttackers() {
	cards, width := m.field.Attackers, len(m.field.Defenders)
	m.fighters, m.roles = make([]fighter, len(cards)), make([]role, len(cards))
	classes := map[likeness]int{}
	for a, c := range cards {
		if wantsLastStrike(c) {
			m.lastStrike += m.scale.unmet
		}
		if !c.Ready() || !m.fits(a, c) {
			continue
		}
		like := likeness{card: c}
		if m.distances != nil {
			like.reach = string(m.distances[a*width:][:width])
		}
		class := classOf(classes, like, a)
		if m.roles[a] = m.roles[class]; class == a {
			m.roles[a] = roleOf(c)
			m.roles[a].price = m.scale.attacker(c)
		}
		if len(m.roles[a].kinds[min(1, c.Attacks)]) > 0 {
			m.fighters[a] = m.pack(class, c)
		}
		// A safe plan cannot honour an attack that was made before it began.
		ordered := c.Style == polytopia.ExplodeLater || c.Style == polytopia.ExplodeAtOnce && c.Attacks > 0
		if ordered && (c.Attacks == 0 || m.scale.goal != Safe) {
			m.mustBlast = append(m.mustBlast, a)
		}
	}
}

func roleOf(c polytopia.Card) role {
	r := role{
		goesOn:   c.Has(polytopia.Persist | polytopia.DoubleAttack | polytopia.Explode),
		persists: c.Has(polytopia.Persist),
		splash:   c.Has(polytopia.Splash),
		last:     c.StrikesLast,
		atOnce:   c.Style == polytopia.ExplodeAtOnce,
	}
	for c.Attacks = 0; c.Attacks == 0 || c.Attacks == 1 && r.goesOn; c.Attacks++ {
		options := polytopia.Field{Attackers: []polytopia.Card{c}}.Options(0)
		r.kinds[c.Attacks] = slices.DeleteFunc(options, func(k polytopia.ActionKind) bool { return !k.IsStrike() })
		r.hasWide = r.hasWide || slices.ContainsFunc(r.kinds[c.Attacks], r.isWide)
	}
	return r
}

// spreads reports whether a strike also hits its target's neighbours.
func (r *role) spreads(kind polytopia.ActionKind) bool {
	if kind == polytopia.AttackAction {
		return r.splash
	}
	return kind != polytopia.SplashAction
}

// isWide is like spreads, and counts an explosion that must follow at once.
func (r *role) isWide(kind polytopia.ActionKind) bool { return r.atOnce || r.spreads(kind) }

func (r *role) kindsFor(f fighter) []polytopia.ActionKind {
	if f&fighterAttacked != 0 {
		return r.kinds[1]
	}
	return r.kinds[0]
}

func (m *model) addDefenders() {
	cards := m.field.Defenders
	m.foes = make([]foe, len(cards))
	// A unit that explodes after its attack remembers which defender it struck.
	explodes := func(c polytopia.Card) bool { return c.Has(polytopia.Explode) }
	remembered := slices.ContainsFunc(m.field.Attackers, explodes)
	classes := map[likeness]int{}
	var column []byte
	for d, c := range cards {
		if !c.Standing() || !m.fits(d, c) {
			continue
		}
		class := d
		if !remembered && len(m.neighbours[d]) == 0 {
			column = column[:0]
			for i := d; i < len(m.distances); i += len(cards) {
				column = append(column, m.distances[i])
			}
			class = classOf(classes, likeness{c, string(column)}, d)
		}
		m.foes[d] = packFoe(class, c.Unit)
	}
}
