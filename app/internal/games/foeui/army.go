package foeui

import (
	"strings"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
)

func (s *screen) armyView(st *state) *ui.Node {
	const ranked = 3
	r := newArmyReport(st, s.survey.get(s, func() foe.Survey { return must(st.matchup().Survey(ranked)) }))
	return widget.AnswerFirst(r.verdict(), r.outcome(s.newEnemyButton().ID("next-enemy")),
		ui.El(".stack", s.enemyPanel(st), s.rosterPanel(st)),
		ui.Secondary(func() *ui.Node {
			return ui.El(".columns", r.hitsPanel(&s.hits), ui.El(".stack", r.limitsPanel(), s.curvePanel(st.Curve)))
		}))
}

// tiles shows an army's units. Each opens its editor.
func (s *screen) tiles(st *state, id armyID) *ui.Node {
	list := ui.El(".foe-tiles.stack").ID(id.word())
	for i := range st.Armies[id].Units {
		at, t := place{id, i}, &st.Armies[id].Units[i].template
		list.Add(ui.El("button.choice", picture(t), ui.Say("span", name(t))).ID(at.key()+"-edit").
			Label(at.label()+": "+name(t)).Attr("title", name(t)).Attr("aria-haspopup", "dialog").
			OnTap(func() { s.editing = &at }))
	}
	return list
}

func (s *screen) newEnemyButton() *ui.Node {
	return widget.Button("New enemy", ui.Once(func() {
		s.ReplaceBy(func(st *state) { st.clear(firstWave); st.clear(secondWave) }, journal.Cleared)
		s.startAdding(firstWave)
	}))
}

func (s *screen) enemyPanel(st *state) *ui.Node {
	b := st.Armies[firstWave].Boosts
	apart := s.twoBoosts || b.Attack != b.Defence
	setBoth := func(b *boosts, value int64) { b.Attack, b.Defence = foe.Hundredths(value), foe.Hundredths(value) }
	both := s.boostField(firstWave, "enemy-boost", "Its boost", int64(b.Attack), setBoth)
	both.Name = "The enemy’s boost"
	each := s.boostFields(firstWave, b, "enemy")
	differ := widget.Check("enemy-apart", "Attack and defence differ", apart, func(on bool) {
		s.twoBoosts = on
		s.Change(func(st *state) { setBoth(&st.Armies[firstWave].Boosts, int64(b.Attack)) })
	})
	panel := widget.Panel(say.Either(st.showsExample(firstWave), "An example enemy", "The enemy"),
		s.newEnemyButton().ID("new-enemy"))
	twoWaves := len(st.Armies[secondWave].Units) > 0
	for _, id := range [...]armyID{firstWave, secondWave} {
		add := say.Either(id == secondWave && !twoWaves, "Add a second wave", "Add to "+strings.ToLower(id.title()))
		panel.Add(ui.If(twoWaves, ui.Say("h3", id.title())), s.tiles(st, id),
			ui.If(!st.full(id), widget.Row(s.addButton(st, id, add),
				ui.If(id == secondWave && twoWaves, s.clearButton(st, id)))))
	}
	fields := ui.El(".foe-pair", ui.If(!apart, both.View()), ui.If(apart, each[0]), ui.If(apart, each[1]), differ)
	return panel.Add(fields).ID("enemy").Class("defence")
}

func (s *screen) rosterPanel(st *state) *ui.Node {
	era, b := s.playerEra(st), st.Armies[roster].Boosts
	fields, known := s.boostFields(roster, b, roster.word()), s.library.ofEra(era)
	takeEra := widget.Button("Use this era’s units", func() {
		rogue, _ := foeunits.TemplateByID("rogue")
		rogue, _ = s.library.known(&rogue)
		s.ReplaceBy(func(st *state) {
			st.clear(roster)
			for _, t := range append(known[:min(len(known), roster.capacity()-1)], rogue) {
				st.add(roster, t)
			}
		}, journal.ByLoad)
	})
	typeIn := widget.Button("Type in this era’s units", func() {
		s.tableEra = era
		s.Change(func(st *state) { st.Mode = unitsMode })
		browser.ScrollToTop()
	})
	return widget.Panel(say.Either(st.showsExample(roster), "Your units: an example", roster.title()),
		s.tiles(st, roster), widget.Row(s.addButton(st, roster, "Choose units"), s.clearButton(st, roster)),
		s.eraChoice("own-era", era), ui.If(len(known) > 0, takeEra.ID("own-take-era")),
		ui.If(len(known) < int(foe.Artillery), typeIn.ID("own-type-era")),
		ui.El(".foe-pair", fields[:]...), criticalHint(b),
	).ID("roster").Class("attack")
}
