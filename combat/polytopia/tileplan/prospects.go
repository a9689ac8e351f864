package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// prospects is the most that an attacker might yet do, whatever its friends do first.
type prospects struct {
	reach  []tiles.Tile
	roles  []role
	listed int    // the tokens in all its roles
	sphere mask   // the defenders that it might touch
	near   mask   // those, and all that could be in its way
	links  []mask // groups of defenders that it might touch with no kill in between
	cure   int    // the HP that it might gain without a kill
	holds  bool   // it might end on the demanded tile
	tends  bool   // it might heal, swarm or be healed
	stung  bool   // its move might end next to tentacles
}

// live reports whether an attacker still belongs in the state.
func (p *prospects) live(open mask) bool { return p.sphere&open != 0 || p.holds || p.tends }

// role is all the hits that one attacker might deal in a turn.
type role struct {
	tokens             []*token
	targets            mask // of its strikes: it is void without any of them
	promotes, explodes bool
}

func (m *model) prospectsOf(f *form) *prospects {
	if f.prospects == nil {
		f.prospects = m.foresee(f)
		m.size += len(f.prospects.roles) + f.prospects.listed/4
	}
	return f.prospects
}

// foresight lists the roles of one attacker.
type foresight struct {
	*model
	*prospects
	actor *form
	seen  map[key]bool
	roams bool
}

// sketch is a role in the making.
type sketch struct {
	role
	key     key
	at      tiles.Tile
	link    mask // touched since its last kill
	strikes int
	killed  mask
	kills   int
	stung   bool
}

func (m *model) foresee(f *form) *prospects {
	p := &prospects{}
	if !f.Alive() {
		return p
	}
	if f.moves {
		p.reach = m.widestReach(f.Unit, m.all&^m.mortal)
	}
	fs := foresight{model: m, prospects: p, actor: f, seen: map[key]bool{}, roams: m.roamers[f.slot]}
	if fs.roams {
		p.roles = []role{{}}
	}
	fs.stand(sketch{at: f.At}, f.mayAttack())
	if f.Stage == tiles.Fresh && has(&f.Unit, polytopia.FreezeAtWill) && !f.Frozen {
		m.chilled |= m.beside(f.At)
		fs.touch(&sketch{}, m.withChains(m.beside(f.At)))
	}
	for _, to := range p.reach {
		p.near |= m.beside(to) | m.factsOf(to).within[0]
		p.stung = p.stung || m.beside(to)&m.jellies != 0
		fs.stand(fs.arrive(sketch{}, to), f.Stage == tiles.Fresh && f.mayAttack() && has(&f.Unit, polytopia.Dash))
	}
	if !fs.roams && !m.sealed && p.listed > m.mostListed {
		m.roamers[f.slot] = true
		return m.foresee(f)
	}
	if f.CanBePromoted() { // its health leaves that out only while it is unused
		p.cure += max(0, f.Promoted().HP-f.health)
	}
	p.near |= p.sphere | m.beside(f.At)
	if f.moves && (has(&f.Unit, polytopia.Hide) || f.Has(polytopia.Infiltrate)) { // it passes where it cannot end
		for d, e := range m.defenders {
			p.near |= mask(flag(e.At.Distance(f.At) <= escapeRange(f))) << d
		}
	}
	p.tends = p.tends || m.mayHeal(f) || has(&f.Unit, polytopia.Swarm) && f.mayAttack()
	return p
}

// stand follows a sketch that has come to a tile.
func (fs *foresight) stand(s sketch, mayAttack bool) {
	f := fs.actor
	fs.Spend(3 * (nodeWork + len(s.tokens)))
	fs.rest(s)
	if !mayAttack || !fs.roams && !fs.sealed && fs.listed > fs.mostListed {
		return
	}
	if fs.roams { // it forgets the way that it came
		s.tokens, s.key, s.targets, s.killed = nil, 0, 0, 0
	}
	visit := s.key.with(uint64(s.targets)).with(uint64(s.killed)).with(uint64(s.link))
	visit = visit.withInts(s.at.X, s.at.Y, s.kills, flag(s.stung))
	if s.strikes > 0 && fs.seen[visit] {
		return
	}
	fs.seen[visit] = true
	targets := fs.factsOf(s.at).within[min(mostRange, f.Kind.Range)] &^ s.killed
	for ; targets != 0; targets &= targets - 1 {
		if d := targets.first(); !fs.defenders[d].Hidden {
			fs.strike(s, d)
		}
	}
}

// strike follows a sketch through a strike that spares its target, and one that kills it.
func (fs *foresight) strike(s sketch, d int) {
	f, at := fs.actor, fs.defenders[d].At
	second := f.Has(polytopia.DoubleAttack) && (s.strikes > 0 || f.Stage == tiles.Again)
	again := f.Has(polytopia.DoubleAttack) && !second
	s.targets |= 1 << d
	s.strikes++
	if f.Has(polytopia.Freeze) {
		fs.chilled |= 1 << d
	}
	fs.touch(&s, fs.touchedByStrike(f, d))
	if f.Has(polytopia.Splash) {
		s = fs.hit(s, fs.beside(at), hitKind{blow: polytopia.SplashBlow})
	}
	hit := hitKind{blow: polytopia.DirectBlow, second: second}
	struck := fs.hit(s, 1<<d, hit)
	if f.Has(polytopia.Convert) {
		struck = fs.hit(struck, fs.chains[d]&^(1<<d), hit)
		fs.holds = fs.holds || fs.take.Made && fs.chains[d]&fs.defenderOn(fs.take.Tile) != 0
	}
	fs.stand(struck, again)
	if !fs.mortal.has(d) {
		return
	}
	promotes := !f.CanBePromoted() && f.promotedBy(s.kills+1)
	if f.Has(polytopia.Persist) || promotes {
		hit.finishes = true
		struck = fs.hit(s, 1<<d, hit)
	}
	struck.killed, struck.kills, struck.promotes = s.killed|1<<d, min(s.kills+1, polytopia.KillsToPromote), promotes
	if f.Has(polytopia.Persist) {
		struck.link, again = 0, true
	}
	if f.Ranged() || fs.mayStay(f, d) {
		fs.stand(struck, again)
	}
	if !f.Ranged() {
		fs.stand(fs.arrive(struck, at), again)
	}
}

// mayStay reports whether a melee attacker might not follow its victim.
func (m *model) mayStay(f *form, victim int) bool {
	ground := m.defenders[victim].under.Ground
	return ground != tiles.Field && ground != tiles.Forest || has(&f.Unit, polytopia.Swim)
}

func (fs *foresight) arrive(s sketch, at tiles.Tile) sketch {
	if has(&fs.actor.Unit, freezing) {
		fs.chilled |= fs.beside(at)
	}
	s.at, s.stung = at, s.stung || fs.beside(at)&fs.jellies != 0
	fs.touch(&s, fs.touchedOnArrival(fs.actor, at))
	if blow, hits := fs.arrivalBlow(fs.actor, at); hits {
		return fs.hit(s, fs.beside(at), hitKind{blow: blow})
	}
	return s
}

// rest ends a role where the sketch stands, with an explosion or without.
func (fs *foresight) rest(s sketch) {
	f := fs.actor
	distance := func(t tiles.Tile) int {
		escapes := s.strikes > 0 && has(&f.Unit, polytopia.Escape)
		return max(0, s.at.Distance(t)-flag(escapes)*escapeRange(f))
	}
	fs.holds = fs.holds || fs.take.Made && distance(fs.take.Tile) == 0
	for _, h := range fs.healers {
		if h != f.slot && distance(fs.attackers[h].At) <= 1 && (f.ails() || s.link != 0 || s.strikes > 0) {
			fs.tends, fs.cure = true, polytopia.HealerHP*len(fs.healers)
		}
	}
	if fs.keep(s); f.mayExplode() {
		fs.touch(&s, fs.withChains(fs.beside(s.at)))
		s.explodes = true
		fs.keep(fs.hit(s, fs.beside(s.at), hitKind{blow: polytopia.ExplosionBlow}))
	}
}

// escapeRange is no less than the tiles that an escape can cover: swift, and on roads.
func escapeRange(f *form) int { return 2 * (f.Kind.Movement + 1) }

func (fs *foresight) keep(s sketch) {
	if fs.roams {
		all := &fs.roles[0]
		for _, t := range s.tokens {
			if !slices.Contains(all.tokens, t) {
				all.tokens, fs.listed = append(all.tokens, t), fs.listed+1
			}
		}
		all.promotes = all.promotes || s.promotes
		return
	}
	k := s.key.with(uint64(s.targets)).withInts(flag(s.promotes), flag(s.explodes))
	if len(s.tokens) > 0 && !fs.seen[k] {
		fs.seen[k] = true
		fs.roles, fs.listed = append(fs.roles, s.role), fs.listed+len(s.tokens)
	}
}

// touch ties some defenders to those that the sketch has touched since its last kill.
func (fs *foresight) touch(s *sketch, touched mask) {
	fs.sphere |= touched
	if s.link |= touched; s.link.count() > 1 && !slices.Contains(fs.links, s.link) {
		joined := s.link
		for _, other := range fs.links {
			if other&s.link != 0 {
				joined |= other
			}
		}
		fs.links = append(slices.DeleteFunc(fs.links, func(other mask) bool { return other&joined != 0 }), joined)
	}
}

// hit adds a hit of one kind on each of some defenders.
func (fs *foresight) hit(s sketch, victims mask, kind hitKind) sketch {
	f := fs.actor
	kind.promoted = f.Veteran || f.promotedBy(s.kills)
	// The attacker's loss is counted only where it is simple to tell.
	free := f.promotedBy(s.kills) || s.stung || f.Has(polytopia.DoubleAttack|polytopia.Explode) ||
		fs.board.At(s.at).Has(tiles.Unseen)
	for ; victims != 0; victims &= victims - 1 {
		if t := fs.tokenFor(f.slot, victims.first(), kind); t != nil {
			t.free = t.free || !fs.sealed && (free || !fs.factsOf(s.at).covered.has(t.defender))
			s.tokens, s.key = append(slices.Clip(s.tokens), t), s.key+key(t.id).with(0)
		}
	}
	return s
}
