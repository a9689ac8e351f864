package tileplan_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"battlecalc/combat/polytopia"
	. "battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

var (
	positions = flag.Int("positions", 2500, "how many seeded positions the planner is compared on")
	firstSeed = flag.Int("first-seed", 0, "the first of them")
)

const mostEnds = 1500

// rareSeeds give positions that turn on a Gaami's freeze, on floods, on algae, on a swarm or on fungi.
var rareSeeds = []int{
	5989, 12528, 17205, 2964, 4417, 4499, 12217, 19606, 31558, 2909, 6165, 42281, 11488, 12590, 16354, 29878, 43325,
}

func rankOfPlan(t *testing.T, r Request, p *tiles.Position, plan Plan) rank {
	t.Helper()
	end, used := played(p, plan.Steps)
	if end == nil {
		t.Fatalf("%s is refused in %s", notation.WriteSteps(plan.Steps...), keysOf(p))
	}
	found := rankOf(r, p, end, used)
	if plan.Outcome != outcomeOf(p, end, used) || plan.Taken != found.taken() {
		t.Fatalf("%+v misreports itself in %s", plan, keysOf(p))
	}
	return found
}

// idleStep returns a step that a plan is as good without.
func idleStep(r Request, p *tiles.Position, plan Plan, reached rank) (idle tiles.Step, found bool) {
	for i, step := range plan.Steps {
		end, used := played(p, slices.Delete(slices.Clone(plan.Steps), i, i+1))
		if end != nil && !reached.beats(rankOf(r, p, end, used)) {
			return step, true
		}
	}
	return idle, false
}

// skill is one of either kind.
type skill struct {
	inFights polytopia.Skills
	onBoard  polytopia.BoardSkills
}

// Exposed is of the 2019 rules, a ship cannot do without Carry, and the rest have no part in a turn on a board.
func skillsThatCanDecide() (list []skill) {
	for s := polytopia.Skills(1); s < polytopia.Carry; s <<= 1 {
		if !s.Has(polytopia.Exposed | polytopia.FreezeArea) {
			list = append(list, skill{inFights: s})
		}
	}
	for s := polytopia.BoardSkills(1); s <= polytopia.FungusProof; s <<= 1 {
		if !s.Has(polytopia.Grow) {
			list = append(list, skill{onBoard: s})
		}
	}
	return list
}

// without returns a position whose units lack a skill, or nil if none has it.
func without(p *tiles.Position, s skill) *tiles.Position {
	next, changed := *p, false
	next.Units = slices.Clone(p.Units)
	for i, u := range p.Units {
		kind := *u.Kind
		kind.Skills &^= s.inFights
		kind.BoardSkills &^= s.onBoard
		next.Units[i].Kind, changed = &kind, changed || kind != *u.Kind
		if s.onBoard.Has(polytopia.FungusProof) {
			next.Techs[u.Side] &^= tiles.Cymanti
		}
	}
	if !changed {
		return nil
	}
	return &next
}

func TestThePlannerEqualsAPlainSearch(t *testing.T) {
	const enough = 2
	compared, relaxed, decided := 0, 0, map[skill]int{}
	seeds := slices.Clone(rareSeeds)
	for i := range sweep(*positions) {
		seeds = append(seeds, *firstSeed+i)
	}
	for _, seed := range seeds {
		p := smallPosition(seed)
		if len(p.Units) == 0 {
			continue
		}
		requests := requestsFor(p, seed)
		best := bestRanks(p, requests, mostEnds)
		for i, want := range best {
			r := requests[i]
			about := func(plan Plan) string {
				return fmt.Sprintf("seed %d, %+v, %s: %s", seed, r, keysOf(p), notation.WriteSteps(plan.Steps...))
			}
			plan := last(Search(p, r), DefaultSlices)
			if got := rankOfPlan(t, r, p, plan); got != want || !plan.Proven {
				t.Fatalf("%s gives %v, proven %t; want %v", about(plan), got, plan.Proven, want)
			}
			if step, found := idleStep(r, p, plan, want); found {
				t.Fatalf("%s has the idle step %s", about(plan), notation.WriteSteps(step))
			}
			// Search may have fallen back on trying every step, or been lucky.
			for _, v := range [...]Variant{{Cramped: true}, {}} {
				plan = Relaxation(p, r, v)
				if got := rankOfPlan(t, r, p, plan); plan.Proven && got != want {
					t.Fatalf("%s is proven by the relaxation %+v at %v; want %v", about(plan), v, got, want)
				}
			}
			compared, relaxed = compared+1, relaxed+bit(plan.Proven)
		}
		for _, s := range skillsThatCanDecide() {
			if lacking := without(p, s); best != nil && lacking != nil && decided[s] < enough {
				differs := false
				for i, r := range requests {
					differs = differs || rankOfPlan(t, r, lacking, last(Search(lacking, r), DefaultSlices)) != best[i]
				}
				decided[s] += bit(differs)
			}
		}
	}
	t.Logf("%d plans compared, of which the relaxation alone proved %d", compared, relaxed)
	if compared < 8*sweep(*positions) || relaxed < compared*4/5 {
		t.Error("that is too few")
	}
	for _, s := range skillsThatCanDecide() {
		if decided[s] < enough && !testing.Short() {
			t.Errorf("the skill %#x decided only %d positions", s, decided[s])
		}
	}
}

func TestPlaysThatTheRelaxationCouldOverlook(t *testing.T) {
	for _, c := range []struct{ reason, keys, take string }{
		{"a unit that has moved dies, and clears its tile", "size=3x1&q=sw+@A1,ar+2+moved+@B1+vs+wa+9+@C1", "C1"},
		{"the same, dealing nothing", "size=3x1&q=sw+@A1,wa+1+moved+@B1+vs+gi+@C1", ""},
		{"the same, at the end of a chain", "size=4x2&fog=A2,D2&q=kn+1+@A1,sw+@B2+vs+de+@C2,ca+1+@C1,gi+@D1", ""},
		{"either Shaman can swarm the other", "size=7x1&q=sh+@B1,sh+@A1+vs+wa+@G1", "D1"},
		{"the tile is beside a Jelly", "size=7x1&water=A1&q=de+@C1,ar+@E1+vs+je+@A1,wa+@G1", "B1"},
		{"a Cloak passes an enemy", "size=6x1&q=cl+@A1,ca+@F1+vs+gi+@B1,wa+1+@C1", "C1"},
		{"a swarm between a move and a strike", "size=6x3&q=sh+@A1,ri+@B3+vs+wa+1+@C1", "F1"},
		{"a landing for a promotion", "size=5x1&water=B1&q=rf+3+kills3+@B1+vs+wa+@E1", ""},
		{"a Segment is dragged to a healer", "size=14x2&q=ce+@B1,se+3+@A1,mb+@C2+vs+wa+@N1", ""},
	} {
		p, r := position(t, c.keys), Request{}
		if c.take != "" {
			r.Take = Demand{Made: true, Tile: tile(t, c.take)}
		}
		want := bestRanks(p, []Request{r}, 10*mostEnds)[0]
		plan := last(Search(p, r), DefaultSlices)
		if got := rankOfPlan(t, r, p, plan); got != want || !plan.Proven {
			t.Errorf("%s: got %v, proven %t; want %v", c.reason, got, plan.Proven, want)
		}
	}
}

func TestTheComparisonCatchesABoundThatIsTooTight(t *testing.T) {
	for seed := range 200 {
		p := smallPosition(seed)
		for _, want := range bestRanks(p, []Request{{}}, mostEnds) {
			plan := Relaxation(p, Request{}, Variant{Weak: true})
			if plan.Proven && rankOfPlan(t, Request{}, p, plan) != want {
				return
			}
		}
	}
	t.Error("a bound that takes 0.1 off each attack was never caught out")
}
