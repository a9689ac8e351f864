package shell

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

const lastGameKey = "game"

// Shell is the page's root component.
type Shell struct {
	app.Compo

	games        []Game
	screens      []Screen           // each built when first shown
	journals     []*journal.Journal // each opened when first needed
	current      int
	store        *store.Store
	tabStorage   store.Backend
	askToPersist func() // asks the browser, once

	messages   *Messages
	helpOpen   bool
	guestBarUp bool
	recent     []recentRow // nil while the list is closed
	linkBox    linkBox
	update     updateOffer
	backups    backups

	short, shortInFragment bool
	reloading              bool // while a reloaded page follows its address
	linkWarning            string
	addressWrites          addressWrites
}

// New returns the page for a list of games. The first is the one that a new user sees.
// Every tab shares storage, and tabStorage lasts as long as this one.
func New(games []Game, storage, tabStorage store.Backend) *Shell {
	s := &Shell{
		games: games, screens: make([]Screen, len(games)), journals: make([]*journal.Journal, len(games)),
		tabStorage: tabStorage, askToPersist: sync.OnceFunc(browser.KeepStorage), messages: &Messages{},
	}
	s.store = store.New(storage, s.messages.Warn)
	s.store.TakeOver(s.upgrade, s.takeOver)
	return s
}

// OnInit picks what to show, before the first render.
func (s *Shell) OnInit() {
	if browser.StorageDenied() {
		const denied = "Storage is denied here, so your work lasts only while the page is open."
		s.messages.Warn(denied + " Share gives a link that keeps it.")
	}
	// A browser can scroll back only to what is there at once.
	if s.reloading = browser.Revisited(); !s.reloading {
		ui.StartInStages()
	}
	s.current = s.lastGame()
	_, s.short = cutShort(browser.Query())
	s.follow(browser.Fragment())
	s.reloading = false
}

func (s *Shell) lastGame() int { return max(0, s.gameIndex(s.store.Text(lastGameKey))) }

// OnMount connects the page to the browser's events.
func (s *Shell) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	ui.Attach(ctx, s.messages.reportPanic)
	// go-app's own navigation fails on an address that net/url refuses, such as one with "50%".
	app.Window().Set("onpopstate", nil)
	app.Window().Set("onclick", nil)
	browser.OnNavigate(s.follow, s.setAddress)
	browser.OnOtherTabsChange(s.followOtherTabs)
	browser.Listen("keydown", s.undoByKeyboard)
	browser.OnUpdate(func() { s.update = updateOffered })
}

func (s *Shell) followOtherTabs() {
	if s.store.Refresh(); s.screen().sync() && s.linkWarning == "" {
		s.writeAddress()
	}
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
	return slices.IndexFunc(s.games, func(g Game) bool { return strings.EqualFold(g.ID, id) || g.hasAlias(id) })
}

func (s *Shell) journalOf(game int) *journal.Journal {
	if s.journals[game] == nil {
		s.journals[game] = journal.Open(s.games[game].ID, s.store, s.tabStorage)
		s.journals[game].OnWrite = s.askToPersist
	}
	return s.journals[game]
}

func (s *Shell) journal() *journal.Journal { return s.journalOf(s.current) }

func (s *Shell) screen() Screen {
	if s.screens[s.current] == nil {
		host := &Host{Journal: s.journal(), Store: s.store, Messages: s.messages, shell: s}
		s.screens[s.current] = s.games[s.current].Open(host)
	}
	return s.screens[s.current]
}

// changed follows every change that the user makes.
func (s *Shell) changed() {
	s.reportLink(nil)
	s.noteGuests()
	s.journal().SaveView()
	s.store.Save(lastGameKey, s.games[s.current].ID)
	s.writeAddress()
}

// turnTo shows a game, with whatever has been stored since it was last shown.
func (s *Shell) turnTo(game int) {
	if game != s.current {
		if left := s.screens[s.current]; left != nil {
			left.leave()
		}
		s.current, s.guestBarUp, s.recent = game, false, nil
		s.messages.toast = nil // its Undo would act out of sight
	}
	if screen := s.screens[game]; screen != nil {
		screen.sync()
	}
}

func (s *Shell) switchGame(game int) {
	s.turnTo(game)
	s.changed()
}

// Render is View for go-app.
func (s *Shell) Render() app.UI { return s.View().UI() }

// View returns the whole page.
func (s *Shell) View() *ui.Node {
	ui.BeginRender()
	game := s.games[s.current]
	body := s.screenView() // first, as building a screen may raise a warning
	return ui.El("#app.app",
		s.header(),
		ui.El("main.page",
			s.messages.warningsView(),
			s.guestBar(),
			ui.El(".screen", body).Class("game-"+game.ID).Key(game.ID)),
		ui.Secondary(s.footer),
		s.messages.toastView(),
		s.updateView(),
		s.helpView(),
		s.recentView(),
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
				widget.Button("Open the example", func() { _ = screen.showAsGuest(nil) }))
		}
	}()
	screen.begin()
	return screen.View()
}
