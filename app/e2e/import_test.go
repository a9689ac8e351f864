//go:build !js

package e2e

import (
	"strings"
	"testing"
)

func TestAnImportIsReadAgainInThePlayersEncoding(t *testing.T) {
	p := open(t, "#foe?mode=units")
	p.chooseFile("#import-file", "units.csv", "name;attack;defence\r\n\xcb\xf3\xf7\xed\xe8\xea;9;7\r\n")
	p.wantText("#import-encoding option:checked", "Windows-1252")
	p.wantText("#import-preview", "Ëó÷íèê")
	p.choose("#import-encoding", "Cyrillic (Windows-1251)")
	p.wantText("#import-preview", "Лучник")
	p.look("import-encoding")
	p.tap("#import-confirm")
	p.wantCount("#import-encoding", 0)
	p.reload()
	p.wantText("#my-units", "Лучник")
}

func TestALongImportShowsProgressAndGivesWayToTheNext(t *testing.T) {
	p := open(t, "#tyrians?view=world")
	p.chooseFile("#world-import-file", "long.csv", "Name,Attack\n"+strings.Repeat("Rider,950\n", 100_000))
	p.want("document.querySelector('#world-import [role=progressbar]')?.ariaValueNow > 0", "true")
	p.tap("#world-import button >> Cancel")
	p.wantText("#world-import", "Cancelled at")
	p.look("import-cancelled")
	p.tap("#world-import button >> Carry on")
	p.wantText("#world-import", "Reading the table")

	p.chooseFile("#world-import-file", "short.csv", "Name,Attack\nSpearman,77\n")
	p.wantText("#world-import-preview", "from short.csv")
	p.fill("#edit-night", "50") // the file now goes on top of this
	p.tap("#world-import-confirm")
	p.want("/edits=night:50,spearman.attack:77&/.test(location.hash)", "true")
}

func TestThePreviewAsksForADecimalMarkThatTheFileLeavesOpen(t *testing.T) {
	for _, c := range []struct{ link, id, table, asDecimals, asThousands string }{
		{"#foe?mode=units", "#import", "name,attack,defence\nBow,14.286,7\n", "14.29", "14286"},
		{"#tyrians?view=world", "#world-import", "Name,Attack\nRider,14.286\n", "attack 14", "attack 14286"},
		{
			"#towers?view=stats", "#import", "Name,Type,Cost,Health,Speed\nRunner,scout,5,14.286,2\n",
			"rounded to 14", "14,286",
		},
	} {
		p := open(t, c.link)
		p.chooseFile(c.id+"-file", "table.csv", c.table)
		p.wantText(c.id+" h3", "Which number is “14.286” in row 2?")
		p.wantCount(c.id+"-confirm", 0)
		if c.link == "#foe?mode=units" {
			p.look("import-question")
		}
		p.tap(c.id + "-mark strong >> 14.286")
		p.wantText(c.id+"-preview", c.asDecimals)
		p.wantText(c.id+" .import-notes", "“14.286” is rounded to 14")
		p.tap(c.id + "-mark strong >> 14286")
		p.wantCount(c.id+" .import-notes", 0)
		p.wantText(c.id+"-preview .table", c.asThousands)
		p.tap(c.id + "-confirm")
		p.wantText("body", "Imported 1 ")
	}
}

func TestThePreviewShowsWhatItRoundedAndWhatHadSlipped(t *testing.T) {
	p := open(t, "#foe?mode=units")
	p.chooseFile("#import-file", "units.csv",
		"name,era,attack,defence,Range (tiles)\nA,Iron Age,12.500,0.833333,—\nB,9,7,5\n")
	p.wantText("#import-mark [aria-pressed=true]", "12.5decimals")
	p.wantText("#import-preview [role=alert]", "Row 3: it has 4 cells but the header has 5")
	p.wantText(".import-notes", "Row 2, defence: “0.833333” is rounded to 0.83")
	p.centre("#import-mark")
	p.look("import-notes")
}

func TestALinkHasOneWayToWriteANumber(t *testing.T) {
	p := open(t, "#foe?a-attack-boost=1.250")
	p.wantValue("#attacker-attack-boost", "1.25")
	for fragment, cause := range map[string]string{
		"towers?towers=30&arrived=1000.125&fallen=400": "“arrived=1000.125” must be",
		"towers?stats=Name,Type,Cost%0AX,scout,1.125":  "“1.125” has too many decimals",
		"foe?attack=14.286":                            "“attack=14.286” has too many decimals",
		"foe?a-class-bonus=fast:1.125":                 "has an amount that has too many decimals",
		"tyrians?edits=rider.attack:1.250":             "“1.250” has too many decimals",
		"tribalwars?a=axe:6.000":                       "a point cannot group",
		"tribalwars?attacker-unit-bonuses=axe:1.125":   "must be in steps of 0.1",
		"tribalwars?a=" + filling("axe:1,", 2):         "“a” is longer than 1 KB",
		"foe?a=" + filling("x", 200):                   "it is longer than 128 KB",
	} {
		p.follow(fragment)
		p.wantText("[role=alert]", cause)
	}
}

// BenchmarkImportInThePage reports the longest time for which reading and confirming a table hold the page.
func BenchmarkImportInThePage(b *testing.B) {
	for _, c := range []struct{ name, link, id, table string }{
		{"baseline", "#foe?mode=units", "#import", "name,attack,defence\nU,9,7"},
		{"foe-225", "#foe?mode=units", "#import", "name,attack,defence\n" + numbered("U%d,9,7\n", 225)},
		{"foe-1MB", "#foe?mode=units", "#import", "name,attack,defence\n" + numbered("U%d,9,7\n", 90_000)},
		{"tyrians-1MB", "#tyrians?view=world", "#world-import", "Name,Attack\n" + filling("Rider,950\n", 1024)},
		{
			"towers-1MB", "#towers?view=stats", "#import",
			"Name,Type,Cost,Health,Speed\n" + filling("U,scout,5,9,1\n", 1024),
		},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				p := newTab(b)
				p.beforeEachPage(watchProgram)
				p.visit(suite.url + c.link)
				p.run("longestGap = 0; window.began = performance.now()")
				p.chooseFile(c.id+"-file", "table.csv", c.table)
				p.wantCount(c.id+"-confirm, "+c.id+" .field-error", 1)
				b.ReportMetric(eval[float64](p, "performance.now() - began"), "read-ms")
				p.settle()
				b.ReportMetric(eval[float64](p, "longestGap"), "read-gap-ms")
				p.run("longestGap = 0; " + all(c.id+"-confirm") + "[0]?.click(); " +
					"await new Promise(done => setTimeout(done, 1500))")
				b.ReportMetric(eval[float64](p, "longestGap"), "confirm-gap-ms")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
