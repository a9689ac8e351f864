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
	notation.Line // the field, and any question that its typed line asks
	Turn          Turn
	Played        Played
	Plan          Request

	Typing       bool             // otherwise the box shows the field
	Typed        string           // what the box holds, if Typing
	BeforeTyping *polytopia.Field // what the typed line revises; nil for the field as it stands

	Selecting bool
	Selected  polytopia.Place      // if Selecting
	Editing   bool                 // the selected attacker is being changed, so a tap on a defender does not strike
	Armed     polytopia.ActionKind // what a tap on a target does, if the selected attacker can
	Feedback  []string
	Hands     [2]present.Hand // by owner
}

// Showing returns another state, with what the player's palettes remember.
func (s State) Showing(other State) State {
	other.Hands = s.Hands
	return other
}

// withField returns the state after any change to the field. The typed line, its question,
// the plan and the steps played were about the old one, so they go.
func (s State) withField(f polytopia.Field, feedback ...string) State {
	next := State{
		Turn: s.Turn, Feedback: feedback, Hands: s.Hands,
		Selecting: s.Selecting, Selected: s.Selected, Editing: s.Editing, Armed: s.Armed,
	}
	next.Field = f
	return next.withLiveSelection()
}

// withLiveSelection drops the selection of a card that can do no more.
func (s State) withLiveSelection() State {
	f, p := s.Field, s.Selected
	switch {
	case !s.Selecting:
	case p.Index >= len(f.Cards(p.Side)):
		s.Selecting = false
	case p.Side == polytopia.Defenders || s.Editing:
		s.Selecting = f.At(p).Standing()
	default:
		s.Selecting = f.At(p).Ready() || f.InVolley(p.Index) && s.hasTarget(p.Index, f.Volley.Kind)
	}
	if !s.Selecting {
		s.Field, s.Selected, s.Editing, s.Armed = f.Settled(), polytopia.Place{}, false, polytopia.AttackAction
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

// selecting returns the state with another card selected, and without the feedback on the last.
func (s State) selecting(p polytopia.Place) State {
	s = s.deselected()
	s.Selecting, s.Selected, s.Feedback = true, p, nil
	return s
}

// editing is selecting for a change to the card.
func (s State) editing(p polytopia.Place) State {
	s = s.selecting(p)
	s.Editing = p.Side == polytopia.Attackers
	return s
}

func (s State) nameAt(p polytopia.Place) string { return s.Turn.name(s.Field.At(p).Unit, p) }

// Summary tells the field from others in a list.
func (s State) Summary() string {
	line, _ := s.Write()
	count := say.Count(len(s.Field.Attackers)+len(s.Field.Defenders), "unit")
	return count + ", " + s.Field.Rules.String() + " rules: " + line
}

func fromLine(line notation.Line) State {
	s := State{Line: line}
	if line.Command == notation.Plan {
		s.Command, s.Plan = notation.Play, bestPlan
	}
	return s
}

// Under returns the state under another rule set, without the units that it lacks.
// A typed line that could not be read is read again.
func (s State) Under(rules polytopia.Rules) (next State, missing []string) {
	if rules == s.Field.Rules {
		return s, nil
	}
	next = s.edited(fieldUnder(rules, s.Field, &missing))
	if len(missing) == 0 {
		next.Command, next.Unknowns = s.Command, s.Unknowns
	}
	if s.Typing && !readable(s.Field.Rules, s.Typed) {
		next.Typing, next.Typed = true, s.Typed
		next.BeforeTyping = new(fieldUnder(rules, s.revisedField(), new([]string)))
		next = next.typedIn(s.Typed)
	}
	return next, missing
}

func fieldUnder(rules polytopia.Rules, f polytopia.Field, missing *[]string) polytopia.Field {
	f.Rules, f.RangedRetaliation = rules, polytopia.DefaultRetaliation
	isDistance := func(r polytopia.Reach) bool { return r.Distance != polytopia.OutOfReach }
	f.Reaches = slices.DeleteFunc(slices.Clone(f.Reaches), isDistance)
	for _, side := range bothSides {
		for i, c := range slices.Backward(f.Cards(side)) {
			place := polytopia.Place{Side: side, Index: i}
			if u, found := present.Convert(rules, c.Unit, missing); found {
				f = f.With(place, refitted(c, u))
			} else {
				f = f.Remove(place)
			}
		}
	}
	return f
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

func hasBothSides(f polytopia.Field) bool { return len(f.Attackers) > 0 && len(f.Defenders) > 0 }

func attackerAt(index int) polytopia.Place {
	return polytopia.Place{Side: polytopia.Attackers, Index: index}
}

func defenderAt(index int) polytopia.Place {
	return polytopia.Place{Side: polytopia.Defenders, Index: index}
}
