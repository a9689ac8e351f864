package multi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
)

// unitName names a unit with its position: "Knight (2)".
func unitName(u polytopia.Unit, index int) string {
	return u.Kind.Name + " (" + strconv.Itoa(index+1) + ")"
}

func cardName(c polytopia.Card, index int) string { return unitName(c.Unit, index) }

func sideWord(side polytopia.Side) string { return strings.ToLower(present.SideName(side)) + "s" }

// actionName returns a kind of action as a button shows it.
func actionName(kind polytopia.ActionKind) string { return say.Capital(kind.String()) }

// strikeTitle says who strikes whom.
func strikeTitle(e polytopia.Event) string {
	verb := [...]string{
		polytopia.AttackAction: "attacks", polytopia.SplashAction: "splashes", polytopia.StompAction: "stomps",
		polytopia.ExplodeAction: "explodes on", polytopia.TentacleAction: "lashes",
	}[e.Action.Kind]
	return cardName(e.Before, e.Action.Actor) + " " + verb + " " + unitName(e.Hits[0].Defender, e.Hits[0].Target)
}

// strikeLines says what came of a strike, for each defender and then for the attacker.
func strikeLines(e polytopia.Event) []string {
	var lines []string
	for _, h := range e.Hits {
		dealt := present.Dealt(h)
		if h.Result.Blow.Action() != e.Action.Kind {
			dealt = present.BlowName(h.Result.Blow) + ", " + dealt
		}
		lines = append(lines, dealt+": "+present.Verdict(unitName(h.Defender, h.Target), h)+".")
	}
	// The rest of a volley costs nothing more, and its dealer may be dead already.
	if taken := present.Taken(cardName(e.Before, e.Action.Actor), e.Hits[0]); taken != "" && !e.Before.Done {
		lines = append(lines, taken)
	}
	return lines
}

func remarksOn(rules polytopia.Rules, events []polytopia.Event) []present.Remark {
	var remarks []present.Remark
	add := func(remark present.Remark) {
		if !slices.Contains(remarks, remark) {
			remarks = append(remarks, remark)
		}
	}
	for _, e := range events {
		for _, h := range e.Hits {
			for _, remark := range present.Remarks(rules, h) {
				add(remark)
			}
		}
		switched := e.Before.Attacks > 0 && e.Before.LastTarget != e.Action.Target
		if e.Action.Kind == polytopia.AttackAction && e.Before.Has(polytopia.DoubleAttack) && switched {
			const text = "The two strikes of a double attack can go to different defenders."
			add(present.Remark{Text: text, Assumed: true})
		}
	}
	return remarks
}

func healing(before, after polytopia.Card, index int) string {
	switch name := cardName(before, index); {
	case !before.Standing():
		return name + " is gone, and cannot be healed."
	case before.Poisoned:
		return name + " is cured of poison instead of regaining HP."
	case before.HP == after.HP:
		return name + " is at full HP."
	default:
		return name + " heals to " + strconv.Itoa(after.HP) + " HP."
	}
}

// feedbackOn describes any action.
func feedbackOn(before, after polytopia.Field, e polytopia.Event) []string {
	a := e.Action
	if a.Kind == polytopia.EndTurnAction {
		return turnFeedback(before, after)
	}
	actor := cardName(e.Before, a.Actor)
	switch a.Kind {
	case polytopia.FreezeAction:
		return []string{actor + " freezes " + cardName(after.Defenders[a.Target], a.Target) + "."}
	case polytopia.HealAction:
		lines := []string{healing(before.Attackers[a.Target], after.Attackers[a.Target], a.Target)}
		if before.Attackers[a.Target].Poisoned {
			lines = append(lines, "Assumed: a healer’s touch works on poison as rest does.")
		}
		return lines
	case polytopia.RecoverAction:
		return []string{healing(e.Before, e.After, a.Actor)}
	case polytopia.PromoteAction:
		return []string{fmt.Sprintf("%s is now a veteran with %d HP.", actor, e.After.HP)}
	case polytopia.FinishAction:
		return []string{actor + " ends its turn."}
	}
	lines := append([]string{strikeTitle(e) + "."}, strikeLines(e)...)
	for _, remark := range remarksOn(before.Rules, []polytopia.Event{e}) {
		lines = append(lines, remark.String())
	}
	return lines
}

func turnFeedback(before, after polytopia.Field) []string {
	lines := []string{"The turn ends, and the sides swap."}
	for i, was := range before.Attackers {
		switch now := after.Defenders[i]; {
		case was.Frozen && was.Standing():
			lines = append(lines, cardName(was, i)+" thaws.")
		case was.HP != now.HP || was.Poisoned != now.Poisoned:
			lines = append(lines, healing(was, now, i))
		}
	}
	if len(before.Reaches)+len(before.Neighbours) > 0 {
		lines = append(lines, "Reach and neighbours are cleared, as units may have moved.")
	}
	return lines
}

// describe spells a card out, for the line's echo and for screen readers.
func describe(c polytopia.Card, unknownHP bool) string {
	words := say.Phrases{fmt.Sprintf("%d/%d HP", c.HP, c.MaxHP)}
	if unknownHP {
		words[0] = "HP to be found"
	}
	words.If(c.Kind.TakesAnyPassenger(), "carrying "+c.Body().Name)
	words.If(c.Veteran, "veteran")
	words.If(c.Bonus == polytopia.DefenceBonus, "defence bonus")
	words.If(c.Bonus == polytopia.Wall, "wall")
	words.If(c.Poisoned, "poisoned")
	words.If(c.Frozen, "frozen")
	words.If(c.Boosted, "boosted")
	words.If(c.AtHome, "in its own territory")
	words.If(c.Style != polytopia.AnyStyle, strings.ToLower(styleNames[c.Style]))
	words.If(c.Retaliation == polytopia.Always, "always draws retaliation")
	words.If(c.Retaliation == polytopia.Never, "no retaliation")
	words.If(c.StrikesLast, "strikes last")
	words.If(c.Demand.Kind != polytopia.NoDemand, demandWords(c.Demand))
	return strings.Join(words, ", ")
}

var styleNames = [...]string{
	polytopia.AnyStyle: "Any way", polytopia.IndirectOnly: "Splash or stomp only", polytopia.ExplodeOnly: "Explodes",
	polytopia.ExplodeLater: "Attacks, explodes later", polytopia.ExplodeAtOnce: "Attacks, explodes at once",
}

func demandWords(d polytopia.Demand) string {
	switch {
	case d == polytopia.MustDie:
		return "must die"
	case d.Kind == polytopia.BelowHP:
		return "must end below " + strconv.Itoa(d.HP) + " HP"
	}
	return "must end on exactly " + strconv.Itoa(d.HP) + " HP"
}
