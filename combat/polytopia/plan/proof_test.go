package plan_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
	"battlecalc/units/fieldtest"
	"battlecalc/units/reference"
)

var smallFields = flag.Int("fields", 6000, "how many seeded fields to compare with the exhaustive search")

// fieldCount is a tenth of the fields under -short.
func fieldCount() int {
	if testing.Short() {
		return *smallFields / 10
	}
	return *smallFields
}

func smallField(seed int) polytopia.Field {
	sizes := [...][2]int{{2, 4}, {3, 2}, {3, 3}, {3, 3}, {3, 4}, {4, 1}, {4, 2}, {4, 2}, {4, 3}, {5, 1}, {5, 2}, {6, 1}}
	size := sizes[seed%len(sizes)]
	if seed%5 == 4 {
		return newDice(seed).crowdedField(min(size[0], 4), max(size[1], 2))
	}
	return newDice(seed).wildField(size[0], size[1])
}

// solver is one way to settle a field.
type solver struct {
	name       string
	solve      func(polytopia.Field, plan.Goal) (p plan.Plan, proven bool, err error)
	tablesOnly bool // it may run out of room or budget on a few fields, but never prove a worse plan
}

func wholeSearch(f polytopia.Field, g plan.Goal) (plan.Plan, bool, error) {
	s := plan.New(f, g)
	proven := s.Run(plan.DefaultBudget)
	return s.Best(), proven, nil
}

var solvers = []solver{
	{"whole search", wholeSearch, false},
	{"every order", plan.Exhaust, false},
	{"without prices", plan.Method{Nodes: plan.DefaultBudget / 8}.Solve, true},
	{"digit by digit", plan.Method{Priced: true, Nodes: plan.DefaultBudget / 8}.Solve, true},
}

var errNotProven = errors.New("not proven")

// check returns a solver's plan, and how it differs from the best.
func (v solver) check(f polytopia.Field, g plan.Goal, best verdict) (plan.Plan, error) {
	p, proven, err := v.solve(f, g)
	if err != nil {
		return p, err
	}
	if !proven {
		return p, errNotProven
	}
	got, err := verify(f, g, p)
	if err != nil {
		return p, err
	}
	if got.compare(g, best) != 0 {
		return p, fmt.Errorf("%v gives %+v, but the best is %+v", p.Actions, got, best)
	}
	for i := range p.Actions {
		if v, err := play(f, g, slices.Delete(slices.Clone(p.Actions), i, i+1)); err == nil && v.compare(g, got) <= 0 {
			return p, fmt.Errorf("step %d of %v is pointless", i+1, p.Actions)
		}
	}
	return p, nil
}

// features names what a plan makes use of.
func features(f polytopia.Field, p plan.Plan) map[string]bool {
	found := map[string]bool{
		"2019": f.Rules == polytopia.Rules2019, "reach": len(f.Reaches) > 0, "unmet": len(p.Unmet) > 0,
	}
	note := func(name string, is bool) { found[name] = found[name] || is }
	for _, a := range p.Actions {
		next, event, _ := f.Settled().Step(a)
		f = next
		note(fmt.Sprint("kind ", a.Kind), true)
		if !a.Kind.IsStrike() {
			continue
		}
		actor, hit := event.Before, event.Hits[0]
		note(fmt.Sprint("kind ", a.Kind, " on neighbours"), len(event.Hits) > 1)
		note(fmt.Sprint("style ", actor.Style), true)
		note(fmt.Sprint("demand ", f.Defenders[a.Target].Demand.Kind), true)
		for _, skill := range attackingSkills {
			note(fmt.Sprint("skill ", skill), actor.Has(skill))
			note(fmt.Sprint("skill ", skill, " again"), actor.Has(skill) && actor.Attacks > 0)
		}
		note("last", actor.StrikesLast)
		note("stung", hit.Result.Sting > 0)
		note("converted", hit.Result.Converted)
		note("blast over the fallen", hit.Target != a.Target)
		note("chain along neighbours", actor.Attacks > 0 && f.FollowsNeighbours(actor))
		note("blows on arrival", a.Kind == polytopia.AttackAction && !actor.Ranged() && len(event.Hits) > 1)
		note("stung on arrival", event.Arrival.Stung)
		note("frost on arrival", len(event.Arrival.Frozen) > 0)
	}
	return found
}

func TestEqualsExhaustiveSearch(t *testing.T) {
	t.Parallel()
	seen, tooLarge := map[string]int{}, map[int]bool{}
	for seed := range fieldCount() {
		f := smallField(seed)
		best := exhaust(f)
		for _, g := range goals {
			for _, v := range solvers {
				p, err := v.check(f, g, best[g])
				if errors.Is(err, errNotProven) && v.tablesOnly {
					tooLarge[seed] = true
					continue
				}
				if err != nil {
					t.Fatalf("%s, goal %v, seed %d, %s\n%v", v.name, g, seed, describe(f), err)
				}
				if g == plan.Kill && v.name == solvers[0].name {
					for name, used := range features(f, p) {
						if used {
							seen[name]++
						}
					}
				}
			}
		}
	}

	t.Log(len(tooLarge), "fields were too large for the tables alone")
	if len(tooLarge) > fieldCount()/100 {
		t.Errorf("the tables alone did not settle %d fields", len(tooLarge))
	}

	wanted := []string{
		"2019", "reach", "unmet", "last", "stung", "converted", "blast over the fallen",
		"demand exactly hp", "demand below hp", "kind splash", "kind attack on neighbours",
		"kind stomp on neighbours", "kind explode on neighbours", "kind tentacles on neighbours",
		"style indirect only", "style explode only", "style explode later", "style explode at once",
		"kind promote", "chain along neighbours", "blows on arrival", "stung on arrival", "frost on arrival",
	}
	for _, skill := range attackingSkills {
		wanted = append(wanted, fmt.Sprint("skill ", skill))
	}
	for _, skill := range []polytopia.Skills{polytopia.Persist, polytopia.DoubleAttack, polytopia.Explode} {
		wanted = append(wanted, fmt.Sprint("skill ", skill, " again"))
	}
	for _, name := range wanted {
		if seen[name] < fieldCount()/60 {
			t.Errorf("only %d plans show %q", seen[name], name)
		}
	}
}

func TestComparisonCatchesABoundThatIsTooTight(t *testing.T) {
	for _, priced := range []bool{false, true} {
		spoilt := solver{solve: plan.Method{Priced: priced, Nodes: plan.DefaultBudget, Spoilt: true}.Solve}
		caught := false
		for seed := 0; seed < 500 && !caught; seed++ {
			f := smallField(seed)
			_, err := spoilt.check(f, plan.Kill, exhaust(f)[plan.Kill])
			caught = err != nil && strings.Contains(err.Error(), "but the best is")
		}
		if !caught {
			t.Errorf("with prices %t: the comparison passed", priced)
		}
	}
}

// Fields too large to exhaust are where chains, splash and explosions get in each other's way.
func TestPricesChangeNoAnswer(t *testing.T) {
	t.Parallel()
	compared := 0
	for seed := range fieldCount() / 8 {
		d, g := newDice(seed), goals[seed%len(goals)]
		f := d.wildField(5+d.IntN(3), 3+d.IntN(2))
		if seed%3 > 0 {
			linkers := []string{
				"Knight", "Knight", "Tridention", "Bomber", "Fire Dragon", "Doomux", "Phychi", "Exida", "Boomchi",
				"Juggernaut",
			}
			d.Shuffle(len(linkers), func(i, j int) { linkers[i], linkers[j] = linkers[j], linkers[i] })
			f = size{attackers: 5, defenders: 3 + d.IntN(2), linkers: linkers[:3+d.IntN(2)]}.field(seed)
			f.Attackers[d.IntN(5)].StrikesLast = seed%5 == 0
		}
		plain, plainProven, plainErr := plan.Method{Nodes: plan.DefaultBudget / 10}.Solve(f, g)
		priced, pricedProven, pricedErr := plan.Method{Priced: true, Nodes: plan.DefaultBudget / 10}.Solve(f, g)
		if err := errors.Join(plainErr, pricedErr); err != nil {
			t.Fatalf("goal %v, seed %d, %s\n%v", g, seed, describe(f), err)
		}
		if !plainProven || !pricedProven {
			continue
		}
		compared++
		a, errA := verify(f, g, plain)
		b, errB := verify(f, g, priced)
		if err := errors.Join(errA, errB); err != nil || a.compare(g, b) != 0 {
			t.Fatalf("goal %v, seed %d, %s\nwithout prices %+v\nwith them %+v\n%v", g, seed, describe(f), a, b, err)
		}
	}
	if compared < fieldCount()/16 {
		t.Errorf("only %d fields were compared", compared)
	}
}

func TestReferencePlans(t *testing.T) {
	for _, row := range reference.Rows(t, "polytopia/plans.csv") {
		f := fieldtest.Field(t, fieldtest.Rules124, row.Text("line"))
		s := plan.New(f, plan.Kill)
		proven := s.Run(plan.DefaultBudget)
		got, err := verify(f, plan.Kill, s.Best())
		want := plan.Outcome{
			DefendersRemoved: row.Int("defenders_removed"), DefenderHPLeft: row.Int("defender_hp_left"),
			AttackersLost: row.Int("attackers_lost"), AttackerHPLost: row.Int("attacker_hp_lost"),
		}
		order := plan.Kill.Compare(got.Outcome, want)
		exact := row.Text("checked_by") != "PolyCalculator bot only"
		if err != nil || !proven || len(got.Unmet) > 0 || order > 0 || order < 0 && exact {
			t.Errorf("%s: got %+v (proven %t, error %v), want %+v", row.Text("line"), got, proven, err, want)
		}
	}
}
