package multi

import (
	"slices"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

// editor is the dialog for one card.
type editor struct {
	open  bool
	place polytopia.Place
}

// cardForm makes the editor's controls.
type cardForm struct {
	screen *Screen
	turn   Turn
	field  polytopia.Field
	place  polytopia.Place
	card   polytopia.Card
}

func (s *Screen) editorSheet(state State) *ui.Node {
	p := s.editor.place
	if s.editor.open = s.editor.open && p.Index < len(state.Field.Cards(p.Side)); !s.editor.open {
		return nil
	}
	f := cardForm{s, state.Turn, state.Field, p, state.Field.At(p)}
	body := ui.El(".stack", f.arrangement()).Class(state.Turn.class(p.Side))
	switch {
	case f.card.Converted:
		body.Add(widget.Hint("This unit has joined the attackers."))
	case p.Side == polytopia.Attackers:
		body.Add(f.unit(), f.attackerOrders(), f.reach())
	default:
		body.Add(f.unit(), f.demand())
	}
	done := widget.Done(f.close).ID("card-done")
	return widget.Sheet("Edit "+state.nameAt(p), f.close, body, done)
}

func (f cardForm) close() { f.screen.editor.open = false }

func (f cardForm) setField(next polytopia.Field) { f.screen.change(f.screen.State().edited(next)) }

func (f cardForm) edit(edit func(*polytopia.Card)) {
	c := f.card
	edit(&c)
	f.setField(f.field.With(f.place, c))
}

func (f cardForm) arrangement() *ui.Node {
	p, count := f.place, len(f.field.Cards(f.place.Side))
	move := func(icon, label string, to int) *ui.Node {
		return widget.IconButton(icon, label, func() {
			f.setField(f.field.Swap(p.Side, p.Index, to))
			f.screen.editor.place.Index = to
		}).Class("outlined").Disabled(to < 0 || to >= count)
	}
	thenClose := func(next func() polytopia.Field) func() {
		return func() {
			f.setField(next())
			f.close()
		}
	}
	unlessInvalid := func(next func() polytopia.Field) func() { return widget.UnlessInvalid(thenClose(next)) }
	other := polytopia.Place{Side: p.Side.Other(), Index: len(f.field.Cards(p.Side.Other()))}
	return widget.Row(
		move("left", "Move earlier", p.Index-1), move("right", "Move later", p.Index+1),
		widget.Action("duplicate", "Duplicate", unlessInvalid(func() polytopia.Field {
			next := polytopia.Place{Side: p.Side, Index: p.Index + 1}
			return f.field.Insert(next, polytopia.Card{Unit: f.card.Unit, Orders: f.card.Orders})
		})).Disabled(f.card.Converted),
		widget.Action("swap", "To the "+sideWord(other.Side), unlessInvalid(func() polytopia.Field {
			return f.field.Remove(p).Insert(other, polytopia.Card{Unit: f.card.Unit})
		})).Disabled(f.card.Converted),
		widget.Action("trash", "Delete", thenClose(func() polytopia.Field { return f.field.Remove(p) })))
}

func (f cardForm) unit() *ui.Node {
	u := f.card.Unit
	form := present.Form{ID: "card", Rules: f.field.Rules, Unit: u, OnChange: func(u polytopia.Unit) {
		f.edit(func(c *polytopia.Card) { *c = refitted(*c, u) })
	}}
	hp := form.HP()
	hp.OnEnter = widget.UnlessInvalid(f.close)
	fields := widget.Fields(templateChoice(form), hp.View())
	if u.Kind.TakesAnyPassenger() {
		isShip := func(k *polytopia.Kind) bool { return k.Skills.Has(polytopia.Carry) }
		passengers := slices.DeleteFunc(polytopiaunits.Kinds(form.Rules), isShip)
		fields.Add(kindChoice("card-passenger", "Passenger", passengers, u.Passenger, func(k *polytopia.Kind) {
			form.OnChange(present.InPlaceOf(u, k.Unit().Aboard(u.Kind)))
		}))
	}
	if u.Has(polytopia.Promotable) && !u.Veteran {
		counts := []string{"0", "1", "2", "3 or more"}
		fields.Add(widget.Select("card-kills", "Kills so far", counts, u.Kills, func(kills int) {
			form.Edit(func(u *polytopia.Unit) { u.Kills = kills })
		}))
	}
	marks := ui.El(".marks.thirds", ui.If(u.CanBeVeteran(), form.Veteran())).Add(form.Marks()...)
	return ui.El(".stack", fields, marks)
}

func (f cardForm) attackerOrders() *ui.Node {
	var styles []polytopia.Style
	var names []string
	for style, name := range styleNames {
		if polytopia.Style(style).Fits(f.card.Unit) {
			styles, names = append(styles, polytopia.Style(style)), append(names, name)
		}
	}
	settings := []string{"Default", "By the rules", "Always", "Never"}
	style := slices.Index(styles, f.card.Style)
	return ui.El(".stack", ui.Say("h3", "This turn"),
		ui.El(".fields.roomy",
			widget.Select("card-retaliation", "Retaliation", settings, int(f.card.Retaliation), func(i int) {
				f.edit(func(c *polytopia.Card) { c.Retaliation = polytopia.Retaliation(i) })
			}),
			ui.If(len(styles) > 1, widget.Select("card-style", "Strikes", names, style, func(i int) {
				f.edit(func(c *polytopia.Card) { c.Style = styles[i] })
			}))),
		widget.Row(
			widget.Chip("check", "Has acted", !f.card.Idle(), func(on bool) {
				f.edit(func(c *polytopia.Card) { c.Progress = polytopia.Progress{Done: on, Recruit: c.Recruit} })
			}).ID("card-acted"),
			widget.Chip("flag", "Strikes last in a plan", f.card.StrikesLast, func(on bool) {
				f.edit(func(c *polytopia.Card) { c.StrikesLast = on })
			}).ID("card-last")))
}

func (f cardForm) reach() *ui.Node {
	distances, names := present.Distances(f.card.Unit)
	if !f.field.Rules.Traits().Range {
		distances, names = distances[:1], []string{"In reach"}
	}
	distances, names = append(distances, polytopia.OutOfReach), append(names, "Out of reach")
	fields := ui.El(".fields.roomy")
	for i, defender := range f.field.Defenders {
		picked := slices.Index(distances, f.field.Distance(f.place.Index, i))
		if picked < 0 && f.field.Distance(f.place.Index, i) > polytopia.Distance(f.card.Kind.Range) {
			picked = len(distances) - 1 // set for a template with a longer range
		}
		pick := func(choice int) {
			reach := polytopia.Reach{Attacker: f.place.Index, Defender: i, Distance: distances[choice]}
			f.setField(f.field.WithReach(reach))
		}
		choice := widget.Select("reach-"+position(i), f.turn.defender(defender.Unit, i), names, max(0, picked), pick)
		fields.Add(ui.If(defender.Standing(), choice))
	}
	section := ui.El(".stack", ui.Say("h3", "Distance to each defender"), fields)
	return ui.If(f.field.Standing(polytopia.Defenders) > 0, section)
}

func (f cardForm) demand() *ui.Node {
	demand := f.card.Demand
	hp := max(1, demand.HP)
	demands := []polytopia.Demand{
		{}, polytopia.MustDie, {Kind: polytopia.ExactlyHP, HP: hp}, {Kind: polytopia.BelowHP, HP: hp},
	}
	picked := slices.Index(demands, demand)
	if picked < 0 { // "below 0", from a typed line
		picked = len(demands) - 1
	}
	set := func(d polytopia.Demand) { f.edit(func(c *polytopia.Card) { c.Demand = d }) }
	names := []string{"No demand", "Must die", "Must end on exactly", "Must end below"}
	target := widget.NumberField{
		ID: "card-target", Label: "Target HP", Value: int64(demand.HP), Range: present.HPRange,
		OnChange: func(hp int64) { set(polytopia.Demand{Kind: demand.Kind, HP: int(hp)}) },
	}
	return ui.El(".stack", ui.Say("h3", "In a plan"), ui.El(".fields.roomy",
		widget.Select("card-demand", "This defender", names, picked, func(i int) { set(demands[i]) }),
		ui.If(picked > 1, target.View())))
}
