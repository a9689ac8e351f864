//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

func (p *tab) wantHit(least, most, kill string) {
	p.t.Helper()
	p.wantAttr("#outcome", "data-min", least)
	p.wantAttr("#outcome", "data-max", most)
	p.wantAttr("#outcome", "data-kill", kill)
}

func (p *tab) pickFoeUnit(opener, name string) {
	p.t.Helper()
	p.tap(opener)
	p.tap(`#picker [data-name="` + name + `"]`)
}

func TestFoeLinks(t *testing.T) {
	p := open(t, "#foe?attack=9&defence=15")
	p.wantHit("2", "4", "0.000000")
	for query, want := range map[string][3]string{
		"attack=9&defence=15&curve=measured":       {"2", "5", "0.000000"},
		"attack=10&defence=10&target=5":            {"4", "6", "0.666667"},
		"attack=10&defence=10&hp=5":                {"3", "5", "0.000000"},
		"attack=30&defence=10&crit=50%&keen=20":    {"7", "28", "0.600000"},
		"attack=50&defence=10&armor=4&field=2":     {"2", "2", "0.000000"},
		"attack=1,500&defence=100&crit=100&armor=": {"15", "15", "1.000000"},
	} {
		p.follow("foe?" + query)
		p.wantHit(want[0], want[1], want[2])
	}
	p.follow("foe?attack=10&defence=10")
	p.wantText("#outcome .verdict", "4 to 6 damage; kills in two hits 67% of the time")
	p.follow("foe?attack=9&defence=0")
	p.wantText(`[role="alert"]`, "“defence=0” must be above zero")
	p.wantHit("4", "6", "0.000000")
}

func TestFoeSingle(t *testing.T) {
	p := open(t, "#foe")
	p.wantText("#outcome .verdict", "2 to 4 damage; kills in three hits 37% of the time")
	p.want("outcome.getBoundingClientRect().bottom + scrollY <= 844", "true")
	p.tap("#working summary")
	p.look("foe-single")

	for _, boost := range []string{"1,250", "1.250", "1 250", "1250%"} {
		p.fill("#attacker-attack-boost", "0")
		p.wantHit("2", "4", "0.000000")
		p.fill("#attacker-attack-boost", boost)
		p.wantText("#working", "9 × (1 + 1,250%) = 121.5")
		if boost != "1250%" {
			p.wantText(".field-hint", "Read as 1250%")
		}
	}
	for _, bad := range [][3]string{
		{"#attacker-attack-boost", "1000001", "must be at most 1,000,000"},
		{"#defender-defence", "0", "Defence must be above zero"},
		{"#attacker-attack", "-3", "Attack cannot be negative"},
	} {
		p.fill(bad[0], bad[1])
		p.wantText(bad[0]+"-error", bad[2])
		p.wantHit("9", "9", "0.000000")
	}
	p.look("foe-errors")
	p.reload()
	p.wantValue("#attacker-attack-boost", "1,250")

	p.pickFoeUnit("#attacker-unit", "Gravity Gunner")
	p.pickFoeUnit("#defender-unit", "Rogue")
	p.wantText("#defender-ally", "Warrior")
	p.fill("#attacker-crit", "12,75")
	p.fill("#attacker-orangery", "80")
	p.wantHit("0", "0", "0.000000")
	p.look("foe-rogue")
	p.pickFoeUnit("#defender-ally", "No ally")
	p.wantText("#outcome .verdict", "A Rogue with no ally dies")
	p.tap("#swap")
	p.wantText("#attacker-unit", "Rogue")
	p.tap("#undo")
	p.wantText("#attacker-unit", "Gravity Gunner")
	p.tap("#help")
	p.tap(".help summary >> How a hit is worked out")
	p.wantText(".help", "Reactive Armor caps it")
	p.look("foe-help")
}

func TestFoeBreakpointsLeadWhereTheySay(t *testing.T) {
	p := open(t, "#foe?mode=breakpoints")
	p.wantAttr("#outcome", "data-sure-boost", "3044")
	p.wantAttr("#outcome", "data-next-boost", "2")
	p.look("foe-breakpoints")
	p.fill("#attacker-attack-boost", "3043")
	p.wantText("#outcome", "50% of the time on the measured curve")
	p.fill("#attacker-attack-boost", "3044")
	p.wantText("#outcome", "Now: 10 damage; sure to kill in one hit")
	p.tap("#zoom button >> Every step")
	p.look("foe-every-step")
}

func TestFoeMulti(t *testing.T) {
	p := open(t, "#foe?mode=multi")
	p.look("foe-multi")
	p.tap("button >> Clear the attackers")
	p.tap("button >> Clear the defenders")
	p.pickFoeUnit("#add-attackers", "Soldier")
	p.tap(`#picker [data-name="Archer"]`)
	p.look("foe-palette")
	p.tap("#picker-done")
	p.pickFoeUnit("#add-defenders", "Soldier")
	p.tap("#picker-done")
	p.choose("#d1-hp", "9 HP")
	p.wantAttr("#outcome", "data-kills", "0.916667")
	p.wantText("#a1-edit", "loses")

	p.tap("#apply-order") // the Archer softens it first, and draws no retaliation
	p.wantText("#a1-edit", "1. Archer")
	p.wantText("#apply-order", "This is your order")
	p.tap("#a2-up")
	p.wantText("#a1-edit", "1. Soldier")
	p.choose("#a2-target", "Holds its strike")
	p.wantAttr("#outcome", "data-kills", "0.000000")

	p.tap("#a1-edit")
	p.pickFoeUnit("#edit-unit", "Horseman") // a dialog over a dialog
	p.wantValue("#edit-attack", "8")
	p.pickFoeUnit("#edit-unit", "Soldier")
	p.look("foe-army-editor")
	p.tap("#edit-duplicate")
	p.wantAttr("#outcome", "data-kills", "0.888889")
	p.tap("#a1-edit")
	p.tap("#edit-remove")
	p.wantText("#a1-edit", "1. Archer")
	p.wantValue("#a1-target", "0")

	p.follow(fullFoeBattle())
	p.tap("#multi-part button >> Attackers")
	p.wantCount("#add-attackers:disabled", 1)
	p.want("document.documentElement.scrollHeight < 1900", "true")
	p.look("foe-full")
	p.tap("#multi-part button >> Defenders")
	p.wantCount("#add-defenders:disabled", 1)
	p.tap("#multi-part button >> Best order")
	p.wantText("#best-order", "target dead")
}

func TestFoeHealing(t *testing.T) {
	p := open(t, "#foe?mode=healing")
	p.wantAttr("#outcome", "data-diamonds", "130")
	p.wantText("#outcome", "Lost for good unless revived: Rogue (unit\u00a04)")
	p.look("foe-healing")
	p.choose("#h1-hp", "Dead")
	p.tap("#h1-attached")
	p.wantAttr("#outcome", "data-lost", "2")
	p.tap("#h1-remove")
	p.wantAttr("#outcome", "data-diamonds", "118")
}

func TestFoeTemplatesAreSavedExportedAndImported(t *testing.T) {
	const name = "=Big <b>Tank</b>"
	p := open(t, "#foe")
	p.pickFoeUnit("#attacker-unit", "Typed stats")
	p.fill("#edit-attack", "30")
	p.fill("#edit-vs-heavy", "6")
	p.fill("#edit-keen", "22,5")
	p.fill("#edit-name", name)
	p.tap("#edit-save")
	p.wantText("#edit-save", "Saved in my units")
	p.look("foe-editor")
	p.tap("#edit-done")
	p.wantHit("7", "18", "0.225000")

	p.tap("#mode button >> Units")
	p.keepDownloads()
	p.tap("#import-export")
	exported := eval[string](p, "window.exported.text()")
	if !strings.Contains(exported, "\r\n'"+name+",,none,30,15,1,heavy:6,,,,22.5,") {
		t.Errorf("exported %q", exported)
	}

	friend := open(t, "#foe?mode=units")
	upload := func(content string) {
		path := filepath.Join(t.TempDir(), "units.csv")
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		friend.do(chromedp.SetUploadFiles("#import-file", []string{path}))
	}
	upload(strings.Repeat("x", 1<<20+1))
	friend.wantText("#import-result", "larger than 1 MB")
	upload(exported + "Broken,,,5,0\r\n")
	friend.wantText("#import-preview", "Row 3, defence: “0” must be above zero")
	friend.wantCount("#my-units li", 0)
	friend.look("foe-import")
	friend.tap("#import-confirm")
	friend.wantText("#my-units", name)

	friend.paste("#import-text", "My units\n\nNAME\tAttack\tDefense\nScout\t1.250\t7,5")
	friend.tap("#import-confirm")
	friend.wantText("#my-units", "1,250 attack · 7.5 defence")
	friend.tap("#toast button >> Undo")
	friend.wantCount("#my-units li", 1)
	friend.reload()
	friend.tap("#mode button >> Single")
	friend.pickFoeUnit("#attacker-unit", name)
	friend.wantHit("7", "18", "0.225000")
}

// fullFoeBattle is 8 v 8 with every skill, and Rogues on both sides.
func fullFoeBattle() string {
	link := "foe?mode=multi&attackers-attack-boost=150&attackers-orangery=80&attackers-crit=5&focus=8"
	for i := 1; i <= 8; i++ {
		for _, key := range []string{fmt.Sprint("a", i), fmt.Sprint("d", i)} {
			if i > 6 {
				link += "&" + key + "=rogue"
			} else {
				link += strings.ReplaceAll("&#=gravity-gunner&#-armor=4&#-field=2", "#", key)
			}
		}
		link += fmt.Sprintf("&a%d-target=%d", i, i)
	}
	return link
}

// championsBattle is the worst case of the skills that hang on deaths: each strike may kill either unit.
func championsBattle() string {
	link := "foe?mode=multi"
	for i := 1; i <= 8; i++ {
		link += strings.ReplaceAll("&a#=champion-iron-age&a#-hp=4&a#-target=#&d#=champion-iron-age&d#-hp=4", "#",
			fmt.Sprint(i))
	}
	return link
}

// BenchmarkFoeFullBattle changes every defender's HP, and so every figure, with each tap.
// The baseline is the same tap with one unit a side. The time to the paint includes
// waiting for a frame, so cpu-ms/tap gives the page's own work: script, layout and paint.
func BenchmarkFoeFullBattle(b *testing.B) {
	links := map[string]string{
		"8v8": fullFoeBattle(), "champions": championsBattle(), "baseline": "foe?a1=soldier&d1=soldier",
	}
	for name, link := range links {
		b.Run(name, func(b *testing.B) {
			p := open(b, "#"+link)
			p.run(all("#multi-part button >> Defenders") + "[0]?.click()")
			p.settle()
			command(p, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
			taps := []string{"#defenders-health button >> Infiltrated 9", "#defenders-health button >> Normal 10"}
			busy, script := p.seconds("TaskDuration"), p.seconds("ScriptDuration")
			benchTap(b, p, taps...)
			b.ReportMetric(1000*(p.seconds("TaskDuration")-busy)/float64(b.N*len(taps)), "cpu-ms/tap")
			b.ReportMetric(1000*(p.seconds("ScriptDuration")-script)/float64(b.N*len(taps)), "script-ms/tap")
		})
	}
}

func (p *tab) seconds(name string) float64 {
	result, err := chromedp.Call(p.ctx, performance.GetMetrics, cdp.Empty{})
	if err != nil {
		p.t.Fatal(err)
	}
	for _, metric := range result.Metrics {
		if metric.Name == name {
			return metric.Value
		}
	}
	p.t.Fatal("the browser reports no " + name)
	return 0
}
