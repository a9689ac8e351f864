package charts

import (
	"fmt"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// mostCells is the most HP values on an axis; no template has more.
const mostCells = 45

// hpAxis returns every HP value up to most, or evenly spaced ones if there are too many.
func hpAxis(most int) []int {
	values := make([]int, min(most, mostCells))
	for i := range values {
		values[i] = (i + 1) * most / len(values)
	}
	return values
}

// heat is the fate of a duel for each attacker HP (row) and defender HP (column).
type heat struct {
	rows, columns []int
	fates         [][]fate
}

func newHeat(of subject) heat {
	attacker, defender := of.attacker(), of.defender()
	h := heat{rows: hpAxis(attacker.MaxHP), columns: hpAxis(defender.MaxHP)}
	for _, attacker.HP = range h.rows {
		var row []fate
		for _, defender.HP = range h.columns {
			row = append(row, fateOf(of.Rules.Fight(attacker, defender, of.Strike)))
		}
		h.fates = append(h.fates, row)
	}
	return h
}

// runs calls visit for each stretch of a row with one fate, from column first to last.
func (h heat) runs(row int, visit func(f fate, first, last int)) {
	cells, first := h.fates[row], 0
	for last, f := range cells {
		if last+1 == len(cells) || cells[last+1] != f {
			visit(f, first, last)
			first = last + 1
		}
	}
}

func (s *Screen) heatMap(of subject) *ui.Node {
	attacker, defender := of.attacker(), of.defender()
	hit := of.Shown()
	if hit.Result.Refusal != polytopia.NotRefused {
		return widget.Outcome(present.Verdict("Defender", hit))
	}
	h := newHeat(of)
	open := func(row, column int) {
		attacker.HP, defender.HP = h.rows[row], h.columns[column]
		s.OpenInSingle(of.With(polytopia.Attackers, attacker).With(polytopia.Defenders, defender))
	}
	thinned := max(attacker.MaxHP, defender.MaxHP) > mostCells
	panel := widget.Outcome(heatVerdict(of),
		ui.El("figure.chart", h.picture(open), h.legend()),
		widget.Hint("Tap a square to open that fight in Single."), strikeNote(of),
		ui.If(thinned, widget.Note("Only some HP values fit; the labels say which.")))
	for _, remark := range present.Remarks(of.Rules, hit) {
		panel.Add(remark.View())
	}
	return panel.Add(widget.Details("As a table", h.table(open)))
}

func heatVerdict(of subject) string {
	attacker, defender := of.attacker(), of.defender()
	attacker.HP, defender.HP = attacker.MaxHP, defender.MaxHP
	res, most := of.Rules.Fight(attacker, defender, of.Strike), of.Rules.MostHPKilled(attacker, defender, of.Strike)
	atFullHP := "At full HP, " + attacker.Kind.Name
	killed := fmt.Sprintf("%s kills it at %d HP or less", atFullHP, most)
	switch {
	case most == 0 && res.Converted:
		return atFullHP + " converts it at any HP"
	case most == 0:
		return atFullHP + " never kills it in one hit"
	case res.Converted:
		return killed + ", and otherwise converts it"
	}
	return killed + say.Either(present.Sacrificed(res), ", and is lost", "")
}

func (h heat) picture(open func(row, column int)) *ui.Node {
	const left, top, width, marksFrom = 36.0, 4.0, 300.0, 12.0
	cellWidth := width / float64(len(h.columns))
	cellHeight := min(24, 330/float64(len(h.rows)))
	height := cellHeight * float64(len(h.rows))
	x := func(column float64) float64 { return left + column*cellWidth }
	y := func(row float64) float64 { return top + height - row*cellHeight }

	marked := min(cellWidth, cellHeight) >= marksFrom

	cells, labels := ui.El("g"), ui.El("g")
	var lines strings.Builder
	for row, hp := range h.rows {
		baseline := y(float64(row)+0.5) + 4
		h.runs(row, func(f fate, first, last int) {
			stretch := rect(x(float64(first)), y(float64(row+1)), float64(last-first+1)*cellWidth, cellHeight)
			cells.Add(stretch.Class(fates[f].class))
			for column := first; column <= last && marked && fates[f].mark != ""; column++ {
				mark := widget.SVGText(x(float64(column)+0.5), baseline, "middle", fates[f].mark)
				labels.Add(mark.Class("mark " + fates[f].class))
			}
		})
		fmt.Fprintf(&lines, "M%v %sh%v", left, ui.Coordinate(y(float64(row))), width)
		label := widget.SVGText(left-4, baseline, "end", strconv.Itoa(hp))
		labels.Add(ui.If(labelled(row, len(h.rows), cellHeight >= 12), label))
	}
	for column, hp := range h.columns {
		fmt.Fprintf(&lines, "M%s %vv%s", ui.Coordinate(x(float64(column))), top, ui.Coordinate(height))
		label := widget.SVGText(x(float64(column)+0.5), top+height+13, "middle", strconv.Itoa(hp))
		labels.Add(ui.If(labelled(column, len(h.columns), cellWidth >= 18), label))
	}
	surface := rect(left, top, width, height).ID("heat").On("click", func(e ui.Event) {
		box := e.Element().Call("getBoundingClientRect")
		cell := func(offset, size float64, count int) int {
			return max(0, min(count-1, int(offset/max(1, size)*float64(count))))
		}
		open(cell(box.Get("bottom").Float()-e.Get("clientY").Float(), box.Get("height").Float(), len(h.rows)),
			cell(e.Get("clientX").Float()-box.Get("left").Float(), box.Get("width").Float(), len(h.columns)))
	})
	return widget.Plot(top+height+32, "Heat map of attacker HP against defender HP",
		hatching(), cells, ui.El("path.cell-lines").Attr("d", lines.String()), labels,
		widget.SVGText(left+width/2, top+height+29, "middle", "Defender HP"),
		widget.SVGText(-top-height/2, 9, "middle", "Attacker HP").Attr("transform", "rotate(-90)"), surface)
}

func labelled(index, count int, roomy bool) bool {
	return roomy || index == 0 || (index+1)%5 == 0 && index < count-2 || index == count-1
}

// hatching sets a fight in which the attacker dies apart, without colour.
func hatching() *ui.Node {
	pattern := func(id string) *ui.Node {
		return ui.El("pattern", rect(0, 0, 6, 6).Class(id+"-ground"), rect(0, 0, 1.5, 6).Class("hatch")).ID(id).
			Attr("patternUnits", "userSpaceOnUse").Attr("patternTransform", "rotate(45)").
			Int("width", 6).Int("height", 6)
	}
	return ui.El("defs", pattern(fates[attackerDies].class), pattern(fates[bothDie].class))
}

func (h heat) present() (found [fateCount]bool) {
	for _, row := range h.fates {
		for _, f := range row {
			found[f] = true
		}
	}
	return found
}

func (h heat) legend() *ui.Node {
	legend := ui.El(".legend.swatches")
	for f, found := range h.present() {
		swatch := ui.El("svg", rect(0, 0, 16, 16).Class(fates[f].class)).Attr("viewBox", "0 0 16 16")
		legend.Add(ui.If(found, ui.El("span", swatch.Bool("aria-hidden", true), ui.Text(fates[f].name))))
	}
	return legend
}

// table lists the defender HP for each fate. Each stretch opens its highest fight, for the keyboard.
func (h heat) table(open func(row, column int)) *ui.Node {
	found, headings := h.present(), []string{"Attacker HP"}
	var rows [][]*ui.Node
	for f, shown := range fates {
		if found[f] {
			headings = append(headings, shown.name)
		}
	}
	for row := len(h.rows) - 1; row >= 0; row-- {
		var stretches [fateCount][]*ui.Node
		h.runs(row, func(f fate, first, last int) {
			text := strconv.Itoa(h.columns[first])
			if last > first {
				text += "–" + strconv.Itoa(h.columns[last])
			}
			stretches[f] = append(stretches[f], widget.Button(text, func() { open(row, last) }).Class("quiet"))
		})
		cells := widget.Cells(strconv.Itoa(h.rows[row]))
		for f, buttons := range stretches {
			if found[f] {
				cells = append(cells, ui.El("span", buttons...))
			}
		}
		rows = append(rows, cells)
	}
	return widget.Table("Defender HP for each result", headings, rows)
}
