package towers_test

import (
	"slices"
	"testing"

	. "battlecalc/combat/towers"
)

// The scenarios are fought on a straight road along row 5, which a unit of
// ordinary speed walks in 20 seconds. The other path comes down the last column.
const road, roadTime = 5, 20 * Second

var (
	archer = TowerType{
		Name: "archer", Kind: Shooter, Era: 1, Level: 2, Health: 100, Range: 3000, Damage: 10, Reload: Second,
	}
	mortar = TowerType{
		Name: "mortar", Kind: Splash, Era: 1, Level: 1, Health: 100, Range: 3000, Damage: 10, Reload: Second,
		Blast: 1500,
	}
	slower  = TowerType{Name: "slower", Kind: Slower, Era: 1, Level: 1, Health: 100, Range: MaxLength, Slow: 50}
	soldier = UnitType{Name: "soldier", Cost: 100, Health: 1000, Speed: OneTile}
	breaker = UnitType{Name: "breaker", Role: Breaker, Health: 1000, Speed: OneTile, Reach: 3000, TowerDamage: 25}
	jammer  = UnitType{Name: "jammer", Role: Jammer, Health: 1000, Speed: OneTile, Reach: MaxLength, Jam: 2 * Second}
	bear    = BossType{Name: "bear", Level: 1, Health: 1000, Speed: OneTile, ThrowEvery: Second}

	// sniper fires once in a scenario, at the start of the road.
	sniper = with(archer, func(t *TowerType) { t.Range, t.Damage, t.Reload = MaxLength, 100, MaxDuration })
	// sentry fires once a second wherever the target is.
	sentry = with(archer, func(t *TowerType) { t.Range = MaxLength })
)

func with[T any](value T, change func(*T)) T {
	change(&value)
	return value
}

func at(x, y int, t TowerType) Tower { return Tower{At: Tile{X: x, Y: y}, Type: t} }

func wave(units ...UnitType) Wave { return Wave{Units: units} }

func setup(towers []Tower, waves ...Wave) Setup {
	f := Field{Width: 21, Height: 11, City: Tile{X: 20, Y: road}, Towers: towers}
	for x := range f.Width {
		f.Paths[0] = append(f.Paths[0], Tile{X: x, Y: road})
	}
	for y := range road + 1 {
		f.Paths[1] = append(f.Paths[1], Tile{X: 20, Y: y})
	}
	return Setup{Field: f, Squad: Squad{Waves: waves, Boss: Boss{Type: bear}}, Assumptions: DefaultAssumptions()}
}

// rows fills the map from the top with n towers.
func rows(n int, t TowerType) (towers []Tower) {
	for i := range n {
		towers = append(towers, at(i%20, i/20, t))
	}
	return towers
}

func fight(t *testing.T, s Setup) Result {
	t.Helper()
	r, err := Simulate(s)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func duel(t *testing.T, u UnitType, towers ...TowerType) Result {
	t.Helper()
	var placed []Tower
	for i, tower := range towers {
		placed = append(placed, at(i, 0, tower))
	}
	return fight(t, setup(placed, wave(u)))
}

// frames returns the battle after each tick.
func frames(t *testing.T, s Setup) (all []Frame) {
	t.Helper()
	b, err := NewBattle(s)
	if err != nil {
		t.Fatal(err)
	}
	for b.Step() {
		all = append(all, b.Frame(0))
	}
	return all
}

func times(r Result, what Happening) (at []Millis) {
	for _, e := range r.Log {
		if e.What == what {
			at = append(at, e.At)
		}
	}
	return at
}

func wounds(r Result) (lost []int64) {
	for _, u := range r.Units {
		lost = append(lost, u.FullHealth-u.Health)
	}
	return lost
}

func five(t TowerType) []TowerType { return slices.Repeat([]TowerType{t}, 5) }
