package present

import (
	"time"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

// This file has what Multi's planner and the map's have in common.

// PlanAtOnce is how long a search may hold up a frame, so that a small field's plan appears whole.
const PlanAtOnce = 40 * time.Millisecond

// GoalNames is in the order of both planners' goals. Only the map's has the last.
var GoalNames = [...]string{"Most kills", "No losses", "Best trade", "Fewest units", "Careful"}

// Proof says how good a plan is known to be.
func Proof(proven bool) string { return say.Either(proven, "Proven best", "Best found") }

// SearchOn says what an unfinished search may have missed, and offers to go on.
func SearchOn(missed string, goOn func()) *ui.Node {
	return ui.El(".row.nowrap",
		widget.Hint("The search did not finish, so "+missed+" may exist.").Class("grow"),
		widget.Button("Search on", goOn).ID("search-on").Class("keeps-width"))
}

// StepRow shows a step as icons, and has words for a screen reader.
func StepRow(spec, words string, parts ...*ui.Node) *ui.Node {
	return ui.El(spec, ui.Say("span.unseen", words), ui.El("span.icons", parts...).Bool("aria-hidden", true))
}
