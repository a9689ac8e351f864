package multi

import (
	"fmt"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
	"battlecalc/units/notation"
)

// report is a list of strikes and what they come to, for the page and for chat.
type report struct {
	stage, verdict, summary string
	before, after           polytopia.Field
	events                  []polytopia.Event
	remarks                 []present.Remark
}

func newReport(stage string, before, after polytopia.Field, events []polytopia.Event) report {
	outcome := plan.Measure(before, after)
	return report{
		stage: stage, verdict: verdict(after), summary: cost(outcome),
		before: before, after: after, events: events, remarks: remarksOn(before.Rules, events),
	}
}

func (r *report) note(text string) { r.remarks = append(r.remarks, present.Remark{Text: text}) }

func verdict(f polytopia.Field) string {
	total, standing, hp := len(f.Defenders), f.Standing(polytopia.Defenders), 0
	for _, c := range f.Defenders {
		hp += c.HPLeft()
	}
	switch {
	case total == 1 && f.Defenders[0].Converted:
		return "Defender is converted"
	case total == 1 && standing == 0:
		return "Defender is killed"
	case total == 1:
		return fmt.Sprintf("Defender survives with %d HP", hp)
	case standing == 0:
		return fmt.Sprintf("All %d defenders fall", total)
	case standing == total:
		return fmt.Sprintf("No defender falls; %d HP left", hp)
	}
	return fmt.Sprintf("%d of %d defenders down; %d HP left", total-standing, total, hp)
}

func cost(o plan.Outcome) string {
	switch {
	case o.AttackersLost > 0:
		lost := say.Count(o.AttackersLost, "attacker")
		return fmt.Sprintf("You lose %s, and %d HP in all.", lost, o.AttackerHPLost)
	case o.AttackerHPLost > 0:
		return fmt.Sprintf("You lose no attacker, but %d\u00a0HP.", o.AttackerHPLost)
	}
	return "You lose no HP."
}

// hpList is the value of a data attribute: the cards' HP, in the order in which they were given.
func hpList(cards []polytopia.Card) string {
	return strings.Join(say.Each(cards, func(c polytopia.Card) string { return strconv.Itoa(c.HPLeft()) }), ",")
}

// panel returns #outcome with the verdict. The caller adds the rest.
func (r report) panel() *ui.Node {
	panel := widget.Outcome(r.verdict, ui.El("p.summary", ui.Say("span.stage", r.stage), ui.Text(" "+r.summary)))
	widget.SetList(panel, "data-attackers", hpList(r.after.Attackers[:len(r.before.Attackers)]))
	widget.SetList(panel, "data-defenders", hpList(r.after.Defenders))
	return panel.ClassIf(len(r.after.Defenders) > 0 && r.after.Standing(polytopia.Defenders) == 0, "decisive")
}

// details returns the HP bars, the numbered strikes and the remarks.
func (r report) details() *ui.Node {
	const mostBars = 12 // past that, the cards say it better
	few := max(len(r.before.Attackers), len(r.before.Defenders)) <= mostBars
	bars := ui.El(".bars")
	for _, side := range bothSides {
		column := ui.El(".stack").Class(present.SideClass(side))
		for i, c := range r.before.Cards(side) {
			if len(r.events) > 0 && few && c.Standing() {
				left := r.after.Cards(side)[i].HPLeft()
				column.Add(widget.HPBar(present.Picture(c.Kind), cardName(c, i), c.HP, left, c.MaxHP))
			}
		}
		bars.Add(ui.El("div", column))
	}
	steps := ui.El("ol#steps.steps")
	for _, e := range r.events {
		steps.Add(ui.El("li", ui.Say("strong", strikeTitle(e)), ui.Say("p", strings.Join(strikeLines(e), " "))))
	}
	details := ui.El(".stack", steps)
	for _, remark := range r.remarks {
		details.Add(remark.View())
	}
	return details.Add(ui.If(len(r.events) > 0, bars))
}

// text returns the report for a chat.
func (r report) text() string {
	line, _ := notation.Write(r.before)
	heading := line + " (" + r.before.Rules.String() + " rules)"
	lines := []string{heading, r.stage + ": " + r.verdict + ". " + r.summary}
	for i, e := range r.events {
		lines = append(lines, fmt.Sprintf("%d. %s. %s", i+1, strikeTitle(e), strings.Join(strikeLines(e), " ")))
	}
	for _, remark := range r.remarks {
		lines = append(lines, remark.String())
	}
	return strings.Join(lines, "\n")
}

func (s *Screen) copyButton(text func() string) *ui.Node {
	button := widget.Action("copy", "Copy", func() { s.Host.Copy(text(), "Copied for chat.") })
	return button.ID("copy-result").Label("Copy for chat")
}
