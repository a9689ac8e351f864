package foeui

import (
	"slices"
	"strings"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
)

func (s *screen) multiView(st *state) *ui.Node {
	r := st.battleReport()
	defence := ui.El(".stack", s.armyPanel(st, defenders, r), s.orderPanel(st), s.curvePanel(st.Curve))
	return ui.El(".stack", s.battleOutcome(st, r), ui.El(".columns", s.armyPanel(st, attackers, r), defence))
}

func (s *screen) armyPanel(st *state, id armyID, r *battleReport) *ui.Node {
	a, prefix := &st.Armies[id], strings.ToLower(id.title())
	list, targets := ui.El("ol.foe-army"), targetNames(st)
	for i := range a.Units {
		at, u := place{id, i}, &a.Units[i]
		if id == attackers {
			button := s.unitButton(at, u, r.strikeLine(st, i))
			list.Add(ui.El("li", button, s.turnControls(at, u, len(a.Units), targets)))
		} else {
			list.Add(s.defenderRow(at, u))
		}
	}
	fields := s.boostFields(id, a.Boosts, prefix)
	if id == defenders {
		fields[2], fields[3] = nil, nil // retaliation is never critical
	}
	dismissAll := func() { s.ReplaceBy(func(st *state) { st.clear(id) }, journal.Cleared) }
	empty := widget.Button("Clear", dismissAll).Label("Clear the " + prefix)
	setFullHP := func(hp int) { s.Change(func(st *state) { st.setFullHP(id, hp) }) }
	footer := ui.El(".stack",
		widget.Row(s.addButton(st, id, "Add "+prefix), empty.Disabled(len(a.Units) == 0)),
		healthChoice(id, a.FullHP, setFullHP).ID(prefix+"-health"))
	title := id.title() + say.Either(id == attackers, ", in striking order", "")
	critical := criticalLine(a.Boosts)
	hint := ui.If(critical != "", widget.Hint(critical))
	return widget.Panel(title, list, footer, ui.El(".foe-pair", fields[:]...), hint).ID(prefix).Class(id.class())
}

func targetNames(st *state) []string {
	names := []string{"Holds its strike"}
	for i := range st.Armies[defenders].Units {
		names = append(names, "→ "+numbered(i, &st.Armies[defenders].Units[i]))
	}
	return names
}

// unitButton shows a unit, and opens its editor.
func (s *screen) unitButton(at place, u *unit, detail string) *ui.Node {
	title := numbered(at.index, u)
	caption := ui.El("span", ui.Say("strong", title), ui.Say("small", detail))
	return ui.El("button.picker", picture(&u.template), caption, widget.Icon("edit")).
		ID(at.key()+"-edit").Attr("aria-haspopup", "dialog").Attr("title", "Edit").OnTap(func() { s.editing = &at })
}

func (s *screen) turnControls(at place, u *unit, armySize int, targets []string) *ui.Node {
	move := func(icon, word string, to int) *ui.Node {
		return widget.IconButton(icon, at.label()+": strike "+word, func() {
			s.Change(func(st *state) { st.swapTurns(at.index, to) })
			// Enter then moves the same unit again.
			browser.Focus("#" + place{attackers, to}.key() + "-" + icon)
		}).ID(at.key() + "-" + icon).Class("outlined").Disabled(to < 0 || to >= armySize)
	}
	return ui.El(".row.nowrap", s.hpChoice(at, u.HP, 1, foe.MoraleHP),
		widget.Dropdown(targets, u.Target+1, func(i int) { s.editUnit(at, func(u *unit) { u.Target = i - 1 }) }).
			ID(at.key()+"-target").Label(at.label()+": Target"),
		move("up", "earlier", at.index-1), move("down", "later", at.index+1))
}

func (s *screen) defenderRow(at place, u *unit) *ui.Node {
	detail := traits(&u.template) + say.Either(u.Terrain != foe.NoTerrain, " · "+foeunits.TerrainNames()[u.Terrain], "")
	return ui.El("li", ui.El(".row.nowrap", s.unitButton(at, u, detail), s.hpChoice(at, u.HP, 1, foe.MoraleHP)))
}

func (s *screen) orderPanel(st *state) *ui.Node {
	targets := st.Armies[defenders].Units
	if len(targets) == 0 || len(st.Armies[attackers].Units) == 0 {
		return nil
	}
	names := make([]string, len(targets))
	for i := range targets {
		names[i] = numbered(i, &targets[i])
	}
	focus := func(i int) { s.Change(func(st *state) { st.Focus = i }) }
	restrict := func(on bool) { s.Change(func(st *state) { st.OnlyAimed = on }) }
	choice := ui.El(".stack",
		widget.Select("focus", "Against", names, st.Focus, focus),
		widget.Check("only-aimed", "Only the attackers aimed at it", st.OnlyAimed, restrict))
	p := st.bestOrder()
	if len(p.strikes) == 0 {
		return widget.Panel("Best order", choice, widget.Hint("No attacker is aimed at it.")).ID("best-order")
	}
	steps := ui.El("ol.foe-order")
	for i, strike := range p.strikes {
		u := &st.Armies[attackers].Units[strike.Attacker]
		who := numbered(strike.Attacker, u)
		dead := "dead " + bothChances(p.result.TargetHP[i].Death(), p.other.TargetHP[i].Death(), st.Curve)
		steps.Add(ui.El("li.attack", picture(&u.template), ui.Say("span", who), ui.Say("strong", dead)))
	}
	following := st.follows(p)
	label := say.Either(following, "This is your order", "Use this order")
	button := widget.Button(label, func() { s.Change(func(st *state) { st.lead(st.bestOrder().strikes) }) })
	const best = "Best means the likeliest kill, then the fewest attackers lost, the fewest HP lost " +
		"and the fewest strikes. It rests on the same assumptions as the result."
	apply := ui.El(".stack", button.ID("apply-order").Class("primary").Disabled(following), widget.Hint(best))
	return widget.Panel("Best order", choice, ui.Say("p.foe-plan", p.summary(st.Curve)), steps, apply).ID("best-order")
}

func (p *plan) summary(curve foe.Curve) string {
	last, cost := len(p.strikes)-1, &p.result.Attackers
	kill, otherKill := p.result.TargetHP[last].Death(), p.other.TargetHP[last].Death()
	text := "Kills it " + bothChances(kill, otherKill, curve) + " of the time"
	if min(kill, otherKill) == 1 {
		text = "Sure to kill it within " + say.Count(last+1, "strike")
	}
	if !slices.ContainsFunc(cost.HP, func(hp foe.Distribution) bool { return hp.Death() > 0 }) {
		return text + ", for " + expected(cost.HPLost) + " HP on average and no deaths."
	}
	return text + ", for " + expected(cost.HPLost) + " HP and " + expected(cost.UnitsLost) + " attackers on average."
}
