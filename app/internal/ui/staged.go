package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// The page starts in two stages, so that a result and its main controls
// do not wait for what lies below them.
var inFirstStage bool

// StartInStages has Secondary leave its parts out until the page's first frame is painted.
func StartInStages() { inFirstStage = true }

// Secondary returns a part that lies below the result and the main controls. In the first
// stage it is nil, so call it outside any Memo.
func Secondary(build func() *Node) *Node {
	if inFirstStage {
		return nil
	}
	return build()
}

// Whole reports whether a render has all its parts.
func Whole() bool { return !inFirstStage }

func finishStages() {
	if inFirstStage {
		app.Window().Get("battlecalc").Call("afterPaint", app.FuncOf(func(app.Value, []app.Value) any {
			Later(func() { inFirstStage = false })
			return nil
		}))
	}
}
