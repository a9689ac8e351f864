package multi

import (
	"slices"
	"strconv"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

// creator is the dialog that adds units. It stays open, so that a whole field takes one visit.
type creator struct {
	open  bool
	side  polytopia.Side
	rules polytopia.Rules
	unit  polytopia.Unit // in the form
}

func (c *creator) openFor(side polytopia.Side) { c.open, c.side = true, side }

func (s *Screen) creatorSheet(state State) *ui.Node {
	c, rules := &s.creator, state.Field.Rules
	if !c.open {
		return nil
	}
	if c.unit.Kind == nil || c.rules != rules {
		c.rules, c.unit = rules, polytopiaunits.Kinds(rules)[0].Unit()
	}
	add := func(u polytopia.Unit) { s.change(s.State().added(c.side, u)) }
	create := widget.UnlessInvalid(func() { add(c.unit) })
	form := present.Form{ID: "new", Rules: rules, Unit: c.unit, OnChange: func(u polytopia.Unit) {
		if c.unit = u; ui.Burst() == 0 {
			ui.Revise()
		}
	}}
	hp := form.HP()
	hp.OnEnter = create
	sides := []string{"Choose Attacker", "Choose Defender"}
	pickSide := func(i int) { c.side = polytopia.Side(i) }
	return widget.Sheet("Add units", func() { c.open = false }, ui.El(".stack",
		ui.El(".creator-head",
			widget.Segmented("Side", sides, int(c.side), pickSide).ID("side"),
			roster(state.Field, c.side)),
		widget.Fields(templateChoice(form), hp.View()),
		ui.El(".marks.thirds", form.Rank()).Add(form.Marks()...),
		widget.Button("Create Unit!", create).ID("create").Class("primary"),
		ui.Say("h3", "Or add a fresh unit with one tap"),
		present.Palette("palette", rules, nil, add),
	).Class(state.Turn.class(c.side)))
}

// roster shows a side's latest units, as the dialog hides the cards.
func roster(f polytopia.Field, side polytopia.Side) *ui.Node {
	const most = 8
	cards := f.Cards(side)
	count := ui.Say("strong", present.SideName(side)+"s: "+strconv.Itoa(len(cards)))
	row := ui.El("p.roster", count).Attr("role", "status")
	for _, c := range cards[max(0, len(cards)-most):] {
		row.Add(present.Figure(c.Kind))
	}
	return row
}

func kindChoice(id, label string, kinds []*polytopia.Kind, now *polytopia.Kind, pick func(*polytopia.Kind)) *ui.Node {
	names := say.Each(kinds, func(kind *polytopia.Kind) string { return kind.Name })
	return widget.Select(id, label, names, max(0, slices.Index(kinds, now)), func(i int) { pick(kinds[i]) })
}

func templateChoice(form present.Form) *ui.Node {
	kinds := polytopiaunits.Kinds(form.Rules)
	return kindChoice(form.ID+"-unit", "Template", kinds, form.Unit.Kind, func(kind *polytopia.Kind) {
		form.OnChange(present.InPlaceOf(form.Unit, polytopiaunits.Unit(form.Rules, kind)))
	})
}
