//go:build !js

package e2e

import (
	"strings"
	"testing"
)

// hardField is too large to prove.
const hardField = "wa, ri 9, ar 8, de 14, sw 13, kn 7, ca 6, gi 31, da, tr, sk 7, po, bd, dr 15, ia, bs, if, ga 22, " +
	"he, ki, ph, ma, ex, do, ce, ra, la, am 6, cr 19, kn v" +
	" vs gi d, de w, de v d, sw v, cr, ga d, ju, if, ki w, ma d, ce, li, wa v w, dr d, po w"

func TestPlanIsShownSteppedAppliedAndUndone(t *testing.T) {
	p := open(t, battle("124", "kn, ca vs de, ar, ri"))
	p.wantAttr("#outcome", "data-defenders", "0,10,10")
	p.tap("#plan")
	p.wantAttr("#outcome", "data-proven", "true")
	p.wantHP("10,10", "0,0,0")
	p.wantText("#outcome", "Proven best")
	p.wantText("#outcome", "2 more defenders down")
	p.wantText("#outcome .assumed", "no two defenders are neighbours")
	p.wantCount("#steps li", 4)
	if text := p.copied("#copy-result"); !strings.Contains(text, "4. Knight (1) attacks") {
		t.Errorf("copied %q", text)
	}

	p.tap("#step-through")
	for range 3 {
		p.tap("#step-next")
	}
	p.wantCards("10 10 vs 0 0 0")
	p.look("plan-step")
	p.tap("#step-close")
	p.wantCards("10 10 vs 15 10 10")
	p.tap("#apply")
	p.wantCards("10 10 vs 0 0 0")
	p.tap("#undo")
	p.wantCards("10 10 vs 15 10 10")
}

func TestPlanLeadsWithSafeWhereNothingDies(t *testing.T) {
	p := open(t, battle("124", "/o wa, ri 8, sw, de 12, gi 27"))
	p.wantText("#outcome .summary", "For no losses. You lose no attacker")
	p.wantText("#goals", "Most kills")
	p.look("plan-goals")
	p.follow(battle("124", "wa, ri 8, sw, de 12, gi 27") + "&plan=kill")
	p.wantAttr("#outcome", "data-defenders", "8")
	p.want("Number(outcome.dataset.ms) >= 0", "true")
}

func TestPlanHonoursDemands(t *testing.T) {
	p := open(t, battle("124", "wa, ca, de t12")+"&plan=kill")
	p.wantText("#unmet", "cannot be met: Defender (1) must end on exactly 12 HP")
	p.follow(battle("124", "wa, ca, de t11") + "&plan=kill")
	p.wantHP("2,10", "11")
	p.wantCount("#unmet", 0)
	p.follow(battle("124", "ca vs ri, ar") + "&plan=kill&reach=1-1:no")
	p.wantHP("10", "10,0")
}

func TestALongSearchCanBeCancelledResumedAndDropped(t *testing.T) {
	p := open(t, battle("124", hardField)+"&plan=kill")
	p.tap("#outcome button >> Cancel")
	p.wantText("#outcome", "Best found")
	p.wantAttr("#outcome", "data-proven", "false")
	p.tap("#search-on")
	p.wantCount("#outcome [role=progressbar]", 1)
	p.tap("#attackers .strip button >> Add Rider")
	p.wantText("#outcome", "In typed order")
}

func TestCharts(t *testing.T) {
	p := open(t, "")
	p.tap("#mode button >> Charts")
	p.wantText("#outcome", "kills it at 6 HP or less")
	p.look("charts-duel")
	p.tap("#chart button >> One defender")
	p.wantText("#outcome", "4 stars")
	p.wantText("#hits-chart tbody", "Catapult1")
	p.look("charts-defender")
	p.tap("#chart button >> One attacker")
	p.wantText("#reach-chart tbody", "Warrior653")
	p.look("charts-attacker")

	p.follow("polytopia?mode=charts&q=sw,+de")
	p.tap("#heat") // the middle of 15 by 15
	p.wantValue("#attacker-hp", "8")
	p.wantValue("#defender-hp", "8")
	p.wantAttr("#mode button >> Single", "aria-pressed", "true")
}

// BenchmarkPlanFromALink reports the search time that the page shows for a link, which includes
// the browser's compiling of the planner, beside that of the same search made again.
func BenchmarkPlanFromALink(b *testing.B) {
	attackers := strings.Split("wa,ri 9,ar 8,de 14,sw 13,ca 3,da,po 9,bd 8,bs 7,he,ki,ma 6,ra 5,am 6,ia", ",")
	for name, line := range map[string]string{
		"8v1":  strings.Join(attackers[:8], ",") + ",gi d",
		"16v1": strings.Join(attackers, ",") + ",gi d",
		"12v6": strings.Join(attackers[:12], ",") + " vs de w, sw d, wa, ri d, ar, kn 8",
	} {
		b.Run(name, func(b *testing.B) {
			var first, again []float64
			searchTime := func(p *tab) float64 {
				p.wantAttr("#outcome", "data-proven", "true")
				return eval[float64](p, "Number(outcome.dataset.ms)")
			}
			for b.Loop() {
				p := open(b, battle("124", line)+"&plan=kill")
				first = append(first, searchTime(p))
				p.tap("#close-plan")
				p.follow(battle("124", line) + "&plan=kill&v=1")
				again = append(again, searchTime(p))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(medianOf(first), "ms-first")
			b.ReportMetric(medianOf(again), "ms-again")
		})
	}
}
