package foeui

import (
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
)

func (s *screen) singleView(st *state) *ui.Node {
	r := st.duelReport()
	return widget.AnswerFirst(r.verdict(), r.outcome(st).Add(s.eraFix(r)), s.duelSides(st),
		ui.Secondary(func() *ui.Node {
			if r.blocked() {
				return nil
			}
			damage := widget.Panel("", r.damageChart()).Class("attack")
			return ui.El(".columns", damage, widget.Panel("", r.killChart()).Class("defence"))
		}),
		ui.Secondary(func() *ui.Node {
			working := widget.Details("Working", r.working(st)).ID("working")
			return ui.El(".columns", widget.Panel("", working), s.curvePanel(st.Curve))
		}))
}

// eraFix is for stats that were typed over units of two eras.
func (s *screen) eraFix(r *duelReport) *ui.Node {
	return ui.If(r.result.Hit.CriticalRule == foe.CriticalOtherEra, widget.Button("Count them as one era", func() {
		s.Change(func(st *state) {
			for i := range st.own(defender) {
				st.Armies[defender].Units[i].Unit.Era = r.Attacker.Unit.Era
			}
		})
	}).ID("same-era"))
}

func (s *screen) duelSides(st *state) *ui.Node {
	return ui.El(".stack", ui.El(".sides", s.duelSide(st, attacker), s.duelSide(st, defender)),
		ui.Secondary(func() *ui.Node { return s.alliesPanel(st) }))
}

func (s *screen) duelSide(st *state, id armyID) *ui.Node {
	at, prefix := place{army: id}, id.word()
	f, fields := s.form(st, at, prefix), s.boostFields(id, st.Armies[id].Boosts, prefix)
	f.editStat = func(change func(*unit)) { s.Change(func(st *state) { st.typeStat(at, change) }) }
	stat, otherStat, last := f.attack(), f.defence(), ui.El(".foe-pair", fields[2], fields[3])
	if id == defender {
		swap := widget.IconButton("swap", "Swap sides", func() { s.Change((*state).swapSides) })
		stat, otherStat = otherStat, stat
		distance := s.form(st, place{army: attacker}, "attacker").distance()
		last = ui.El(".foe-pair", distance, widget.Labelled("Swap", swap.ID("swap").Class("outlined")))
	}
	skills := widget.Button("Skills", func() { s.editing = &at }).ID(prefix + "-edit").Class("quiet")
	head := ui.El(".panel-head", ui.Say("h2", id.title()), skills.Label(id.title()+": skills and stats"))
	return ui.El("section.panel.foe-side", head,
		ui.El(".stack", s.picker(at, &f.unit.template, prefix+"-unit", traits(&f.unit.template)), s.allyPicker(st, id)),
		// Breakpoints also has the defender attack, so it shows the stats for that.
		ui.El(".foe-pair.foe-stats", stat, f.hp(), ui.If(st.Mode == breakpointsMode, otherStat)),
		ui.El(".foe-boosts", fields[0], fields[1]), last, f.terrain(),
	).Class(id.class())
}

func (s *screen) allyPicker(st *state, id armyID) *ui.Node {
	at, ally := place{id, allyIndex}, template{Name: "No ally"}
	if st.has(at) {
		ally = st.unit(at).template
	}
	picker := s.picker(at, &ally, id.word()+"-ally", "for the Rogue to copy")
	return ui.If(st.unit(place{army: id}).Unit.Rogue, picker)
}
