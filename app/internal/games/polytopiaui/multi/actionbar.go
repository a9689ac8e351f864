package multi

import (
	"slices"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// actionBar stands between the two sides, and offers whatever fits the selection.
func (s *Screen) actionBar(state State) *ui.Node {
	bar := ui.El("#actions.row.action-bar")
	edit := func() *ui.Node {
		return widget.Action("edit", "Edit", func() { s.editor = editor{open: true, place: state.Selected} }).ID("edit")
	}
	switch actor, acting := state.actor(); {
	case s.planner.currentStep() != nil:
		return bar.Class("nowrap").Add(s.stepControls()...)
	case s.tool != fighting:
		deed := [...]string{editing: "edit it", healingTool: "heal it by 2 HP", deleting: "delete it"}[s.tool]
		return bar.Add(widget.Hint("Tap a card to "+deed+"."), widget.Button("Done", s.EndTool))
	case acting:
		bar.Add(s.aimChoice(state), s.retaliationBox(state), edit())
		return bar.Class("attack").Add(s.untargeted(state, actor)...)
	case state.Selecting:
		frozen := state.Field.At(state.Selected).Frozen
		toggle := func(bool) { s.change(s.State().frostToggled(state.Selected)) }
		return bar.Class("defence").Add(widget.Chip("snow", "Frozen", frozen, toggle).ID("freeze"), edit())
	}
	// A unit that has acted cannot be selected, yet it can still be promoted.
	var promotions []*ui.Node
	for i, c := range state.Field.Attackers {
		if action := (polytopia.Action{Kind: polytopia.PromoteAction, Actor: i}); state.Field.Allows(action) {
			promotions = append(promotions, widget.Action("star", "Promote "+cardName(c, i), func() { s.act(action) }))
		}
	}
	return bar.Add(ui.If(len(promotions) == 0, widget.Hint("Tap an attacker, then a defender."))).Add(promotions...)
}

func (s *Screen) aimChoice(state State) *ui.Node {
	aims := state.aims()
	aim, _ := state.aim()
	if len(aims) == 0 || len(aims) == 1 && aim == polytopia.AttackAction {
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

func (s *Screen) untargeted(state State, actor int) (buttons []*ui.Node) {
	icons := map[polytopia.ActionKind]string{
		polytopia.RecoverAction: "heart", polytopia.PromoteAction: "star", polytopia.FinishAction: "check",
	}
	for _, kind := range state.Field.Options(actor) {
		if icon, untargeted := icons[kind]; untargeted {
			act := func() { s.act(polytopia.Action{Kind: kind, Actor: actor}) }
			buttons = append(buttons, widget.Action(icon, actionName(kind), act))
		}
	}
	return buttons
}
