// Package job does long work, such as a search or an import, without freezing the page.
//
// A job is started by a change of state (see shell.Session.Watch) or by a tap, never by a view.
// It runs in slices of a few milliseconds between events, so its work needs no lock.
package job

import (
	"iter"
	"time"

	"battlecalc/app/internal/ui"
)

// slice is how long the page waits for work: half a frame.
const slice = 8 * time.Millisecond

// Work reports its progress after each short step, and returns once report gives false.
// It stores its own results.
type Work func(report func(done, total int) (goOn bool))

// Job does one piece of work at a time. The zero value is idle.
type Job struct {
	work        Work
	running     *attempt
	finished    bool
	done, total int
	elapsed     time.Duration
}

// attempt is one call of the work, suspended between slices.
type attempt struct {
	next     func() (struct{}, bool)
	stop     func()
	deadline time.Time
}

// Start drops any earlier work, whose result would be stale, and begins this.
// It works for up to atOnce before it returns, so that a quick result is in the next frame.
func (j *Job) Start(work Work, atOnce time.Duration) {
	j.Cancel()
	*j = Job{work: work}
	j.begin(atOnce)
}

// Resume calls cancelled work again. Work that keeps its state goes on where it stopped.
func (j *Job) Resume() {
	if j.work != nil && !j.Running() && !j.finished {
		j.begin(0)
	}
}

func (j *Job) begin(atOnce time.Duration) {
	a := &attempt{}
	a.next, a.stop = iter.Pull(func(pause func(struct{}) bool) {
		j.work(func(done, total int) bool {
			j.done, j.total = done, total
			return j.running == a && (time.Now().Before(a.deadline) || pause(struct{}{}))
		})
	})
	if j.running = a; atOnce > 0 {
		j.RunFor(atOnce)
	}
	if j.Running() {
		ui.Background(func() (more bool) {
			if j.running == a {
				j.RunFor(slice)
			}
			return j.running == a
		})
	}
}

// RunFor does running work until it ends, or until its first report after the limit.
func (j *Job) RunFor(limit time.Duration) {
	a := j.running
	if a == nil {
		return
	}
	began, more := time.Now(), false
	defer func() { // after a panic too, so that the job does not seem to run for ever
		if j.elapsed += time.Since(began); !more {
			j.running = nil
		}
	}()
	a.deadline = began.Add(limit)
	_, more = a.next()
	j.finished = !more
}

// Cancel stops the work at the step that it has reached.
func (j *Job) Cancel() {
	if a := j.running; a != nil {
		j.running = nil
		a.stop()
	}
}

// Running reports whether there is work that has neither finished nor been cancelled.
func (j *Job) Running() bool { return j.running != nil }

// Finished reports whether the work ran to its end.
func (j *Job) Finished() bool { return j.finished }

// Progress returns what the work last reported.
func (j *Job) Progress() (done, total int) { return j.done, j.total }

// Elapsed returns the time spent on the work, without the pauses.
func (j *Job) Elapsed() time.Duration { return j.elapsed }
