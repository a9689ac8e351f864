package tilemap

import (
	"cmp"
	"slices"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// This file has the ways to change a position other than on the board.

func (s *Screen) positionPanels(state State) *ui.Node {
	techs := s.kept.techs.Get(state.shown().Techs, func() *ui.Node {
		return widget.Panel("Technologies", s.techRow(state, yours), s.techRow(state, theirs)).ID("map-techs")
	})
	sizes := s.kept.sizeControls.Get(true, s.sizeControls)
	cursor := s.kept.cursorButtons.Get(true, s.cursorButtons)
	return ui.El(".map-more.stack", techs, widget.Panel("Units and tiles",
		s.lineBox(state),
		widget.Action("load", "Bring Multi’s units", s.bringUnits).ID("map-bring"),
		widget.Details("Size: "+sizeOf(state.shown().Board), sizes).ID("map-size"),
		widget.Details("Go tile by tile", cursor, widget.Hint(s.cursorStatus(state))).ID("map-cursor")))
}

// changeBelow is change for a control that may be out of sight of the result, where its messages stand.
func (s *Screen) changeBelow(next State, err error) {
	if s.change(next, err) || err != nil {
		s.Host.Say(cmp.Or(s.problem, s.notice))
	}
}

func (s *Screen) techRow(state State, side polytopia.Side) *ui.Node {
	name := say.Capital(whose(side)) + "s"
	row := ui.El(".map-switches").Attr("role", "group").Label(name).ID(sideKeys[side] + "-techs")
	for bit, name := range techNames {
		tech := tiles.Techs(1 << bit)
		row.Add(widget.Chip("", name, state.shown().Techs[side].Has(tech), func(on bool) {
			others := s.State().shown().Techs[side] &^ tech
			s.changeBelow(s.State().knowing(side, others|say.Either(on, tech, 0)))
		}))
	}
	return widget.Labelled(name, row).Class(present.SideClass(side))
}

func (s *Screen) sizeControls() *ui.Node {
	grid := ui.El(".map-sizes")
	for _, e := range edges {
		button := func(icon, verb string, lines int) *ui.Node {
			return widget.IconButton(icon, verb+" the "+e.name+" edge", func() {
				s.changeBelow(s.State().grown(e, lines))
			}).Class("outlined")
		}
		grid.Add(ui.El(".row.nowrap",
			ui.Say("span.grow", say.Capital(e.name)), button("minus", "Trim", -1), button("plus", "Extend", 1)))
	}
	return grid
}

// draft is a line while it is being typed. Each keystroke edits the state from before
// the first, so that nothing half typed leaves a trace.
type draft struct {
	text, problem string
	base          State
	revision      int // ui's, plus 1
}

func (d draft) live() bool { return d.revision == ui.Revision()+1 }

func (s *Screen) lineBox(state State) *ui.Node {
	box := widget.TextField{
		ID: "map-line", Label: "Type units with their tiles", Placeholder: "kn @B2, ar 7 @A3 vs de @E5", Rows: 2,
		OnInput: s.typeLine,
		OnPaste: func(text string) (isLink bool) {
			if isLink = s.Host.HasLink(text); isLink {
				s.Host.OpenLink(text)
			}
			return isLink
		},
	}
	p := state.shown()
	if !s.line.live() {
		box.Value = notation.WriteUnits(*p)
		return ui.El(".stack", box.View())
	}
	box.Value, box.Error = s.line.text, s.line.problem
	echo := ui.El("p#map-understood.hint", ui.Say("strong", "Understood.")).Int("tabindex", 0)
	for i, u := range p.Units {
		echo.Add(ui.If(u.Alive(), ui.Text(" "+whoIsWhere(u)+": "+condition(p, i)+".")))
	}
	return ui.El(".stack", box.View(), ui.If(box.Error == "", echo))
}

func (s *Screen) typeLine(text string) {
	if !s.line.live() {
		s.line = draft{base: s.State()}
	}
	next, err := s.line.base.typed(text)
	if s.line.text, s.line.problem = text, ""; err != nil {
		s.line.problem = explain(err)
	} else {
		s.changeBelow(next, nil)
	}
	s.line.revision = ui.Revision() + 1
}

func (s *Screen) bringUnits() {
	field := s.Multi()
	next := s.State().bringing(field)
	var lost say.Phrases
	for _, side := range bothSides {
		waiting := next.waitingFor(field, side)
		lost.If(len(waiting) < field.Standing(side), "units that today’s game lacks")
		lost.If(slices.ContainsFunc(waiting, func(a arrival) bool { return a.edited }), "edited stats")
		lost.If(slices.ContainsFunc(waiting, func(a arrival) bool { return a.unit.Bonus == polytopia.DefenceBonus }),
			"defence bonuses, which need their terrain")
	}
	if len(next.waitingFor(field, yours))+len(next.waitingFor(field, theirs)) == 0 {
		s.Host.Say("Multi has no units for the map.")
		return
	}
	s.Set(next)
	if slices.Sort(lost); len(lost) > 0 {
		s.notice = s.hint(next) + " Left behind: " + say.List(slices.Compact(lost)) + "."
	}
	browser.ScrollToTop()
}
