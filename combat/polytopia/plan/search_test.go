package plan_test

import (
	"fmt"
	"math"
	"runtime"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
	"battlecalc/units/fieldtest"
	"battlecalc/units/notation"
)

func Example() {
	rules, _ := polytopia.RulesLabelled("124")
	line, _ := notation.Read(rules, "kn, ar, wa vs de 12, ca, ar")
	field := line.Field

	search := plan.New(field, plan.Kill)
	for !search.Run(plan.SliceNodes) && search.Nodes() < plan.DefaultBudget {
		// A page would draw search.Best() here.
	}
	for _, a := range search.Best().Actions {
		field, _, _ = field.Settled().Step(a)
		target := field.Defenders[a.Target]
		fmt.Println(field.Attackers[a.Actor].Kind.Name, "leaves", target.Kind.Name, "on", target.HP)
	}
	// Output:
	// Archer leaves Defender on 8
	// Knight leaves Defender on 0
	// Knight leaves Archer on 0
	// Knight leaves Catapult on 0
}

func TestGoalsAndOrders(t *testing.T) {
	for _, c := range []struct {
		reason, line string
		goal         plan.Goal
		attackers    []int // HP afterwards
		defenders    []int
		unmet        []polytopia.Place
	}{
		{"kill gives a unit for damage", "wa vs gi", plan.Kill, []int{0}, []int{37}, nil},
		{"the manual's example", "sw, ar vs wa, ri", plan.Kill, []int{15, 10}, []int{5, 0}, nil},
		{"safe holds it back", "wa vs gi", plan.Safe, []int{10}, []int{40}, nil},
		{"so does trade", "wa vs gi", plan.Trade, []int{10}, []int{40}, nil},
		{"few strikes only to remove", "ar vs gi", plan.Few, []int{10}, []int{40}, nil},
		{"trade takes the dearer unit", "ca vs wa, ca 3", plan.Trade, []int{10}, []int{10, 0}, nil},
		{"a demand comes before a kill", "ar vs wa 1, wa t5", plan.Kill, []int{10}, []int{1, 5}, nil},
		{"the nearest plan", "ar, ar vs wa t6", plan.Kill, []int{10, 10}, []int{5},
			[]polytopia.Place{{Side: polytopia.Defenders}}},
		{"safe loses no unit to a demand", "wa vs gi t37", plan.Safe, []int{10}, []int{40},
			[]polytopia.Place{{Side: polytopia.Defenders}}},
		{"a last strike that cannot be made", "wa f vs gi", plan.Safe, []int{10}, []int{40},
			[]polytopia.Place{{Side: polytopia.Attackers}}},
		{"a last strike is made at a loss", "ca, wa f vs wa", plan.Kill, []int{10, 5}, []int{5}, nil},
		{"a converted unit is removed", "mb vs gi", plan.Kill, []int{10}, []int{0}, nil},
	} {
		f := fieldtest.Field(t, fieldtest.Rules124, c.line)
		s := plan.New(f, c.goal)
		if !s.Run(plan.SliceNodes) {
			t.Errorf("%s: not proven", c.reason)
		}
		l := begin(f)
		for _, a := range s.Best().Actions {
			l = l.then(a)
		}
		got := [][]int{fieldtest.HP(l.field.Attackers[:len(f.Attackers)]), fieldtest.HP(l.field.Defenders)}
		if diff := cmp.Diff([][]int{c.attackers, c.defenders}, got) + cmp.Diff(c.unmet, s.Best().Unmet); diff != "" {
			t.Errorf("%s: %s\n%s", c.reason, c.line, diff)
		}
	}
}

func TestMeasure(t *testing.T) {
	f := fieldtest.Field(t, fieldtest.Rules124, "mb, bm, ri vs de bo, gi")
	f.Attackers[2].Done = true
	want := plan.Outcome{
		DefendersRemoved: 1, DefenderHPLeft: 37, AttackersLost: 1, AttackerHPLost: 10, AttackersUsed: 2,
		StarsRemoved: 18, StarsLost: 5,
	}
	after := f.PlayInOrder().After
	if diff := cmp.Diff(want, plan.Measure(f, after)); diff != "" {
		t.Error(diff)
	}
}

func TestCompare(t *testing.T) {
	bold := plan.Outcome{DefendersRemoved: 2, AttackersLost: 1, AttackersUsed: 3, StarsRemoved: 4, StarsLost: 8}
	wary := plan.Outcome{DefendersRemoved: 1, DefenderHPLeft: 5, AttackersUsed: 2, StarsRemoved: 2}
	lazy := plan.Outcome{DefendersRemoved: 1, DefenderHPLeft: 9, AttackersUsed: 1, StarsRemoved: 2}
	for g, ranked := range map[plan.Goal][]plan.Outcome{
		plan.Kill: {bold, wary, lazy}, plan.Safe: {wary, lazy, bold}, plan.Trade: {wary, lazy, bold},
		plan.Few: {bold, lazy, wary},
	} {
		for i, a := range ranked {
			for j, b := range ranked {
				if got := g.Compare(a, b); (got < 0) != (i < j) || (got > 0) != (i > j) {
					t.Errorf("goal %v: places %d and %d compare as %d", g, i, j, got)
				}
			}
		}
	}
}

func TestNothingToPlan(t *testing.T) {
	one := fieldtest.Field(t, fieldtest.Rules124, "wa, wa").Attackers
	for _, f := range []polytopia.Field{{}, {Attackers: one}, {Defenders: one}} {
		if s := plan.New(f, plan.Kill); !s.Run(0) || len(s.Best().Actions) > 0 {
			t.Errorf("%s: got %+v", describe(f), s.Best())
		}
	}
}

func TestBudgetsOutOfRange(t *testing.T) {
	s := plan.New(fieldtest.Field(t, fieldtest.Rules124, "wa, ar, de"), plan.Kill)
	if s.Run(-5) || s.Nodes() != 0 || !s.Run(math.MaxInt) || !s.Run(math.MaxInt) {
		t.Errorf("stopped at %d nodes", s.Nodes())
	}
}

// Every plan on the way is valid and no worse than the last, no slice runs far over, and
// neither the slicing nor looking at the plan changes where the search gets to.
func TestSlicesOfLargeFields(t *testing.T) {
	t.Parallel()
	const rounds, slice = 6, plan.SliceNodes
	for seed, size := range [][2]int{
		{12, 5}, {14, 4}, {16, 8}, {20, 2}, {30, 15}, {30, 15}, {60, 40}, {3, 120}, {499, 1}, {250, 250},
	} {
		f, g := newDice(seed).wildField(size[0], size[1]), goals[seed%len(goals)]
		sliced, whole := plan.New(f, g), plan.New(f, g)
		var before verdict
		for i := range rounds + 1 {
			now, err := verify(f, g, sliced.Best())
			if err != nil || i > 0 && now.compare(g, before) > 0 || sliced.Nodes() > i*slice+plan.SliceNodes {
				t.Fatalf("%v, slice %d, %d nodes: from %+v to %+v: %v", size, i, sliced.Nodes(), before, now, err)
			}
			before = now
			sliced.Run(slice)
		}
		whole.Run((rounds + 1) * slice)
		if diff := cmp.Diff(whole.Best(), sliced.Best()); diff != "" || whole.Nodes() != sliced.Nodes() {
			t.Errorf("%v: %d nodes in one run and %d in slices\n%s", size, whole.Nodes(), sliced.Nodes(), diff)
		}
	}
}

func TestSoonNoWorseThanTheTypedOrder(t *testing.T) {
	for seed := range 6 {
		f := size{attackers: 200, defenders: 100, linkers: knightsAndDragon}.field(seed)
		s := plan.New(f, plan.Kill)
		s.Run(plan.SliceNodes)
		if got, typed := s.Best().Outcome, plan.Measure(f, f.PlayInOrder().After); plan.Kill.Compare(got, typed) > 0 {
			t.Errorf("seed %d: %+v, but the typed order gives %+v", seed, got, typed)
		}
	}
}

func TestFewFindsKillsThatTakeManyStrikes(t *testing.T) {
	f := size{attackers: 40, defenders: 1}.field(2)
	f.Defenders[0].HP, f.Defenders[0].MaxHP = 100, 100
	f.Defenders = append(f.Defenders, f.Defenders[0], f.Defenders[0], f.Defenders[0])
	var removed []int
	for _, g := range []plan.Goal{plan.Kill, plan.Few} {
		s := plan.New(f, g)
		s.Run(4 * plan.SliceNodes)
		removed = append(removed, s.Best().Outcome.DefendersRemoved)
	}
	if removed[0] == 0 || removed[1] != removed[0] {
		t.Errorf("kill and few remove %v", removed)
	}
}

func TestAFlawlessPlanNeedsNoTables(t *testing.T) {
	f := fieldtest.Field(t, fieldtest.Rules124, "kn vs 100x ca")
	for i := range 99 {
		f = f.WithNeighbours(i, i+1, true)
	}
	if !plan.New(f, plan.Kill).Run(plan.SliceNodes) {
		t.Error("a chain that kills everyone is not proven best")
	}
}

func TestAClosedSearchKeepsItsPlanAndProvesNothing(t *testing.T) {
	for done := range 30 {
		f := size{attackers: 14, defenders: 7}.cymantiField(1)
		s := plan.New(f, plan.Kill)
		s.Run(done * plan.SliceNodes)
		s.Close()
		proven := s.Run(plan.DefaultBudget)
		if _, err := verify(f, plan.Kill, s.Best()); proven || err != nil {
			t.Fatalf("after %d slices: proven %t, error %v", done, proven, err)
		}
	}
}

// The budget here leaves many plans to the improver, which the exhaustive comparison never needs.
func TestTheImproversPlansKeepEveryRule(t *testing.T) {
	t.Parallel()
	for seed := range fieldCount() / 5 {
		d := newDice(-seed)
		f := d.wildField(6+d.IntN(16), 1+d.IntN(10))
		if seed%2 == 0 {
			f = d.crowdedField(3+d.IntN(10), 2+d.IntN(8))
		}
		g := goals[d.IntN(len(goals))]
		s := plan.New(f, g)
		s.Run(20 * plan.SliceNodes)
		s.Close()
		if _, err := verify(f, g, s.Best()); err != nil {
			t.Errorf("goal %v, seed %d: %v", g, seed, err)
		}
	}
}

func TestAdopt(t *testing.T) {
	f := fieldtest.Field(t, fieldtest.Rules124, "ca, wa vs ri, gi")
	kill := polytopia.Action{Kind: polytopia.AttackAction}
	suicide := polytopia.Action{Kind: polytopia.AttackAction, Actor: 1, Target: 1}
	wants := map[plan.Goal][]polytopia.Action{plan.Kill: {kill, suicide}, plan.Few: {kill}, plan.Safe: nil}
	for g, want := range wants {
		got := g.Adopt(f, plan.Plan{}, plan.Plan{Actions: []polytopia.Action{kill, suicide}})
		if diff := cmp.Diff(want, got.Actions); diff != "" {
			t.Errorf("%v (-want +got):\n%s", g, diff)
		}
	}
}

func TestFieldIsNotAltered(t *testing.T) {
	f := newDice(1).wildField(8, 4)
	plan.New(f, plan.Kill).Run(plan.SliceNodes)
	if diff := fieldtest.Diff(newDice(1).wildField(8, 4), f); diff != "" {
		t.Error(diff)
	}
}

func TestNoProofWhereCostsDoNotFit(t *testing.T) {
	f := fieldtest.Field(t, fieldtest.Rules124, "100x ca vs 100x gi t0")
	for _, cards := range [][]polytopia.Card{f.Attackers, f.Defenders} {
		for i := range cards {
			cards[i].HP, cards[i].MaxHP, cards[i].Attack = polytopia.MaxHP, polytopia.MaxHP, polytopia.MaxStat
		}
	}
	s := plan.New(f, plan.Trade)
	proven := s.Run(10 * plan.SliceNodes)
	if v, err := verify(f, plan.Trade, s.Best()); proven || err != nil || v.Outcome.DefendersRemoved == 0 {
		t.Errorf("proven %t, %+v, error %v", proven, v.Outcome, err)
	}
}

func TestCardsOutOfRangeTakeNoPart(t *testing.T) {
	f := fieldtest.Field(t, fieldtest.Rules124, "ca, ca vs gi, wa")
	f.Attackers[0].HP, f.Defenders[0].HP = 5000, 5000
	s := plan.New(f, plan.Kill)
	proven := s.Run(plan.DefaultBudget)
	v, err := verify(f, plan.Kill, s.Best())
	if proven || s.Nodes() < plan.DefaultBudget || err != nil || v.Outcome.DefenderHPLeft != 5000 {
		t.Errorf("proven %t, %+v, error %v", proven, v.Outcome, err)
	}
}

func TestTinyFieldsAllocateLittle(t *testing.T) {
	f := fieldtest.Field(t, fieldtest.Rules124, "wa, ar, kn vs de, ca")
	// The count is for the whole process, in which the searches that other tests dropped may be ending.
	least := uint64(math.MaxUint64)
	for range 20 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		s := plan.New(f, plan.Kill)
		s.Run(plan.DefaultBudget)
		s.Best()
		runtime.ReadMemStats(&after)
		least = min(least, after.TotalAlloc-before.TotalAlloc)
	}
	if least > 100<<10 {
		t.Errorf("allocated %d bytes", least)
	}
}
