package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// option is a step that an attacker may take, with all the tiles that give the same result.
// The move to one of those is part of it.
type option struct {
	key     key // of all that the result depends on, but for the defenders touched
	kind    tiles.StepKind
	target  tiles.Tile
	stands  spot
	touches mask
	promote bool // first
	forHeal bool // a move that does nothing but change who is healed
}

// spot is the tiles on one of which a unit stands.
type spot struct {
	tiles []tiles.Tile
	key   key
}

func (s *spot) add(t tiles.Tile) {
	s.tiles, s.key = append(s.tiles, t), s.key+key(t.X).with(uint64(t.Y))
}

func (s *spot) isOnly(t tiles.Tile) bool { return len(s.tiles) == 1 && s.tiles[0] == t }

// optionsOf returns an attacker's options, which depend on who is left but not on their HP.
func (m *model) optionsOf(f *form, standing, converted mask) []option {
	near := f.prospects.near
	k := f.key.with(uint64(standing & near)).with(uint64(converted & near))
	list, found := m.options.get(k)
	if !found {
		list = m.listOptions(f, standing&near, converted&near)
		m.options.put(k, list, cacheSlots/4)
	}
	return list
}

func (m *model) listOptions(f *form, standing, converted mask) (list []option) {
	p := m.lifted(f.Unit, standing, converted, m.pinned)
	add := func(kind tiles.StepKind, stand, target tiles.Tile, touches mask, class key) *option {
		k := class.withInts(int(kind), target.X, target.Y) + f.key
		i := slices.IndexFunc(list, func(o option) bool { return o.key == k })
		if i < 0 {
			i, list = len(list), append(list, option{key: k, kind: kind, target: target, touches: touches & standing})
		}
		list[i].stands.add(stand)
		return &list[i]
	}
	addStrikes := func(stand tiles.Tile) {
		if beside := m.beside(stand) & standing; f.mayExplode() && beside != 0 {
			add(tiles.Explode, stand, tiles.Tile{}, m.withChains(beside), key(beside))
		}
		for rest := m.factsOf(stand).within[min(mostRange, f.Kind.Range)] & standing; rest != 0; rest &= rest - 1 {
			m.Spend(2 * nodeWork)
			d := rest.first()
			strike := tiles.Step{Kind: tiles.Attack, From: stand, To: m.defenders[d].At}
			if p.Refusal(strike).Reason == tiles.NotRefused {
				add(tiles.Attack, stand, strike.To, m.touchedByStrike(f, d), m.strikeClass(f, stand, d))
			}
		}
	}
	addStrikes(f.At)
	if m.mayHeal(f) {
		add(tiles.Heal, f.At, tiles.Tile{}, 0, 0)
	}
	if has(&f.Unit, polytopia.Swarm) && f.mayAttack() {
		add(tiles.Swarm, f.At, tiles.Tile{}, 0, 0)
	}
	if beside := m.beside(f.At) & standing; has(&f.Unit, polytopia.FreezeAtWill) && beside != 0 {
		add(tiles.Freeze, f.At, tiles.Tile{}, m.withChains(beside), 0)
	}
	for to := range p.Reach(0).All() {
		m.Spend(nodeWork)
		p.Units[0] = f.Unit
		quiet := p.Quiet(0, to)
		forHeal := f.ails() && m.factsOf(to).healers != m.factsOf(f.At).healers
		if touches := m.touchedOnArrival(f, to); !quiet || forHeal {
			class := m.outlook(f, to).withInts(int(m.board.At(to).Ground), int(m.board.At(to).Features), flag(quiet))
			add(tiles.Move, to, tiles.Tile{}, touches, class.with(uint64(m.board.At(to).Land))).forHeal = quiet
		}
		if quiet && f.Stage == tiles.Fresh {
			p.Units[0].At, p.Units[0].Stage = to, tiles.Moved
			addStrikes(to)
		}
	}
	if f.CanBePromoted() {
		for _, o := range list {
			o.key, o.promote = o.key.with(0), true
			list = append(list, o)
		}
	}
	return list
}

// strikeClass is equal for the tiles from which a strike on a defender comes to the same.
func (m *model) strikeClass(f *form, stand tiles.Tile, d int) key {
	staysToStrike := f.Has(polytopia.Persist) && (f.Ranged() || m.mayStay(f, d))
	if staysToStrike || f.Has(polytopia.DoubleAttack|polytopia.Explode) {
		return m.outlook(f, stand)
	}
	return m.footing(f, stand).withInts(flag(m.factsOf(stand).covered.has(d) && !f.Has(polytopia.Surprise)))
}

// outlook is equal for the tiles from which all of an attacker's further strikes come to the same.
func (m *model) outlook(f *form, stand tiles.Tile) key {
	facts := m.factsOf(stand)
	inRange := facts.within[min(mostRange, max(1, f.Kind.Range))]
	k := m.footing(f, stand).with(uint64(inRange)).with(uint64(m.touchedOnArrival(f, stand)))
	if f.Has(polytopia.Surprise) {
		return k
	}
	return k.with(uint64(inRange & facts.covered))
}

// footing is equal for the tiles that are as good for all but reaching a defender.
func (m *model) footing(f *form, stand tiles.Tile) key {
	if has(&f.Unit, polytopia.Escape) && (f.prospects.holds || f.prospects.tends) {
		return key(0).withInts(stand.X, stand.Y)
	}
	terrain := m.board.At(stand)
	return key(m.factsOf(stand).healers).withInts(flag(terrain.Has(tiles.Unseen)),
		flag(m.take == Demand{true, stand}), flag(has(&f.Unit, polytopia.Skate) && terrain.Ground == tiles.Ice))
}
