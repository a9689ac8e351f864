package foeui

import (
	"math"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
)

// battleReport is a round on the chosen curve and on the other.
type battleReport struct {
	foe.Battle
	result, other foe.BattleResult
}

func (s *state) battleReport() *battleReport {
	b := s.battle(s.Curve)
	other := b
	other.Curve = b.Curve.Other()
	return &battleReport{b, must(b.Play()), must(other.Play())}
}

// bothChances adds the other curve's figure where it is not the same.
func bothChances(chosen, other float64, curve foe.Curve) string {
	if chance(chosen) == chance(other) {
		return chance(chosen)
	}
	return chance(chosen) + " (" + curveWords[curve.Other()] + ": " + chance(other) + ")"
}

// expected writes an average, and never shows as 0 what can happen.
func expected(value float64) string {
	if value > 0 && value < 0.005 {
		return "<0.01"
	}
	return rounded(value, 2)
}

// deaths is the expected number of deaths. It is a whole number only where that many are certain.
func deaths(l *foe.Losses) string {
	text := expected(l.UnitsLost)
	for i := range l.HP {
		if p := l.HP[i].Death(); p > 0 && p < 1 && !strings.Contains(text, ".") {
			return "about " + text
		}
	}
	return text
}

func lossesLine(result *foe.BattleResult) string {
	return deaths(&result.Defenders) + " of " + say.Count(len(result.Defenders.HP), "defender") + " and " +
		deaths(&result.Attackers) + " of " + say.Count(len(result.Attackers.HP), "attacker")
}

func (r *battleReport) verdict() string {
	switch {
	case len(r.Attackers) == 0 || len(r.Defenders) == 0:
		return "Add an attacker and a defender"
	case len(r.Strikes) == 0:
		return "Give an attacker a target"
	}
	return "On average " + lossesLine(&r.result) + " die"
}

func (r *battleReport) disagreement() string {
	a, b := &r.result, &r.other
	if math.Abs(a.Defenders.HPLost-b.Defenders.HPLost)+math.Abs(a.Attackers.HPLost-b.Attackers.HPLost) < 1e-9 {
		return ""
	}
	dead := say.Capital(onCurve(r.Curve.Other())) + " " + lossesLine(b) + " die"
	lost := "the defenders lose " + expected(b.Defenders.HPLost) + " HP"
	lost += " and the attackers " + expected(b.Attackers.HPLost)
	return "The curves disagree here. " + dead + "; " + lost + "."
}

// strikeLine says what an attacker deals and what that costs it.
func (r *battleReport) strikeLine(st *state, index int) string {
	u, wasted := &st.Armies[attackers].Units[index], 0.0
	if u.Target == noTarget {
		return traits(&u.template)
	}
	for step, strike := range r.Strikes {
		if strike.Attacker < index && strike.Defender == u.Target {
			wasted = r.result.TargetHP[step].Death()
		}
	}
	parts := say.Phrases{"At a Rogue"}
	if target := &r.Defenders[u.Target]; !target.Unit.Rogue {
		hit := foe.Attack(r.Attackers[index], *target, r.Curve)
		parts[0] = spread(&hit.Damage) + " damage"
	}
	if u.Distance > 1 {
		parts[0] += " from " + strconv.Itoa(u.Distance) + " tiles"
	}
	left, otherDeath := &r.result.Attackers.HP[index], r.other.Attackers.HP[index].Death()
	parts.If(left.Min() < u.HP, "loses "+expected(float64(u.HP)-left.Mean())+" HP")
	parts.If(max(left.Death(), otherDeath) > 0, "dies "+bothChances(left.Death(), otherDeath, r.Curve))
	parts.If(wasted > 0, "target already dead "+chance(wasted))
	return strings.Join(parts, " · ")
}

func (r *battleReport) remarks(st *state) *remarks {
	remarks := newRemarks()
	remarks.assume(true, "A strike at a dead defender is wasted.")
	for _, strike := range r.Strikes {
		from := &r.Attackers[strike.Attacker]
		remarks.aboutReach(&st.Armies[attackers].Units[strike.Attacker])
		for i := range r.Defenders {
			// A Rogue may come to fight as any of its allies.
			target := &r.Defenders[i]
			if target.Unit.Rogue || i != strike.Defender && !r.Defenders[strike.Defender].Unit.Rogue {
				continue
			}
			remarks.aboutHit(from, foe.Attack(*from, *target, r.Curve).CriticalRule)
			remarks.aboutClasses(&from.Unit, &target.Unit)
			remarks.aboutRetaliation(r.result.Attackers.HP[strike.Attacker].Min() < from.HP, &target.Unit)
			classless := target.Unit.Class == foe.NoClass && !target.Unit.Contact
			remarks.note(classless, "No retaliation is counted from a defender with no class.")
		}
	}
	remarks.aboutArmy(st.Armies[attackers])
	remarks.aboutArmy(st.Armies[defenders])
	return remarks
}

func (s *screen) battleOutcome(st *state, r *battleReport) *ui.Node {
	outcome := widget.Outcome(r.verdict())
	if len(r.Strikes) == 0 {
		return outcome
	}
	bars, kills := ui.El(".foe-fates.defence"), make([]string, len(r.Defenders))
	for i := range r.Defenders {
		u, left := &st.Armies[defenders].Units[i], &r.result.Defenders.HP[i]
		kills[i] = forScripts(left.Death())
		who := numbered(i, u)
		dies := "dies " + bothChances(left.Death(), r.other.Defenders.HP[i].Death(), r.Curve)
		remaining := strconv.Itoa(u.HP) + " → " + rounded(left.Mean(), 1) + " HP"
		figures := ui.El("span.hp-figures", ui.Text(remaining+" · "), ui.Say("strong", dies))
		meter := widget.Meter(picture(&u.template), who, figures, meanBar(u.HP, left.Mean()))
		bars.Add(meter.ClassIf(dies == "dies 100%", "fallen"))
	}
	remarks, differs := r.remarks(st), r.disagreement()
	return outcome.Add(bars,
		widget.Stats(
			widget.Stat("HP lost by the attackers, on average", expected(r.result.Attackers.HPLost)).Class("attack"),
			widget.Stat("HP lost by the defenders, on average", expected(r.result.Defenders.HPLost)).Class("defence")),
		ui.If(differs != "", widget.Note(differs).ID("other-curve")),
		remarks.view(),
	).Attr("data-kills", strings.Join(kills, ",")).
		Attr("data-attackers-lost", forScripts(r.result.Attackers.UnitsLost)).
		Attr("data-defenders-lost", forScripts(r.result.Defenders.UnitsLost))
}
