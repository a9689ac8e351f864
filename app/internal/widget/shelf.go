package widget

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
)

// Saved is the list of what the user has saved on a shelf, with a field to name and save one more.
type Saved struct {
	ID      string
	Shelf   store.Shelf
	Noun    string                  // the name of an unnamed item, such as "State"
	Data    func() string           // what Save stores
	OnSaved func(name string)       // optional
	Load    func(data string) error // an error sets the item aside
	Say     func(text string, undo func())
}

// View returns the list.
func (s Saved) View() *ui.Node { return ui.Mount(&savedList{Saved: s}) }

// Save stores the present data under a name, or under the noun if that is blank.
func (s Saved) Save(name string) {
	name = s.Shelf.Add(cmp.Or(strings.Join(strings.Fields(name), " "), s.Noun), s.Data())
	s.Say("Saved as “"+name+"”.", nil)
	if s.OnSaved != nil {
		s.OnSaved(name)
	}
}

// Open loads the item with a name.
func (s Saved) Open(name string) {
	if s.Shelf.Load(name, s.Load) {
		s.Say("Loaded “"+name+"”.", nil)
	}
}

type savedList struct {
	app.Compo
	Saved Saved

	name string
}

func (l *savedList) Render() app.UI { return l.View().UI() }

func (l *savedList) View() *ui.Node {
	s := l.Saved
	save := func() {
		s.Save(l.name)
		l.name = ""
	}
	list := ui.El("ul.saved")
	for _, item := range s.Shelf.Items() {
		list.Add(ui.El("li", ui.Say("span", item.Name),
			Button("Load", func() { s.Open(item.Name) }).Label("Load "+item.Name),
			IconButton("trash", "Delete "+item.Name, func() {
				s.Shelf.Remove(item.Name)
				s.Say("Deleted “"+item.Name+"”.", func() { s.Shelf.Add(item.Name, item.Data) })
			})))
	}
	name := TextField{
		ID: s.ID + "-name", Label: "Name", Placeholder: s.Noun, Value: l.name, MaxLength: 60,
		OnEnter: save, OnInput: func(text string) { l.name = text },
	}
	form := ui.El(".row.bottom-aligned", name.View().Class("grow"), Action("save", "Save", save).ID(s.ID+"-save"))
	return ui.El(".stack", form, list, ui.If(len(s.Shelf.Items()) == 0, Hint("Nothing is saved yet."))).ID(s.ID)
}
