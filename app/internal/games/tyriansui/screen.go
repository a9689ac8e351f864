// Package tyriansui is the screen for Tyrians and Tribal Wars: a battle with its
// odds and solvers, the protection of weaker players, and the editor of worlds.
package tyriansui

import (
	"cmp"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/tyrians"
	"battlecalc/units/numeral"
	"battlecalc/units/tyriansunits"
)

// Game returns the entry for the header's switch.
func Game() shell.Game {
	return shell.Game{ID: "tyrians", Name: "Tyrians", Help: []string{"tyrians"}, Open: open, Upgrade: codec().Upgrade}
}

type screen struct {
	*shell.Session[state]
	host *shell.Host

	analysis analysis
	results  ui.Memo[int]

	pasting    [2]bool
	pasted     string
	moraleOpen bool
	editedUnit int
	timeDrafts [2]string
}

func open(host *shell.Host) shell.Screen {
	s := &screen{Session: shell.NewSession(host, codec()), host: host}
	s.Watch(func() {
		if st := s.State().shown(); st.view == battleView {
			s.analysis = analyse(st)
		}
	})
	return s
}

// View returns the screen.
func (s *screen) View() *ui.Node {
	st := s.State().shown()
	var body *ui.Node
	switch st.view {
	case battleView:
		body = s.battleView(st)
	case protectionView:
		body = s.protectionView(st)
	case worldView:
		body = s.worldView(st)
	}
	views, worlds := []string{"Battle", "Protection", "World"}, []string{"Tyrians", "Tribal Wars", "TW classic"}
	toolbar := ui.El(".toolbar",
		widget.Segmented("View", views, int(st.view), func(i int) { s.show(view(i)) }).ID("view").Class("tabs"),
		widget.Dropdown(worlds, st.worldIndex(), s.switchWorld).ID("world").Label("World"))
	return ui.El(".stack", toolbar, s.otherStatsNote(st), body.Key(viewKeys[st.view]))
}

func (s *screen) show(v view) {
	s.Change(func(st *state) { st.view = v })
	browser.Reveal("#view")
}

func (s *screen) switchWorld(index int) {
	cause := say.Either(s.State().hasOtherStats(), journal.ByStats, journal.Edit)
	s.rearm(func(st *state) { st.enter(st.ownWorld(index)) }, cause, droppedByWorld)
}

// rearm makes a change that may drop units, and says so if it does.
func (s *screen) rearm(change func(*state), cause journal.Cause, dropped string) {
	next := s.State()
	if change(&next); next.soldiers() < s.State().soldiers() {
		s.host.SayWithUndo(dropped, s.Replace(next, cmp.Or(cause, journal.ByRules)))
	} else {
		s.Replace(next, cause)
	}
}

func (s *screen) otherStatsNote(st state) *ui.Node {
	if !st.hasOtherStats() {
		return nil
	}
	var add func()
	if joined := st.withShownEdits(); joined.Edits() != st.ownEdits[st.worldIndex()] {
		add = func() { s.ReplaceBy(func(st *state) { st.adopt(joined) }, journal.ByStats) }
	}
	const differ = "This battle’s stats differ from your own."
	return widget.OtherStats(differ, add, func() { s.switchWorld(st.worldIndex()) })
}

func (s *screen) battleView(st state) *ui.Node {
	a := &s.analysis
	estimate := ui.If(st.world.Estimated, ui.Say("small", " (estimate)"))
	live := ui.El("p.siege-live", ui.Text(verdict(a)), estimate).Bool("aria-hidden", true)
	return ui.El(".siege",
		s.outcome(st, a),
		ui.El(".siege-form.stack", live, s.armies(st),
			ui.Secondary(func() *ui.Node { return s.conditions(st) }),
			ui.Secondary(func() *ui.Node { return s.artifacts(st) })),
		ui.Secondary(func() *ui.Node { return s.resultPanels(st, a) }),
		s.pasteSheet(st, attacker), s.pasteSheet(st, defender), s.moraleSheet(st))
}

func (s *screen) resultPanels(st state, a *analysis) *ui.Node {
	return s.results.Get(s.Revision(), func() *ui.Node {
		if a.err != nil {
			return ui.El(".siege-results.stack")
		}
		a.solve(st)
		return ui.El(".siege-results.stack",
			reportPanel(st, a), luckPanel(st, a), s.solversPanel(st, a), s.wavesPanel(st, a))
	})
}

// whole returns a field for a whole number of the state.
func (s *screen) whole(id, label string, least, most int, value func(*state) *int) widget.NumberField {
	st := s.State().shown()
	return widget.NumberField{
		ID: id, Label: label, Value: int64(*value(&st)), Range: numeral.Range{Min: int64(least), Max: int64(most)},
		OnChange: func(n int64) { s.Change(func(st *state) { *value(st) = int(n) }) },
	}
}

func (s *screen) chip(id, icon, label string, value func(*state) *bool) *ui.Node {
	st := s.State()
	set := func(on bool) { s.Change(func(st *state) { *value(st) = on }) }
	return widget.Chip(icon, label, *value(&st), set).ID(id)
}

// resultPanel returns a panel that is marked where the world's figures are not the game's own.
func resultPanel(id, title string, world tyriansunits.World, children ...*ui.Node) *ui.Node {
	mark := ""
	if world.Estimated {
		mark = "Estimate"
	} else if world.Edits() != "" {
		mark = "Edited world"
	}
	head := ui.El(".panel-head", ui.Say("h2", title), ui.If(mark != "", ui.Say("span.stage.estimate", mark)))
	return widget.Panel("", head).Add(children...).ID(id)
}

func picture(unit tyrians.Unit) *ui.Node {
	if unit.Key == "sword" { // the one unit that does not look like its counterpart
		return widget.Picture("tyrians", unit.Key)
	}
	return widget.Picture("tyrians", role(unit))
}

// troops lists an army's units with their counts.
func troops(world tyriansunits.World, army tyrians.Army) *ui.Node {
	list := ui.El("ul.troops")
	for i, unit := range world.Units {
		if army[i] > 0 {
			caption := ui.El("span", ui.Say("strong", say.Number(army[i])), ui.Say("small", unit.Name))
			list.Add(ui.El("li", picture(unit), caption))
		}
	}
	return list
}
