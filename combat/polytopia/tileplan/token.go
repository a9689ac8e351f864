package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// token is a hit that one attacker might deal to one defender, at the most strength that it could have.
type token struct {
	hitKind
	attacker, defender int
	id                 int    // in the model
	bit                uint64 // among its defender's
	rivals             uint64 // its attacker's tokens on that defender that share no role with it, and itself
	free               bool   // it might cost the attacker nothing
	striker            polytopia.Unit
	results            []wound // by the defender's HP and poison, once known
}

type hitKind struct {
	blow     polytopia.Blow
	second   bool // of a double attack
	finishes bool // it must kill, for a chain to go on
	promoted bool
}

// wound is the least that some hits leave of a defender, and the least that they cost the attackers.
type wound struct {
	hp                    int16
	deaths, hpLost, stars int16
	poisoned, known       bool
}

// tokenFor finds a token, or makes it. Once the model is sealed it returns nil for a new one,
// as the attackers' first roles took in every real hit.
func (m *model) tokenFor(attacker, defender int, kind hitKind) *token {
	a := m.attackers[attacker]
	striker := a.Unit.Unit
	if a.CanBePromoted() {
		striker = striker.Promoted()
	}
	if slices.ContainsFunc(m.healers, func(h int) bool { return m.attackers[h].At.Distance(a.At) <= escapeRange(a) }) {
		striker.HP = min(striker.MaxHP, striker.HP+polytopia.HealerHP*len(m.healers))
	}
	if kind.promoted = kind.promoted && !a.Veteran && striker.HP < striker.MaxHP; kind.promoted {
		striker = striker.Promoted()
	}
	list := &m.tokens[defender]
	for _, t := range *list {
		if t.attacker == attacker && t.hitKind == kind {
			return t
		}
	}
	if m.sealed {
		return nil
	}
	if !striker.Can(kind.blow) {
		striker = striker.Aboard(m.from.ShipFor(striker.Kind))
	}
	t := &token{hitKind: kind, attacker: attacker, defender: defender, id: m.tokenCount, striker: striker}
	t.bit = 1 << len(*list)
	*list, m.tokenCount = append(*list, t), m.tokenCount+1
	return t
}

// after returns the least that a token could leave of a defender.
func (m *model) after(t *token, f *form, w wound) wound {
	first := m.defenders[f.slot]
	if t.results == nil {
		t.results = make([]wound, 2*first.HP+2)
	}
	result := &wound{}
	if f.Kind == first.Kind {
		result = &t.results[2*int(w.hp)+flag(w.poisoned)]
	}
	if !result.known {
		m.Spend(nodeWork * 2)
		p := tiles.Position{Board: m.board, Techs: m.from.Techs, Units: []tiles.Unit{f.Unit}}
		victim := f.Unit.Unit
		victim.HP, victim.Poisoned, victim.Bonus = int(w.hp), w.poisoned, p.Bonus(0)
		strike := polytopia.Strike{Blow: t.blow, Distance: polytopia.AlreadyAdjacent, OnCity: true}
		fight := m.from.Rules.Fight(t.striker, victim, strike)
		a, died := m.attackers[t.attacker], flag(fight.Attacker.HP == 0 && fight.Retaliation > 0)
		*result = wound{
			int16(fight.Defender.HP * flag(!fight.Converted)),
			int16(died), int16(min(a.HP, fight.Retaliation)), int16(died * m.starsOf(a)),
			fight.Defender.Poisoned, true,
		}
	}
	if w.hp, w.poisoned = result.hp, result.poisoned; !t.free && !m.chilled.has(f.slot) {
		w.deaths, w.hpLost, w.stars = w.deaths+result.deaths, w.hpLost+result.hpLost, w.stars+result.stars
	}
	return w
}

func (m *model) findRivals() {
	for _, list := range m.tokens {
		for _, t := range list {
			t.rivals = 0
			for _, other := range list {
				t.rivals |= other.bit * uint64(flag(other.attacker == t.attacker))
			}
		}
	}
	for _, a := range m.attackers {
		for _, r := range a.prospects.roles {
			m.Spend(1 + len(r.tokens)*len(r.tokens)/3)
			for _, t := range r.tokens {
				for _, other := range r.tokens {
					// A roamer's role is all its chains at once, and each of those strikes a defender once.
					sameStrike := other.blow == t.blow && other.second == t.second
					if other != t && other.defender == t.defender && (!m.roamers[a.slot] || !sameStrike) {
						t.rivals &^= other.bit
					}
				}
			}
		}
	}
}
