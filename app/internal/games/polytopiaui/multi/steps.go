package multi

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// This file draws steps as icons and numbers.

var actionIcons = [...]string{
	polytopia.AttackAction: "sword", polytopia.SplashAction: "splash", polytopia.StompAction: "splash",
	polytopia.ExplodeAction: "blast", polytopia.TentacleAction: "splash", polytopia.FreezeAction: "snow",
	polytopia.HealAction: "heart", polytopia.RecoverAction: "heart", polytopia.PromoteAction: "star",
	polytopia.FinishAction: "check",
}

// stepsKey tells one list of events from another, as none is ever written to.
type stepsKey struct {
	turn  Turn
	first *polytopia.Event
	count int
}

func keyOf(t Turn, events []polytopia.Event) stepsKey {
	if len(events) == 0 {
		return stepsKey{turn: t}
	}
	return stepsKey{t, &events[0], len(events)}
}

// stepList folds a long list, which would slow down every edit. A plan is there to be read, so it folds later.
func (s *Screen) stepList(r report) *ui.Node {
	events, most := r.events, say.Either(r.planned, 30, 12)
	if len(events) > most && s.unfolded != keyOf(r.turn, r.events) {
		events = events[:most/2]
	}
	list := s.kept.steps.Get(keyOf(r.turn, events), func() *ui.Node {
		list := ui.El("ol#steps.step-list")
		for i, e := range events {
			words := strings.Join(r.turn.sentences(r.after, e), " ")
			row := present.StepRow("li", words, ui.Say("b", strconv.Itoa(i+1)), r.turn.drawStep(r.after, e))
			list.Add(row.Attr("title", words))
		}
		return list
	})
	unfold := widget.Button("Show all "+say.Count(len(r.events), "step"), ui.Once(func() {
		s.unfolded = keyOf(r.turn, r.events)
	}))
	box := ui.El(".stack", list, ui.If(len(events) < len(r.events), unfold.ID("all-steps")))
	return box.ClassIf(len(events) == 0, "unseen")
}

// order shows only who strikes whom. The step list says the same to a screen reader.
func (s *Screen) order(r report) *ui.Node {
	const most = 12
	return s.kept.order.Get(keyOf(r.turn, r.events), func() *ui.Node {
		row := ui.El("#order.order").Bool("aria-hidden", true)
		for _, e := range r.events[:min(len(r.events), most)] {
			step := ui.El("span", r.turn.figure(e.Before.Unit, attackerAt(e.Action.Actor)),
				widget.Icon(actionIcons[e.Action.Kind]))
			if _, hasTarget := e.Action.Kind.Targets(); hasTarget && e.Action.Kind != polytopia.ExplodeAction {
				step.Add(r.turn.figure(r.after.At(targetOf(e.Action)).Unit, targetOf(e.Action)))
			}
			row.Add(step)
		}
		return row.Add(ui.If(len(r.events) > most, ui.Text("…")))
	})
}

// figure is a unit's picture and its number or letter, in its owner's colour.
func (t Turn) figure(u polytopia.Unit, p polytopia.Place) *ui.Node {
	return ui.El("span.figure", present.Figure(u.Kind), ui.Say("strong", t.label(p))).Class(t.class(p.Side))
}

// drawStep shows the actor, its action, and each unit that this changes. f is as for title.
func (t Turn) drawStep(f polytopia.Field, e polytopia.Event) *ui.Node {
	a, actor := e.Action, attackerAt(e.Action.Actor)
	step := ui.El("span.step", t.figure(e.Before.Unit, actor), widget.Icon(actionIcons[a.Kind]))
	effect := func(p polytopia.Place, text string) {
		step.Add(t.figure(f.At(p).Unit, p).Add(ui.Say("span.change", text)))
	}
	switch a.Kind {
	case polytopia.FreezeAction:
		effect(targetOf(a), "frozen")
	case polytopia.HealAction:
		effect(targetOf(a), "healed")
	case polytopia.PromoteAction, polytopia.RecoverAction:
		step.Add(ui.Say("span.change", actionName(a.Kind)+": "+strconv.Itoa(e.After.HP)+" HP"))
	}
	for _, h := range landed(e) {
		effect(defenderAt(h.Target), say.Either(h.Result.Converted, "converted", change(h.Defender, h.Result.Defender)))
	}
	for _, i := range e.Arrival.Frozen {
		effect(defenderAt(i), "frozen")
	}
	if len(e.Hits) > 0 && (e.After.HP < e.Before.HP || e.After.Poisoned != e.Before.Poisoned) {
		switch first := e.Hits[0].Result; {
		case present.Sacrificed(first):
			effect(actor, "lost")
		case e.Arrival.Stung || first.Sting > 0:
			effect(actor, "stung, "+change(e.Before.Unit, e.After.Unit))
		default:
			effect(actor, change(e.Before.Unit, e.After.Unit))
		}
	}
	return step
}

// change returns "−4, 11 left" or "dies".
func change(before, after polytopia.Unit) string {
	if after.HP == 0 {
		return "dies"
	}
	words := say.Phrases{"−" + strconv.Itoa(before.HP-after.HP), strconv.Itoa(after.HP) + " left"}
	words.If(after.Poisoned && !before.Poisoned, "poisoned")
	words.If(after.Frozen && !before.Frozen, "frozen")
	return strings.Join(words, ", ")
}
