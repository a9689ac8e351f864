package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// action is what an option does in one state, as the engine played it.
type action struct {
	attackers, defenders        []*form // those that it changes, as they become. The actor is first
	gain                        score
	changed, removed, converted mask
	advance                     spot // the victim's tile, if the actor steps onto it
	// deferrable says that the action gives no friend a new option. It may as well
	// wait until the next action on the defenders that it touches.
	deferrable bool
	onlyStings bool // it is deferrable, and a move that changes no defender
}

// actionOf returns an option's action, or nil if it is illegal or of no use.
func (m *model) actionOf(s *state, actor *form, o *option) *action {
	k := o.key
	for rest := o.touches; rest != 0; rest &= rest - 1 {
		k += s.defenders[rest.first()].key
	}
	var friends []*form
	if o.kind == tiles.Heal || o.kind == tiles.Swarm {
		for _, slot := range s.active {
			f := s.attackers[slot]
			helped := o.kind == tiles.Heal && f.ails() || o.kind == tiles.Swarm && f.moves
			if f.At.Distance(actor.At) == 1 && f.Alive() && helped {
				friends, k = append(friends, f), k+f.key.with(0)
			}
		}
	}
	a, found := m.actions.get(k)
	if !found {
		cast := append([]*form{actor}, friends...)
		for rest := o.touches; rest != 0; rest &= rest - 1 {
			cast = append(cast, s.defenders[rest.first()])
		}
		a = m.act(o, cast, 1+len(friends))
		m.actions.put(k, a, 2*cacheSlots)
	}
	return a
}

// act plays an option on a board that has only its cast: some attackers, the actor first, and then defenders.
func (m *model) act(o *option, cast []*form, attackers int) *action {
	p, stand, legal := m.rehearse(o, cast, attackers)
	if !legal {
		return nil
	}
	a := &action{}
	for i, was := range cast {
		id := was.identity
		if id.Unit = p.Units[i]; id.Leader != tiles.NoUnit {
			id.Leader = cast[id.Leader].slot
		}
		if id.used = id.used || i == 0; i >= attackers {
			id.under = p.Board.At(id.At)
		}
		now := m.formOf(id)
		switch a.gain += now.value - was.value; {
		case i < attackers:
			m.prospectsOf(now)
			a.attackers = append(a.attackers, now)
		case now != was:
			a.defenders = append(a.defenders, now)
			a.changed |= 1 << was.slot
			a.removed |= mask(flag(hpLeft(&was.Unit, &now.Unit) == 0)) << was.slot
			a.converted |= mask(flag(now.Alive() && now.Side != was.Side)) << was.slot
		}
	}
	was, now := cast[0], a.attackers[0]
	// A unit that cannot move clears its tile by dying, which may let a friend in.
	clearsTile := !now.Alive() && !was.mobile
	dodgesHeal := o.forHeal && was.mayAttack()
	changesOthers := len(a.attackers) > 1 || a.defenders != nil
	diesStriking := !now.Alive() && o.kind == tiles.Attack
	if !changesOthers && !diesStriking && !dodgesHeal && !now.prospects.live(m.all) {
		return nil
	}
	if now.At != stand {
		a.advance.add(now.At)
	}
	racesHeal := now.prospects.tends || was.ails() && m.factsOf(was.At).healers != 0
	mayEscapeToHold := now.prospects.holds && has(&now.Unit, polytopia.Escape)
	a.deferrable = o.touches != 0 && a.removed == 0 && !clearsTile && !racesHeal && !mayEscapeToHold
	takes := m.take == Demand{true, stand}
	a.onlyStings = a.deferrable && o.kind == tiles.Move && !m.affectsOnArrival(was, stand) && !takes
	return a
}

func (m *model) rehearse(o *option, cast []*form, attackers int) (p tiles.Position, stand tiles.Tile, legal bool) {
	m.Spend(stepWork + 4*unitWork*len(cast))
	p, stand = m.from.Position, o.stands.tiles[0]
	p.Board, p.Units = m.board, make([]tiles.Unit, len(cast))
	for i, f := range cast {
		if p.Units[i] = f.Unit; i < attackers {
			continue
		}
		if f.Leader != tiles.NoUnit {
			leads := func(other *form) bool { return other.slot == f.Leader }
			p.Units[i].Leader = attackers + slices.IndexFunc(cast[attackers:], leads)
		}
		if p.Board.At(f.At) != f.under {
			p.Board.Terrain = slices.Clone(p.Board.Terrain)
			p.Board.Terrain[p.Board.Index(f.At)] = f.under
		}
	}
	actor := &p.Units[0]
	if o.promote {
		actor.Unit = actor.Promoted()
	}
	step := tiles.Step{Kind: o.kind, From: stand, To: o.target}
	if o.kind == tiles.Move {
		step.From, step.To = actor.At, stand
	} else if actor.At != stand {
		// Which of the tiles it takes is left open, and any may be a flood that makes it swift.
		if actor.At = stand; has(actor, polytopia.Amphibious) && p.Techs[actor.Side].Has(tiles.Waterways) {
			actor.Haste = tiles.Swift
		}
	}
	p, _, err := p.Take(step)
	if err != nil && o.kind == tiles.Move { // a new head's zone of control, which an earlier move would have missed
		m.isBound = false
	}
	return p, stand, err == nil
}
