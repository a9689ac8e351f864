package plan_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
	"battlecalc/units/fieldtest"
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

// kind is a row of a benchmark: the fields that some seeds give.
type kind struct {
	name  string
	field func(seed int) polytopia.Field
}

// BenchmarkPlanProof times a search from New to Best, beside the brute force.
func BenchmarkPlanProof(b *testing.B) {
	for _, k := range []kind{
		{"8v1", size{8, 1, nil}.field}, {"16v1", size{16, 1, nil}.field}, {"16v1-narrow", size{16, 1, nil}.narrowField},
		{"12v6", size{12, 6, nil}.field}, {"10v5-linked", size{10, 5, knightsAndDragon}.field},
	} {
		run(b, k.name, func(b *testing.B) {
			var planner, brute, speedups []float64
			for seed := range fieldsPerSize {
				f := k.field(seed)
				var got, want plan.Outcome
				var proven, finished bool
				planner = append(planner, milliseconds(func() { got, proven = search(f, plan.DefaultBudget) }))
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

func search(f polytopia.Field, nodes int) (best plan.Outcome, proven bool) {
	s := plan.New(f, plan.Kill)
	defer s.Close()
	proven = s.Run(nodes)
	return s.Best().Outcome, proven
}

// BenchmarkPlanShare counts the larger fields that are proven: in the default budget, in 2 s and in 200 ms.
func BenchmarkPlanShare(b *testing.B) {
	const fields = 20
	for _, k := range []kind{
		{"30v15-sparse", size{30, 15, nil}.sparseField},
		{"10v5-cymanti", size{10, 5, nil}.cymantiField}, {"14v7-cymanti", size{14, 7, nil}.cymantiField},
		{"14v7", size{14, 7, nil}.field}, {"18v9", size{18, 9, nil}.field}, {"20v10", size{20, 10, nil}.field},
	} {
		run(b, k.name, func(b *testing.B) {
			var times []float64
			var proofs []float64 // their times
			for seed := range fields {
				f, proven := k.field(seed), false
				times = append(times, milliseconds(func() { _, proven = search(f, plan.DefaultBudget) }))
				if proven {
					proofs = append(proofs, times[seed])
				}
			}
			reportSpread(b, "ms", times)
			b.ReportMetric(float64(len(proofs)), "proven")
			slices.Sort(proofs)
			for _, limit := range []float64{200, 2000} {
				within, _ := slices.BinarySearch(proofs, limit)
				b.ReportMetric(float64(within), fmt.Sprint("proven-in-", limit, "ms"))
			}
		})
	}
}

// BenchmarkPlanHard times the reference file's hard fields, and a Giant that only just falls.
func BenchmarkPlanHard(b *testing.B) {
	const giant = "wa 9, ri 8, ar 7, sw 11, de 13, wa 6, ri 5, ar 3, sw 8, de 9, " +
		"wa 4, ri 10, ar 9, sw 5, de 6, wa 8, gi d"
	for _, f := range append(hardFields(b), fieldtest.Field(b, fieldtest.Rules124, giant)) {
		run(b, fmt.Sprint(len(f.Attackers), "v", len(f.Defenders)), func(b *testing.B) {
			var proven bool
			b.ReportMetric(milliseconds(func() { _, proven = search(f, plan.DefaultBudget) }), "ms")
			if !proven {
				b.ReportMetric(1, "unproven")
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
		return func(f polytopia.Field) plan.Outcome { best, _ := search(f, nodes); return best }
	}
	row("typed-order", func(f polytopia.Field) plan.Outcome { return plan.Measure(f, f.PlayInOrder().After) })
	row("brute-force", func(f polytopia.Field) plan.Outcome { best, _ := runBruteForce(f); return best })
	row("20-slices", within(20*plan.SliceNodes))
	row("default-budget", within(plan.DefaultBudget))
}

// BenchmarkPlanSlice times what the page waits for between frames: a slice, and the plan so far.
func BenchmarkPlanSlice(b *testing.B) {
	for _, k := range []kind{
		{"16v8", size{16, 8, nil}.field}, {"30v15", size{30, 15, knightsAndDragon}.field},
		{"250v250", size{250, 250, knightsAndDragon}.field},
	} {
		run(b, k.name, func(b *testing.B) {
			var times []float64
			for seed := range 3 {
				f := k.field(seed)
				start := time.Now()
				s := plan.New(f, plan.Kill)
				for proven := false; !proven && s.Nodes() < plan.DefaultBudget; start = time.Now() {
					proven = s.Run(plan.SliceNodes)
					s.Best()
					times = append(times, time.Since(start).Seconds()*1000)
				}
				s.Close()
			}
			reportSpread(b, "ms", times)
		})
	}
}
