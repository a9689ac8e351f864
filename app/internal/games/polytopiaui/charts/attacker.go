package charts

import (
	"fmt"
	"strconv"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

func byAttacker(of subject) *ui.Node {
	attacker := of.attacker()
	if hit := of.Shown(); hit.Result.Refusal != polytopia.NotRefused && hit.Result.Refusal != polytopia.OnlyCities {
		return widget.Outcome(present.Verdict("Defender", hit))
	}
	var rows []unitRow
	dropped := false
	for _, defender := range freshUnits(of.Rules) {
		row := unitRow{kind: defender.Kind}
		for _, defender.Bonus = range [...]polytopia.Bonus{polytopia.NoBonus, polytopia.DefenceBonus, polytopia.Wall} {
			most := of.Rules.MostHPKilled(attacker, defender, of.Strike)
			b := bar{float64(most) / float64(defender.MaxHP), say.Either(most == 0, "–", strconv.Itoa(most))}
			note := of.Rules.Exchange(attacker, defender).BonusNote
			if note == polytopia.WallDropped || note == polytopia.BonusDropped {
				b.text, dropped = b.text+"*", true
			}
			row.bars = append(row.bars, b)
		}
		rows = append(rows, row)
	}
	chart := unitChart("The most HP at which each defender dies", "Defender", []string{"Open", "Bonus", "Wall"}, rows)
	return widget.Outcome(attackerVerdict(of),
		widget.Hint("A full bar is a kill from full HP. Defenders are not veterans, and ships carry a Warrior."),
		ui.If(attacker.Has(polytopia.Convert), widget.Hint("Converting is not killing, so it has no bar.")),
		ui.If(dropped, widget.Hint("* This unit does not get that bonus.")), strikeNote(of),
		chart.ID("reach-chart").Class("defence"))
}

// attackerVerdict counts the fresh units that one strike removes, in the least cover in which it can be made.
func attackerVerdict(of subject) string {
	attacker, defenders := of.attacker(), freshUnits(of.Rules)
	cover, where := polytopia.NoBonus, "in the open"
	if attacker.Has(polytopia.Infiltrate) {
		cover, where = polytopia.DefenceBonus, "in a city"
	}
	killed, converted, lost := 0, 0, false
	for _, defender := range defenders {
		defender.Bonus = cover
		res := of.Rules.Fight(attacker, defender, of.Strike)
		killed, converted = killed+say.Either(res.Killed(), 1, 0), converted+say.Either(res.Converted, 1, 0)
		lost = lost || present.Sacrificed(res)
	}
	var deeds say.Phrases
	deeds.If(killed > 0 || converted == 0, "kills "+strconv.Itoa(killed))
	deeds.If(converted > 0, "converts "+strconv.Itoa(converted))
	const verdict = "%s %s of %d units from full HP %s%s"
	return fmt.Sprintf(verdict, attacker.Kind.Name, say.List(deeds), len(defenders), where,
		say.Either(lost, ", and is lost", ""))
}
