//go:build !js

package e2e

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"battlecalc/app/internal/say"
)

// traceHeap has Go's collector report, and keeps the megabytes that each collection leaves alive.
const traceHeap = `{
	window.liveHeap = [];
	console.log = line => { const live = /->(\d+) MB/.exec(line); if (live) liveHeap.push(+live[1]) };
	Object.defineProperty(window, 'Go', {configurable: true, set(Loader) {
		Object.defineProperty(window, 'Go', {value: class extends Loader {
			run(instance) { window.go = this; this.env.GODEBUG = 'gctrace=1'; return super.run(instance) }
		}});
	}});
}`

// footprint is the memory that stays in use.
type footprint struct {
	GoMB   int // Go's live heap
	Values int // JavaScript values that Go holds on to, such as elements and callbacks
}

// monkey takes random steps, and returns the least memory in use during them, which
// leaves out what a search or an open dialog needs for a while.
func (p *tab) monkey(v view, seed, steps int) footprint {
	p.t.Helper()
	p.run(`liveHeap = []; window.held = []; window.sampler = setInterval(() => held.push(go._ids.size), 20)`)
	if fault := eval[string](p, fmt.Sprintf("monkey(%s, %d, %d)", v.js(), seed, steps)); fault != "" {
		p.t.Fatalf("seed %d: %s", seed, fault)
	}
	p.run("clearInterval(sampler)")
	heap := eval[[]int](p, "liveHeap")
	if len(heap) == 0 {
		p.t.Fatal("the collector never reported")
	}
	return footprint{slices.Min(heap), eval[int](p, "Math.min(...held)")}
}

func TestSweepAThousandRandomSteps(t *testing.T) {
	seed, err := strconv.Atoi(cmp.Or(os.Getenv("RAPID_SEED"), "1"))
	if err != nil {
		t.Fatal(err)
	}
	eachView(t, func(p *tab) { p.beforeEachPage(traceHeap) }, func(p *tab, v view) {
		p.load("testdata/monkey.js")
		// Painting and changing the address would take longer than all the rest.
		p.run(`document.body.style.opacity = 0;
			window.address = location.href;
			history.replaceState = (_, __, url) => { address = url }`)
		var quarters [4]footprint
		for i := range quarters {
			quarters[i] = p.monkey(v, seed+i, say.Either(testing.Short(), 100, 250))
		}
		p.t.Logf("memory by quarter: %+v", quarters)
		// The undo list fills during the first quarter. The slack is for a set-up that has grown.
		if early, late := quarters[1], quarters[3]; late.GoMB > early.GoMB*3/2+2 || late.Values > early.Values*2+1000 {
			p.t.Errorf("memory grew from %+v to %+v", early, late)
		}

		// Whatever state the steps have reached must come back, from the address and from storage.
		link := eval[string](p, "address")
		for _, address := range []string{link, suite.url} {
			p.visit(address)
			if warnings := p.text(".warning"); warnings != "" {
				p.t.Errorf("%s\nat %s", warnings, link)
			}
		}
	})
}
