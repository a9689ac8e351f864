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

func sideWord(side polytopia.Side) string { return strings.ToLower(present.SideName(side)) + "s" }

// actionName returns a kind of action as a button shows it.
func actionName(kind polytopia.ActionKind) string { return say.Capital(kind.String()) }

var verbs = [...]string{
	polytopia.AttackAction: " attacks ", polytopia.SplashAction: " splashes ", polytopia.StompAction: " stomps ",
	polytopia.TentacleAction: " lashes ", polytopia.FreezeAction: " freezes ", polytopia.HealAction: " heals ",
}

// title says who does what to whom. f is the field at any time in that turn after the event.
func (t Turn) title(f polytopia.Field, e polytopia.Event) string {
	a, actor := e.Action, t.attacker(e.Before.Unit, e.Action.Actor)
	switch a.Kind {
	case polytopia.ExplodeAction:
		return actor + " explodes."
	case polytopia.RecoverAction:
		return healing(actor, e.Before, e.After)
	case polytopia.PromoteAction:
		return fmt.Sprintf("%s is promoted, and has %d HP.", actor, e.After.HP)
	case polytopia.FinishAction:
		return actor + " ends its turn."
	}
	target := targetOf(a)
	return actor + verbs[a.Kind] + t.name(f.At(target).Unit, target) + "."
}

// targetOf is for a kind of action that has one.
func targetOf(a polytopia.Action) polytopia.Place {
	side, _ := a.Kind.Targets()
	return polytopia.Place{Side: side, Index: a.Target}
}

// sentences is title, and then what came of a strike: for each defender, and for the attacker.
func (t Turn) sentences(f polytopia.Field, e polytopia.Event) []string {
	lines, actor := []string{t.title(f, e)}, t.attacker(e.Before.Unit, e.Action.Actor)
	if len(e.Hits) == 0 {
		return lines
	}
	defender := func(i int) string { return t.defender(f.Defenders[i].Unit, i) }
	sting := func(hpLeft int) string {
		fate := say.Either(hpLeft <= 0, "dies", "is left with "+strconv.Itoa(hpLeft)+" HP")
		const stung = "%s steps in, takes %d from the tentacles of %s, and %s."
		return fmt.Sprintf(stung, actor, e.Arrival.Sting, defender(e.Arrival.Stinger), fate)
	}
	afterKill := e.Action.Kind == polytopia.AttackAction
	if e.Arrival.Stung && !afterKill {
		lines = append(lines, sting(e.Before.HP-e.Arrival.Sting))
	}
	for _, h := range landed(e) {
		dealt := present.Dealt(h)
		if h.Result.Blow.Action() != e.Action.Kind {
			dealt = present.BlowName(h.Result.Blow) + ", " + dealt
		}
		lines = append(lines, dealt+": "+present.Verdict(t.defender(h.Defender, h.Target), h)+".")
	}
	// The rest of a volley costs nothing more, and its dealer may be dead already.
	if taken := present.Taken(actor, e.Hits[0]); taken != "" && !e.Before.Done {
		lines = append(lines, taken)
	}
	if e.Arrival.Stung && afterKill {
		lines = append(lines, sting(e.After.HP))
	}
	if frozen := e.Arrival.Frozen; len(frozen) > 0 {
		lines = append(lines, "Stepping in, "+actor+" freezes "+say.List(say.Each(frozen, defender))+".")
	}
	return lines
}

// landed returns the hits of an event, and none if a neighbour's sting killed the striker first.
func landed(e polytopia.Event) []polytopia.Hit {
	if len(e.Hits) > 0 && e.Hits[0].Attacker.HP == 0 {
		return nil
	}
	return e.Hits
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
	}
	return remarks
}

func healing(name string, before, after polytopia.Card) string {
	switch {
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

// feedbackOn describes one unit's action.
func (t Turn) feedbackOn(before, after polytopia.Field, e polytopia.Event) []string {
	lines := t.sentences(after, e)
	if a := e.Action; a.Kind == polytopia.HealAction {
		patient := before.Attackers[a.Target]
		lines = append(lines, healing(t.attacker(patient.Unit, a.Target), patient, after.Attackers[a.Target]))
		if patient.Poisoned {
			lines = append(lines, "Assumed: a healer’s touch works on poison as rest does.")
		}
	}
	return append(lines, say.Each(remarksOn(before.Rules, []polytopia.Event{e}), present.Remark.String)...)
}

// feedbackOnEnding describes the end of this turn.
func (t Turn) feedbackOnEnding(before, after polytopia.Field) []string {
	lines := []string{say.Either(t == yourTurn, "Your turn ends, and the enemy attacks.", "It is your turn again.")}
	for i, was := range before.Attackers {
		switch name, now := t.attacker(was.Unit, i), after.Defenders[i]; {
		case was.Frozen:
			lines = append(lines, name+" thaws.")
		case was.HP != now.HP || was.Poisoned != now.Poisoned:
			lines = append(lines, healing(name, was, now))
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
