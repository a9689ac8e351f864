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

func TestWhatTheOutcomeSays(t *testing.T) {
	for _, row := range [][2]string{
		{"q=wa vs", "Add a unit to each side"},
		{"q=sw, sw 8 d", "Defender is killed"},
		{"q=mb, gi", "Defender is converted"},
		{"q=kn vs ca, ca", "All 2 defenders fall"},
		{"q=de 1, ri v 2", "You lose 1 attacker, and 1 HP in all."},
		{"q=mo, wa, wa", "Mooni (1) has no attack."},
		{"q=ph, wa", "its second attack is unused"},
		{"q=wa, de t11", "count only in a plan"},
		{"q=/b wa, wa", "It takes 2 × Warrior"},
		{"q=/b mo, wa", "No number of Mooni attacks kills it"},
		{"q=wa, wa ?", "Warrior (1) dies at 6 HP or less"},
		{"q=wa ?, gi", "Warrior (1) does not kill at any HP"},
		{"q=wa, wa&marks=a1:done", "1 of 1 attacker still standing."},
		{"q=ar, wa&plan=kill", "Proven best"},
		{"q=ar, wa&plan=kill", "The typed order does as well."},
		{"q=ar, ar vs wa t6&plan=kill", "This cannot be met: Warrior (1) must end on exactly 6 HP."},
		{"q=wa, gi&plan=best", "this is the one that loses no attacker"},
		{"q=dr vs wa, wa&near=1-2&plan=kill", "only the defenders that you marked are neighbours"},
		{"q=ca, wa&plan=trade&rules=2019", "The 2019 units cost what their namesakes do today."},
	} {
		s := screenOn(mustRead(t, row[0]))
		s.planner.job.RunFor(time.Minute)
		if page := html.UnescapeString(s.outcome(s.State()).StaticHTML()); !strings.Contains(page, row[1]) {
			t.Errorf("%s does not say %q:\n%s", row[0], row[1], page)
		}
	}
}

func TestGainCountsBothWays(t *testing.T) {
	planned := plan.Outcome{DefendersRemoved: 2, DefenderHPLeft: 3, AttackersUsed: 1}
	typed := plan.Outcome{DefendersRemoved: 1, DefenderHPLeft: 10, AttackersUsed: 3}
	want := "Against the typed order: 1 more defender down, 7 more HP taken off, 2 fewer attackers used."
	if got := gain(planned, typed); got != want {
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
		"an edit":      func() { s.Set(asked.deleted(polytopia.Place{})) },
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
