//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"

	"battlecalc/app/internal/games"
)

func TestStartShowsTheResultFirst(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.ID, func(t *testing.T) {
			p := newTab(t)
			p.beforeEachPage(`new MutationObserver(() => {
				const page = document.querySelector('[data-working]');
				const footer = !!page?.querySelector('footer');
				window.first ??= page && {ready: 'ready' in page.dataset, footer, result: outcome.textContent};
			}).observe(document, {subtree: true, childList: true})`)
			p.visit(suite.url + "#" + game.ID)
			p.want("[first.ready, first.footer, first.result === outcome.textContent]", "false,false,true")
			p.wantCount("footer, #undo:disabled", 2)
			p.want("scrollY", "0")

			p.reload()
			p.want("[first.ready, first.footer]", "true,true")
		})
	}
}

func TestStartFinishesInATabThatPaintsNothing(t *testing.T) {
	p := newTab(t)
	p.beforeEachPage("window.requestAnimationFrame = () => {}")
	p.do(chromedp.Navigate(suite.url + "#tyrians"))
	p.wantCount("[data-ready] #report", 1)
}

// A browser scrolls to the element that a link's fragment names.
func TestSweepNoElementIsNamedAfterAGame(t *testing.T) {
	eachView(t, nil, func(p *tab, _ view) {
		for _, game := range games.All() {
			p.wantCount("#"+game.ID, 0)
		}
	})
}

func TestTheBuiltScreenShowsWhileThereIsAWait(t *testing.T) {
	const shown = "document.querySelector('.screen').checkVisibility()"
	stalled := func(address string) *tab {
		p := newTab(t)
		p.beforeEachPage(`WebAssembly.compileStreaming = () => new Promise(() => { window.atFirst = ` + shown + ` })`)
		p.do(chromedp.Navigate(address))
		return p
	}
	prepare(t)
	stalled(serveEverywhere(t, suite.html)).want("atFirst", "true")

	p := stalled(suite.url)
	p.want(shown, "true")
	p.wantText(".screen button.primary:disabled", "Calculate!")
}
