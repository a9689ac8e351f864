package plan_test

import (
	"cmp"
	"fmt"
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
)

// This file says what a plan is, in terms of the field alone, and tries them all.

var goals = []plan.Goal{plan.Kill, plan.Safe, plan.Trade, plan.Few}

// line is a list of strikes and promotions, played from a start.
type line struct {
	start, field polytopia.Field
	last         *polytopia.Action // strike
}

func begin(f polytopia.Field) line { return line{start: f.Settled(), field: f.Settled()} }

func (l line) then(a polytopia.Action) line {
	next, _, err := l.field.Step(a)
	if err != nil {
		panic(err)
	}
	if a.Kind.IsStrike() {
		l.last = &a
	}
	return line{l.start, next.Settled(), l.last}
}

func (l line) endsWithLast() bool {
	return l.last != nil && l.field.Attackers[l.last.Actor].StrikesLast
}

func (l line) allows(a polytopia.Action) bool {
	if !l.field.Allows(a) {
		return false
	}
	if l.last != nil && l.field.Attackers[l.last.Actor].Style == polytopia.ExplodeAtOnce {
		if blast, legal := l.field.Blast(l.last.Actor); legal {
			return a == blast
		}
	}
	if a.Kind == polytopia.PromoteAction {
		return a.Actor < len(l.start.Attackers) && l.start.Attackers[a.Actor].CanBePromoted()
	}
	if !a.Kind.IsStrike() {
		return false
	}
	c := l.field.Attackers[a.Actor]
	blast, _ := l.field.Blast(a.Actor)
	strays := a.Kind == polytopia.ExplodeAction && c.Attacks > 0 && a != blast
	return !strays && (c.StrikesLast || !l.endsWithLast())
}

// isPlan reports whether the line may stop here.
func (l line) isPlan(g plan.Goal) bool {
	for actor, c := range l.start.Attackers {
		ordered := c.Style == polytopia.ExplodeLater || c.Style == polytopia.ExplodeAtOnce
		if _, legal := l.field.Blast(actor); legal && ordered && (g != plan.Safe || c.Attacks == 0) {
			return false
		}
	}
	return g != plan.Safe || plan.Measure(l.start, l.field).AttackersLost == 0
}

// verdict is all that ranks a plan.
type verdict struct {
	Unmet    []polytopia.Place
	Distance int
	Outcome  plan.Outcome
}

func (l line) verdict() verdict {
	v := verdict{Outcome: plan.Measure(l.start, l.field)}
	for i, c := range l.start.Attackers {
		if c.StrikesLast && c.Standing() && !c.Done && !l.endsWithLast() {
			v.Unmet = append(v.Unmet, polytopia.Place{Side: polytopia.Attackers, Index: i})
		}
	}
	for i, c := range l.field.Defenders {
		if hp := c.HPLeft(); !c.Demand.MetBy(hp) {
			v.Unmet = append(v.Unmet, polytopia.Place{Side: polytopia.Defenders, Index: i})
			for gap := 0; !c.Demand.MetBy(hp-gap) && !c.Demand.MetBy(hp+gap); gap++ {
				v.Distance++
			}
		}
	}
	return v
}

func (v verdict) compare(g plan.Goal, w verdict) int {
	return cmp.Or(len(v.Unmet)-len(w.Unmet), v.Distance-w.Distance, g.Compare(v.Outcome, w.Outcome))
}

// exhaust returns the best verdict for each goal. Its one economy is to visit a field once.
func exhaust(f polytopia.Field) map[plan.Goal]verdict {
	type position struct {
		cards     [2 * mostCards]polytopia.Card
		lastActor int // where that bears on what may follow
	}
	best, seen := map[plan.Goal]verdict{}, map[position]bool{}
	var visit func(l line)
	visit = func(l line) {
		p := position{lastActor: -1}
		copy(p.cards[:], l.field.Attackers[:len(f.Attackers)])
		copy(p.cards[mostCards:], l.field.Defenders)
		if l.last != nil && (l.endsWithLast() || p.cards[l.last.Actor].Style == polytopia.ExplodeAtOnce) {
			p.lastActor = l.last.Actor
		}
		if seen[p] {
			return
		}
		seen[p] = true
		v := l.verdict()
		for _, g := range goals {
			if known, ok := best[g]; (!ok || v.compare(g, known) < 0) && l.isPlan(g) {
				best[g] = v
			}
		}
		for _, a := range l.field.Actions() {
			if l.allows(a) {
				visit(l.then(a))
			}
		}
	}
	visit(begin(f))
	return best
}

// mostCards is the most on one side of a field that exhaust can take.
const mostCards = 6

func play(f polytopia.Field, g plan.Goal, actions []polytopia.Action) (verdict, error) {
	l := begin(f)
	for i, a := range actions {
		if !l.allows(a) {
			return verdict{}, fmt.Errorf("step %d of %v is not allowed", i+1, actions)
		}
		l = l.then(a)
	}
	if !l.isPlan(g) {
		return verdict{}, fmt.Errorf("%v may not stop there", actions)
	}
	return l.verdict(), nil
}

// verify replays a plan on the field, and checks what it claims.
func verify(f polytopia.Field, g plan.Goal, p plan.Plan) (verdict, error) {
	v, err := play(f, g, p.Actions)
	if err == nil && (v.Outcome != p.Outcome || !slices.Equal(v.Unmet, p.Unmet)) {
		err = fmt.Errorf("%+v replays to %+v", p, v)
	}
	return v, err
}
