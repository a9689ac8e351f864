package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// A long screen is started in two stages, so that its result and its main controls
// do not wait for what lies below them.
var stage struct {
	first   bool // the first stage is not yet on screen
	leftOut bool
}

// StartInStages has Secondary leave its parts out until the page's first frame is painted.
func StartInStages() { stage.first = true }

// Secondary returns a part that is out of sight when a phone opens the page. In the first
// stage it is nil, so call it outside any Memo.
func Secondary(build func() *Node) *Node {
	if stage.first {
		stage.leftOut = true
		return nil
	}
	return build()
}

// Whole reports whether the screen rendered so far has all its parts.
func Whole() bool { return !stage.leftOut }

func finishStages() {
	if Whole() {
		stage.first = false
		return
	}
	app.Window().Get("battlecalc").Call("afterPaint", app.FuncOf(func(app.Value, []app.Value) any {
		Later(func() { stage.first, stage.leftOut = false, false })
		return nil
	}))
}
