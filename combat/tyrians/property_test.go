package tyrians_test

import (
	"errors"
	"math"
	"testing"

	"pgregory.net/rapid"

	"battlecalc/combat/tyrians"
)

func drawArmy(t *rapid.T, w tyrians.World, attacking bool, most int) tyrians.Army {
	var a tyrians.Army
	for i, unit := range w.Units {
		if (!attacking || unit.Class != tyrians.Militia) && rapid.Bool().Draw(t, "has "+unit.Key) {
			a[i] = rapid.IntRange(0, most).Draw(t, unit.Key)
		}
	}
	if attacking && a.Total() == 0 {
		a[0] = 1
	}
	return a
}

// drawBattle draws armies of a like size, up to one of sizes a type, so that fights are often close.
func drawBattle(t *rapid.T, sizes ...int) (tyrians.World, tyrians.Battle) {
	w := world(rapid.SampledFrom([]string{"tyrians", "tribalwars", "classic"}).Draw(t, "world"))
	most := rapid.SampledFrom(sizes).Draw(t, "size")
	b := tyrians.Battle{
		Attacker: tyrians.Side{Army: drawArmy(t, w, true, most), Faithless: rapid.Bool().Draw(t, "faithless")},
		Defender: tyrians.Side{Army: drawArmy(t, w, false, most)},
		Wall:     rapid.IntRange(0, tyrians.MaxWall).Draw(t, "wall"),
		Target:   tyrians.Target(rapid.IntRange(0, 2).Draw(t, "target")),
		Morale:   130 - rapid.IntRange(30, 100).Draw(t, "morale"),
		Luck:     tyrians.Permille(rapid.IntRange(-250, 250).Draw(t, "luck")),
		Night:    rapid.Bool().Draw(t, "night"),
	}
	b.Building = rapid.IntRange(0, w.TopLevel(b.Target)).Draw(t, "building")
	return w, b
}

func TestLossesLieBetweenNoneAndAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, b := drawBattle(t, 5, 300, 20_000, tyrians.MaxCount)
		r := fight(t, w, b)
		for _, side := range []tyrians.Losses{r.Attacker, r.Defender} {
			for i, sent := range side.Sent {
				if side.Lost[i] < 0 || side.Left[i] < 0 || side.Lost[i]+side.Left[i] != sent {
					t.Fatalf("unit %d: sent %d, lost %d, left %d", i, sent, side.Lost[i], side.Left[i])
				}
			}
		}
		buildingGrew := b.Target != tyrians.AtWall && r.BuildingAfter > b.Building
		if r.WallAfter < 0 || r.WallAfter > b.Wall || r.BuildingAfter < 0 || buildingGrew {
			t.Fatalf("wall %d, building %d", r.WallAfter, r.BuildingAfter)
		}
		for i, unit := range w.Units {
			if unit.Class.Fights() && r.Attacker.Left[i] > 0 && r.Defender.Left.Total() > 0 {
				t.Fatalf("both sides have fighters left")
			}
		}
		for _, round := range r.Rounds[:r.NumberOfRounds] {
			if sum := round.Strength() + round.Resistance(); math.IsNaN(sum) || math.IsInf(sum, 0) {
				t.Fatalf("the working holds %v", sum)
			}
		}
	})
}

func TestMoreLuckNeverTurnsAWinIntoADefeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, b := drawBattle(t, 5, 300, 20_000, tyrians.MaxCount)
		// Make it a close fight, as only there does luck decide.
		if closest, err := w.SmallestAttack(b); err == nil {
			b.Attacker.Army = closest.Scaled(max(1, closest.Total()*3/4))
		}
		sweep, err := w.SweepLuck(b)
		if err != nil {
			t.Fatal(err)
		}
		for _, point := range sweep.Points {
			if wins := point.Outcome == tyrians.AttackerWins; wins != (sweep.Wins > 0 && point.Luck >= sweep.Needed) {
				t.Fatalf("wins at luck %d, but has outcome %d at %d", sweep.Needed, point.Outcome, point.Luck)
			}
		}
	})
}

func TestScaledAddsOneSoldierAtATime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		most := rapid.SampledFrom([]int{3, 5000, tyrians.MaxCount}).Draw(t, "most")
		mix := drawArmy(t, world("tribalwars"), true, most)
		size := rapid.IntRange(0, 2*mix.Total()).Draw(t, "size")
		smaller, larger := mix.Scaled(size), mix.Scaled(size+1)
		if smaller.Total() != size || mix.Scaled(mix.Total()) != mix {
			t.Fatalf("%v has not %d soldiers, or the mix is not its own size", smaller, size)
		}
		for i := range mix {
			if larger[i] < smaller[i] || mix[i] == 0 && larger[i] > 0 {
				t.Fatalf("%v grows to %v", smaller, larger)
			}
		}
	})
}

// checkLeast fails unless answer is enough and nothing below it is: one below
// always, and every smaller one where they are few enough to try.
func checkLeast(t *rapid.T, answer int, err error, enough func(int) bool) {
	if errors.Is(err, tyrians.ErrOutOfReach) {
		answer = 300
	} else if err != nil || !enough(answer) {
		t.Fatalf("%d is not enough (error: %v)", answer, err)
	}
	for n := answer - 1; n >= max(0, answer-2000); n-- {
		if enough(n) {
			t.Fatalf("answer %d (error: %v), but %d is enough", answer, err, n)
		}
	}
}

func TestSmallestAttackIsTheSmallest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, b := drawBattle(t, 5, 300, 20_000)
		answer, err := w.SmallestAttack(b)
		mix := b.Attacker.Army
		checkLeast(t, answer.Total(), err, func(size int) bool {
			b.Attacker.Army, b.Luck = mix.Scaled(size), -tyrians.MaxLuck
			return size > 0 && fight(t, w, b).Outcome == tyrians.AttackerWins
		})
	})
}

func TestLeastDefenceIsTheLeast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, b := drawBattle(t, 5, 300, 20_000)
		answer, err := w.LeastDefence(b)
		mix := b.Defender.Army
		checkLeast(t, answer.Total(), err, func(size int) bool {
			b.Defender.Army, b.Luck = mix.Scaled(size), tyrians.MaxLuck
			return fight(t, w, b).Outcome == tyrians.DefenderHolds
		})
	})
}

func TestLeastEnginesAreTheLeast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, b := drawBattle(t, 5, 300, 20_000)
		b.Attacker.Army[0]++ // an escort, so that no engines is still an army
		engine := rapid.SampledFrom([]tyrians.Engine{tyrians.Ram, tyrians.Catapult}).Draw(t, "engine")
		level := rapid.IntRange(0, 10).Draw(t, "level")
		answer, err := w.LeastEngines(b, engine, level)
		checkLeast(t, answer, err, func(count int) bool {
			b.Attacker.Army[w.UnitWith(engine)] = count
			r := fight(t, w, b)
			wallFell := engine == tyrians.Ram && r.WallAfter <= level
			return wallFell || engine == tyrians.Catapult && r.BuildingAfter <= level
		})
	})
}
