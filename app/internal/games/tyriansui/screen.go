// Package tyriansui is the screen for Tyrians and Tribal Wars: a battle with its
// odds and solvers, a train of attacks, the protection of weaker players, and the editor of worlds.
package tyriansui

import (
	"cmp"
	"slices"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/units/numeral"
	"battlecalc/units/tyriansunits"
)

// Game returns the entry for the header's switch.
func Game() shell.Game {
	return shell.Game{
		ID: "tyrians", Alias: "tribalwars", Name: "Tyrians / Tribal Wars", Help: []string{"tyrians"},
		Open: open, Upgrade: codec().Upgrade, ShortLinks: true,
	}
}

type screen struct {
	*shell.Session[state]
	host *shell.Host

	analysis analysis
	conquest conquest
	results  ui.Memo[int]
	attacks  ui.Gradual // of the train

	paste       *pasteBox // nil while its sheet is closed
	editedMarch int       // from 1; 0 while its sheet is closed
	bonusesOpen bool
	moraleOpen  bool
	editedUnit  int
	timeDrafts  [2]string
}

func open(host *shell.Host) shell.Screen {
	s := &screen{Session: shell.NewSession(host, codec()), host: host}
	s.Watch(func() {
		st := s.State().shown()
		switch st.view {
		case battleView:
			s.analysis = analyse(st)
		case trainView:
			s.conquest = analyseTrain(st)
		case protectionView, worldView:
		}
		if s.paste != nil { // another tab may have changed the world
			s.paste.read(st.world)
		}
	})
	return s
}

// Title names the game that is shown.
func (s *screen) Title() string {
	return say.Either(s.State().world.IsTribalWars(), "Tribal Wars", "Tyrians")
}

// FollowAlias opens a link to Tribal Wars. One with no keys shows the player's own battle, if that is in the game.
func (s *screen) FollowAlias(values link.Values) error {
	if len(values) == 0 {
		if err := s.Follow(nil); err != nil || s.State().world.IsTribalWars() {
			return err
		}
	}
	if !slices.ContainsFunc(values, func(pair link.Pair) bool { return pair.Key == "world" }) {
		values.Set("world", "tribalwars")
	}
	return s.Follow(values)
}

// View returns the screen.
func (s *screen) View() *ui.Node {
	st := s.State().shown()
	var body *ui.Node
	switch st.view {
	case battleView:
		body = s.battleView(st)
	case trainView:
		body = s.trainView(st)
	case protectionView:
		body = s.protectionView(st)
	case worldView:
		body = s.worldView(st)
	}
	return ui.El(".stack", s.toolbar(st), s.otherStatsNote(st), body.Key(viewKeys[st.view]),
		s.pasteSheet(st), s.moraleSheet(st))
}

func (s *screen) toolbar(st state) *ui.Node {
	views := []view{battleView, trainView, protectionView, worldView}
	if st.world.ProtectionRatio == 0 && st.view != protectionView {
		views = []view{battleView, trainView, worldView}
	}
	names := say.Each(views, func(v view) string { return say.Capital(viewKeys[v]) })
	tabs := widget.Segmented("View", names, slices.Index(views, st.view), func(i int) { s.show(views[i]) })
	worlds := widget.Dropdown([]string{"Tyrians", "Tribal Wars", "TW classic"}, st.worldIndex(), s.switchWorld)
	return ui.El(".toolbar", tabs.ID("view").Class("tabs"),
		worlds.ID("world").Label("World").ClassIf(!st.world.IsTribalWars(), "short"))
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
	return ui.El(".siege",
		s.outcome(st, a),
		pinned(st, verdict(st, a), s.armies(st), s.modifiers(st)),
		ui.Secondary(func() *ui.Node { return s.resultPanels(st, a) }))
}

// pinned is widget.Pinned with the mark of an estimate.
func pinned(st state, verdict string, form ...*ui.Node) *ui.Node {
	return widget.Pinned(verdict+say.Either(st.world.Estimated, " (estimate)", ""), form...)
}

// modifiers returns the panels for all that bears on an attack besides the armies.
func (s *screen) modifiers(st state) *ui.Node {
	return ui.Secondary(func() *ui.Node {
		return ui.El(".stack", s.conditions(st), s.research(st), s.weapons(st), s.artifacts(st), s.bonuses(st))
	})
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
	} else if isCorrected(world) {
		mark = "Edited world"
	}
	head := ui.El(".panel-head", ui.Say("h2", title), ui.If(mark != "", ui.Say("span.stage.estimate", mark)))
	return widget.Panel("", head).Add(children...).ID(id)
}

// isCorrected reports whether a world has figures other than its game's. What only tells servers apart is none.
func isCorrected(world tyriansunits.World) bool {
	stock := world.Stock()
	for i, feature := range stock.FeatureFields() {
		*feature.Value = *world.FeatureFields()[i].Value
	}
	return stock.Edits() != world.Edits()
}
