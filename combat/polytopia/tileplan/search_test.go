package tileplan_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

func ExampleSearch() {
	p, _ := notation.ReadPosition(version124, func(key string) string {
		return map[string]string{"size": "4x2", "q": "kn @A1 vs ca @C1, ar @D2"}[key]
	})
	var best Plan
	for best = range Search(&p, Request{Goal: Kill}) { // break to stop sooner
	}
	fmt.Println(notation.WriteSteps(best.Steps...), best.Outcome.DefendersRemoved, best.Proven)
	// Output: A1-B1,B1xC1,C1xD2 2 true
}

func TestPlansThatAGoodPlayerFinds(t *testing.T) {
	for _, c := range []struct{ reason, keys, want string }{
		{"the example in docs/map-planner.md", "size=3x3&mountain=B1-C1,B3-C3&q=wa+@A1,ri+@A2,wa+9+@A3+vs+wa+v+@C2",
			"A2-B2,B2xC2,B2-A2,A1-B2,B2xC2"},
		{"a kill lifts a zone of control", "size=5x2&fog=B2-C2,E2&q=ca+@A2,ri+@B1+vs+wa+@D2,ca+4+@E1",
			"A2xD2,B1-D1,D1xE1"},
		{"a Rider clears its tile", "size=3x2&fog=B2-C2&q=wa+@A1,ri+@B1+vs+wa+@C1", "B1xC1,B1-A2,A1-B1,B1xC1"},
		{"a friend steps aside", "size=3x2&mountain=B2&q=sw+@A1,eg+@B1+vs+ar+@C1", "B1-A2,A1-B1,B1xC1"},
		{"promotion in mid-chain", "size=3x1&q=kn+2+kills2+@A1+vs+ca+@B1,wa+@C1", "A1xB1,B1:promote,B1xC1"},
		{"a heal first", "size=3x1&q=mb+@A1,sw+7+@B1+vs+gi+6+frozen+@C1", "A1:heal,B1xC1"},
		{"a freeze first", "size=3x2&q=mo+@A2,wa+4+@B1+vs+gi+@C1", "A2-B2,B1xC1"},
		{"an explosion", "size=4x3&water=B1-C3&q=bm+@A2+vs+wa+3+@D1,wa+3+@D2,wa+3+@D3", "A2-C2,C2:explode"},
		{"ice for a Knight", "size=5x2&water=C1-C2&ice=A2&q=kn+@A1,mo+@A2+vs+ca+@E1", "A2-B1,A1-D1,D1xE1"},
	} {
		plan := last(Search(position(t, c.keys), Request{}), DefaultSlices)
		if got := notation.WriteSteps(plan.Steps...); got != c.want || !plan.Proven {
			t.Errorf("%s: got %s, proven %t; want %s", c.reason, got, plan.Proven, c.want)
		}
	}
}

// crowd returns two armies of so many units each, face to face.
func crowd(t testing.TB, each int) *tiles.Position {
	line := ""
	for i := range 2 * each {
		side, n := i/each, i%each
		at := tiles.Tile{X: n % 25, Y: 14 - n/25 + side*(2+2*(n/25))}
		line += fmt.Sprintf("%s%s+@%s", []string{",", "+vs+"}[bit(i == each)],
			[]string{"kn", "ar", "ri", "wa", "ca", "sw", "de"}[i%7], notation.WriteTile(at))
	}
	return position(t, "size=30x30&q="+line[1:])
}

func TestALargePositionImprovesAndRepeats(t *testing.T) {
	p := crowd(t, 100)
	run := func() (plans []Plan) {
		for plan := range Search(p, Request{}) {
			if plans = append(plans, plan); len(plans) == 150 {
				break
			}
		}
		return plans
	}
	plans := run()
	if diff := cmp.Diff(plans, run()); diff != "" {
		t.Errorf("a second run differs:\n%s", diff)
	}
	order := func(a, b Plan) int { return bit(rankOfOutcome(a.Outcome).beats(rankOfOutcome(b.Outcome))) }
	for i := range plans[1:] {
		if order(plans[i], plans[i+1]) > 0 {
			t.Errorf("slice %d has a worse plan", i+1)
		}
	}
	early, late := plans[50], plans[len(plans)-1]
	if rankOfPlan(t, Request{}, p, late); early.Steps == nil || order(late, early) == 0 || late.Proven {
		t.Errorf("%+v became %+v, proven %t", early.Outcome, late.Outcome, late.Proven)
	}
}

func TestKnightsBeforeACrowdSoonHaveAPlan(t *testing.T) {
	p := position(t, "q=kn+@A2,kn+@C2,kn+@E2,ri+@B2,ri+@D2,ar+@F2+vs+ar+@A5,ri+@B5,ar+@C5,ri+@D5,ca+@E5,"+
		"ca+@A6,ar+@B6,ri+@C6,ca+@D6,kn+@E6")
	if plan := last(Search(p, Request{}), 10); plan.Outcome.DefendersRemoved < 8 {
		t.Errorf("got %+v", plan.Outcome)
	}
}

// theirBest returns the best that a plain search finds for the other side, or false if it gives up.
func theirBest(p *tiles.Position, r Request) (rank, bool) {
	theirs, _ := played(p, []tiles.Step{{Kind: tiles.EndTurn}})
	best := bestRanks(theirs, []Request{r}, mostEnds)
	if best == nil {
		return rank{}, false
	}
	return best[0], true
}

func TestDangerEqualsAPlainSearch(t *testing.T) {
	compared := 0
	for seed := range sweep(500) {
		p := smallPosition(seed)
		if len(p.Units) == 0 || p.Units[0].Side != p.ToMove {
			continue
		}
		for _, threat := range last(Danger(p, 0), DefaultSlices/10) {
			moved, _ := played(p, threat.Steps[:slices.Index(threat.Steps, tiles.Step{Kind: tiles.EndTurn})])
			end, _ := played(p, threat.Steps)
			want, known := theirBest(moved, Request{Remove: Demand{Made: true, Tile: threat.Tile}})
			if hpOf(p, end, 0) != threat.HP || moved.Units[0].At != threat.Tile ||
				known && (threat.HP != want.targetHP() || !threat.Exact) {
				t.Fatalf("%s: %+v, want %d HP", keysOf(p), threat, want.targetHP())
			}
			compared += bit(known)
		}
	}
	if compared < sweep(500) {
		t.Errorf("only %d tiles were compared", compared)
	}
}

func TestASiegeEqualsAPlainSearch(t *testing.T) {
	var held, relieved int
	for seed := range sweep(500) {
		p := smallPosition(seed)
		if len(p.Units) == 0 || p.Units[0].Side != p.ToMove {
			continue
		}
		city := Demand{Made: true, Tile: p.Units[0].At}
		taking, known := theirBest(p, Request{Take: city})
		if !known {
			continue
		}
		hurt, _ := theirBest(p, Request{Remove: city})
		siege := last(Besiege(p, city.Tile), DefaultSlices/10)
		end, _ := played(p, siege.Steps)
		if !siege.Exact || siege.Falls != taking.taken() || siege.Falls != isHeld(end, city.Tile) ||
			!siege.Falls && (siege.HP != hurt.targetHP() || siege.HP != hpOf(p, end, 0)) {
			t.Fatalf("%s: %+v, want %v and %v", keysOf(p), siege, taking, hurt)
		}
		if held += bit(!siege.Falls); siege.Relief.Exact {
			after, _ := played(p, siege.Relief.Steps)
			if taking, known = theirBest(after, Request{Take: city}); taking.taken() {
				t.Fatalf("%s: %+v does not hold it", keysOf(p), siege.Relief)
			}
			relieved += bit(known)
		}
	}
	if held < sweep(100) || relieved < sweep(20) {
		t.Errorf("only %d held, and %d were relieved", held, relieved)
	}
}

func TestCarefulIsNoWorseThanTradeOrNothing(t *testing.T) {
	better := 0
	for seed := range sweep(200) {
		p := smallPosition(seed)
		careful := last(Search(p, Request{Goal: Careful}), DefaultSlices/6)
		rankOfPlan(t, Request{}, p, careful)
		floor := max(balanceOf(p, last(Search(p, Request{Goal: Trade}), DefaultSlices)), balanceOf(p, Plan{}))
		got := balanceOf(p, careful)
		if better += bit(got > floor); got < floor || careful.Proven {
			t.Fatalf("%s: %+v comes to %d stars, want %d at least", keysOf(p), careful, got, floor)
		}
	}
	if better < sweep(20) {
		t.Errorf("it was better only %d times", better)
	}
}

func TestCarefulPicksWhereARiderEscapesTo(t *testing.T) {
	p := position(t, "size=5x1&q=ri+@A1+vs+ca+2+@B1,sw+@D1")
	plan := last(Search(p, Request{Goal: Careful}), Careful.Slices())
	if got := notation.WriteSteps(plan.Steps...); got != "A1xB1,B1-A1" {
		t.Errorf("got %s", got)
	}
}
