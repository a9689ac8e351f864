//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"battlecalc/units/cell"
	"battlecalc/units/reference"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tileCentre returns where a tile such as "C7" is on the screen, with the board scrolled into view.
func (p *tab) tileCentre(name string) spot {
	p.t.Helper()
	p.centre("#board")
	x, y, _ := cell.Read(name)
	return eval[spot](p, fmt.Sprintf(
		"(({x, y}) => ({X: x, Y: y}))(new DOMPoint(%d, %d).matrixTransform(board.getScreenCTM()))", x*100+50, y*100+50))
}

func (p *tab) tapTile(name string) {
	p.t.Helper()
	at := p.tileCentre(name)
	p.do(chromedp.MouseClickXY(at.X, at.Y))
	p.settle()
}

// dragThumb touches each tile in turn without lifting.
func (p *tab) dragThumb(tiles ...string) {
	p.t.Helper()
	var frames [][]spot
	for _, name := range tiles {
		frames = append(frames, []spot{p.tileCentre(name)})
	}
	p.swipe(frames...)
}

// wantInSight waits until all of an element is on the screen, with nothing over its top edge.
func (p *tab) wantInSight(selector string) {
	p.t.Helper()
	p.want(`(e => {
		const {y, bottom} = e.getBoundingClientRect(), pinned = document.querySelector('.pinned-verdict');
		return y >= Math.max(48, pinned.getBoundingClientRect().bottom) && bottom <= innerHeight + 1;
	})(`+all(selector)+"[0])", "true")
}

func (p *tab) wantInLink(part string) {
	p.t.Helper()
	p.await("location.hash + '&'", part+" in the link", func(got string) bool { return strings.Contains(got, part) })
}

// fullTowersBattle is a link to 75 towers beside a path of 129 tiles, against 54 units and a
// boss who are tough enough to be shot at all the way.
func fullTowersBattle(towerCount int) string {
	kinds := []string{
		"Archer", "Archer+II", "Ballista", "Acid+Gun", "Catapult", "Fire+Pot", "Gravity+Well", "Tar+Pit", "Swamp",
		"Frost+Spire",
	}
	var built []string
	for i := range towerCount {
		built = append(built, fmt.Sprintf("%c%d:%s", 'D'+i%19, 3+i/19*4, kinds[i%len(kinds)]))
	}
	const field = "size=25x19&city=Y18&path-a=A2,Y2,Y6,A6,A10,Y10,Y14,A14,A18,Y18&path-b=A18,Y18"
	stats := strings.Join([]string{
		"Name,Type,Level,Cost,Health,Speed,Range,Damage,Reload,Jam,Aura,Aura+radius",
		"Ox,fighter,,50,30000,1", "Ram,breaker,,50,30000,1,2,45", "Fog,jammer,,50,30000,1,2,,,3",
		"Yeti,boss,20,,90000,1,3,20,3,,25,3",
	}, "%0A")
	waves := "Ox:4,Fog,Ram;" + strings.Repeat("Ox:5,Fog;", 8) + "Yeti"
	return "#towers?" + field + "&map=" + strings.Join(built, ",") + "&stats=" + stats + "&waves=" + waves
}

func TestTowersRaidLinks(t *testing.T) {
	p := open(t, "#towers?towers=30&breach=75&arrived=1000&fallen=400")
	for _, c := range [][5]string{
		{"towers=30&breach=75&arrived=1000&fallen=400", "10", "312.5", "140", "16"},
		{"towers=20&breach=0&arrived=&fallen=4000", "0", "0", "2100", "0"},
		{"towers=75&breach=49.9&arrived=1000&fallen=400", "50", "0", "140", "9"},
		{"breach=100&arrived=10000&fallen=0&bounties=2", "10", "3750", "0", "16"},
		{"bounties=3", "10", "0", "140", "16"},
		{"target=village", "0", "0", "0", "0"},
	} {
		p.follow("towers?" + c[0])
		for i, name := range []string{"siege", "attacker-bounty", "defender-bounty", "shield-hours"} {
			p.wantAttr("#outcome", "data-"+name, c[i+1])
		}
	}
	for link, cause := range map[string]string{
		"size=65x64": "64×64", "waves=Rider:7": "no room for a seventh", "path-a=A2,C3": "Path A is broken after A2",
		strings.TrimPrefix(fullTowersBattle(76), "#towers?"): "no room for a 76th",
	} {
		p.follow("towers?" + link)
		p.wantText("[role=alert]", cause)
		p.wantValue("#target", "3")
	}
}

func TestTowersCalculators(t *testing.T) {
	p := open(t, "#towers")
	p.wantText("#outcome .verdict", "The raid pays 412.5 Imperials")
	p.look("towers-raid")
	p.fill("#defence", "3499")
	p.wantText("#permission .verdict", "No: their defence is 1 too low")
	p.wantText("#outcome .verdict", "You may not attack: their defence is 1 too low")
	p.fill("#defence", "3500")
	p.tap("#boss")
	p.fill("#escort", "3")
	p.wantText("#escort-card .verdict", "−30%")
	p.wantText("#outcome .verdict", "loses 137.5")
	p.look("towers-escort")
	p.tap("#boss-arrived")
	p.wantText("#outcome .verdict", "pays 262.5")
	p.fill("#fallen", "12345.67")
	p.wantText("#outcome .stat", "4,320.98Defender")
	p.wantAttr("#outcome", "data-defender-bounty", "4320.9845")
	p.want("new Set("+all("#outcome .stat strong")+".map(e => e.offsetHeight)).size", "1") // no figure breaks in two

	p.tap("#views button >> Boss")
	p.look("towers-boss")
	p.fill("#bowl-empty", "24")
	p.tap("#recovering")
	p.wantText("#outcome .verdict", "Hungry and recovering: your boss fights at 40%")

	p.tap("#views button >> Build")
	p.look("towers-build")
	p.fill("#new-price", "560")
	p.reload()
	p.wantText("#outcome .verdict", "cost the same")
}

func TestTowersMapByThumb(t *testing.T) {
	p := open(t, "#towers?view=map")
	p.wantText("#outcome .example", "Example")
	p.tapTile("B2")
	p.wantText("#board-status [role=alert]", "B2 is on path A")
	p.tapTile("C3")
	p.wantText("#board-status [role=alert]", "C3 already has a tower")
	p.tap("#tower-palette [data-name=Catapult]")
	p.tapTile("F4")
	p.wantText("#tower-count", "15 of 75")
	p.wantText("#board-status", "F4. Catapult covers 11 tiles of path A and 0 of path B")
	p.choose("#tower-aim", "Boss first")
	p.choose("#tower-item", "Spyglass (+15% range)")
	p.wantInLink("F4:Catapult:boss:Spyglass")
	p.look("towers-map")
	p.tap("#move-tower")
	p.tapTile("F6")
	p.wantInLink("F6:Catapult:boss:Spyglass")

	p.fill("#saved-maps-name", "Home")
	p.tap("#saved-maps-save")
	p.tap("#blank-map")
	p.wantInSight("#tools")
	p.wantText("#outcome [role=alert]", "Path A is not drawn yet")
	p.dragThumb("A1", "B1", "C1", "C2", "C3")
	p.wantText("#outcome [role=alert]", "Path A is broken: it stops at C3")
	p.tapTile("K6")
	p.wantInLink("path-a=A1,C1,C3,K3,K6&")
	p.look("towers-drawing")
	p.tap("#undo")
	p.tap("#undo")
	p.wantInLink("path-a=&")

	p.reload()
	p.tap("#saved-maps button >> Load Home")
	p.wantText("#tower-count", "15 of 75")
	p.fill("#map-width", "65")
	p.wantText("#map-width-error", "at most 64")
	p.fill("#map-width", "9")
	p.wantText("#map-width-error", "The city at K6 would be off the map")
	p.wantText("#tower-count", "15 of 75")
}

func TestTowersBoardScrollsPansZoomsAndPaints(t *testing.T) {
	p := open(t, "#towers?view=map")
	p.tap("#tools button >> Path A")
	from := p.tileCentre("D5")
	p.run("window.before = scrollY")
	p.swipe([]spot{from}, []spot{{from.X, from.Y - 40}}, []spot{{from.X, from.Y - 120}})
	p.want("scrollY > before", "true")
	p.wantCount("#undo:disabled", 1)

	p.visit(suite.url + "#towers?view=map&map=&path-a=D4,E4")
	p.tap("#tools button >> Path A")
	p.tap("#board-zoom-in")
	p.want("board.getScreenCTM().a * 100 >= 44", "true")
	p.dragThumb("E4", "G4", "G6", "F6", "F4", "F3")
	p.wantInLink("path-a=D4,G4,G6,F6,F3&")
	before := p.tileCentre("E7")
	p.dragThumb("E7", "F7", "G7")
	if moved := p.tileCentre("E7").X - before.X; moved < 80 {
		t.Errorf("a drag away from the path's end moved the map by %.0f px", moved)
	}
	p.wantInLink("path-a=D4,G4,G6,F6,F3&")
	p.look("towers-zoomed")
	p.tap("#undo")
	p.wantInLink("path-a=D4,E4&")

	p.tap("#board-fit")
	a, b := p.tileCentre("E6"), p.tileCentre("G6")
	p.swipe([]spot{a, b}, []spot{{a.X - 40, a.Y}, {b.X + 40, b.Y}})
	p.want("board.getScreenCTM().a * 100 >= 60", "true")
	p.wantInLink("path-a=D4,E4&")
}

func TestTowersSelectedTowerComesIntoView(t *testing.T) {
	p := open(t, "#towers?view=map")
	p.tap("#tools button >> Select")
	at := p.tileCentre("B9")
	p.run("scrollTo(0, 0)")
	p.swipe([]spot{{at.X + 18, eval[float64](p, "new DOMPoint(0, 850).matrixTransform(board.getScreenCTM()).y")}})
	p.wantText("#tower h2", "Archer at B9")
	p.wantInSight("#tower")
}

func TestTowersCostlyLinkCanBeCancelled(t *testing.T) {
	p := open(t, strings.TrimSpace(reference.File(t, "towers/costly-link.txt")))
	p.wantText("#outcome .verdict", "This is a long battle")
	p.tap("#outcome button >> Cancel")
	p.wantText("#outcome", "Cancelled at")
	p.look("towers-costly")
}

func TestTowersMapByKeyboard(t *testing.T) {
	p := open(t, "#towers?view=map&map=&path-b=")
	p.run("document.querySelector('#board').focus()")
	p.press(kb.ArrowRight + kb.Enter + kb.ArrowRight + kb.Enter + kb.ArrowLeft + kb.Delete)
	p.wantInLink("map=C1:Archer&")
	p.run(all("#tools button >> Path B") + "[0].focus()")
	down := strings.Repeat(kb.ArrowDown, 5)
	p.press(kb.Enter + kb.Tab + kb.Tab + down + kb.Enter + strings.Repeat(kb.ArrowRight, 12) + kb.Enter)
	p.wantInLink("path-b=B6,K6&")
	p.wantAttr("#outcome", "data-breach", "100")
}

func TestTowersFullMapRefusesAnotherTower(t *testing.T) {
	p := open(t, fullTowersBattle(75)+"&view=map")
	p.run("document.querySelector('#board').focus()")
	p.press(kb.Enter)
	p.wantText("#board-status [role=alert]", "no room for a 76th")
	p.wantText("#tower-count", "75 of 75")
	p.tap("#board-zoom-in")
	p.look("towers-full")
}

func TestTowersSquad(t *testing.T) {
	p := open(t, "#towers?view=squad")
	p.look("towers-squad")
	p.tap("#wave-4 .wave-number")
	p.tap("#unit-palette [data-name=Rider]")
	p.wantText("#wave-4 [role=alert]", "no room for a seventh")
	p.tap("#wave-4 .slot")
	p.tap("#unit-palette [data-name=Bear]")
	p.wantText("#wave-4 [role=alert]", "marches alone")
	p.tap("#unit-palette [data-name=Rider]")
	p.tap("button >> Send earlier")
	p.wantInLink("Spearman:5,Rider;Bear;")
	p.tapTimes("#add-wave", 5)
	p.wantText("#toast", "at most 10 waves")
	p.wantCount(".wave", 10)

	breach := eval[string](p, "outcome.dataset.breach")
	p.tap("#to-raid")
	p.wantValue("#breach", breach)
	p.wantText("#source", "on example stats")
}

func TestTowersReplay(t *testing.T) {
	p := open(t, "#towers?view=replay")
	p.wantText("#replay-clock", "0:00.0")
	p.tap("#log summary")
	p.run("[...document.querySelectorAll('.log button')].find(b => b.textContent.includes(' breaks ')).click()")
	p.wantText("#replay-broken", "1 broken")
	p.wantInSight("#play")
	p.look("towers-replay")
	p.run("[...document.querySelectorAll('.log button')].find(b => b.textContent.includes(' jams ')).click()")
	p.wantText("#replay-broken", "0 broken") // the first jam comes before the first break, and outlasts it
	p.wantText("#replay-jammed", "1 jammed")

	p.tap("#rewind")
	p.wantText("#replay-clock", "0:00.0")
	p.tap("#play")
	moved := func(got string) bool { return got != "0" }
	p.await("document.querySelector('#replay-time').value", "the replay to move", moved)
	p.tap("button >> Pause")
	paused := p.text("#replay-clock")
	p.run("await new Promise(done => setTimeout(done, 400))")
	p.wantText("#replay-clock", paused)

	p.run("document.querySelector('#replay-time').focus()")
	p.press(kb.End)
	p.want("document.querySelector('#replay-marching').textContent", "0 marching")
	p.press(strings.Repeat(kb.ArrowLeft, 10))
	end := eval[string](p, "document.querySelector('#replay-time').max")
	p.tap("#speed button >> 8×")
	p.tap("#play")
	p.wantValue("#replay-time", end)
	p.wantCount("button >> Play", 1)
}

func TestTowersAdviceComesTrue(t *testing.T) {
	p := open(t, "#towers?view=advice")
	p.wantText("#points-advice .verdict", "Path B is weaker")
	p.wantText("#heat-advice .verdict", "Build Archer at")
	p.wantText("#attack-advice .verdict", "% breach")
	p.look("towers-advice")

	_, promised, _ := strings.Cut(p.text("#attack-advice .verdict"), ": ")
	p.tap("#use-best")
	p.wantText("#outcome .verdict", promised)

	p.wantText("#heat-advice .verdict", " points")
	_, promised, _ = strings.Cut(strings.TrimSuffix(p.text("#heat-advice .verdict"), " points"), ": ")
	after := eval[string](p, "String(+document.querySelector('#points-advice').dataset.b "+promised+")")
	p.tapTile("A7")
	p.wantText("#build-picked", "Build at A7")
	p.doubleTap("#build-best")
	p.wantText("#heat-advice .verdict", " points")
	p.wantAttr("#points-advice", "data-b", after)
}

func TestTowersLongSearchesCanBeCancelled(t *testing.T) {
	p := open(t, fullTowersBattle(74)+"&view=advice&tick=0.02&walker-speed=0.1")
	p.wantCount("#heat-advice [role=progressbar]", 1)
	p.tap("#heat-advice button >> Cancel")
	p.wantText("#heat-advice", "Cancelled at")
	p.tap("#heat-advice button >> Carry on")
	p.wantText("#heat-advice", "Trying every tile")
}

func TestTowersOwnStatsAndAssumptions(t *testing.T) {
	p := open(t, "#towers?view=stats&map=C3:Archer&waves=Rider")
	p.look("towers-stats")
	p.tap(".entry[data-name=Archer]")
	p.look("towers-row")
	p.fill("#row-name", "<b>My bow")
	p.fill("#row-damage", "15")
	p.tap("#row-delete")
	p.wantText("dialog [role=alert]", "“<b>My bow” is on the map")
	p.tap("#row-done")
	p.tap(".entry[data-name=Rider]")
	p.fill("#row-speed", "0")
	p.fill("#row-health", "99999999")
	p.tap("#row-done")

	p.tap("#parts button >> Assumptions")
	p.look("towers-assumptions")
	p.fill("#time-limit", "1")
	p.wantText("#outcome", "changed 1 assumption")
	p.visit(suite.url + "#" + p.sharedFragment())
	p.tap("#views button >> Simulator")
	p.wantText("#outcome", "Time ran out, so the battle was stopped at 1:00.0")
	p.wantCount("#outcome .example", 0)
	p.tap("#help")
	p.wantText("dialog", "Assumptions that are built in")
}

func TestTowersSecondRowOfOneNameNeedsAnotherLevel(t *testing.T) {
	p := open(t, "#towers?view=stats")
	p.tap(".entry[data-name=Archer]")
	p.fill("#row-level", "2")
	p.wantText("#row-level-error", "Another row, “Archer II”, has that name at level 2")
	p.fill("#row-level", "1")
	p.tap("#row-duplicate")
	p.fill("#row-name", "Archer")
	p.wantText("#row-name-error", "Another row, “Archer”, has that name")
	p.wantCount(".entry[data-name='Archer 2']", 1)
	p.fill("#row-level", "3")
	p.wantCount("dialog .field-error", 0)
	p.tap("#row-done")
	p.reload()
	p.want(all(".entry")+".slice(0, 4).map(e => e.dataset.name).join()", "Archer,Archer II,Archer III,Ballista")
}

func TestTowersImportAndExport(t *testing.T) {
	p := open(t, "#towers?view=stats")
	const table = "name\ttype\tera\thp\trange\tdamage\treload\nArcher\tshooter\t1\t200\t2,5\t1.400\t0,8\n" +
		"Hut\tshed\t1\t1\t1\t1\t1"
	p.paste("#import-text", table)
	p.wantText("#import-preview [role=alert]", "Row 3, Type: “shed” is not one of")
	p.wantText("#import-preview", "replaces 1 row")
	p.look("towers-import")
	p.tap("#import-confirm")
	p.wantText(".entry[data-name=Archer]", "range 2.5, damage 1,400")
	p.wantText("#outcome .verdict", "25 of 26 rows are examples")

	p.keepDownloads()
	p.tap("#import-export")
	hasArcher := func(got string) bool { return strings.Contains(got, "Archer,shooter,1,1,,200,,,2.5,1400,0.8") }
	p.await("window.exported?.text()", "the imported archer", hasArcher)
	p.tap("#undo")
	p.wantText("#outcome .verdict", "26 of 26")
}

// BenchmarkTowersFullMapTap times a change on the fullest map, with its new battle, up to the next paint.
func BenchmarkTowersFullMapTap(b *testing.B) {
	p := open(b, fullTowersBattle(75)+"&view=map")
	p.run("document.querySelector('#board').focus()")
	p.press(strings.Repeat(kb.ArrowRight, 3) + strings.Repeat(kb.ArrowDown, 2))
	benchTap(b, p, "#tower-building")
}

// BenchmarkTowersBattle times the simulator inside the page. Each link has another gap, so none is cached.
func BenchmarkTowersBattle(b *testing.B) {
	for name, towerCount := range map[string]int{"75 towers": 75, "baseline without towers": 0} {
		b.Run(name, func(b *testing.B) {
			link := fullTowersBattle(towerCount) + "&view=squad&gap="
			p := open(b, link+"3")
			first := eval[float64](p, "+outcome.dataset.ms")
			var times []float64
			for b.Loop() {
				gap := fmt.Sprint(4 + len(times)%2)
				p.follow(link + gap)
				p.wantValue("#gap", gap)
				p.wantAttr("#outcome", "data-sent", "60")
				times = append(times, eval[float64](p, "+outcome.dataset.ms"))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(first, "ms/first-battle")
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "ms/median-battle")
			b.ReportMetric(times[0], "ms/fastest-battle")
		})
	}
}
