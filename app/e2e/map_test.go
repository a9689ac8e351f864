//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"

	"battlecalc/units/cell"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const mapLink = "#polytopia?mode=map&rules=124"

func (p *tab) wantUnits(attackers, defenders, tiles string) {
	p.t.Helper()
	p.wantAttr("#outcome", "data-tiles", tiles)
	p.wantHP(attackers, defenders)
}

func (p *tab) wantKey(key, value string) {
	p.t.Helper()
	p.want("new URLSearchParams(location.hash.split('?')[1]).get("+quote(key)+") ?? ''", value)
}

func (p *tab) useTool(name string) {
	p.t.Helper()
	p.tap("#map-tool button >> " + name)
}

// wantOnFirstScreen checks that elements show whole, at the top of the page and the start of their rows.
func (p *tab) wantOnFirstScreen(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		p.wantCount(selector, 1)
		p.want(`(box => box.top + scrollY >= 48 && box.bottom + scrollY <= innerHeight && box.right <= innerWidth)(`+
			all(selector)+`[0].getBoundingClientRect())`, "true")
	}
}

func TestASiegeIsEnteredInFewTaps(t *testing.T) {
	p := open(t, "")
	p.run("window.taps = 0; addEventListener('pointerdown', () => taps++, true)")
	tap := func(selector string) {
		t.Helper()
		p.wantOnFirstScreen(selector)
		p.tap(selector)
	}
	type entry struct{ key, tiles, hp string }
	enter := func(group string, entries ...entry) {
		t.Helper()
		for _, e := range entries {
			tap(group + " button >> " + e.key)
			if p.touchTiles(strings.Fields(e.tiles)...); e.hp != "" {
				tap("#map-hp button >> " + e.hp)
			}
		}
	}
	tap("#mode button >> Map")
	tap("#map-clear")
	enter("#map-palette", entry{"Catapult", "B4 B5", ""}, entry{"Knight", "A5", ""}, entry{"Rider", "C6 C3", "8"},
		entry{"Swordsman", "D4", "11"})
	tap("#map-tool button >> Theirs")
	enter("#map-palette", entry{"Defender", "E5", ""}, entry{"Swordsman", "E4", "12"}, entry{"Archer", "F4", "6"},
		entry{"Catapult", "F6", ""}, entry{"Knight", "G5", ""})
	p.look("map-placing")
	tap("#map-tool button >> Terrain")
	enter("#map-brushes", entry{"Mountain", "D6 C2", ""}, entry{"Forest", "D3 F4", ""}, entry{"Water", "G2 G3", ""},
		entry{"Their wall", "E5", ""})
	p.look("map-painting")

	for key, want := range map[string]string{
		"q": "ca @B4, ca @B5, kn @A5, ri @C6, ri 8 @C3, sw 11 @D4 vs de @E5, sw 12 @E4, ar 6 @F4, ca @F6, kn @G5",

		"mountain": "C2,D6", "forest": "D3,F4", "water": "G2-G3", "wall": "E5", "d-land": "D4-F6",
	} {
		p.wantKey(key, want)
	}
	taps := eval[int](p, "taps")
	if t.Logf("%d taps", taps); taps > 45 {
		t.Errorf("%d taps, want 45 at most", taps)
	}
}

func TestATurnIsPlayedWalkedAndShared(t *testing.T) {
	p := open(t, mapLink)
	p.touchTiles("A5")
	p.wantCount("#map .options .badges", 3)
	p.wantOnFirstScreen("#outcome", "#map", "#map-end-turn", "#map-unit")
	p.look("map-selected")

	p.touchTiles("G7")
	p.wantText("#outcome [role=alert]", "G7 is too far for the Knight.")
	p.touchTiles("E3") // a move and a strike, so it is previewed first
	p.wantText(".verdict", "Their Archer would die")
	p.wantKey("play", "")
	p.look("map-preview")
	p.touchTiles("E3", "F4", "F5")
	p.tap("#map-actions button >> Promote")
	const chain = "A5-D3,D3xE3,E3xF4,F4xF5,F5:promote"
	p.wantKey("play", chain)
	p.wantUnits("15,7,10,10", "15,0,0,0,10", "F5,C3,B4,C7,E5,-,-,-,D6")

	p.doubleTap("#map-end-turn")
	p.wantText(".verdict", "Their turn: they lost 3, you 0")
	p.wantText("#map-remarks", "No stars are spent")
	p.touchTiles("D6", "C7")
	p.wantText("#map-detail", "Their Warrior on D6 strikes C7. Your Rider: −6, 4\u00a0left.")
	p.wantCount("#map .token.attack[data-tile=C7]", 1)
	p.look("map-played")

	p.tap("#map-back")
	p.tap("#map-back")
	p.reload()
	p.wantKey("play", chain)
	p.wantKey("ahead", "end,D6xC7")
	text := p.copied("#map-copy-text")
	for _, part := range []string{"2. Your Knight on D3 strikes E3. Their Archer: dies.", "&ahead=end,D6xC7"} {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
	friend := open(t, "")
	friend.paste("#open-link", text)
	friend.tap("#map-steps li:last-child button")
	friend.wantAttr("#outcome", "data-attackers", "15,9,10,4")

	p.do(toFront)
	p.tap("#map-shelf summary")
	p.fill("#map-saved-name", "Chain"+kb.Enter)
	p.tap("#map-clear")
	p.wantUnits("", "", "")
	second := p.sibling()
	second.visit(suite.url)
	second.wantUnits("", "", "")
	second.tap("#map-shelf summary")
	second.tap("#map-saved button >> Load Chain")
	p.do(toFront)
	p.wantKey("play", chain+",end,D6xC7")
}

func TestSplashAndStingsArePreviewedOnEveryone(t *testing.T) {
	p := open(t, mapLink+"&water=E2&q=dr+@B4,wa+@C2,do+@E6+vs+wa+@D4,ar+@D5,ri+3+@E4,je+@E2")
	p.touchTiles("B4", "D4")
	p.wantText("#map .preview", "−7")
	p.wantCount("#map .preview .badge", 3)
	p.wantText("#map-detail", "Tap again to do it. Their Archer: −7, 3\u00a0left. Their Rider: dies.")
	p.look("map-splash")
	p.touchTiles("D4", "C2")
	p.wantText("#map .options", "−5")
	p.touchTiles("D2")
	p.wantText("#map-detail", "Your Warrior: stung, −5")
	p.touchTiles("D2", "E6")
	p.tap("#map-actions button >> Explode")
	p.wantCount("#map .preview .badge", 2)
	p.tap("#map-actions button >> Explode")
	p.wantKey("play", "B4xD4,C2-D2,E6:explode")

	// A mouse previews on its way, so one click will do.
	p.tap("#map-steps button")
	p.touchTiles("B4")
	at := p.tileSpot("D5")
	p.do(chromedp.MouseEvent("mouseMoved", at.X, at.Y))
	p.wantText(".verdict", "Their Archer would die")
	p.do(chromedp.MouseClickXY(at.X, at.Y))
	p.wantKey("play", "B4xD5")
}

func TestPaintingAndItsMistakes(t *testing.T) {
	p := open(t, mapLink+"&q=wa+@C3+vs+ar+@E5")
	p.useTool("Terrain")
	p.tap("#map-brushes button >> Water")
	p.dragOver("A3", "E3")
	p.wantKey("water", "A3-B3,D3-E3")
	p.wantText("#outcome [role=alert]", "The Warrior cannot stand on water at C3")
	p.tap("#undo")
	p.wantKey("water", "")

	p.tap("#map-brushes button >> Port")
	p.touchTiles("A1")
	p.wantText("#outcome [role=alert]", "The port on A1 would be on land")
	p.tap("#map-brushes button >> Mountain")
	p.touchTiles("E5", "A1", "B1", "A1")
	p.wantKey("mountain", "B1,E5")
	p.wantKey("d-techs", "climbing")
	p.tap("#map-d-techs button >> Climbing")
	p.wantText("#toast", "The Archer needs Climbing for the mountain on E5.")

	p.tap("#map-grow-nw")
	p.tap("#map-grow-sw")
	p.wantKey("size", "8x8")
	p.wantUnits("10", "10", "D3,F5")
	p.follow("polytopia?mode=map&size=30x2&q=wa+@A1")
	p.tap("#map-grow-se")
	p.wantText("#outcome [role=alert]", "at most 30×30")
	p.follow("polytopia?mode=map&q=wa+@A1&play=A1-C1")
	p.wantText(".warning", "step 1, A1-C1. C1 is too far for the Warrior.")
	p.wantUnits("10", "", "A1")
}

func TestAStrokeThatRulesOutStepsSaysSoAndIsUndoneWhole(t *testing.T) {
	p := open(t, mapLink+"&size=5x1&q=kn+@A1+vs+wa+@E1&play=A1-D1,D1xE1")
	p.useTool("Terrain")
	p.dragOver("B1", "C1")
	p.wantKey("forest", "B1-C1")
	p.wantText("#map-detail", "Undo brings back the 2 steps.")
	p.tap("#undo")
	p.wantKey("play", "A1-D1,D1xE1")
	p.wantKey("forest", "")
}

func TestAUnitsControlsAndTheTypedLine(t *testing.T) {
	p := open(t, mapLink+"&mountain=A3&water=G1")
	p.fill("#map-line", "kn @B2, ar 7 @A3 vs de @B2")
	p.wantText("#map-line-error", "B2 has a unit on it")
	p.press(kb.Backspace + "5")
	p.wantUnits("10,7", "15", "B2,A3,B5")
	p.wantKey("a-techs", "climbing")
	p.wantText("#map-understood", "Your Archer on A3: 7 of 10 HP, defence bonus.")

	p.touchTiles("B2")
	for _, label := range []string{"2 kills", "Poison", "Moved"} {
		p.tap("#map-marks button >> " + label)
	}
	p.tap("#map-lift")
	p.touchTiles("C2", "A3")
	p.tap("#map-marks button >> Veteran")
	p.wantValue("#map-line", "kn p kills2 moved @C2, ar v 7 @A3 vs de @B5")
	p.doubleTap("#map-delete")
	p.wantUnits("10", "15", "C2,B5")

	p.useTool("Theirs")
	p.choose("#map-tribe", "Naval")
	p.tap("#map-palette button >> Bomber")
	p.touchTiles("G1")
	p.choose("#map-passenger", "Defender")
	p.choose("#map-tribe", "Polaris")
	p.reload()
	p.wantValue("#map-line", "kn p kills2 moved @C2 vs de @B5, de bo @G1")
	p.want(all("#map-palette button")+".slice(0, 2).map(e => e.textContent)", "Bomber,Mooni")
	p.useTool("Yours")
	p.wantText("#map-palette [aria-pressed=true]", "Warrior")
}

func TestMultisUnitsAreBroughtOver(t *testing.T) {
	p := open(t, "#polytopia?rules=124&q=kn+4,+ri+vs+de+w,+ar+d")
	p.tap("#mode button >> Map")
	p.tap("#map-clear")
	p.tap("#map-bring")
	p.wantText("#map-detail", "Left behind: defence bonuses")
	p.look("map-bringing")
	p.touchTiles("A1", "B1", "G7")
	p.tap("#undo")
	p.touchTiles("E5", "F5")
	p.wantKey("q", "kn 4 @A1, ri @B1 vs de @E5, ar @F5")
	p.wantKey("wall", "E5")
	p.wantCount("#map-palette", 1)
}

func TestTheMapByKeyboard(t *testing.T) {
	p := open(t, mapLink+"&forest=B1&q=sw+@A1+vs+ri+@C1")
	p.run("document.getElementById('map').focus()")
	p.wantText("#map-status", "A1: field. Your Swordsman, 15 of 15 HP.")
	p.press(kb.Enter + kb.ArrowRight)
	p.wantText("#map-status", "B1: forest. In reach.")
	p.press(kb.Enter)
	p.press("n")
	p.wantText("#map-status", "C1: field. Their Rider, 10 of 10 HP. Can be attacked.")
	p.wantText(".verdict", "Their Rider would die")
	p.press(kb.Enter)
	p.wantUnits("15", "0", "C1,-")

	width := p.tileWidth()
	p.press("++")
	p.wantTileWidth(width * 1.4 * 1.4)
	p.press(strings.Repeat(kb.ArrowDown, 6))
	p.tileSpot("C7") // which is in view
	p.press("0")
	p.wantTileWidth(width)

	// A screen reader on a phone has buttons in place of the keys.
	p.tap("#map-cursor summary")
	p.tap("#map-cursor button >> Next unit")
	p.tap("#map-cursor button >> Tap the tile")
	p.wantKey("select", "")
	p.tap("#map-cursor button >> Previous column")
	p.wantText("#map-status", "B1: forest.")
}

func (p *tab) tileWidth() float64 {
	return eval[float64](p, "document.getElementById('map').getScreenCTM().a * 100")
}

func (p *tab) wantTileWidth(want float64) {
	p.t.Helper()
	p.want(fmt.Sprintf("Math.abs(document.getElementById('map').getScreenCTM().a * 100 - %f) < 0.5", want), "true")
}

// spread pinches two fingers apart, round a spot, to twice their distance.
func (p *tab) spread(at spot) {
	p.t.Helper()
	apart := func(by float64) []spot { return []spot{{at.X - by, at.Y}, {at.X + by, at.Y}} }
	p.swipe(apart(30), apart(45), apart(60))
}

func TestTheMapPansAndZooms(t *testing.T) {
	p := open(t, mapLink+"&size=9x9")
	near := func(got, want spot) {
		t.Helper()
		if math.Hypot(got.X-want.X, got.Y-want.Y) > 2 {
			t.Errorf("the tile is at %v, want %v", got, want)
		}
	}
	p.useTool("Terrain")
	width, at := p.tileWidth(), p.tileSpot("F4")
	p.spread(at)
	p.wantTileWidth(2 * width)
	near(p.tileSpot("F4"), at)
	p.wantKey("forest", "")

	p.useTool("Yours")
	moved := spot{at.X - 50, at.Y + 30}
	p.swipe([]spot{at}, []spot{moved})
	near(p.tileSpot("F4"), moved)
	p.touchTiles("F4")
	p.wantUnits("10", "", "F4")

	command(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: "mouseWheel", X: moved.X, Y: moved.Y, DeltaX: 1, DeltaY: -150,
	})
	p.wantTileWidth(2 * math.Sqrt2 * width)
	near(p.tileSpot("F4"), moved)
	p.tap("#map-fit")
	p.wantTileWidth(width)
}

// screenshot returns a PNG of diamonds in the game's proportions, in a colour that the page has nowhere.
func screenshot(t *testing.T) string {
	picture := image.NewRGBA(image.Rect(0, 0, 600, 900))
	for y := range 900 {
		for x := range 600 {
			shade := uint8((x*3+y*5)/600+(y*5-x*3+1800)/600) % 2 * 60
			picture.Set(x, y, color.RGBA{R: 250, G: shade, B: 150, A: 255})
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestTheMapOverAScreenshot(t *testing.T) {
	p := open(t, mapLink+"&size=7x7")
	place := func() string {
		return eval[string](p, `(b => [b.x, b.y, b.width].map(Math.round).join())(`+all("#map image")+
			`[0].getBoundingClientRect())`)
	}
	p.useTool("Picture")
	p.chooseFile("#map-picture", "notes.png", "no picture")
	p.wantText("#outcome [role=alert]", "“notes.png” is no picture")
	p.chooseFile("#map-picture", "game.png", screenshot(t))
	p.wantCount("#map image", 1)
	p.look("map-fitting")

	before, width := place(), p.tileWidth()
	p.spread(p.tileSpot("D4"))
	p.dragOver("D4", "E4")
	if p.wantTileWidth(width); place() == before {
		t.Errorf("the picture is still at %s", before)
	}
	p.tap("#map-fits")
	p.touchTiles("C3")
	p.look("map-over-picture")

	// The picture keeps its place under a unit as the board grows, and through Undo.
	const offset = `(([a, b]) => Math.round((a.x - b.x) / b.width * 200))(['#map .token .base', '#map image']` +
		`.map(s => document.querySelector(s).getBoundingClientRect()))`
	fitted := eval[string](p, "String("+offset+")")
	p.tap("#map-grow-nw")
	p.wantKey("q", "wa @D3 vs")
	p.want(offset, fitted)
	p.tap("#undo")
	p.want(offset, fitted)
	p.want("(location.href + JSON.stringify(localStorage)).includes('blob:')", "false")

	// The copy has the board and its unit, and nothing of the screenshot.
	p.run(`navigator.clipboard.write = async ([item]) => { window.png = await item.getType('image/png') }`)
	p.tap("#map-copy-picture")
	p.wantText("#toast", "Picture copied.")
	p.want(`createImageBitmap(png).then(image => {
		const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
		pen.drawImage(image, 0, 0);
		const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
		return [0xff6bd1a4, 0xff173acf, 0xff9600fa].map(colour => pixels.includes(colour));
	})`, "true,true,false")

	p.useTool("Picture")
	p.tap("#map-unpicture")
	p.wantCount("#map image", 0)
	p.run(`const clipboardData = new DataTransfer();
		clipboardData.items.add(new File([png], 'image.png'));
		document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}))`)
	p.wantCount("#map image", 1)
}

// BenchmarkMapTap paints and wipes a forest, and selects and drops a Knight, among 20 units.
func BenchmarkMapTap(b *testing.B) {
	const units = "kn+@D6,wa+@C4,ri+@B7,ar+@A3,sw+@D8,ca+@B5,kn+@C2,ri+@D1,de+@A9,gi+@C9+vs+" +
		"wa+@G6,de+@J6,ar+@K5,ri+@G3,sw+@H8,kn+@J2,ca+@K9,wa+@I10,ri+@I1,gi+@K7"
	for _, size := range []int{11, 20, 30} {
		// A third of the tiles are forest, and every sixth row is a road.
		var forest, road []string
		for i := range size * size {
			if name := cell.Name(i%size, i/size); i/size%6 == 5 {
				road = append(road, name)
			} else if (i%size+2*(i/size))%3 == 0 {
				forest = append(forest, name)
			}
		}
		link := fmt.Sprintf("%s&size=%dx%d&forest=%s&road=%s&q=%s", mapLink, size, size,
			strings.Join(forest, ","), strings.Join(road, ","), units)
		for _, tap := range [][3]string{{"paint", "Terrain", "F5"}, {"select", "Play", "D6"}} {
			b.Run(fmt.Sprintf("%s-%dx%d", tap[0], size, size), func(b *testing.B) {
				p := open(b, link)
				p.useTool(tap[1])
				at := p.tileSpot(tap[2])
				p.run(fmt.Sprintf(`const map = document.getElementById('map'), at = {clientX: %f, clientY: %f};
					map.click = () => map.dispatchEvent(new MouseEvent('click', at))`, at.X, at.Y))
				benchTap(b, p, "#map", "#map")
			})
		}
	}
}
