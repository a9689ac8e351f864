//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const siege = "ca, ca, kn, ri 8, ri, sw vs de w, sw 12, ar 6, ca, kn"

// cardSpots is where each card is on the page.
const cardSpots = `[...document.querySelectorAll('.card')].map(e => e.getBoundingClientRect())
	.map(box => [box.x, box.y + scrollY, box.height])`

func TestMultisSiegeIsEnteredAndPlannedInFewTaps(t *testing.T) {
	const mostTaps = 19
	p := open(t, "")
	p.run("window.taps = 0; addEventListener('pointerdown', () => taps++, true)")
	tap := func(selector string) {
		t.Helper()
		p.wantOnFirstScreen(selector) // so that no scroll goes uncounted
		p.tap(selector)
	}
	tap("#mode button >> Multi")
	tap("#clear")
	p.look("multi-empty")
	for _, side := range [][2]string{
		{"#attackers", "Catapult Catapult Knight Rider 8 Rider Swordsman"},
		{"#defenders", "Defender Wall Swordsman 12 Archer 6 Catapult Knight"},
	} {
		for key := range strings.FieldsSeq(side[1]) {
			if len(key) <= 2 || key == "Wall" {
				tap("#actions .key >> " + key)
			} else {
				tap(side[0] + " .unit-keys button >> Add " + key)
			}
		}
	}
	p.wantValue("#line", siege)
	p.look("multi-siege")
	tap("#plan")
	p.wantAttr("#outcome", "data-proven", "true")
	p.wantOnScreen("#brief")
	p.wantOnScreen("#goals")
	p.look("multi-siege-plan")
	taps := eval[int](p, "taps")
	if t.Log(taps, "taps"); taps > mostTaps {
		t.Errorf("%d taps, but %d is the most", taps, mostTaps)
	}
}

func TestASharedPlanIsOnTheFirstScreen(t *testing.T) {
	p := open(t, battle("124", siege)+"&plan=kill")
	p.wantOnFirstScreen("#brief", "#order", "#a6 .card-hp", "#d5 .card-after")
	p.do(chromedp.EmulateViewport(320, 568))
	p.centre("#d5")
	p.wantOnScreen("#brief")
	p.wantText("#brief", p.text("#outcome .verdict"))
	p.do(chromedp.EmulateViewport(1280, 800))
	p.run("scrollTo(0, 0)")
	for _, part := range []string{"#outcome .verdict", "#goals", "#steps li", "#a1", "#d5"} {
		p.wantOnScreen(part)
	}
}

func TestASelectedCardIsChangedWithOneTapAndPlannedAgain(t *testing.T) {
	p := open(t, battle("124", "dr, wa vs de, ri, ar")+"&plan=kill")
	for _, taps := range [][]string{
		{"#a2", "#quick-star", "#quick-hp button >> 12", "#quick-shield"},
		{"#d1", "#quick-wall", "#quick-poison", "#quick-link", "#d2", "#d3", "#d3"},
		{"#a1", "#d3"}, // which goes on to that attacker's reach
	} {
		for _, selector := range taps {
			p.tap(selector)
		}
	}
	p.wantText("#d3 .card-preview", "too far")
	p.look("multi-reach")
	p.wantValue("#line", "dr, wa v 12 d vs de w p, ri, ar")
	p.wantKey("near", "1-2")
	p.wantKey("reach", "1-3:no")
	p.tap("#tool-done")
	p.fight("a1")
	p.wantText("#d2 .card-preview", "A\u00a0−")
	p.look("multi-splash")
	p.fight("a1", "d3")
	p.doubleTap("#quick-delete")
	p.wantCards("20 12 vs 15 10")
	p.wantKey("plan", "kill")
	p.wantAttr("#outcome", "data-proven", "true")
	p.want("outcome.dataset.defenders.split(',').length", "2")
}

func TestEachSideRemembersItsTribeAndLastUnits(t *testing.T) {
	const doomux = " .unit-keys button >> Add Doomux"
	p := open(t, battle("124", "wa, wa"))
	p.choose("#defenders-tribe", "Cymanti")
	p.wantOnFirstScreen("#defenders" + doomux)
	p.tap("#defenders" + doomux)
	p.tap("#clear")
	p.follow("polytopia?q=ri,+ri")
	p.reload()
	p.wantCount("#attackers"+doomux, 0)
	p.wantText("#defenders .menu span", "Cymanti")
	p.choose("#defenders-tribe", "Common")
	p.wantText("#defenders .unit-keys :first-child", "Doomux")
}

func TestNoCardMovesInATurn(t *testing.T) {
	p := open(t, battle("124", ""))
	p.fill("#line", siege)
	p.wantCount("#suggestions button", 1)
	spots := eval[string](p, "String("+cardSpots+")")
	for _, card := range []string{"a1", "d3", "d1", "a3", "d4", "d2", "a4", "d1"} {
		p.fight(card)
		p.want(cardSpots, spots)
	}
	p.doubleTap("#play")
	p.wantCount("#attackers .spent", 6)
	p.wantCount(".tools [aria-pressed=true]", 0)
	p.want(cardSpots, spots)
	p.look("multi-played")
}

func TestOnlyTheWordDefendersChangesRetaliation(t *testing.T) {
	p := open(t, battle("124", "ar, ar"))
	_, y := p.centre("#defenders-heading")
	p.do(chromedp.MouseClickXY(170, y))
	p.tap("#defenders-heading")
	p.wantKey("ranged", "never") // one step on from the default, not two
	p.wantText("#toast", "Never retaliation")
}

func TestTheLineEditsAPlayedField(t *testing.T) {
	p := open(t, battle("124", "ca, dr vs ar, de, ri")+"&near=2-3&reach=2-3:no")
	p.fight("a1", "d1")
	p.tap("#line")
	p.press(kb.End + " 4, navalon")
	p.wantText("#line-error", "2019")
	p.look("multi-line-error")
	p.copied("#copy-result")
	p.wantText("#toast", "The typed line has an error")
	p.tap("#rules button >> 2019")
	p.wantValue("#line", "ca, dr vs de, ri 4, navalon")
	p.wantCards("10 20 vs 0 15 4 30")
	p.wantCount("#a1.spent", 1)
	p.wantKey("near", "2-3")
	p.wantKey("reach", "2-3:no")
}

func TestAnExplosionAfterAKillHitsTheVictimsNeighbours(t *testing.T) {
	p := open(t, battle("124", "do vs wa 1, ri, gi")+"&near=1-2")
	p.fight("a1", "d1", "d3")
	p.wantText("#feedback", "Doomux (1) can explode only where it attacked")
	p.wantText("#d2 .card-preview", "you die")
	p.look("multi-blast")
	p.tap("#explode")
	p.wantText("#feedback", "Doomux (1) explodes.6 damage, poisoned: Rider (B) survives")
	p.wantCards("0 vs 0 4 40")
}

func TestAQuestionOnAFullFieldLeavesThePageFree(t *testing.T) {
	p, cancel := open(t, ""), all("#outcome button >> Cancel")+"[0]"
	// It is tapped from inside the page, as the search may end while a busy machine aims a real tap.
	p.run(`const watch = new MutationObserver(() => {
			if (` + cancel + `) { watch.disconnect(); setTimeout(() => ` + cancel + `?.click()) }
		});
		watch.observe(document.body, {subtree: true, childList: true})`)
	p.follow(battle("124", "8x gi ?, 242x cl vs 250x wa"))
	p.wantText("#outcome", "Cancelled at")
	p.wantAttr("#outcome", "data-answer", "null")
	p.follow(battle("124", "8x gi ?, 242x rf vs 250x wa"))
	p.wantAttr("#outcome", "data-answer", "0,0,0,0,0,0,0,0")
}

// The checks on every view start from the example, which has no long names, neighbours or long feedback.
func TestMultisRarerStatesAreAccessibleAndSuitAPhone(t *testing.T) {
	p := openProbed(t)
	audit, check := p.auditor(), p.phoneChecker()
	p.follow(battle("124", "dr 5, mo, do 7, wa 1 vs mermaid swordsman w p, ri frozen, gi t5") + "&near=1-2&plan=kill")
	for selector := range strings.FieldsSeq("#step-through #step-close #a3 #quick-link #tool-done #a1 #d1") {
		p.tap(selector)
		p.run("probe.isNew()")
		audit("after " + selector)
		check("after " + selector)
	}
}

func TestALongListOfStepsIsFolded(t *testing.T) {
	p := open(t, battle("124", "15x wa vs 15x de"))
	p.wantCount("#steps li", 6)
	p.tap("#all-steps")
	p.wantCount("#steps li", 15)
	p.wantCount("#all-steps", 0)
}
