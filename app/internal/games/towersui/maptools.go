package towersui

import (
	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/viewport"
	"battlecalc/combat/towers"
	"battlecalc/units/towersunits"
)

// tool is what a tap on the map does.
type tool int

const (
	buildTool tool = iota
	selectTool
	removeTool
	pathATool
	pathBTool
	cityTool
	moveTool // for one tap, with the tower under the cursor
)

// path returns the index of the path that the tool draws.
func (t tool) path() (index int, draws bool) {
	return int(t - pathATool), t == pathATool || t == pathBTool
}

// mapEditor is what is in the player's hand.
type mapEditor struct {
	tool      tool
	tower     string // to build, and to find the best tile for
	cursor    towers.Tile
	hasCursor bool
	hover     *towers.Tile
	moving    towers.Tile
	allRanges bool
	dragged   *towers.Tile // where a drag last was

	notice   string // what an edit did that is easy to miss
	noticeAt int    // the revision that it applies to
}

// towerInHand is the picked tower, or else the first in the stats. It is nameless if there are none.
func (s *screen) towerInHand() (row towersunits.Row) {
	for i, tower := range s.State().Rows(towersunits.Class.IsTower) {
		if i == 0 || tower.Label() == s.editor.tower {
			row = tower
		}
	}
	return row
}

func (s *screen) point(tile towers.Tile) {
	s.editor.cursor, s.editor.hasCursor, s.editor.notice, s.refusal = tile, true, "", ""
}

func (s *screen) notify(text string) { s.editor.notice, s.editor.noticeAt = text, s.Revision() }

func revealTower() { browser.Reveal("#tower") }

// tileMeant is the tile under a tap. The Select tool forgives a near miss of a tower.
func (s *screen) tileMeant(at viewport.Point) towers.Tile {
	tile, least := tileAt(at), float64(side)
	if s.editor.tool == selectTool && s.State().Int(state.View) == state.MapView {
		for _, t := range s.State().Map.Towers {
			if way := place(t.At).Minus(at).Length(); way < least {
				tile, least = t.At, way
			}
		}
	}
	return tile
}

func (s *screen) useTool(tile towers.Tile) {
	e, st := &s.editor, s.State()
	s.point(tile)
	switch e.tool {
	case buildTool:
		s.apply(st.Build(s.towerInHand().Label(), tile))
	case selectTool:
		if st.Map.TowerAt(tile) >= 0 {
			ui.Once(revealTower)()
		}
	case removeTool:
		s.apply(st.Demolish(tile))
	case pathATool, pathBTool:
		path, _ := e.tool.path()
		s.apply(st.Draw(path, tile))
		if lost := len(st.Map.Paths[path]) - len(s.State().Map.Paths[path]); lost > 0 {
			s.notify("That cut " + say.Count(lost, "tile") + " off the path. Draw on from here, or Undo.")
		}
	case cityTool:
		if s.apply(st.MoveCity(tile)) && (st.Map.Complete(0) || st.Map.Complete(1)) {
			s.notify("Each path now turns off where it came nearest. Check them against your map.")
		}
	case moveTool:
		if i := st.Map.TowerAt(e.moving); i < 0 || s.edit(func(next *state.State) { next.Map.Towers[i].At = tile }) {
			e.tool = selectTool
		}
	}
}

// editing is what the map's tools do under a drag and a mouse.
func (s *screen) editing() viewport.Board {
	e := &s.editor
	board := viewport.Board{Hover: s.hover, Leave: func(ui.Event) { e.hover = nil }}
	if path, draws := e.tool.path(); draws && (!s.State().Map.Complete(path) || s.camera.pointer.IsPainting()) {
		board.Paint = func(at viewport.Point) { s.drag(path, at) }
		board.Paints = func(from viewport.Point) bool {
			e.dragged = nil
			return s.State().Map.TakesDrag(path, tileAt(from))
		}
	}
	return board
}

func (s *screen) hover(event ui.Event, at viewport.Point) {
	if tile := tileAt(at); s.editor.hover == nil || *s.editor.hover != tile {
		s.editor.hover = &tile
	} else {
		event.Ignore()
	}
}

// drag carries a path on to a tile that the finger has run well into, until it reaches the city.
// A whole drag is one step for Undo.
func (s *screen) drag(path int, at viewport.Point) {
	const wellInto = 0.42 * side
	e, st, tile := &s.editor, s.State(), tileAt(at)
	off := at.Minus(place(tile))
	grazes := e.dragged != nil && (*e.dragged == tile || max(off.X, -off.X, off.Y, -off.Y) > wellInto)
	if grazes || !st.Map.Holds(tile) || st.Map.Complete(path) {
		return
	}
	e.dragged, e.hover = &tile, nil
	s.point(tile)
	if next, err := st.Drag(path, tile); s.allows(err) {
		say.Either(s.camera.pointer.Painted, s.Extend, s.Set)(next)
		s.camera.pointer.Painted = true
	}
}
