package multi

import (
	"slices"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/combat/polytopia"
)

// actor returns the selected attacker.
func (s State) actor() (index int, selected bool) {
	return s.Selected.Index, s.Selecting && s.Selected.Side == polytopia.Attackers
}

// aims lists the selected attacker's kinds of action that need a target.
func (s State) aims() []polytopia.ActionKind {
	actor, selected := s.actor()
	if !selected {
		return nil
	}
	return slices.DeleteFunc(s.Field.Options(actor), func(kind polytopia.ActionKind) bool {
		_, hasTarget := kind.Targets()
		return !hasTarget
	})
}

// aim returns the kind of action that a tap on a target makes.
func (s State) aim() (kind polytopia.ActionKind, aiming bool) {
	switch aims := s.aims(); {
	case len(aims) == 0:
		return 0, false
	case slices.Contains(aims, s.Armed):
		return s.Armed, true
	default:
		return aims[0], true
	}
}

// actionOn returns what the selected attacker would do to the card at a place, legal or not.
func (s State) actionOn(p polytopia.Place) (polytopia.Action, bool) {
	kind, aiming := s.aim()
	side, _ := kind.Targets()
	return polytopia.Action{Kind: kind, Actor: s.Selected.Index, Target: p.Index}, aiming && side == p.Side
}

// tapped returns the state after a tap on a card, and what was played by it.
func (s State) tapped(p polytopia.Place) (State, []polytopia.Event) {
	f, card := s.Field, s.Field.At(p)
	action, aimed := s.actionOn(p)
	_, acting := s.actor()
	switch {
	case aimed && f.Allows(action):
		return s.played(action)
	case s.Selecting && s.Selected == p && acting && card.Has(polytopia.Persist) && !card.Idle():
		return s.played(polytopia.Action{Kind: polytopia.FinishAction, Actor: p.Index})
	case s.Selecting && s.Selected == p:
		return s.deselected(), nil
	case acting && p.Side == polytopia.Defenders:
		s.Feedback = []string{s.whyNot(action, aimed, p)}
	case !card.Standing():
		s.Feedback = []string{cardName(card, p.Index) + " is gone."}
	case p.Side == polytopia.Attackers && card.Frozen:
		s.Feedback = []string{cardName(card, p.Index) + " is frozen and cannot act."}
	case p.Side == polytopia.Attackers && !card.Ready():
		s.Feedback = []string{cardName(card, p.Index) + " has already acted in this turn."}
	default:
		s = s.deselected()
		s.Selected, s.Selecting = p, true
	}
	return s, nil
}

// whyNot explains a tap on a defender that the selected attacker cannot act on.
func (s State) whyNot(action polytopia.Action, aimed bool, target polytopia.Place) string {
	actor := cardName(s.Field.At(s.Selected), s.Selected.Index)
	if !aimed {
		action.Kind = polytopia.AttackAction
	}
	if action.Kind.IsStrike() {
		if refusal := s.Field.Refusal(action); refusal != polytopia.NotRefused {
			return actor + " " + present.Refusal(refusal) + "."
		}
	}
	return actor + " cannot do that to " + cardName(s.Field.At(target), target.Index) + " now."
}

// played returns the state after an action. An illegal one changes nothing.
func (s State) played(action polytopia.Action) (State, []polytopia.Event) {
	after, event, err := s.Field.Step(action)
	if err != nil {
		return s, nil
	}
	if action.Kind == polytopia.EndTurnAction {
		s.Selecting = false
	}
	return s.withField(after, feedbackOn(s.Field, after, event)...), []polytopia.Event{event}
}

// added returns the state with one more card at the end of a side.
func (s State) added(side polytopia.Side, u polytopia.Unit) State {
	index, card := len(s.Field.Cards(side)), polytopia.Card{Unit: u}
	feedback := cardName(card, index) + " joins the " + sideWord(side) + "."
	return s.edited(s.Field.Insert(polytopia.Place{Side: side, Index: index}, card), feedback)
}

func (s State) deleted(p polytopia.Place) State {
	return s.edited(s.Field.Remove(p), cardName(s.Field.At(p), p.Index)+" is deleted.")
}

// frostToggled freezes or thaws a card by hand.
func (s State) frostToggled(p polytopia.Place) State {
	card, verb := s.Field.At(p), " is thawed."
	if card.Frozen = !card.Frozen; card.Frozen {
		verb = " is frozen."
	}
	return s.edited(s.Field.With(p, card), cardName(card, p.Index)+verb)
}

// healed gives a card the HP of a turn's rest, by hand.
func (s State) healed(p polytopia.Place) State {
	before := s.Field.At(p)
	after := before
	if before.Standing() {
		after.Unit = before.Healed(polytopia.RecoveryAway)
	}
	return s.edited(s.Field.With(p, after), healing(before, after, p.Index))
}

func (s State) refreshed() State {
	return s.edited(s.Field.Refreshed(), "The living attackers can act again.")
}

// rangedSettings lists the choices for retaliation on ranged attackers, the default first.
func rangedSettings(rules polytopia.Rules) (settings []polytopia.Retaliation, names []string) {
	if !rules.Traits().Range {
		return []polytopia.Retaliation{polytopia.Never, polytopia.ByRange}, []string{"No retaliation", "Retaliation"}
	}
	settings = []polytopia.Retaliation{polytopia.ByRange, polytopia.Never, polytopia.Always}
	return settings, []string{"Retaliation by range", "Never retaliation", "Always retaliation"}
}

// withRangedDefault picks one of rangedSettings; one past the last is the first again.
func (s State) withRangedDefault(choice int) State {
	settings, names := rangedSettings(s.Field.Rules)
	choice %= len(settings)
	f := s.Field
	if f.RangedRetaliation = settings[choice]; choice == 0 {
		f.RangedRetaliation = polytopia.DefaultRetaliation
	}
	return s.withField(f, "Default for ranged attackers: "+names[choice]+".")
}

func (s State) rangedChoice() int {
	settings, _ := rangedSettings(s.Field.Rules)
	return max(0, slices.Index(settings, s.Field.RangedDefault()))
}

// withRetaliation sets an attacker's own setting, which is none if it equals the default.
func (s State) withRetaliation(p polytopia.Place, setting polytopia.Retaliation) State {
	card := s.Field.At(p)
	if card.Retaliation = polytopia.DefaultRetaliation; s.Field.RetaliationFor(card) != setting {
		card.Retaliation = setting
	}
	return s.withField(s.Field.With(p, card), s.Feedback...)
}
