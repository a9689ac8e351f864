//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// look checks the page as it stands at three widths: nothing may scroll sideways, show a
// NaN or use an icon that does not exist. With SHOTS set it saves a screenshot of each, light and dark.
func (p *tab) look(name string) {
	p.t.Helper()
	for _, size := range [][2]int64{{320, 640}, {1280, 800}, {390, 844}} {
		p.do(chromedp.EmulateViewport(size[0], size[1]))
		p.settle()
		if fault := eval[string](p, `(() => {
			const scrollers = [document.documentElement, ...document.querySelectorAll('.sheet-body')];
			if (scrollers.some(e => e.scrollWidth > e.clientWidth)) return 'scrolls sideways';
			const used = [...document.querySelectorAll('#app use')].map(e => e.getAttribute('href'));
			const lacking = used.find(id => !document.querySelector(id));
			if (lacking) return 'lacks the icon ' + lacking;
			return /NaN|%!/.test(app.innerHTML) ? 'shows a broken number' : '';
		})()`); fault != "" {
			p.t.Errorf("%s at %d px %s", name, size[0], fault)
		}
		if dir := os.Getenv("SHOTS"); dir != "" {
			p.shoot(filepath.Join(dir, fmt.Sprintf("%s-%d", name, size[0])))
		}
	}
}

// scheme shows the page "light" or "dark", at once: nothing fades.
func (p *tab) scheme(scheme string) {
	p.t.Helper()
	command(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

func (p *tab) shoot(path string) {
	p.t.Helper()
	p.run("scrollTo(0, 0)")
	for _, scheme := range []string{"dark", "light"} {
		p.scheme(scheme)
		capture := chromedp.FullScreenshot(100)
		if eval[bool](p, "!!document.querySelector('dialog')") {
			capture = chromedp.CaptureScreenshot()
		}
		image, err := chromedp.Run(p.ctx, capture)
		if err == nil {
			err = os.WriteFile(path+"-"+scheme+".png", image, 0o644)
		}
		if err != nil {
			p.t.Fatal(err)
		}
	}
}

// benchTap reports the mean time from a click on the elements that a selector matches, in
// turn, to the next paint, and beside it the same for a click that changes nothing.
func benchTap(b *testing.B, p *tab, selectors ...string) {
	b.Helper()
	timed := func(selector string) float64 {
		return eval[float64](p, `(async () => {
			const e = `+all(selector)+`[0], started = performance.now();
			await new Promise(done => {
				const watch = new MutationObserver(() => { watch.disconnect(); done() });
				watch.observe(app, {subtree: true, childList: true, attributes: true, characterData: true});
				e === document.body ? done() : e.click();
			});
			await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
			return performance.now() - started;
		})()`)
	}
	var total, baseline, taps float64
	for b.Loop() {
		for _, selector := range selectors {
			total, baseline, taps = total+timed(selector), baseline+timed("body"), taps+1
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total/taps, "ms/tap")
	b.ReportMetric(baseline/taps, "ms/idle-frame")
}
