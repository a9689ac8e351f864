package plan

import "battlecalc/combat/polytopia"

// hit is what one blow does to one defender.
type hit struct {
	key        uint64
	change     cost // for both units
	hopeChange cost
	fighter    fighter // afterwards
	foe        foe     // afterwards
	hpAfter    uint16  // the attacker's
	strikerHP  uint16  // the attacker's as it struck
	legal      bool
}

// sideHit marks the kind of a strike as landing on a neighbour of its target.
const sideHit polytopia.ActionKind = 1 << (kindBits - 1)

// kindBits is the room in a key for any kind of action, and that mark.
const kindBits = 6

// What the table's work counts for, in nodes.
const (
	hitNodes   = 4
	fightNodes = 50
	stepNodes  = 300
)

const maxHits = 1 << 16 // 3 MB

// table remembers the rules' answer for each blow that has been asked about.
type table struct {
	*model
	hits    []hit // open addressing
	filled  int
	strikes [][]knownStrike // by class
	worths  [][]worth       // by class of defender, then HP
	nodes   int             // the work done, by the table and by its users
}

// worth is the cost of leaving a defender as it is, and the most that this can still fall.
type worth struct{ cost, hope cost }

// knownStrike is how the field has a unit strike, which no defender's state changes.
type knownStrike struct {
	kind     polytopia.ActionKind
	attacked bool
	distance polytopia.Distance
	strike   polytopia.Strike
}

func newTable(m *model) *table {
	return &table{
		model: m, hits: make([]hit, 64), strikes: make([][]knownStrike, len(m.fighters)),
		worths: make([][]worth, len(m.foes)),
	}
}

func slot(key uint64, size int) int { return int(key*0x9e3779b97f4a7c15>>40) & (size - 1) }

// hit returns the effect of a blow on a standing defender. It is valid until the next call.
func (t *table) hit(f fighter, kind polytopia.ActionKind, target foe) *hit {
	t.nodes += hitNodes
	key := (uint64(f)<<kindBits|uint64(kind))<<foeBits | uint64(target)
	for i := slot(key, len(t.hits)); ; i = (i + 1) & (len(t.hits) - 1) {
		switch h := &t.hits[i]; h.key {
		case key:
			return h
		case 0:
			h := t.fight(f, kind, target)
			if h.key = key; h.legal && kind == polytopia.AttackAction && t.roles[f.class()].goesOn {
				h.fighter = t.afterAttack(f, target)
			}
			return t.add(h)
		}
	}
}

func (t *table) add(h hit) *hit {
	switch old := t.hits; {
	case 2*t.filled < len(old):
	case len(old) == maxHits:
		clear(old)
		t.filled = 0
	default:
		t.hits, t.filled = make([]hit, 4*len(old)), 0
		for i := range old {
			if old[i].key != 0 {
				t.add(old[i])
			}
		}
		t.nodes += len(old)
	}
	i := slot(h.key, len(t.hits))
	for t.hits[i].key != 0 {
		i = (i + 1) & (len(t.hits) - 1)
	}
	t.hits[i] = h
	t.filled++
	return &t.hits[i]
}

// fight works out a hit, all but whether its attacker can go on.
func (t *table) fight(f fighter, kind polytopia.ActionKind, target foe) hit {
	t.nodes += fightNodes
	role, d := &t.roles[f.class()], target.class()
	strike, legal := t.strikeOf(f, kind, target)
	if !legal || target&foeSealed != 0 && !role.last {
		return hit{}
	}
	result := t.field.Rules.Fight(t.unpackUnit(f), t.unpackFoe(target), strike)
	h := hit{legal: true, hpAfter: uint16(result.Attacker.HP), strikerHP: uint16(result.StrikerHP)}
	if h.foe = packFoe(d, result.Defender); result.Removed() {
		h.foe = 0
	}
	h.foe |= flag(role.last, foeSealed)
	worths := t.worthsOf(d)
	h.change = worths[h.foe.hp()].cost - worths[target.hp()].cost
	h.hopeChange = worths[h.foe.hp()].hope - worths[target.hp()].hope
	if kind&sideHit != 0 {
		return h
	}
	if result.Refusal != polytopia.NotRefused || t.scale.goal == Safe && h.hpAfter == 0 {
		return hit{}
	}
	h.change += t.wear(f, result.Attacker.HP)
	return h
}

func (t *table) afterAttack(f fighter, target foe) fighter {
	t.nodes += stepNodes
	_, event, _ := t.duel(f, target).Step(polytopia.Action{Kind: polytopia.AttackAction})
	if event.After.LastTarget = target.class(); !event.After.Ready() {
		return spent
	}
	return t.pack(f.class(), event.After) | fighterUsed
}

// worthsOf returns a class of defender's worth at each HP.
func (t *table) worthsOf(class int) []worth {
	if t.worths[class] == nil {
		c := &t.field.Defenders[class]
		worths, least := make([]worth, c.HP+1), impossible
		for hp := range worths {
			cost := t.scale.defender(c, hp)
			least = min(least, cost)
			worths[hp] = worth{cost, cost - least}
		}
		t.worths[class] = worths
		t.nodes += 4 * c.HP
	}
	return t.worths[class]
}

// hope returns the most that strikes on a defender can take off the cost.
// Every bound rests on it.
func (t *table) hope(f foe) cost {
	if !f.standing() {
		return 0
	}
	return t.worthsOf(f.class())[f.hp()].hope
}

func (t *table) reaches(f fighter, kind polytopia.ActionKind, target foe) bool {
	_, legal := t.strikeOf(f, kind, target)
	return legal
}

// danger returns what an attacker would take from tentacles and from retaliation.
func (t *table) danger(f fighter, kind polytopia.ActionKind, target foe) (sting, retaliation int) {
	if !target.standing() {
		return 0, 0
	}
	strike, legal := t.strikeOf(f, kind, target)
	if !legal {
		return 0, 0
	}
	t.nodes += fightNodes
	result := t.field.Rules.Fight(t.unpackUnit(f), t.unpackFoe(target), strike)
	return result.Sting, result.Retaliation
}

// wear returns the cost of a strike that leaves its attacker with hp.
func (m *model) wear(f fighter, hp int) cost {
	price := &m.roles[f.class()].price
	return cost(f.hp()-hp)*price.hp + flag(hp == 0, price.life) + flag(f&fighterUsed == 0, price.use)
}

// duel returns the field with only these two units on it.
func (m *model) duel(f fighter, target foe) polytopia.Field {
	return polytopia.Field{
		Rules:             m.field.Rules,
		Attackers:         []polytopia.Card{m.unpack(f)},
		Defenders:         []polytopia.Card{{Unit: m.unpackFoe(target)}},
		Reaches:           []polytopia.Reach{{Distance: m.distance(f.class(), target.class())}},
		RangedRetaliation: m.field.RangedRetaliation,
	}
}

func (t *table) strikeOf(f fighter, kind polytopia.ActionKind, target foe) (polytopia.Strike, bool) {
	if kind&sideHit != 0 {
		blow, _ := (kind &^ sideHit).Blow()
		if blow == polytopia.DirectBlow {
			blow = polytopia.SplashBlow
		}
		return polytopia.Strike{Blow: blow, Distance: polytopia.AlreadyAdjacent}, true
	}
	want := knownStrike{kind: kind, attacked: f&fighterAttacked != 0, distance: t.distance(f.class(), target.class())}
	for _, known := range t.strikes[f.class()] {
		if want.strike = known.strike; want == known {
			return known.strike, true
		}
	}
	t.nodes += fightNodes
	hits := t.duel(f, target).Preview(polytopia.Action{Kind: kind})
	if hits == nil {
		return polytopia.Strike{}, false
	}
	want.strike = hits[0].Strike
	t.strikes[f.class()] = append(t.strikes[f.class()], want)
	return want.strike, true
}
