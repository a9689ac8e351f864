package foeui

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
)

// hitsPanel is the table of every unit against every enemy, in as many parts as keep it within a phone's width.
func (r *armyReport) hitsPanel(drawn *ui.Gradual) *ui.Node {
	const mostColumns = 4
	if len(r.own) == 0 || len(r.Enemies) == 0 {
		return nil
	}
	key := ui.El("p.foe-key", ui.El("span.attack", widget.Icon("sword"), ui.Text("hits to kill it")),
		ui.El("span.defence", widget.Icon("shield"), ui.Text("its hits to kill yours")),
		ui.Say("small", "small: the average"))
	panel := widget.Panel("Hits to kill, and to die", key).ID("hits")
	for from, shown := 0, drawn.Count(len(r.Enemies), mostColumns); from < shown; {
		wave, left := r.Enemies[from].Wave, 0
		for from+left < len(r.Enemies) && r.Enemies[from+left].Wave == wave {
			left++
		}
		parts := (left + mostColumns - 1) / mostColumns
		to := from + (left+parts-1)/parts
		panel.Add(r.hitsTable(from, to))
		from = to
	}
	const exact = "Exact for unhurt units at their full range, on no terrain, with Critical Hits and Keen Eye. " +
		"The range holds on both damage curves, and the average is on the chosen one"
	return panel.Add(r.obstacles(), widget.Hint(exact+r.remarks.caveat()+"."))
}

// obstacles says who cannot hit whom, and why.
func (r *armyReport) obstacles() *ui.Node {
	var lines []string
	enemies := make([]unit, len(r.Enemies))
	for i := range enemies {
		enemies[i] = *r.enemy(i)
		for kind := range r.own {
			pairing := &r.Table[kind][i]
			flies := pairing.ToKill.Hit.Block == foe.TargetFlies || pairing.ToDie.Hit.Block == foe.TargetFlies
			addOnce(&lines, flies, say.Capital(blocked(foe.TargetFlies))+".")
		}
	}
	for side, sides := range [...][2][]unit{{r.own, enemies}, {enemies, r.own}} {
		for _, target := range sides[1] {
			var stopped []string
			for _, from := range sides[0] {
				addOnce(&stopped, from.Unit.StoppedByStealth(&target.Unit, from.Unit.Reach()), name(&from.template))
			}
			addOnce(&lines, stopped != nil, hiddenFrom(say.Either(side == 0, "their ", "your "), &target,
				say.List(stopped)))
		}
	}
	return ui.If(lines != nil, widget.Note(strings.Join(lines, " ")))
}

func (r *armyReport) twoWaves() bool { return r.Enemies[0].Wave != r.Enemies[len(r.Enemies)-1].Wave }

func (r *armyReport) hitsTable(from, to int) *ui.Node {
	head := ui.El("tr.defence")
	for i := from; i < to; i++ {
		t := &r.enemy(i).template
		head.Add(ui.El("th", picture(t), ui.Text("×"+strconv.Itoa(r.Enemies[i].Count)),
			ui.Say("span.foe-name", name(t))).
			Attr("scope", "col").Attr("title", name(t)))
	}
	wave := (firstWave + armyID(r.Enemies[from].Wave)).title()
	table := ui.El("table.foe-hits", ui.If(r.twoWaves(), ui.Say("caption", wave)), ui.El("thead", head))
	for kind := range r.own {
		own, cells := &r.own[kind], ui.El("tr")
		for i := from; i < to; i++ {
			pairing := &r.Table[kind][i]
			cells.Add(ui.El("td", hitsView("sword", &pairing.ToKill, r.enemy(i)).Class("attack"),
				hitsView("shield", &pairing.ToDie, own).Class("defence")))
		}
		heading := ui.El("th.attack", picture(&own.template), ui.Text(r.label(kind)))
		table.Add(ui.El("tbody", ui.El("tr", heading.Attr("scope", "rowgroup").Int("colspan", to-from)), cells))
	}
	return table
}

func hitsView(icon string, n *foe.HitCount, target *unit) *ui.Node {
	line := ui.El(".foe-count", widget.Icon(icon),
		ui.Say("span.unseen", say.Either(icon == "sword", "To kill: ", "To die: ")))
	switch {
	case n.Hit.Block != foe.NotBlocked:
		return line.Add(ui.Say("em", "can’t hit"))
	case target.Unit.Rogue:
		return line.Add(ui.Say("em", "changes"))
	}
	average := ui.If(n.Fewest != n.Most, ui.Say("small", " "+about(n.Mean)))
	return line.Add(ui.Say("strong", dashed(n.Fewest, n.Most)), average)
}

// limitsPanel is for an enemy whose boost keeps rising.
func (r *armyReport) limitsPanel() *ui.Node {
	if len(r.Choices) == 0 {
		return nil
	}
	headings, boost := []string{"Enemy"}, r.st.Armies[firstWave].Boosts.Defence
	for i := range r.Choices {
		headings = append(headings, "No. "+strconv.Itoa(i+1))
	}
	limit := func(spec string, at foe.Hundredths) *ui.Node {
		text := percent(at)
		if at <= 0 {
			text = say.Either(at == foe.Never, "holds", "never does")
		}
		return ui.Say(spec, text).ClassIf(at != foe.Never && at <= boost, "foe-passed")
	}
	var rows [][]*ui.Node
	for i := range r.Enemies {
		enemy := r.enemy(i)
		if enemy.Unit.Rogue {
			continue
		}
		wave := ui.If(r.twoWaves(), ui.Say("small", "wave "+strconv.Itoa(r.Enemies[i].Wave+1)))
		row := []*ui.Node{ui.El("", ui.Say("span.foe-name", name(&enemy.template)), wave)}
		for _, c := range r.Choices {
			row = append(row, ui.El("", limit("strong", c.TwoHits[i].Always), limit("small", c.TwoHits[i].Usually)))
		}
		rows = append(rows, row)
	}
	const what = "The enemy’s defence boost at which each choice stops killing in two hits: " +
		"in bold every time, and below it more often than not"
	return widget.Panel("As the enemy’s boost rises", widget.Hint(what+r.remarks.caveat()+"."),
		widget.Table("Where two hits stop killing", headings, rows).Class("foe-limits"),
		widget.Hint("What is struck through is already passed, at "+percent(boost)+"."),
	).ID("limits")
}
