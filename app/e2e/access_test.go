//go:build !js

package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const axeScript = repository + "/.cache/axe.min.js"

func (p *tab) loadAccessChecks() {
	p.t.Helper()
	if _, err := os.Stat(axeScript); err != nil {
		p.t.Skip("axe-core is missing: make test fetches it")
	}
	p.load(axeScript)
	p.load("testdata/access.js")
}

// accessFaults checks the page as it stands. Only colours differ in the dark, so only they are checked twice.
func (p *tab) accessFaults() (faults []string) {
	p.t.Helper()
	for _, pass := range [][2]string{
		{"dark", "access.axe(['color-contrast', 'link-in-text-block'])"},
		{"light", "access.all()"},
	} {
		p.scheme(pass[0])
		for _, fault := range eval[[]string](p, pass[1]) {
			faults = append(faults, pass[0]+": "+fault)
		}
	}
	return faults
}

// auditor returns a check of the page that reports each fault once.
func (p *tab) auditor() func(where string) {
	p.loadAccessChecks()
	reported := map[string]bool{}
	return func(where string) {
		p.t.Helper()
		for _, fault := range p.accessFaults() {
			if !reported[fault] {
				reported[fault] = true
				p.t.Errorf("%s, %s", where, fault)
			}
		}
	}
}

func TestSweepAccessOfEveryView(t *testing.T) {
	eachView(t, nil, func(p *tab, v view) {
		p.explore(v, p.auditor())
	})
}

func TestAccessOfTheFrame(t *testing.T) {
	p := openProbed(t)
	audit := p.auditor()
	p.do(chromedp.EmulateViewport(1280, 800))
	helped := map[string]bool{}
	for _, v := range allViews(t) {
		if !helped[v.Game] {
			helped[v.Game] = true
			p.show(v)
			audit(v.Game + " on a desktop")
			p.tap("#help")
			p.run("probe.isNew()")
			audit(v.Game + "’s help")
			p.run("await probe.closeDialogs()")
		}
	}
	p.do(chromedp.EmulateViewport(390, 844))
	p.tap("#backup")
	p.chooseBackup(readSampleBackup(t))
	p.wantCount("#restore-confirm", 1)
	p.run("probe.isNew()")
	audit("a backup’s preview")
	p.tap("#restore-confirm")
	p.follow("nowhere")
	audit("a toast and a warning")
}

func TestAccessChecksFindFaults(t *testing.T) {
	p := openProbed(t)
	p.loadAccessChecks()
	p.run(`const button = document.querySelector('.page').appendChild(document.createElement('button'));
		button.style.cssText = 'width: 20px; height: 20px; outline: none';
		document.querySelector('.verdict').style.color = '#222';
		document.querySelector('.verdict').removeAttribute('aria-live')`)
	faults := strings.Join(p.accessFaults(), "\n")
	wanted := []string{"light: button-name", "dark: color-contrast", "only 20 by 20", "the focus", "not announced"}
	for _, want := range wanted {
		if !strings.Contains(faults, want) {
			t.Errorf("no %q among:\n%s", want, faults)
		}
	}
}
