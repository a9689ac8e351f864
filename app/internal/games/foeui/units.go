package foeui

import (
	"cmp"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/units/foeunits"
)

func (s *screen) unitsView(st *state) *ui.Node {
	own := s.library.templates()
	const none = "None yet. Import some, or type in your era above."
	return ui.El(".stack", s.eraTable(st), ui.El(".columns",
		widget.Panel("My units", s.transfer(own), s.ownList(own),
			ui.If(len(own) == 0, widget.Note(none))),
		s.shipped.Get(0, s.shippedUnits)))
}

func (s *screen) ownList(own []template) *ui.Node {
	list := ui.El("ul#my-units.saved")
	const perRender = 25
	for i, t := range own[:s.ownDrawn.Count(len(own), perRender)] {
		if i == len(s.ownUnits) {
			s.ownUnits = append(s.ownUnits, ui.Memo[template]{})
		}
		list.Add(s.ownUnits[i].Get(t, func() *ui.Node { return s.ownEntry(t) }))
	}
	return list
}

func (s *screen) ownEntry(t template) *ui.Node {
	return unitEntry(&t, widget.IconButton("trash", "Delete "+t.Name, ui.Once(func() {
		said := "Deleted “" + t.Name + "”."
		s.host.SayWithUndo(said, s.library.shelf.Put(journal.Deleted, said, journal.Item{Key: t.Key()}))
	})))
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
