// Package polytopiaui is The Battle of Polytopia's part of the page: the switch
// between its modes and rule sets. Each mode is a package below.
package polytopiaui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/polytopiaui/charts"
	"battlecalc/app/internal/games/polytopiaui/history"
	"battlecalc/app/internal/games/polytopiaui/multi"
	"battlecalc/app/internal/games/polytopiaui/single"
	"battlecalc/app/internal/games/polytopiaui/tilemap"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// Game returns the entry for the header's switch.
func Game() shell.Game {
	return shell.Game{
		ID: "polytopia", Name: "Polytopia", Help: []string{"polytopia", "map", "notation"},
		Open: open, Upgrade: codec().Upgrade, ShortLinks: true,
	}
}

// onOtherButton hears every button that ends a tool such as Delete Units, the header's too.
func onOtherButton(do func()) {
	browser.Listen("click", func(e app.Event) {
		if e.Get("target").Call("closest", "button:not(.keeps-tool, dialog *)").Truthy() {
			ui.Later(do)
		}
	})
}

type screen struct {
	*shell.Session[state]
	host   *shell.Host
	single *single.Screen
	multi  *multi.Screen
	tiles  *tilemap.Screen
	charts *charts.Screen
}

func open(host *shell.Host) shell.Screen {
	s := &screen{host: host, Session: shell.NewSession(host, codec())}
	fights := history.New(host)
	duel := func() single.State { return s.State().single }
	setDuel := func(next single.State) { s.Change(func(st *state) { st.single = next }) }
	withMulti := func(next multi.State) state {
		st := s.State()
		st.multi = next
		return st
	}
	s.single = &single.Screen{Host: host, History: fights, State: duel, Set: setDuel}
	s.multi = &multi.Screen{
		Host: host, History: fights, State: func() multi.State { return s.State().multi },
		Set:     func(next multi.State) { s.Set(withMulti(next)) },
		Replace: func(next multi.State, cause journal.Cause) { s.Replace(withMulti(next), cause) },
		OpenMap: func() { s.Change(func(st *state) { st.mode = mapMode }) },
	}
	s.charts = &charts.Screen{
		Duel: duel, SetDuel: setDuel, Options: func() charts.Options { return s.State().charts },
		SetOptions:   func(next charts.Options) { s.Change(func(st *state) { st.charts = next }) },
		OpenInSingle: func(next single.State) { s.Change(func(st *state) { st.single, st.mode = next, singleMode }) },
	}
	s.tiles = s.mapScreen()
	s.Watch(func() {
		s.multi.Follow(s.State().mode == multiMode)
		s.tiles.Follow(s.State().mode == mapMode)
	})
	s.OnLeave(func() { s.tiles.Follow(false) })
	onOtherButton(s.multi.EndTool)
	browser.OnPastedFile(func(file browser.File) {
		if _, shown := browser.Find("#map"); shown {
			s.tiles.OpenPicture(file)
		}
	})
	return s
}

func (s *screen) withMap(next tilemap.State) state {
	st := s.State()
	st.tiles = next
	return st
}

func (s *screen) mapScreen() *tilemap.Screen {
	return &tilemap.Screen{
		Host: s.host, State: func() tilemap.State { return s.State().tiles },
		Set:     func(next tilemap.State) { s.Set(s.withMap(next)) },
		Extend:  func(next tilemap.State) { s.Extend(s.withMap(next)) },
		Replace: func(next tilemap.State, cause journal.Cause) { s.Replace(s.withMap(next), cause) },
		Multi:   func() polytopia.Field { return s.State().multi.YoursFirst() },
	}
}

func (s *screen) View() *ui.Node {
	st := s.State()
	views := [...]func() *ui.Node{
		singleMode: s.single.View, multiMode: s.multi.View, mapMode: s.tiles.View, chartsMode: s.charts.View,
	}
	view := views[st.mode]
	names := []string{"Single", "Multi", "Map", "Charts"}
	modes := widget.Segmented("Mode", names, int(st.mode), func(i int) {
		s.Change(func(st *state) { st.mode = mode(i) })
	})
	return ui.El(".stack.frame",
		ui.El(".toolbar", modes.ID("mode").Class("tabs"), oldRules(st.rules())),
		view().Key(modeWords[st.mode]),
		ui.El(".rules-row", widget.Hint("Rules").Bool("aria-hidden", true), s.rulesSwitch(st.rules())))
}

// oldRules keeps any but the newest rules in sight on a phone, and leads to their switch.
func oldRules(shown polytopia.Rules) *ui.Node {
	toSwitch := ui.Once(func() { browser.Focus("#rules [aria-pressed=true]") })
	button := widget.Button(shown.String(), toSwitch).ID("old-rules").Label(shown.String() + " rules")
	return ui.If(shown != polytopia.Current, button)
}

func (s *screen) rulesSwitch(shown polytopia.Rules) *ui.Node {
	all := polytopia.AllRules()
	names := say.Each(all, polytopia.Rules.String)
	return widget.Segmented("Rules", names, slices.Index(all, shown), func(i int) { s.switchRules(all[i]) }).ID("rules")
}

func (s *screen) switchRules(rules polytopia.Rules) {
	if s.State().mode == mapMode {
		s.switchMapRules(rules)
		return
	}
	next, missing := s.State().under(rules)
	switch these := "The " + rules.String() + " rules"; {
	case s.State().mode == multiMode && s.State().multi.Needs(rules):
		s.Set(next)
	case len(missing) > 0:
		s.host.SayWithUndo(these+" have no "+say.List(missing)+".", s.Replace(next, journal.ByRules))
	case !s.State().survives(rules):
		s.host.SayWithUndo(these+" do not keep all that was set here.", s.Replace(next, journal.ByRules))
	default:
		s.Set(next)
	}
}

func (s *screen) switchMapRules(rules polytopia.Rules) {
	if next, err := s.State().tiles.Under(rules); err != nil {
		cause := strings.TrimSuffix(err.Error(), ".")
		s.host.Say("The map cannot go under the " + rules.String() + " rules: " + cause + ".")
	} else if rules != s.State().rules() {
		s.Set(s.withMap(next))
	}
}
