package multi

import (
	"fmt"
	"strings"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// This file is Step through, in which the cards show a plan one step at a time.

func (s *Screen) startStepping() {
	s.planner.job.Cancel() // a better plan must not replace the one being stepped through
	s.Set(s.State().deselected())
	s.planner.stepping = true
	browser.Focus("#step-next")
	browser.Reveal(".board")
	s.showStep(0)
}

func (s *Screen) stopStepping() { s.planner.stepping = false }

// showStep also scrolls each side's row of cards to the one that acts, or is struck.
func (s *Screen) showStep(index int) {
	s.planner.cursor = max(0, min(len(s.planner.shownRun().events)-1, index))
	browser.Reveal("#attackers .involved")
	browser.Reveal("#defenders .involved")
}

// stepper stands between the cards that the step changes.
func (s *Screen) stepper(r report, e polytopia.Event) *ui.Node {
	cursor := s.planner.cursor
	// At either end a button stays enabled, so that it keeps the focus.
	move := func(by int) func() { return func() { s.showStep(cursor + by) } }
	number := fmt.Sprintf("Step %d of %d", cursor+1, len(r.events))
	words := number + ". " + strings.Join(r.turn.sentences(r.after, e), " ")
	return ui.El(".stepper",
		ui.El(".bar-head", ui.Say("h2.grow", number),
			widget.IconButton("close", "Stop stepping", ui.Once(s.stopStepping)).ID("step-close")),
		present.StepRow("p#step.step-list", words, r.turn.drawStep(r.after, e)).Attr("role", "status"),
		ui.El(".row.nowrap",
			widget.Action("left", "Back", move(-1)).ID("step-back").Class("wide"),
			widget.Action("right", "Next", move(1)).ID("step-next").Class("wide")))
}
