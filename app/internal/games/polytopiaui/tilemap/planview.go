package tilemap

import (
	"strconv"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia/tileplan"
	"battlecalc/units/notation"
)

// scene shows a whole turn from its start, or one step from just before it.
func (p *planner) scene(state State) scene {
	t := p.shown()
	now := scene{position: t.position, arrows: t.line, firstNumber: 1, found: true}
	if p.cursor > 0 {
		step := t.line[p.cursor-1 : p.cursor]
		now.position, now.arrows, now.firstNumber, now.over = step[0].before, step, p.cursor, drawToll(step)
		now.verdict = say.Either(p.answering, "Answer", "Plan") + ": step " + strconv.Itoa(p.cursor) + " of " +
			strconv.Itoa(len(t.line))
		now.detail = step[0].String()
		return now
	}
	now.verdict, now.detail, now.proof, now.sure = t.summary(), p.answerText(), present.Proof(t.Proven), t.Proven
	now.over = ui.El("g")
	if len(t.line) > 0 {
		now.over.Add(drawToll(t.line))
	}
	if p.answering {
		now.proof = say.Either(t.Proven, "Best answer", "Best answer found")
		now.detail = "After the plan." + p.balanceText()
		return now
	}
	if showDemands(state, &now); p.unmet() != "" {
		now.verdict, now.proof, now.alarming = p.unmet(), "Nearest plan", !t.running()
	}
	return now
}

var goalIcons = [...]string{
	tileplan.Kill: "skull", tileplan.Safe: "heart", tileplan.Trade: "star", tileplan.Few: "target",
	tileplan.Careful: "shield",
}

func (s *Screen) planControls(state State) *ui.Node {
	p := &s.analyst.planner
	goals := ui.El("#map-goals.keys").Attr("role", "group").Label("Goal")
	for i, icon := range goalIcons {
		goals.Add(present.Key(widget.Icon(icon), present.GoalNames[i], state.goal == tileplan.Goal(i), func() {
			s.changeView(func(state *State) { state.goal = tileplan.Goal(i) })
		}))
	}
	heading := say.Either(p.unmet() != "", p.nearestText(), "")
	return ui.El(".stack", goals, s.planRow(), s.demandRow(state), s.analyst.status(),
		ui.If(state.goal == tileplan.Careful,
			widget.Hint("Careful seeks the most stars after the answer. It is never proven.")),
		ui.If(!p.answering, p.list("map-plan", heading, &p.plan)),
		p.list("map-answer", p.answerText()+p.balanceText()+recoveryText(p.end, p.answer.line), &p.answer))
}

// list is kept from render to render, as a search renders often and seldom changes it.
func (p *planner) list(id, heading string, t *turn) *ui.Node {
	current := say.Either(p.shown() == t, p.cursor, 0)
	return t.listed.Get(heading+strconv.Itoa(current)+notation.WriteSteps(t.Steps...), func() *ui.Node {
		return drawLine(id, heading, t.line, current)
	})
}

// showTurn shows all of the plan, or all of its answer.
func (s *Screen) showTurn(answer bool) {
	s.analyst.planner.showWhole(answer)
	s.frame()
}

// planRow steps through the plan or its answer, copies them, and plays the plan.
func (s *Screen) planRow() *ui.Node {
	a, p := &s.analyst, &s.analyst.planner
	// The steps go round, by way of the whole, so that neither button loses the focus at an end.
	walk := func(icon, label string, by int) *ui.Node {
		return widget.IconButton(icon, label, func() {
			t := p.shown()
			p.cursor = (p.cursor + by + len(t.line) + 1) % (len(t.line) + 1)
			a.halt(&t.search) // a better turn must not replace the one being stepped through
		}).Class("outlined").Disabled(len(p.shown().line) == 0)
	}
	answer := present.Key(widget.Icon("swap"), "Answer", p.answering, func() {
		s.showTurn(!p.answering && p.answer.asked())
	})
	copyPlan := ui.El("button#map-copy-plan.key", widget.Icon("copy"), ui.Say("span", "Copy")).OnTap(func() {
		s.Host.Copy(p.chatText()+a.remarks().String()+"\n"+s.Host.LinkText(), "Copied for chat.")
	})
	// The steps on the screen, which a running search may have bettered since.
	line := p.plan.line
	apply := widget.Button("Apply", ui.Once(func() { s.playFound(line, "The plan is played.") }))
	return ui.El("#map-plan-row.map-turn",
		walk("left", "The step before", -1).ID("map-plan-back"), walk("right", "The next step", 1).ID("map-plan-next"),
		ui.El(".keys", answer.ID("map-show-answer").Disabled(len(p.answer.line) == 0), copyPlan),
		apply.ID("map-apply").Class("primary").Disabled(len(line) == 0))
}
