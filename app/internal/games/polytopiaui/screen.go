// Package polytopiaui is The Battle of Polytopia's part of the page: the switch
// between its modes and rule sets. Each mode is a package below.
package polytopiaui

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/polytopiaui/charts"
	"battlecalc/app/internal/games/polytopiaui/history"
	"battlecalc/app/internal/games/polytopiaui/multi"
	"battlecalc/app/internal/games/polytopiaui/single"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// Game returns the entry for the header's switch.
func Game() shell.Game {
	var current *screen // a restore replaces it, and the listener must not hold on to the old one
	help := []string{"polytopia", "notation"}
	return shell.Game{ID: "polytopia", Name: "Polytopia", Help: help, Open: func(host *shell.Host) shell.Screen {
		if current == nil {
			onOtherButton(func() { current.multi.EndTool() })
		}
		current = open(host)
		return current
	}}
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
	charts *charts.Screen
}

func open(host *shell.Host) *screen {
	codec := shell.Codec[state]{Encode: encode, Decode: decode, Share: share, Merge: merge}
	s := &screen{host: host, Session: shell.NewSession(host, codec)}
	fights := history.Open(host.Store)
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
		Replace: func(next multi.State) { s.Replace(withMulti(next)) },
	}
	s.charts = &charts.Screen{
		Duel: duel, SetDuel: setDuel, Options: func() charts.Options { return s.State().charts },
		SetOptions: func(next charts.Options) {
			st := s.State()
			st.charts = next
			s.Replace(st)
		},
		OpenInSingle: func(next single.State) { s.Change(func(st *state) { st.single, st.mode = next, singleMode }) },
	}
	s.Watch(func() { s.multi.Follow(s.State().mode == multiMode) })
	return s
}

func (s *screen) View() *ui.Node {
	st := s.State()
	views := [...]func() *ui.Node{singleMode: s.single.View, multiMode: s.multi.View, chartsMode: s.charts.View}
	view := views[st.mode]
	names := []string{"Single", "Multi", "Charts"}
	modes := widget.Segmented("Mode", names, int(st.mode), func(i int) { s.switchMode(mode(i)) })
	return ui.El(".stack",
		ui.El(".toolbar",
			modes.ID("mode").Class("tabs"),
			s.rulesSwitch(st.rules())),
		view().Key(modeWords[st.mode]))
}

func (s *screen) rulesSwitch(shown polytopia.Rules) *ui.Node {
	all := polytopia.AllRules()
	names := say.Each(all, polytopia.Rules.String)
	return widget.Segmented("Rules", names, slices.Index(all, shown), func(i int) { s.switchRules(all[i]) }).ID("rules")
}

// switchMode takes the rule set along, unless that would cost the other mode a unit.
func (s *screen) switchMode(m mode) {
	st := s.State()
	rules := st.rules()
	st.mode = m
	switch next, missing := st.under(rules); {
	case len(missing) > 0:
		s.host.Say(fmt.Sprintf("This set-up keeps the %v rules, as only they have %s.", st.rules(), say.List(missing)))
		s.Replace(st)
	case rules != st.rules():
		s.Set(next)
	default:
		s.Replace(st)
	}
}

func (s *screen) switchRules(rules polytopia.Rules) {
	next, missing := s.State().under(rules)
	if s.Set(next); len(missing) > 0 {
		s.host.SayWithUndo("The "+rules.String()+" rules have no "+say.List(missing)+".", s.Undo)
	}
}
