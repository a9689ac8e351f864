// Package foeui is Forge of Empires' part of the page: one hit, its breakpoints,
// a round between two armies, which army to send, the price of healing, and the player's own units.
package foeui

import (
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
)

// Game returns the entry for the header's switch.
func Game() shell.Game {
	return shell.Game{
		ID: "foe", Name: "Forge of Empires", Help: []string{"foe"},
		Open: open, Upgrade: codec().Upgrade, ShortLinks: true,
	}
}

type screen struct {
	*shell.Session[state]
	host    *shell.Host
	library library

	editing   *place // whose editor is open
	picking   *place // whose palette is open
	adding    bool   // the palette adds units, rather than replacing one
	everyEra  bool   // the palette offers all of a large library, not only the nearest eras
	allSteps  bool   // the breakpoint charts show every step, not only the near ones
	part      int    // which part of a large Multi is shown
	twoBoosts bool   // the enemy's attack and defence have a field each, even while they are the same

	tableEra     string // the era table's, once the player has picked one
	tableRefused bool   // its Save was refused, so it says why

	ownUnits []ui.Memo[template]
	ownDrawn ui.Gradual
	shipped  ui.Memo[int]
	hits     ui.Gradual // Army's enemies
	battle   derived[*battleReport]
	survey   derived[foe.Survey]
}

// derived keeps what is slow to work out until the state changes.
type derived[T any] struct {
	value    T
	revision int // one above the session's, so that the zero value holds nothing
}

func (d *derived[T]) get(s *screen, workOut func() T) T {
	if d.revision != s.Revision()+1 {
		d.value, d.revision = workOut(), s.Revision()+1
	}
	return d.value
}

func open(host *shell.Host) shell.Screen {
	own := library{shelf: host.Journal.Shelf("units")}
	return &screen{Session: shell.NewSession(host, codec()), host: host, library: own}
}

func (s *screen) View() *ui.Node {
	st := s.State()
	pick := func(i int) { s.Change(func(st *state) { st.Mode = mode(i) }) }
	tabs := widget.Segmented("Mode", capitals(modeWords), int(st.Mode), pick).ID("mode").Class("tabs")
	body := ui.El("", s.modeView(&st)).Key(modeWords[st.Mode])
	return ui.El(".stack.foe", tabs, body, s.editor(&st), s.palette(&st))
}

func (s *screen) modeView(st *state) *ui.Node {
	switch st.Mode {
	case breakpointsMode:
		return s.breakpointsView(st)
	case multiMode:
		return s.multiView(st)
	case armyMode:
		return s.armyView(st)
	case healingMode:
		return s.healingView(st)
	case unitsMode:
		return s.unitsView(st)
	default:
		return s.singleView(st)
	}
}

func (s *screen) editUnit(at place, edit func(*unit)) {
	s.Change(func(st *state) { st.edit(at, edit) })
}

func (s *screen) curvePanel(curve foe.Curve) *ui.Node {
	const curves = "No official formula is public. The two curves agree except near ratios of 0.6, 5 and 15, " +
		"where the result shows both."
	return widget.Panel("", widget.Details("Damage curve: "+curveWords[curve],
		widget.Segmented("Damage curve", capitals(curveWords), int(curve), func(i int) {
			s.Change(func(st *state) { st.Curve = foe.Curve(i) })
		}).ID("curve"),
		widget.Hint(curves)).ID("curve-choice"))
}
