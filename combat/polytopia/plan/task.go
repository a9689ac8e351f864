package plan

import (
	"iter"

	"battlecalc/combat/internal/work"
)

// task is a search that runs a little at a time, as a coroutine.
type task struct {
	meter  *work.Meter
	search func(*work.Meter)
	resume func() (struct{}, bool) // nil until it has begun
	stop   func()
	ended  bool
}

func newTask(search func(*work.Meter)) *task {
	return &task{meter: work.NewMeter(taskWork, nil), search: search}
}

// advance runs the search until its meter pauses it.
func (t *task) advance() {
	if t.resume == nil {
		t.resume, t.stop = iter.Pull(func(yield func(struct{}) bool) {
			t.meter.Pause = func() bool { return yield(struct{}{}) }
			t.search(t.meter)
		})
	}
	_, paused := t.resume()
	t.ended = !paused
}

func (t *task) restart() { t.resume, t.ended = nil, false }

// stopAll ends the searches, which frees their memory.
func stopAll(tasks []*task) {
	for _, t := range tasks {
		if t.stop != nil {
			t.stop()
		}
	}
}
