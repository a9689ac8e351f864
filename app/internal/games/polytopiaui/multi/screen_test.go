package multi

import (
	"html"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"battlecalc/app/internal/games/polytopiaui/history"
	"battlecalc/app/internal/shell/shelltest"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
)

// screenOn returns a screen that follows its state, as it does in the page.
func screenOn(state State) *Screen {
	host := shelltest.NewHost("polytopia")
	s := &Screen{Host: host, History: history.New(host), State: func() State { return state }}
	s.Set = func(next State) {
		state = next
		s.Follow(true)
	}
	s.Follow(true)
	return s
}

func (s *Screen) finishJobs() {
	s.planner.job.RunFor(time.Minute)
	s.thresholds.job.RunFor(time.Minute)
}

func TestWhatTheOutcomeSays(t *testing.T) {
	for _, row := range [][2]string{
		{"q=wa vs", "Add a unit to each side"},
		{"q=sw, sw 8 d", "Defender is killed"},
		{"q=mb, gi", "Defender is converted"},
		{"q=kn vs ca, ca", "Both defenders fall"},
		{"q=kn vs 3x ca", "All 3 defenders fall"},
		{"q=de 1, ri v 2", "You lose 1 unit, 1\u00a0HP in all."},
		{"q=mo, wa, wa", "Mooni (1) has no attack."},
		{"q=ph, wa", "its second attack is unused"},
		{"q=wa, de t11", "count only in a plan"},
		{"q=/b wa, wa", "It takes 2 × Warrior"},
		{"q=/b mo, wa", "No number of Mooni attacks kills it"},
		{"q=wa, wa ?", "Warrior (A) dies at 6 HP or less"},
		{"q=wa ?, gi", "Warrior (1) does not kill at any HP"},
		{"q=wa, wa&marks=a1:done", "1 of 1 attacker still standing."},
		{"q=ar, wa&plan=kill", "Proven best"},
		{"q=ar, wa&plan=kill", "Playing in card order does as well."},
		{"q=ar, ar vs wa t6&plan=kill", "This cannot be met: Warrior (A) must end on exactly 6 HP."},
		{"q=wa, gi&plan=best", "Defender survives with 37 HP"},
		{"q=wa, gi&plan=safe", "Hold back"},
		{"q=mo, wa, wa&plan=kill", "Best without freezing"},
		{"q=mo, wa, wa&plan=kill", "Mooni (1) could freeze. This plan leaves that out, but Map’s planner tries it."},
		{"q=4x mb, wa, wa&plan=kill", "Mind Bender (1), Mind Bender (2) and 2 others could heal."},
		{"q=kn vs 4x ca&plan=kill", "Best without promotion"},
		{"q=ju vs wa, wa 6&near=1-2", "Stomp, 7 damage: Warrior (B) is killed."},
		{"q=wa 4 vs wa 1, je&near=1-2", "Warrior (1) steps in, takes 6 from the tentacles of Jelly (B), and dies."},
		{"q=bm vs wa, je&near=1-2", "takes 4 from the tentacles of Jelly (B), and is left with 6 HP. 3 damage"},
		{"q=bm 2 vs wa, je&near=1-2", `takes 7 from the tentacles of Jelly (B), and dies."`},
		{"q=ga vs wa 1, ri&near=1-2", "Stepping in, Gaami (1) freezes Rider (B)."},
		{"q=cl, de d", "Cloak (1) is lost in the infiltration."},
		{"q=sw, sw&turn=d", "Swordsman (A) attacks Swordsman (1)."},
		{"q=sw, sw&turn=d", "Your unit survives with 8 HP"},
		{"q=wa 1 vs ri 1, gi&turn=d", "1 of your 2 units down"},
		{"q=wa, gi&turn=d", "They lose 1 unit"},
		{"q=dr vs wa, wa&near=1-2&plan=kill", "only the defenders that you marked are neighbours"},
		{"q=ca, wa&plan=trade&rules=2019", "The 2019 units cost what their namesakes do today."},
	} {
		s := screenOn(mustRead(t, row[0]))
		s.finishJobs()
		page := html.UnescapeString(s.outcome(s.State(), s.report(s.State())).StaticHTML())
		if !strings.Contains(page, row[1]) {
			t.Errorf("%s does not say %q:\n%s", row[0], row[1], page)
		}
	}
}

func TestGainCountsBothWays(t *testing.T) {
	planned := plan.Outcome{DefendersRemoved: 2, DefenderHPLeft: 3, AttackersUsed: 1}
	inOrder := plan.Outcome{DefendersRemoved: 1, DefenderHPLeft: 10, AttackersUsed: 3}
	want := "Compared with card order: 1 more defender down, 7 more damage dealt, 2 fewer attackers used."
	if got := gain(planned, inOrder); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestACardPreviewsATap(t *testing.T) {
	for query, want := range map[string]preview{
		"q=wa, wa":       {takes: "takes 5", gives: "gives 5"},
		"q=sw, sw 8 d":   {takes: "dies", gives: "gives 0", decisive: true},
		"q=de 1, ri v 2": {takes: "takes 1", gives: "you die", fatal: true},
		"q=mb, gi":       {takes: "converts", gives: "gives 0", decisive: true},
		"q=mo, wa":       {takes: "Freeze"},
		"q=cl, wa":       {},

		"q=wa, wa&reach=1-1:no":             {takes: "too far"},
		"q=dr vs de, wa, ri 2&near=1-2,1-3": {takes: "takes 10", gives: "gives 0", others: "B\u00a0−6, C\u00a0dies"},
		"q=wa 4 vs wa 1, je&near=1-2":       {takes: "dies", gives: "you die", decisive: true, fatal: true},
	} {
		got := board{State: tap(mustRead(t, query), "a1")}.face(polytopia.Place{Side: polytopia.Defenders}).preview
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(preview{})); diff != "" {
			t.Errorf("%s (-want +got):\n%s", query, diff)
		}
	}
}

func TestOnlyAChangeOfStateStartsOrDropsASearch(t *testing.T) {
	// The four goals of this field take many seconds.
	const attackers = "wa, ri 9, ar 8, de 14, sw 13, kn 7, ca 6, gi 31, da, tr, sk 7, po, bd, dr 15, ia, bs, if, ga 22"
	asked := mustRead(t, "plan=kill&q="+attackers+", he, ki, ph, ma, ex, do, ce vs 4x de w, 4x gi d, 4x sw d")
	s := screenOn(asked)
	if !s.planner.job.Running() {
		t.Fatal("asking for a plan started no search")
	}
	s.planner.job.Cancel()
	nodes := s.planner.runs[plan.Kill].nodes
	if s.View(); s.planner.job.Running() || s.planner.runs[plan.Kill].nodes != nodes {
		t.Error("drawing the screen searched on")
	}
	for reason, change := range map[string]func(){
		"a fight":      func() { s.Set(tap(asked, "a1", "d1")) },
		"another mode": func() { s.Follow(false) },
	} {
		s = screenOn(asked)
		if change(); s.planner.job.Running() || s.planner.runs[plan.Kill].nodes > 0 {
			t.Errorf("after %s, the old search is still there", reason)
		}
	}
}

func TestAnActionIsStoredByNameAndReadByItsOldNumberToo(t *testing.T) {
	for number, name := range map[string]string{
		"1": "splash", "2": "stomp", "3": "explode", "4": "tentacles", "5": "freeze", "6": "heal",
	} {
		keys := func(kind string) string { return "&armed=" + kind + "&volley=" + kind + "&volley-hp=1&volley-hit=1" }
		for _, stored := range []string{number, name} {
			got := Activity(mustRead(t, "q=wa vs wa, wa&selected=a1"+keys(stored))).String()
			if !strings.Contains(got, keys(name)+"&on=") {
				t.Errorf("%s is written again as %s", stored, got)
			}
		}
	}
	for _, key := range []string{"armed=7", "armed=promote", "volley=0", "volley=attack"} {
		if _, err := read(key); err == nil {
			t.Errorf("%s is accepted", key)
		}
	}
}

func TestAnEditPlansAgain(t *testing.T) {
	s := screenOn(mustRead(t, "q=sw, de&plan=safe"))
	s.Set(tap(s.State(), "d1").withUnit(func(u *polytopia.Unit) { u.HP = 3 }))
	s.finishJobs()
	if r := s.report(s.State()); !r.planned || r.verdict != "Defender is killed" || s.planner.shown() != plan.Safe {
		t.Errorf("for goal %d: %s: %s", s.planner.shown(), r.stage, r.verdict)
	}
}

func TestAThresholdIsFoundInSlices(t *testing.T) {
	s := screenOn(mustRead(t, "q=8x gi ?, 242x cl vs 250x wa"))
	if r := s.report(s.State()); !s.thresholds.job.Running() || r.answer != "" {
		t.Errorf("the screen waited for the answer %q", r.answer)
	}
	s.Set(s.State().typedIn("wa ?, ri 5"))
	if s.finishJobs(); s.report(s.State()).answer != "3" {
		t.Errorf("the next line's answer is %q", s.report(s.State()).answer)
	}
}

func TestTheTextForChat(t *testing.T) {
	for _, row := range []struct{ query, taps, want string }{
		{"q=wa, sw vs ri 1, ar&marks=a1:dead,d1:dead", "",
			"sw, ar (124 rules)\nAttackers left: Swordsman (2).\nDefenders left: Archer (B).\n"},
		{"q=ar vs wa, ri&near=1-2&reach=1-1:no,1-2:1", "",
			"Neighbours: A–B.\nReach: 1 to A out of reach, 1 to B from 1 tile.\n"},
		{"q=wa, ca, de&marks=a1:done", "", "Has acted: Warrior (1).\n"},
		{"q=kn vs ca, ca", "a1 d2 d1", "kn vs ca, ca (124 rules)\nSo far: Both defenders fall."},
		{"q=kn vs ca, ca", "a1 d2 d1 a1", "\n2. Knight (1) attacks Catapult (A). 16 damage: Catapult (A) is killed."},
	} {
		s := screenOn(tap(mustRead(t, row.query), strings.Fields(row.taps)...))
		want := strings.Replace(row.want, "124", s.State().Field.Rules.String(), 1)
		if got := s.report(s.State()).text(); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", row.query, want, got)
		}
	}
}

func TestAReleasedSearchGoesOnToTheSamePlan(t *testing.T) {
	const line = "wa, ri 9, ar 8, de 14, sw 13, kn 7, ca 6, gi 31, da, po, dr 15, ia, he, ki, ph, ma, ex, do"
	f := mustRead(t, "q="+line+" vs 4x de w, 4x gi d, 4x sw d").Field
	var kept, released run
	for range 20 {
		kept.advance(f, plan.Kill)
		released.advance(f, plan.Kill)
	}
	released.release()
	if released.advance(f, plan.Kill); released.best.Outcome != kept.best.Outcome {
		t.Errorf("beginning again shows %+v, not %+v", released.best.Outcome, kept.best.Outcome)
	}
	for range 10 {
		kept.advance(f, plan.Kill)
	}
	for released.nodes < kept.nodes && !released.proven {
		released.advance(f, plan.Kill)
	}
	if diff := cmp.Diff(kept.best, released.best); diff != "" || kept.proven {
		t.Errorf("proven %t (-kept +released):\n%s", kept.proven, diff)
	}
}

func TestNoGoalShowsAWorsePlanThanOneBesideIt(t *testing.T) {
	const line = "wa, ri 9, ar 8, de 14, sw 13, kn 7, ca 6, gi 31, da, po, dr 15, ia, he, ki, ph, ma, ex, do"
	p := planner{field: mustRead(t, "q="+line+" vs 4x de w, 4x gi d, 4x sw d").Field, request: bestPlan}
	for i := range p.runs {
		p.runs[i].budget = []int{1, 30, 1, 1}[i] * plan.SliceNodes
	}
	for !p.advance() {
	}
	for _, goal := range goals {
		for _, other := range goals {
			if own, beside := p.runs[goal].best.Outcome, p.runs[other].best.Outcome; goal.Compare(beside, own) < 0 {
				t.Errorf("%v shows %+v, but %v has %+v", goal, own, other, beside)
			}
		}
	}
}
