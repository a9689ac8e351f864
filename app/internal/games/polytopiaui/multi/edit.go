package multi

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// adjusted returns the state after an edit that moves no card. The selection stays, and so does an open plan.
func (s State) adjusted(f polytopia.Field, feedback ...string) State {
	next := s.withField(f, feedback...)
	next.Plan = s.Plan
	return next
}

// edited is adjusted for an edit that may have moved cards.
func (s State) edited(f polytopia.Field, feedback ...string) State {
	return s.deselected().adjusted(f.Settled(), feedback...)
}

// added returns the state with one more card at the end of a side, ready to be edited.
func (s State) added(side polytopia.Side, u polytopia.Unit) State {
	p := polytopia.Place{Side: side, Index: len(s.Field.Cards(side))}
	s = s.edited(s.Field.Insert(p, polytopia.Card{Unit: u})).editing(p)
	s.Feedback = []string{s.nameAt(p) + " joins the " + sideWord(side) + "."}
	hand := &s.Hands[s.Turn.owner(side)]
	*hand = hand.Having(u.Kind)
	return s
}

// withUnit changes the selected card's unit. An attacker stops aiming, as the next tap is likely another edit.
func (s State) withUnit(change func(*polytopia.Unit)) State {
	p, card := s.Selected, s.Field.At(s.Selected)
	change(&card.Unit)
	return s.editing(p).adjusted(s.Field.With(p, card))
}

// linked reports whether the selected attacker reaches a defender, or the selected defender stands next to it.
func (s State) linked(defender int) bool {
	if s.Selected.Side == polytopia.Attackers {
		return s.Field.Distance(s.Selected.Index, defender) != polytopia.OutOfReach
	}
	return slices.Contains(s.Field.NeighboursOf(s.Selected.Index), defender)
}

// linkToggled changes what linked reports.
func (s State) linkToggled(defender int) State {
	if s.Selected.Side == polytopia.Defenders {
		return s.adjusted(s.Field.WithNeighbours(s.Selected.Index, defender, !s.linked(defender)))
	}
	reach := polytopia.Reach{Attacker: s.Selected.Index, Defender: defender, Distance: polytopia.FullRange}
	if s.linked(defender) {
		reach.Distance = polytopia.OutOfReach
	}
	return s.adjusted(s.Field.WithReach(reach))
}

func (s State) deleted(p polytopia.Place) State {
	return s.edited(s.Field.Remove(p), s.nameAt(p)+" is deleted.")
}

func (s State) cleared() State {
	empty := polytopia.Field{Rules: s.Field.Rules}
	return s.Showing(State{}).withField(empty, "The field is cleared. Undo brings it back.")
}

// frostToggled freezes or thaws a card by hand.
func (s State) frostToggled(p polytopia.Place) State {
	card, verb := s.Field.At(p), " is thawed."
	if card.Frozen = !card.Frozen; card.Frozen {
		verb = " is frozen."
	}
	return s.edited(s.Field.With(p, card), s.nameAt(p)+verb)
}

// healed gives a card the HP of a turn's rest, by hand.
func (s State) healed(p polytopia.Place) State {
	before := s.Field.At(p)
	after := before
	if before.Standing() {
		after.Unit = before.Healed(polytopia.RecoveryAway)
	}
	return s.edited(s.Field.With(p, after), healing(s.nameAt(p), before, after))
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
	settings, _ := rangedSettings(s.Field.Rules)
	choice %= len(settings)
	f := s.Field
	if f.RangedRetaliation = settings[choice]; choice == 0 {
		f.RangedRetaliation = polytopia.DefaultRetaliation
	}
	return s.adjusted(f, s.Feedback...)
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
	next := s.adjusted(s.Field.With(p, card), s.Feedback...)
	next.Played = s.Played.withOrders(p.Index, card.Orders)
	return next
}
