package towersui

import (
	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/ui"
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
	zoomed    bool
	allRanges bool

	pressed *towers.Tile // where a drag last was
	dragged bool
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
	s.editor.cursor, s.editor.hasCursor, s.refusal = tile, true, ""
}

func (s *screen) useTool(tile towers.Tile) {
	e, st := &s.editor, s.State()
	s.point(tile)
	switch e.tool {
	case buildTool:
		s.apply(st.Build(s.towerInHand().Label(), tile))
	case removeTool:
		s.apply(st.Demolish(tile))
	case pathATool, pathBTool:
		path, _ := e.tool.path()
		s.apply(st.Draw(path, tile))
	case cityTool:
		s.apply(st.MoveCity(tile))
	case moveTool:
		if i := st.Map.TowerAt(e.moving); i < 0 || s.edit(func(next *state.State) { next.Map.Towers[i].At = tile }) {
			e.tool = selectTool
		}
	}
}

// interactive makes a board answer to taps and to the keyboard.
func (s *screen) interactive(board *ui.Node, f towers.Field, use func(towers.Tile)) *ui.Node {
	return board.Int("tabindex", 0).Attr("role", "application").Attr("aria-describedby", "board-status").
		Label("Map. The arrow keys move, and Enter acts on the tile.").
		On("keydown", func(e ui.Event) { s.boardKey(e, f, use) }).
		On("click", func(e ui.Event) {
			if tile, ok := pointedAt(e, f); ok && !s.editor.dragged {
				use(tile)
			}
		}).
		On("pointerdown", func(e ui.Event) {
			s.editor.pressed, s.editor.dragged = nil, false
			if tile, ok := pointedAt(e, f); ok {
				s.editor.pressed = &tile
			}
			e.Ignore()
		})
}

func (s *screen) boardKey(e ui.Event, f towers.Field, use func(towers.Tile)) {
	at := s.editor.cursor
	switch e.Key() {
	case "ArrowLeft":
		at.X--
	case "ArrowRight":
		at.X++
	case "ArrowUp":
		at.Y--
	case "ArrowDown":
		at.Y++
	case "Enter", " ", "Delete", "Backspace":
	default:
		e.Ignore()
		return
	}
	e.PreventDefault()
	at = towers.Tile{X: min(max(at.X, 0), f.Width-1), Y: min(max(at.Y, 0), f.Height-1)}
	s.point(at)
	s.editor.hover = nil
	switch e.Key() {
	case "Enter", " ":
		use(at)
	case "Delete", "Backspace":
		s.apply(s.State().Demolish(at))
	}
	browser.Reveal("#board .cursor")
}

// pointerMoved draws a path under a drag, and previews a range under a mouse.
func (s *screen) pointerMoved(event ui.Event, f towers.Field) {
	e := &s.editor
	tile, onMap := pointedAt(event, f)
	path, draws := e.tool.path()
	held := event.Get("buttons").Int() == 1
	switch {
	case onMap && draws && held && e.pressed != nil && *e.pressed != tile:
		s.drag(path, tile)
	case onMap && !held && (e.hover == nil || *e.hover != tile):
		e.hover = &tile
	default:
		event.Ignore()
	}
}

// drag carries a path on to a tile. A whole drag is one step for undo.
func (s *screen) drag(path int, tile towers.Tile) {
	e, first := &s.editor, !s.editor.dragged
	next, err := s.State(), error(nil)
	if first {
		next, err = next.Draw(path, *e.pressed)
	}
	if err == nil {
		next, err = next.Draw(path, tile)
	}
	s.point(tile)
	if err != nil || first {
		e.dragged = s.apply(next, err) || e.dragged
	} else {
		s.Extend(next)
	}
	if err == nil || !first {
		e.pressed = &tile
	}
	if err == nil && next.Map.Complete(path) {
		e.pressed = nil
	}
}
