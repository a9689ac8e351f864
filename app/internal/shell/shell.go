package shell

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

const lastGameKey = "game"

// Shell is the page's root component.
type Shell struct {
	app.Compo

	games    []Game
	screens  []Screen // each built when first shown
	current  int
	store    *store.Store
	messages *Messages
	helpOpen bool
	update   updateOffer
	backups  backups

	short, shortInFragment bool
	linkWarning            string
	badLink                bool // the address asks for something else than what is shown
	addressRetries         int
	addressRetryDue        bool
}

// New returns the page for a list of games. The first is the one that a new user sees.
func New(games []Game, backend store.Backend) *Shell {
	messages := &Messages{}
	saved := store.New(backend, messages.Warn)
	return &Shell{games: games, screens: make([]Screen, len(games)), messages: messages, store: saved}
}

// OnInit picks what to show, before the first render.
func (s *Shell) OnInit() {
	if browser.StorageDenied() {
		const denied = "Storage is denied here, so your work lasts only while the page is open."
		s.messages.Warn(denied + " Share gives a link that keeps it.")
	}
	if !browser.Revisited() { // a browser can scroll back only to what is there at once
		ui.StartInStages()
	}
	s.openLastGame()
	_, s.short = cutShort(browser.Query())
	s.follow(browser.Fragment())
}

func (s *Shell) openLastGame() {
	s.store.Load(lastGameKey, func(id string) error {
		s.current = max(0, s.gameIndex(id))
		return nil
	})
}

// OnMount connects the page to the browser's events.
func (s *Shell) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	ui.Attach(ctx, s.messages.reportPanic)
	// go-app's own navigation fails on an address that net/url refuses, such as one with "50%".
	app.Window().Set("onpopstate", nil)
	app.Window().Set("onclick", nil)
	browser.Listen("hashchange", func(app.Event) { ui.Later(func() { s.follow(browser.Fragment()) }) })
	browser.Listen("storage", func(app.Event) { ui.Later(s.store.Refresh) })
	browser.Listen("keydown", s.undoByKeyboard)
	browser.OnUpdate(func() { s.update = updateOffered })
}

func (s *Shell) undoByKeyboard(e app.Event) {
	key := strings.ToLower(e.Get("key").String())
	if key != "z" && key != "y" || !e.Get("ctrlKey").Truthy() && !e.Get("metaKey").Truthy() {
		return
	}
	if _, typing := browser.Find("input:focus:not([type=checkbox]), textarea:focus"); typing {
		return // a field has its own undo
	}
	e.PreventDefault()
	if key == "y" || e.Get("shiftKey").Truthy() {
		ui.Later(s.screen().Redo)
	} else {
		ui.Later(s.screen().Undo)
	}
}

func (s *Shell) gameIndex(id string) int {
	return slices.IndexFunc(s.games, func(g Game) bool { return strings.EqualFold(g.ID, id) })
}

func (s *Shell) screen() Screen {
	if s.screens[s.current] == nil {
		game := s.games[s.current]
		host := &Host{Store: s.store, Messages: s.messages, game: game.ID, changed: s.changed, short: &s.short}
		s.screens[s.current] = game.Open(host)
	}
	return s.screens[s.current]
}

// changed follows every change that the user makes.
func (s *Shell) changed() {
	if s.badLink {
		s.badLink = false
		s.messages.dismiss(s.linkWarning)
	}
	s.store.Save(lastGameKey, s.games[s.current].ID)
	s.writeAddress()
}

func (s *Shell) switchGame(index int) {
	s.current = index
	s.changed()
}

// Render is View for go-app.
func (s *Shell) Render() app.UI { return s.View().UI() }

// View returns the whole page.
func (s *Shell) View() *ui.Node {
	game := s.games[s.current]
	body := s.screenView() // first, as building a screen may raise a warning
	return ui.El("#app.app",
		s.header(),
		ui.El("main.page", s.messages.warningsView(), ui.El(".screen", body).Class("game-"+game.ID).Key(game.ID)),
		ui.Secondary(s.footer),
		s.messages.toastView(),
		s.updateView(),
		s.helpView(),
		s.backupView(),
		s.messages.uncopiedView(),
	).Bool("data-working", true).Attr("data-ready", say.Either(ui.Whole(), "true", ""))
}

// screenView keeps the header, and so Undo and Share, alive when a screen cannot be drawn.
func (s *Shell) screenView() (view *ui.Node) {
	screen := s.screen()
	defer func() {
		if cause := recover(); cause != nil {
			const kept = "It is kept: Share gives a link to it for a report, and Undo goes back a step."
			message := fmt.Sprint("This set-up could not be shown. ", kept, " Cause: ", cause)
			view = widget.Panel("Something went wrong",
				ui.Say("p", message).Attr("role", "alert"),
				widget.Button("Open the example", func() { _ = screen.Follow(nil) }))
		}
	}()
	screen.Begin()
	return screen.View()
}
