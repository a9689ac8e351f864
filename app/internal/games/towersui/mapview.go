package towersui

import (
	"slices"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
	"battlecalc/units/numeral"
	"battlecalc/units/towersunits"
)

func (s *screen) mapView(a *analysis) *ui.Node {
	e, f := &s.editor, a.setup.Field
	path, draws := e.tool.path()
	board := s.interactive(s.board(a, s.rangeLayer(a), s.cursorLayer(f)), s.editing(), s.useTool)
	pick := func(label string) { e.tower, e.tool = label, buildTool }
	palette := s.choices("tower-palette", s.State().Rows(towersunits.Class.IsTower), s.towerInHand().Label(), pick)
	ranges := widget.Chip("range", "Ranges", e.allRanges, func(on bool) { e.allRanges = on }).ID("all-ranges")
	wipe := widget.Action("trash", "Clear", func() {
		s.edit(func(next *state.State) { next.Map.Paths[path] = nil })
	}).ID("clear-path").Label("Clear path " + state.PathName(max(path, 0)))
	tower := s.towerPanel(a)
	edit := widget.IconButton("edit", "Set its aim and items", ui.Once(revealTower)).ID("edit-tower").Class("outlined")
	status := s.statusLine(s.mapStatus(a), ui.If(tower != nil && e.tool == buildTool, edit))
	return ui.El(".workbench",
		widget.Panel("", s.toolBar(), status, board,
			ui.If(e.tool == buildTool, palette.Class("strip")),
			widget.Row(say.Either(draws, wipe, ranges), s.zoomButtons())),
		ui.El(".stack", tower, s.mapPanel(f), widget.Panel("Saved maps", s.savedMaps())))
}

func (s *screen) toolBar() *ui.Node {
	bar := ui.El("#tools.segmented.tools").Attr("role", "group").Label("Tool")
	for t, look := range [...]struct{ icon, label string }{
		buildTool: {"plus", "Build"}, selectTool: {"target", "Select"}, removeTool: {"trash", "Remove"},
		pathATool: {"edit", "Path A"}, pathBTool: {"edit", "Path B"}, cityTool: {"home", "City"},
	} {
		button := ui.El("button", widget.Icon(look.icon), ui.Text(look.label))
		take := func() { s.editor.tool, s.editor.notice, s.refusal = tool(t), "", "" }
		bar.Add(button.Bool("aria-pressed", tool(t) == s.editor.tool).OnTap(take))
	}
	return bar
}

// statusLine keeps its height, so that the board stays still under a thumb.
func (s *screen) statusLine(text string, action *ui.Node) *ui.Node {
	refusal := s.refusalView()
	hint := ui.If(refusal == nil, widget.Hint(text).Attr("aria-live", "polite"))
	return ui.El(".status", ui.El("#board-status.grow", refusal, hint), action)
}

func (s *screen) mapStatus(a *analysis) string {
	const widestUnzoomed = 14 // tiles that a thumb can tell apart on a phone
	e, f := &s.editor, a.setup.Field
	here := say.Either(e.hasCursor, state.TileName(e.cursor)+". ", "")
	if e.notice != "" && e.noticeAt == s.Revision() {
		return e.notice
	}
	if path, draws := e.tool.path(); draws {
		switch name := "path " + state.PathName(path); {
		case len(f.Paths[path]) == 0:
			return here + "Tap where " + name + " starts, or drag from there."
		case s.State().Map.Complete(path):
			return here + "It reaches the city. Tap a tile of " + name + " to draw again from there."
		default:
			return here + "Drag from the end of " + name + " to the city, or tap each corner."
		}
	}
	if i := f.TowerAt(e.cursor); e.hasCursor && i >= 0 && e.tool != moveTool && e.tool != cityTool {
		return here + f.Towers[i].Type.Name + " " + coverageText(a, f.Towers[i]) + "."
	}
	if t, ok := s.towerShownAt(f, e.cursor); ok && e.hasCursor && e.tool == buildTool {
		return here + "Free. From here " + t.Type.Name + " " + coverageText(a, t) + "."
	}
	return here + [...]string{
		buildTool:  "Tap a free tile to build " + s.towerInHand().Label() + ".",
		selectTool: "Tap a tower to see its range, and to set its aim and items.",
		removeTool: "Tap a tower to remove it.",
		cityTool:   "Tap the tile where the city stands.",
		moveTool:   "Tap the tile to move the tower to.",
	}[e.tool] + say.Either(f.Width > widestUnzoomed && !s.camera.zoomed(), " Pinch to zoom in.", "")
}

// towerShownAt is the tower on a tile, or the one that a tap there would build.
func (s *screen) towerShownAt(f towers.Field, tile towers.Tile) (towers.Tower, bool) {
	if i := f.TowerAt(tile); i >= 0 {
		return f.Towers[i], true
	}
	return towers.Tower{At: tile, Type: s.towerInHand().Tower()}, s.editor.tool == buildTool && f.CanBuild(tile) == nil
}

func (s *screen) rangeLayer(a *analysis) *ui.Node {
	e, f := &s.editor, a.setup.Field
	var all marks
	for _, t := range f.Towers {
		if e.allRanges {
			all.tile(t.At, rangeOutline(t.Range(), a.setup.Assumptions.Distance))
		}
	}
	layer := ui.El("g", all.view("ranges"))
	if e.hover != nil {
		if t, ok := s.towerShownAt(f, *e.hover); ok {
			return layer.Add(reachLayer(a, t))
		}
	}
	if t, ok := s.towerShownAt(f, e.cursor); ok && e.hasCursor {
		layer.Add(reachLayer(a, t))
	}
	return layer
}

func (s *screen) cursorLayer(f towers.Field) *ui.Node {
	if !s.editor.hasCursor || !f.Contains(s.editor.cursor) {
		return nil
	}
	x, y := middle(s.editor.cursor)
	return square(ui.El("rect.cursor"), x, y, side).Int("rx", 12)
}

func (s *screen) towerPanel(a *analysis) *ui.Node {
	st, e := s.State(), &s.editor
	i := st.Map.TowerAt(e.cursor)
	if i < 0 || !e.hasCursor {
		return nil
	}
	t := st.Map.Towers[i]
	row, kinds := st.Row(t.Type), st.Rows(towersunits.Class.IsTower)
	names := say.Each(kinds, towersunits.Row.Label)
	change := func(edit func(*state.Tower)) {
		if !s.edit(func(next *state.State) { edit(&next.Map.Towers[i]) }) {
			browser.Reveal("#board-status")
		}
	}
	dealt := ""
	if r := a.result; r != nil {
		fate := say.Either(r.Towers[i].Broken, ", and is broken.", ".")
		dealt = " In this battle it deals " + points(r.Towers[i].Damage) + fate
	}
	setType := func(k int) { change(func(t *state.Tower) { t.Type = names[k] }) }
	aim := widget.Select("tower-aim", "Aims at", labels(state.Aims[:]), int(t.Aim), func(k int) {
		change(func(t *state.Tower) { t.Aim = towers.Aim(k) })
	})
	held := func(st *state.State) *[]string { return &st.Map.Towers[i].Items }
	setBuilding := func(on bool) { change(func(t *state.Tower) { t.Building = on }) }
	return widget.Panel(t.Type+" at "+state.TileName(t.At),
		widget.Hint(summary(row)+"."+dealt),
		widget.Fields(
			widget.Select("tower-type", "Tower", names, slices.Index(names, t.Type), setType),
			ui.If(row.Class != towersunits.Slower, aim)),
		s.itemList("tower-item", "Items", towersunits.TowerItem, towers.TowerItemSlots(row.Level), held),
		widget.Check("tower-building", "Under construction", t.Building, setBuilding),
		widget.Row(
			widget.Action("swap", "Move", ui.Once(func() {
				e.tool, e.moving = moveTool, t.At
				browser.Focus("#board")
				browser.Reveal("#tools")
			})).ID("move-tower"),
			widget.Action("trash", "Remove", ui.Once(func() { s.apply(s.State().Demolish(t.At)) })).
				ID("remove-tower")),
	).Class("defence").ID("tower")
}

func (s *screen) mapPanel(f towers.Field) *ui.Node {
	size := func(id, label string, value int, set func(*state.Map, int)) *ui.Node {
		resized := func(tiles int64) (state.State, error) {
			return s.State().Edit(func(next *state.State) { set(&next.Map, int(tiles)) })
		}
		return widget.NumberField{
			ID: id, Label: label, Value: int64(value), Suffix: "tiles",
			Range:    numeral.Range{Min: 2, Max: towers.MaxSide},
			OnChange: func(tiles int64) { s.apply(resized(tiles)) },
			Check:    func(tiles int64) error { return fieldProblem(resized(tiles)) },
		}.View()
	}
	siege := towers.SiegeBonus(s.State().Target(state.Against), f.Finished())
	return widget.Panel("The map",
		widget.Stats(
			widget.Stat("Towers", say.Number(len(f.Towers))+" of "+say.Number(towers.MaxTowers)).ID("tower-count"),
			widget.Stat("Siege bonus", "+"+say.Number(siege)+"%")),
		widget.Fields(size("map-width", "Width", f.Width, func(m *state.Map, n int) { m.Width = n }),
			size("map-height", "Height", f.Height, func(m *state.Map, n int) { m.Height = n })),
		widget.Row(
			widget.Action("plus", "Blank map", ui.Once(func() {
				s.Replace(s.State().Blank(), journal.Cleared)
				s.editor.tool = pathATool
				browser.Reveal("#tools")
			})).ID("blank-map"),
			widget.Action("refresh", "Example map", func() { s.loadMap(state.Example()) }).ID("example-map")))
}

func (s *screen) loadMap(from state.State) {
	if next, err := s.State().WithMapOf(from); err != nil {
		s.host.Warn("That map does not suit your stats. " + err.Error())
	} else {
		s.Replace(next, journal.ByLoad)
	}
}

func (s *screen) savedMaps() *ui.Node {
	return widget.Saved{
		ID: "saved-maps", Shelf: s.host.Journal.Shelf("maps"), Noun: "Map", Say: s.host.SayWithUndo,
		Data: func() string { return s.State().Encode().String() },
		Load: func(data string) error {
			saved, err := state.Parse(data)
			if err == nil {
				s.loadMap(saved)
			}
			return err
		},
	}.View()
}
