package foeui

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
)

func (s *screen) healingView(st *state) *ui.Node {
	a, list := &st.Armies[wounded], ui.El("ol.foe-army")
	for i := range a.Units {
		at, u := place{wounded, i}, &a.Units[i]
		fates := [...]string{
			foe.Unhurt: "Unhurt", foe.Wounded: "Heal: ", foe.Retrainable: "Retrain, or revive: ",
			foe.LostForGood: "Lost for good, or revive: ",
		}
		detail := fates[u.casualty().Fate(a.FullHP)]
		if price := u.casualty().Diamonds(a.FullHP); price > 0 {
			detail += say.Count(price, "diamond")
		}
		attach := func(on bool) { s.editUnit(at, func(u *unit) { u.Attached = on }) }
		remove := func() { s.Change(func(st *state) { st.remove(at) }) }
		list.Add(ui.El("li", s.picker(at, &u.template, at.key()+"-unit", detail).ClassIf(u.HP == 0, "foe-dead"),
			ui.El(".row.nowrap", s.hpChoice(at, u.HP, 0, a.FullHP),
				widget.Check(at.key()+"-attached", "Attached", u.Attached, attach).Class("grow"),
				widget.IconButton("trash", at.label()+": Remove", remove).ID(at.key()+"-remove"))))
	}
	setFullHP := func(hp int) { s.Change(func(st *state) { st.setFullHP(wounded, hp) }) }
	start := example()
	isExample := st.sameArmies(&start, wounded)
	verdict, outcome := healingOutcome(a, isExample)
	return widget.AnswerFirst(verdict, outcome,
		widget.Panel(say.Either(isExample, "An example army", "Army after the battle"),
			s.healButton(st, "Use Multi’s attackers"), list,
			widget.Row(s.addButton(st, wounded, "Add units"), s.clearButton(st, wounded)),
			healthChoice(wounded, a.FullHP, setFullHP).ID("army-health"),
			widget.Hint("An attached unit belongs to a military building, which can train it again."),
		).Class("attack"))
}

func (s *screen) healButton(st *state, label string) *ui.Node {
	return widget.Action("heart", label, ui.Once(func() {
		next := s.State()
		next.bringToHealing()
		const said = "Multi’s attackers are here, attached, each with its likeliest HP after the round."
		s.host.SayWithUndo(said, s.Replace(next, journal.ByLoad))
		browser.ScrollToTop()
	})).ID("heal-attackers").Disabled(len(st.Armies[attackers].Units) == 0)
}

func diamondStat(diamonds, label string) *ui.Node {
	figure := ui.El("strong", widget.Picture("foe", "diamond"), ui.Text(diamonds), ui.Say("span.unseen", " diamonds"))
	return ui.El(".stat", figure, ui.Say("span", label))
}

func healingOutcome(a *army, isExample bool) (verdict string, outcome *ui.Node) {
	casualties := make([]foe.Casualty, len(a.Units))
	var names [foe.LostForGood + 1][]string
	for i := range a.Units {
		casualties[i] = a.Units[i].casualty()
		fate := casualties[i].Fate(a.FullHP)
		names[fate] = append(names[fate], name(&a.Units[i].template)+" (unit\u00a0"+strconv.Itoa(i+1)+")")
	}
	bill := foe.Heal(casualties, a.FullHP)
	verdict = say.Either(isExample, "Example: ", "") + say.Count(bill.Total, "diamond") + " restore the whole army"
	switch {
	case len(a.Units) == 0:
		verdict = "Add the units to heal"
	case bill.Total == 0:
		verdict = "Nothing to heal"
	case bill.Units[foe.LostForGood] > 0:
		verdict += "; " + say.Count(bill.Units[foe.LostForGood], "unit") + " lost for good unless revived"
	}
	price := func(fate foe.Fate, label string) *ui.Node {
		return diamondStat(strconv.Itoa(bill.Diamonds[fate]),
			strings.Replace(label, "#", strconv.Itoa(bill.Units[fate]), 1))
	}
	line := func(fate foe.Fate, icon, start string) *ui.Node {
		return ui.If(names[fate] != nil, widget.Fact(icon, start+strings.Join(names[fate], ", ")+"."))
	}
	prices := say.Count(foe.DiamondsPerHP, "diamond") + " for each missing HP"
	prices += " and " + strconv.Itoa(foe.DiamondsToRevive) + " for a dead unit"
	return verdict, widget.Outcome(verdict,
		widget.Stats(
			price(foe.Wounded, "to heal # wounded"),
			price(foe.Retrainable, "to revive # attached"),
			price(foe.LostForGood, "to revive # unattached")).Class("foe-figures"),
		line(foe.LostForGood, "skull", "Lost for good unless revived: "),
		line(foe.Retrainable, "refresh", "Can be retrained instead: "),
		widget.Hint(prices+", always to full health. Wounds also heal by themselves in time."),
		ui.If(a.FullHP == foe.MoraleHP, widget.Assumed("With Morale, the 11th HP is paid for like any other.")),
	).Int("data-diamonds", bill.Total).Int("data-lost", bill.Units[foe.LostForGood])
}
