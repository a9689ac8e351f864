package charts

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

func rect(x, y, width, height float64) *ui.Node {
	return ui.El("rect").Float("x", x).Float("y", y).Float("width", width).Float("height", height)
}

// unitRow is one unit in a bar chart, with a bar for each column.
type unitRow struct {
	kind *polytopia.Kind
	bars []bar
}

type bar struct {
	share float64 // of the column's width
	text  string
}

// unitChart draws units down the page. A bar's column tells it apart, so it needs no colour.
func unitChart(title, subject string, columns []string, rows []unitRow) *ui.Node {
	const left, top, rowHeight = 148.0, 18.0, 26.0
	columnWidth := (340 - left) / float64(len(columns))
	svg := widget.Plot(top+rowHeight*float64(len(rows)), title)
	for i, column := range columns {
		svg.Add(widget.SVGText(left+float64(i)*columnWidth, 11, "start", column))
	}
	var table [][]*ui.Node
	for r, row := range rows {
		y, cells := top+float64(r)*rowHeight, widget.Cells(row.kind.Name)
		svg.Add(present.Symbol(row.kind).Float("y", y).Int("width", 22).Int("height", 22))
		svg.Add(widget.SVGText(26, y+15, "start", row.kind.Name).Class("name"))
		for i, b := range row.bars {
			x, width := left+float64(i)*columnWidth, b.share*(columnWidth-28)
			svg.Add(rect(x, y+5, width, 13).Int("rx", 3).Class("measure"))
			svg.Add(widget.SVGText(x+width+3, y+15.5, "start", b.text).Class("value"))
			cells = append(cells, ui.Text(b.text))
		}
		table = append(table, cells)
	}
	figures := widget.Table(title, append([]string{subject}, columns...), table)
	return ui.El("figure.chart", ui.Say("figcaption", title), svg, widget.Details("As a table", figures))
}

func freshUnits(rules polytopia.Rules) []polytopia.Unit {
	var fresh []polytopia.Unit
	for _, kind := range polytopiaunits.Kinds(rules) {
		fresh = append(fresh, polytopiaunits.Unit(rules, kind))
	}
	return fresh
}

// bonusRemark says so where the defender's bonus does not count.
func bonusRemark(of subject) *ui.Node {
	note := of.Rules.Exchange(of.attacker(), of.defender()).BonusNote
	return ui.If(note != polytopia.BonusAsGiven, widget.Note(present.BonusRemark(note, of.defender())))
}

func (s *Screen) againstDefender(of subject) *ui.Node {
	const longestBar, never = 12, polytopia.MaxHP * 2
	type count struct {
		kind *polytopia.Kind
		hits int
	}
	var counts []count
	for _, attacker := range freshUnits(of.Rules) {
		if attacker.Can(attacker.UsualBlow()) {
			hits := of.Rules.HitsToKill(attacker, of.defender(), polytopia.Strike{Blow: attacker.UsualBlow()})
			counts = append(counts, count{attacker.Kind, cmp.Or(hits, never)})
		}
	}
	slices.SortStableFunc(counts, func(a, b count) int { return a.hits - b.hits })
	rows := make([]unitRow, len(counts))
	for i, c := range counts {
		b := bar{float64(min(c.hits, longestBar)) / longestBar, strconv.Itoa(c.hits)}
		if c.hits == never {
			b = bar{0, "never"}
		} else if c.kind.Skills.Has(polytopia.Convert) && c.hits == 1 {
			b.text = "1, by converting"
		}
		rows[i] = unitRow{c.kind, []bar{b}}
	}
	return ui.El(".columns", s.groups(of), widget.Panel("",
		unitChart("Hits to kill", "Attacker", []string{"Hits"}, rows).ID("hits-chart").Class("attack"),
		widget.Hint("Each hit comes from a fresh unit. Poison and frost carry over, and the defender does not heal.")))
}

func (s *Screen) groups(of subject) *ui.Node {
	const mostUnits = 10
	pool := poolWords[of.pool]
	candidates := slices.DeleteFunc(freshUnits(of.Rules), func(u polytopia.Unit) bool {
		tribe := string(u.Kind.Tribe)
		return u.Stars() == 0 || u.Has(polytopia.Infiltrate) || tribe != poolWords[0] && tribe != pool && pool != "all"
	})
	groups := of.Rules.CheapestGroups(candidates, of.defender(), mostUnits)
	verdict := fmt.Sprintf("No %d of these units kill it in one turn", mostUnits)
	var rows [][]*ui.Node
	for _, group := range slices.Backward(groups) {
		members, names := ui.El("span.group"), make([]string, len(group.Units))
		for i, u := range group.Units {
			members.Add(present.Picture(u.Kind))
			names[i] = u.Kind.Name
		}
		if rows == nil {
			verdict = say.Count(group.Stars, "star") + " of units can kill it in one turn"
		}
		members.Add(ui.Say("small", strings.Join(names, ", ")))
		figures := widget.Cells(strconv.Itoa(group.Stars), strconv.Itoa(group.Lost))
		rows = append(rows, append([]*ui.Node{members}, figures...))
	}
	poolNames := []string{
		"Common units", "Common and naval", "Common and Aquarion", "Common and Elyrion", "Common and Polaris",
		"Common and Cymanti", "All units",
	}
	costs, costsAssumed := present.CostRemark(of.Rules)
	pickPool := func(i int) { s.SetOptions(Options{of.chart, i}) }
	table := widget.Table("Cheapest groups", []string{"Group, in order", "Stars", "Lost"}, rows)
	const fresh = "Every unit is fresh and reaches the defender. " +
		"Units that are not bought, such as a Giant, count at their value in stars."
	return widget.Outcome(verdict,
		widget.Select("pool", "Cheapest groups from", poolNames, of.pool, pickPool),
		ui.If(rows != nil, table.ID("groups")),
		widget.Hint("The cheapest comes first, then the cheapest with fewer units."),
		bonusRemark(of),
		widget.Assumed(fresh),
		ui.If(costsAssumed, costs.View()))
}

func byAttacker(of subject) *ui.Node {
	attacker := of.attacker()
	var rows []unitRow
	oneHit, dropped := 0, false
	for _, defender := range freshUnits(of.Rules) {
		row := unitRow{kind: defender.Kind}
		for _, defender.Bonus = range [...]polytopia.Bonus{polytopia.NoBonus, polytopia.DefenceBonus, polytopia.Wall} {
			most := of.Rules.MostHPKilled(attacker, defender, of.Strike)
			b := bar{float64(most) / float64(defender.MaxHP), strconv.Itoa(most)}
			if most == 0 {
				b.text = "–"
			}
			note := of.Rules.Exchange(attacker, defender).BonusNote
			if note == polytopia.WallDropped || note == polytopia.BonusDropped {
				b.text, dropped = b.text+"*", true
			}
			if most == defender.MaxHP && defender.Bonus == polytopia.NoBonus {
				oneHit++
			}
			row.bars = append(row.bars, b)
		}
		rows = append(rows, row)
	}
	verdict := fmt.Sprintf("%s kills %d of %d units from full HP in the open", attacker.Kind.Name, oneHit, len(rows))
	chart := unitChart("The most HP at which each defender dies", "Defender", []string{"Open", "Bonus", "Wall"}, rows)
	return widget.Outcome(verdict,
		widget.Hint("A full bar is a kill from full HP. Defenders are not veterans, and ships carry a Warrior."),
		ui.If(dropped, widget.Hint("* This unit does not get that bonus.")), strikeNote(of),
		chart.ID("reach-chart").Class("defence"))
}
