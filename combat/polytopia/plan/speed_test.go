package plan_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
)

const (
	fieldsPerSize = 15
	// bruteForceFights is where the brute force gives up. All the orders of 8 attackers take 109,600.
	bruteForceFights = 500_000
)

var knightsAndDragon = []string{"Knight", "Knight", "Fire Dragon"}

// bruteForce tries every order of attacks and every target, sharing the start of
// orders that begin alike. It leaves out chains and splash, which would add to its work.
type bruteForce struct {
	before, now polytopia.Field
	best        plan.Outcome
	fights      int
}

func runBruteForce(f polytopia.Field) (best plan.Outcome, finished bool) {
	b := bruteForce{before: f, now: f, best: plan.Measure(f, f)}
	b.now.Attackers, b.now.Defenders = slices.Clone(f.Attackers), slices.Clone(f.Defenders)
	b.visit()
	return b.best, b.fights < bruteForceFights
}

func (b *bruteForce) visit() {
	if o := plan.Measure(b.before, b.now); plan.Kill.Compare(o, b.best) < 0 {
		b.best = o
	}
	for i := range b.now.Attackers {
		for j := range b.now.Defenders {
			a, d := &b.now.Attackers[i], &b.now.Defenders[j]
			if a.Done || d.HP == 0 || b.fights == bruteForceFights {
				continue
			}
			b.fights++
			attacker, defender := a.Unit, d.Unit
			result := b.now.Rules.Fight(attacker, defender, polytopia.Strike{})
			a.Unit, a.Done, d.Unit = result.Attacker, true, result.Defender
			b.visit()
			a.Unit, a.Done, d.Unit = attacker, false, defender
		}
	}
}

// milliseconds times work in batches long enough for a browser's coarse clock, for a
// quarter of a second. It takes the fastest, which leaves out compiling and other programs.
func milliseconds(work func()) float64 {
	fastest := math.Inf(1)
	for begun := time.Now(); time.Since(begun) < 250*time.Millisecond; {
		start, runs := time.Now(), 0.0
		for ; runs == 0 || time.Since(start) < 2*time.Millisecond; runs++ {
			work()
		}
		fastest = min(fastest, time.Since(start).Seconds()*1000/runs)
	}
	return fastest
}

// run repeats a row that times itself, and reports the last round.
func run(b *testing.B, name string, row func(*testing.B)) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			row(b)
		}
		b.ReportMetric(0, "ns/op")
	})
}

func reportSpread(b *testing.B, name string, values []float64) {
	slices.Sort(values)
	b.ReportMetric(values[len(values)/2], "median-"+name)
	b.ReportMetric(values[len(values)-1], "worst-"+name)
}

// BenchmarkPlanProof times a search from New to Best, beside the brute force.
func BenchmarkPlanProof(b *testing.B) {
	for _, size := range []size{
		{"8v1", 8, 1, nil}, {"16v1", 16, 1, nil}, {"12v6", 12, 6, nil}, {"10v5-linked", 10, 5, knightsAndDragon},
	} {
		run(b, size.name, func(b *testing.B) {
			var planner, brute, speedups []float64
			for seed := range fieldsPerSize {
				f := size.field(seed)
				var got, want plan.Outcome
				var proven, finished bool
				planner = append(planner, milliseconds(func() {
					s := plan.New(f, plan.Kill)
					proven = s.Run(plan.DefaultBudget)
					got = s.Best().Outcome
				}))
				brute = append(brute, milliseconds(func() { want, finished = runBruteForce(f) }))
				if order := plan.Kill.Compare(got, want); !proven || order > 0 || finished && order != 0 {
					b.Fatalf("seed %d: %+v (proven %t), but the brute force has %+v", seed, got, proven, want)
				}
				if finished {
					speedups = append(speedups, brute[seed]/planner[seed])
				}
			}
			reportSpread(b, "ms", planner)
			reportSpread(b, "brute-ms", brute)
			b.ReportMetric(float64(fieldsPerSize-len(speedups)), "brute-gave-up")
			if slices.Sort(speedups); len(speedups) == fieldsPerSize {
				b.ReportMetric(speedups[fieldsPerSize/2], "median-speedup")
				b.ReportMetric(speedups[0], "worst-speedup")
			}
		})
	}
}

// BenchmarkPlanLarge shows what a budget buys on 30 v 15, as a mean over the fields.
func BenchmarkPlanLarge(b *testing.B) {
	row := func(name string, solve func(polytopia.Field) plan.Outcome) {
		run(b, name, func(b *testing.B) {
			var times []float64
			var removed, left, lost float64
			for seed := range fieldsPerSize {
				f := size{attackers: 30, defenders: 15, linkers: knightsAndDragon}.field(seed)
				var o plan.Outcome
				times = append(times, milliseconds(func() { o = solve(f) }))
				removed += float64(o.DefendersRemoved)
				left += float64(o.DefenderHPLeft)
				lost += float64(o.AttackerHPLost)
			}
			reportSpread(b, "ms", times)
			b.ReportMetric(removed/fieldsPerSize, "removed")
			b.ReportMetric(left/fieldsPerSize, "HP-left")
			b.ReportMetric(lost/fieldsPerSize, "HP-lost")
		})
	}
	within := func(nodes int) func(polytopia.Field) plan.Outcome {
		return func(f polytopia.Field) plan.Outcome {
			s := plan.New(f, plan.Kill)
			s.Run(nodes)
			return s.Best().Outcome
		}
	}
	row("typed-order", func(f polytopia.Field) plan.Outcome { return plan.Measure(f, f.PlayInOrder().After) })
	row("brute-force", func(f polytopia.Field) plan.Outcome { best, _ := runBruteForce(f); return best })
	row("20-slices", within(20*plan.SliceNodes))
	row("default-budget", within(plan.DefaultBudget))
}

// BenchmarkPlanSlice times what the page waits for between frames: a slice, and the plan so far.
func BenchmarkPlanSlice(b *testing.B) {
	for _, size := range []size{
		{"16v8", 16, 8, nil}, {"30v15", 30, 15, knightsAndDragon}, {"250v250", 250, 250, knightsAndDragon},
	} {
		run(b, size.name, func(b *testing.B) {
			var times []float64
			for seed := range 3 {
				f := size.field(seed)
				start := time.Now()
				s := plan.New(f, plan.Kill)
				for proven := false; !proven && s.Nodes() < plan.DefaultBudget; start = time.Now() {
					proven = s.Run(plan.SliceNodes)
					s.Best()
					times = append(times, time.Since(start).Seconds()*1000)
				}
			}
			reportSpread(b, "ms", times)
		})
	}
}
