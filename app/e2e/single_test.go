//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"battlecalc/app/internal/say"
)

func (p *tab) pickUnit(side, name string) {
	p.t.Helper()
	p.tap("#" + side + "-unit")
	p.tap(`#picker [data-name="` + name + `"]`)
	p.wantText("#"+side+"-unit", name)
}

func (p *tab) wantHP(attackers, defenders string) {
	p.t.Helper()
	p.wantAttr("#outcome", "data-attackers", attackers)
	p.wantAttr("#outcome", "data-defenders", defenders)
}

func TestSingleWearsTheDefenderDown(t *testing.T) {
	p := open(t, "")
	p.wantText("#outcome", "Defender survives with 5 HP")
	p.look("single")
	p.want("outcome.getBoundingClientRect().bottom + scrollY <= 844", "true")

	p.tap("#calculate")
	p.wantValue("#defender-hp", "5")
	p.wantValue("#attacker-hp", "10")
	p.wantText("#outcome", "Result 5 damage") // the fight just made, not the next
	p.tap("#calculate")
	p.wantText("#outcome .verdict", "Defender is killed")
	p.wantHP("10", "0")
	p.wantValue("#defender-hp", "5")

	p.tapTimes(`label[for="defender-hp"]`, 2)
	p.wantValue("#defender-hp", "10")
	p.wantText("#outcome", "Preview")
	p.tap("#undo")
	p.wantValue("#defender-hp", "5")
	p.tap("#defender-refill")
	p.wantValue("#defender-hp", "10")
}

func TestSingleTemplates(t *testing.T) {
	p := open(t, "")
	p.tap("#attacker-unit")
	p.look("palette")
	p.fill("#picker-search", "fire")
	p.wantCount("#picker .choice", 1)
	p.press(kb.Enter)
	p.wantValue("#attacker-stat", "4")
	p.wantCount("#attacker-veteran", 0)
	p.pickUnit("defender", "Defender")
	p.tap("#defender-veteran")
	p.wantValue("#defender-max", "20")
	p.tap("#defender-bonus")
	p.tap("#defender-wall")
	p.wantAttr("#defender-bonus", "aria-pressed", "false")
	p.wantText("#outcome", "Splash instead: 2 damage")
	p.tap("#calculate")
	p.wantValue("#defender-hp", "15")
	p.wantText("#outcome", "outranged")
	p.tap("#working summary")
	p.look("single-dragon")
	p.choose("#distance", "From 1 tile")
	p.wantHP("11", "9")

	p.tap("#swap")
	p.wantText("#attacker-unit", "Defender")
	p.pickUnit("defender", "Scout")
	p.tap("#defender-ship button >> 15")
	p.wantValue("#defender-hp", "15")
	p.reload()
	p.wantValue("#defender-max", "15")
	p.visit(suite.url)
	p.wantValue("#attacker-hp", "15")
}

func TestSingleRuleSetsDisagreeOnATie(t *testing.T) {
	p := open(t, "#polytopia?mode=single&q=sw,+sw+8+d")
	p.wantHP("15", "0")
	p.tap("#rules button >> 2019")
	p.wantAttr("#outcome", "data-defenders", "1")
	p.wantText("#working", "a tie")
	p.wantCount("#defender-poison, #distance", 0)
}

func TestNumberFields(t *testing.T) {
	p := open(t, "")
	p.tap("#attacker-hp")
	p.wantValue("#attacker-hp", "")
	p.wantText(`label[for="attacker-hp"]`, "was 10")
	p.tap("#attacker-stat")
	p.wantValue("#attacker-hp", "10")
	p.press(" 3,5 ")
	p.wantHP("10", "0")
	p.fill("#attacker-stat", "0.7"+kb.Enter)
	p.wantValue("#defender-hp", "9")
	p.press(kb.Enter)
	p.wantValue("#defender-hp", "8")
	p.tap("#undo")
	p.tap("#undo")
	p.tap("#undo") // all the keystrokes of 0.7
	p.wantValue("#attacker-stat", "3.5")
}

func TestBadInputChangesNothing(t *testing.T) {
	p := open(t, "")
	for _, row := range [][3]string{
		{"#attacker-hp", " ", "is empty"}, {"#attacker-hp", "-3", "cannot be negative"},
		{"#attacker-hp", "x", "not a number"},
		{"#attacker-hp", "7.5", "whole number"}, {"#defender-hp", "11", "above max HP (10)"},
		{"#defender-hp", "0", "at least 1"},
		{"#defender-max", "1000", "at most 999"}, {"#defender-max", "5", "below current HP"},
		{"#defender-stat", "100", "at most 99.9"},
	} {
		p.fill(row[0], row[1]+kb.Enter)
		p.wantText(row[0]+"-error", row[2])
		p.wantHP("5", "5")
		p.wantText("#outcome", "Preview")
		p.fill(row[0], "")
	}
	p.fill("#defender-hp", "15")
	p.tap("#calculate")
	p.wantText("#outcome", "Preview")
	p.look("single-error")
	p.fill("#defender-max", "15") // makes room for the refused 15
	p.wantHP("5", "10")
}

func TestHistory(t *testing.T) {
	p := open(t, "#polytopia?mode=single&rules=2019&q=kn,+de+w")
	p.tap("#calculate")
	p.tapTimes("#outcome .verdict", 3)
	p.wantText("#history li", "Knight 3.5|15|15 - Defender 3|15|15|W")
	for range 11 {
		p.tap("#calculate")
		p.tap("#defender-refill")
	}
	p.wantCount("#history li", 10)

	p.fill("#defender-hp", "3")
	p.fill("#attacker-hp", "123"+kb.Enter)
	p.wantText("#toast", "keeps 3 fights")
	p.wantCount("#history li", 3)
	p.wantValue("#attacker-hp", "15")
	p.wantValue("#defender-hp", "15")
	p.fill("#attacker-hp", "123")
	p.fill("#defender-hp", "50")
	p.tap("#calculate")
	p.wantValue("#history-length", "50")
	p.wantValue("#attacker-hp", "15")
	p.wantValue("#defender-hp", "15")
	p.look("history")
	p.tap("#history-toggle")
	p.wantCount("#history", 0)
}

func TestHistoryFollowsUndoAndLogsAKillOnce(t *testing.T) {
	p := open(t, "")
	p.do(chromedp.EmulateViewport(390, 664))
	for range 4 { // the second press kills
		p.tap("#calculate")
	}
	p.run("scrollTo(0, 0); document.getElementById('history-toggle').click()")
	p.wantCount("#history li", 2)
	p.wantOnScreen("#history li")
	p.tap("#undo")
	p.wantCount("#history li", 1)
	p.reload()
	p.tap("#redo")
	p.wantText("#history li:first-child", "Defender is killed")

	p.follow("polytopia?q=ca,+ar")
	p.wantCount("#history li", 2)
	p.tap("#play")
	p.wantCount("#history li", 3)
	p.tap("#undo")
	p.wantCount("#history li", 2)
	p.tap("#redo")
	p.wantText("#history li:first-child", "Catapult 4|10|10 - Archer 1|10|10")
	p.tap("#history-close")
	p.wantCount("#history", 0)
}

func TestAnAbandonedCommandLeavesNoNumberBehind(t *testing.T) {
	p := open(t, "")
	p.fill("#attacker-hp", "123")
	p.fill("#defender-hp", "3")
	p.wantHP("5", "5")
	p.fill("#attacker-hp", "5")
	p.wantValue("#defender-hp", "10")
	p.wantCount(".field-hint", 0)
	p.wantHP("0", "7")

	p.fill("#defender-hp", "50")
	p.fill("#attacker-hp", "123")
	p.wantCount("#defender-hp-error", 0) // it is a length now
	p.tap("#attacker-hp")
	p.wantValue("#attacker-hp", "")
	p.wantValue("#defender-hp", "10")
	p.press("123" + kb.Enter)
	p.wantText("#toast", "keeps 10 fights")
}

func TestATapClearsAFieldThatHasTheFocus(t *testing.T) {
	p := open(t, "")
	p.fill("#defender-hp", "9"+kb.Enter)
	p.wantValue("#defender-hp", "4")
	p.tap("#defender-hp")
	p.wantValue("#defender-hp", "")
	p.wantText(`label[for="defender-hp"]`, "was 4")
	p.press("77")
	p.wantText("#defender-hp-error", "above max HP")
	p.tap("#defender-hp")
	p.wantCount("#defender-hp-error", 0)
	p.press("8")
	p.wantValue("#defender-hp", "8")
	p.wantHP("6", "3")
}

// wantOnScreen waits until the first match lies whole in the window, with nothing over its middle.
func (p *tab) wantOnScreen(selector string) {
	p.t.Helper()
	p.want(`(e => {
		const box = e.getBoundingClientRect();
		const above = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
		return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight && e.contains(above);
	})(`+all(selector)+`[0])`, "true")
}

func TestSinglesAnswerIsOnScreenWithItsInputs(t *testing.T) {
	p := open(t, "#polytopia?mode=single&q=do,+je")
	p.fill("#defender-hp", "15")
	p.wantText("#brief .defence", "−10, 5 left")
	// The second is a phone with its keyboard up, and the third one on its side.
	for _, size := range [][2]int64{{320, 568}, {390, 330}, {844, 340}, {768, 1024}, {1280, 650}} {
		p.do(chromedp.EmulateViewport(size[0], size[1]))
		answer := say.Either(size[1] < 640, "#brief .defence", "#outcome .verdict")
		for _, input := range []string{"#attacker-unit", "#defender-hp", "#retaliation", "#calculate"} {
			p.centre(input)
			p.wantOnScreen(answer)
		}
	}
	p.want("outcome.getBoundingClientRect().left > calculate.getBoundingClientRect().right", "true")
	p.do(chromedp.EmulateViewport(390, 844))
	p.fill("#defender-hp", "99")
	p.want("brief.innerText", "") // the earlier answer must not pass for this one's
}

func TestShort(t *testing.T) {
	for _, suffix := range []string{"?short", "?x&short=1", "#polytopia?v=1&mode=single?short"} {
		p := open(t, suffix)
		p.wantCount("#attacker-stat, #attacker-max, #defender-stat, #defender-max", 0)
		p.wantText(".side.attack .suffix", "(2)")
		p.fill("#defender-hp", "7")
		p.wantText(`label[for="defender-hp"]`, "was 10/10")
		p.reload()
		p.wantValue("#defender-hp", "7")
		p.wantCount("#attacker-stat", 0)
	}
}
