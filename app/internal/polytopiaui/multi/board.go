package multi

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/polytopiaui/present"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units"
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
	for i := range b.Field.Cards(side) {
		place := polytopia.Place{Side: side, Index: i}
		cards.Add(b.card(place).OnTap(func() { s.tapCard(place) }))
	}
	refresh := func() { s.change(s.State().refreshed()) }
	heading := ui.Say("h2", present.SideName(side)+"s").ID(word + "-heading").OnTap(func() {
		if state := s.State(); side == polytopia.Defenders {
			s.change(state.withRangedDefault(state.rangedChoice() + 1))
		} else if s.taps.Reached(word, 3) {
			refresh()
		}
	})
	return widget.Panel("",
		ui.El(".panel-head", heading,
			ui.If(side == polytopia.Attackers, widget.IconButton("refresh", "Refresh the attackers", refresh).ID("refresh").Disabled(!started(b.Field))),
			widget.Action("plus", "Add", func() { s.creator.openFor(side) }).ID("add-"+word).Label("Add "+word).Class("quiet")),
		s.strips[side].Get(b.Field.Rules, func() *ui.Node { return s.strip(b.Field.Rules, side) }),
		cards,
		ui.If(len(b.Field.Cards(side)) == 0, ui.Say("p.empty", "Tap a unit above to add it.")),
	).ID(word).Class(present.SideClass(side))
}

// strip is the one-tap palette. The keyboard passes it in one stop, and has Add instead.
func (s *Screen) strip(rules polytopia.Rules, side polytopia.Side) *ui.Node {
	strip := ui.El(".strip").Attr("role", "group").Label("Add to the "+sideWord(side)).Int("tabindex", 0)
	for _, kind := range units.PolytopiaKinds(rules) {
		strip.Add(ui.El("button", present.Picture(kind)).Label("Add "+kind.Name).Attr("title", kind.Name).Int("tabindex", -1).
			OnTap(func() { s.change(s.State().added(side, units.PolytopiaUnit(rules, kind))) }))
	}
	return strip
}

func (b board) card(p polytopia.Place) *ui.Node {
	c := b.Field.At(p)
	unknown, selected := slices.Contains(b.Unknowns, p), b.Selecting && b.Selected == p
	inVolley := p.Side == polytopia.Attackers && b.Field.InVolley(p.Index)
	spent := !inVolley && (!c.Standing() || p.Side == polytopia.Attackers && !c.Ready())
	hp, badge, icon := strconv.Itoa(c.HP), present.BonusLetter(c.Bonus), "shield"
	if unknown {
		hp = "?"
	}
	if inVolley && b.Field.Volley.Kind.IsStrike() {
		badge = "S"
	}
	if p.Side == polytopia.Attackers {
		icon = "sword"
	}
	preview := b.preview(p)
	label := cardName(c, p.Index) + ", " + describe(c, unknown) + status(c) + preview.spoken

	face := ui.El("span.card-face",
		ui.Say("span.card-place", position(p.Index)),
		ui.If(badge != "", ui.Say("span.card-badge", badge)),
		present.Picture(c.Kind),
		ui.Say("span.card-name", c.Kind.Name),
		ui.El("span.card-figures", widget.Icon(icon), ui.Say("span.card-stat", present.SideStat(c.Unit, p.Side)), widget.Icon("heart"), ui.Say("strong.card-hp", hp)),
		widget.Bar(preview.hpBefore, preview.hpAfter, c.MaxHP),
		b.cardMarks(p),
		preview.view,
	).Bool("aria-hidden", true)
	return ui.El("button.card.keeps-tool", ui.Say("span.unseen", label), face).ID(placeWord(p)).Bool("aria-pressed", selected).
		ClassIf(spent, "spent").ClassIf(!c.Standing(), "gone").ClassIf(c.Frozen && c.Standing(), "frozen").ClassIf(b.involves(p), "involved")
}

func status(c polytopia.Card) string {
	switch {
	case c.Converted:
		return ", converted"
	case c.HP == 0:
		return ", dead"
	case c.Done:
		return ", has acted"
	}
	return ""
}

func (b board) involves(p polytopia.Place) bool {
	if b.event == nil || p.Side == polytopia.Attackers {
		return b.event != nil && b.event.Action.Actor == p.Index
	}
	return slices.ContainsFunc(b.event.Hits, func(h polytopia.Hit) bool { return h.Target == p.Index })
}

func (b board) cardMarks(p polytopia.Place) *ui.Node {
	c, marks := b.Field.At(p), ui.El("span.card-marks")
	icon := func(applies bool, name string) {
		if applies {
			marks.Add(widget.Icon(name))
		}
	}
	tag := func(applies bool, text string) {
		if applies {
			marks.Add(ui.Say("span", text))
		}
	}
	if !c.Standing() {
		icon(!c.Converted, "skull")
		return marks.Add(ui.Text(strings.TrimPrefix(status(c), ", ")))
	}
	icon(c.Veteran, "star")
	icon(c.Poisoned, "poison")
	icon(c.Frozen, "snow")
	icon(c.AtHome, "home")
	icon(c.Boosted, "up")
	tag(c.Done, "spent")
	tag(c.Style != polytopia.AnyStyle, [...]string{"", "s", "x", "ax", "axi"}[c.Style])
	tag(c.Retaliation > polytopia.ByRange, [...]string{"", "", "r", "nr"}[c.Retaliation])
	tag(c.StrikesLast, "last")
	tag(c.Demand == polytopia.MustDie, "must die")
	tag(c.Demand.Kind != polytopia.NoDemand && c.Demand != polytopia.MustDie, [...]string{"", "=", "<"}[c.Demand.Kind]+strconv.Itoa(c.Demand.HP))
	if p.Side == polytopia.Defenders {
		tag(len(b.near[p.Index]) > 0, "by "+strings.Join(b.near[p.Index], " "))
	} else {
		tag(slices.ContainsFunc(b.Field.Reaches, func(r polytopia.Reach) bool { return r.Attacker == p.Index }), "reach")
	}
	return marks
}

// cardPreview is what a tap on a card would do, or what a plan's step did to it.
type cardPreview struct {
	hpBefore, hpAfter int
	view              *ui.Node
	spoken            string
}

func (b board) preview(p polytopia.Place) cardPreview {
	c := b.Field.At(p)
	preview := cardPreview{hpBefore: c.HPLeft(), hpAfter: c.HPLeft()}
	if b.involves(p) {
		preview.hpBefore = b.event.Before.HP
		for _, h := range b.event.Hits {
			if p.Side == polytopia.Defenders && h.Target == p.Index {
				preview.hpBefore = h.Defender.HP
			}
		}
	}
	action, aimed := b.actionOn(p)
	if !aimed || !c.Standing() || !b.Field.Allows(action) {
		return preview
	}
	first, second, decisive, fatal := actionName(action.Kind), "", false, false
	if hits := b.Field.Preview(action); len(hits) > 0 {
		res := hits[0].Result
		preview.hpAfter, decisive = res.Defender.HP, res.Removed()
		fatal = res.Attacker.HP == 0 && !b.Field.InVolley(action.Actor)
		first, second = "takes "+strconv.Itoa(res.Damage), "gives "+strconv.Itoa(res.Sting+res.Retaliation)
		if res.Killed() {
			first = "dies"
		} else if res.Converted {
			first = "converts"
		}
		if fatal {
			second = "you die"
		}
	}
	preview.view = ui.El("span.card-preview", ui.Say("span", first).ClassIf(decisive, "decisive"), ui.Say("span", second).ClassIf(fatal, "fatal"))
	preview.spoken = ". If tapped: " + first + " " + second
	return preview
}
