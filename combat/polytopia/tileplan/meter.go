package tileplan

// Work is counted, and not timed, so that a search gives the same plan on every device.
// One unit of it is about 35 ns in WebAssembly.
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

// meter counts the work of a search and of those within it, and pauses them after each slice.
type meter struct {
	work, sliceEnd int
	pause          func() (goOn bool)
	stopped        bool
}

func newMeter(pause func() (goOn bool)) *meter { return &meter{sliceEnd: sliceWork, pause: pause} }

func (m *meter) spend(work int) {
	if m.work += work; m.work >= m.sliceEnd {
		m.endSlice()
	}
}

func (m *meter) endSlice() {
	m.sliceEnd += sliceWork
	m.stopped = m.stopped || !m.pause()
}

// past reports whether work with a deadline must stop.
func (m *meter) past(deadline int) bool { return m.stopped || m.work >= deadline }
