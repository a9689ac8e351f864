package multi

import (
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

// board is what the cards show: the state, or one step of a plan.
type board struct {
	State
	event *polytopia.Event // the step, whose cards stand out
	near  map[int][]string // each defender's neighbours
}

func (s *Screen) board(state State) board {
	b := board{State: state, near: map[int][]string{}}
	if step := s.planner.currentStep(); step != nil {
		b.State, b.event = State{}.withField(step.after), &step.event
	}
	for _, pair := range b.Field.Neighbours {
		for i, defender := range pair {
			b.near[defender] = append(b.near[defender], position(pair[1-i]))
		}
	}
	return b
}

func (s *Screen) sidePanel(b board, side polytopia.Side) *ui.Node {
	cards, word := ui.El(".cards"), sideWord(side)
	count := len(b.Field.Cards(side))
	drawn := append(s.cards[side], make([]ui.Memo[face], max(0, count-len(s.cards[side])))...)[:count]
	s.cards[side] = drawn
	for i := range drawn {
		place := polytopia.Place{Side: side, Index: i}
		f := b.face(place)
		cards.Add(drawn[i].Get(f, func() *ui.Node { return f.view().OnTap(func() { s.tapCard(place) }) }))
	}
	refresh := func() { s.change(s.State().refreshed()) }
	heading := ui.Say("h2", present.SideName(side)+"s").ID(word + "-heading").OnTap(func() {
		if state := s.State(); side == polytopia.Defenders {
			s.change(state.withRangedDefault(state.rangedChoice() + 1))
		} else if s.taps.Reached(word, 3) {
			refresh()
		}
	})
	refreshButton := widget.IconButton("refresh", "Refresh the attackers", refresh).ID("refresh")
	add := widget.Action("plus", "Add", func() { s.creator.openFor(side) })
	return widget.Panel("",
		ui.El(".panel-head", heading,
			ui.If(side == polytopia.Attackers, refreshButton.Disabled(!started(b.Field))),
			add.ID("add-"+word).Label("Add "+word).Class("quiet")),
		s.strips[side].Get(b.Field.Rules, func() *ui.Node { return s.strip(b.Field.Rules, side) }),
		cards,
		ui.If(len(b.Field.Cards(side)) == 0, ui.Say("p.empty", "Tap a unit above to add it.")),
	).ID(word).Class(present.SideClass(side))
}

// strip is the one-tap palette. The keyboard passes it in one stop, and has Add instead.
func (s *Screen) strip(rules polytopia.Rules, side polytopia.Side) *ui.Node {
	strip := ui.El(".strip").Attr("role", "group").Label("Add to the "+sideWord(side)).Int("tabindex", 0)
	for _, kind := range polytopiaunits.Kinds(rules) {
		button := ui.El("button", present.Picture(kind)).Label("Add "+kind.Name).Attr("title", kind.Name)
		add := func() { s.change(s.State().added(side, polytopiaunits.Unit(rules, kind))) }
		strip.Add(button.Int("tabindex", -1).OnTap(add))
	}
	return strip
}
