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
	tileAt := func(i int) towers.Tile { return towers.Tile{X: i % f.Width, Y: i / f.Width} }
	for i := range f.Width * f.Height {
		if f.CanBuild(tileAt(i)) == nil { // any free tile shows whether the tower's stats are in range
			if err := with(tileAt(i)).Check(); err != nil {
				return nil, err
			}
			break
		}
	}
	// The first walk on each path measures the map as it is. Then each tile has its turn on each path.
	const paths = len(f.Paths)
	h := &HeatMap{}
	h.total = paths * (1 + f.Width*f.Height)
	h.start = func(i int) (*towers.Battle, error) {
		if i < paths {
			return towers.NewWalk(f, i, a)
		}
		tower.At = tileAt(i/paths - 1)
		if f.CanBuild(tower.At) == nil && tower.Touches(f.Paths[i%paths], a.Distance) {
			return towers.NewWalk(with(tower.At), i%paths, a)
		}
		return nil, nil
	}
	h.finish = func(i int, r towers.Result) {
		if i < paths {
			h.Before.record(i, r)
			return
		}
		if len(h.spots) == 0 || h.spots[len(h.spots)-1].Tile != tower.At {
			h.spots = append(h.spots, Spot{tower.At, h.Before})
		}
		h.spots[len(h.spots)-1].Points.record(i%paths, r)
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
