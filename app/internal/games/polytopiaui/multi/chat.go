package multi

import (
	"fmt"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

func (s *Screen) copyButton(r report) *ui.Node {
	copyText := func() { s.copy(r.text()+"\n"+s.Host.LinkText(), "Copied for chat.") }
	return widget.Action("copy", "Copy", copyText).ID("copy-result").Label("Copy for chat")
}

// text returns the report for a chat.
func (r report) text() string {
	line, _ := notation.Write(r.before)
	lines := say.Phrases{line + " (" + r.before.Rules.String() + " rules)"}
	lines = append(lines, r.turn.beyondTheLine(r.before)...)
	lines = append(lines, r.stage+": "+r.verdict+". "+r.summary)
	lines.If(r.leftOut != "", r.leftOut)
	lines.If(r.unmet != "", r.unmet)
	for i, e := range r.events {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, strings.Join(r.turn.sentences(r.after, e), " ")))
	}
	lines.If(r.planned, assumptions(r.before).String())
	return strings.Join(append(lines, say.Each(r.remarks, present.Remark.String)...), "\n")
}

// beyondTheLine says what a reader needs to know of a field that its line does not hold.
func (t Turn) beyondTheLine(f polytopia.Field) (lines say.Phrases) {
	list := func(heading string, items []string) {
		lines.If(len(items) > 0, heading+": "+strings.Join(items, ", ")+".")
	}
	namesOf := func(side polytopia.Side, counts func(polytopia.Card) bool) (names []string) {
		for i, c := range f.Cards(side) {
			if c.Standing() && counts(c) {
				names = append(names, t.name(c.Unit, polytopia.Place{Side: side, Index: i}))
			}
		}
		return names
	}
	lines.If(t == enemyTurn, "It is the enemy’s turn.")
	for _, side := range bothSides {
		// The line leaves out the fallen, so counting its entries would give other numbers.
		if f.Standing(side) < len(f.Cards(side)) {
			list(present.SideName(side)+"s left", namesOf(side, polytopia.Card.Standing))
		}
	}
	list("Has acted", namesOf(polytopia.Attackers, func(c polytopia.Card) bool { return c.Done }))
	list("Neighbours", say.Each(f.Neighbours, func(pair polytopia.Pair) string {
		return t.label(defenderAt(pair[0])) + "–" + t.label(defenderAt(pair[1]))
	}))
	list("Reach", say.Each(f.Reaches, func(r polytopia.Reach) string {
		distance := "from " + say.Count(int(r.Distance), "tile")
		switch r.Distance {
		case polytopia.OutOfReach:
			distance = "out of reach"
		case polytopia.AlreadyAdjacent:
			distance = "already adjacent"
		}
		return t.label(attackerAt(r.Attacker)) + " to " + t.label(defenderAt(r.Defender)) + " " + distance
	}))
	return lines
}
