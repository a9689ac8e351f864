//go:build !js

package e2e

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"battlecalc/units/reference"
)

// numbered joins a format's texts for each number from 1 to count.
func numbered(format string, count int) string {
	var all strings.Builder
	for n := 1; n <= count; n++ {
		fmt.Fprintf(&all, format, n)
	}
	return all.String()
}

// filling repeats a text to nearly so many kilobytes.
func filling(text string, kilobytes int) string {
	return strings.Repeat(text, (kilobytes<<10-200)/len(text))
}

// costlyLinks are the largest set-ups, and texts just within and far beyond each limit.
func costlyLinks(b *testing.B) [][2]string {
	const (
		army = "spear:99999999,sword:99999999,axe:99999999,archer:99999999,spy:99999999,light:99999999," +
			"marcher:99999999,heavy:99999999,ram:99999999,catapult:99999999,knight:1,snob:99999999"
		skills = "-skills=Chivalry+5,+Last+Stand+7,+Rally+10,+Call+of+Duty+9,+Swarm+3,+Contact"
	)
	champions := func(side string) string {
		unit := "&" + side + "%[1]d"
		return numbered(unit+"=champion-iron-age"+unit+skills+unit+"-keen=35"+unit+"-attack=2%[1]d", 8)
	}
	multi := "foe?attackers-orangery=90&defenders-orangery=90&attackers-full-hp=11&defenders-full-hp=11" +
		champions("a") + champions("d")
	field := strings.Repeat("kn,ca,bo,ar,", 25) + "vs" + strings.Repeat("+gi,de+w,ju,sw,", 25)
	var neighbours, reaches string
	for card := 100; card > 0; card-- {
		neighbours += numbered(fmt.Sprint(card, "-%d,"), card-1)
		reaches += numbered(fmt.Sprint(card, "-%d:1,"), 100)
	}
	costly := strings.TrimSpace(reference.File(b, "towers/costly-link.txt"))[1:]
	hastened := strings.NewReplacer(":Z", ":Z+II:weakest:Q:Q", "Blast%0AZ", "Blast,Level,Burn,Pull,Percent,Boost%0AZ",
		"%0AU", ",2,1,1%0AQ,tower+item,,,,,,,,,,,,1000,speed%0AU").Replace(costly)
	rows := "&stats=Name,Type,Level,Era,Health,Range,Damage,Reload" + numbered("%%0ATower+%d,shooter,2,1,1,1,1,1", 474)
	return [][2]string{
		{"baseline", "foe?attack=9&defence=15"},
		{"keys-50000", "foe?attack=9" + numbered("&k%d=1", 50_000)},
		{"keys-999", "foe?attack=9" + numbered("&k%d=1", 998)},
		{"ampersands", "foe?attack=9" + filling("&", 128)},
		{"escaped-ampersands", "foe?attack=9&" + filling("amp;", 128) + "defence=3"},
		{"tracking", "foe?attack=9" + filling("&utm_a=1", 128)},
		{"escapes", "foe%3Fattack=" + filling("%2B%E2%80%8B.", 128)},
		{"escaped-again", "foe" + filling("%25", 128) + "3F"},
		{"longest", "towers?x=" + filling("%2B%E2%80%8B.", 512)},
		{"zeroes", "foe?a-attack-boost=" + filling("0", 128) + "1"},
		{"foe-name", "foe?a=" + filling("%2Bx", 128) + "."},
		{"foe-skills", "foe?a-skills=" + filling("contact,", 128)},
		{"foe-many-skills", "foe?mode=army" + numbered("&own%[1]d=typed&own%[1]d-skills="+filling("swarm,", 1), 12)},
		{"foe-multi", multi},
		{"foe-multi-spread", multi + numbered("&a%[1]d-target=%[1]d", 8)},
		{"foe-army", "foe?mode=army" + champions("own") + champions("e") + champions("f") +
			"&own9=rogue&own10=stone-thrower&own11=typed&own12=champion-iron-age"},
		{"foe-breakpoints", "foe?mode=breakpoints&attack=0.01&defence=10000000&keen=35&crit=33.3&target=11"},
		{"tyrians-army-1MB", "tribalwars?a=" + filling("axe:1,", 1024)},
		{"tyrians-army", "tribalwars?a=" + filling("axe:1,", 128)},
		{"tyrians-army-within", "tribalwars?train=" + filling("ag1", 16) + "&x=%2B."},
		{"tyrians-report", "tribalwars?report=" + filling("1+2+3+4+5+6+7+8+9+x+", 128)},
		{"tyrians-report-within", "tyrians?report=" + filling("ag1", 8) + "&x=%2B."},
		{"tyrians-rows-within", "tyrians?report=" + filling("1+2+3+4+5+6+7+8+9+x+", 8) + "%2B."},
		{"tyrians-edits-within", "tribalwars?edits=" + filling("snob.carry:1,", 8) + "night:5"},
		{"tyrians-largest", "tribalwars?wall=20&building=30&a=" + army + "&d=" + army},
		{"tyrians-train", "tribalwars?wall=20&d=" + army + "&train=" + strings.Repeat(army+";", 49) + army},
		{"tyrians-nobles", "tribalwars?d=spear:9&edits=least-loyalty:0,most-loyalty:100&train=" +
			strings.Repeat("axe:99,snob:1;", 49) + "axe:99,snob:1&waits=" + strings.Repeat("90;", 49) + "90"},
		{"towers-costly", costly}, {"towers-costly-advice", strings.Replace(costly, "view=map", "view=advice", 1)},
		{"towers-costly-items", hastened},
		{"towers-rows", "towers?view=stats" + rows}, {"towers-rows-map", "towers?view=map" + rows},
		{"towers-long-rows", "towers?view=map" + strings.ReplaceAll(rows, "Tower+", strings.Repeat("%E5%A1%94", 35))},
		{"towers-same-rows", "towers?stats=Name,Type" + filling("%0Aa,b", 512)},
		{"towers-wide", "towers?stats=Name,Type" + filling(",a", 62) + "%0Aa,b"},
		{"towers-waves", "towers?waves=" + strings.Repeat("Rider:9;", 2000)},
		{"towers-path", "towers?path-a=" + filling("A1,K1,", 512)},
		{"polytopia-line", "polytopia?q=" + filling("wa,", 128)},
		{"polytopia-line-within", "polytopia?q=" + filling("wa,", 20) + "%2B."},
		{"polytopia-field", "polytopia?q=" + field},
		{"polytopia-500", "polytopia?q=" + strings.Repeat("kn,ca,", 125) + "vs" + strings.Repeat("+gi,de+w,", 125)},
		{"polytopia-plan", "polytopia?plan=kill&q=" + field},
		{"polytopia-marks", "polytopia?q=wa,de&marks=" + filling("a1:done,", 128)},
		{"polytopia-near", "polytopia?q=" + field + "&near=" + filling("1-2,", 120)},
		{"polytopia-all-near", "polytopia?q=" + field + "&near=" + neighbours},
		{"polytopia-all-reaches", "polytopia?q=" + field + "&reach=" + reaches},
		{"polytopia-all-pairs-plan", "polytopia?plan=kill&q=" + field + "&near=" + neighbours + "&reach=" + reaches},
		{"polytopia-typed", "polytopia?q=wa,de&typed=" + filling("wa,", 128)},
		{"polytopia-feedback", "polytopia?q=wa,de&feedback=" + filling("a%0A", 128)},
		{"polytopia-volley", "polytopia?q=bo,de&selected=a1&volley-hit=" + filling("1,", 128)},
		{"polytopia-map", "polytopia?" + twoArmies()},
		{"polytopia-steps", "polytopia?" + twoArmies() + "&play=" + filling("end,", 120)},
	}
}

func TestALongListIsDrawnToItsEnd(t *testing.T) {
	p := open(t, "#polytopia?q="+strings.Repeat("wa,", 70)+"vs+de")
	p.wantCount("#attackers .card", 70)
	p.follow("tribalwars?d=spear:9&train=" + strings.Repeat("axe:99,snob:1;", 49) + "axe:5")
	p.wantCount("#marches > li", 50)
	p.follow("foe?own1=typed" + numbered("&e%[1]d=typed&e%[1]d-attack=%[1]d&f%[1]d=typed&f%[1]d-attack=1%[1]d", 8))
	p.wantCount("#hits table", 4)
}

// BenchmarkLongLinks reports the longest time for which a link holds a page that is open on its game.
// It takes the best of its runs, as other work on the machine only adds to that.
func BenchmarkLongLinks(b *testing.B) {
	for _, link := range costlyLinks(b) {
		b.Run(link[0], func(b *testing.B) {
			p, game, best := newTab(b), link[1][:strings.IndexAny(link[1], "?%")], math.Inf(1)
			p.beforeEachPage(watchProgram)
			for b.Loop() {
				p.visit(suite.url + "#" + game)
				p.run("window.link = " + quote(link[1]))
				p.run(`longestGap = 0; location.hash = link; await new Promise(done => setTimeout(done, 1500))`)
				best = min(best, eval[float64](p, "longestGap"))
			}
			b.ReportMetric(best, "longest-gap-ms")
			b.ReportMetric(0, "ns/op")
			b.Logf("%.120s", p.text("[role=alert]"))
		})
	}
}
