package advice_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/combat/towers"
	"battlecalc/combat/towers/advice"
	"battlecalc/units/towersunits"
)

var archer = towers.TowerType{Era: 1, Level: 1, Health: 100, Range: 3000, Damage: 10, Reload: towers.Second}

// valley has the city in the middle of a road along row 5, a path from each end, and archers on the given tiles.
func valley(tiles ...towers.Tile) towers.Field {
	f := towers.Field{Width: 25, Height: 11, City: towers.Tile{X: 12, Y: 5}}
	for x := range 13 {
		f.Paths[0] = append(f.Paths[0], towers.Tile{X: x, Y: 5})
		f.Paths[1] = append(f.Paths[1], towers.Tile{X: 24 - x, Y: 5})
	}
	for _, tile := range tiles {
		f.Towers = append(f.Towers, towers.Tower{At: tile, Type: archer})
	}
	return f
}

func points(t testing.TB, f towers.Field) advice.Points {
	t.Helper()
	s, err := advice.NewSurvey(f, towers.DefaultAssumptions())
	if err != nil {
		t.Fatal(err)
	}
	advice.Finish(s)
	return s.Points
}

func TestTheWeakerPathCountsAndAFarTowerAddsNothing(t *testing.T) {
	f := valley(towers.Tile{X: 5, Y: 4}, towers.Tile{X: 5, Y: 6}, towers.Tile{X: 19, Y: 4}, towers.Tile{X: 19, Y: 0})
	if p := points(t, f); p != (advice.Points{Paths: [2]int64{120, 60}}) || p.Weaker() != 1 || p.Score() != 60 {
		t.Errorf("got %+v", p)
	}
}

func TestAWalkerThatIsHeldForEverIsFlagged(t *testing.T) {
	f := valley(towers.Tile{X: 5, Y: 4})
	f.Towers[0].Type.Kind, f.Towers[0].Type.Slow = towers.Slower, 100
	if !points(t, f).Unfinished {
		t.Error("the points are given as final")
	}
}

func TestHeatMapAgreesWithBuildingOnEveryTile(t *testing.T) {
	f := valley(towers.Tile{X: 5, Y: 4}, towers.Tile{X: 5, Y: 6})
	h, err := advice.NewHeatMap(f, towers.Tower{Type: archer}, towers.DefaultAssumptions())
	if err != nil {
		t.Fatal(err)
	}
	for last := 0; h.Step(); {
		done, total := h.Progress()
		if done < last || done >= total {
			t.Fatalf("progress %d of %d after %d", done, total, last)
		}
		last = done
	}
	spots := h.Spots()
	for i := range f.Width * f.Height {
		tile := towers.Tile{X: i % f.Width, Y: i / f.Width}
		if f.CanBuild(tile) != nil {
			continue
		}
		got := h.Before
		if j := slices.IndexFunc(spots, func(s advice.Spot) bool { return s.Tile == tile }); j >= 0 {
			got = spots[j].Points
		}
		want := points(t, valley(f.Towers[0].At, f.Towers[1].At, tile))
		if got != want || want.Score() > spots[0].Points.Score() {
			t.Errorf("%v: got %+v, want %+v; the best is %+v", tile, got, want, spots[0])
		}
	}
	if best := spots[0]; best.Tile.X <= f.City.X || best.Points.Score() != 60 {
		t.Errorf("the best spot is %+v, not beside the bare path", best)
	}
}

func TestHeatMapRefusesAFullMap(t *testing.T) {
	_, err := advice.NewHeatMap(fullBattle(75).Field, towers.Tower{Type: archer}, towers.DefaultAssumptions())
	if !errors.Is(err, towers.Problem{Cause: towers.TooManyTowers}) {
		t.Errorf("got %v", err)
	}
}

func TestAttackSearchFindsTheWeakPathAndTheGapThatOverloadsIt(t *testing.T) {
	wave := towers.Wave{Units: []towers.UnitType{{Cost: 10, Health: 60, Speed: towers.OneTile}}}
	setup := towers.Setup{
		Field:       valley(towers.Tile{X: 5, Y: 4}, towers.Tile{X: 5, Y: 6}, towers.Tile{X: 19, Y: 4}),
		Squad:       towers.Squad{Waves: []towers.Wave{wave, wave, wave, wave}, Gap: 12_345},
		Assumptions: towers.DefaultAssumptions(),
	}
	s, err := advice.NewAttackSearch(setup)
	if err != nil {
		t.Fatal(err)
	}
	advice.Finish(s)
	want := advice.Attempt{Path: 1, Breach: 75 * towers.Percent, Loss: 10 * towers.Imperial}
	if diff := cmp.Diff(want, s.Best()); diff != "" {
		t.Error(diff)
	}

	setup.Field.Towers = nil
	s, _ = advice.NewAttackSearch(setup)
	advice.Finish(s)
	if best := s.Best(); best.Path != 0 || best.Gap != 12_345 {
		t.Errorf("a tie went to %+v, not to the squad's own choice", best)
	}
}

// fullBattle sends 54 units and a boss down a winding path of 129 tiles. Both sides are
// toughened, so that nearly every tower fires at nearly every unit to the end.
func fullBattle(towerCount int) towers.Setup {
	f := towers.Field{Width: 25, Height: 19, City: towers.Tile{X: 24, Y: 17}}
	for y := 1; y <= 17; y++ {
		for x := range f.Width {
			if y/4%2 == 1 {
				x = f.Width - 1 - x
			}
			if turn := 24 * (1 - (y-1)/4%2); y%4 == 1 || x == turn {
				f.Paths[0] = append(f.Paths[0], towers.Tile{X: x, Y: y})
			}
		}
	}
	f.Paths[1] = f.Paths[0][50:]
	var built []towers.TowerType
	var trained []towers.UnitType
	squad := towers.Squad{Gap: 3 * towers.Second, Waves: make([]towers.Wave, towers.MaxWaves)}
	for _, row := range towersunits.Examples() {
		row.Health *= 100
		switch {
		case row.Class.IsTower():
			built = append(built, row.Tower())
		case row.Class.IsUnit():
			row.Damage *= 20
			trained = append(trained, row.Unit())
		case row.Class == towersunits.Boss:
			squad.Boss.Type, squad.Waves[9].Boss = row.Boss(), true
		}
	}
	for i := range towerCount {
		tile := towers.Tile{X: 3 + i%19, Y: 2 + i/19*4}
		f.Towers = append(f.Towers, towers.Tower{At: tile, Type: built[i%len(built)], Aim: towers.Aim(i % 5)})
	}
	for i := range 54 {
		squad.Waves[i/6].Units = append(squad.Waves[i/6].Units, trained[i%len(trained)])
	}
	return towers.Setup{Field: f, Squad: squad, Assumptions: towers.DefaultAssumptions()}
}

func BenchmarkBattle(b *testing.B) {
	for name, towerCount := range map[string]int{"75 towers": 75, "baseline without towers": 0} {
		setup := fullBattle(towerCount)
		b.Run(name, func(b *testing.B) {
			var r towers.Result
			for b.Loop() {
				var err error
				if r, err = towers.Simulate(setup); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(r.Duration/setup.Assumptions.Tick), "ticks")
			b.ReportMetric(float64(r.Arrived), "arrivals")
		})
	}
}

func BenchmarkHeatMap(b *testing.B) {
	setup := fullBattle(74)
	for b.Loop() {
		h, err := advice.NewHeatMap(setup.Field, setup.Field.Towers[0], setup.Assumptions)
		if err != nil {
			b.Fatal(err)
		}
		advice.Finish(h)
	}
}
