package widget

import (
	"math"
	"strconv"
	"strings"

	"battlecalc/app/internal/ui"
)

// Chart is an SVG chart of one or more series over one x axis, with its table folded below.
// Series differ in their dashes as well as their colours.
type Chart struct {
	Title  string
	X, Y   Axis
	Shape  Shape
	Series []Series // all with the same x values
	Marker *Marker
}

// Axis is a chart's scale, from Min to Max.
type Axis struct {
	Label    string
	Min, Max float64
	Format   func(float64) string
}

// Shape is how a chart draws its points.
type Shape uint8

// The shapes.
const (
	Lines Shape = iota
	Steps       // each value holds until the next x
	Bars        // one series, a labelled bar for each point; X.Min and X.Max are unused
)

// Series is a named run of points. Class is "attack", "defence" or empty.
type Series struct {
	Name, Class string
	Points      []Point
}

// Point is one value of a series.
type Point struct{ X, Y float64 }

// Marker is a labelled vertical line, such as "now".
type Marker struct {
	X     float64
	Label string
}

// The plot's edges within a view box of 340 by 200, which suits a phone.
const plotLeft, plotRight, plotTop, plotBottom = 44.0, 328.0, 18.0, 164.0

func (a Axis) scale(value, from, to float64) float64 {
	if a.Max <= a.Min {
		return from
	}
	return from + (to-from)*max(0, min(1, (value-a.Min)/(a.Max-a.Min)))
}

// ticks returns up to six round values along the axis.
func (a Axis) ticks() []float64 {
	if a.Max <= a.Min {
		return []float64{a.Min}
	}
	step := math.Pow(10, math.Floor(math.Log10((a.Max-a.Min)/5)))
	for _, factor := range [...]float64{2, 2.5, 2} {
		if (a.Max-a.Min)/step > 5.01 {
			step *= factor
		}
	}
	var ticks []float64
	for n := math.Ceil(a.Min/step - 1e-9); n*step <= a.Max+step*1e-9; n++ {
		ticks = append(ticks, n*step+0) // adding 0 turns -0 into 0
	}
	return ticks
}

// SVGText returns a text element. anchor is "start", "middle" or "end".
func SVGText(x, y float64, anchor, text string) *ui.Node {
	return ui.Say("text", text).Float("x", x).Float("y", y).Attr("text-anchor", anchor)
}

func svgLine(class string, x1, y1, x2, y2 float64) *ui.Node {
	return ui.El("line").Class(class).Float("x1", x1).Float("y1", y1).Float("x2", x2).Float("y2", y2)
}

// Plot returns a picture 340 wide, for a chart whose figures follow in a table.
func Plot(height float64, title string, children ...*ui.Node) *ui.Node {
	svg := ui.El("svg.plot", children...).Attr("viewBox", "0 0 340 "+ui.Coordinate(height)).Attr("role", "img")
	return svg.Label(title + ". The same figures follow in a table.")
}

// View returns the chart.
func (c Chart) View() *ui.Node {
	svg := Plot(200, c.Title)
	for _, tick := range c.Y.ticks() {
		y := c.Y.scale(tick, plotBottom, plotTop)
		svg.Add(svgLine("grid", plotLeft, y, plotRight, y), SVGText(plotLeft-6, y+4, "end", c.Y.Format(tick)))
	}
	svg.Add(SVGText((plotLeft+plotRight)/2, 196, "middle", c.X.Label))
	legend := ui.El(".legend")
	if c.Shape == Bars {
		svg.Add(c.bars())
	} else {
		svg.Add(c.lines(legend))
	}
	return ui.El("figure.chart", ui.Say("figcaption", c.Title), svg, legend, Details("As a table", c.table()))
}

func (c Chart) bars() *ui.Node {
	series := c.Series[0]
	group, slot := ui.El("g.series").Class(series.Class), (plotRight-plotLeft)/float64(max(1, len(series.Points)))
	labelEvery := int(math.Ceil(18 / slot))
	for i, p := range series.Points {
		x, y, width := plotLeft+slot*(float64(i)+0.5), c.Y.scale(p.Y, plotBottom, plotTop), min(slot*0.72, 44)
		bar := ui.El("rect").Float("x", x-width/2).Float("y", y).Float("width", width).Float("height", plotBottom-y)
		group.Add(bar.Int("rx", 3),
			ui.If(i%labelEvery == 0, SVGText(x, plotBottom+15, "middle", c.X.Format(p.X))),
			ui.If(slot >= 30 && p.Y > 0, SVGText(x, y-4, "middle", c.Y.Format(p.Y)).Class("value")))
	}
	return group
}

func (c Chart) lines(legend *ui.Node) *ui.Node {
	group := ui.El("g")
	for _, tick := range c.X.ticks() {
		group.Add(SVGText(c.X.scale(tick, plotLeft, plotRight), plotBottom+15, "middle", c.X.Format(tick)))
	}
	for i, series := range c.Series {
		class := series.Class + " series-" + strconv.Itoa(i%3)
		group.Add(ui.El("path.series").Class(class).Attr("d", c.path(series.Points)))
		legend.Add(ui.El("span", ui.El("i").Class(class), ui.Text(series.Name)))
	}
	if c.Marker != nil {
		x := c.X.scale(c.Marker.X, plotLeft, plotRight)
		label := SVGText(max(plotLeft+20, min(x, plotRight-20)), plotTop-7, "middle", c.Marker.Label)
		group.Add(svgLine("marker", x, plotTop-3, x, plotBottom), label.Class("value"))
	}
	return group
}

func (c Chart) path(points []Point) string {
	var d strings.Builder
	for i, p := range points {
		x, y := ui.Coordinate(c.X.scale(p.X, plotLeft, plotRight)), ui.Coordinate(c.Y.scale(p.Y, plotBottom, plotTop))
		switch {
		case i == 0:
			d.WriteString("M" + x + " " + y)
		case c.Shape == Steps:
			d.WriteString("H" + x + "V" + y)
		default:
			d.WriteString("L" + x + " " + y)
		}
	}
	if c.Shape == Steps && len(points) > 0 {
		d.WriteString("H" + ui.Coordinate(plotRight))
	}
	return d.String()
}

func (c Chart) table() *ui.Node {
	headings := []string{c.X.Label}
	var rows [][]*ui.Node
	for _, series := range c.Series {
		headings = append(headings, series.Name)
		for i, p := range series.Points {
			if i == len(rows) {
				rows = append(rows, Cells(c.X.Format(p.X)))
			}
			rows[i] = append(rows[i], ui.Text(c.Y.Format(p.Y)))
		}
	}
	return Table(c.Title, headings, rows)
}
