//go:build !js

package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func battle(rules, line string) string {
	return "#polytopia?rules=" + rules + "&q=" + url.QueryEscape(line)
}

// wantCards checks the HP on the cards, as "10 5 vs 0".
func (p *tab) wantCards(hp string) {
	p.t.Helper()
	const side = "id => [...document.querySelectorAll(`#${id} .card-hp`)].map(e => e.textContent).join(' ')"
	p.want("['attackers', 'defenders'].map("+side+").join(' vs ')", hp)
}

func (p *tab) fight(cards ...string) {
	p.t.Helper()
	for _, card := range cards {
		p.tap("#" + card)
	}
}

func TestMultiBuildsAFieldAndPlaysIt(t *testing.T) {
	p := open(t, "")
	p.tap("#mode button >> Multi")
	p.look("multi")
	p.tap("#clear")
	p.tap("#attackers .unit-keys button >> Add Knight")
	p.wantText("#a1 .card-stat", "3.5")
	p.tap("#add-attackers")
	p.tap(`#palette [data-name="Archer"]`)
	p.tap("#side button >> Choose Defender")
	p.tap(`#palette [data-name="Catapult"]`)
	p.choose("#new-unit", "Defender")
	p.fill("#new-hp", "12")
	p.tap("#new-wall")
	p.tap("#create")
	p.look("multi-add")
	p.press(kb.Escape)
	p.wantCards("10 10 vs 10 12")
	p.wantText("#d2 .card-badge", "W")

	p.tap("#save-state")
	p.fight("a1")
	p.wantText("#d1 .card-preview", "dies")
	p.wantText("#d2 .card-preview", "takes 4you die")
	p.look("multi-selected")
	p.fight("d1")
	p.wantText("#feedback", "Knight (1) attacks Catapult (A)")
	p.wantAttr("#a1", "aria-pressed", "true") // it killed, so it goes on
	p.look("multi-chain")
	p.fight("a1", "a1")
	p.wantCount("#a1.spent[aria-pressed=false], #d1.spent", 2)
	p.fight("a2")
	p.choose("#no-retaliation", "Always retaliation")
	p.fight("d2")
	p.wantCards("10 0 vs 0 10")
	p.wantHP("10,0", "0,10")
	p.wantCount("#steps li", 2) // setting the retaliation has not dropped the first
	p.look("multi-fought")
	p.tapTimes("#attackers-heading", 3)
	p.wantCount("#attackers .spent", 1)

	p.visit(suite.url)
	p.wantCards("10 0 vs 0 10")
	p.tap("#load-state")
	p.wantCards("10 10 vs 10 12")
	p.tap("#undo")
	p.wantCards("10 0 vs 0 10")
	p.tap("#redo")
	p.wantCards("10 10 vs 10 12")
}

func TestMultiDragonSplashesAfterItsDeath(t *testing.T) {
	p := open(t, battle("2019", "dr 5, wa vs gi, wa, wa"))
	p.fight("a1")
	p.want("document.querySelector('#no-retaliation').checked", "true")
	p.tap("#defenders-heading")
	p.want("document.querySelector('#no-retaliation').checked", "false")
	p.fight("d1")
	p.wantText("#a1 .card-badge", "S")
	p.reload()
	p.fight("d2", "d2")
	p.wantCards("0 10 vs 36 7 10")
	p.tap("#save-state")
	p.wantCount("#a1.spent", 1)
	p.tap("#history-toggle")
	p.wantText("#history li:first-child", "Fire Dragon 4|5|20 - Warrior 2|10|10Splash")
	p.wantText("#history li:last-child", "Main attack")
}

func TestMultiFrostToolsAndTurns(t *testing.T) {
	p := open(t, battle("124", "wa 3 home, ia vs de, ri 5, ca"))
	p.tapTimes("#d1", 3)
	p.wantText("#feedback", "Defender (A) is frozen")
	p.fight("d1")
	p.tap("#quick-snow")
	p.fight("a2", "d2")
	p.wantCount("#d2.frozen", 1)
	p.wantCount(".frozen", 1)

	p.tap("#delete-units")
	p.wantText("#delete-units", "(x)")
	p.fight("d3")
	p.tap("#heal-units")
	p.fight("d2")
	p.tap("#help")
	p.press(kb.Escape)
	p.wantCount(".tools [aria-pressed=true]", 0)
	p.wantCards("3 10 vs 15 4")
	p.tap("#end-turn")
	p.wantCards("15 4 vs 7 10")
	p.fight("a2")
	p.wantText("#feedback", "is frozen and cannot act")
}

func TestMultiEditsACard(t *testing.T) {
	p := open(t, battle("124", "dr, wa vs de, ri"))
	p.fight("d2")
	p.tap("#quick-link")
	p.fight("d1")
	p.tap("#edit")
	p.tap("#card-veteran")
	p.fill("#card-hp", "12")
	p.tap("button >> Move earlier")
	p.look("multi-edit")
	p.tap("button >> Duplicate")
	p.wantCards("20 10 vs 12 12 15")
	p.fight("a1", "d1")
	p.wantCards("20 10 vs 0 12 10")
	p.tap("#edit-units")
	p.fight("d2")
	p.tap("button >> To the attackers")
	p.wantCards("20 10 12 vs 0 10")

	if line := p.copied("#copy-line"); line != "dr, wa, ri v 12, de 10" {
		t.Errorf("copied %q", line)
	}
	p.wantText("[role=alert]", "removed units")
	friend := newTab(t)
	friend.visit(suite.url + "#" + p.sharedFragment())
	friend.wantCards("20 10 12 vs 0 10")
	friend.wantText("#d2", "by A")
}

func TestTapsWithinOneFrameEachMeetTheStateBeforeThem(t *testing.T) {
	p := open(t, battle("124", "wa, ri vs de, ca"))
	p.tap("#delete-units")
	p.run("const last = a2; last.click(); last.click(); d1.click()")
	p.wantCards("10 vs 10")
	p.wantCount("[role=alert]", 0)
}

func TestAPressOutlastsAChangeToWhatTheButtonShows(t *testing.T) {
	p := open(t, "#polytopia?q=wa+vs+wa")
	x, y := p.centre("#a1 .picture")
	p.do(chromedp.MouseEvent("mousePressed", x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	p.follow("polytopia?q=kn+vs+wa")
	p.wantText("#a1 .card-stat", "3.5")
	p.do(chromedp.MouseEvent("mouseReleased", x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	p.wantText("#d1 .card-preview", "dies")
}

func TestMultiByKeyboard(t *testing.T) {
	p := open(t, battle("124", "wa, wa"))
	for _, target := range []string{"a1", "d1"} {
		for tabs := 0; eval[string](p, "document.activeElement.id") != target; tabs++ {
			if p.press(kb.Tab); tabs > 25 {
				t.Fatalf("%s is more than 25 tabs away", target)
			}
		}
		p.press(kb.Enter)
	}
	p.wantCards("5 vs 5")
}

func TestTypedLines(t *testing.T) {
	p := open(t, battle("124", ""))
	p.fill("#line", "2 archers, wa 7, sha")
	p.wantText("#line-error", "could be Shark or Shaman")
	p.tap("#suggestions button >> Shark")
	p.press("8 d")
	p.wantText("#understood", "2 × Archer (10/10 HP), Warrior (7/10 HP). Defenders: Shark (8/10 HP, defence bonus)")
	p.wantHP("10,10,7", "0")
	p.look("multi-typed")
	if text := p.copied("#copy-result"); !strings.Contains(text, "1. Archer (1) attacks Shark (A). 4 damage") {
		t.Errorf("copied %q", text)
	}

	for line, cause := range map[string]string{
		"<img src=x onerror=alert(1)>": "“<img”", "501x wa, de": "limit of 500", strings.Repeat("wa, ", 6000): "20 KB",
	} {
		p.paste("#line", line)
		p.wantText("#line-error", cause)
		p.wantCards("10 10 7 vs 8")
	}
	for line, answer := range map[string]string{
		"/b wa, de d": "It takes 4 × Warrior", "wa ?, wa 5": "needs at least 5 HP",
		"/e wa, wa ?": "dies at 6 HP or less", "ph, wa": "second attack is unused",
	} {
		p.paste("#line", line)
		p.wantText("#outcome", answer)
	}
}

func TestPolytopiaLinks(t *testing.T) {
	p := open(t, "#polytopia?rules=current&q=wa+7,+ri,+de+d")
	p.wantHP("0,1", "10")
	p.tap("#play")
	p.follow("polytopia?rules=2019&q=de+ship+15,+de+w")
	p.wantHP("15", "14")
	p.follow("polytopia?q=mb,+gi")
	p.wantHP("10", "0")
	p.follow("polytopia?q=wa+zz")
	p.wantText("[role=alert]", "cannot read “zz”")
	p.visit(suite.url)
	p.wantCards("0 1 vs 10")
}

func TestTwoTabsKeepTheirSavedStates(t *testing.T) {
	first := open(t, battle("124", "wa, de"))
	second := first.sibling()
	second.visit(suite.url + battle("124", "gi, ri"))
	second.tap("#save-state")
	first.do(toFront)
	first.tap("#saved-states summary")
	first.fill("#saved-name", "<b>Raid</b>"+kb.Enter)
	first.wantCount("#saved li", 2)
	first.wantText("#saved li", "<b>Raid</b>")
	first.tap("button >> Delete State")
	first.tap("#toast button")
	first.tap("button >> Load State")
	second.do(toFront)
	second.tap("#clear")
	second.tap("#load-state")
	second.wantCards("40 vs 10")
}

func TestDamagedWorkIsSetAside(t *testing.T) {
	p := open(t, "")
	const later = `{"version":9,"data":"later"}`
	p.run("localStorage.setItem('battlecalc2/polytopia/setup/single', " + quote(later) + ")")
	p.reload()
	p.wantText("[role=alert]", "newer version")
	p.tap("#calculate")
	p.want("localStorage.getItem('battlecalc2/set-aside/1/polytopia/setup/single')", later)
}

// BenchmarkMultiTap selects an attacker, which previews on every defender, strikes, and undoes it.
func BenchmarkMultiTap(b *testing.B) {
	for _, cards := range []int{30, 100, 300} {
		b.Run(fmt.Sprint(cards, "-cards"), func(b *testing.B) {
			p := open(b, battle("124", fmt.Sprintf("%dx wa vs %[1]dx de", cards/2)))
			benchTap(b, p, "#a1", "#d1", "#undo", "#a1")
		})
	}
}
