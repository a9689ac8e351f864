package tyriansui

import (
	"math"
	"strings"
	"time"

	"battlecalc/app/internal/say"
	"battlecalc/combat/tyrians"
	"battlecalc/units/numeral"
	"battlecalc/units/tyriansunits"
)

var targetNames = []string{"Building", "Wall", "Church"}

// percent writes a share to one decimal, and never as none or all unless it is.
func percent(part, whole int) string {
	tenths := (2000*part + whole) / max(1, 2*whole)
	switch {
	case tenths == 0 && part > 0:
		return "<0.1%"
	case tenths == 1000 && part < whole:
		return ">99.9%"
	}
	return numeral.Format(int64(tenths), 1) + "%"
}

func luckWords(luck tyrians.Permille) string {
	text := strings.Replace(numeral.Format(int64(luck), 1), "-", "−", 1) + "%"
	if luck > 0 {
		return "+" + text
	}
	return text
}

// times writes a factor to three decimals at most.
func times(factor float64) string {
	thousandths := int64(math.Round(min(factor, 1e12) * 1000))
	if thousandths%10 == 0 {
		return "×" + numeral.Grouped(thousandths/10, 2)
	}
	return "×" + strings.TrimSuffix(numeral.Grouped(thousandths, 3), "0")
}

func verdict(a *analysis) string {
	r := &a.report
	switch {
	case a.err != nil:
		return "Nobody attacks yet"
	case r.Outcome == tyrians.AttackerWins:
		return "Attacker wins with " + say.Number(r.Attacker.Left.Total()) + " left"
	case r.Outcome == tyrians.BothFall:
		return "Both armies are wiped out"
	case r.Outcome == tyrians.OnlyScouting && r.Attacker.Left.Total() == 0:
		return "Scouting fails: nobody returns"
	case r.Outcome == tyrians.OnlyScouting:
		left, sent := r.Attacker.Left.Total(), r.Attacker.Sent.Total()
		return "Scouting only: " + say.Number(left) + " of " + say.Number(sent) + " back"
	case r.Defender.Sent.Total() == 0:
		return "The empty settlement holds"
	}
	return "Defender holds with " + say.Number(r.Defender.Left.Total()) + " left"
}

func oddsWords(a *analysis) string {
	switch {
	case a.report.Outcome == tyrians.OnlyScouting:
		return "Morale, luck and the wall do not affect scouting."
	case a.sweep.Wins == 0:
		return "The attacker cannot win, even at the best luck."
	case a.sweep.Wins == tyrians.LuckSteps:
		return "The attacker wins even at the worst luck."
	}
	return "The attacker needs luck of " + luckWords(a.sweep.Needed) + " or better."
}

func wavesWords(c tyrians.Campaign) string {
	switch {
	case c.Cleared && len(c.Waves) == 1:
		return "One such attack clears the settlement."
	case c.Cleared:
		return say.Number(len(c.Waves)) + " such attacks clear the settlement."
	case len(c.Waves) == tyrians.MaxWaves:
		return "Even " + say.Number(tyrians.MaxWaves) + " such attacks do not clear the settlement."
	}
	return "No number of such attacks clears the settlement."
}

// rulingWords says why a dispatch may or may not leave. from names the sender, to the receiver.
func rulingWords(world tyriansunits.World, ruling tyrians.Ruling, from, to string, exposedUntil time.Time) string {
	ratio := say.Number(world.ProtectionRatio)
	allowed := "The " + from + " may attack and spy on the " + to
	switch ruling.Reason {
	case tyrians.Protected:
		text := "The " + from + " is more than " + ratio + " times stronger"
		text += ", so may neither attack nor spy on the " + to + "."
		if !exposedUntil.IsZero() {
			text += " The period without protection ended on " + dateWords(exposedUntil) + "."
		}
		return text
	case tyrians.Shielded:
		return "The " + to + " has beginner or sleep protection, which even a right to retaliate does not lift."
	case tyrians.WithinRatio:
		return allowed + ", and gives up no protection."
	case tyrians.Retaliation:
		lifted := ", whose protection is lifted until " + dateWords(ruling.Until)
		return allowed + lifted + ". Retaliating does not extend that."
	case tyrians.GivesUp:
		cost := ", but dispatching gives up protection against that player until " + dateWords(ruling.Until)
		period := say.Count(world.ExposedDays, "day")
		return allowed + cost + ". A recall does not restore it, and each new dispatch restarts the " + period + "."
	case tyrians.NotHostile:
		return "Reinforcements are outside the rule, and give up no protection."
	case tyrians.NoOwner:
		return "Abandoned settlements and valleys have no protection, and attacking them gives up none."
	}
	return "This world has no ratio rule, so the " + from + " may attack and spy on the " + to + "."
}
