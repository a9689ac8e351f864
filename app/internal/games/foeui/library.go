package foeui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/units/foeunits"
	"battlecalc/units/sheet"
)

// maxSaved is several times the units in the game, and keeps the palette quick.
const maxSaved = 500

// library is the player's own templates. One name and era make one template.
type library struct {
	shelf   journal.Shelf
	items   []store.Item
	decoded []template
}

const savedKey = "unit"

// owned cuts a template loose from the shipped one that it may have started as.
func owned(t template) template {
	t.Name, t.Unit.Era = name(&t), tidy(t.Unit.Era)
	t.ID, t.Trust, t.Source = "", foeunits.Own, ""
	return t
}

// templates lists the library by name. What cannot be read, the store sets aside and reports.
func (l *library) templates() []template {
	items := l.shelf.Items()
	if slices.Equal(items, l.items) {
		return l.decoded
	}
	l.items, l.decoded = items, nil
	for _, item := range items {
		l.shelf.Load(item.Name, func(data string) error {
			var t template
			err := link.Read(data, func(r *link.Reader) { t = (&reader{Reader: r}).template(savedKey) })
			if err == nil {
				l.decoded = append(l.decoded, t)
			}
			return err
		})
	}
	slices.SortFunc(l.decoded, func(a, b template) int { return strings.Compare(a.Key(), b.Key()) })
	return l.decoded
}

func (l *library) find(like *template) (template, bool) {
	all := l.templates()
	byKey := func(t template, key string) int { return strings.Compare(t.Key(), key) }
	if i, found := slices.BinarySearchFunc(all, like.Key(), byKey); found {
		return all[i], true
	}
	return template{}, false
}

// save adds templates in place of any with the same name and era, and offers to undo that.
func (s *screen) save(templates []template, cause journal.Cause, said string) {
	items := make([]journal.Item, len(templates))
	for i, t := range templates {
		var values link.Values
		t = owned(t)
		encodeTemplate(&values, savedKey, &t)
		items[i] = journal.Item{Key: t.Key(), Text: values.String()}
	}
	s.host.SayWithUndo(said, s.library.shelf.Put(cause, said, items...))
}

func (s *screen) previewImport(file sheet.File) (widget.Preview, error) {
	templates, report, err := foeunits.ReadTemplates(file)
	if err != nil {
		return widget.Preview{}, err
	}
	preview := widget.Preview{
		Headings: []string{
			"Name", "Attack", "Defence", "Range", "Class and skills", "Era", "Class bonus", "Terrain attack",
			"Terrain defence", "Left out",
		},
		Report:  report,
		Confirm: func() { s.save(templates, journal.ByImport, "Imported "+say.Count(len(templates), "unit")+".") },
	}
	replacing := 0
	for i := range templates {
		t := &templates[i]
		if _, found := s.library.find(t); found {
			replacing++
		}
		if total := len(s.library.templates()) + i + 1 - replacing; total > maxSaved {
			count := say.Count(len(templates), "unit")
			return widget.Preview{}, fmt.Errorf("it has %s, and at most %d can be saved in all", count, maxSaved)
		}
		preview.Rows = append(preview.Rows, previewRow(t))
	}
	if replacing > 0 {
		preview.Note = "This replaces " + say.Count(replacing, "saved unit") + " of the same name and era."
	}
	return preview, nil
}

func previewRow(t *template) []string {
	return []string{
		t.Name, t.Text(foeunits.AttackField), t.Text(foeunits.DefenceField), t.Text(foeunits.RangeField),
		traits(t), t.Unit.Era, t.Text(foeunits.ClassBonusField),
		t.Text(foeunits.TerrainAttackField), t.Text(foeunits.TerrainDefenceField), t.OtherSkills,
	}
}

func (s *screen) export(file string, templates []template) {
	s.host.Download(file, "text/csv", string(foeunits.WriteTemplates(templates)))
}

func (s *screen) unitsView() *ui.Node {
	own := s.library.templates()
	list := ui.El("ul#my-units.saved")
	for _, t := range own {
		list.Add(unitEntry(&t, widget.IconButton("trash", "Delete "+t.Name, ui.Once(func() {
			said := "Deleted “" + t.Name + "”."
			s.host.SayWithUndo(said, s.library.shelf.Put(journal.Deleted, said, journal.Item{Key: t.Key()}))
		}))))
	}
	const columns = "Needed: name, attack, defence. Optional: " +
		"era, class, range, class bonus (fast:3, heavy:5), terrain attack, terrain defence, skills, keen eye, " +
		"reactive armor, force field."
	transfer := widget.Import{ID: "import", Read: s.previewImport, Help: columns}
	if len(own) > 0 {
		transfer.Export = func() { s.export("foe-units.csv", own) }
	}
	const none = "None yet. Import some, or open Skills on any unit, type its stats and save it."
	return ui.El(".columns",
		widget.Panel("My units", transfer.View(), list, ui.If(len(own) == 0, widget.Note(none))),
		s.shipped.Get(struct{}{}, s.shippedUnits))
}

func (s *screen) shippedUnits() *ui.Node {
	shipped, list := foeunits.Templates(), ui.El("ul#shipped-units.saved")
	for _, t := range shipped {
		origin := trusts[t.Trust]
		doubtful := origin.doubtful || t.Gaps != foeunits.Gaps{}
		source := ui.Say("a.foe-trust", trustLabel(&t)).ClassIf(doubtful, "doubtful")
		source.Attr("href", t.Source).Attr("target", "_blank").Attr("rel", "noreferrer")
		list.Add(unitEntry(&t, source.Attr("title", say.Capital(origin.long))))
	}
	const labels = " with a public source, which each label links to. Game data is the surest, then the wikis. " +
		"“Partial” means that some bonus is unknown, and counts as 0."
	export := func() { s.export("foe-built-in-units.csv", shipped) }
	return widget.Panel("Built in",
		widget.Hint("The "+say.Count(len(shipped), "unit")+labels),
		widget.Action("download", "Export these as a start", export).ID("export-shipped"),
		list)
}

func unitEntry(t *template, end *ui.Node) *ui.Node {
	detail := points(t.Unit.Attack) + " attack · " + points(t.Unit.Defence) + " defence · " + traits(t)
	era := ui.Say("small", cmp.Or(t.Unit.Era, "Era unknown"))
	return ui.El("li", picture(t), ui.El("span", ui.Text(t.Name), era, ui.Say("small", detail)), end)
}
