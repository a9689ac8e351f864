package multi

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
)

func (p *planner) report(t Turn) report {
	r, after := p.shownRun(), p.field
	if len(r.fields) > 0 {
		after = r.fields[len(r.fields)-1]
	}
	result := newReport(t, present.Proof(r.proven), p.field, after, r.events)
	result.planned, result.proven, result.unmet = true, r.proven, p.unmet(t)
	if len(r.events) == 0 {
		result.summary = "Hold back: no strike does better."
	}
	if len(p.leftOut) > 0 {
		var without string
		without, result.leftOut = omissionWords(t, p.field, p.leftOut)
		result.stage = say.Either(r.proven, "Best without "+without, result.stage)
	}
	result.note(gain(r.best.Outcome, p.inOrder))
	if costs, applies := present.CostRemark(p.field.Rules); applies && p.shown() == plan.Trade {
		result.remarks = append(result.remarks, costs)
	}
	return result
}

// omissionWords names what a plan leaves out: in brief for its badge, and then in full.
func omissionWords(t Turn, f polytopia.Field, omissions []plan.Omission) (brief, full string) {
	var nouns, clauses []string
	for _, kind := range []struct {
		polytopia.ActionKind
		noun, could string
	}{
		{polytopia.FreezeAction, "freezing", " could freeze"},
		{polytopia.HealAction, "healing", " could heal"},
		{polytopia.PromoteAction, "promotion", " could earn a promotion"},
	} {
		const mostNamed = 3
		var names []string
		for _, o := range omissions {
			if o.Kind == kind.ActionKind {
				names = append(names, t.attacker(f.Attackers[o.Attacker].Unit, o.Attacker))
			}
		}
		if len(names) > mostNamed {
			names = append(names[:mostNamed-1], say.Count(len(names)-mostNamed+1, "other"))
		}
		if len(names) > 0 {
			nouns, clauses = append(nouns, kind.noun), append(clauses, say.List(names)+kind.could)
		}
	}
	full = strings.Join(clauses, "; ") + ". This plan leaves that out, but Map’s planner tries it."
	return strings.Join(nouns, " or "), full
}

// unmet says which demands the plan shown fails.
func (p *planner) unmet(t Turn) string {
	r := p.shownRun()
	demands := say.Each(r.best.Unmet, func(place polytopia.Place) string {
		c := p.field.At(place)
		demand := say.Either(place.Side == polytopia.Defenders, demandWords(c.Demand), "must strike last")
		return t.name(c.Unit, place) + " " + demand
	})
	switch {
	case len(demands) == 0:
		return ""
	case r.proven:
		return "This cannot be met: " + say.List(demands) + ". Here is the nearest plan."
	}
	return "No plan so far meets this: " + say.List(demands) + ". Here is the nearest one found."
}

func assumptions(f polytopia.Field) present.Remark {
	reach, neighbours := "Every attacker reaches every defender", "no two defenders are neighbours"
	if len(f.Reaches) > 0 {
		reach = "Apart from the reach that you set, every attacker reaches every defender"
	}
	if len(f.Neighbours) > 0 {
		neighbours = "only the defenders that you marked are neighbours"
	}
	return present.Remark{Text: reach + ", and " + neighbours + ".", Assumed: true}
}

// gain compares a plan with playing the cards in order.
func gain(planned, inOrder plan.Outcome) string {
	var differences []string
	add := func(difference int, one, many string) {
		comparison, noun := " more ", many
		if difference < 0 {
			comparison, difference = say.Either(one == many, " less ", " fewer "), -difference
		}
		if difference == 1 {
			noun = one
		}
		if difference > 0 {
			differences = append(differences, strconv.Itoa(difference)+comparison+noun)
		}
	}
	add(planned.DefendersRemoved-inOrder.DefendersRemoved, "defender down", "defenders down")
	add(inOrder.DefenderHPLeft-planned.DefenderHPLeft, "damage dealt", "damage dealt")
	add(planned.AttackersLost-inOrder.AttackersLost, "attacker lost", "attackers lost")
	add(planned.AttackerHPLost-inOrder.AttackerHPLost, "HP lost", "HP lost")
	add(planned.AttackersUsed-inOrder.AttackersUsed, "attacker used", "attackers used")
	if len(differences) == 0 {
		return "Playing in card order does as well."
	}
	return "Compared with card order: " + strings.Join(differences, ", ") + "."
}
