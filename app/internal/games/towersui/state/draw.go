package state

import (
	"slices"

	"battlecalc/combat/towers"
)

// TowerAt returns the index of the tower on a tile, or -1.
func (m Map) TowerAt(tile towers.Tile) int {
	return slices.IndexFunc(m.Towers, func(t Tower) bool { return t.At == tile })
}

// Holds reports whether a tile is on the map.
func (m Map) Holds(tile towers.Tile) bool {
	return towers.Field{Width: m.Width, Height: m.Height}.Contains(tile)
}

// Complete reports whether a path reaches the city.
func (m Map) Complete(path int) bool {
	p := m.Paths[path]
	return len(p) > 1 && p[len(p)-1] == m.City
}

// Build puts a tower on a tile.
func (s State) Build(label string, tile towers.Tile) (State, error) {
	return s.Edit(func(s *State) { s.Map.Towers = append(s.Map.Towers, Tower{At: tile, Type: label}) })
}

// Demolish takes the tower off a tile.
func (s State) Demolish(tile towers.Tile) (State, error) {
	i := s.Map.TowerAt(tile)
	if i < 0 {
		return s, refusal(TileName(tile) + " has no tower to remove.")
	}
	return s.Edit(func(s *State) { s.Map.Towers = slices.Delete(s.Map.Towers, i, i+1) })
}

// Draw is a tap with a path's tool. It starts the path on a tile, or carries it on to there.
// A tile that the path already has becomes its end, so that the rest can be drawn again.
func (s State) Draw(index int, tile towers.Tile) (State, error) {
	return s.draw(index, tile, towers.MaxPathLength)
}

// Drag is Draw for a finger that moves on to a tile. It can cross the path, and goes back
// only over the last tiles: one, or two where it cuts a corner.
func (s State) Drag(index int, tile towers.Tile) (State, error) { return s.draw(index, tile, 2) }

func (s State) draw(index int, tile towers.Tile, mostTakenBack int) (State, error) {
	path, name := s.Map.Paths[index], "Path "+PathName(index)
	switch at := lastIndex(path, tile); {
	case at >= 0 && len(path)-1-at <= mostTakenBack:
		path = path[:at+1]
	case s.Map.TowerAt(tile) >= 0:
		return s, refusal(TileName(tile) + " has a tower, and a path cannot run under one.")
	case len(path) == 0 && tile == s.Map.City:
		return s, refusal(name + " ends at the city. Start it where the attackers enter.")
	case len(path) == 0:
		path = towers.Path{tile}
	case s.Map.Complete(index):
		const advice = " already reaches the city. Choose one of its tiles to draw again from there, or clear it."
		return s, refusal(name + advice)
	default:
		longer, ok := s.Map.extend(path, tile, path)
		if !ok {
			stretch := TileName(path[len(path)-1]) + " to " + TileName(tile)
			return s, refusal("A tower is in the way from " + stretch + ". Draw round it in shorter steps.")
		}
		path = longer
	}
	return s.Edit(func(s *State) { s.Map.Paths[index] = path })
}

// TakesDrag reports whether a drag from a tile draws a path: one that is empty, or unfinished and ends by that tile.
func (m Map) TakesDrag(index int, from towers.Tile) bool {
	path := m.Paths[index]
	return len(path) == 0 || !m.Complete(index) && steps(path[len(path)-1], from) <= 1
}

func steps(a, b towers.Tile) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

func lastIndex(path towers.Path, tile towers.Tile) int {
	i := len(path) - 1
	for i >= 0 && path[i] != tile {
		i--
	}
	return i
}

// extend goes on to a tile with one turn at most, and stops if it meets the city.
// It prefers the turn that keeps off some tiles.
func (m Map) extend(path towers.Path, to towers.Tile, keepOff towers.Path) (longer towers.Path, ok bool) {
	end := path[len(path)-1]
	for _, corner := range [...]towers.Tile{{X: to.X, Y: end.Y}, {X: end.X, Y: to.Y}} {
		try := straightOn(straightOn(slices.Clip(path), corner), to)
		if city := slices.Index(try, m.City); city >= 0 {
			try = try[:city+1]
		}
		added := try[len(path):]
		if slices.ContainsFunc(added, func(t towers.Tile) bool { return m.TowerAt(t) >= 0 }) {
			continue
		}
		if !slices.ContainsFunc(added, func(t towers.Tile) bool { return slices.Contains(keepOff, t) }) {
			return try, true
		}
		longer, ok = try, true
	}
	return longer, ok
}

// straightOn adds the tiles up to one in the same row or column as the path's end.
func straightOn(path towers.Path, to towers.Tile) towers.Path {
	for at := path[len(path)-1]; at != to; {
		at.X += min(max(to.X-at.X, -1), 1)
		at.Y += min(max(to.Y-at.Y, -1), 1)
		path = append(path, at)
	}
	return path
}

// MoveCity moves the city. A path that has its tile ends there, and any other finished one is led to it.
func (s State) MoveCity(tile towers.Tile) (State, error) {
	return s.Edit(func(next *State) {
		next.Map.City = tile
		for i, path := range s.Map.Paths {
			if at := slices.Index(path, tile); at >= 0 {
				next.Map.Paths[i] = path[:at+1]
			} else if s.Map.Complete(i) {
				next.Map.Paths[i] = next.Map.reroute(path)
			}
		}
	})
}

// reroute leaves a path to the old city at its tile nearest the new one from which no tower
// bars the way. If there is none, the path stops short of the old city.
func (m Map) reroute(old towers.Path) towers.Path {
	kept := old[:len(old)-1]
	best, least := kept, 2*towers.MaxSide
	for i, tile := range kept {
		if way := steps(tile, m.City); way < least {
			if path, ok := m.extend(kept[:i+1], m.City, old); ok {
				best, least = path, way
			}
		}
	}
	return best
}

// Blank keeps the map's size and its city, and clears the rest.
func (s State) Blank() State {
	s.Map = Map{Width: s.Map.Width, Height: s.Map.Height, City: s.Map.City}
	return s
}
