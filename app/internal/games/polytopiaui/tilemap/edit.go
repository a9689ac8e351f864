package tilemap

import (
	"slices"

	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// edit makes one position of another. It is tried on the position shown, and on the start.
type edit func(*tiles.Position) (tiles.Position, error)

// edited returns the state with the units of the position shown changed.
func (s State) edited(change edit) (State, error) {
	return s.editedWith(change, stepsOf(s.record().steps), same)
}

// corrected is edited for terrain and technologies. They were there all along, so the steps may come out differently.
func (s State) corrected(change edit) (State, error) {
	return s.editedWith(change, stepsOf(s.record().steps), sameBoard)
}

// editedWith changes the position shown. If the same edit of the start, and then the steps, lead
// to one that agrees with it, the steps made are kept. Otherwise the position shown becomes the
// start. Either way, the steps ahead stay for as long as they are legal.
func (s State) editedWith(change edit, steps []tiles.Step, agree func(a, b tiles.Position) bool) (State, error) {
	shown, err := change(s.shown())
	if err != nil || same(shown, s.shown().Settled()) {
		return s, err
	}
	if s.made > 0 {
		if start, err := change(s.record().start); err == nil {
			if list, _ := replay(&start, steps); len(list) >= s.made && agree(list[s.made-1].after.Settled(), shown) {
				s.own = newRecord(&start, list)
				return s, nil
			}
		}
	}
	ahead, _ := replay(&shown, steps[s.made:])
	s.own, s.made = newRecord(&shown, ahead), 0
	return s, nil
}

func sameBoard(a, b tiles.Position) bool {
	return slices.Equal(a.Board.Terrain, b.Board.Terrain) && a.Techs == b.Techs
}

func same(a, b tiles.Position) bool { return sameBoard(a, b) && slices.Equal(a.Units, b.Units) }

// withUnit returns the state with the selected unit changed, and still selected if it is still there.
func (s State) withUnit(change func(*tiles.Unit)) (State, error) {
	unit := s.unit()
	if unit == tiles.NoUnit {
		return s, nil
	}
	changed := s.shown().Units[unit]
	change(&changed)
	next, err := s.edited(func(p *tiles.Position) (tiles.Position, error) {
		if unit >= len(p.Units) { // it has come in play
			return *p, tiles.Refusal{Reason: tiles.NoUnitThere}
		}
		u := p.Units[unit]
		change(&u)
		return p.Replace(unit, u)
	})
	if err != nil {
		return s, err
	}
	if next.remove == chosen(s.selected) {
		next.remove.Tile = changed.At
	}
	return next.selectingAt(changed.At), nil
}

func remove(u *tiles.Unit) { u.HP = 0 }

func (s State) knowing(side polytopia.Side, techs tiles.Techs) (State, error) {
	return s.corrected(func(p *tiles.Position) (tiles.Position, error) { return p.Knowing(side, techs) })
}

// typed returns the state with a line's units in place of those shown.
func (s State) typed(line string) (State, error) {
	return s.deselected().edited(func(p *tiles.Position) (tiles.Position, error) {
		return notation.ReadUnits(*p, line, true)
	})
}

// edge is a side of the board.
type edge struct {
	name, id string
	size     tiles.Tile // what one more line of tiles adds to the width and the height
	shifts   bool       // the line comes first, and so renames all tiles
}

var edges = [...]edge{
	{"upper left", "nw", tiles.Tile{X: 1}, true}, {"upper right", "ne", tiles.Tile{Y: 1}, true},
	{"lower left", "sw", tiles.Tile{Y: 1}, false}, {"lower right", "se", tiles.Tile{X: 1}, false},
}

// grown returns the state with lines of tiles added at an edge, or taken from it.
func (s State) grown(e edge, lines int) (State, error) {
	added, offset := tiles.Tile{X: e.size.X * lines, Y: e.size.Y * lines}, tiles.Tile{}
	if e.shifts {
		offset = added
	}
	steps := stepsOf(s.record().steps)
	for i, step := range steps {
		steps[i] = step.Shifted(offset)
	}
	next, err := s.editedWith(func(p *tiles.Position) (tiles.Position, error) {
		return p.Resized(p.Board.Width+added.X, p.Board.Height+added.Y, offset)
	}, steps, same)
	if err == nil {
		next.selected, next.origin = s.selected.Plus(offset), s.origin.Plus(offset)
		next.questions = s.shifted(offset)
	}
	return next, err
}

// cleared returns an empty board, ready for the player's units.
func (s State) cleared() State {
	s.own, s.made, s.tool, s.questions = blankRecord(), 0, placingYours, s.onNoTile()
	return s.deselected()
}

// Summary describes the map for the recent list.
func (s State) Summary() string {
	r := s.record()
	return sizeOf(r.start.Board) + ", " + say.Count(len(r.steps), "step") + ": " + notation.WriteUnits(*r.start)
}
