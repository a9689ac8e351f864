package towersui

import (
	"slices"
	"strings"

	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/units/numeral"
	"battlecalc/units/towersunits"
)

func (s *screen) tablesView(view int) *ui.Node {
	body := s.assumptionsView
	if view == state.StatsView {
		body = s.statsView
	}
	return ui.El(".stack", s.subTabs(state.StatsView, state.AssumptionsView), body().Key(say.Number(view)))
}

func (s *screen) statsView() *ui.Node {
	st := s.State()
	examples := 0
	for _, row := range st.Set {
		if row.IsExample() {
			examples++
		}
	}
	missing := state.Missing(st.Set, towersunits.Examples())
	verdict := say.Number(examples) + " of " + say.Number(len(st.Set)) + " rows are examples"
	if examples == 0 {
		verdict = "These stats are all " + say.Either(st.Borrowed, "this set-up’s", "your own")
	}
	const invented = "The game publishes no stats, so the examples are invented. " +
		"Tap a row to enter what your game shows, or import a table."
	remove := widget.Action("trash", "Remove unused examples", func() { s.Set(s.State().RemoveExamples()) })
	restore := widget.Action("refresh", "Bring examples back", func() { s.apply(s.State().Merge(missing)) })
	cards := ui.El(".cards", widget.Outcome(verdict,
		widget.Fact("link", say.Either(st.Borrowed, "This is the set-up’s table. Yours is kept as it was.", "")),
		widget.Hint(invented),
		s.transferView(),
		widget.Row(
			ui.If(len(st.RemoveExamples().Set) < len(st.Set), remove.ID("remove-examples")),
			ui.If(len(missing) > 0, restore.ID("restore-examples"))),
		ui.If(s.rowForm == nil, s.refusalView())))
	for i, title := range [...]string{"Towers", "Units", "Bosses", "Items"} {
		rows, more := s.firstOf(st.Rows(func(c towersunits.Class) bool { return groupOf(c) == i }))
		list := ui.El("ul.entries")
		for _, row := range rows {
			list.Add(s.entry(row))
		}
		cards.Add(widget.Panel(title, list, more, s.newRowMenu(i)))
	}
	return ui.El("", cards, s.rowSheet())
}

func (s *screen) entry(row towersunits.Row) *ui.Node {
	mark := ui.If(row.IsExample(), ui.Say("em", "example"))
	caption := ui.El("span", ui.Say("strong", row.Label()), mark, ui.Say("small", summary(row)))
	return ui.El("li", ui.El("button.entry", picture(row), caption, widget.Icon("edit")).
		Attr("data-name", row.Label()).OnTap(func() { s.rowForm = formFor(row) }))
}

// borrowedNote says so while the simulator is not on the player's own stats.
func (s *screen) borrowedNote() *ui.Node {
	if !s.State().Borrowed {
		return nil
	}
	text := "This set-up’s stats differ from your own. Edits to them stay with it."
	offer := func(added []towersunits.Row) func() {
		next, unsuited := s.State().OnOwnStats(added)
		if unsuited != nil {
			text = "This set-up needs stats of its own, and edits to them stay with it. On yours: " + unsuited.Error()
			return nil
		}
		return func() { s.Replace(next, journal.ByStats) }
	}
	var add func()
	if rows := s.State().NewRows(); len(rows) > 0 {
		add = offer(rows)
	}
	useOwn := offer(nil)
	return widget.OtherStats(text, add, useOwn)
}

func groupOf(c towersunits.Class) int {
	return slices.Index([]bool{c.IsTower(), c.IsUnit(), c == towersunits.Boss, c.IsItem()}, true)
}

// newRowMenu starts a row of any class in a group, from that class's first example.
func (s *screen) newRowMenu(group int) *ui.Node {
	names, starts := []string{"Add a new…"}, []towersunits.Row{{}}
	for _, row := range towersunits.Examples() {
		if groupOf(row.Class) == group && !slices.Contains(names, row.Class.String()) {
			row.Name = "My " + row.Class.String()
			names, starts = append(names, row.Class.String()), append(starts, row)
		}
	}
	return widget.Dropdown(names, 0, func(i int) {
		if i > 0 {
			s.addRow(starts[i])
		}
	}).ID("new-row-" + say.Number(group)).Label("Add a row")
}

func (s *screen) addRow(row towersunits.Row) {
	if s.apply(s.State().Add(row)) {
		set := s.State().Set
		s.rowForm = formFor(set[len(set)-1])
	}
}

// statWords gives a stat's label and unit as its class means them.
func statWords(stat string, class towersunits.Class) (label, unit string) {
	boss := class == towersunits.Boss
	switch stat {
	case "Range":
		return say.Either(boss, "Throw range", say.Either(class.IsUnit(), "Reach", stat)), "tiles"
	case "Damage":
		label = say.Either(boss, "Throw damage", say.Either(class.IsUnit(), "Tower damage", stat))
		return label, say.Either(class.IsUnit(), "/s", "")
	case "Reload":
		return say.Either(boss, "Throws every", "Fires every"), "s"
	case "Speed":
		return stat, "tiles/s"
	case "Blast", "Pull", "Aura radius":
		return stat, "tiles"
	case "Freeze", "Jam":
		return stat, "s"
	case "Burn", "Poison":
		return stat, "/s"
	case "Percent":
		return "By", "%"
	case "Armour", "Pierce", "Slow", "Acid", "Aura":
		return stat, "%"
	}
	return stat, ""
}

// summary lists a row's stats, but for those that are zero.
func summary(row towersunits.Row) string {
	if row.Class.IsItem() {
		return "+" + say.Number(row.Percent) + "% " + towersunits.BoostName(row.Boost)
	}
	parts := []string{say.Capital(row.Class.String())}
	for _, stat := range row.Class.Stats() {
		if value := *stat.Field(&row); value > 0 && (stat.Name != "Level" || row.Class == towersunits.Boss) {
			label, unit := statWords(stat.Name, row.Class)
			suffix := say.Either(unit == "s", " s", say.Either(unit == "%" || unit == "/s", unit, ""))
			parts = append(parts, strings.ToLower(label)+" "+numeral.Grouped(int64(value), stat.Places)+suffix)
		}
	}
	return strings.Join(parts, ", ")
}
