package multi

import (
	"fmt"
	"slices"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// request asks for a plan of the field as it stands, or with noPlan closes it.
func (s *Screen) request(request Request) {
	next := s.State().deselected()
	if next.Command != notation.Play || len(next.Unknowns) > 0 {
		next = next.withField(next.Field)
	}
	next.Plan, next.Feedback = request, nil
	s.Set(next)
}

func (s *Screen) planOutcome(result report) *ui.Node {
	p := &s.planner
	r, holdsBack := p.shownRun(), len(result.events) == 0
	apply := s.playAll(result.after, result.events, "The plan is played.")
	openMap := ui.Once(func() {
		s.OpenMap()
		browser.ScrollToTop()
	})
	leftOut := ui.El("#left-out.assumed.row.nowrap",
		ui.Say("p.grow", result.leftOut), widget.Action("map", "Map", openMap).Class("keeps-width"))
	panel := result.panel().Class("plan").Bool("data-proven", r.proven)
	panel.Float("data-ms", float64(r.elapsed.Microseconds())/1000)
	return panel.Bool("data-searching", p.job.Running() && !r.proven).Add(
		ui.If(result.leftOut != "", leftOut),
		assumptions(p.field).View(),
		ui.If(result.unmet != "", ui.Say("p#unmet.unmet", result.unmet)),
		ui.El(".row.result-buttons",
			widget.Action("check", "Apply", apply).ID("apply").Disabled(holdsBack),
			widget.Action("step", "Step through", ui.Once(s.startStepping)).ID("step-through").Disabled(holdsBack),
			s.copyButton(result)),
		s.searchStatus(r),
		s.goalChoices(result.turn),
		s.stepList(result),
		result.remarkList(),
		widget.IconButton("close", "Close the plan", ui.Once(func() { s.request(noPlan) })).ID("close-plan"))
}

func (s *Screen) searchStatus(r *run) *ui.Node {
	p := &s.planner
	switch {
	case p.job.Running():
		doing := say.Either(r.finished(), "Comparing the other goals…", "Searching for a better plan…")
		return widget.JobProgress(doing, &p.job)
	case !r.proven:
		return present.SearchOn("a better plan", p.searchOn)
	}
	return nil
}

// goalChoices shows the goals side by side, those that agree on a plan as one.
func (s *Screen) goalChoices(t Turn) *ui.Node {
	p, grid := &s.planner, ui.El("#goals.goals").Attr("role", "group").Label("Goal")
	for _, c := range p.choices() {
		names := ui.El("strong")
		named := 0
		for _, goal := range goals {
			if slices.Contains(c.goals, goal) {
				names.Add(ui.If(named > 0, ui.Text(" · ")), ui.Say("span", present.GoalNames[goal]))
				named++
			}
		}
		o, choose := c.run.best.Outcome, ui.Once(func() { s.request(goalPlan + Request(c.goals[0])) })
		kills := say.Either(o.DefendersRemoved == 0, "No kill", say.Count(o.DefendersRemoved, "kill"))
		kills += fmt.Sprintf(", %d\u00a0HP left", o.DefenderHPLeft)
		spent := "Hold back"
		if o.AttackersUsed > 0 {
			spent = "Uses " + say.Count(o.AttackersUsed, "unit") + starBalance(o.StarsRemoved-o.StarsLost)
		}
		grid.Add(ui.El("button.goal", names,
			ui.Say("span", kills).Class(t.class(polytopia.Defenders)),
			ui.Say("span", t.cost(o)).Class(t.class(polytopia.Attackers)),
			ui.Say("span", spent),
		).Bool("aria-pressed", c.goals[0] == p.shown()).OnTap(choose))
	}
	return grid
}

func starBalance(stars int) string {
	switch {
	case stars > 0:
		return ", " + say.Count(stars, "star") + " up"
	case stars < 0:
		return ", " + say.Count(-stars, "star") + " down"
	}
	return ""
}
