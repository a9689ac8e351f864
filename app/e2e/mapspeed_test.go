//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"battlecalc/units/cell"
	"battlecalc/units/reference"
)

// watchProgram keeps the program's memory in reach, and the longest time for which the page answered nothing.
const watchProgram = `
	const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...all) => globalThis.program = await instantiate(...all);
	let last = performance.now();
	setInterval(() => {
		globalThis.longestGap = Math.max(globalThis.longestGap, performance.now() - last);
		last = performance.now();
	}, 4)`

// twoArmies is the most units that a map takes, face to face.
func twoArmies() string {
	line := ""
	for i := range 200 {
		side, n := i/100, i%100
		separator := map[bool]string{false: ",", true: " vs "}[i == 100]
		kind := []string{"kn", "ar", "ri", "wa", "ca", "sw", "de"}[i%7]
		line += fmt.Sprint(separator, kind, " @", cell.Name(n%25, 14-n/25+side*(2+2*(n/25))))
	}
	return "size=30x30&q=" + line[1:]
}

// BenchmarkTurnInThePage plans positions too large to prove, with their answers, and searches on twice.
func BenchmarkTurnInThePage(b *testing.B) {
	rows := reference.Rows(b, "polytopia/map-fronts.csv")
	for i, position := range []string{rows[len(rows)-4].Text("position"), twoArmies()} {
		b.Run([]string{"20v15", "100v100"}[i], func(b *testing.B) {
			for b.Loop() {
				p := newTab(b)
				p.beforeEachPage(watchProgram)
				p.visit(suite.url + mapLink + "&" + position)
				p.run("longestGap = 0")
				p.useTool("Plan")
				p.outcome("data-answer-steps")
				b.ReportMetric(eval[float64](p, "+outcome.dataset.ms"), "plan-ms")
				for range 2 {
					p.tap("#search-on")
					p.wantCount("#search-on", 0)
					p.wantCount("#search-on", 1)
				}
				b.ReportMetric(eval[float64](p, "longestGap"), "longest-gap-ms")
				b.ReportMetric(eval[float64](p, "program.exports.mem.buffer.byteLength / 1e6"), "MB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
