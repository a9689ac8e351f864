package multi

import (
	"fmt"
	"slices"
	"strconv"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// report returns the result that the cards, the pinned line and #outcome all show.
func (s *Screen) report(state State) report {
	f := state.Field
	waiting := func(stage, verdict, summary string) report {
		return report{turn: state.Turn, stage: stage, verdict: verdict, summary: summary, before: f, after: f}
	}
	switch {
	case !hasBothSides(f):
		return waiting("Set-up", "Add a unit to each side", "Tap a unit, or type a line.")
	case state.Plan != noPlan && s.planner.request != noPlan:
		return s.planner.report(state.Turn)
	case s.isFindingHP(state):
		return waiting("Not yet known", "Finding the HP for each “?”", "")
	}
	return s.inOrder.follow(state, s.thresholds.found)
}

func (s *Screen) isFindingHP(state State) bool { return len(s.thresholds.found) < len(state.Unknowns) }

// inOrderCache holds the outcome of the last line shown, which a selection does not change.
type inOrderCache struct {
	line   notation.Line
	played stepsKey
	report report
	rest   polytopia.Playthrough
}

func (c *inOrderCache) follow(s State, thresholds []int) report {
	played := keyOf(s.Turn, s.Played.Events)
	if c.played == played && sameQuestion(c.line, s.Line) {
		return c.report
	}
	f := s.Field.Settled()
	c.line, c.played, c.rest = s.Line, played, f.PlayInOrder()
	switch {
	case s.Command == notation.Bulk:
		c.report = bulkReport(s.Turn, f)
	case len(s.Unknowns) > 0:
		c.report = thresholdReport(s, thresholds)
	case started(f):
		c.report = soFarReport(s.Turn, f, s.Played)
	default:
		c.report = inOrderReport(s.Turn, f, c.rest)
	}
	return c.report
}

func soFarReport(t Turn, f polytopia.Field, played Played) report {
	isFinish := func(e polytopia.Event) bool { return e.Action.Kind == polytopia.FinishAction }
	r := newReport(t, "So far", f, f, nil)
	if len(played.Events) > 0 {
		r = newReport(t, r.stage, played.From, f, slices.DeleteFunc(slices.Clone(played.Events), isFinish))
		r.recruits = len(f.Attackers) - len(played.From.Attackers)
	}
	all := say.Count(len(f.Attackers), say.Either(t == yourTurn, "attacker", "enemy attacker"))
	r.summary = fmt.Sprintf("%d of %s still standing.", f.Standing(polytopia.Attackers), all)
	return r
}

func inOrderReport(t Turn, f polytopia.Field, p polytopia.Playthrough) report {
	r := newReport(t, "In card order", f, p.After, p.Events)
	name := func(i int) string { return t.attacker(f.Attackers[i].Unit, i) }
	for _, skip := range p.Skipped {
		r.note(name(skip.Attacker) + " " + present.Refusal(skip.Refusal) + ".")
	}
	for _, i := range p.SecondAttackUnused {
		r.note(name(i) + " strikes once here: its second attack is unused. A plan may use both.")
	}
	forPlans := func(c polytopia.Card) bool { return c.StrikesLast || c.Demand.Kind != polytopia.NoDemand }
	if slices.ContainsFunc(slices.Concat(f.Attackers, f.Defenders), forPlans) {
		r.note("Striking last and target HP count only in a plan.")
	}
	return r
}

func bulkReport(t Turn, f polytopia.Field) report {
	count, name := f.Bulk(), f.Attackers[0].Kind.Name
	f.Attackers, f.Reaches = slices.Repeat(f.Attackers, max(1, count)), nil
	r := inOrderReport(t, f, f.PlayInOrder())
	if r.verdict, r.answer = fmt.Sprintf("It takes %d × %s", count, name), strconv.Itoa(count); count == 0 {
		r.verdict = "No number of " + name + " attacks kills it"
	}
	return r
}

func (s *Screen) outcome(state State, r report) *ui.Node {
	switch {
	case !hasBothSides(state.Field):
		return r.panel()
	case r.planned:
		return s.planOutcome(r)
	case s.isFindingHP(state):
		return r.panel().Add(widget.JobProgress("Trying each HP…", &s.thresholds.job))
	}
	rest := s.inOrder.rest
	label := say.Either(started(state.Field), "Play the rest", "Play in order")
	play := widget.Action("play", label, s.playAll(rest.After, rest.Events, "Played in order.")).ID("play")
	return r.panel().Attr("data-answer", r.answer).Add(
		ui.El(".row.result-buttons", ui.If(len(rest.Events) > 0 && r.answer == "", play), s.copyButton(r)),
		s.stepList(r),
		r.remarkList())
}
