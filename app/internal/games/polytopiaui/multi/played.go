package multi

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/link"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// Played is the steps that have led to the field, since the turn began or a card was last edited.
type Played struct {
	From   polytopia.Field
	Events []polytopia.Event
}

// with returns the steps and more, which were made on a field.
func (p Played) with(f polytopia.Field, events []polytopia.Event) Played {
	if len(p.Events) > 0 {
		return Played{p.From, slices.Concat(p.Events, events)}
	}
	if len(f.Volley.Hit) > 0 { // a position as stored has no volley for a step to continue
		return Played{}
	}
	return Played{f, events}
}

// withOrders returns the steps as if an attacker had had these orders all along, or none if it has taken one.
func (p Played) withOrders(attacker int, orders polytopia.Orders) Played {
	isOwn := func(e polytopia.Event) bool { return e.Action.Actor == attacker }
	if attacker >= len(p.From.Attackers) || slices.ContainsFunc(p.Events, isOwn) {
		return Played{}
	}
	card := p.From.Attackers[attacker]
	card.Orders = orders
	return Played{p.From.With(attackerAt(attacker), card), p.Events}
}

// write stores the actions alone, from which readPlayed works the rest out.
func (p Played) write(v *link.Values) {
	if len(p.Events) == 0 {
		return
	}
	var actions []string
	for _, e := range p.Events {
		actions = append(actions, writeAction(e.Action))
	}
	v.Set("played-from", Position(State{Line: notation.Line{Field: p.From}}).String())
	v.Set("played", strings.Join(actions, ","))
}

func writeAction(a polytopia.Action) string {
	return a.Kind.String() + ":" + position(a.Actor) + ":" + position(a.Target)
}

// readPlayed returns no steps unless those stored lead to the field.
func readPlayed(r *link.Reader, to polytopia.Field) Played {
	var p Played
	from, actions := r.Text("played-from", ""), r.Text("played", "")
	if actions == "" || link.Read(from, func(r *link.Reader) { p.From = Decode(r).Field }) != nil {
		return Played{}
	}
	f := p.From
	for text := range strings.SplitSeq(actions, ",") {
		after, event, err := f.Step(readAction(f, text))
		if err != nil {
			return Played{}
		}
		f, p.Events = after, append(p.Events, event)
	}
	if !sameField(f, to) {
		return Played{}
	}
	return p
}

// readAction returns an illegal action for a text that names none of an attacker's options.
func readAction(f polytopia.Field, text string) polytopia.Action {
	name, cards, _ := strings.Cut(text, ":")
	first, second, _ := strings.Cut(cards, ":")
	actor, _ := strconv.Atoi(first)
	target, _ := strconv.Atoi(second)
	if actor >= 1 && actor <= len(f.Attackers) {
		for _, kind := range f.Options(actor - 1) {
			if kind.String() == name {
				return polytopia.Action{Kind: kind, Actor: actor - 1, Target: target - 1}
			}
		}
	}
	return polytopia.Action{Actor: -1}
}
