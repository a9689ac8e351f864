// Package work counts what a search does. It is counted, and not timed, so that a search
// gives the same plan on every device.
package work

import "math"

// Unlimited is a deadline that never comes, and to which work can still be added.
const Unlimited = math.MaxInt / 2

// Meter counts the work of a search and of those within it, and pauses them after each slice.
type Meter struct {
	Spent   int
	Stopped bool               // a pause has said not to go on
	Pause   func() (goOn bool) // called after each slice

	slice, sliceEnd int
}

// NewMeter returns a meter that pauses after so much work at a time.
func NewMeter(slice int, pause func() (goOn bool)) *Meter {
	return &Meter{Pause: pause, slice: slice, sliceEnd: slice}
}

// Spend adds work, and pauses if that ends a slice.
func (m *Meter) Spend(work int) {
	m.Spent += work
	if m.Spent >= m.sliceEnd {
		m.EndSlice()
	}
}

// EndSlice pauses now.
func (m *Meter) EndSlice() {
	m.sliceEnd += m.slice
	m.Stopped = m.Stopped || !m.Pause()
}

// Past reports whether work with a deadline must stop.
func (m *Meter) Past(deadline int) bool { return m.Stopped || m.Spent >= deadline }
