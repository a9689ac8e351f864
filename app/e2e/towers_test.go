//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tileCentre returns where a tile such as "C7" of an 11 by 11 map is on the screen.
func (p *tab) tileCentre(name string) (x, y float64) {
	p.t.Helper()
	p.centre("#board")
	var row float64
	if _, err := fmt.Sscan(name[1:], &row); err != nil {
		p.t.Fatal(err)
	}
	const grass = "(b => [b.x, b.y, b.width / 11])(document.querySelector('#board .grass').getBoundingClientRect())"
	box := eval[[3]float64](p, grass)
	return box[0] + box[2]*(float64(name[0]-'A')+0.5), box[1] + box[2]*(row-0.5)
}

func (p *tab) tapTile(name string) {
	p.t.Helper()
	p.do(chromedp.MouseClickXY(p.tileCentre(name)))
	p.settle()
}

// dragThumb touches each tile in turn without lifting.
func (p *tab) dragThumb(tiles ...string) {
	p.t.Helper()
	var points []*input.TouchPoint
	for _, name := range tiles {
		x, y := p.tileCentre(name)
		points = append(points, &input.TouchPoint{X: x, Y: y})
	}
	for i := range len(points) + 1 {
		touch := input.DispatchTouchEventParams{Type: "touchMove", TouchPoints: points[i:min(i+1, len(points))]}
		switch i {
		case 0:
			touch.Type = "touchStart"
		case len(points):
			touch.Type = "touchEnd"
		}
		if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, touch); err != nil {
			p.t.Fatal(err)
		}
		p.run("await new Promise(requestAnimationFrame)")
		p.settle()
	}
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
	p.tap("#boss")
	p.fill("#escort", "3")
	p.wantText("#escort-card .verdict", "−30%")
	p.wantText("#outcome .verdict", "pays 262.5")
	p.fill("#fallen", "12345.67")
	p.wantText("#outcome .stat", "4,320.9845")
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
	p.tap("#zoom")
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
	const firing = "!document.querySelector('#replay-firing').textContent.startsWith('0')"
	p.want("document.querySelector('#replay-time').value > 5000 && "+firing, "true")
	p.look("towers-replay")
	p.tap("#log summary")
	p.run("[...document.querySelectorAll('.log button')].find(b => b.textContent.includes(' breaks ')).click()")
	p.wantText("#replay-broken", "1 broken")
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
	p.tap("#build-best")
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
