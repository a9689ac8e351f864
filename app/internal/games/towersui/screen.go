// Package towersui is the Battles & Defence screen: three calculators, a simulator
// with its map and squad editors, and the stats and assumptions behind it.
package towersui

import (
	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

const gameID = "towers"

// Game returns the entry for the header's switch.
func Game() shell.Game {
	return shell.Game{
		ID: gameID, Name: "Battles & Defence", Help: []string{"towers"}, Open: open, Upgrade: codec().Upgrade,
	}
}

// screen holds, besides the session, only what is derived or not worth keeping: the tool in hand, a replay's position.
type screen struct {
	*shell.Session[state.State]
	host *shell.Host

	refusal     string // why the last edit was not made
	refusedAt   int    // the revision that it applies to
	simulatorAt int    // the simulator's view that was last open

	battle  *analysis
	editor  mapEditor
	camera  camera
	wave    int // the one that the palette adds to
	player  player
	rowForm *rowForm
	allRows bool // are listed, however many
}

func open(host *shell.Host) shell.Screen {
	s := &screen{Session: shell.NewSession(host, codec()), host: host, simulatorAt: state.MapView}
	s.Watch(s.follow)
	return s
}

// allows reports whether an edit was not refused, and keeps the reason if it was.
func (s *screen) allows(refused error) bool {
	if s.refusal = ""; refused != nil {
		s.refusal, s.refusedAt = refused.Error(), s.Revision()
	}
	return refused == nil
}

// apply takes the outcome of an edit, and reports whether it was made.
func (s *screen) apply(next state.State, refused error) (made bool) {
	if made = s.allows(refused); made {
		s.Set(next)
	}
	return made
}

func (s *screen) edit(change func(*state.State)) bool { return s.apply(s.State().Edit(change)) }

// refusalView says why the last edit was not made, until something else changes.
func (s *screen) refusalView() *ui.Node {
	current := s.refusal != "" && s.refusedAt == s.Revision()
	return ui.If(current, ui.Say("p.refusal.field-error", s.refusal).Attr("role", "alert"))
}

func (s *screen) show(view int) { s.Set(s.State().With(state.View, int64(view))) }

// View returns the screen.
func (s *screen) View() *ui.Node {
	view := s.State().Int(state.View)
	tab := view
	var body *ui.Node
	switch view {
	case state.RaidView:
		body = s.raidView()
	case state.BossView:
		body = s.bossView()
	case state.BuildView:
		body = s.buildView()
	case state.StatsView, state.AssumptionsView:
		tab, body = 4, s.tablesView(view)
	default:
		tab, body = 3, s.simulatorView(view)
	}
	views := []int{state.RaidView, state.BossView, state.BuildView, s.simulatorAt, state.StatsView}
	names := []string{"Raid", "Boss", "Build", "Simulator", "Stats"}
	tabs := widget.Segmented("View", names, tab, func(i int) { s.show(views[i]) })
	borrowed := ui.If(view >= state.MapView, s.borrowedNote())
	return ui.El(".stack", tabs.Class("tabs").ID("views"), borrowed, body.Key(say.Number(tab)))
}

// subTabs switches between the views from first to last.
func (s *screen) subTabs(first, last int) *ui.Node {
	names := labels(state.View.Spec().Options[first : last+1])
	pick := func(i int) { s.show(first + i) }
	return widget.Segmented("Part", names, s.State().Int(state.View)-first, pick).ID("parts")
}
