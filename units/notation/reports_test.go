package notation_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
	"battlecalc/units/fieldtest"
	"battlecalc/units/notation"
	"battlecalc/units/reference"
)

// report is a battle that some calculator got wrong, and the HP that it rightly leaves on each side.
type report struct {
	rules    polytopia.Rules
	line     string
	near     string
	want     string
	firstHit func(polytopia.Result) bool
}

var (
	rules124  = fieldtest.Rules124
	rules2019 = polytopia.Rules2019
)

func poisons(r polytopia.Result) bool   { return r.Defender.Poisoned }
func freezes(r polytopia.Result) bool   { return r.Defender.Frozen }
func explodes(r polytopia.Result) bool  { return r.Blow == polytopia.ExplosionBlow }
func dropsWall(r polytopia.Result) bool { return r.Exchange.BonusNote == polytopia.WallDropped }

// playedReports are answered in typed order.
var playedReports = []report{
	{rules: rules124, line: "de 1, ri v 2", want: "[0] [1]"},
	{rules: rules124, line: "sw, sw 8 d", want: "[15] [0]"},
	{rules: rules124, line: "dr s, sh 8", want: "[20] [1]"},
	{rules: rules124, line: "wa bo s, wa bo s, wa bo s, de", want: "[10 10 10] [4]"},
	{rules: rules124, line: "ex s, wa", want: "[10] [10]", firstHit: poisons},
	{rules: rules124, line: "wa, de d p", want: "[3] [11]"},
	{rules: rules124, line: "wa, wa bo", want: "[10] [5]"},
	{rules: rules124, line: "ju s, wa", want: "[40] [4]"},
	{rules: rules124, line: "ia, ar", want: "[10] [8]", firstHit: freezes},
	{rules: rules124, line: "ca, ar w", want: "[10] [1]"},
	{rules: rules124, line: "wa, sw w", want: "[2] [11]", firstHit: dropsWall},
	{rules: rules124, line: "se, wa", want: "[0] [8]", firstHit: explodes},
	{rules: rules124, line: "cl, de d", want: "[0] [12]"},
	{rules: rules124, line: "ju vs wa, wa 6", near: "1-2", want: "[40] [0 0]"},
	{rules: rules124, line: "wa 4 vs wa 1, je", near: "1-2", want: "[0] [0 20]"},
	{rules: rules124, line: "kn vs ca, ar, ri, ca", near: "1-2", want: "[10] [0 0 10 10]"},
	{rules: rules2019, line: "de ship 15, de d", want: "[15] [12]"},
	{rules: rules2019, line: "de ship 15, de w", want: "[15] [14]"},
}

// plannedReport is a battle and what its proven plan comes to. Which of two like units strikes is left open.
type plannedReport struct {
	line, near, marks string
	goal              plan.Goal // unless the line asks for the plan that leads
	want              planned
}

type planned struct {
	Defenders  []int // their HP afterwards
	Used, Lost int   // of the attackers
	Unmet      bool
}

var plannedReports = []plannedReport{
	{line: "/o se, wa", want: planned{Defenders: []int{8}, Used: 1, Lost: 1}},
	{line: "/o cl, de d", want: planned{Defenders: []int{12}, Used: 1, Lost: 1}},
	{line: "cl, de d", goal: plan.Safe, want: planned{Defenders: []int{15}}},
	{line: "ju vs wa, wa 6", near: "1-2", goal: plan.Kill, want: planned{Defenders: []int{0, 0}, Used: 1}},
	{line: "wa 4 vs wa 1, je", near: "1-2", goal: plan.Safe, want: planned{Defenders: []int{1, 20}}},
	{line: "kn vs ca, ar, ri, ca", near: "1-2", goal: plan.Kill,
		want: planned{Defenders: []int{0, 0, 10, 10}, Used: 1}},
	{line: "sw 4, sw 7", marks: "a1:kills3", goal: plan.Kill, want: planned{Defenders: []int{0}, Used: 1}},
	{line: "/o wa, wa, wa, gi t<35", want: planned{Defenders: []int{34}, Used: 2, Lost: 2}},
	{line: "/o 8x wa, gi t12", want: planned{Defenders: []int{14}, Used: 7, Lost: 6, Unmet: true}},
	{line: "/o kn, ri, ri, ar 7 vs de w", want: planned{Defenders: []int{5}, Used: 4, Lost: 3}},
}

func readRecord(t *testing.T, rules polytopia.Rules, record notation.Record) notation.Line {
	t.Helper()
	line, err := record.Read(rules)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func TestPlayersReports(t *testing.T) {
	for _, r := range playedReports {
		p := readRecord(t, r.rules, notation.Record{Line: r.line, Near: r.near}).Field.PlayInOrder()
		got, first := fmt.Sprint(fieldtest.HP(p.After.Attackers), fieldtest.HP(p.After.Defenders)), p.Events[0].Hits[0]
		if got != r.want || r.firstHit != nil && !r.firstHit(first.Result) {
			t.Errorf("%s: got %s, want %s; first hit %+v", r.line, got, r.want, first.Result)
		}
	}
}

func TestPlayersReportsOfPlans(t *testing.T) {
	for _, r := range plannedReports {
		t.Run(r.line, func(t *testing.T) {
			line := readRecord(t, rules124, notation.Record{Line: r.line, Near: r.near, Marks: r.marks})
			if line.Command == notation.Plan {
				r.goal = plan.Lead(line.Field)
			}
			search := plan.New(line.Field, r.goal)
			if !search.Run(plan.DefaultBudget) {
				t.Error("the plan is not proven")
			}
			best := search.Best()
			after := replay(t, line.Field, best.Actions)
			got := planned{
				Defenders: fieldtest.HP(after.Defenders), Unmet: len(best.Unmet) > 0,
				Used: best.Outcome.AttackersUsed, Lost: best.Outcome.AttackersLost,
			}
			if diff := cmp.Diff(r.want, got) + cmp.Diff(plan.Measure(line.Field, after), best.Outcome); diff != "" {
				t.Errorf("%v (-want +got):\n%s", best.Actions, diff)
			}
		})
	}
}

func replay(t *testing.T, f polytopia.Field, actions []polytopia.Action) polytopia.Field {
	t.Helper()
	for _, a := range actions {
		var err error
		if f, _, err = f.Settled().Step(a); err != nil {
			t.Fatalf("%+v: %v", a, err)
		}
	}
	return f
}

func TestEveryReportInTheReferenceIsTested(t *testing.T) {
	var tested []string
	for _, r := range playedReports {
		tested = append(tested, r.line)
	}
	for _, r := range plannedReports {
		tested = append(tested, r.line)
	}
	_, table, _ := strings.Cut(reference.File(t, "polytopia/rules.md"), "| Rules | Line |")
	rows := regexp.MustCompile("(?m)^\\| \\w+ \\| `(.*?)`").FindAllStringSubmatch(table, -1)
	if len(rows) == 0 {
		t.Fatal("the table of reports was not found")
	}
	for _, row := range rows {
		if !slices.Contains(tested, row[1]) {
			t.Errorf("no test plays %q", row[1])
		}
	}
}
