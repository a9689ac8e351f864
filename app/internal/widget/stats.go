package widget

import (
	"battlecalc/app/internal/ui"
)

// OtherStats says that a set-up has stats of its own, and offers the two ways to end that. Either may be nil.
func OtherStats(text string, add, useOwn func()) *ui.Node {
	return ui.El("#other-stats.row.other-stats", Note(text),
		ui.If(add != nil, Button("Add to mine", ui.Once(add)).ID("add-stats")),
		ui.If(useOwn != nil, Button("Use mine", ui.Once(useOwn)).ID("use-own-stats")))
}
