//go:build !js

package e2e

import (
	"fmt"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"battlecalc/app/internal/released"
)

// ownedStorage is all that is stored but the views and the last game.
const ownedStorage = `String(Object.entries(localStorage).filter(([key]) => !/\/(view|game)$/.test(key)).sort())`

func openWithOwnField(t *testing.T) *tab {
	p := open(t, "")
	p.tap("#mode button >> Multi")
	p.paste("#line", "gi, kn vs de p")
	return p
}

func TestALinkIsAGuest(t *testing.T) {
	p := openWithOwnField(t)
	before := eval[string](p, ownedStorage)
	p.visit(suite.url + "#polytopia?q=wa,+wa+vs+ri")
	p.wantText("#guest", "From a link Multi")
	p.look("guest")
	for _, look := range []string{"#a1", "#plan", "#mode button >> Charts", "#mode button >> Multi"} {
		p.tap(look)
	}
	p.reload()
	p.wantCards("10 10 vs 10")
	p.want(ownedStorage, before)

	p.doubleTap("#guest-leave")
	p.wantCards("40 10 vs 15")
	p.wantText("#guest", "Your own set-up")
	p.tap("#undo")
	p.tap("#mode button >> Single")
	p.reload()
	p.tap("#mode button >> Multi")
	p.wantCards("40 10 vs 15")
}

func TestAnEditedLinkSendsThePlayersOwnToRecent(t *testing.T) {
	const boardTop = "document.querySelector('.board').getBoundingClientRect().top + scrollY"
	p := openWithOwnField(t)
	p.follow("polytopia?q=wa,+wa+vs+ri")
	top := eval[float64](p, boardTop)
	p.tap("#a1")
	p.tap("#d1")
	p.wantText("#guest", "Your own set-up")
	p.want(boardTop, fmt.Sprint(top))
	p.tap("#clear")
	p.reload()
	p.tap("#undo")
	p.wantCards("8 10 vs 4")

	p.tap("#mode button >> Single")
	p.tap("#recent")
	p.wantText("#recent-list li:first-child", "Cleared")
	p.wantText("#recent-list li:last-child", "Multi 3 units, Current rules: gi, kn, de pReplaced by a link")
	p.look("recent")
	p.tap("#recent-list li:last-child button")
	p.wantCards("40 10 vs 15")
}

func TestOwnStatsOutlastLinks(t *testing.T) {
	p := open(t, "#towers?view=stats")
	p.paste("#import-text", "Name,Type,Cost,Health,Speed\nOx,fighter,50,900,1")
	p.tap("#import-confirm")
	for _, link := range []string{"#towers?v=1", "#towers?towers=40", "#towers?view=map"} {
		p.visit(suite.url + link)
		p.tap("#views button >> Boss")
		p.reload()
		p.tap("#views button >> Stats")
		p.wantCount("[data-name=Ox]", 1)
	}
	before := eval[string](p, ownedStorage)
	p.follow("towers?view=stats&gap=2")
	p.look("borrowed-stats")
	p.tap("#use-own-stats") // which is no edit to the link's map
	p.wantCount("[data-name=Ox], #guest-leave", 2)
	p.want(ownedStorage, before)

	p.follow("towers?view=map&stats=Name,Type,Cost,Health,Speed%0AYak,fighter,1,2,3")
	p.look("other-stats")
	p.tap("#add-stats")
	p.visit(suite.url + "#towers?view=stats")
	p.wantCount("[data-name=Ox], [data-name=Yak]", 2)

	p.follow("tyrians?view=world")
	p.fill("#edit-night", "50")
	p.fill("#edit-rams", "7")
	p.follow("tyrians?view=world&edits=rams:3,rider.attack:950")
	p.fill("#edit-days", "9")
	p.fill("#edit-rams", "11") // the 7 was out of sight
	p.visit(suite.url + "#tyrians")
	p.wantValue("#edit-night", "50")
	p.wantValue("#edit-days", "9")
	p.wantText("#world-summary", "with 3 edits")
	p.tap("#recent")
	p.wantText("#recent-list", "Stats tyrians rams 7")
}

func TestTabsFollowEachOther(t *testing.T) {
	older := open(t, "#foe")
	newer := older.sibling()
	newer.visit(suite.url + "#foe")
	newer.fill("#attacker-attack", "77")
	newer.choose("#game", "Polytopia")
	newer.fill("#defender-hp", "8")

	older.do(toFront)
	older.wantValue("#attacker-attack", "77")
	older.want("location.hash.includes('attack=77')", "true")
	before := eval[string](older, ownedStorage)
	older.tap("#mode button >> Healing")
	older.choose("#game", "Polytopia")
	older.wantValue("#defender-hp", "8")
	older.visit(suite.url + "#foe")
	older.tap("#mode button >> Single")
	older.wantValue("#attacker-attack", "77")
	older.want(ownedStorage, before)
}

func TestUndoTakesBackWhatItNames(t *testing.T) {
	p := openWithOwnField(t)
	p.tap("#mode button >> Single")
	p.tap("#rules button >> 2019")
	p.tap("#mode button >> Multi")
	p.wantValue("#line", "gi, kn vs de p")
	p.tap("#rules button >> 2019")
	p.wantText("#toast", "do not keep all")
	p.tap("#mode button >> Single")
	p.fill("#defender-hp", "8")
	p.tap("#toast button")
	p.wantValue("#line", "gi, kn vs de p")
	p.tap("#mode button >> Single")
	p.wantValue("#defender-hp", "8")

	p.tap("#mode button >> Multi")
	p.tap("#rules button >> 2019")
	p.wantCount("#toast button", 1)
	p.follow("foe?mode=units")
	p.want("document.querySelectorAll('#toast button').length", "0")
	p.paste("#import-text", "name,attack,defence\nTank,60,80")
	p.tap("#import-confirm")
	p.tap("button >> Delete Tank")
	p.reload()
	p.tap("#undo")
	p.wantText("#my-units", "Tank")
	p.wantText("#toast", "Undone: Deleted “Tank”.")
}

func TestASavedThingIsUpdatedUnderItsName(t *testing.T) {
	p := openWithOwnField(t)
	p.tap("#saved-states summary")
	p.fill("#saved-name", "Raid"+kb.Enter)
	p.paste("#line", "wa, ri")
	p.fill("#saved-name", " Raid")
	p.wantText("#saved-save", "Update")
	p.tap("#saved-save")
	p.paste("#line", "sw, gi")
	p.tap("#save-state")
	p.doubleTap("button >> Update Raid") // which moves it to the top
	p.wantCount("#saved li", 2)
	p.look("saved")
	p.tap("#toast button")
	p.tap("button >> Load Raid")
	p.wantCards("10 vs 10")
	p.doubleTap("#saved li:first-child button:last-child")
	p.wantCount("#saved li", 1)
}

func TestDoneKeepsAFormWithAnErrorOpen(t *testing.T) {
	for _, form := range []struct{ link, opener, field, bad, good, done string }{
		{"polytopia?q=wa,+de&selected=a1", "#edit", "#card-hp", "99", "9", "#card-done"},
		{"foe", "#attacker-edit", "#edit-hp", "99", "9", "#edit-done"},
		{"towers?view=stats", "[data-name=Archer]", "#row-name", "Catapult", "Bow", "#row-done"},
		{"towers?view=stats", "[data-name=Archer]", "#row-health", "x", "9", "#row-done"},
	} {
		p := open(t, "#"+form.link)
		p.tap(form.opener)
		p.fill(form.field, form.bad)
		p.tap(form.done)
		p.wantCount("dialog[open] "+form.field+":focus[aria-invalid=true]", 1)
		p.fill(form.field, form.good)
		p.tap(form.done)
		p.wantCount("dialog", 0)
	}
}

func (p *tab) back() {
	p.t.Helper()
	p.run("history.back(); await new Promise(done => addEventListener('popstate', done))")
	p.settle()
}

func TestBack(t *testing.T) {
	p := openWithOwnField(t)
	p.visit(suite.url)
	p.follow("foe?attack=20")
	p.tap("#attacker-edit")
	p.fill("#edit-attack", "33")
	p.tap("#edit-unit")
	p.wantCount("dialog[open]", 2)
	p.back()
	p.wantCount("dialog[open]", 1)
	p.back()
	p.wantCount("dialog", 0)
	p.wantValue("#attacker-attack", "33")
	p.want("location.hash.includes('attack=33')", "true")

	// Sheets that were closed by hand cost no tap on Back.
	for range 2 {
		p.tap("#help")
		p.press(kb.Escape)
	}
	p.tap("#recent")
	scrolled := eval[string](p, "String(scrollY)")
	p.back()
	p.wantCount("dialog", 0)
	p.want("scrollY > 0 && scrollY", scrolled)
	p.tap("#help")
	p.press(kb.Escape)
	p.back()
	p.want("location.hash", "")
	p.wantValue("#attacker-attack", "33")

	p.follow("foe?attack=44")
	p.back()
	p.wantValue("#attacker-attack", "33")
}

func TestAnOlderCopyAndThisOneKeepEachOthersWork(t *testing.T) {
	html, err := exec.Command("git", "show", released.Commit+":index.html").Output()
	if err != nil {
		t.Skipf("this clone lacks the released commit %s: %v", released.Commit, err)
	}
	p, older := newTab(t), saveAs(t, "older.html", html)
	p.visit(older)
	p.fill("#defender-hp", "8")
	p.visit(suite.url)
	p.wantValue("#defender-hp", "8")
	p.fill("#defender-hp", "7")
	p.visit(older)
	p.wantValue("#defender-hp", "8")
	p.wantCount(".warning", 0)
	p.fill("#defender-hp", "6")

	p.visit(suite.url)
	p.wantValue("#defender-hp", "7")
	p.wantText(".warning", "An older copy")
	p.tap("#recent")
	p.tap("#recent-list button")
	p.wantValue("#defender-hp", "6")
}

func TestStorageIsAskedToPersist(t *testing.T) {
	const safari = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
	p := newTab(t)
	p.beforeEachPage("window.asked = 0; navigator.storage.persist = async () => { asked++ }")
	p.visit(suite.url)
	p.tap("#mode button >> Charts")
	p.want("asked + ' ' + document.querySelectorAll('.expiry').length", "0 0")
	p.tap("#mode button >> Single")
	p.fill("#defender-hp", "8")
	p.tap("#calculate")
	p.want("asked", "1")

	p.beforeEachPage("Object.defineProperty(navigator, 'userAgent', {value: " + quote(safari) + "})")
	p.reload()
	p.wantText("footer .expiry", "seven days")
	p.look("safari")
	p.beforeEachPage("navigator.standalone = true")
	p.reload()
	p.wantCount(".expiry", 0)
}
