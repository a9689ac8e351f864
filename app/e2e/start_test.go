//go:build !js

package e2e

import (
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"battlecalc/app/internal/games"
	"battlecalc/app/internal/pack"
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
	shell.New(list, store.Memory{}).View()
	if !slices.Equal(opened, []string{list[0].ID}) {
		t.Errorf("the first view opened %q", opened)
	}
}

const emptyPage = `<!doctype html><meta charset="utf-8"><body><div>Starting</div>
<script>%s</script>
<script id="binary" type="application/octet-stream">%s</script>
<script>
const go = new Go(), packed = new Response(Uint8Array.fromBase64(binary.textContent));
new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer()
	.then(bytes => WebAssembly.instantiate(bytes, go.importObject)).then(({instance}) => go.run(instance));
</script>`

// buildEmptyPage returns the address of an empty go-app program, built as Go does by
// default, gzipped and inlined.
func buildEmptyPage(b *testing.B) string {
	path := filepath.Join(b.TempDir(), "empty.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./testdata/empty")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	loader, err := os.ReadFile(filepath.Join(repository, "wasm_exec.js"))
	if err != nil {
		b.Fatal(err)
	}
	inlined := base64.StdEncoding.EncodeToString(pack.Gzip(binary))
	return saveAs(b, "empty.html", fmt.Appendf(nil, emptyPage, loader, inlined))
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

// BenchmarkStart opens each game from disk, in turn with an empty go-app page, and reports
// medians. The targets are a first paint within 200 ms, and ready within 1.3 times the empty page.
func BenchmarkStart(b *testing.B) {
	const startsPerRound = 21
	prepare(b)
	baseline := buildEmptyPage(b)
	for _, slowdown := range []float64{1, 4} {
		for _, game := range games.All() {
			b.Run(fmt.Sprintf("slowed=%gx/%s", slowdown, game.ID), func(b *testing.B) {
				var product, empty starts
				for b.Loop() {
					for range startsPerRound {
						product.measure(b, suite.url+"#"+game.ID, slowdown)
						empty.measure(b, baseline, slowdown)
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(medianOf(product.paint), "ms-paint")
				b.ReportMetric(medianOf(empty.paint), "ms-paint-empty")
				b.ReportMetric(medianOf(product.ready), "ms-ready")
				b.ReportMetric(medianOf(empty.ready), "ms-ready-empty")
				b.ReportMetric(medianOf(product.ready)/medianOf(empty.ready), "x-empty")
				b.ReportMetric(medianOf(product.whole), "ms-whole")
			})
		}
	}
}
