//go:build !js

package e2e

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"battlecalc/app/e2e/chromium"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// command sends the tab one DevTools command.
func command[P, R any](p *tab, name cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, name, params)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

// beforeEachPage runs a script in every document that the tab loads, ahead of its own.
func (p *tab) beforeEachPage(script string) {
	p.t.Helper()
	command(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// watchRequests returns a function that lists what the tab has asked files and servers for.
func (p *tab) watchRequests() func() []string {
	p.t.Helper()
	var lock sync.Mutex
	var urls []string
	if err := chromedp.Listen(p.ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok && !strings.HasPrefix(sent.Request.URL, "data:") {
			lock.Lock()
			defer lock.Unlock()
			urls = append(urls, sent.Request.URL)
		}
	}); err != nil {
		p.t.Fatal(err)
	}
	return func() []string {
		p.run("await new Promise(done => setTimeout(done, 500))") // a hosted page asks soon after it starts
		lock.Lock()
		defer lock.Unlock()
		return slices.Clone(urls)
	}
}

// wantItWorks presses Calculate! on the opening example.
func (p *tab) wantItWorks() {
	p.t.Helper()
	p.wantCount("[data-ready]", 1)
	p.wantValue("#defender-hp", "10")
	p.tap("#calculate")
	p.wantValue("#defender-hp", "5")
	p.want("boot.hidden", "true")
}

// linkToWounded returns the fragment of a link to the example with the defender at 8 HP.
func linkToWounded(t *testing.T) string {
	p := open(t, "")
	p.fill("#defender-hp", "8")
	return eval[string](p, "location.hash")
}

func saveAs(t testing.TB, name string, html []byte) (address string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, html, 0o644); err != nil {
		t.Fatal(err)
	}
	return chromium.FileURL(path)
}

// serveEverywhere answers every path with one page.
func serveEverywhere(t *testing.T, html []byte) (address string) {
	respond := func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(html) }
	server := httptest.NewServer(http.HandlerFunc(respond))
	t.Cleanup(server.Close)
	return server.URL
}

func TestPageUnderAnyName(t *testing.T) {
	for _, name := range []string{"index.html", "my calc (1).htm", "100% #1?.html", "Schlacht für 戦.html"} {
		t.Run(name, func(t *testing.T) {
			p := newTab(t)
			address, requests := saveAs(t, name, suite.html), p.watchRequests()
			p.visit(address)
			p.wantItWorks()
			p.tap("#help")
			p.wantText("dialog .help", "Save offline copy")
			if got := requests(); len(got) != 1 {
				t.Errorf("wanted the file alone, requested %q", got)
			}
			p.reload()
			p.wantValue("#defender-hp", "5")
		})
	}
}

func TestPageUnderAnyAddress(t *testing.T) {
	p := newTab(t)
	p.visit(serveEverywhere(t, suite.html) + "/a%20b//%E6%88%A6/calc.php?off=50%&short")
	p.wantItWorks()
}

func TestPageWithAStrayPercent(t *testing.T) {
	p := open(t, "#50%")
	p.wantText("[role=alert]", "This link could not be opened")
	p.wantItWorks()
	p.follow("polytopia?%zz=%")
	p.wantText("[role=alert]", "This link could not be opened")
	p.tap("#undo")
	p.wantItWorks()
}

func TestPageInAViewer(t *testing.T) {
	link := linkToWounded(t)
	write := "document.open(); document.write(" + quote(string(suite.html)) + "); document.close()"
	viewer := serveEverywhere(t, []byte("<!doctype html><p>A viewer"))
	for _, test := range []struct{ name, address string }{
		{"blank", "about:blank"},
		{"blank with a link", "about:blank" + link},
		{"data URL", "data:text/html,viewer"}, // Chromium opens none as long as the page itself
		{"a viewer's own address", viewer},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := newTab(t)
			p.do(chromedp.Navigate(test.address))
			requests := p.watchRequests()
			p.run(write)
			if strings.HasSuffix(test.address, link) {
				p.wantValue("#defender-hp", "8")
				p.tap("#defender-refill")
			}
			p.wantItWorks()
			isViewersIcon := func(url string) bool { return url == viewer+"/favicon.ico" }
			if got := slices.DeleteFunc(requests(), isViewersIcon); len(got) > 0 {
				t.Errorf("requested %q", got)
			}
		})
	}
	t.Run("blob URL", func(t *testing.T) {
		p := newTab(t)
		p.do(chromedp.Navigate(viewer))
		blob := eval[string](p, "URL.createObjectURL(new Blob(["+quote(string(suite.html))+"], {type: 'text/html'}))")
		p = p.sibling()
		p.visit(blob + link)
		p.wantValue("#defender-hp", "8")
		p.tap("#defender-refill")
		p.wantItWorks()
		p.wantCount("link[rel=manifest]", 0)
	})
}

func TestPageInASandboxedFrame(t *testing.T) {
	// Nothing outside can reach into such a frame, so a script inside presses the button and reports.
	const driver = `<script>setInterval(() => {
		const hp = document.querySelector('[data-ready] #defender-hp');
		if (hp?.value === '10') calculate.click();
		parent.postMessage(hp?.value + ' ' + document.querySelector('.warning')?.textContent.split(',')[0], '*');
	}, 200)</script>`
	p := newTab(t)
	p.run(`onmessage = event => window.report = event.data;
		const frame = document.createElement('iframe');
		frame.sandbox = 'allow-scripts';
		frame.srcdoc = ` + quote(driver+string(suite.html)) + `;
		document.body.append(frame)`)
	p.want("window.report", "5 Storage is denied here")
}

func (p *tab) fillStorage() {
	p.t.Helper()
	p.run(`for (let size = 1 << 22, n = 0; size > 0; n++) {
		try { localStorage.setItem('ballast' + n, 'x'.repeat(size)) } catch { size >>= 1 }
	}`)
}

func TestPageWithStorageFull(t *testing.T) {
	p := open(t, "")
	p.fillStorage()
	p.reload()
	p.wantItWorks()
	p.wantText("[role=alert]", "full")
	p.reload() // the address still holds the set-up
	p.wantValue("#defender-hp", "5")
}

func TestPageSavedFromTheLiveDocument(t *testing.T) {
	for name, opener := range map[string]string{"plain": "", "with a dialog open": "#attacker-unit"} {
		t.Run(name, func(t *testing.T) {
			p := newTab(t)
			p.visit(startHost(t, "/").url)
			p.wantItWorks()
			p.wantCount("link[rel=manifest]", 1)
			if opener != "" {
				p.tap(opener)
				p.wantCount("dialog[open]", 1)
			}
			saved := []byte(eval[string](p, "'<!doctype html>' + document.documentElement.outerHTML"))

			p = newTab(t)
			requests := p.watchRequests()
			p.visit(saveAs(t, "saved.html", saved))
			p.wantCount("dialog, link[rel=manifest]", 0)
			p.wantItWorks()
			if got := requests(); len(got) != 1 {
				t.Errorf("wanted the file alone, requested %q", got)
			}
			p.wantCleanCopy()

			p.beforeEachPage("delete window.WebAssembly")
			p.do(chromedp.Reload())
			p.wantText("#boot", "needs WebAssembly")
			p.wantCount("[data-working], [data-ready], #outcome, :is(button, input, select):enabled", 0)
		})
	}
}

func TestPageSaysWhatIsMissing(t *testing.T) {
	for _, feature := range []string{"WebAssembly", "DecompressionStream"} {
		t.Run(feature, func(t *testing.T) {
			p := newTab(t)
			p.beforeEachPage("delete window." + feature)
			p.do(chromedp.Navigate(suite.url))
			p.wantText("#boot[role=alert]", "needs "+feature)
			p.wantText("#boot", "Safari 16.4")
		})
	}
	t.Run("JavaScript", func(t *testing.T) {
		p := newTab(t)
		command(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		p.do(chromedp.Navigate(suite.url))
		shown := eval[string](p, "document.body.innerText")
		says := func(part string) bool { return strings.Contains(shown, part) }
		if !says("needs JavaScript") || !says("Calculate!") || says("Starting") {
			t.Errorf("the page shows %q", shown)
		}
	})
	t.Run("the rest of the file", func(t *testing.T) {
		p := newTab(t)
		p.do(chromedp.Navigate(saveAs(t, "cut.html", suite.html[:len(suite.html)-1000])))
		p.wantText("#boot[role=alert]", "cut short")
	})
	t.Run("a sound binary", func(t *testing.T) {
		p := newTab(t)
		damaged := bytes.Clone(suite.html)
		copy(damaged[len(damaged)/2:], "AAAAAAAAAAAA")
		p.do(chromedp.Navigate(saveAs(t, "damaged.html", damaged)))
		p.wantText("#boot[role=alert]", "may be damaged")
	})
}

// An exception from the browser reaches Go as a panic.
func TestPageSurvivesAPanic(t *testing.T) {
	p := open(t, "")
	p.fill("#defender-hp", "8")
	p.run("battlecalc.cleanCopy = () => { throw new Error('a fault in a handler') }")
	p.tap("#save-copy")
	p.wantText("[role=alert]", "a fault in a handler")
	p.wantValue("#defender-hp", "8")

	p.run("document.createElement = () => { delete document.createElement; throw new Error('a fault inside go-app') }")
	p.tap("#help")
	p.wantText("#boot[role=alert]", "Your set-up is kept")
	p.wantCount(".app button:enabled", 0)
	p.tap("#boot button")
	p.wantValue("#defender-hp", "8")
	p.tap("#defender-refill")
	p.wantItWorks()
}

func TestPagePolicy(t *testing.T) {
	p := newTab(t)
	other := startHost(t, "/")
	p.beforeEachPage(`window.refused = new Set();
		addEventListener('securitypolicyviolation', e => refused.add(e.effectiveDirective))`)
	p.visit(startHost(t, "/").url)
	p.wantItWorks()
	p.waitUntilKept()
	p.want("[...refused]", "")

	p.run(`const other = ` + quote(other.url) + `;
		const markup = '<img onerror="window.ran = true" src=' + other + '><iframe src=' + other + '></iframe>';
		document.body.insertAdjacentHTML('beforeend', markup);
		document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}));
		await fetch(other).catch(() => {})`)
	p.want("[...refused].sort()", "connect-src,frame-src,img-src,script-src-attr,script-src-elem")
	p.want("window.ran", "undefined")
	if asked := other.asked(); len(asked) > 0 {
		t.Errorf("another site was asked for %q", asked)
	}
}
