//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"battlecalc/units/reference"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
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
	p.reload()
	if text := p.copied("#copy-result"); !strings.Contains(text, "4. Knight (1) attacks") {
		t.Errorf("after Apply, copied %q", text)
	}
	p.tap("#undo")
	p.wantCards("10 10 vs 15 10 10")
}

func TestPlanLeadsWithTheMostDamageAndHasNoLossesBesideIt(t *testing.T) {
	p := open(t, battle("124", "/o wa, ri 8, sw, de 12, gi 27"))
	p.wantAttr("#outcome", "data-defenders", "8")
	p.wantText("#goals [aria-pressed=true]", "Most kills")
	p.wantText("#goals", "No losses")
	p.look("plan-goals")
	p.tap("#goals button:nth-child(2)")
	p.wantText("#outcome .summary", "You lose 18\u00a0HP, but no unit")
	p.wantKey("plan", "safe")
	p.want("Number(outcome.dataset.ms) >= 0", "true")
}

func TestPlansThatWereOnceWrong(t *testing.T) {
	p := open(t, "")
	for _, row := range []struct{ keys, attackers, defenders, says string }{
		{"q=se,wa", "0", "8", "Segment (1) explodes"},
		{"q=cl,de+d", "0", "12", "lost in the infiltration"},
		{"q=cl,de+d&plan=safe", "5", "15", "Hold back"},
		{"q=ju+vs+wa,wa+6&near=1-2&plan=kill", "40", "0,0", "Stomp, 7 damage: Warrior (B) is killed"},
		{"q=wa+4+vs+wa+1,je&near=1-2&plan=safe", "4", "1,20", "Hold back"},
		{"q=kn+vs+ca,ar,ri,ca&near=1-2&plan=kill", "10", "0,0,10,10", "2 of 4 defenders down"},
		{"q=sw+4,sw+7&marks=a1:kills3&plan=kill", "20", "0", "Swordsman (1) is promoted"},
		{"q=/o+wa,wa,wa,gi+t<35", "0,0,10", "34", "You lose 2 units"},
		{"q=/o+kn,ri,ri,ar+7+vs+de+w", "0,0,0,7", "5", "Defender survives with 5 HP"},
	} {
		t.Run(row.keys, func(t *testing.T) {
			p := &tab{t, p.ctx}
			p.follow("polytopia?rules=124&" + row.keys)
			p.wantText("#outcome", row.says)
			p.wantAttr("#outcome", "data-defenders", row.defenders)
			// Units that are alike may strike in either order.
			p.want("outcome.dataset.attackers.split(',').sort()", sorted(row.attackers))
			if strings.Contains(row.keys, "plan=") || strings.Contains(row.keys, "/o") {
				p.wantText("#outcome .stage.sure", "Proven best")
			}
		})
	}
}

func sorted(list string) string {
	return strings.Join(slices.Sorted(strings.SplitSeq(list, ",")), ",")
}

func TestAPlanSaysWhatItLeavesOut(t *testing.T) {
	p := open(t, battle("124", "mo, wa, sw vs de")+"&plan=kill")
	p.wantText("#brief .stage", "Best without freezing")
	p.wantText("#left-out", "Mooni (1) could freeze")
	p.wantCount(".stage.sure", 0)
	p.look("plan-left-out")
	p.tap("#left-out button")
	p.wantCount("#map", 1)
}

func TestEndTurnGoesOnFromTheStepShown(t *testing.T) {
	p := open(t, battle("124", "ca, ca, wa 5 vs ar, ri, gi")+"&plan=safe")
	p.tap("#step-through")
	p.wantCount("#defenders .gone", 1)
	p.doubleTap("#end-turn")
	p.wantText("#feedback", "played up to step 1")
	p.wantCards("10 40 vs 10 10 7")
	p.wantKey("marks", "d1:kills1")
	p.wantText("#defenders.attack h2", "You")
	p.wantText("#outcome .summary", "They lose")
	p.wantText("#steps", "Giant (B) attacks Catapult (1)")
	p.look("multi-enemy-turn")
	p.reload()
	p.wantText("#outcome .verdict", "1 of your 3 units down")
}

func TestSteppingKeepsTheCardsConcernedInView(t *testing.T) {
	p := open(t, battle("124", "14x ca vs 14x ar")+"&plan=kill")
	p.do(chromedp.EmulateViewport(375, 667))
	p.tap("#step-through")
	for step := 1; step <= 14; step++ {
		p.wantText(".stepper h2", fmt.Sprint("Step ", step, " of 14"))
		for _, part := range []string{"#attackers .involved", "#defenders .involved", "#step", "#step-next"} {
			p.wantOnScreen(part)
		}
		p.press(kb.Enter)
	}
}

func TestPlanHonoursDemands(t *testing.T) {
	p := open(t, battle("124", "wa, ca, de t12")+"&plan=kill")
	p.wantText("#unmet", "cannot be met: Defender (A) must end on exactly 12 HP")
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
	p.tap("#attackers .unit-keys button >> Add Rider")
	p.want("outcome.dataset.attackers.split(',').length", "31")
	p.wantCount("#outcome.plan [role=progressbar]", 1)
	p.fight("a1", "d1")
	p.wantText("#outcome", "So far")
	p.wantCount("#outcome [role=progressbar]", 0)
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

// BenchmarkPlanInThePage times a page's first search, and then searches all four goals of fields too large to prove.
func BenchmarkPlanInThePage(b *testing.B) {
	links := strings.Fields(reference.File(b, "polytopia/hard-fields.txt"))
	for b.Loop() {
		p := newTab(b)
		p.beforeEachPage(watchProgram)
		p.visit(suite.url + battle("124", siege) + "&plan=kill")
		p.wantAttr("#outcome", "data-proven", "true")
		b.ReportMetric(eval[float64](p, "+outcome.dataset.ms"), "first-ms")
		p.run("longestGap = 0")
		for _, link := range links {
			p.follow(link[1:])
			p.wantAttr("#outcome", "data-searching", "false")
			p.wantCount("#outcome .job", 0)
		}
		b.ReportMetric(eval[float64](p, "longestGap"), "longest-gap-ms")
		b.ReportMetric(eval[float64](p, "program.exports.mem.buffer.byteLength / 1e6"), "MB")
	}
	b.ReportMetric(0, "ns/op")
}
