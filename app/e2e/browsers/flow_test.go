//go:build !js

package browsers

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"battlecalc/app/e2e/chromium"
	"battlecalc/app/internal/games"
	"battlecalc/app/internal/pack"
)

const (
	ready   = "!!document.querySelector('[data-ready]')"
	verdict = "$('.verdict')[0]?.textContent"
)

// viewers are the pages that show Battlecalc as a phone's HTML viewer might.
var viewers = map[string]string{
	"frame.html": `<!doctype html><body style="margin:0">
		<iframe sandbox="allow-scripts" src="index.html" width="390" height="844" style="border:0"></iframe>`,
	"blob.html": `<!doctype html>
		<script>fetch("index.html").then(r => r.blob()).then(b => { location = URL.createObjectURL(b) })</script>`,
}

func TestEngines(t *testing.T) {
	names := strings.Fields(os.Getenv("BROWSERS"))
	if len(names) == 0 {
		t.Skip("make test-browsers runs this")
	}
	page, err := pack.Page("../../..", pack.Product)
	check(t, err)
	check(t, chromium.ShareTempDir())
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "index.html"), page, 0o644))
	for name, html := range viewers {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(html), 0o644))
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()

	answers := answers{}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			if engines[name] == nil {
				t.Fatal("the engines are chromium, firefox and webkit")
			}
			send := engines[name](t)
			t.Log(window{t: t, send: send}.eval("navigator.userAgent"))
			file := chromium.FileURL(filepath.Join(dir, "index.html"))
			t.Run("disk", func(t *testing.T) { fromDisk(window{t, send, "mouse"}, file, answers) })
			t.Run("blob", func(t *testing.T) { fromBlob(window{t, send, "mouse"}, server.URL+"/blob.html", answers) })
			finger := "touch"
			if name == "webkit" {
				finger = "mouse" // which is what WebKitGTK's driver makes of a touch
			}
			t.Run("frame", func(t *testing.T) { inFrame(window{t, send, finger}, server.URL+"/frame.html", answers) })
		})
	}
}

// answers holds the first result seen at each point of the flow. Every other run must give the same.
type answers map[string]string

func (a answers) agree(w window, point, expression string) string {
	w.t.Helper()
	if _, known := a[point]; !known {
		a[point] = w.await(expression, "a result", func(got string) bool { return got != "" && got != "undefined" })
	}
	w.want(expression, a[point])
	return a[point]
}

func fromDisk(w window, url string, a answers) {
	w.visit(url)
	w.want(ready, "true")
	for _, game := range games.All() {
		w.play(game.ID, a)
		link := w.eval("location.hash")
		w.visit(url)
		w.want(ready, "true")
		w.tap("$('#game-" + game.ID + "')[0]")
		w.want("location.hash", link) // from storage
		w.tour(game.ID)
	}
	w.playTheMap()
	w.drawAPath()
	w.tap("$('#backup')[0]")
	w.want("$('dialog').length + ' ' + $('.warning').length", "1 0") // or Escape could come before the dialog
	w.shoot("backup")
	w.press(escape)
	w.want("$('dialog, .warning').length", "0")
	w.goBack()
}

// goBack checks that Back closes a sheet, and then leaves a link.
func (w window) goBack() {
	w.t.Helper()
	own := w.eval("location.hash")
	w.eval("location.hash = 'foe?attack=20'")
	w.want("$('#guest-leave, #attacker-attack').length", "2")
	w.tap("$('#help')[0]")
	w.want("$('dialog').length", "1")
	w.eval("history.back()")
	w.want("$('dialog').length + ' ' + $('#attacker-attack')[0]?.value", "0 20")
	w.eval("history.back()")
	w.want("$('.game-foe').length + location.hash", "0"+own)
}

func fromBlob(w window, url string, a answers) {
	w.visit(url)
	w.want("location.protocol + "+ready, "blob:true")
	// Firefox shows a driver the page through a wrapper.
	w.eval("delete (window.wrappedJSObject ?? window).Navigator.prototype.clipboard")
	for _, game := range games.All() {
		w.play(game.ID, a)
		w.tap("$('#share')[0]")
		w.want("$('#uncopied')[0]?.value.split('\\n')[1].split('?')[0]", "#"+game.ID)
		w.press(escape)
		w.want("$('dialog, .warning').length", "0")
	}
}

func inFrame(w window, url string, a answers) {
	w.visit(url)
	w.do(switchToFrame, object{"id": 0})
	w.want(ready, "true")
	w.want("$('.warning').map(e => e.textContent.slice(0, 17))", "Storage is denied")
	w.tap("$('.warning button')[0]")
	for _, game := range games.All() {
		w.play(game.ID, a)
		w.tour(game.ID)
		w.tap("$('#help')[0]")
		w.want("$('dialog .help').length > 0", "true")
		w.shoot(game.ID + "-help")
		w.tap("$('dialog .sheet-head button')[0]")
		w.want("$('dialog, .warning').length", "0")
	}
	w.playTheMap()
	w.drawAPath()
}

// playTheMap moves a unit to the middle of the board, copies that as a picture, and lays it over another.
func (w window) playTheMap() {
	w.t.Helper()
	w.eval("location.hash = 'polytopia?mode=map&q=ri+@C2+vs+wa+@G7&select=C2'")
	w.want("$('#map .reach').length", "1")
	w.tap("$('#map')[0]")
	w.want("$('#outcome')[0].dataset.tiles", "D4,G7")
	w.tap("$('#map-copy-picture')[0]")
	w.want("/Picture copied|in your downloads/.test(document.getElementById('toast').textContent)", "true")
	w.tap("$('#map-tool button')[1]")
	w.want("$('#outcome')[0].dataset.proven", "true")
	w.tap("$('#map-tool button')[5]")
	w.want("$('#map-paste').length", "1")
	w.eval(`(input => {
		const transfer = new DataTransfer(), svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
		transfer.items.add(new File([svg], 'game.svg', {type: 'image/svg+xml'}));
		input.files = transfer.files;
		input.dispatchEvent(new Event('change')) })(document.getElementById('map-picture'))`)
	w.want("document.querySelectorAll('#map image').length", "1")
	w.tap("$('#map-unpicture')[0]")
}

// drawAPath drags a path over two tiles of Battles & Defence's map, zooms in, and pans.
func (w window) drawAPath() {
	w.t.Helper()
	const board = "$('#board')[0]"
	w.eval("location.hash = 'towers?view=map&map=&path-a='")
	w.want("$('#tools button').length", "6")
	w.tap("$('#tools button')[3]")
	var tile int
	_, _ = fmt.Sscan(w.eval("Math.round("+board+".getScreenCTM().a * 100)"), &tile)
	w.stroke(board, 2*tile)
	w.want("$('#outcome')[0].textContent.includes('stops at H6')", "true")
	w.tap("$('#tools button')[1]")
	w.tap("$('#board-zoom-in')[0]")
	w.want("$('#board-fit')[0].disabled", "false")
	left := w.eval(board + ".viewBox.baseVal.x")
	w.stroke(board, tile)
	w.want(board+".viewBox.baseVal.x < "+left, "true")
	w.shoot("towers-board")
}

// play is a game's main flow: open it, type a number that changes the result, undo and redo, and calculate.
func (w window) play(game string, a answers) {
	w.t.Helper()
	if w.count("#game-"+game) > 0 {
		w.tap("$('#game-" + game + "')[0]")
	} else { // a driver cannot reach the system's own menu
		w.eval(`(menu => {
			const games = [...document.querySelectorAll('.games button')];
			menu.selectedIndex = games.findIndex(e => e.id === 'game-` + game + `');
			menu.dispatchEvent(new Event('change')) })($('#game')[0])`)
	}
	w.want("$('.screen.game-"+game+"').length", "1")
	const result = "document.getElementById('outcome')?.textContent"
	example := a.agree(w, game+" example", result)
	w.tap("$('.number input')[0]")
	w.want("$('.number input')[0].value", "")
	w.press("2")
	w.await(result, "another result", func(got string) bool { return got != example })
	edited := a.agree(w, game+" edited", result)
	w.tap("$('#undo')[0]")
	w.want(result, example)
	w.tap("$('#redo')[0]")
	w.want(result, edited)
	if w.count(".screen .primary") > 0 {
		w.tap("$('.screen .primary')[0]")
	}
	w.await(verdict, "a verdict", func(got string) bool { return got != "undefined" })
}

// tour opens each of the game's tabs.
func (w window) tour(game string) {
	w.t.Helper()
	for i := range w.count(".tabs button") {
		tab := fmt.Sprintf("$('.tabs button')[%d]", i)
		w.tap(tab)
		w.want(tab+".getAttribute('aria-pressed')", "true")
		w.want("$('.screen .panel').length > 0 && !/Something went wrong|NaN/.test($('main')[0].textContent)", "true")
		w.want("document.documentElement.scrollWidth - document.documentElement.clientWidth", "0")
		w.eval("scrollTo(0, 0)")
		w.shoot(game + "-" + w.eval(tab+".textContent"))
	}
}
