package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
)

// Saved is the list of what the user has saved on a shelf, with a field to name and save one more.
type Saved struct {
	ID      string
	Shelf   journal.Shelf
	Noun    string                  // the name of an unnamed item, such as "State"
	Data    func() string           // what Save stores
	OnSaved func(name string)       // optional
	Load    func(data string) error // an error sets the item aside
	Say     func(text string, undo func())
}

// View returns the list.
func (s Saved) View() *ui.Node { return ui.Mount(&savedList{Saved: s}) }

// Save stores the present data under a name, in place of any item with that name.
// With no name, it makes a new item.
func (s Saved) Save(name string) {
	if name == "" {
		name = s.Shelf.FreeName(s.Noun)
	}
	item := journal.Item{Key: name, Text: s.Data()}
	if s.Shelf.Has(name) {
		s.change(journal.Updated, "Updated “"+name+"”.", item)
	} else {
		said := "Saved as “" + name + "”."
		s.Shelf.Put(journal.Updated, said, item)
		s.Say(said, nil)
	}
	if s.OnSaved != nil {
		s.OnSaved(name)
	}
}

func (s Saved) change(cause journal.Cause, said string, item journal.Item) {
	s.Say(said, s.Shelf.Put(cause, said, item))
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

func (l *savedList) tidyName() string { return strings.Join(strings.Fields(l.name), " ") }

func (l *savedList) View() *ui.Node {
	s := l.Saved
	save := func() {
		s.Save(l.tidyName())
		l.name = ""
	}
	list := ui.El("ul.saved")
	for _, item := range s.Shelf.Items() {
		list.Add(ui.El("li", ui.Say("span", item.Name),
			Button("Load", func() { s.Open(item.Name) }).Label("Load "+item.Name),
			IconButton("save", "Update "+item.Name, ui.Once(func() { s.Save(item.Name) })),
			IconButton("trash", "Delete "+item.Name, ui.Once(func() {
				s.change(journal.Deleted, "Deleted “"+item.Name+"”.", journal.Item{Key: item.Name})
			}))))
	}
	name := TextField{
		ID: s.ID + "-name", Label: "Name", Placeholder: s.Noun, Value: l.name, MaxLength: 60,
		OnEnter: save, OnInput: func(text string) { l.name = text },
	}
	button := Action("save", say.Either(s.Shelf.Has(l.tidyName()), "Update", "Save"), save).ID(s.ID + "-save")
	form := ui.El(".row.bottom-aligned", name.View().Class("grow"), button)
	return ui.El(".stack", form, list, ui.If(len(s.Shelf.Items()) == 0, Hint("Nothing is saved yet."))).ID(s.ID)
}
