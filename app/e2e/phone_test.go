//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"battlecalc/app/internal/games"
	"battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

// phoneWidths has the narrowest screen, the first of each wider set of styles, and the commonest.
var phoneWidths = []int64{320, 375, 390}

// phoneChecker returns a check of the page at each of phoneWidths and any more, which reports each fault once.
func (p *tab) phoneChecker(more ...int64) func(where string) {
	p.load("testdata/phone.js")
	reported := map[string]bool{}
	return func(where string) {
		p.t.Helper()
		for _, width := range slices.Concat(more, phoneWidths) {
			p.do(chromedp.EmulateViewport(width, 844))
			for _, fault := range eval[[]string](p, "phone.all()") {
				if !reported[fault] {
					reported[fault] = true
					p.t.Errorf("%s, at %d px: %s", where, width, fault)
				}
			}
		}
	}
}

func TestSweepEveryViewSuitsAPhone(t *testing.T) {
	eachView(t, nil, func(p *tab, v view) {
		p.explore(v, p.phoneChecker())
	})
}

func TestTheFrameSuitsAPhone(t *testing.T) {
	p := openProbed(t)
	check := p.phoneChecker()
	for _, game := range games.All() {
		p.show(view{Game: game.ID})
		p.tap("#help")
		p.wantText("dialog[open] .help", "Your work")
		p.run("probe.isNew()")
		check(game.ID + "’s help")
		p.run("await probe.closeDialogs()")
	}
	p.tap("#backup")
	p.run("probe.isNew()")
	check("the backup dialog")
	if selectors := eval[[]string](p, "phone.zoomingRules()"); len(selectors) > 0 {
		t.Errorf("these give a field text of under 16 px: %q", selectors)
	}
}

func TestEveryUnitsNameSuitsAPhone(t *testing.T) {
	p := openProbed(t)
	check := p.phoneChecker(720, 800, 1000) // where Single's form is narrowest beside its result
	for _, rules := range polytopia.AllRules() {
		for _, kind := range polytopiaunits.Kinds(rules) {
			if len(kind.Name) < len("Defender") {
				continue
			}
			for _, mode := range []string{"single", "charts"} {
				line := kind.Name + "," + kind.Name
				p.follow("polytopia?mode=" + mode + "&rules=" + rules.Traits().Label + "&q=" + line)
				p.wantText("#defender-unit", kind.Name)
				check(mode)
			}
		}
	}
}

func TestPhoneChecksFindFaults(t *testing.T) {
	p := openProbed(t)
	p.load("testdata/phone.js")
	p.run(`const add = (tag, textContent) =>
			outcome.appendChild(Object.assign(document.createElement(tag), {textContent}));
		add('textarea', '').style.fontSize = '15px';
		add('p', 'Swordsman').style.width = '40px';
		add('pre', '4.5 '.repeat(50));
		document.styleSheets[0].insertRule('@media print { .rare select { font-size: 14px } }')`)
	faults := strings.Join(eval[[]string](p, "[...phone.all(), ...phone.zoomingRules()]"), "\n")
	for _, want := range []string{"only 15px", "is autocorrected", "“Swordsman” breaks", "is cut off", ".rare select"} {
		if !strings.Contains(faults, want) {
			t.Errorf("no %q among:\n%s", want, faults)
		}
	}
}
