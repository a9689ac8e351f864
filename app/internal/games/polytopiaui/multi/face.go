package multi

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
)

// face is all that a card shows. A tap redraws only the cards whose face it changes.
type face struct {
	polytopia.Card
	turn                Turn
	place               polytopia.Place
	unknown, involved   bool
	selected, editing   bool
	inVolley, splashing bool
	links               string // its neighbours, or the defenders that it does not reach
	hpBefore            int    // the step shown
	hpAfter             int    // the result, or the tap that is previewed
	converts            bool   // that is how it ends on 0
	preview
}

// preview is what a tap on a card would do: to it, to the selected attacker and to other defenders.
type preview struct {
	takes, gives, others string
	decisive, fatal      bool
}

func (b board) face(p polytopia.Place) face {
	c, selected := b.Field.At(p), b.Selecting && b.Selected == p
	f := face{
		Card: c, turn: b.Turn, place: p, hpBefore: c.HPLeft(), hpAfter: c.HPLeft(),
		unknown: slices.Contains(b.Unknowns, p), selected: selected && !b.Editing, editing: selected && b.Editing,
	}
	if links := b.links[p]; links != nil {
		f.links = say.Either(p.Side == polytopia.Attackers, "not ", "by ") + strings.Join(links, " ")
	}
	if p.Side == polytopia.Attackers {
		f.inVolley = b.Field.InVolley(p.Index)
		f.splashing = f.inVolley && b.Field.Volley.Kind.IsStrike()
	}
	switch action, aimed := b.actionOn(p); {
	case b.event != nil:
		f.showStep(b.event)
	case !c.Standing() || f.unknown:
	case b.linking && p.Side == polytopia.Defenders && !selected:
		f.showLink(b.Selected.Side, b.linked(p.Index))
	case aimed:
		f.showPreview(b.Field, action)
	case p.Index < len(b.after.Cards(p.Side)):
		f.hpAfter, f.converts = b.after.At(p).HPLeft(), b.after.At(p).Converted
	}
	return f
}

func (f *face) showStep(e *polytopia.Event) {
	if f.place == attackerAt(e.Action.Actor) {
		f.involved, f.hpBefore = true, e.Before.HP
	}
	if f.place.Side == polytopia.Defenders {
		h, isHit := hitOn(e.Hits, f.place.Index)
		if isHit {
			f.hpBefore = h.Defender.HP
		}
		stings := e.Arrival.Stung && e.Arrival.Stinger == f.place.Index
		f.involved = isHit || stings || slices.Contains(e.Arrival.Frozen, f.place.Index)
	}
}

func (f *face) showLink(selected polytopia.Side, linked bool) {
	if f.decisive = linked; selected == polytopia.Attackers {
		f.takes = say.Either(linked, "in reach", "too far")
	} else {
		f.takes = say.Either(linked, "next to", "apart")
	}
}

func (f *face) showPreview(field polytopia.Field, action polytopia.Action) {
	if !action.Kind.IsStrike() {
		f.takes = say.Either(field.Allows(action), actionName(action.Kind), "")
		return
	}
	e, legal := field.Foresee(action)
	if !legal {
		far := []polytopia.Refusal{polytopia.TooFar, polytopia.NotBesideVictim, polytopia.ExplodesElsewhere}
		f.takes = say.Either(slices.Contains(far, field.Refusal(action)), "too far", "")
		return
	}
	var others []string
	for _, h := range e.Hits {
		res, damage := h.Result, strconv.Itoa(h.Result.Damage)
		if h.Target != f.place.Index {
			fate := say.Either(res.Killed(), "dies", "−"+damage)
			others = append(others, f.turn.label(defenderAt(h.Target))+"\u00a0"+fate)
			continue
		}
		f.decisive, f.converts, f.hpAfter = res.Removed(), res.Converted, say.Either(res.Removed(), 0, res.Defender.HP)
		f.takes = say.Either(f.decisive, say.Either(res.Converted, "converts", "dies"), "takes "+damage)
	}
	first := e.Hits[0].Result
	f.others, f.fatal = strings.Join(others, ", "), e.After.HP == 0 && e.Before.HP > 0
	if f.gives = "gives " + strconv.Itoa(first.Sting+first.Retaliation+e.Arrival.Sting); f.fatal {
		f.gives = say.Either(f.turn == yourTurn, "you die", "foe dies")
	}
}
