package foeui

import (
	"slices"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
)

// ladder is the steps of one boost, and where the player stands on them.
type ladder struct {
	steps []foe.Step
	boost foe.Hundredths
	now   foe.Hit
}

func attackLadder(d foe.Duel) *ladder {
	return &ladder{d.AttackSteps(), d.Attacker.Boosts.Attack, must(d.Resolve()).Hit}
}

// defenceLadder is about the defender's own attack, on the duel's attacker, from as far as it reaches.
func defenceLadder(d foe.Duel) *ladder {
	back := d.Reversed()
	back.Distance = min(d.Distance, back.Attacker.Unit.Reach())
	return &ladder{back.DefenceSteps(), d.Attacker.Boosts.Defence, must(back.Resolve()).Hit}
}

// nextIndex returns the first step that changes the damage, or the number of steps. A
// boost with decimals may have passed a threshold whose whole percentage is still ahead.
func (l *ladder) nextIndex() int {
	changes := func(step foe.Step) bool { return step.Boost > l.boost && step.Hit.Roll != l.now.Roll }
	i := slices.IndexFunc(l.steps, changes)
	if i < 0 {
		return len(l.steps)
	}
	return i
}

func (l *ladder) next() (*foe.Step, bool) {
	if i := l.nextIndex(); i < len(l.steps) {
		return &l.steps[i], true
	}
	return nil, false
}

// change describes a step. Skills can leave the range as it is while the average moves.
func (l *ladder) change(to *foe.Hit) string {
	if spread(&to.Damage) == spread(&l.now.Damage) {
		return "an average of " + rounded(to.Damage.Mean(), 2) + ", from " + rounded(l.now.Damage.Mean(), 2)
	}
	return spread(&to.Damage) + " damage"
}

func (l *ladder) attackAdvice() string {
	step, found := l.next()
	if !found {
		return "No attack boost lifts the damage above " + spread(&l.now.Damage)
	}
	return "Next step at " + percent(step.Boost) + " attack boost" + l.more(step) + ": " + l.change(&step.Hit)
}

func (l *ladder) more(step *foe.Step) string {
	if l.boost == 0 {
		return ""
	}
	return " (" + percent(step.Boost-l.boost) + " more)"
}

func (l *ladder) defenceAdvice() string {
	if l.now.Block != foe.NotBlocked {
		return "The defender cannot hit the attacker: " + blocked(l.now.Block) + "."
	}
	text := "The defender’s own attack deals " + spread(&l.now.Damage) + ". "
	step, found := l.next()
	if !found {
		return text + "No defence boost lowers that."
	}
	needed := percent(step.Boost) + l.more(step)
	return text + "With a defence boost of " + needed + " it deals " + l.change(&step.Hit) + "."
}

func (s *screen) breakpointsView(st *state) *ui.Node {
	r := st.duelReport()
	attack, defence := attackLadder(r.Duel), defenceLadder(r.Duel)
	zoom := say.Either(s.allSteps, 1, 0)
	setZoom := func(i int) { s.allSteps = i == 1 }
	dealt := attack.chart("Damage dealt, by attack boost", "Attack boost", "attack", s.allSteps)
	taken := defence.chart("Damage taken, by defence boost", "Attacker’s defence boost", "defence", s.allSteps)
	verdict := say.Either(r.loneRogue() || r.blocked(), r.verdict(), attack.attackAdvice()+r.remarks.caveat())
	return widget.AnswerFirst(verdict, r.breakpoints(st, verdict, attack, defence).Add(s.eraFix(r)), s.duelSides(st),
		widget.Segmented("Steps shown", []string{"Nearby steps", "Every step"}, zoom, setZoom).ID("zoom"),
		ui.El(".columns",
			widget.Panel("", dealt.ID("attack-chart")).Class("attack"),
			widget.Panel("", taken.ID("defence-chart")).Class("defence")),
		s.curvePanel(st.Curve))
}

func (r *duelReport) breakpoints(st *state, verdict string, attack, defence *ladder) *ui.Node {
	other, differs := st.duel(r.Curve.Other()), ""
	if advice := attackLadder(other).attackAdvice(); advice != attack.attackAdvice() && !r.loneRogue() {
		differs += " " + advice + "."
	}
	if advice := defenceLadder(other).defenceAdvice(); advice != defence.defenceAdvice() {
		differs += " " + advice
	}
	shield := defence.defenceAdvice()
	if r.Attacker.Unit.Rogue && r.AttackerAlly == nil {
		shield = "No defence boost helps the attacker: a Rogue with no ally dies to any hit."
	}
	now, sureKills := widget.Fact("sword", "Now: "+r.verdict()+"."), r.sureKills()
	if r.blocked() {
		now, sureKills = nil, nil
	}
	complete := r.remarks.complete() // the defender's own attack does not bear on a kill
	r.remarks.aboutHit(&r.Defender, &r.Attacker.Unit, &defence.now)
	otherCurve := ui.If(differs != "", widget.Note(say.Capital(onCurve(other.Curve))+":"+differs).ID("other-curve"))
	outcome := widget.Outcome(verdict, now, sureKills, widget.Fact("shield", shield), otherCurve, r.remarks.view())
	if step, found := attack.next(); found {
		outcome.Int("data-next-boost", int(step.Boost/foe.Percent))
	}
	if step, found := defence.next(); found {
		outcome.Int("data-defence-boost", int(step.Boost/foe.Percent))
	}
	if boost, found := r.SureKillBoost(1); found && complete {
		outcome.Int("data-sure-boost", int(boost/foe.Percent))
	}
	return r.describe(outcome)
}

// sureKills gives the boost for a sure kill in one hit, and in the next two numbers of hits that some boost allows.
func (r *duelReport) sureKills() *ui.Node {
	const shown, mostHits = 3, foe.MoraleHP + 1
	stats := ui.El("#sure-kills.stats.attack")
	for n, added := 1, 0; n <= mostHits && added < shown; n++ {
		boost, found := r.SureKillBoost(n)
		kill := say.Either(r.remarks.complete(), "a sure kill in "+hits(n), "a kill in "+hits(n)+", as counted")
		label, value := "for "+kill, percent(boost)
		switch {
		case !found && n > 1:
			continue
		case !found:
			label, value = kill+", whatever the boost", "Never"
		case r.sureHits() <= n:
			label += ": reached"
		}
		stats.Add(widget.Stat(label, value))
		if added++; found && boost == 0 {
			break
		}
	}
	return stats
}

func (l *ladder) chart(title, axis, class string, all bool) *ui.Node {
	const stepsAround = 4
	from, to := 0, len(l.steps)
	if next := l.nextIndex(); !all {
		from, to = max(0, next-stepsAround), min(to, next+stepsAround)
	}
	series := []widget.Series{
		{Name: "Average", Class: class},
		{Name: "Most", Class: class},
		{Name: "Least", Class: class},
	}
	inPercent := func(boost foe.Hundredths) float64 { return float64(boost) / float64(foe.Percent) }
	top := foe.MaxRoll
	for i := from; i < to; i++ {
		damage := &l.steps[i].Hit.Damage
		top = max(top, damage.Max())
		for k, y := range [...]float64{damage.Mean(), float64(damage.Max()), float64(damage.Min())} {
			series[k].Points = append(series[k].Points, widget.Point{X: inPercent(l.steps[i].Boost), Y: y})
		}
	}
	left, right := inPercent(l.steps[from].Boost), max(10, 1.1*inPercent(max(l.boost, l.steps[to-1].Boost)))
	if to < len(l.steps) {
		right = min(right, inPercent(l.steps[to].Boost)) // the last step shown holds no further
	}
	boostLabel := func(boost float64) string { return rounded(boost, 1) + "%" }
	damageLabel := func(damage float64) string { return rounded(damage, 2) }
	return widget.Chart{Title: title, Shape: widget.Steps, Series: series,
		X:      widget.Axis{Label: axis, Min: left, Max: right, Format: boostLabel},
		Y:      widget.Axis{Max: float64(top), Format: damageLabel},
		Marker: &widget.Marker{X: inPercent(l.boost), Label: "Now"},
	}.View()
}
