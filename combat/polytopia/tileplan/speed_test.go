package tileplan_test

import (
	"iter"
	"slices"
	"testing"
	"time"

	. "battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/reference"
)

func fronts(b *testing.B, size string) []reference.Row {
	rows := reference.Rows(b, "polytopia/map-fronts.csv")
	return slices.DeleteFunc(rows, func(row reference.Row) bool { return row.Text("size") != size })
}

// report runs a benchmark that times itself.
func report(b *testing.B, round func()) {
	for b.Loop() {
		round()
	}
	b.ReportMetric(0, "ns/op")
}

type times []time.Duration

func (t times) within(limit time.Duration) float64 {
	return float64(len(slices.DeleteFunc(slices.Clone(t), func(d time.Duration) bool { return d > limit })))
}

func (t times) report(b *testing.B, name string) {
	slices.Sort(t)
	b.ReportMetric(t[len(t)/2].Seconds()*1000, "median-"+name)
	b.ReportMetric(t[len(t)-1].Seconds()*1000, "worst-"+name)
}

// timed runs a search for so many slices at most, and shows each result with the time that it came at.
func timed[T any](search iter.Seq[T], slices int, each func(T, time.Duration)) (result T, took time.Duration) {
	began := time.Now()
	for result = range search {
		if took = time.Since(began); each != nil {
			each(result, took)
		}
		if slices--; slices == 0 {
			break
		}
	}
	return result, took
}

func BenchmarkTurnPlan(b *testing.B) {
	const soon, late = 300 * time.Millisecond, 3 * time.Second
	for _, size := range []string{"8v6", "12v10", "20v15"} {
		b.Run(size, func(b *testing.B) {
			rows := fronts(b, size)
			report(b, func() {
				var all, proofs, floors, slices times
				var removedSoon, removedInTheEnd, removedByRows int
				for _, row := range rows {
					var early Plan
					var before time.Duration
					floor, reached := rankOfRow(row), false
					search := Search(position(b, row.Text("position")), Request{})
					plan, took := timed(search, DefaultSlices, func(plan Plan, at time.Duration) {
						if slices, before = append(slices, at-before), at; at <= soon {
							early = plan
						}
						if !reached && !floor.beats(rankOfOutcome(plan.Outcome)) {
							floors, reached = append(floors, at), true
						}
					})
					if all = append(all, took); plan.Proven {
						proofs = append(proofs, took)
					}
					removedSoon += early.Outcome.DefendersRemoved
					removedInTheEnd += plan.Outcome.DefendersRemoved
					removedByRows += row.Int("defenders_removed")
				}
				count := float64(len(rows))
				b.ReportMetric(count, "rows")
				all.report(b, "ms")
				slices.report(b, "slice-ms")
				b.ReportMetric(proofs.within(100*time.Millisecond), "proven-in-100ms")
				b.ReportMetric(proofs.within(time.Second), "proven-in-1s")
				b.ReportMetric(proofs.within(late), "proven-in-3s")
				b.ReportMetric(floors.within(soon), "as-good-in-300ms")
				b.ReportMetric(floors.within(late), "as-good-in-3s")
				b.ReportMetric(float64(removedSoon)/count, "removed-at-300ms")
				b.ReportMetric(float64(removedInTheEnd)/count, "removed")
				b.ReportMetric(float64(removedByRows)/count, "removed-by-rows")
			})
		})
	}
}

// BenchmarkTurnBaseline sets the planner beside the plain search, which gives up after so many positions.
func BenchmarkTurnBaseline(b *testing.B) {
	const mostPositions = 50_000
	small := reference.Rows(b, "polytopia/map-plans.csv")
	for i, rows := range [][]reference.Row{small, fronts(b, "8v6")} {
		b.Run([]string{"small", "8v6"}[i], func(b *testing.B) {
			report(b, func() {
				var planner, plain times
				for _, row := range rows {
					p, began := position(b, row.Text("position")), time.Now()
					if bestRanks(p, []Request{{}}, mostPositions) != nil {
						plain = append(plain, time.Since(began))
						_, took := timed(Search(p, Request{}), DefaultSlices, nil)
						planner = append(planner, took)
					}
				}
				if b.ReportMetric(float64(len(rows)-len(plain)), "plain-gave-up"); plain != nil {
					planner.report(b, "ms")
					plain.report(b, "plain-ms")
				}
			})
		})
	}
}

func BenchmarkTurnAnswer(b *testing.B) {
	report(b, func() {
		var all, proofs times
		for _, row := range fronts(b, "8v6") {
			p := position(b, row.Text("position"))
			after, _ := played(p, last(Search(p, Request{}), DefaultSlices).Steps)
			answer, took := timed(Answer(after), DefaultSlices, nil)
			if all = append(all, took); answer.Proven {
				proofs = append(proofs, took)
			}
		}
		all.report(b, "ms")
		b.ReportMetric(proofs.within(time.Second), "proven-in-1s")
	})
}

func BenchmarkTurnDanger(b *testing.B) {
	report(b, func() {
		var all, exact times
		for _, row := range fronts(b, "8v6") {
			p := position(b, row.Text("position"))
			for unit, u := range p.Units {
				if u.Side == p.ToMove && u.Kind.Name == "Knight" {
					threats, took := timed(Danger(p, unit), DefaultSlices, nil)
					if all = append(all, took); !slices.ContainsFunc(threats, func(t Threat) bool { return !t.Exact }) {
						exact = append(exact, took)
					}
				}
			}
		}
		all.report(b, "ms")
		b.ReportMetric(float64(len(all)), "knights")
		b.ReportMetric(exact.within(time.Second), "exact-in-1s")
	})
}

// balanceOf returns the stars that a plan comes to, once it has been answered.
func balanceOf(p *tiles.Position, plan Plan) int {
	after, _ := played(p, plan.Steps)
	return plan.Outcome.Stars() - last(Answer(after), DefaultSlices).Outcome.Stars()
}

func BenchmarkTurnCareful(b *testing.B) {
	report(b, func() {
		var all times
		gained, better := 0, 0
		for _, row := range fronts(b, "8v6") {
			p := position(b, row.Text("position"))
			plan, took := timed(Search(p, Request{Goal: Careful}), Careful.Slices(), nil)
			gain := balanceOf(p, plan) - balanceOf(p, last(Search(p, Request{Goal: Trade}), DefaultSlices))
			all, gained, better = append(all, took), gained+gain, better+bit(gain > 0)
		}
		all.report(b, "ms")
		b.ReportMetric(all.within(3*time.Second), "ended-in-3s")
		b.ReportMetric(float64(gained)/float64(len(all)), "stars-gained")
		b.ReportMetric(float64(better), "rows-with-a-gain")
	})
}
