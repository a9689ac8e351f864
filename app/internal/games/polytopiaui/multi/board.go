package multi

import (
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// board is what the cards show: the state and its result, or one step of a plan.
type board struct {
	State
	after   polytopia.Field  // the result
	event   *polytopia.Event // the step, whose cards stand out
	linking bool
	links   map[polytopia.Place][]string // an attacker's defenders out of reach, and a defender's neighbours
}

func (s *Screen) board(state State, result report) board {
	b := board{State: state, after: result.after, linking: s.tool == linking, links: map[polytopia.Place][]string{}}
	if events, after := s.planner.playedSoFar(); len(events) > 0 {
		b.State, b.after, b.event = state.deselected().withField(after), after, &events[len(events)-1]
	}
	link := func(p polytopia.Place, defender int) {
		b.links[p] = append(b.links[p], b.Turn.label(defenderAt(defender)))
	}
	for _, pair := range b.Field.Neighbours {
		link(defenderAt(pair[0]), pair[1])
		link(defenderAt(pair[1]), pair[0])
	}
	for _, r := range b.Field.Reaches {
		if r.Distance == polytopia.OutOfReach {
			link(attackerAt(r.Attacker), r.Defender)
		}
	}
	return b
}

// boardView has the player's side on top in either turn. The bar shows between the sides, but
// follows both in the markup, so that the keyboard goes from an attacker straight to the defenders.
func (s *Screen) boardView(state State, result report) *ui.Node {
	const mostBesideTheBar = 12 // past that, a card may lie a screen away from it
	b := s.board(state, result)
	crowded := max(len(b.Field.Attackers), len(b.Field.Defenders)) > mostBesideTheBar
	_, acting := b.actor()
	return ui.El(".board", s.sidePanel(b, yours), s.sidePanel(b, theirs), s.actionBar(b, result)).
		ClassIf(b.event != nil, "stepping").ClassIf(crowded, "crowded").ClassIf(acting, "aiming")
}

func (s *Screen) sidePanel(b board, owner polytopia.Side) *ui.Node {
	side := b.Turn.sideOf(owner)
	word := sideWord(side)
	refresh := func() { s.change(s.State().refreshed()) }
	whose := ui.Say("small", say.Either(owner == yours, "You", "Enemy"))
	heading := ui.El("h2", ui.Text(present.SideName(side)+"s "), whose)
	heading.ID(word + "-heading").OnTap(func() {
		if side == polytopia.Defenders {
			s.nextRangedDefault()
		} else if s.taps.Reached(word, 3) {
			refresh()
		}
	})
	refreshButton := widget.IconButton("refresh", "Refresh the attackers", refresh).ID("refresh")
	add := widget.Action("plus", "Add", func() { s.creator.openFor(side) })
	return widget.Panel("",
		ui.El(".panel-head", heading,
			ui.If(side == polytopia.Attackers, refreshButton.Disabled(!started(b.Field))),
			s.tribeKey(b.State, owner),
			add.ID("add-"+word).Label("Add "+word).Class("quiet")),
		s.palette(b.State, owner),
		s.cards(b, owner),
	).ID(word).Class(present.SideClass(owner))
}

func (s *Screen) cards(b board, owner polytopia.Side) *ui.Node {
	side, kept := b.Turn.sideOf(owner), s.kept.cards[owner]
	const mostAtOnce, perRender = 20, 8
	total := len(b.Field.Cards(side))
	count, cards := s.drawn[owner].Count(total, say.Either(total <= mostAtOnce, total, perRender)), ui.El(".cards")
	kept = append(kept, make([]ui.Memo[face], max(0, count-len(kept)))...)[:count]
	s.kept.cards[owner] = kept
	for i := range kept {
		f := b.face(polytopia.Place{Side: side, Index: i})
		cards.Add(kept[i].Get(f, func() *ui.Node { return f.view().OnTap(func() { s.tapCard(f.place) }) }))
	}
	return cards.Add(ui.If(count == 0, ui.Say("p.empty", "Tap a unit above to add it.")))
}

// nextRangedDefault says what it did in a toast, as the setting itself is far down the page.
func (s *Screen) nextRangedDefault() {
	next := s.State().withRangedDefault(s.State().rangedChoice() + 1)
	s.change(next)
	_, names := rangedSettings(next.Field.Rules)
	s.Host.Say(rangedDefaultLabel + ": " + names[next.rangedChoice()] + ".")
}
