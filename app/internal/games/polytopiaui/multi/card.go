package multi

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

func (f face) view() *ui.Node {
	attacks, previewed := f.place.Side == polytopia.Attackers, f.takes != ""
	badge := say.Either(f.splashing, "S", present.BonusLetter(f.Bonus))
	picture := ui.El("span.card-face",
		ui.Say("span.card-place", f.turn.label(f.place)),
		ui.If(badge != "", ui.Say("span.card-badge", badge)),
		present.Figure(f.Kind),
		ui.Say("span.card-name", f.Kind.Name),
		f.hpFigures(),
		widget.Bar(max(f.hpBefore, f.HPLeft()), min(f.hpAfter, f.HPLeft()), f.MaxHP),
		f.marks().ClassIf(previewed, "covered"),
		f.previewView(),
	).Bool("aria-hidden", true)
	spent := !f.inVolley && (!f.Standing() || attacks && !f.Ready())
	card := ui.El("button.card.keeps-tool", ui.Say("span.unseen", f.inWords()), picture)
	return card.ID(notation.WritePlace(f.place)).
		Bool("aria-pressed", f.selected).ClassIf(f.editing, "editing").ClassIf(f.involved, "involved").
		ClassIf(spent, "spent").ClassIf(!f.Standing(), "gone").ClassIf(f.Frozen && f.Standing(), "frozen").
		ClassIf(f.gives != "", "previewed")
}

func (f face) previewView() *ui.Node {
	if f.takes == "" {
		return nil
	}
	return ui.El("span.card-preview",
		ui.Say("span", f.takes).ClassIf(f.decisive, "decisive"),
		ui.Say("span", f.others),
		ui.Say("span", f.gives).ClassIf(f.fatal, "fatal").Class(f.turn.class(polytopia.Attackers)),
	).ClassIf(f.others != "", "long")
}

// hpFigures shows the card's HP, after what it had before the step shown, or before what it will have.
func (f face) hpFigures() *ui.Node {
	after := ui.El("span.card-after", ui.Text("→"), ui.Say("strong", strconv.Itoa(f.hpAfter)))
	if f.hpAfter == 0 {
		after = ui.El("span.card-after", ui.Text("→"), widget.Icon(say.Either(f.converts, "swap", "skull")))
	}
	return ui.El("span.card-figures",
		ui.If(f.hpBefore != f.HPLeft(), ui.Say("span.card-before", strconv.Itoa(f.hpBefore)+"→")),
		ui.Say("strong.card-hp", say.Either(f.unknown, "?", strconv.Itoa(f.HP))),
		ui.If(f.hpAfter != f.HPLeft(), after),
	).ClassIf(f.hpAfter != f.HPLeft(), "changing")
}

// inWords is the card for a screen reader.
func (f face) inWords() string {
	words := say.Phrases{f.turn.name(f.Unit, f.place), describe(f.Card, f.unknown)}
	words.If(f.status() != "", f.status())
	words.If(f.links != "", f.links)
	words.If(f.takes == "" && f.hpAfter != f.HPLeft(), "ends on "+strconv.Itoa(f.hpAfter))
	words.If(f.takes != "", "if tapped: "+f.takes)
	words.If(f.others != "", f.others)
	words.If(f.gives != "", f.gives)
	return strings.Join(words, ", ")
}

func (f face) status() string {
	switch {
	case f.Converted:
		return "converted"
	case f.HP == 0:
		return "dead"
	case f.Done:
		return "has acted"
	}
	return ""
}

func (f face) marks() *ui.Node {
	marks := ui.El("span.card-marks")
	if !f.Standing() {
		return marks.Add(ui.Text(f.status()))
	}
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
	switch stat := ui.Text(present.SideStat(f.Unit, f.place.Side)); {
	case f.Done:
		tag(true, "spent")
	case f.links != "": // in the stat's place, so that marking them does not make the card taller
		tag(true, f.links)
	default:
		marks.Add(ui.El("span.card-stat", widget.Icon([...]string{"sword", "shield"}[f.place.Side]), stat))
	}
	icon(f.Veteran, "star")
	icon(f.Poisoned, "poison")
	icon(f.Frozen, "snow")
	icon(f.AtHome, "home")
	icon(f.Boosted, "up")
	tag(f.Style != polytopia.AnyStyle, [...]string{"", "s", "x", "ax", "axi"}[f.Style])
	tag(f.Retaliation > polytopia.ByRange, say.Either(f.Retaliation == polytopia.Always, "r", "nr"))
	tag(f.StrikesLast, "last")
	target := [...]string{"", "=", "<"}[f.Demand.Kind] + strconv.Itoa(f.Demand.HP)
	tag(f.Demand.Kind != polytopia.NoDemand, say.Either(f.Demand == polytopia.MustDie, "must die", target))
	return marks
}
