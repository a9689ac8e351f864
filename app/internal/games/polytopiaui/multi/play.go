package multi

import (
	"slices"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/combat/polytopia"
)

// actor returns the selected attacker, unless it is only being edited.
func (s State) actor() (index int, acting bool) {
	return s.Selected.Index, s.Selecting && s.Selected.Side == polytopia.Attackers && !s.Editing
}

// aims lists the selected attacker's kinds of action that need a target.
func (s State) aims() []polytopia.ActionKind {
	actor, acting := s.actor()
	if !acting {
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
// A unit that has attacked explodes where it struck, so a tap on anyone in that blast sets it off.
func (s State) actionOn(p polytopia.Place) (polytopia.Action, bool) {
	kind, aiming := s.aim()
	if side, _ := kind.Targets(); !aiming || side != p.Side {
		return polytopia.Action{Kind: polytopia.AttackAction, Actor: s.Selected.Index, Target: p.Index}, false
	}
	if blast, legal := s.Field.Blast(s.Selected.Index); legal && kind == polytopia.ExplodeAction {
		if _, isHit := hitOn(s.Field.Preview(blast), p.Index); isHit {
			return blast, true
		}
	}
	return polytopia.Action{Kind: kind, Actor: s.Selected.Index, Target: p.Index}, true
}

func hitOn(hits []polytopia.Hit, defender int) (hit polytopia.Hit, found bool) {
	if i := slices.IndexFunc(hits, func(h polytopia.Hit) bool { return h.Target == defender }); i >= 0 {
		return hits[i], true
	}
	return hit, false
}

// tapped returns the state after a tap on a card, and what was played by it.
func (s State) tapped(p polytopia.Place) (State, []polytopia.Event) {
	card, isSelected := s.Field.At(p), s.Selecting && s.Selected == p
	action, aimed := s.actionOn(p)
	_, acting := s.actor()
	switch {
	case aimed && s.Field.Allows(action):
		return s.played(action)
	case isSelected && acting && card.Has(polytopia.Persist) && !card.Idle():
		return s.played(polytopia.Action{Kind: polytopia.FinishAction, Actor: p.Index})
	case isSelected && (!s.Editing || !card.Ready()):
		s = s.deselected()
	case acting && p.Side == polytopia.Defenders:
		s.Feedback = []string{s.whyNot(action)}
	case !card.Standing():
		s = s.deselected()
		s.Feedback = []string{s.nameAt(p) + " is gone."}
	case p.Side == polytopia.Attackers && !card.Ready():
		s = s.editing(p)
		s.Feedback = []string{s.nameAt(p) + " " + cannotAct(card) + "."}
	default:
		s = s.selecting(p)
	}
	return s, nil
}

// cannotAct completes a sentence that starts with an attacker that is not ready.
func cannotAct(c polytopia.Card) string {
	if c.Frozen {
		return present.Refusal(polytopia.AttackerFrozen)
	}
	return "has already acted in this turn"
}

// whyNot explains a tap on a defender that the selected attacker cannot act on.
func (s State) whyNot(action polytopia.Action) string {
	actor := s.nameAt(s.Selected)
	if action.Kind.IsStrike() {
		if refusal := s.Field.Refusal(action); refusal != polytopia.NotRefused {
			return actor + " " + present.Refusal(refusal) + "."
		}
	}
	return actor + " cannot do that to " + s.nameAt(defenderAt(action.Target)) + " now."
}

// played returns the state after one unit's action. An illegal one changes nothing.
func (s State) played(action polytopia.Action) (State, []polytopia.Event) {
	after, event, err := s.Field.Step(action)
	if err != nil {
		return s, nil
	}
	events := []polytopia.Event{event}
	return s.advanced(after, events, s.Turn.feedbackOn(s.Field, after, event)...), events
}

// advanced returns the state after steps that led to a field.
func (s State) advanced(after polytopia.Field, events []polytopia.Event, feedback ...string) State {
	next := s.withField(after, feedback...)
	next.Played = s.Played.with(s.Field, events)
	return next
}

// turnEnded takes the fallen off the field, as the next turn's result is not about them.
func (s State) turnEnded() State {
	before := s.Field.WithoutFallen()
	after, _, _ := before.Step(polytopia.Action{Kind: polytopia.EndTurnAction}) // which is always legal
	feedback := s.Turn.feedbackOnEnding(before, after)
	if len(before.Attackers)+len(before.Defenders) < len(s.Field.Attackers)+len(s.Field.Defenders) {
		feedback = append(feedback, "The fallen leave the field.")
	}
	s.Selecting, s.Turn = false, s.Turn.next()
	return s.withField(after, feedback...)
}
