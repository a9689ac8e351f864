package multi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// inOrderCache holds the outcome of the last line shown, which a selection does not change.
type inOrderCache struct {
	line    notation.Line
	report  report
	answers string
	rest    polytopia.Playthrough
	details ui.Memo[int]
	serial  int
}

func (c *inOrderCache) follow(line notation.Line) {
	sameQuestion := c.line.Command == line.Command && slices.Equal(c.line.Unknowns, line.Unknowns)
	if c.serial > 0 && sameField(c.line.Field, line.Field) && sameQuestion {
		return
	}
	f := line.Field.Settled()
	c.line, c.rest, c.answers = line, f.PlayInOrder(), ""
	c.serial++
	switch {
	case line.Command == notation.Bulk:
		c.report, c.answers = bulkReport(f)
	case len(line.Unknowns) > 0:
		c.report, c.answers = thresholdReport(f, line.Unknowns)
	case started(f):
		c.report = newReport("So far", f, f, nil)
		all := say.Count(len(f.Attackers), "attacker")
		c.report.summary = fmt.Sprintf("%d of %s still standing.", f.Standing(polytopia.Attackers), all)
	default:
		c.report = inOrderReport(f, c.rest)
	}
}

func inOrderReport(f polytopia.Field, p polytopia.Playthrough) report {
	r := newReport("In typed order", f, p.After, p.Events)
	for _, skip := range p.Skipped {
		r.note(cardName(f.Attackers[skip.Attacker], skip.Attacker) + " " + present.Refusal(skip.Refusal) + ".")
	}
	for _, i := range p.SecondAttackUnused {
		r.note(cardName(f.Attackers[i], i) + " strikes once here: its second attack is unused. A plan may use both.")
	}
	forPlans := func(c polytopia.Card) bool { return c.StrikesLast || c.Demand.Kind != polytopia.NoDemand }
	if slices.ContainsFunc(slices.Concat(f.Attackers, f.Defenders), forPlans) {
		r.note("Striking last and target HP count only in a plan.")
	}
	return r
}

func bulkReport(f polytopia.Field) (r report, answer string) {
	count, name := f.Bulk(), f.Attackers[0].Kind.Name
	f.Attackers, f.Reaches = slices.Repeat(f.Attackers, max(1, count)), nil
	r = inOrderReport(f, f.PlayInOrder())
	if r.verdict = fmt.Sprintf("It takes %d × %s", count, name); count == 0 {
		r.verdict = "No number of " + name + " attacks kills it"
	}
	return r, strconv.Itoa(count)
}

// thresholdReport answers each "?", and plays the field with the first one's answer.
func thresholdReport(f polytopia.Field, unknowns []polytopia.Place) (r report, answers string) {
	var sentences, found []string
	played := f
	for i, p := range unknowns {
		hp, c := f.Threshold(p), f.At(p)
		sentence := fmt.Sprintf("%s needs at least %d HP to kill", cardName(c, p.Index), hp)
		switch {
		case p.Side == polytopia.Attackers && hp == 0:
			sentence = cardName(c, p.Index) + " does not kill at any HP"
		case hp == 0:
			sentence = cardName(c, p.Index) + " survives at any HP"
		case p.Side == polytopia.Defenders:
			sentence = fmt.Sprintf("%s dies at %d HP or less", cardName(c, p.Index), hp)
		}
		if c.HP = hp; i == 0 && hp > 0 {
			played = f.With(p, c)
		}
		sentences, found = append(sentences, sentence), append(found, strconv.Itoa(hp))
	}
	r = inOrderReport(played, played.PlayInOrder())
	if r.verdict = strings.Join(sentences, ". "); len(unknowns) > 1 {
		r.note("Each “?” is answered with the others at full HP.")
	}
	return r, strings.Join(found, ",")
}

func (s *Screen) outcome(state State) *ui.Node {
	f := state.Field
	if len(f.Attackers) == 0 || len(f.Defenders) == 0 {
		const howTo = "Tap an icon, or type a line such as “wa 7, ri, de d”."
		r := report{stage: "Set-up", verdict: "Add a unit to each side", summary: howTo, before: f, after: f}
		return r.panel()
	}
	if state.Plan != noPlan {
		return s.planOutcome()
	}
	c := &s.inOrder
	c.follow(state.Line)
	label := say.Either(started(f), "Play the rest in order", "Play in order")
	play := widget.Action("play", label, func() {
		s.play(s.State().edited(c.rest.After, "Played in order. "+verdict(c.rest.After)+"."), c.rest.Events)
	}).ID("play")
	return c.report.panel().Attr("data-answer", c.answers).Add(
		c.details.Get(c.serial, c.report.details),
		widget.Row(ui.If(len(c.rest.Events) > 0 && c.answers == "", play), s.copyButton(func() string {
			if started(f) {
				return strings.Join(append([]string{c.report.text()}, state.Feedback...), "\n")
			}
			return c.report.text()
		})))
}
