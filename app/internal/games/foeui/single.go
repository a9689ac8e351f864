package foeui

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
)

// duelReport is a duel on the chosen curve and on the other.
type duelReport struct {
	foe.Duel
	result, other foe.DuelResult
}

func (s *state) duelReport() *duelReport {
	d := s.duel(s.Curve)
	return &duelReport{d, must(d.Resolve()), must(s.duel(s.Curve.Other()).Resolve())}
}

func (s *screen) singleView(st *state) *ui.Node {
	r := st.duelReport()
	return ui.El(".stack", s.duelSides(st), r.outcome(st),
		ui.Secondary(func() *ui.Node {
			damage := widget.Panel("", r.damageChart()).Class("attack")
			return ui.El(".columns", damage, widget.Panel("", r.killChart()).Class("defence"))
		}),
		ui.Secondary(func() *ui.Node {
			working := widget.Details("Working", r.working()).ID("working")
			return ui.El(".columns", widget.Panel("", working), s.curvePanel(st.Curve))
		}))
}

func (s *screen) duelSides(st *state) *ui.Node {
	return ui.El(".sides", s.duelSide(st, attacker), s.duelSide(st, defender))
}

func (s *screen) duelSide(st *state, id armyID) *ui.Node {
	at, prefix := place{army: id}, strings.ToLower(id.title())
	f, fields := s.form(st, at, prefix), s.boostFields(id, st.Armies[id].Boosts, prefix)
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
	picker := s.picker(at, &ally, strings.ToLower(id.title())+"-ally", "for the Rogue to copy")
	return ui.If(st.unit(place{army: id}).Unit.Rogue, picker)
}

// killWithin returns the chance of a kill in so many hits.
func killWithin(result *foe.DuelResult, hits int) float64 {
	return result.KillWithin[min(hits, len(result.KillWithin))-1]
}

func fewestHits(result *foe.DuelResult) int {
	return 1 + slices.IndexFunc(result.KillWithin, func(p float64) bool { return p > 0 })
}

// sureHits is how many hits are sure to kill on both curves.
func (r *duelReport) sureHits() int { return max(len(r.result.KillWithin), len(r.other.KillWithin)) }

func (r *duelReport) loneRogue() bool { return r.Defender.Unit.Rogue && !r.result.FirstHitIgnored }

func (r *duelReport) verdict() string {
	n, damage := fewestHits(&r.result), spread(&r.result.Hit.Damage)+" damage; "
	if r.result.FirstHitIgnored {
		damage = "The first hit is ignored, then " + damage
	}
	switch p := killWithin(&r.result, n); {
	case r.loneRogue():
		return "A Rogue with no ally dies to any hit"
	case n == r.sureHits():
		return damage + "sure to kill in " + hits(n)
	case p == 1:
		other := chance(killWithin(&r.other, n)) + " of the time " + onCurve(r.Curve.Other())
		return damage + "kills in " + hits(n) + " " + onCurve(r.Curve) + ", but " + other
	default:
		return damage + "kills in " + hits(n) + " " + chance(p) + " of the time"
	}
}

// disagreement gives the other curve's answer, where it is not the same.
func (r *duelReport) disagreement() string {
	var parts []string
	if r.result.Hit.Roll != r.other.Hit.Roll && !r.loneRogue() {
		n := fewestHits(&r.other)
		kills := "kills in " + hits(n) + " " + chance(killWithin(&r.other, n)) + " of the time."
		parts = append(parts, spread(&r.other.Hit.Damage)+" damage; "+kills)
	}
	// Beside a different roll, a small shift in the average is not worth a sentence.
	here, there := &r.result.AttackerHP, &r.other.AttackerHP
	notable := parts == nil || spread(here) != spread(there) || here.Death() != there.Death()
	if answer := r.retaliation(&r.other); notable && answer != r.retaliation(&r.result) {
		parts = append(parts, answer)
	}
	if parts == nil {
		return ""
	}
	return say.Capital(onCurve(r.Curve.Other())) + ": " + strings.Join(parts, " ")
}

// retaliation says what the first hit costs the attacker.
func (r *duelReport) retaliation(result *foe.DuelResult) string {
	left, before := &result.AttackerHP, r.Attacker.HP
	switch {
	case result.DefenderHP.Max() == 0:
		return "No retaliation: the defender dies."
	case result.Response == foe.WrongClass && r.Defender.Unit.Class == foe.NoClass:
		return "No retaliation is counted: the defender has no class. Set one under Skills."
	case result.Response != foe.HitsBack:
		return "No retaliation: " + [...]string{
			foe.WrongClass:   "ranged and artillery units do not hit back.",
			foe.TooFar:       "the shot is from a distance.",
			foe.OutOfRange:   "the attacker is beyond the range of Contact!.",
			foe.RogueChanges: "the Rogue changes instead.",
		}[result.Response]
	case left.Min() == before:
		return "Retaliation costs no HP: the attacking Rogue changes instead."
	}
	mean := rounded(float64(before)-left.Mean(), 1)
	text := "Retaliation costs " + span(before-left.Max(), before-left.Min()) + " HP, " + mean + " on average"
	if left.Death() > 0 {
		text += ", and kills the attacker " + chance(left.Death()) + " of the time"
	}
	return text + "."
}

func (r *duelReport) remarks(st *state) *remarks {
	remarks := newRemarks()
	remarks.aboutHit(&r.Attacker, r.result.Hit.CriticalRule)
	remarks.aboutClasses(&r.Attacker.Unit, &r.Defender.Unit)
	remarks.aboutArmy(st.inPlay(attacker))
	remarks.aboutArmy(st.inPlay(defender))
	return remarks
}

// describe gives scripts the figures of one hit, on the chosen curve alone.
func (r *duelReport) describe(outcome *ui.Node) *ui.Node {
	least, most := r.result.Hit.Damage.Min(), r.result.Hit.Damage.Max()
	if r.result.FirstHitIgnored {
		least, most = 0, 0
	}
	return outcome.Int("data-min", least).Int("data-max", most).Attr("data-kill", forScripts(r.result.KillWithin[0]))
}

func (r *duelReport) outcome(st *state) *ui.Node {
	remarks, sure := r.remarks(st), r.sureHits()
	remarks.aboutRetaliation(r.result.Response == foe.HitsBack && r.result.DefenderHP.Max() > 0, &r.Defender.Unit)
	remarks.aboutReach(&st.Armies[attacker].Units[0])
	var facts say.Phrases
	facts.If(sure > fewestHits(&r.result), "Sure to kill in "+hits(sure)+".")
	facts.If(r.result.Hit.Critical > 0, "Critical Hit chance "+percent(r.result.Hit.Critical)+".")
	differs := r.disagreement()
	return r.describe(widget.Outcome(r.verdict(),
		ui.El(".bars", hpRange(st, attacker, &r.result.AttackerHP), hpRange(st, defender, &r.result.DefenderHP)),
		widget.Fact("target", strings.Join(facts, " ")), widget.Fact("shield", r.retaliation(&r.result)),
		ui.If(differs != "", widget.Note(differs).ID("other-curve")), remarks.view(),
	)).ClassIf(sure == 1, "decisive")
}

// hpRange shows the HP that a unit may have after the first hit. The bar is the average.
func hpRange(st *state, id armyID, left *foe.Distribution) *ui.Node {
	u, after := st.unit(place{army: id}), strings.Replace(spread(left), " to ", "–", 1)
	before := ui.If(left.Min() != u.HP, ui.Text(strconv.Itoa(u.HP)+" → "))
	figures := ui.El("span.hp-figures", before, ui.Say("strong", after), ui.Text(" HP"))
	return widget.Meter(picture(&u.template), id.title(), figures, meanBar(u.HP, left.Mean())).
		Class(id.class()).ClassIf(left.Max() == 0, "fallen")
}

func meanBar(before int, after float64) *ui.Node {
	const fine = 10
	return widget.Bar(before*fine, int(math.Round(after*fine)), max(before, foe.NormalHP)*fine)
}

func wholeAxis(label string) widget.Axis {
	return widget.Axis{Label: label, Format: func(value float64) string { return rounded(value, 0) }}
}

// damageChart has a bar for each amount that can be dealt.
func (r *duelReport) damageChart() *ui.Node {
	damage, series, tallest := &r.result.Hit.Damage, widget.Series{Name: "Chance", Class: "attack"}, 0.0
	for amount, p := range damage {
		if damage.Min() == damage.Max() {
			p = math.Round(p)
		}
		if p > 0 {
			series.Points, tallest = append(series.Points, widget.Point{X: float64(amount), Y: p}), max(tallest, p)
		}
	}
	title := "Damage of one hit"
	if r.result.FirstHitIgnored {
		title += ", after the Rogue changes"
	}
	odds := widget.Axis{Max: min(1, math.Ceil(tallest*10)/10), Format: chance}
	return widget.Chart{Title: title, Shape: widget.Bars, Series: []widget.Series{series},
		X: wholeAxis("Damage"), Y: odds}.View().ID("damage-chart")
}

func (r *duelReport) killChart() *ui.Node {
	series := []widget.Series{
		{Name: "Chance of a kill", Class: "defence"},
		{Name: say.Capital(onCurve(r.Curve.Other()))},
	}
	for n := 1; n <= r.sureHits(); n++ {
		series[0].Points = append(series[0].Points, widget.Point{X: float64(n), Y: killWithin(&r.result, n)})
		series[1].Points = append(series[1].Points, widget.Point{X: float64(n), Y: killWithin(&r.other, n)})
	}
	title := "Chance of a kill, by number of hits"
	if slices.Equal(series[0].Points, series[1].Points) {
		series = series[:1]
	} else {
		title += ", " + onCurve(r.Curve)
	}
	hitCount := wholeAxis("Hits, each as strong as the first")
	return widget.Chart{Title: title, Shape: widget.Bars, Series: series,
		X: hitCount, Y: widget.Axis{Max: 1, Format: chance}}.View().ID("kill-chart")
}
