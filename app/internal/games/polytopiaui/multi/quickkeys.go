package multi

import (
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// This file has the keys that change the selected card with one tap.

func (s *Screen) editUnit(change func(*polytopia.Unit)) {
	if state := s.State(); state.Selecting {
		s.change(state.withUnit(change))
	}
}

func (s *Screen) hpKeys(state State) *ui.Node {
	pick := func(hp int) { s.editUnit(func(u *polytopia.Unit) { u.HP = hp }) }
	keys := present.HPKeys(state.Field.At(state.Selected).Unit, 2, pick)
	return keys.ID("quick-hp").Key(notation.WritePlace(state.Selected)) // another card's keys show from their start
}

// markKeys has each key in the same place for every card, and disables those that do not apply.
func (s *Screen) markKeys(state State) *ui.Node {
	p, card := state.Selected, state.Field.At(state.Selected)
	mark := func(icon, label string, on bool, set func(u *polytopia.Unit, on bool)) *ui.Node {
		toggle := func() { s.editUnit(func(u *polytopia.Unit) { set(u, !on) }) }
		return present.Key(widget.Icon(icon), label, on, toggle).ID("quick-" + icon)
	}
	bonus := func(icon, label string, bonus polytopia.Bonus) *ui.Node {
		return mark(icon, label, card.Bonus == bonus, func(u *polytopia.Unit, on bool) {
			u.Bonus = say.Either(on, bonus, polytopia.NoBonus)
		})
	}
	command := func(id, icon, label string, do func()) *ui.Node {
		return ui.El("button.key", widget.Icon(icon), ui.Say("span", label)).ID(id).OnTap(ui.Once(do))
	}
	return ui.El(".keys.mark-keys",
		bonus("shield", "Bonus", polytopia.DefenceBonus),
		bonus("wall", "Wall", polytopia.Wall),
		mark("star", "Veteran", card.Veteran, func(u *polytopia.Unit, on bool) { *u = present.WithRank(*u, on) }).
			Disabled(!card.CanBeVeteran()),
		mark("poison", "Poison", card.Poisoned, func(u *polytopia.Unit, on bool) { u.Poisoned = on }).
			Disabled(!state.Field.Rules.Traits().Poison),
		mark("snow", "Frozen", card.Frozen, func(u *polytopia.Unit, on bool) { u.Frozen = on }),
		s.linkKey(state),
		command("edit", "edit", "Edit", func() { s.editor = editor{open: true, place: p} }),
		command("quick-delete", "trash", "Delete", func() { s.change(s.State().deleted(p)) }))
}

// linkKey starts or ends the setting of an attacker's reach, or of a defender's neighbours.
func (s *Screen) linkKey(state State) *ui.Node {
	icon, label, others := "range", "Reach", state.Field.Standing(polytopia.Defenders)
	if state.Selected.Side == polytopia.Defenders {
		icon, label, others = "link", "Next to", others-1
	}
	return present.Key(widget.Icon(icon), label, s.tool == linking, func() {
		s.tool = say.Either(s.tool == linking, fighting, linking)
		s.Set(s.State().editing(state.Selected))
	}).ID("quick-link").Class("keeps-tool").Disabled(others == 0)
}
