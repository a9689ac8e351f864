package multi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
	"battlecalc/units/notation"
)

// request asks for a plan of the field as it stands, or with noPlan closes it.
func (s *Screen) request(request Request) {
	next := s.State().deselected()
	if next.Command != notation.Play || len(next.Unknowns) > 0 {
		next = next.withField(next.Field)
	}
	next.Plan = request
	s.Set(next)
	browser.Reveal("#outcome .verdict")
}

func (p *planner) report() report {
	goal := p.shown()
	r, after := &p.runs[goal], p.field
	var events []polytopia.Event
	for _, step := range p.steps() {
		events, after = append(events, step.event), step.after
	}
	result := newReport(present.Proof(r.proven), p.field, after, events)
	result.summary = "For " + strings.ToLower(present.GoalNames[goal]) + ". " + result.summary
	result.summary += " " + gain(r.best.Outcome, p.typed)
	if len(events) == 0 {
		result.note("Hold back: no strike does better.")
	}
	if p.request == bestPlan && goal == plan.Safe {
		result.note("No plan that was found kills anything, so this is the one that loses no attacker.")
	}
	if costs, applies := present.CostRemark(p.field.Rules); applies && goal == plan.Trade {
		result.remarks = append(result.remarks, costs)
	}
	return result
}

// unmet says which demands the plan shown fails.
func (p *planner) unmet() string {
	r := &p.runs[p.shown()]
	var demands []string
	for _, place := range r.best.Unmet {
		c, demand := p.field.At(place), "must strike last"
		if place.Side == polytopia.Defenders {
			demand = demandWords(c.Demand)
		}
		demands = append(demands, cardName(c, place.Index)+" "+demand)
	}
	switch {
	case len(demands) == 0:
		return ""
	case r.proven:
		return "This cannot be met: " + say.List(demands) + ". Here is the nearest plan."
	}
	return "No plan so far meets this: " + say.List(demands) + ". Here is the nearest one found."
}

func assumptions(f polytopia.Field) string {
	reach, neighbours := "Every attacker reaches every defender", "no two defenders are neighbours"
	if len(f.Reaches) > 0 {
		reach = "Apart from the reach that you set, every attacker reaches every defender"
	}
	if len(f.Neighbours) > 0 {
		neighbours = "only the defenders that you marked are neighbours"
	}
	return reach + ", and " + neighbours + " (edit a card to change that). No healing, promotion or area freeze."
}

// gain compares a plan with the typed order.
func gain(planned, typed plan.Outcome) string {
	var differences []string
	add := func(difference int, one, many string) {
		comparison, noun := " more ", many
		if difference < 0 {
			comparison, difference = " fewer ", -difference
		}
		if difference == 1 {
			noun = one
		}
		if difference > 0 {
			differences = append(differences, strconv.Itoa(difference)+comparison+noun)
		}
	}
	add(planned.DefendersRemoved-typed.DefendersRemoved, "defender down", "defenders down")
	add(typed.DefenderHPLeft-planned.DefenderHPLeft, "HP taken off", "HP taken off")
	add(planned.AttackersLost-typed.AttackersLost, "attacker lost", "attackers lost")
	add(planned.AttackerHPLost-typed.AttackerHPLost, "HP lost", "HP lost")
	add(planned.AttackersUsed-typed.AttackersUsed, "attacker used", "attackers used")
	if len(differences) == 0 {
		return "The typed order does as well."
	}
	return "Against the typed order: " + strings.Join(differences, ", ") + "."
}

func (s *Screen) planOutcome() *ui.Node {
	p := &s.planner
	r, result, unmet := &p.runs[p.shown()], p.report(), p.unmet()
	assumed := present.Remark{Text: assumptions(p.field), Assumed: true}
	apply := func() {
		played := "The plan is played. " + result.verdict + ". Undo takes it back."
		s.play(s.State().edited(result.after, played), result.events)
		browser.Reveal("#actions")
	}
	stepThrough := func() {
		p.job.Cancel() // a better plan must not replace the one being stepped through
		p.stepping, p.cursor = true, 0
		browser.Focus("#step-next")
		browser.Reveal("#attackers")
	}
	panel := result.panel().Class("plan").Bool("data-proven", r.proven)
	panel.Float("data-ms", float64(r.elapsed.Microseconds())/1000)
	text := func() string { return strings.TrimSpace(result.text() + "\n" + assumed.String() + "\n" + unmet) }
	return panel.Bool("data-searching", p.job.Running() && !r.finished()).Add(
		assumed.View(),
		ui.If(unmet != "", ui.Say("p#unmet.unmet", unmet)),
		s.searchStatus(r),
		widget.Row(
			widget.Action("check", "Apply", apply).ID("apply").Disabled(len(result.events) == 0),
			widget.Action("step", "Step through", stepThrough).ID("step-through").Disabled(len(result.events) == 0),
			s.copyButton(text)),
		result.details(),
		s.goalChoices(),
		widget.IconButton("close", "Close the plan", func() { s.request(noPlan) }).ID("close-plan"))
}

func (s *Screen) searchStatus(r *run) *ui.Node {
	p := &s.planner
	switch {
	case p.job.Running():
		doing := say.Either(r.finished(), "Comparing the other goals…", "Searching for a better plan…")
		return widget.JobProgress(doing, &p.job)
	case r.ended && !r.proven:
		return widget.Hint("This field is too large to search in full, so a better plan may exist.")
	case !r.proven:
		return present.SearchOn("a better plan", p.searchOn)
	}
	return nil
}

// goalChoices shows the goals' plans side by side where they disagree.
func (s *Screen) goalChoices() *ui.Node {
	p := &s.planner
	choices := p.choices()
	if len(choices) == 1 {
		const agreed = "All four goals agree on this plan: most kills, no losses, best trade and fewest units."
		return ui.If(len(choices[0].goals) == len(goals), widget.Hint(agreed))
	}
	grid := ui.El("#goals.goals")
	for _, c := range choices {
		sorted := slices.Sorted(slices.Values(c.goals))
		names := say.Each(sorted, func(goal plan.Goal) string { return present.GoalNames[goal] })
		o, strikes := c.run.best.Outcome, strikeIcons(c.run.replay(p.field))
		stars := o.StarsRemoved - o.StarsLost
		grid.Add(ui.El("button.goal", ui.Say("strong", strings.Join(names, " · ")),
			ui.Say("span", fmt.Sprintf("They lose %d, keep %d\u00a0HP", o.DefendersRemoved, o.DefenderHPLeft)),
			ui.Say("span", fmt.Sprintf("You lose %d and %d\u00a0HP", o.AttackersLost, o.AttackerHPLost)),
			ui.Say("span", fmt.Sprintf("%s, %+d stars", say.Count(o.AttackersUsed, "unit"), stars)),
			strikes.Add(ui.If(o.AttackersUsed == 0, ui.Text("Hold back"))),
		).Bool("aria-pressed", c.goals[0] == p.shown()).OnTap(func() { s.request(goalPlan + Request(c.goals[0])) }))
	}
	return ui.El(".stack", ui.Say("h3", "The goals disagree"), grid)
}

func strikeIcons(steps []step) *ui.Node {
	const most = 12
	strikes := ui.El("span.goal-steps")
	for _, step := range steps[:min(len(steps), most)] {
		e, hit := step.event, step.event.Hits[0]
		strikes.Add(ui.El("span",
			present.Picture(e.Before.Kind), ui.Text(position(e.Action.Actor)+"→"),
			present.Picture(hit.Defender.Kind), ui.Text(position(hit.Target))))
	}
	return strikes.Add(ui.If(len(steps) > most, ui.Text("…")))
}

// stepControls go in the action bar, between the cards that they change.
func (s *Screen) stepControls() []*ui.Node {
	p := &s.planner
	count := len(p.steps())
	// At either end a button stays enabled, so that it keeps the focus.
	move := func(by int) func() { return func() { p.cursor = max(0, min(count-1, p.cursor+by)) } }
	number := ui.Say("strong", fmt.Sprintf("Step %d of %d ", p.cursor+1, count))
	return []*ui.Node{
		widget.IconButton("left", "Previous step", move(-1)).ID("step-back").Class("outlined"),
		ui.El("p.step-title.grow", number, ui.Text(strikeTitle(p.currentStep().event))).Attr("role", "status"),
		widget.IconButton("right", "Next step", move(1)).ID("step-next").Class("outlined"),
		widget.IconButton("close", "Stop stepping", func() { p.stepping = false }).ID("step-close"),
	}
}
