package widget

import "battlecalc/app/internal/ui"

// Pinned stacks what follows an Outcome, and keeps its verdict in sight once that has scrolled away.
func Pinned(verdict string, children ...*ui.Node) *ui.Node {
	line := ui.El("p.pinned-verdict", ui.Say("span", verdict)).Bool("aria-hidden", true)
	return ui.El(".pinning.stack", line).Add(children...)
}

// AnswerFirst puts an Outcome above its form on a phone, with the verdict pinned, and beside it on a desktop.
func AnswerFirst(verdict string, outcome, form *ui.Node, rest ...*ui.Node) *ui.Node {
	return ui.El(".answer-first", outcome, Pinned(verdict, form), ui.El(".answer-rest.stack", rest...))
}
