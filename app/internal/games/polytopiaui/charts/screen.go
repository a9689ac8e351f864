// Package charts is Polytopia's kill charts: what to know before a fight, about Single's two units.
package charts

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/games/polytopiaui/single"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

type chart uint8

const (
	duelChart chart = iota
	defenderChart
	attackerChart
)

var (
	chartWords = []string{"duel", "defender", "attacker"}
	poolWords  = []string{"common", "naval", "aquarion", "elyrion", "polaris", "cymanti", "all"}
)

// Options say which chart is shown.
type Options struct {
	chart chart
	pool  int // in poolWords: whose units join the common ones in a group
}

// Encode writes the options as link keys.
func Encode(o Options) (v link.Values) {
	v.Set("chart", chartWords[o.chart])
	v.SetUnless("pool", poolWords[o.pool], poolWords[0])
	return v
}

// Decode reads link keys.
func Decode(r *link.Reader) Options {
	return Options{chart(r.Choice("chart", chartWords...)), r.Choice("pool", poolWords...)}
}

// Screen is the Charts mode.
type Screen struct {
	Duel         func() single.State
	SetDuel      func(single.State)
	Options      func() Options
	SetOptions   func(Options)
	OpenInSingle func(single.State)

	picking [2]bool // whose palette is open
	drawn   ui.Memo[subject]
}

// subject is all that a chart depends on.
type subject struct {
	single.State
	Options
}

func (s subject) attacker() polytopia.Unit { return s.Units[polytopia.Attackers] }

func (s subject) defender() polytopia.Unit { return s.Units[polytopia.Defenders] }

// View returns the screen.
func (s *Screen) View() *ui.Node {
	of := subject{s.Duel(), s.Options()}
	charts := [...]func(subject) *ui.Node{
		duelChart: s.heatMap, defenderChart: s.againstDefender, attackerChart: byAttacker,
	}
	draw := charts[of.chart]
	sides := ui.El("div",
		ui.If(of.chart != defenderChart, s.side(of, polytopia.Attackers)),
		ui.If(of.chart != attackerChart, s.side(of, polytopia.Defenders)))
	return ui.El(".charts.stack",
		widget.Segmented("Chart", []string{"Two units", "One defender", "One attacker"}, int(of.chart), func(i int) {
			s.SetOptions(Options{chart(i), of.pool})
		}).ID("chart").Class("tabs"),
		sides.ClassIf(of.chart == duelChart, "sides"),
		s.drawn.Get(of, func() *ui.Node { return draw(of).Key(chartWords[of.chart]) }))
}

func (s *Screen) side(of subject, side polytopia.Side) *ui.Node {
	u, name := of.Units[side], present.SideName(side)
	change := func(u polytopia.Unit) { s.SetDuel(s.Duel().With(side, u)) }
	form := present.Form{ID: strings.ToLower(name), Rules: of.Rules, Unit: u, OnChange: change}
	defends := side == polytopia.Defenders
	marks := ui.El(".marks",
		ui.If(defends || u.Bonus == polytopia.DefenceBonus, form.Bonus(polytopia.DefenceBonus)),
		ui.If(defends || u.Bonus == polytopia.Wall, form.Bonus(polytopia.Wall)),
		ui.If(defends || u.Poisoned, form.Poisoned()), ui.If(defends || u.Frozen, form.Frozen()), form.Boosted())
	stats := present.SideStat(u, side) + " · " + strconv.Itoa(u.MaxHP) + " HP"
	panel := widget.Panel(name,
		ui.El(".template", form.Picker(side, stats, func() { s.picking[side] = true }), form.Rank()),
		ui.If(of.chart != duelChart, form.HP().View()), marks).Class("side " + present.SideClass(side))
	if s.picking[side] {
		panel.Add(form.PaletteSheet(func() { s.picking[side] = false }))
	}
	return panel
}

// strikeNote says how the attacker strikes, where Single has set anything but the usual.
func strikeNote(of subject) *ui.Node {
	usual := polytopia.Strike{Blow: of.attacker().UsualBlow()}
	return ui.If(of.Strike != usual, widget.Note("The strike, distance and retaliation are as set in Single."))
}
