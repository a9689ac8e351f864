package plan

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// strikeCase is how a strike goes, provided that other defenders pass some checks at that moment.
// A check is an effect that does no harm, and applies only to certain states.
type strikeCase struct {
	event  polytopia.Event
	checks []*effect
}

// cases lists how a strike can go, with its target as now supposed. Mostly there is one way.
func (o *observer) cases(a polytopia.Action, r reply) []strikeCase {
	event, legal := o.foresee(a)
	switch {
	case !legal:
		return nil
	case event.Arrival.Stung:
		return o.stingCases(a)
	case r.fallen && o.start.StrikesLast:
		// A blast that finds no one is illegal. Any other attacker only loses by it.
		return o.blastCases(event)
	}
	return []strikeCase{{event: event}}
}

func (o *observer) blastCases(event polytopia.Event) []strikeCase {
	var cases []strikeCase
	for _, hit := range event.Hits {
		d := o.problem.defender(hit.Target)
		stands := o.check(d, func(s state) bool { return d.hp(s) > 0 })
		cases = append(cases, strikeCase{event, []*effect{stands}})
	}
	return cases
}

// stingersBeside lists the neighbours of a defender that have tentacles to sting with.
func (o *observer) stingersBeside(target int) []int {
	return slices.DeleteFunc(o.field.NeighboursOf(target), func(d int) bool {
		return !o.field.Defenders[d].Standing() || !o.field.Defenders[d].Stings()
	})
}

// stingCases covers an arrival next to defenders with tentacles: which of them stings,
// and how hard, depends on their states.
func (o *observer) stingCases(a polytopia.Action) []strikeCase {
	var stingers []*defender
	var unstung strikeCase
	for _, index := range o.stingersBeside(a.Target) {
		d := o.problem.defender(index)
		stingers = append(stingers, d)
		unstung.checks = append(unstung.checks, o.check(d, func(s state) bool { return !d.unit(s).Stings() }))
		numb := d.card.Unit
		numb.Frozen = true
		defer o.suppose(d, numb)()
	}
	unstung.event, _ = o.foresee(a)
	cases := []strikeCase{unstung}
	for i, d := range stingers {
		cases = append(cases, o.stingsBy(a, d, slices.Concat(stingers[:i], stingers[i+1:]))...)
	}
	return cases
}

// stingsBy returns the cases in which one defender stings, and the others yield to it.
func (o *observer) stingsBy(a polytopia.Action, stinger *defender, others []*defender) []strikeCase {
	var cases []strikeCase
	caseOf := slices.Repeat([]int{-1}, len(stinger.ends))
	for s := range stinger.start + 1 {
		if !stinger.unit(s).Stings() {
			continue
		}
		undo := o.suppose(stinger, stinger.unit(s))
		var c strikeCase
		c.event, _ = o.foresee(a)
		for _, other := range others {
			c.checks = append(c.checks, o.yields(a, other))
		}
		undo()
		caseOf[s] = slices.IndexFunc(cases, func(known strikeCase) bool {
			return known.event.After == c.event.After && known.event.Hits[0].Attacker == c.event.Hits[0].Attacker &&
				slices.Equal(known.checks, c.checks)
		})
		if caseOf[s] < 0 {
			caseOf[s], cases = len(cases), append(cases, c)
		}
	}
	for i := range cases {
		cases[i].checks = append(cases[i].checks, o.check(stinger, func(s state) bool { return caseOf[s] == i }))
	}
	return cases
}

// yields returns the check that a defender leaves the sting to another.
func (o *observer) yields(a polytopia.Action, d *defender) *effect {
	o.problem.meter.Spend((visitWork + len(o.field.Neighbours)) * len(d.ends))
	return o.check(d, func(s state) bool {
		defer o.suppose(d, d.unit(s))()
		stinger, stings := o.field.Stinger(a)
		return !stings || stinger != d.index
	})
}

func (o *observer) check(d *defender, passes func(state) bool) *effect {
	return o.effectOf(d, func(s state) state {
		if !passes(s) {
			return ruledOut.next
		}
		return o.touch(d, s, d.hp(s), 0)
	})
}
