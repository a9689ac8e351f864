package tilemap

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// attributes is the result as lists, for scripts.
type attributes struct{ attackers, defenders, tiles, reach string }

// attributesOf has the units as they are now, which is after any plan.
func attributesOf(state State, now *tiles.Position) attributes {
	start := state.record().start
	var hp [2][]string
	var places, reach []string
	for i, u := range start.Units {
		there := remains(start, now, i)
		hp[u.Side] = append(hp[u.Side], say.Either(there, strconv.Itoa(now.Units[i].HP), "0"))
		places = append(places, say.Either(there, notation.WriteTile(now.Units[i].At), "-"))
	}
	if unit := state.unit(); unit != tiles.NoUnit {
		reach = say.Each(slices.Collect(state.shown().Reach(unit).All()), notation.WriteTile)
	}
	list := func(items []string) string { return strings.Join(items, ",") }
	return attributes{list(hp[yours]), list(hp[theirs]), list(places), list(reach)}
}

// setAttributes repeats the result for scripts. Those of the answer, the danger and the city wait for their search.
func (s *Screen) setAttributes(outcome *ui.Node, state State) {
	p, d, c, now := &s.analyst.planner, &s.analyst.danger, &s.analyst.siege, state.shown()
	if p.asked() {
		now = p.plan.after()
		outcome.Bool("data-proven", p.plan.Proven).Bool("data-searching", p.plan.running())
		outcome.Float("data-ms", float64(p.plan.elapsed.Microseconds())/1000)
	}
	if p.request.Take.Made {
		outcome.Bool("data-taken", p.plan.Taken)
	}
	if p.request.Remove.Made {
		outcome.Bool("data-removed", p.plan.Removed)
	}
	if p.answer.stopped() {
		outcome.Bool("data-answer-proven", p.answer.Proven)
	}
	if d.stopped() && d.complete() {
		outcome.Attr("data-danger", strings.Join(say.Each(d.threats, func(t threat) string {
			return notation.WriteTile(t.Tile) + ":" + strconv.Itoa(t.HP)
		}), ",")).Bool("data-danger-exact", d.exact())
	}
	if c.stopped() {
		outcome.Bool("data-falls", c.Falls).Bool("data-siege-exact", c.settled())
	}
	widget.SetListIf(p.asked(), outcome, "data-steps", notation.WriteSteps(p.plan.Steps...))
	widget.SetListIf(p.answer.stopped(), outcome, "data-answer-steps", notation.WriteSteps(p.answer.Steps...))

	a := attributesOf(state, now)
	widget.SetList(outcome, "data-attackers", a.attackers)
	widget.SetList(outcome, "data-defenders", a.defenders)
	widget.SetList(outcome, "data-tiles", a.tiles)
	widget.SetList(outcome, "data-reach", a.reach)
}
