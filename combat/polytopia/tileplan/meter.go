package tileplan

import "battlecalc/combat/internal/work"

// One unit of work is about 35 ns in WebAssembly.
const (
	sliceWork = 200_000

	stepWork  = 150 // a step through the engine
	unitWork  = 12  // and more for each unit on its board
	reachWork = 300
	nodeWork  = 10
)

// DefaultSlices is a fair budget for a search: 4 to 5 s in WebAssembly.
const DefaultSlices = 600

// Slices returns a fair budget for a goal. Careful has one for the Trade plan that it starts from, and another.
func (g Goal) Slices() int { return DefaultSlices * (1 + flag(g == Careful)) }

type meter = work.Meter

func newMeter(pause func() (goOn bool)) *meter { return work.NewMeter(sliceWork, pause) }
