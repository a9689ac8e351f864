package multi

import (
	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// brief is the answer in one line, which stays in sight on a phone, and the button that plans.
func (s *Screen) brief(state State, r report) *ui.Node {
	detail, f := ui.Text(" "+r.summary), state.Field
	if problem, _ := s.typedLine(state); problem != "" {
		detail = ui.Say("strong", " The line has an error.")
	} else if r.unmet != "" {
		detail = ui.Say("strong", " A demand is not met.")
	}
	line := ui.El("button#brief", ui.Say("strong", r.verdict), ui.El("small", r.badge(), detail))
	plan := widget.Button("Plan", func() {
		s.request(bestPlan)
		revealOutcome()
	})
	return ui.El(".pinned", line.OnTap(revealOutcome).Class(r.mood()), plan.ID("plan").Class("primary").
		Disabled(f.Standing(polytopia.Attackers) == 0 || f.Standing(polytopia.Defenders) == 0))
}

func revealOutcome() { browser.Reveal("#outcome .verdict") }
