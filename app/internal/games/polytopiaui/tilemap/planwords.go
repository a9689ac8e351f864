package tilemap

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// This file puts a plan and its answer into words. Stars are always counted for you, whoever is to move.

func starsText(stars int) string {
	if stars == 0 {
		return "even in stars"
	}
	return say.Either(stars < 0, "−", "+") + strings.Replace(say.Count(max(stars, -stars), "star"), " ", "\u00a0", 1)
}

func (t *turn) yourStars() int {
	return t.Outcome.Stars() * say.Either(t.position.ToMove == yours, 1, -1)
}

// toll is what a turn costs one side.
type toll struct {
	gone      []tiles.Unit
	converted int
	hp        int // taken off those that remain
}

func (t *turn) tollOf(side polytopia.Side) (cost toll) {
	after := t.after()
	for i, u := range t.position.Units {
		switch {
		case !u.Alive() || u.Side != side:
		case remains(t.position, after, i):
			cost.hp += max(0, (after.Units[i].MaxHP-after.Units[i].HP)-(u.MaxHP-u.HP))
		default:
			cost.gone = append(cost.gone, u)
			cost.converted += say.Either(after.Units[i].Alive(), 1, 0)
		}
	}
	return cost
}

func (c toll) verb() string {
	return say.Either(c.converted == 0, "kill", say.Either(c.converted == len(c.gone), "convert", "remove"))
}

// namesOfUnits writes "your Knight and 2 Riders", or a count where that would run long.
func namesOfUnits(units []tiles.Unit) string {
	const mostKinds = 3
	var kinds []string
	count := map[string]int{}
	for _, u := range units {
		if count[u.Kind.Name]++; !slices.Contains(kinds, u.Kind.Name) {
			kinds = append(kinds, u.Kind.Name)
		}
	}
	if len(kinds) > mostKinds {
		return strconv.Itoa(len(units)) + " of " + whose(units[0].Side) + " units"
	}
	return whose(units[0].Side) + " " + say.List(say.Each(kinds, func(name string) string {
		return name + say.Either(count[name] > 1, "\u00a0×"+strconv.Itoa(count[name]), "")
	}))
}

// summary writes "You kill 3, lose 1: +9 stars".
func (t *turn) summary() string {
	side := t.position.ToMove
	dealt, lost := t.tollOf(side.Other()), len(t.tollOf(side).gone)
	deed := dealt.verb() + " " + strconv.Itoa(len(dealt.gone))
	switch {
	case len(t.line) == 0:
		return say.Either(t.running(), "Searching…", subject(side)+" hold back")
	case len(dealt.gone) == 0 && dealt.hp > 0:
		deed = "deal " + strconv.Itoa(dealt.hp) + "\u00a0HP"
	case len(dealt.gone) == 0:
		deed = "make " + say.Count(len(t.line), "step")
	}
	text := subject(side) + " " + deed + ", lose " + strconv.Itoa(lost)
	return text + say.Either(t.yourStars() == 0, "", ": "+starsText(t.yourStars()))
}

// answerText writes "They then kill your Knight and Rider: −11 stars."
func (p *planner) answerText() string {
	side, t := p.plan.position.ToMove.Other(), &p.answer
	if !slices.ContainsFunc(p.plan.after().Units, func(u tiles.Unit) bool { return u.Alive() && u.Side == side }) {
		return subject(side) + " have no unit left to answer."
	}
	if !t.asked() || t.running() && len(t.line) == 0 {
		return say.Capital(whose(side)) + " answer comes next…"
	}
	dealt, lost := t.tollOf(side.Other()), t.tollOf(side)
	text := subject(side) + " then "
	if len(dealt.gone) > 0 {
		text += dealt.verb() + " " + namesOfUnits(dealt.gone)
	} else {
		text += say.Either(dealt.hp > 0, "deal "+strconv.Itoa(dealt.hp)+"\u00a0HP but ", "") + "kill nothing"
	}
	if len(lost.gone) > 0 {
		text += ", and lose " + strconv.Itoa(len(lost.gone))
	}
	if len(dealt.gone)+len(lost.gone) > 0 {
		text += ": " + starsText(t.yourStars())
	}
	return text + say.Either(t.Proven, ".", " (best found).")
}

// recoveryText says who recovers as a turn ends and is then struck, as its HP would otherwise seem wrong.
func recoveryText(end played, reply []played) (text string) {
	if len(reply) == 0 {
		return ""
	}
	for _, e := range effects(end) {
		hitsIt := func(h tiles.Hit) bool { return h.Target == e.unit }
		struck := slices.ContainsFunc(reply, func(step played) bool { return slices.ContainsFunc(step.hits, hitsIt) })
		if struck && e.after.HP > e.before.HP {
			text += " " + say.Capital(nameOf(e.before)) + " first recovers to " + strconv.Itoa(e.after.HP) + "\u00a0HP."
		}
	}
	return text
}

// balanceText gives the stars of both turns together.
func (p *planner) balanceText() string {
	if !p.answer.stopped() || p.answer.yourStars() == 0 {
		return ""
	}
	return " Both turns: " + starsText(p.plan.yourStars()+p.answer.yourStars()) + "."
}

// unmet says which demand the plan fails, the weightier first, or nothing.
func (p *planner) unmet() string {
	take, remove, plan := p.request.Take, p.request.Remove, &p.plan
	var deed string
	switch {
	case take.Made && !plan.Taken:
		deed = "take " + notation.WriteTile(take.Tile)
	case remove.Made && !plan.Removed:
		deed = say.Either(take.Made, "also kill ", "kill ") + notation.WriteTile(remove.Tile)
	default:
		return ""
	}
	if p.request.Goal == tileplan.Safe {
		deed += " without a loss"
	}
	if plan.running() {
		return "Seeking a way to " + deed
	}
	return say.Either(plan.Proven, subject(plan.position.ToMove)+" cannot ", "No way found to ") + deed
}

// nearestText says what the plan comes to, where it fails a demand.
func (p *planner) nearestText() string {
	if p.plan.running() && len(p.plan.line) == 0 {
		return ""
	}
	text := "Nearest plan" + say.Either(p.plan.Proven, ". ", " found. ") + p.plan.summary() + "."
	if remove := p.request.Remove; remove.Made && !p.plan.Removed {
		u := p.plan.after().Units[p.plan.position.UnitAt(remove.Tile)]
		text += " " + say.Capital(nameOf(u)) + " keeps " + strconv.Itoa(u.HP) + "\u00a0HP."
	}
	return text
}

// chatText returns the plan and its answer, for a chat.
func (p *planner) chatText() string {
	text := positionText(p.plan.position) + "\n" + present.Proof(p.plan.Proven) + " for " +
		strings.ToLower(present.GoalNames[p.request.Goal])
	if take := p.request.Take; take.Made {
		text += ", taking " + notation.WriteTile(take.Tile)
	}
	if remove := p.request.Remove; remove.Made {
		text += ", killing " + notation.WriteTile(remove.Tile)
	}
	if unmet := p.unmet(); unmet != "" {
		text += ". " + unmet + ". " + p.nearestText()
	} else {
		text += ". " + p.plan.summary() + "."
	}
	if text += numbered(p.plan.line); p.answer.asked() {
		text += "\n" + p.answerText() + p.balanceText() + numbered(p.answer.line)
	}
	return text
}
