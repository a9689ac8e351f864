package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// cast sorts the attackers of a scope into those that the defenders share out as a
// set of bits, and those whose strikes are fixed beforehand by a script.
type cast struct {
	shared  []blow
	bits    int
	players []player
	scripts []script // of all the players
	events  int
	// chainEvents is the set of the events that end chains.
	chainEvents uint16
	cues        int // the most blows that the scripts can deal to one defender
}

// blow is one way to hit the defender in hand.
type blow struct {
	actor   int
	fighter fighter
	kind    polytopia.ActionKind
	bit     uint32
	event   int  // or noEvent
	chains  bool // it kills without being used up, until its event
	vital   bool // a cue that needs the defender standing
	hpAfter int  // what a cue must leave its attacker with, unless 0
}

// key is equal for blows that have the same effect.
func (b *blow) key() uint64 {
	return (uint64(b.fighter)<<fieldBits|uint64(b.hpAfter))<<kindBits | uint64(b.kind)
}

// player is an attacker with a choice of scripts.
type player struct {
	first, end int // its scripts
	chosen     int
	twin       bool // of the player before it
}

// script is all that a player does in a plan.
type script struct {
	cost    cost   // beyond that of its blows
	closes  int    // one more than the front that must take a blow from a unit that strikes last
	benched uint32 // the shared bits that it withholds
	strikes [2]cue
	length  int
}

// cue is a strike in a script.
type cue struct {
	blow
	target int
}

// assign fills the cast, and reports whether it can express every plan in the scope.
func (c *cast) assign(s *scope) bool {
	*c = cast{shared: c.shared[:0], players: c.players[:0], scripts: c.scripts[:0]}
	if s.struckLast || len(s.attackers) > maxBits+maxEvents || slices.ContainsFunc(s.mustBlast, s.includes) {
		return false
	}
	for i, a := range s.attackers {
		f, role := s.fighters[a], &s.roles[a]
		card := &s.field.Attackers[a]
		wide := slices.ContainsFunc(role.kindsFor(f), role.spreads) &&
			slices.ContainsFunc(s.defenders, func(d int) bool { return len(s.neighbours[d]) > 0 })
		first := len(c.scripts)
		switch {
		case role.atOnce || (wide || role.goesOn) && !s.isSteady(a):
			return false
		case card.Has(polytopia.Persist | polytopia.DoubleAttack):
			c.addRepeater(s, a)
		case wide || role.goesOn:
			c.addScripts(s, a)
		default:
			c.share(a, f, role.kindsFor(f), noEvent)
		}
		if len(c.scripts) > first {
			twin := i > 0 && s.fighters[s.attackers[i-1]] == f
			c.players = append(c.players, player{first: first, end: len(c.scripts), chosen: first, twin: twin})
		}
		if c.bits+c.cues > maxBits || c.events > maxEvents || len(c.scripts) > maxScripts {
			return false
		}
	}
	return true
}

// isSteady reports whether an attacker deals every blow at its present HP, but for an
// explosion after an attack. A defender is at its most dangerous as it stands now.
func (s *scope) isSteady(a int) bool {
	f, card := s.fighters[a], &s.field.Attackers[a]
	for _, d := range s.defenders {
		for _, kind := range s.roles[a].kindsFor(f) {
			sting, retaliation := s.danger(f, kind, s.foes[d])
			if sting > 0 || retaliation > 0 && card.Has(polytopia.DoubleAttack) {
				return false
			}
		}
	}
	return true
}

func (c *cast) share(a int, f fighter, kinds []polytopia.ActionKind, event int) {
	for _, kind := range kinds {
		strike := blow{actor: a, fighter: f, kind: kind, bit: 1 << c.bits, event: event, chains: event != noEvent}
		c.shared = append(c.shared, strike)
	}
	c.bits++
}

// addRepeater adds an attacker that attacks again just as it did before. It is paid
// for once, by its script, where the goal counts the attackers used.
func (c *cast) addRepeater(s *scope, a int) {
	f, before := s.fighters[a], c.bits
	kinds := s.roles[a].kindsFor(f)
	if s.roles[a].persists {
		if c.share(a, f|fighterUsed, kinds, c.events); s.killsOnly[a] {
			c.bits--
			c.shared[len(c.shared)-1].bit = 0
		}
		c.chainEvents |= 1 << c.events
		c.events++
	} else if c.share(a, f|fighterUsed, kinds, noEvent); f&fighterAttacked == 0 {
		c.share(a, f|fighterUsed, kinds, noEvent)
	}
	if fee := s.wear(f, f.hp()); fee > 0 && !s.killsOnly[a] {
		c.scripts = append(c.scripts, script{benched: 1<<c.bits - 1<<before}, script{cost: fee})
	}
}

func (c *cast) addScripts(s *scope, a int) {
	f, role := s.fighters[a], &s.roles[a]
	c.scripts = append(c.scripts, script{})
	for _, d := range s.defenders {
		if len(c.scripts) > maxScripts {
			return
		}
		for _, kind := range role.kindsFor(f) {
			strike := cue{blow{actor: a, fighter: f, kind: kind, event: c.events, vital: true}, d}
			switch {
			case !aims(f, kind, d):
			case kind == polytopia.ExplodeAction && f&fighterAttacked != 0:
				c.addExplosion(s, script{}, strike)
			case !s.foes[d].standing() || !s.reaches(f, kind, s.foes[d]):
			case kind == polytopia.ExplodeAction:
				c.addExplosion(s, script{}, strike)
			default:
				c.scripts = append(c.scripts, script{strikes: [2]cue{strike}, length: 1})
				if role.goesOn {
					c.addFollowUps(s, strike)
				}
			}
		}
	}
	c.events, c.cues = c.events+1, c.cues+1
	if role.goesOn {
		c.events, c.cues = c.events+1, c.cues+1
	}
}

// addFollowUps adds the scripts that attack and then explode, one for each HP that the attack may leave.
func (c *cast) addFollowUps(s *scope, attack cue) {
	f := attack.fighter
	_, retaliation := s.danger(f, attack.kind, s.foes[attack.target])
	for attack.hpAfter = max(1, f.hp()-retaliation); attack.hpAfter <= f.hp(); attack.hpAfter++ {
		blast := attack
		blast.fighter, blast.kind = f.withHP(attack.hpAfter)|fighterUsed|fighterAttacked, polytopia.ExplodeAction
		blast.event, blast.hpAfter = attack.event+1, 0
		c.addExplosion(s, script{strikes: [2]cue{attack}, length: 1}, blast)
	}
}

func (c *cast) addExplosion(s *scope, before script, blast cue) {
	if s.scale.goal == Safe {
		return
	}
	// Its target may have fallen, so the script bears the loss and every blow is a side hit.
	blast.kind, blast.vital = blast.kind|sideHit, blast.fighter&fighterAttacked == 0
	before.cost, before.strikes[before.length] = s.wear(blast.fighter, 0), blast
	before.length++
	c.scripts = append(c.scripts, before)
}

// addLastStrike adds the choice of a front on which a unit that strikes last is to strike, or of none.
func (c *cast) addLastStrike(penalty cost, fronts int) {
	first := len(c.scripts)
	for front := range fronts {
		c.scripts = append(c.scripts, script{closes: front + 1})
	}
	c.scripts = append(c.scripts, script{cost: penalty})
	c.players = append(c.players, player{first: first, end: len(c.scripts), chosen: first})
}

// next moves to the next choice of scripts, and reports whether there was one.
func (c *cast) next() bool {
	for i := len(c.players) - 1; i >= 0; i-- {
		if p := &c.players[i]; p.chosen+1 < p.end {
			p.chosen++
			for j := i + 1; j < len(c.players); j++ {
				p, before := &c.players[j], &c.players[j-1]
				if p.chosen = p.first; p.twin {
					p.chosen += before.chosen - before.first
				}
			}
			return true
		}
	}
	return false
}

// choices returns about how many choices of scripts there are, or most if that is fewer.
func (c *cast) choices(most int) int {
	count, twins := 1, 0
	for _, p := range c.players {
		if twins++; !p.twin {
			twins = 1
		}
		if count = count * (p.end - p.first + twins - 1) / twins; count >= most {
			return most
		}
	}
	return count
}
