package foeui

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
)

func (s *screen) multiView(st *state) *ui.Node {
	r := st.battleReport()
	return ui.El(".stack", s.battleOutcome(st, r),
		ui.El(".columns", s.armyPanel(st, attackers, r), ui.El(".stack", s.armyPanel(st, defenders, r), s.orderPanel(st), s.curvePanel(st.Curve))))
}

func (s *screen) armyPanel(st *state, id armyID, r *battleReport) *ui.Node {
	a, prefix := &st.Armies[id], strings.ToLower(id.title())
	list, targets := ui.El("ol.foe-army"), targetNames(st)
	for i := range a.Units {
		if at := (place{id, i}); id == attackers {
			list.Add(ui.El("li", s.unitButton(at, &a.Units[i], r.strikeLine(st, i)), s.turnControls(at, &a.Units[i], len(a.Units), targets)))
		} else {
			list.Add(s.defenderRow(at, &a.Units[i]))
		}
	}
	fields := s.boostFields(id, a.Boosts, prefix)
	if id == defenders {
		fields[2], fields[3] = nil, nil // retaliation is never critical
	}
	footer := s.parts.get(prefix, strconv.Itoa(a.FullHP)+" "+strconv.Itoa(len(a.Units)), func() *ui.Node {
		return ui.El(".stack",
			widget.Row(s.addButton(st, id, "Add "+prefix),
				widget.Button("Clear", func() { s.Change(func(st *state) { st.clear(id) }) }).Label("Clear the "+prefix).Disabled(len(a.Units) == 0)),
			healthChoice(id, a.FullHP, func(hp int) { s.Change(func(st *state) { st.setFullHP(id, hp) }) }).ID(prefix+"-health"))
	})
	title := id.title()
	if id == attackers {
		title += ", in striking order"
	}
	critical := criticalLine(a.Boosts)
	return widget.Panel(title, list, footer, ui.El(".foe-pair", fields[:]...), ui.If(critical != "", widget.Hint(critical))).ID(prefix).Class(id.class())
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
	return s.parts.get(at.key()+"-button", icon(&u.template)+title+detail, func() *ui.Node {
		return ui.El("button.picker", picture(&u.template), ui.El("span", ui.Say("strong", title), ui.Say("small", detail)), widget.Icon("edit")).
			ID(at.key()+"-edit").Attr("aria-haspopup", "dialog").Attr("title", "Edit").OnTap(func() { s.editing = &at })
	})
}

func (s *screen) turnControls(at place, u *unit, armySize int, targets []string) *ui.Node {
	signature := strconv.Itoa(u.HP) + " " + strconv.Itoa(u.Target) + " " + strconv.Itoa(armySize) + strings.Join(targets, "\n")
	return s.parts.get(at.key()+"-turn", signature, func() *ui.Node {
		move := func(icon, word string, to int) *ui.Node {
			return widget.IconButton(icon, at.label()+": strike "+word, func() {
				s.Change(func(st *state) { st.swapTurns(at.index, to) })
				browser.Focus("#" + place{attackers, to}.key() + "-" + icon) // so that Enter moves the same unit again
			}).ID(at.key() + "-" + icon).Class("outlined").Disabled(to < 0 || to >= armySize)
		}
		return ui.El(".row.nowrap", s.hpChoice(at, u.HP, 1, foe.MoraleHP),
			widget.Dropdown(targets, u.Target+1, func(i int) { s.editUnit(at, func(u *unit) { u.Target = i - 1 }) }).
				ID(at.key()+"-target").Label(at.label()+": Target"),
			move("up", "earlier", at.index-1), move("down", "later", at.index+1))
	})
}

func (s *screen) defenderRow(at place, u *unit) *ui.Node {
	detail := traits(&u.template)
	if u.Terrain != foe.NoTerrain {
		detail += " · " + foeunits.TerrainNames()[u.Terrain]
	}
	return s.parts.get(at.key()+"-row", strconv.Itoa(u.HP)+icon(&u.template)+u.Name+detail, func() *ui.Node {
		return ui.El("li", ui.El(".row.nowrap", s.unitButton(at, u, detail), s.hpChoice(at, u.HP, 1, foe.MoraleHP)))
	})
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
	choice := s.parts.get("focus", strconv.Itoa(st.Focus)+strconv.FormatBool(st.OnlyAimed)+strings.Join(names, "\n"), func() *ui.Node {
		return ui.El(".stack",
			widget.Select("focus", "Against", names, st.Focus, func(i int) { s.browse(func(st *state) { st.Focus = i }) }),
			widget.Check("only-aimed", "Only the attackers aimed at it", st.OnlyAimed, func(on bool) { s.browse(func(st *state) { st.OnlyAimed = on }) }))
	})
	p := st.bestOrder()
	if len(p.strikes) == 0 {
		return widget.Panel("Best order", choice, widget.Hint("No attacker is aimed at it.")).ID("best-order")
	}
	steps := ui.El("ol.foe-order")
	for i, strike := range p.strikes {
		u := &st.Armies[attackers].Units[strike.Attacker]
		who, dead := numbered(strike.Attacker, u), "dead "+bothChances(p.result.TargetHP[i].Death(), p.other.TargetHP[i].Death(), st.Curve)
		steps.Add(s.parts.get("step"+strconv.Itoa(i), icon(&u.template)+who+dead, func() *ui.Node {
			return ui.El("li.attack", picture(&u.template), ui.Say("span", who), ui.Say("strong", dead))
		}))
	}
	following := st.follows(p)
	apply := s.parts.get("apply", strconv.FormatBool(following), func() *ui.Node {
		label := "Use this order"
		if following {
			label = "This is your order"
		}
		return ui.El(".stack", widget.Button(label, func() { s.Change(func(st *state) { st.lead(st.bestOrder().strikes) }) }).ID("apply-order").Class("primary").Disabled(following),
			widget.Hint("Best means the likeliest kill, then the fewest attackers lost, the fewest HP lost and the fewest strikes. It rests on the same assumptions as the result."))
	})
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
