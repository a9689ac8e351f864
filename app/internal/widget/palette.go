package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/ui"
)

// Choice is one unit on a palette.
type Choice struct {
	Name, Group string
	Detail      string // a line under the name
	Code        string // also found by the search
	Picture     *ui.Node
	Picked      bool
}

// Palette returns units to pick from with one tap, in their groups, with a search.
// Enter in the search picks the best match.
func Palette(id string, choices []Choice, onPick func(index int)) *ui.Node {
	return ui.Mount(&palette{ID: id, OnPick: onPick, Choices: choices})
}

type palette struct {
	app.Compo
	ID      string
	OnPick  func(int)
	Choices []Choice

	search string
}

func (p *palette) Render() app.UI { return p.View().UI() }

// fit is 0 for a choice that the search rules out, and higher the better it matches.
func (c Choice) fit(search string) int {
	name := strings.ToLower(c.Name)
	switch {
	case search == name || search == c.Code && search != "":
		return 3
	case strings.HasPrefix(name, search):
		return 2
	case strings.Contains(name, search) || strings.HasPrefix(strings.ToLower(c.Group), search):
		return 1
	}
	return 0
}

func (p *palette) View() *ui.Node {
	search := strings.ToLower(strings.TrimSpace(p.search))
	groups, best := ui.El(".palette-groups"), -1
	var grid *ui.Node
	var group string
	for i, c := range p.Choices {
		if c.fit(search) == 0 {
			continue
		}
		if best < 0 || c.fit(search) > p.Choices[best].fit(search) {
			best = i
		}
		if grid == nil || c.Group != group {
			grid, group = ui.El(".palette-grid"), c.Group
			groups.Add(ui.El(".palette-group", ui.If(group != "", ui.Say("h3", group)), grid))
		}
		detail := ui.If(c.Detail != "", ui.Say("small", c.Detail))
		grid.Add(ui.El("button.choice", c.Picture, ui.Say("span", c.Name), detail).
			Attr("data-name", c.Name).Bool("aria-current", c.Picked).OnTap(func() { p.OnPick(i) }))
	}
	field := TextField{
		ID: p.ID + "-search", Label: "Search units", Placeholder: "Search units", Value: p.search, MaxLength: 40,
		OnInput: func(text string) { p.search = text },
		OnEnter: func() {
			if best >= 0 && search != "" {
				p.search = ""
				p.OnPick(best)
			}
		},
	}
	noMatch := ui.If(best < 0, Hint("No unit matches “"+p.search+"”."))
	return ui.El(".palette", field.View().Class("unlabelled"), groups, noMatch).ID(p.ID)
}

// Picker returns the button that shows a picked unit and opens its palette.
func Picker(label string, picture *ui.Node, name, detail string, onTap func()) *ui.Node {
	caption := ui.El("span", ui.Say("strong", name), ui.If(detail != "", ui.Say("small", " "+detail)))
	return ui.El("button.picker", picture, caption, Icon("down")).
		Label(strings.TrimSuffix(label+": "+name+", "+detail, ", ")).Attr("aria-haspopup", "dialog").OnTap(onTap)
}
