package advice

import (
	"slices"
	"sort"

	"battlecalc/combat/towers"
)

// Spot is a free tile, with the points that the map would have with the new tower on it.
type Spot struct {
	Tile   towers.Tile
	Points Points
}

// HeatMap is the search for the best tiles for one more tower.
type HeatMap struct {
	series
	Before Points // without the new tower
	spots  []Spot
}

// NewHeatMap prepares to try the tower on every free tile from which it reaches a
// path. The field must not change until the search ends.
func NewHeatMap(f towers.Field, tower towers.Tower, a towers.Assumptions) (*HeatMap, error) {
	if _, err := towers.NewWalk(f, 0, a); err != nil {
		return nil, err
	}
	if len(f.Towers) >= towers.MaxTowers {
		return nil, towers.Problem{Cause: towers.TooManyTowers}
	}
	tower.Building = false
	with := func(tile towers.Tile) towers.Field {
		grown := f
		tower.At = tile
		grown.Towers = append(slices.Clip(f.Towers), tower)
		return grown
	}
	h := &HeatMap{}
	// The first two walks measure the map as it is. A tile gets a walk only on the paths that it reaches.
	type walk struct{ spot, path int }
	walks := []walk{{-1, 0}, {-1, 1}}
	for i := range f.Width * f.Height {
		tile := towers.Tile{X: i % f.Width, Y: i / f.Width}
		if f.CanBuild(tile) != nil {
			continue
		}
		if len(h.spots) == 0 {
			if err := with(tile).Check(); err != nil {
				return nil, err
			}
		}
		tower.At = tile
		planned := len(walks)
		for path := range f.Paths {
			if tower.Touches(f.Paths[path], a.Distance) {
				walks = append(walks, walk{len(h.spots), path})
			}
		}
		if len(walks) > planned {
			h.spots = append(h.spots, Spot{Tile: tile})
		}
	}
	h.total = len(walks)
	h.start = func(i int) (*towers.Battle, error) {
		if w := walks[i]; w.spot >= 0 {
			return towers.NewWalk(with(h.spots[w.spot].Tile), w.path, a)
		}
		return towers.NewWalk(f, walks[i].path, a)
	}
	h.finish = func(i int, r towers.Result) {
		if w := walks[i]; w.spot >= 0 {
			h.spots[w.spot].Points.record(w.path, r)
			return
		}
		h.Before.record(walks[i].path, r)
		for j := range h.spots {
			h.spots[j].Points = h.Before
		}
	}
	return h, nil
}

// Spots returns the tiles from best to worst, once the search has ended: by the
// weaker path's points, then by both paths' together, then in reading order.
func (h *HeatMap) Spots() []Spot {
	spots := slices.Clone(h.spots)
	sort.SliceStable(spots, func(i, j int) bool {
		a, b := spots[i].Points, spots[j].Points
		if a.Score() != b.Score() {
			return a.Score() > b.Score()
		}
		return a.Paths[0]+a.Paths[1] > b.Paths[0]+b.Paths[1]
	})
	return spots
}
