package towersui

import (
	"slices"
	"strings"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
	"battlecalc/units/numeral"
	"battlecalc/units/towersunits"
)

func (s *screen) simulatorView(view int) *ui.Node {
	a := s.battle
	var body *ui.Node
	switch view {
	case state.MapView:
		body = s.mapView(a)
	case state.SquadView:
		body = s.squadView(a)
	case state.ReplayView:
		body = s.replayView(a)
	default:
		body = s.adviceView(a)
	}
	tabs := s.subTabs(state.MapView, state.AdviceView)
	verdict := a.verdict()
	outcome := s.battleOutcome(a, verdict).Class("battle").Add(widget.Fact("info", conditions(a.setup)))
	if onMap, inSquad := s.State().UsesExamples(); a.result != nil && (onMap || inSquad) {
		verdict += " (example)"
	}
	return ui.El(".stack", outcome, widget.Pinned(verdict, tabs, ui.El("", body).Key(say.Number(view))))
}

func (a *analysis) verdict() string {
	switch r := a.result; {
	case a.unfit != nil:
		return "No battle yet"
	case r == nil:
		return "This is a long battle"
	case r.Raid.Breach == 0:
		return "0% breach: the defence holds"
	default:
		fate := say.Either(r.Raid.Breach >= 50*towers.Percent, "the target falls", "the target stands")
		return percent(r.Raid.Breach) + " breach: " + fate
	}
}

func (s *screen) battleOutcome(a *analysis, verdict string) *ui.Node {
	if a.unfit != nil {
		return widget.Outcome(verdict, widget.Error(a.unfit.Error()),
			widget.Hint("The result appears as soon as both paths reach the city and someone marches."))
	}
	r := a.result
	if r == nil {
		return widget.Outcome(verdict, widget.JobProgress("Fighting it out", &a.fight))
	}
	toRaid := func() {
		s.Replace(s.State().WithBattle(r.Raid).With(state.View, state.RaidView), journal.ByBattle)
		browser.Reveal("#views")
	}
	onMap, inSquad := s.State().UsesExamples()
	arrivals := say.Number(r.Arrived) + " of " + say.Number(r.Sent) + " arrive"
	arrivals += say.Either(r.Raid.WithBoss, " (boss = 6)", "")
	stop := say.Either(r.Ending == towers.Stalemate, "Some units cannot move", "Time ran out")
	return widget.Outcome(verdict,
		ui.El(".battle-line",
			ui.El(".stack.attack", widget.Bar(r.Sent, r.Arrived, r.Sent),
				widget.Hint(arrivals)),
			widget.Button("Does it pay?", ui.Once(toRaid)).ID("to-raid")),
		s.basis(onMap || inSquad),
		ui.If(r.Ending != towers.Decided, widget.Note(stop+
			", so the battle was stopped at "+clock(r.Duration)+". Units still on their way have not arrived.")),
	).Attr("data-breach", numeral.Format(int64(r.Raid.Breach), 2)).
		Int("data-arrived", r.Arrived).Int("data-sent", r.Sent).Int("data-siege", r.Siege).
		Attr("data-ms", numeral.Format(a.fight.Elapsed().Microseconds()/100, 1))
}

// conditions names what weakens the attack and is set elsewhere.
func conditions(setup towers.Setup) string {
	var said say.Phrases
	said.If(setup.Target != towers.City, "A "+setup.Target.String()+" gives no siege bonus.")
	strength := setup.Squad.Boss.Condition.Strength()
	said.If(strength < towers.Whole, "The boss fights at "+percent(strength)+".")
	return strings.Join(said, " ")
}

// basis says what a simulated figure rests on.
func (s *screen) basis(examples bool) *ui.Node {
	if !examples {
		return s.assumed(say.Either(s.State().Borrowed, "This set-up’s", "Your") + " stats, but our timings.")
	}
	return ui.El("p.assumed.example", ui.Say("strong", "Example"), ui.Text(" stats, not the game’s. "),
		ui.Say("button.inline", "Enter yours").OnTap(func() { s.show(state.StatsView) }))
}

// emblem names a row's icon, which follows from what it does.
func emblem(row towersunits.Row) string {
	const gallop = 150
	switch {
	case row.Class.IsItem():
		return "item"
	case row.Class == towersunits.Fighter && row.Speed >= gallop:
		return "rider"
	case row.Pull > 0:
		return "pull"
	case row.Freeze > 0:
		return "frost"
	case row.Acid > 0:
		return "acid"
	case row.Burn > 0:
		return "fire"
	case row.Poison > 0:
		return "poison"
	case row.Pierce > 0 && row.Class == towersunits.Shooter:
		return "piercer"
	}
	return row.Class.String()
}

func picture(row towersunits.Row) *ui.Node {
	return widget.Picture("towers", emblem(row)).Class(say.Either(row.Class.IsTower(), "defence", "attack"))
}

// firstOf returns as many rows as are quick to draw, and a button for the rest if there are any.
func (s *screen) firstOf(rows []towersunits.Row) (shown []towersunits.Row, more *ui.Node) {
	const most = 40
	if s.allRows || len(rows) <= most {
		return rows, nil
	}
	return rows[:most], widget.Button("Show all "+say.Number(len(rows)), ui.Once(func() { s.allRows = true }))
}

// choices is a palette of rows, each picked with one tap.
func (s *screen) choices(id string, rows []towersunits.Row, picked string, onPick func(label string)) *ui.Node {
	grid := ui.El(".palette-grid.choices").ID(id)
	shown, more := s.firstOf(rows)
	for _, row := range shown {
		label := row.Label()
		grid.Add(ui.El("button.choice", picture(row), ui.Say("span", label), ui.Say("small", row.Class.String())).
			Attr("data-name", label).Bool("aria-current", label == picked).OnTap(func() { onPick(label) }))
	}
	return grid.Add(more, ui.If(len(rows) == 0, widget.Hint("Add some under Stats.")))
}

type itemsOf func(*state.State) *[]string

// itemList shows the items in a holder's slots, with a way to add and to remove each.
func (s *screen) itemList(id, label string, class towersunits.Class, slots int, held itemsOf) *ui.Node {
	st := s.State()
	items, row := *held(&st), widget.Row()
	for i, item := range items {
		remove := func(next *state.State) { *held(next) = slices.Delete(*held(next), i, i+1) }
		row.Add(widget.Action("close", item, func() { s.edit(remove) }).Label("Remove " + item))
	}
	offered, names := st.Rows(func(c towersunits.Class) bool { return c == class }), []string{"Add an item…"}
	for _, item := range offered {
		names = append(names, item.Name+" ("+summary(item)+")")
	}
	add := widget.Dropdown(names, 0, func(i int) {
		if i > 0 {
			s.edit(func(next *state.State) { *held(next) = append(*held(next), offered[i-1].Name) })
		}
	})
	return widget.Labelled(label+": "+say.Number(len(items))+" of "+say.Number(slots),
		row.Add(ui.If(len(items) < slots, add.ID(id).Label("Add to "+label).Class("grow"))))
}
