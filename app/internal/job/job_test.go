package job

import (
	"testing"
	"time"
)

// counter is work that keeps its state. With no time allowed, each slice is one step.
type counter struct {
	steps, total int
	result       bool
}

func (c *counter) work(report func(done, total int) bool) {
	for c.steps < c.total {
		if c.steps++; !report(c.steps, c.total) {
			return
		}
	}
	c.result = true
}

func TestQuickWorkIsDoneAtOnce(t *testing.T) {
	var j Job
	c := counter{total: 100}
	if j.Start(c.work, time.Hour); !c.result || !j.Finished() || j.Running() {
		t.Errorf("%+v, finished %t, running %t", c, j.Finished(), j.Running())
	}
}

func TestWorkPausesAtItsLimitAndCanBeCancelledAndResumed(t *testing.T) {
	var j Job
	c := counter{total: 5}
	j.Start(c.work, 0)
	j.RunFor(0)
	j.RunFor(0)
	if done, total := j.Progress(); done != 2 || total != 5 || !j.Running() {
		t.Fatalf("after two slices: %d of %d, running %t", done, total, j.Running())
	}
	j.Cancel()
	if j.RunFor(time.Hour); c.steps != 2 || c.result || j.Running() || j.Finished() {
		t.Fatalf("after Cancel: %+v, running %t, finished %t", c, j.Running(), j.Finished())
	}
	j.Resume()
	if j.RunFor(time.Hour); c.steps != 5 || !c.result || !j.Finished() {
		t.Errorf("after Resume: %+v, finished %t", c, j.Finished())
	}
}

func TestStaleWorkGivesNoResult(t *testing.T) {
	var j Job
	stale, fresh := counter{total: 5}, counter{total: 3}
	j.Start(stale.work, 0)
	j.RunFor(0)
	j.Start(fresh.work, time.Hour)
	if _, total := j.Progress(); stale.steps != 1 || stale.result || !fresh.result || total != 3 {
		t.Errorf("stale %+v, fresh %+v", stale, fresh)
	}
}

func TestAPanicEndsTheJobAndReachesTheCaller(t *testing.T) {
	var j Job
	defer func() {
		if cause := recover(); cause != "a fault" || j.Running() || j.Finished() {
			t.Errorf("panic %v, running %t, finished %t", cause, j.Running(), j.Finished())
		}
	}()
	j.Start(func(func(int, int) bool) { panic("a fault") }, time.Hour)
}
