package multi

import (
	"slices"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// actionBar stands between the two sides, and offers whatever fits the selection.
// Its height never changes, so that no card moves under the finger.
func (s *Screen) actionBar(b board, result report) *ui.Node {
	_, acting := b.actor()
	var head, body, foot *ui.Node // with no body, the feedback shows
	switch {
	case b.event != nil:
		body = s.stepper(result, *b.event)
	case b.Selecting:
		head, foot = s.cardHead(b.State), s.markKeys(b.State)
		if b.linking {
			body = s.toolHint(say.Either(b.Selected.Side == polytopia.Attackers,
				"Tap a defender to put it out of reach, or back in.", "Tap each defender that stands next to it."))
		} else if !acting || len(b.Feedback) == 0 {
			body = s.hpKeys(b.State)
		}
	case s.tool != fighting:
		deed := [...]string{editing: "edit it", healingTool: "heal it by 2 HP", deleting: "delete it"}[s.tool]
		foot = s.toolHint("Tap a card to " + deed + ".")
	default:
		if foot = s.promotions(b.State); len(b.Feedback) == 0 {
			body = s.overview(b.State, result)
		} else {
			head = ui.Say("h2", "Feedback")
		}
	}
	bar := ui.El("#actions.action-bar", head, body, s.feedback(b.State, body == nil), foot)
	return bar.ClassIf(b.Selecting, b.Turn.class(b.Selected.Side))
}

// feedback is always there for a screen reader to announce.
func (s *Screen) feedback(state State, shown bool) *ui.Node {
	sentences := ui.El("div")
	for _, line := range state.Feedback {
		sentences.Add(ui.Say("p", line))
	}
	box := ui.El("#feedback.feedback", ui.If(shown, lastStep(state)), sentences).Attr("aria-live", "polite")
	if shown {
		return s.History.OnTripleTap(box.Attr("role", "group").Label("Feedback").Int("tabindex", 0))
	}
	return box.Class("unseen")
}

// lastStep draws the step just played, if that is what the feedback is about.
func lastStep(s State) *ui.Node {
	if len(s.Played.Events) == 0 || len(s.Feedback) == 0 {
		return nil
	}
	e := s.Played.Events[len(s.Played.Events)-1]
	if s.Feedback[0] != s.Turn.title(s.Field, e) {
		return nil
	}
	return ui.El(".step-list", s.Turn.drawStep(s.Field, e)).Bool("aria-hidden", true)
}

func (s *Screen) toolHint(text string) *ui.Node {
	return ui.El(".tool-hint", widget.Hint(text), widget.Button("Done", ui.Once(s.EndTool)).ID("tool-done"))
}

// overview says what a typed line was understood as, or else how to begin and who strikes whom.
func (s *Screen) overview(state State, result report) *ui.Node {
	if _, echo := s.typedLine(state); echo != "" && !result.planned {
		return ui.El("p#understood.hint", ui.Say("strong", "Understood. "), ui.Text(echo)).Int("tabindex", 0)
	}
	const howTo = "Tap a card to change it. To fight, tap an attacker and then a defender."
	return ui.El(".overview", s.order(result), widget.Hint(howTo))
}

// promotions has a button for each attacker that has earned one, as the player may not think of it.
func (s *Screen) promotions(state State) *ui.Node {
	var buttons []*ui.Node
	for i := range state.Field.Attackers {
		if action := (polytopia.Action{Kind: polytopia.PromoteAction, Actor: i}); state.Field.Allows(action) {
			buttons = append(buttons, s.actionButton("Promote "+state.nameAt(attackerAt(i)), action))
		}
	}
	return ui.If(len(buttons) > 0, ui.El(".unit-actions", buttons...))
}

func (s *Screen) actionButton(label string, action polytopia.Action) *ui.Node {
	return widget.Action(actionIcons[action.Kind], label, ui.Once(func() { s.act(action) }))
}

// cardHead names the selected card, and offers an attacker's actions.
func (s *Screen) cardHead(state State) *ui.Node {
	p, card := state.Selected, state.Field.At(state.Selected)
	name, actions := ui.El("p", ui.Say("strong", card.Kind.Name)), ui.El(".unit-actions")
	if _, acting := state.actor(); acting {
		actions.Add(s.aimChoice(state), s.retaliationBox(state)).Add(s.untargeted(state)...)
	} else if state.Editing && s.tool != linking {
		name.Add(ui.Say("small", say.Either(card.Ready(), "Tap its card to attack", "It "+cannotAct(card))))
	}
	deselect := ui.Once(func() { s.Set(s.State().deselected()) })
	return ui.El(".bar-head", state.Turn.figure(card.Unit, p), name, actions,
		widget.IconButton("close", "Deselect "+state.nameAt(p), deselect).ID("deselect"))
}

func (s *Screen) aimChoice(state State) *ui.Node {
	aims := state.aims()
	aim, _ := state.aim()
	_, blasts := state.Field.Blast(state.Selected.Index)
	if len(aims) == 0 || len(aims) == 1 && (aim == polytopia.AttackAction || blasts) {
		return nil
	}
	names := say.Each(aims, actionName)
	return widget.Segmented("Action", names, slices.Index(aims, aim), func(i int) {
		next := s.State()
		next.Armed = aims[i]
		s.Set(next)
	}).ID("aim")
}

func (s *Screen) retaliationBox(state State) *ui.Node {
	card := state.Field.At(state.Selected)
	if !card.Ranged() || !slices.Contains(state.aims(), polytopia.AttackAction) {
		return nil
	}
	settings, names := rangedSettings(state.Field.Rules)
	setting := state.Field.RetaliationFor(card)
	set := func(i int) { s.change(s.State().withRetaliation(state.Selected, settings[i])) }
	if state.Field.Rules.Traits().Range {
		return widget.Dropdown(names, slices.Index(settings, setting), set).ID("no-retaliation").Label("Retaliation")
	}
	return widget.Check("no-retaliation", names[0], setting == settings[0], func(ticked bool) {
		set(say.Either(ticked, 0, 1))
	})
}

// untargeted returns a button for each action of the selected attacker that needs no tap on a card.
func (s *Screen) untargeted(state State) (buttons []*ui.Node) {
	actor := state.Selected.Index
	if blast, legal := state.Field.Blast(actor); legal && !state.Field.InVolley(actor) {
		buttons = append(buttons, s.actionButton(actionName(blast.Kind), blast).ID("explode"))
	}
	for _, kind := range state.Field.Options(actor) {
		if _, hasTarget := kind.Targets(); !hasTarget {
			buttons = append(buttons, s.actionButton(actionName(kind), polytopia.Action{Kind: kind, Actor: actor}))
		}
	}
	return buttons
}
