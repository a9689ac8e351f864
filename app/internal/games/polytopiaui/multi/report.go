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
)

// report is a list of steps and what they come to, for the page and for chat.
type report struct {
	turn                    Turn
	stage, verdict, summary string
	before, after           polytopia.Field
	events                  []polytopia.Event
	remarks                 []present.Remark
	answer                  string // to /b or to each "?"
	recruits                int    // converted on the way, and among the cards by now

	planned, proven bool
	leftOut, unmet  string // what the plan does not try, and the demands that it fails
}

func newReport(t Turn, stage string, before, after polytopia.Field, events []polytopia.Event) report {
	return report{
		turn: t, stage: stage, verdict: t.verdict(after), summary: t.cost(plan.Measure(before, after)) + ".",
		before: before, after: after, events: events, remarks: remarksOn(before.Rules, events),
	}
}

func (r *report) note(text string) { r.remarks = append(r.remarks, present.Remark{Text: text}) }

// verdict says what is left of the defenders.
func (t Turn) verdict(f polytopia.Field) string {
	total, standing, hp := len(f.Defenders), f.Standing(polytopia.Defenders), 0
	for _, c := range f.Defenders {
		hp += c.HPLeft()
	}
	one, none, all := "Defender", "No defender", strconv.Itoa(total)+" defenders"
	if t == enemyTurn {
		one, none, all = "Your unit", "None of yours", strconv.Itoa(total)+" of yours"
	}
	switch {
	case total == 1 && f.Defenders[0].Converted:
		return one + " is converted"
	case total == 1 && standing == 0:
		return one + " is killed"
	case total == 1:
		return fmt.Sprintf("%s survives with %d HP", one, hp)
	case standing == 0 && total == 2:
		return "Both " + strings.TrimPrefix(all, "2 ") + " fall"
	case standing == 0:
		return "All " + all + " fall"
	case standing == total:
		return fmt.Sprintf("%s falls; %d HP left", none, hp)
	case t == enemyTurn:
		all = fmt.Sprintf("your %d units", total)
	}
	return fmt.Sprintf("%d of %s down; %d HP left", total-standing, all, hp)
}

// cost says what the attackers lose.
func (t Turn) cost(o plan.Outcome) string {
	loses := say.Either(t == yourTurn, "You lose ", "They lose ")
	switch {
	case o.AttackersLost > 0:
		return fmt.Sprintf("%s%s, %d\u00a0HP in all", loses, say.Count(o.AttackersLost, "unit"), o.AttackerHPLost)
	case o.AttackerHPLost > 0:
		return fmt.Sprintf("%s%d\u00a0HP, but no unit", loses, o.AttackerHPLost)
	}
	return loses + "nothing"
}

// hpList is the value of a data attribute: the cards' HP, in the order in which they were given.
func hpList(cards []polytopia.Card) string {
	return strings.Join(say.Each(cards, func(c polytopia.Card) string { return strconv.Itoa(c.HPLeft()) }), ",")
}

// mood returns the CSS class for a verdict that no defender survives, which is good news only in the player's turn.
func (r report) mood() string {
	if len(r.after.Defenders) == 0 || r.after.Standing(polytopia.Defenders) > 0 {
		return ""
	}
	return say.Either(r.turn == yourTurn, "decisive", "alarming")
}

func (r report) badge() *ui.Node {
	return ui.Say("span.stage", r.stage).ClassIf(r.proven, say.Either(r.leftOut == "", "sure", "as-assumed"))
}

// panel returns #outcome with the verdict. The caller adds the rest.
func (r report) panel() *ui.Node {
	panel := widget.Outcome(r.verdict, ui.El("p.summary", r.badge(), ui.Text(" "+r.summary)))
	widget.SetList(panel, "data-attackers", hpList(r.after.Attackers[:len(r.before.Attackers)+r.recruits]))
	widget.SetList(panel, "data-defenders", hpList(r.after.Defenders))
	return panel.Class(r.mood())
}

func (r report) remarkList() *ui.Node {
	const most = 12 // a large field may have one for each card
	list := ui.El(".stack")
	for _, remark := range r.remarks[:min(len(r.remarks), most)] {
		list.Add(remark.View())
	}
	more := len(r.remarks) - most
	return list.Add(ui.If(more > 0, widget.Hint("And "+say.Count(more, "more note")+". Copy gives them all.")))
}
