//go:build !js

package e2e

import (
	"fmt"
	"os/exec"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"battlecalc/app/internal/games"
	"battlecalc/app/internal/released"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/store"
)

func TestStartBuildsOnlyTheOpenGame(t *testing.T) {
	var opened []string
	list := games.All()
	for i, game := range list {
		list[i].Open = func(host *shell.Host) shell.Screen {
			opened = append(opened, game.ID)
			return game.Open(host)
		}
	}
	shell.New(list, store.Memory{}, store.Memory{}).View()
	if !slices.Equal(opened, []string{list[0].ID}) {
		t.Errorf("the first view opened %q", opened)
	}
}

// A page is ready at the first frame after the program has drawn its result and controls,
// handlers and all. It is whole at the first frame that has the panels below them too.
const watchStart = `{
	const frameWith = selector => new Promise(done => new MutationObserver((_, watch) => {
		if (!document.querySelector(selector)) return;
		watch.disconnect();
		requestAnimationFrame(() => setTimeout(() => done(performance.now())));
	}).observe(document, {subtree: true, childList: true, attributeFilter: ['data-ready']}));
	const paint = new Promise(done => new PerformanceObserver(paints => {
		for (const paint of paints.getEntriesByName('first-contentful-paint')) done(paint.startTime);
	}).observe({type: 'paint', buffered: true}));
	window.start = Promise.all([paint, frameWith('[data-working], [data-ready]'), frameWith('[data-ready]')]);
}`

// starts holds the times of several starts, in milliseconds from the navigation.
type starts struct{ paint, ready, whole []float64 }

// measure opens an address in a new profile, so that nothing is cached or saved.
func (s *starts) measure(b *testing.B, address string, slowdown float64) {
	p := newTab(b)
	defer func() { _ = chromedp.Cancel(p.ctx) }()
	p.beforeEachPage(watchStart)
	p.do(chromedp.Navigate(saveAs(b, "blank.html", nil))) // starting the tab's process is not the page's time
	command(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
	p.do(chromedp.Navigate(address))
	times := eval[[3]float64](p, "start")
	s.paint, s.ready, s.whole = append(s.paint, times[0]), append(s.ready, times[1]), append(s.whole, times[2])
}

func medianOf(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkStart opens each game from disk, in turn with the released page, and reports medians.
// The targets are a first paint within 200 ms, and a start within a fifth of the release's.
func BenchmarkStart(b *testing.B) {
	const startsPerRound = 21
	prepare(b)
	html, err := exec.Command("git", "show", released.Commit+":index.html").Output()
	if err != nil {
		b.Skipf("this clone lacks the released commit %s: %v", released.Commit, err)
	}
	baseline := saveAs(b, "released.html", html)
	for _, slowdown := range []float64{1, 4} {
		for _, game := range games.All() {
			b.Run(fmt.Sprintf("slowed=%gx/%s", slowdown, game.ID), func(b *testing.B) {
				var now, then starts
				for b.Loop() {
					for range startsPerRound {
						now.measure(b, suite.url+"#"+game.ID, slowdown)
						then.measure(b, baseline+"#"+game.ID, slowdown)
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(medianOf(now.paint), "ms-paint")
				b.ReportMetric(medianOf(now.ready), "ms-ready")
				b.ReportMetric(medianOf(now.ready)/medianOf(then.ready), "x-released-ready")
				b.ReportMetric(medianOf(now.whole), "ms-whole")
				b.ReportMetric(medianOf(now.whole)/medianOf(then.whole), "x-released-whole")
			})
		}
	}
}
