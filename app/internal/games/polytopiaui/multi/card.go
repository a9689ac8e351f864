package multi

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// face is all that a card shows. A tap redraws only the cards whose face it changes.
type face struct {
	polytopia.Card
	side                        polytopia.Side
	index                       int
	unknown, selected, involved bool
	inVolley, splashing         bool
	placing                     string // its neighbours, or that its reach is limited
	hpBefore, hpAfter           int    // on the bar
	preview
}

// preview is what a tap on a card would do, to it and to the selected attacker.
type preview struct {
	takes, gives    string
	decisive, fatal bool
}

func (b board) face(p polytopia.Place) face {
	c := b.Field.At(p)
	f := face{
		Card: c, side: p.Side, index: p.Index, hpBefore: c.HPLeft(), hpAfter: c.HPLeft(),
		unknown: slices.Contains(b.Unknowns, p), selected: b.Selecting && b.Selected == p,
	}
	if p.Side == polytopia.Attackers {
		f.inVolley = b.Field.InVolley(p.Index)
		f.splashing = f.inVolley && b.Field.Volley.Kind.IsStrike()
		isOwn := func(r polytopia.Reach) bool { return r.Attacker == p.Index }
		f.placing = say.Either(slices.ContainsFunc(b.Field.Reaches, isOwn), "reach", "")
	} else if near := b.near[p.Index]; near != nil {
		f.placing = "by " + strings.Join(near, " ")
	}
	if b.event != nil {
		f.showStep(b.event)
	}
	if action, aimed := b.actionOn(p); aimed && c.Standing() && b.Field.Allows(action) {
		f.showPreview(b.Field, action)
	}
	return f
}

func (f *face) showStep(e *polytopia.Event) {
	if f.side == polytopia.Attackers && e.Action.Actor == f.index {
		f.involved, f.hpBefore = true, e.Before.HP
	}
	for _, h := range e.Hits {
		if f.side == polytopia.Defenders && h.Target == f.index {
			f.involved, f.hpBefore = true, h.Defender.HP
		}
	}
}

func (f *face) showPreview(field polytopia.Field, action polytopia.Action) {
	hits := field.Preview(action)
	if len(hits) == 0 {
		f.takes = actionName(action.Kind)
		return
	}
	res := hits[0].Result
	f.hpAfter, f.decisive = res.Defender.HP, res.Removed()
	f.fatal = res.Attacker.HP == 0 && !field.InVolley(action.Actor)
	f.takes = say.Either(f.decisive, say.Either(res.Converted, "converts", "dies"), "takes "+strconv.Itoa(res.Damage))
	f.gives = say.Either(f.fatal, "you die", "gives "+strconv.Itoa(res.Sting+res.Retaliation))
}

func (f face) view() *ui.Node {
	attacks, previewed := f.side == polytopia.Attackers, f.takes != ""
	badge := say.Either(f.splashing, "S", present.BonusLetter(f.Bonus))
	label := cardName(f.Card, f.index) + ", " + describe(f.Card, f.unknown) + f.status()
	label += say.Either(previewed, ". If tapped: "+f.takes+" "+f.gives, "")
	picture := ui.El("span.card-face",
		ui.Say("span.card-place", position(f.index)),
		ui.If(badge != "", ui.Say("span.card-badge", badge)),
		present.Picture(f.Kind),
		ui.Say("span.card-name", f.Kind.Name),
		ui.El("span.card-figures",
			widget.Icon(say.Either(attacks, "sword", "shield")),
			ui.Say("span.card-stat", present.SideStat(f.Unit, f.side)),
			widget.Icon("heart"), ui.Say("strong.card-hp", say.Either(f.unknown, "?", strconv.Itoa(f.HP)))),
		widget.Bar(f.hpBefore, f.hpAfter, f.MaxHP),
		f.marks(),
		ui.If(previewed, ui.El("span.card-preview",
			ui.Say("span", f.takes).ClassIf(f.decisive, "decisive"),
			ui.Say("span", f.gives).ClassIf(f.fatal, "fatal"))),
	).Bool("aria-hidden", true)
	id := notation.WritePlace(polytopia.Place{Side: f.side, Index: f.index})
	spent := !f.inVolley && (!f.Standing() || attacks && !f.Ready())
	return ui.El("button.card.keeps-tool", ui.Say("span.unseen", label), picture).ID(id).
		Bool("aria-pressed", f.selected).ClassIf(spent, "spent").ClassIf(!f.Standing(), "gone").
		ClassIf(f.Frozen && f.Standing(), "frozen").ClassIf(f.involved, "involved").ClassIf(previewed, "previewed")
}

func (f face) status() string {
	switch {
	case f.Converted:
		return ", converted"
	case f.HP == 0:
		return ", dead"
	case f.Done:
		return ", has acted"
	}
	return ""
}

func (f face) marks() *ui.Node {
	marks := ui.El("span.card-marks")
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
	if !f.Standing() {
		icon(!f.Converted, "skull")
		return marks.Add(ui.Text(strings.TrimPrefix(f.status(), ", ")))
	}
	icon(f.Veteran, "star")
	icon(f.Poisoned, "poison")
	icon(f.Frozen, "snow")
	icon(f.AtHome, "home")
	icon(f.Boosted, "up")
	tag(f.Done, "spent")
	tag(f.Style != polytopia.AnyStyle, [...]string{"", "s", "x", "ax", "axi"}[f.Style])
	tag(f.Retaliation > polytopia.ByRange, say.Either(f.Retaliation == polytopia.Always, "r", "nr"))
	tag(f.StrikesLast, "last")
	target := [...]string{"", "=", "<"}[f.Demand.Kind] + strconv.Itoa(f.Demand.HP)
	tag(f.Demand.Kind != polytopia.NoDemand, say.Either(f.Demand == polytopia.MustDie, "must die", target))
	tag(f.placing != "", f.placing)
	return marks
}
