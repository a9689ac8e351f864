package foeui

import (
	"strconv"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
)

func (s *screen) multiView(st *state) *ui.Node {
	r := s.battle.get(s, st.battleReport)
	// A large fight shows one part at a time.
	large := len(r.Attackers)+len(r.Defenders) > foe.MaxArmy
	show := func(i int) { s.part = i }
	parts := widget.Segmented("Part", []string{"Attackers", "Defenders", "Best order"}, s.part, show)
	form := ui.El(".stack", ui.If(large, parts.ID("multi-part")))
	panels := [...]*ui.Node{s.armyPanel(st, attackers, r), s.armyPanel(st, defenders, r), s.orderPanel(st, r)}
	for i, panel := range panels {
		form.Add(ui.If(!large || i == s.part, panel))
	}
	return widget.AnswerFirst(r.verdict(), s.battleOutcome(st, r), form.Add(s.curvePanel(st.Curve)))
}

func (s *screen) armyPanel(st *state, id armyID, r *battleReport) *ui.Node {
	a, list := &st.Armies[id], ui.El("ol.foe-ranks")
	for i := range a.Units {
		at, u := place{id, i}, &a.Units[i]
		hp := s.hpChoice(at, u.HP, 1, foe.MoraleHP)
		if id == attackers {
			list.Add(ui.El("li", s.unitButton(at, u, r.strikeLine(st, i)), hp.Class("foe-roomy"),
				s.targetChoice(st, at),
				s.moveButton(st, at, -1), s.moveButton(st, at, +1).Class("foe-roomy")))
		} else {
			terrain := say.Either(u.Terrain != foe.NoTerrain, " · "+foeunits.TerrainNames()[u.Terrain], "")
			list.Add(ui.El("li", s.unitButton(at, u, r.fateLine(i)+terrain), hp))
		}
	}
	fields := s.boostFields(id, a.Boosts, id.word())
	if id == defenders {
		fields[2], fields[3] = nil, nil // retaliation is never critical
	}
	setFullHP := func(hp int) { s.Change(func(st *state) { st.setFullHP(id, hp) }) }
	title := id.title() + say.Either(id == attackers, ", in striking order", "")
	return widget.Panel(title, list, widget.Row(s.addButton(st, id, "Add "+id.word()), s.clearButton(st, id)),
		ui.El(".foe-pair", fields[:]...), criticalHint(a.Boosts),
		healthChoice(id, a.FullHP, setFullHP).ID(id.word()+"-health"),
		ui.If(id == attackers, s.healButton(st, "Price their healing")),
	).ID(id.word()).Class(id.class())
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

// targetChoice shows the target as its picture and number. The list, which needs more room, lies unseen over that.
func (s *screen) targetChoice(st *state, at place) *ui.Node {
	target, shown := st.unit(at).Target, ui.Say("span", "Hold")
	if target != noTarget {
		shown = ui.El("span", picture(&st.Armies[defenders].Units[target].template),
			ui.Text("→"+strconv.Itoa(target+1)))
	}
	list := widget.Dropdown(targetNames(st), target+1,
		func(i int) { s.editUnit(at, func(u *unit) { u.Target = i - 1 }) })
	return ui.El(".foe-target.defence", shown.Bool("aria-hidden", true),
		list.ID(at.key()+"-target").Label(at.label()+": Target"))
}

func (s *screen) moveButton(st *state, at place, by int) *ui.Node {
	icon, to := say.Either(by < 0, "up", "down"), place{attackers, at.index + by}
	return widget.IconButton(icon, at.label()+": strike "+say.Either(by < 0, "earlier", "later"), func() {
		s.Change(func(st *state) { st.swapTurns(at.index, to.index) })
		browser.Focus("#" + to.key() + "-" + icon) // Enter then moves the same unit again
	}).ID(at.key() + "-" + icon).Class("outlined").Disabled(to.index < 0 || !st.has(to))
}
