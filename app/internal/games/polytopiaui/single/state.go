// Package single is Polytopia's Single mode: one attacker against one defender.
package single

import (
	"strconv"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

// State is the set-up. It can be compared with ==.
type State struct {
	Rules  polytopia.Rules
	Units  [2]polytopia.Unit // by side
	Strike polytopia.Strike
	// Fought is the defender before the fight just made. Its HP is 0 once anything is edited.
	Fought condition
}

// condition is what a fight can change in a defender.
type condition struct {
	HP               int
	Poisoned, Frozen bool
}

func conditionOf(u polytopia.Unit) condition { return condition{u.HP, u.Poisoned, u.Frozen} }

func (c condition) on(u polytopia.Unit) polytopia.Unit {
	u.HP, u.Poisoned, u.Frozen = c.HP, c.Poisoned, c.Frozen
	return u
}

// New returns the set-up for two units.
func New(rules polytopia.Rules, attacker, defender polytopia.Unit) State {
	return State{Rules: rules, Units: [2]polytopia.Unit{attacker, defender}}.fitted()
}

func warrior(rules polytopia.Rules) polytopia.Unit {
	return polytopiaunits.Kind(rules, "Warrior").Unit()
}

// Shown returns the fight on screen: the one just made, or else a preview of the next.
func (s State) Shown() polytopia.Hit {
	attacker, defender := s.Units[polytopia.Attackers], s.Units[polytopia.Defenders]
	if s.Fought.HP > 0 {
		defender = s.Fought.on(defender)
	}
	result := s.Rules.Fight(attacker, defender, s.Strike)
	return polytopia.Hit{Attacker: attacker, Defender: defender, Strike: s.Strike, Result: result}
}

// Calculated makes the fight, and writes a surviving defender back.
func (s State) Calculated() State {
	defender := &s.Units[polytopia.Defenders]
	s.Fought = conditionOf(*defender)
	if res := s.Shown().Result; !res.Removed() {
		*defender = conditionOf(res.Defender).on(*defender)
	}
	return s
}

// With returns the state with one side's unit edited.
func (s State) With(side polytopia.Side, u polytopia.Unit) State {
	if side == polytopia.Attackers && u.Kind != s.Units[side].Kind {
		s.Strike.Distance, s.Strike.Blow = polytopia.FullRange, u.UsualBlow()
	}
	s.Units[side] = u
	return s.fitted()
}

// WithStrike returns the state with another way to strike.
func (s State) WithStrike(strike polytopia.Strike) State {
	s.Strike = strike
	return s.fitted()
}

// Swapped returns the state with the sides exchanged.
func (s State) Swapped() State {
	attacker, defender := s.Units[polytopia.Attackers], s.Units[polytopia.Defenders]
	return s.With(polytopia.Attackers, defender).With(polytopia.Defenders, attacker)
}

// Under returns the state under another rule set, with a Warrior for each unit that it lacks.
func (s State) Under(rules polytopia.Rules) (next State, missing []string) {
	if rules == s.Rules {
		return s, nil
	}
	for side, u := range s.Units {
		var found bool
		if s.Units[side], found = present.Convert(rules, u, &missing); !found {
			s.Units[side] = warrior(rules)
		}
	}
	s.Rules, s.Strike.Distance = rules, polytopia.FullRange
	return s.fitted(), missing
}

// fitted ends an edit: the result goes back to a preview, and the blow is one that the attacker has.
func (s State) fitted() State {
	if attacker := s.Units[polytopia.Attackers]; !attacker.Can(s.Strike.Blow) {
		s.Strike.Blow = attacker.UsualBlow()
	}
	s.Fought = condition{}
	return s
}

// Summary tells the set-up from others in a list.
func (s State) Summary() string {
	side := func(u polytopia.Unit) string { return u.Kind.Name + " (" + strconv.Itoa(u.HP) + " HP)" }
	fight := side(s.Units[polytopia.Attackers]) + " against " + side(s.Units[polytopia.Defenders])
	return fight + ", " + s.Rules.String() + " rules"
}
