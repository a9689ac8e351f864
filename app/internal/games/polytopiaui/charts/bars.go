package charts

import (
	"battlecalc/app/internal/games/polytopiaui/present"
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
