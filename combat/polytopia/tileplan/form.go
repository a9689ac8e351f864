package tileplan

import (
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// identity is a unit as the relaxation knows it. Where tiles make no difference, At stands for them all.
type identity struct {
	tiles.Unit               // a defender's Leader is a slot
	index      int           // in the position
	slot       int           // among the model's attackers, or its defenders
	under      tiles.Terrain // a defender's tile, which a freeze can change
	used       bool
}

// form is one identity, with what is worked out about it once. A state has a form for each unit.
type form struct {
	identity
	key   key
	value score // if it does no more, but for a promotion that it has earned

	health int // the HP in that

	moves  bool // an attacker that may move now
	mobile bool // one that may leave its tile other than by a kill
	fixed  bool // one that will never leave its tile

	prospects *prospects // of an attacker
	columns   []column   // of a defender
}

func (m *model) formOf(id identity) *form {
	id.used = id.used && m.weight[unusedDigit] != 0
	if f, found := m.forms[id]; found {
		return f
	}
	m.Spend(stepWork / 2)
	f := &form{identity: id, key: key(len(m.forms)).with(1)}
	m.forms[id], m.size = f, m.size+4
	last := id.Unit
	if id.Side == m.from.ToMove && m.from.Units[id.index].Side == id.Side && !id.Frozen && id.Alive() {
		if id.CanBePromoted() && (id.used || m.weight[unusedDigit] == 0) {
			last.Unit = last.Promoted()
		}
		skids := has(&id.Unit, polytopia.Skate) && m.board.At(id.At).Ground != tiles.Ice && !m.board.At(id.At).AtSea()
		escapes := id.Stage == tiles.Attacked && has(&id.Unit, polytopia.Escape) && !skids
		f.moves = id.Kind.Movement > 0 && (id.Stage == tiles.Fresh || escapes)
		f.mobile = f.moves || id.Has(polytopia.Explode) && id.Stage != tiles.Done ||
			has(&id.Unit, polytopia.Follow) || has(&id.Unit, polytopia.Escape) && f.mayAttack()
		f.fixed = !f.mobile && (!f.mayAttack() || id.Ranged())
	} else {
		f.fixed = true
	}
	f.health = m.digitsOf(id.index, &last, id.used)[healthDigit]
	f.value = m.value(id.index, &last, id.used)
	return f
}

// mayAttack may be true where the engine refuses, but never the other way round.
func (f *form) mayAttack() bool {
	dashes := f.Stage == tiles.Moved && has(&f.Unit, polytopia.Dash)
	return !f.Frozen && f.Can(polytopia.DirectBlow) && (f.Stage == tiles.Fresh || f.Stage == tiles.Again || dashes)
}

func (f *form) mayExplode() bool {
	return !f.Frozen && f.Has(polytopia.Explode) && f.Stage != tiles.Done
}

func (f *form) ails() bool { return f.HP < f.MaxHP || f.Poisoned }

// affectsOnArrival reports whether an attacker may hit or freeze the neighbours of a tile that it comes to.
func (m *model) affectsOnArrival(f *form, at tiles.Tile) bool {
	_, hits := m.arrivalBlow(f, at)
	return hits || has(&f.Unit, polytopia.AutoFreeze)
}

// arrivalBlow returns how an attacker may hit the neighbours of a tile that it comes to.
func (m *model) arrivalBlow(f *form, at tiles.Tile) (blow polytopia.Blow, hits bool) {
	if f.Has(polytopia.Tentacles) {
		return polytopia.TentacleBlow, true
	}
	boardsAStomper := false
	if m.board.At(at).Has(tiles.Port) {
		ship := m.from.ShipFor(f.Kind)
		boardsAStomper = ship != nil && ship.Skills.Has(polytopia.Stomp)
	}
	return polytopia.StompBlow, f.Has(polytopia.Stomp) || boardsAStomper
}

// touchedOnArrival returns the defenders that can change an attacker's arrival, or be changed by it.
func (m *model) touchedOnArrival(f *form, at tiles.Tile) mask {
	if m.affectsOnArrival(f, at) {
		return m.withChains(m.beside(at))
	}
	return m.beside(at) & m.jellies
}

// touchedByStrike is the same for a strike.
func (m *model) touchedByStrike(f *form, target int) mask {
	at, touched := m.defenders[target].At, mask(1)<<target
	if f.Has(polytopia.Splash) {
		touched |= m.beside(at)
	}
	if !f.Ranged() {
		touched |= m.touchedOnArrival(f, at)
	}
	return m.withChains(touched)
}

func (f *form) mayBeDragged() bool { return has(&f.Unit, polytopia.Follow) }

// mayVanish reports whether an idle attacker could clear its tile without needing another in its reach.
func (f *form) mayVanish() bool { return f.mayExplode() || f.mayBeDragged() || f.prospects.stung }

// promotedBy reports whether an attacker may be promoted after so many more kills.
func (f *form) promotedBy(kills int) bool {
	u := f.Unit
	u.Kills += kills
	return u.CanBePromoted()
}
