package towers

import "slices"

// The bounds on a map.
const (
	MaxSide       = 64
	MaxPathLength = MaxSide * MaxSide
)

// Tile is a place on the map, counted from 0 at the top left.
type Tile struct{ X, Y int }

// Path is the tiles from an entrance to the city, each sharing an edge with the last.
type Path []Tile

// Tower is a tower on the map.
type Tower struct {
	At       Tile
	Type     TowerType
	Aim      Aim
	Items    []Item
	Building bool // it takes up room, but neither fights nor adds to the siege bonus
}

// Range is the type's range with the tower's items.
func (t Tower) Range() Length {
	b := sumBoosts(t.Items)
	return Length(b.raise(MoreRange, int64(t.Type.Range)))
}

// Covers reports whether the middle of a tile is in the tower's range.
func (t Tower) Covers(tile Tile, m Metric) bool {
	return m.within(centre(t.At), centre(tile), int64(t.Range()))
}

// Touches reports whether any part of a walk along the path may be in the tower's
// range. If not, the tower cannot affect a unit that keeps to it.
func (t Tower) Touches(path Path, m Metric) bool {
	at, reach := centre(t.At), int64(t.Range())
	return slices.ContainsFunc(path, func(tile Tile) bool { return m.within(at, closestIn(tile, at), reach) })
}

// Field is a defence map.
type Field struct {
	Width, Height int
	City          Tile
	Paths         [2]Path
	Towers        []Tower
}

// Contains reports whether the tile is on the map.
func (f Field) Contains(t Tile) bool { return t.X >= 0 && t.Y >= 0 && t.X < f.Width && t.Y < f.Height }

// TowerAt returns the index of the tower on a tile, or -1.
func (f Field) TowerAt(tile Tile) int {
	for i := range f.Towers {
		if f.Towers[i].At == tile {
			return i
		}
	}
	return -1
}

// Finished counts the towers that are not under construction.
func (f Field) Finished() (n int) {
	for i := range f.Towers {
		if !f.Towers[i].Building {
			n++
		}
	}
	return n
}

// CanBuild returns the [Problem] with one more tower on this tile, or nil.
func (f Field) CanBuild(tile Tile) error {
	switch {
	case !f.Contains(tile):
		return Problem{Cause: TowerOffMap, Tile: tile}
	case tile == f.City:
		return Problem{Cause: TowerOnCity, Tile: tile}
	case f.TowerAt(tile) >= 0:
		return Problem{Cause: TileTaken, Tile: tile}
	}
	for i, path := range f.Paths {
		if slices.Contains(path, tile) {
			return Problem{Cause: TowerOnPath, Tile: tile, Index: i}
		}
	}
	if len(f.Towers) >= MaxTowers {
		return Problem{Cause: TooManyTowers, Tile: tile}
	}
	return nil
}

// CheckLayout is [Field.Check] for a map that is still being drawn: its paths
// need not reach the city yet.
func (f Field) CheckLayout() error {
	if f.Width < 2 || f.Height < 2 || f.Width > MaxSide || f.Height > MaxSide {
		return Problem{Cause: MapSize, Tile: Tile{f.Width, f.Height}}
	}
	if !f.Contains(f.City) {
		return Problem{Cause: CityOffMap, Tile: f.City}
	}
	for i := range f.Paths {
		if err := f.checkSteps(i); err != nil {
			return err
		}
	}
	built := f
	for i, tower := range f.Towers {
		built.Towers = f.Towers[:i]
		if err := built.CanBuild(tower.At); err != nil {
			return err
		}
		if err := tower.check(); err != nil {
			return err
		}
	}
	return nil
}

func (f Field) checkSteps(index int) error {
	path := f.Paths[index]
	if len(path) > MaxPathLength {
		return Problem{Cause: PathTooLong, Index: index}
	}
	for i, tile := range path {
		switch {
		case !f.Contains(tile):
			return Problem{Cause: PathOffMap, Index: index, Tile: tile}
		case i > 0 && abs(int64(tile.X-path[i-1].X))+abs(int64(tile.Y-path[i-1].Y)) != 1:
			return Problem{Cause: PathGap, Index: index, Tile: path[i-1]}
		case tile == f.City && i < len(path)-1:
			return Problem{Cause: PathPastCity, Index: index, Tile: tile}
		}
	}
	return nil
}

// Check returns the first [Problem] that keeps the map from being fought on, or nil.
func (f Field) Check() error {
	if err := f.CheckLayout(); err != nil {
		return err
	}
	for i, path := range f.Paths {
		if len(path) == 0 || path[0] == f.City {
			return Problem{Cause: PathMissing, Index: i}
		}
		if end := path[len(path)-1]; end != f.City {
			return Problem{Cause: PathShort, Index: i, Tile: end}
		}
	}
	return nil
}
