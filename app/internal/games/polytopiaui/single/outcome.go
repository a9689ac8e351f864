package single

import (
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

func outcome(s State) *ui.Node {
	h := s.Shown()
	res := h.Result
	defenderHP := say.Either(res.Converted, 0, res.Defender.HP)
	panel := widget.Outcome(present.Verdict("Defender", h))
	panel.Int("data-attackers", res.Attacker.HP).Int("data-defenders", defenderHP)
	if res.Refusal != polytopia.NotRefused {
		return panel
	}

	stage := say.Either(s.Fought.HP > 0, "Result", "Preview")
	splash := splashLine(s.Rules, h)
	summary := " " + present.Dealt(h) + ". " + present.Taken("Attacker", h)
	panel.ClassIf(res.Removed(), "decisive").Add(
		ui.El("p.summary", ui.Say("span.stage", stage), ui.Text(summary)),
		ui.El(".bars",
			bar(polytopia.Attackers, h.Attacker, res.Attacker),
			bar(polytopia.Defenders, h.Defender, res.Defender)),
		widget.Fact("splash", splash),
		widget.Fact("target", hitsLine(s.Rules, h)))
	remarks := ui.El(".stack")
	for _, remark := range present.Remarks(s.Rules, h) {
		remarks.Add(remark.View())
	}
	working := present.Working(s.Rules, h)
	return panel.Add(remarks, ui.If(working != nil, widget.Details("Working", working).ID("working")))
}

func bar(side polytopia.Side, before, after polytopia.Unit) *ui.Node {
	meter := widget.HPBar(present.Picture(before.Kind), present.SideName(side), before.HP, after.HP, before.MaxHP)
	return meter.Class(present.SideClass(side))
}

// splashLine returns what the same defender would take as a bystander, for an attack that splashes.
func splashLine(rules polytopia.Rules, h polytopia.Hit) string {
	if h.Strike.Blow != polytopia.DirectBlow || !h.Attacker.Can(polytopia.SplashBlow) {
		return ""
	}
	h.Strike.Blow = polytopia.SplashBlow
	h.Result = rules.Fight(h.Attacker, h.Defender, h.Strike)
	return "Splash instead: " + present.Dealt(h) + ". " + present.Verdict("It", h) + "."
}

// hitsLine says nothing where this hit is enough, as the verdict has said that.
func hitsLine(rules polytopia.Rules, h polytopia.Hit) string {
	switch hits := rules.HitsToKill(h.Attacker, h.Defender, h.Strike); {
	case h.Result.Removed():
		return ""
	case hits == 0:
		return "No number of such hits kills it."
	default:
		return say.Count(hits, "such hit") + " kill it, counting this one."
	}
}
