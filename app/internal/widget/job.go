package widget

import (
	"battlecalc/app/internal/job"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
)

// JobProgress shows how far an unfinished job has come, with a button to cancel it or to carry on.
func JobProgress(label string, j *job.Job) *ui.Node {
	done, total := j.Progress()
	percent := min(100, int(100*float64(done)/float64(max(1, total))))
	if !j.Running() {
		return Progress("Cancelled at "+say.Number(percent)+"%", percent, Action("play", "Carry on", j.Resume))
	}
	return Progress(label, percent, Action("stop", "Cancel", j.Cancel))
}

// Progress returns a labelled bar, and the button that stops or resumes its work.
func Progress(label string, percent int, button *ui.Node) *ui.Node {
	bar := ui.El(".progress", Bar(percent, percent, 100)).Attr("role", "progressbar")
	bar.Label(label).Int("aria-valuenow", percent)
	return ui.El(".job.row.nowrap", ui.El(".stack.grow", Hint(label), bar), button.Class("keeps-width"))
}
