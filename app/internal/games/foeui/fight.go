package foeui

import (
	"slices"
	"strings"

	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
)

// must passes on what the engine returns. Fields and links admit only values that it
// accepts, so an error is a bug, which the shell reports.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (b boosts) critical() foe.Hundredths {
	orangery, _ := foeunits.OrangeryChance(b.Orangery)
	return min(foe.MaxChance, orangery+b.Critical)
}

func (a army) fighters() []foe.Fighter {
	fighters := make([]foe.Fighter, len(a.Units))
	for i, u := range a.Units {
		u.Unit.Era = tidy(u.Unit.Era)
		fighters[i] = foe.Fighter{Unit: u.Unit, HP: u.HP, Terrain: u.Terrain,
			Boosts: foe.Boosts{Attack: a.Boosts.Attack, Defence: a.Boosts.Defence, Critical: a.Boosts.critical()}}
	}
	return fighters
}

// tidy drops the spaces that a field keeps while the user is typing.
func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// inPlay leaves out a duel's ally unless there is a Rogue to copy it.
func (s *state) inPlay(id armyID) army {
	a := s.Armies[id]
	if id.inDuel() && !a.Units[0].Unit.Rogue {
		a.Units = a.Units[:allyIndex]
	}
	return a
}

func (s *state) duel(curve foe.Curve) foe.Duel {
	d := foe.Duel{Distance: s.unit(place{army: attacker}).Distance, Curve: curve}
	d.Attacker, d.AttackerAlly = duellist(s.inPlay(attacker))
	d.Defender, d.DefenderAlly = duellist(s.inPlay(defender))
	return d
}

func duellist(a army) (self foe.Fighter, ally *foe.Unit) {
	fighters := a.fighters()
	if len(fighters) > allyIndex {
		ally = &fighters[allyIndex].Unit
	}
	return fighters[0], ally
}

func (s *state) battle(curve foe.Curve) foe.Battle {
	b := foe.Battle{Attackers: s.Armies[attackers].fighters(), Defenders: s.Armies[defenders].fighters(), Curve: curve}
	for i, u := range s.Armies[attackers].Units {
		if u.Target != noTarget {
			b.Strikes = append(b.Strikes, foe.Strike{Attacker: i, Defender: u.Target, Distance: u.Distance})
		}
	}
	return b
}

// plan is the best order against the chosen defender, up to the strike that is sure to kill it.
type plan struct {
	strikes       []foe.Strike
	result, other foe.BattleResult // on the chosen curve, and on the other
}

func (s *state) bestOrder() plan {
	b := s.battle(s.Curve)
	b.Strikes = nil
	for i, u := range s.Armies[attackers].Units {
		if len(b.Defenders) > 0 && (!s.OnlyAimed || u.Target == s.Focus) {
			b.Strikes = append(b.Strikes, foe.Strike{Attacker: i, Defender: s.Focus, Distance: u.Distance})
		}
	}
	b.Strikes = must(b.BestOrder())
	p := plan{strikes: b.Strikes, result: must(b.Play())}
	b.Curve = b.Curve.Other()
	p.other = must(b.Play())
	for i := range p.strikes {
		if p.result.TargetHP[i].Max() == 0 && p.other.TargetHP[i].Max() == 0 {
			p.strikes = p.strikes[:i+1]
			break
		}
	}
	return p
}

// follows reports whether the attackers already open with the plan.
func (s *state) follows(p plan) bool {
	led := *s
	led.lead(p.strikes)
	return slices.Equal(led.Armies[attackers].Units, s.Armies[attackers].Units)
}

func (u unit) casualty() foe.Casualty { return foe.Casualty{HP: u.HP, Attached: u.Attached} }
