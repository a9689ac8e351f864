// Package multi is Polytopia's Multi mode: a battlefield of cards, played by hand,
// in typed order or by the planner.
package multi

import (
	"slices"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// State is the battlefield and what the player is doing with it.
type State struct {
	notation.Line        // the field, and any question that its typed line asks
	Typed         string // what the box holds, if Typing
	Typing        bool   // otherwise the box shows the field
	Plan          Request
	Selected      polytopia.Place // if Selecting
	Selecting     bool
	Armed         polytopia.ActionKind // what a tap on a target does, if the selected attacker can
	Feedback      []string
}

// withField returns the state after any change to the field. The typed line, its
// question and the plan were about the old one, so they go.
func (s State) withField(f polytopia.Field, feedback ...string) State {
	next := State{Selected: s.Selected, Selecting: s.Selecting, Armed: s.Armed, Feedback: feedback}
	next.Field = f
	return next.withLiveSelection()
}

// edited is withField for a change that may have moved cards.
func (s State) edited(f polytopia.Field, feedback ...string) State {
	s.Selecting = false
	return s.withField(f.Settled(), feedback...)
}

// withLiveSelection drops the selection of a card that can do no more.
func (s State) withLiveSelection() State {
	f, p := s.Field, s.Selected
	switch {
	case !s.Selecting:
	case p.Index >= len(f.Cards(p.Side)):
		s.Selecting = false
	case p.Side == polytopia.Defenders:
		s.Selecting = f.At(p).Standing()
	default:
		s.Selecting = f.At(p).Ready() || f.InVolley(p.Index) && s.hasTarget(p.Index, f.Volley.Kind)
	}
	if !s.Selecting {
		s.Field, s.Selected, s.Armed = f.Settled(), polytopia.Place{}, polytopia.AttackAction
	}
	return s
}

func (s State) hasTarget(actor int, kind polytopia.ActionKind) bool {
	for target := range max(len(s.Field.Attackers), len(s.Field.Defenders)) {
		if s.Field.Allows(polytopia.Action{Kind: kind, Actor: actor, Target: target}) {
			return true
		}
	}
	return false
}

// deselected also ends a volley, whose hits all land at once.
func (s State) deselected() State {
	s.Selecting = false
	return s.withLiveSelection()
}

// text returns what the box shows.
func (s State) text() string {
	if s.Typing {
		return s.Typed
	}
	line, _ := s.Write()
	return line
}

// Summary tells the field from others in a list.
func (s State) Summary() string {
	line, _ := s.Write()
	count := say.Count(len(s.Field.Attackers)+len(s.Field.Defenders), "unit")
	return count + ", " + s.Field.Rules.String() + " rules: " + line
}

// typedIn builds the field from a line. One that cannot be read leaves the field as it was.
func (s State) typedIn(text string) State {
	if line, err := notation.Read(s.Field.Rules, text); err == nil {
		old := s.Field
		line.Field.RangedRetaliation = old.RangedRetaliation
		if sameKinds(old.Attackers, line.Field.Attackers) && sameKinds(old.Defenders, line.Field.Defenders) {
			line.Field.Reaches, line.Field.Neighbours = old.Reaches, old.Neighbours // which no line can hold
		}
		s = fromLine(line)
	}
	s.Typed, s.Typing = text, true
	return s
}

func sameKinds(a, b []polytopia.Card) bool {
	return slices.EqualFunc(a, b, func(a, b polytopia.Card) bool { return a.Kind == b.Kind })
}

func fromLine(line notation.Line) State {
	s := State{Line: line}
	if line.Command == notation.Plan {
		s.Command, s.Plan = notation.Play, bestPlan
	}
	return s
}

// Under returns the state under another rule set, without the units that it lacks.
func (s State) Under(rules polytopia.Rules) (next State, missing []string) {
	if rules == s.Field.Rules {
		return s, nil
	}
	f := s.Field
	f.Rules, f.RangedRetaliation = rules, polytopia.DefaultRetaliation
	isDistance := func(r polytopia.Reach) bool { return r.Distance != polytopia.OutOfReach }
	f.Reaches = slices.DeleteFunc(slices.Clone(f.Reaches), isDistance)
	for _, side := range bothSides {
		for i, c := range slices.Backward(f.Cards(side)) {
			place := polytopia.Place{Side: side, Index: i}
			if u, found := present.Convert(rules, c.Unit, &missing); found {
				f = f.With(place, refitted(c, u))
			} else {
				f = f.Remove(place)
			}
		}
	}
	next = s.edited(f)
	if len(missing) == 0 {
		next.Command, next.Unknowns, next.Plan = s.Command, s.Unknowns, s.Plan
	}
	return next, missing
}

// refitted returns a card with another unit, and without a style that the unit cannot follow.
func refitted(c polytopia.Card, u polytopia.Unit) polytopia.Card {
	if c.Unit = u; !c.Style.Fits(u) {
		c.Style = polytopia.AnyStyle
	}
	return c
}

var bothSides = [...]polytopia.Side{polytopia.Attackers, polytopia.Defenders}

func sameField(a, b polytopia.Field) bool {
	return a.Rules == b.Rules && a.RangedRetaliation == b.RangedRetaliation &&
		slices.Equal(a.Attackers, b.Attackers) && slices.Equal(a.Defenders, b.Defenders) &&
		slices.Equal(a.Reaches, b.Reaches) && slices.Equal(a.Neighbours, b.Neighbours)
}

// started reports whether any attacker has acted in this turn.
func started(f polytopia.Field) bool {
	return slices.ContainsFunc(f.Attackers, func(c polytopia.Card) bool { return !c.Idle() })
}
