//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p *tab) wantLosses(attacker, defender string) {
	p.t.Helper()
	p.wantAttr("#outcome", "data-attacker-losses", attacker)
	p.wantAttr("#outcome", "data-defender-losses", defender)
}

func TestTyriansOpensOnAnEstimatedExample(t *testing.T) {
	p := open(t, "#tyrians")
	p.wantText("#outcome .assumed", "estimates")
	p.wantCount(".siege-results .estimate", 4)
	p.wantCount(`#armies input`, 20)
	p.wantText("#odds", "needs luck of")
	p.look("tyrians")
	p.centre("#wall") // the result has scrolled away, and its verdict stays below the header
	const liveTop = "document.querySelector('.pinned-verdict').getBoundingClientRect().top"
	p.want("outcome.getBoundingClientRect().bottom < 0 && "+liveTop, "52")
	p.tap("#artifacts summary")
	p.tap("#working summary")
	p.fill("#attacker-warfare", "7,5")
	p.fill("#tower", "25")
	p.wantText("#working", "tower and artifacts ×1.1)")
	p.fill("#defender-runes", "2")
	p.choose("#defender-runes-effect", "Luck")
	p.wantText("#working", "luck ×0.98")
	p.tap("#monument")
	p.wantText("#working", "monument ×1.5")
	p.look("tyrians-open")
	p.tap("#help")
	p.wantText(".help", "Exactly 10:1 is allowed")
}

func TestTyriansLinks(t *testing.T) {
	p := open(t, "#tyrians?world=tribalwars&a=axe:6000,light:3000&d=spear:5000&wall=20&morale=100&luck=-10&night=1")
	p.wantLosses("axe:4926,light:3000", "spear:5000")
	p.wantAttr("#outcome", "data-wall", "20")
	p.look("tyrians-tribalwars")
	p.follow("tyrians?v=1&world=tribalwars&a=spear:51,archer:300&wall=2")
	p.wantLosses("spear:0,archer:2", "")
	p.follow("tyrians?v=1&world=tribalwars&a=spear:51,archer:300&wall=2&edits=base:linear")
	p.wantLosses("spear:0,archer:1", "") // as in a report of 2012
	p.follow("tyrians?world=classic&a=axe:3280,light:1501,ram:170,catapult:40&d=&wall=2&building=9&luck=-19.8")
	p.wantLosses("axe:0,light:0,ram:0,catapult:0", "")
	p.wantAttr("#outcome", "data-building", "3")
	p.follow("tyrians?a=rider:10&wall=21")
	p.wantText(`[role="alert"]`, "“wall=21” must be at most 20")
	p.wantValue("#a-axe", "3,280")
	p.follow("tyrians?attacker-points=50000&attacker-settlements=3&defender-points=5500&defender-settlements=1")
	p.wantAttr("#protection", "data-allowed", "true")
	p.follow("tyrians?attacker-points=50001&attacker-settlements=3&defender-points=5500&a=rider:10")
	p.wantAttr("#protection", "data-allowed", "false")
	p.wantLosses("rider:0", "")
}

func TestTyriansBadInputLosesNothing(t *testing.T) {
	p := open(t, "#tyrians?a=barbarian:800&d=spearman:700")
	for _, bad := range [][3]string{
		{"#a-barbarian", "-5", "cannot be negative"},
		{"#d-spearman", "2.5", "must be a whole number"},
		{"#a-rider", "100000001", "at most 100,000,000"},
		{"#wall", "21", "at most 20"},
		{"#luck", "-26", "at least -25"},
		{"#morale", "29", "at least 30"},
	} {
		p.fill(bad[0], bad[1])
		p.wantText(bad[0]+"-error", bad[2])
		p.wantLosses("barbarian:100", "spearman:700")
	}
	p.look("tyrians-errors")
	p.tap("#attacker-clear")
	p.wantText("#no-attackers", "empty")
	p.wantValue("#d-spearman", "700")
	p.tap("#undo")
	p.wantLosses("barbarian:100", "spearman:700")
	p.fill("#a-barbarian", "100 000 000")
	p.fill("#d-spearman", "87.500.000")
	p.visit(suite.url) // from storage, not from the address
	p.wantLosses("barbarian:12500000", "spearman:87500000")
	p.look("tyrians-huge")
	p.do(chromedp.EmulateViewport(320, 640))
	p.want("[...document.querySelectorAll('#report .table')].map(e => e.scrollWidth - e.clientWidth)", "0,0")
}

func TestTyriansSolversAndWaves(t *testing.T) {
	p := open(t, "#tyrians?a=barbarian:400&d=spearman:5600")
	p.wantText("#waves", "6 such attacks clear")
	p.tap("#again")
	p.wantValue("#d-spearman", "4,900")
	p.wantText("#waves", "5 such attacks clear")
	p.tap("#least-attacker-use")
	p.wantValue("#a-barbarian", "1,868") // 1,867 are the stronger, but leave less than half a survivor
	p.wantText("#chance", "100%")
	p.tap("#least-defender-use")
	p.wantText("#odds", "cannot win")

	p.tap("#defender-clear")
	p.fill("#wall", "20")
	p.wantText("#least-rams", "219 rams")
	p.fill("#wall-goal", "19")
	p.tap("#least-rams-use")
	p.wantValue("#a-ram", "6")
	p.wantAttr("#outcome", "data-wall", "19")
	p.tap("#luck-slider")
	p.press(kb.ArrowRight)
	p.wantValue("#luck", "1")
}

func TestTyriansPaste(t *testing.T) {
	p := open(t, "#tyrians")
	p.tap("#attacker-paste")
	p.paste("#paste-text", "6,000 dragons")
	p.wantText("#paste-text-error", "“dragons” is not a unit of Tyrians")
	p.paste("#paste-text", "1.200 Armoured Riders, 2,5k barbarians")
	p.wantText("#understood", "3,700 soldiers")
	p.look("tyrians-paste")
	p.tap("#paste-use")
	p.wantValue("#a-armoured", "1,200")
	p.wantValue("#a-rider", "0")
	p.choose("#world", "Tribal Wars")
	p.wantValue("#a-heavy", "1,200")
	p.wantCount("#outcome .assumed", 0)

	p.choose("#world", "Tyrians")
	p.tap("#help")
	examples := eval[[]string](p, "[...document.querySelector('.help table').querySelectorAll('code')]"+
		".map(e => e.textContent)")
	if p.press(kb.Escape); len(examples) < 4 {
		t.Fatalf("the help's examples are %q", examples)
	}
	p.tap("#paste")
	for _, example := range examples {
		p.paste("#paste-text", example)
		p.wantCount("#paste-use:enabled", 1)
	}
}

func TestTyriansMoraleAndProtection(t *testing.T) {
	p := newTab(t)
	command(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Europe/London"})
	p.visit(suite.url + "#tyrians")
	p.tap("#morale-calculator")
	p.fill("#defender-points", "2,750")
	p.wantText("#calculated-morale", "45%")
	p.look("tyrians-morale")
	p.tap("#use-morale")
	p.wantValue("#morale", "45")
	p.wantAttr("#protection", "data-allowed", "false")

	p.tap("#view button >> Protection")
	p.wantText("#protection .verdict", "may not attack")
	setTime := func(id, value string) {
		p.run("const e = document.getElementById('" + id + "'); e.value = '" + value + "'; e.dispatchEvent(new " +
			"Event('input', {bubbles: true}))")
		p.settle()
	}
	setTime("at", "2030-03-28T18:30")
	p.wantText("#reply", "until Thu 4 Apr 2030, 19:30") // seven real days, across the change to summer time
	p.look("tyrians-protection")
	setTime("exposed-until", "2030-03-28T18:31")
	p.wantAttr("#protection", "data-allowed", "true")
	p.tap("#shielded")
	p.wantText("#ruling", "sleep protection")
	p.tap("#place button >> Valley")
	p.wantAttr("#protection", "data-allowed", "true")
	p.reload()
	p.wantValue("#exposed-until", "2030-03-28T18:31")

	p.follow("tyrians?attacker-points=100&defender-points=9000&at=2030-05-01T12:00Z&exposed-until=2030-05-03T12:00Z")
	p.wantText("#ruling", "until Wed 8 May 2030")
	p.wantText("#reply", "until Wed 8 May 2030")
}

func TestTyriansEditedWorldReachesAFriend(t *testing.T) {
	p := open(t, "#tyrians?a=barbarian:800&d=spearman:700")
	p.tap("#correct")
	p.tap(`#units [data-name="Barbarian"]`)
	p.fill("#edit-barbarian-attack", "1400")
	p.wantText("#world-summary", "with 1 edit")
	p.fill("#worlds-name", "<b>Server 3</b>")
	p.tap("#worlds-save")
	p.tap("#reset-world")
	p.wantValue("#edit-barbarian-attack", "350")
	p.tap("#worlds button >> Load <b>Server 3</b>")
	p.wantValue("#edit-barbarian-attack", "1,400")

	p.paste("#world-import-text", "Unit\tDef infantry\tValue\nSpearman\t400\t\nDragon\t1\t\nNight bonus\t\t50")
	p.wantText("#world-import-preview", "“Dragon” is neither a unit")
	p.look("tyrians-world")
	p.tap("#world-import-confirm")
	p.wantValue("#edit-night", "50")
	p.keepDownloads()
	p.tap("#world-import-export")
	p.want("window.exported?.text().then(csv => csv.includes('Spearman,infantry,50,400,200,300,1,25'))", "true")
	p.tap("#add-stats") // Load has left the player's own corrections alone
	p.tap("#view button >> Battle")
	p.tap("#night")
	p.wantLosses("barbarian:184", "spearman:700") // 1,120,000 against 420,000

	friend := newTab(t)
	friend.visit(suite.url + "#" + p.sharedFragment())
	friend.wantLosses("barbarian:184", "spearman:700")

	p.follow("tyrians?a=barbarian:800&d=spearman:700&night=1")
	p.wantLosses("barbarian:283", "spearman:700")
	p.tap("#use-own-stats")
	p.wantLosses("barbarian:184", "spearman:700")
}

// BenchmarkTyrians reports the time that the luck chart, the waves and all solvers take
// together, and the time from a tap to the next paint beside an idle frame.
func BenchmarkTyrians(b *testing.B) {
	for _, battle := range [][2]string{
		{"example", "#tyrians"},
		{"100-million", "#tyrians?world=tribalwars&a=axe:100000000,light:50000000,marcher:20000000,ram:9,catapult:9" +
			"&d=spear:100000000,sword:100000000,heavy:9000000&wall=20&building=30"},
		{"1000-waves", "#tyrians?world=tribalwars&a=axe:6000,light:3000,marcher:500,ram:9,catapult:9" +
			"&d=spear:100000000,sword:100000000&wall=20&building=30"},
	} {
		b.Run(battle[0], func(b *testing.B) {
			p := open(b, battle[1])
			p.run(`window.analyses = []; new MutationObserver(() => ` +
				`analyses.push(+document.getElementById('luck-chart').dataset.ms)).observe(night, {attributes: ` +
				`true})`)
			benchTap(b, p, "#night")
			b.ReportMetric(eval[float64](p, "analyses.reduce((a, b) => a + b) / analyses.length"), "ms/analysis")
		})
	}
}
