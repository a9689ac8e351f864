//go:build !js

package e2e

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"battlecalc/app/internal/games"
)

// view is one of a game's screens. The tests that cover them all find them in the
// page, so a new game or tab is covered from its first day.
type view struct {
	Game string   `json:"game"`
	Tabs []string `json:"tabs"` // the labels that lead to it
}

func (v view) name() string { return strings.Join(append([]string{v.Game}, v.Tabs...), "-") }

func (v view) js() string {
	literal, _ := json.Marshal(v)
	return string(literal)
}

var foundViews []view

func allViews(t *testing.T) []view {
	t.Helper()
	if foundViews == nil {
		foundViews = eval[[]view](openProbed(t), "probe.views()")
	}
	for _, game := range games.All() {
		if !slices.ContainsFunc(foundViews, func(v view) bool { return v.Game == game.ID }) {
			t.Fatalf("no view of %s among %v", game.ID, foundViews)
		}
	}
	return foundViews
}

// eachView runs a test on every view, each in a new tab that before may prepare.
// Under -short it takes each game's first view.
func eachView(t *testing.T, before func(*tab), test func(p *tab, v view)) {
	views := allViews(t)
	if testing.Short() {
		views = slices.CompactFunc(slices.Clone(views), func(a, b view) bool { return a.Game == b.Game })
	}
	for _, v := range views {
		t.Run(v.name(), func(t *testing.T) {
			t.Parallel()
			p := newTab(t)
			if before != nil {
				before(p)
			}
			p.visit(suite.url)
			p.probe()
			p.show(v)
			test(p, v)
		})
	}
}

func openProbed(t *testing.T) *tab {
	t.Helper()
	p := open(t, "")
	p.probe()
	return p
}

// probe loads testdata/probe.js, and lets the tab act as if it had the focus.
func (p *tab) probe() {
	p.t.Helper()
	p.load("testdata/probe.js")
	p.scheme("light")
	command(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
}

func (p *tab) load(script string) {
	p.t.Helper()
	source, err := os.ReadFile(script)
	if err != nil {
		p.t.Fatal(err)
	}
	p.run(string(source))
}

func (p *tab) show(v view) {
	p.t.Helper()
	p.run("await probe.show(" + v.js() + ")")
}

// explore calls visit on a view as it opens, and whenever a tap brings up something new, such as a dialog.
func (p *tab) explore(v view, visit func(where string)) {
	p.t.Helper()
	p.run("probe.isNew()")
	visit("as it opens")
	for {
		tapped := eval[string](p, "probe.explore("+v.js()+")")
		if tapped == "" {
			return
		}
		visit("after " + tapped)
	}
}
