package widget

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/ui"
)

// Panel returns a card with a heading, which may be empty. The classes "attack" and
// "defence" give it, or any element, that side's colour.
func Panel(title string, children ...*ui.Node) *ui.Node {
	return ui.El("section.panel", ui.If(title != "", ui.Say("h2", title))).Add(children...)
}

// Outcome returns the #outcome panel. The caller adds the data attributes of its links.
func Outcome(verdict string, children ...*ui.Node) *ui.Node {
	return ui.El("section#outcome.panel.outcome", Verdict(verdict)).Label("Result").Add(children...)
}

// SetList gives an Outcome a data attribute that is there even for an empty list, which go-app would drop.
func SetList(outcome *ui.Node, attribute, list string) {
	if outcome.Attr(attribute, list); list == "" {
		browser.OnElement("#outcome:not(["+attribute+"])", func(e app.Value) { e.Call("setAttribute", attribute, "") })
	}
}

// SetListIf is SetList for an attribute that comes and goes. go-app would not remove an empty one.
func SetListIf(condition bool, outcome *ui.Node, attribute, list string) {
	if condition {
		SetList(outcome, attribute, list)
	} else {
		browser.OnElement("#outcome["+attribute+"='']", func(e app.Value) { e.Call("removeAttribute", attribute) })
	}
}

// Verdict returns a result in words, which screen readers announce when it changes.
func Verdict(text string) *ui.Node {
	return ui.Say("p.verdict", text).Attr("aria-live", "polite").Bool("aria-atomic", true)
}

// Row lays controls out side by side, and wraps them.
func Row(children ...*ui.Node) *ui.Node { return ui.El(".row", children...) }

// Fields lays fields out in as many equal columns as fit.
func Fields(children ...*ui.Node) *ui.Node { return ui.El(".fields", children...) }

// Hint returns a line of quiet text.
func Hint(text string) *ui.Node { return ui.Say("p.hint", text) }

// Fact returns a line of a result with its icon, or nil if there is no text.
func Fact(icon, text string) *ui.Node {
	return ui.If(text != "", ui.El("p.fact", Icon(icon), ui.Text(text)))
}

// Note returns a remark that the user should not miss.
func Note(text string) *ui.Node { return ui.El("p.note", Icon("info"), ui.Say("span", text)) }

// Error returns a message that screen readers announce at once, or nil if there is no text.
func Error(text string) *ui.Node {
	return ui.If(text != "", ui.Say("p.field-error", text).Attr("role", "alert"))
}

// Assumed returns the remark that a figure rests on something not known for sure.
func Assumed(text string) *ui.Node {
	return ui.El("p.assumed", ui.Say("strong", "Assumed"), ui.Text(" "+text))
}

// Details returns content that stays folded until it is asked for.
func Details(summary string, children ...*ui.Node) *ui.Node {
	return ui.El("details.details", ui.Say("summary", summary), ui.El(".stack", children...))
}

// Stats lays headline figures out side by side.
func Stats(stats ...*ui.Node) *ui.Node { return ui.El(".stats", stats...) }

// Stat returns one headline figure.
func Stat(label, value string) *ui.Node {
	return ui.El(".stat", ui.Say("strong", value), ui.Say("span", label))
}

// Table returns a table that scrolls by itself if it is too wide. Each row's first cell is its heading.
func Table(label string, headings []string, rows [][]*ui.Node) *ui.Node {
	head, body := ui.El("tr"), ui.El("tbody")
	for _, heading := range headings {
		head.Add(ui.Say("th", heading).Attr("scope", "col"))
	}
	for _, cells := range rows {
		row := ui.El("tr", ui.El("th", cells[0]).Attr("scope", "row"))
		for _, cell := range cells[1:] {
			row.Add(ui.El("td", cell))
		}
		body.Add(row)
	}
	table := ui.El("table", ui.El("thead", head), body)
	return ui.El(".table", table).Attr("role", "group").Label(label).Int("tabindex", 0)
}

// Cells returns a table row of plain text.
func Cells(texts ...string) []*ui.Node {
	cells := make([]*ui.Node, len(texts))
	for i, text := range texts {
		cells[i] = ui.Text(text)
	}
	return cells
}

// Bar returns a bar that shows what is left, and hatched, what was lost on the way.
func Bar(before, after, most int) *ui.Node {
	part := func(spec string, n int) *ui.Node {
		return ui.El(spec).Attr("style", "width:"+ui.Coordinate(100*float64(max(0, n))/float64(max(1, most)))+"%")
	}
	bar := ui.El("span.bar", part("span.bar-left", after), part("span.bar-lost", before-after))
	return bar.Bool("aria-hidden", true)
}

// HPBar returns a unit's HP before and after, in figures and as a bar. picture may be nil.
func HPBar(picture *ui.Node, name string, before, after, most int) *ui.Node {
	figures := ui.El("span.hp-figures", ui.If(before != after, ui.Text(strconv.Itoa(before)+" → ")),
		ui.Say("strong", strconv.Itoa(after)), ui.Text(" / "+strconv.Itoa(most)))
	return Meter(picture, name, figures, Bar(before, after, most)).ClassIf(after == 0, "fallen")
}

// Meter returns a Bar under its name and its figures, a "span.hp-figures". picture may be nil.
func Meter(picture *ui.Node, name string, figures, bar *ui.Node) *ui.Node {
	return ui.El(".hp", picture, ui.El(".hp-body", ui.Say("span.hp-name", name), figures, bar))
}
