package state

import (
	"slices"

	"battlecalc/combat/towers"
)

// TowerAt returns the index of the tower on a tile, or -1.
func (m Map) TowerAt(tile towers.Tile) int {
	return slices.IndexFunc(m.Towers, func(t Tower) bool { return t.At == tile })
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

// Draw starts a path on a tile, or carries it on to there. A tile that the path
// already has becomes its end, so that the rest can be drawn again.
func (s State) Draw(index int, tile towers.Tile) (State, error) {
	path, name := s.Map.Paths[index], "Path "+PathName(index)
	switch at := lastIndex(path, tile); {
	case at >= 0:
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
		longer, ok := s.Map.extend(path, tile)
		if !ok {
			stretch := TileName(path[len(path)-1]) + " to " + TileName(tile)
			return s, refusal("A tower is in the way from " + stretch + ". Draw round it in shorter steps.")
		}
		path = longer
	}
	return s.Edit(func(s *State) { s.Map.Paths[index] = path })
}

func lastIndex(path towers.Path, tile towers.Tile) int {
	i := len(path) - 1
	for i >= 0 && path[i] != tile {
		i--
	}
	return i
}

// extend goes on to a tile with one turn at most, and stops if it meets the city.
// It prefers the turn that does not run back over the path.
func (m Map) extend(path towers.Path, to towers.Tile) (longer towers.Path, ok bool) {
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
		if !slices.ContainsFunc(added, func(t towers.Tile) bool { return slices.Contains(path, t) }) {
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

// MoveCity moves the city, and cuts or lengthens each finished path to meet it where it can.
func (s State) MoveCity(tile towers.Tile) (State, error) {
	return s.Edit(func(next *State) {
		next.Map.City = tile
		for i, path := range s.Map.Paths {
			if at := slices.Index(path, tile); at >= 0 {
				next.Map.Paths[i] = path[:at+1]
			} else if s.Map.Complete(i) {
				if longer, ok := next.Map.extend(path, tile); ok {
					next.Map.Paths[i] = longer
				}
			}
		}
	})
}

// Blank keeps the map's size and its city, and clears the rest.
func (s State) Blank() State {
	s.Map = Map{Width: s.Map.Width, Height: s.Map.Height, City: s.Map.City}
	return s
}
