package single

import (
	"strconv"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia"
)

// inBrief returns the answer in one line, with each unit's fate above its column. Screen readers get the verdict.
func inBrief(h polytopia.Hit) *ui.Node {
	line, res := ui.El("#brief.brief").Bool("aria-hidden", true), h.Result
	if res.Refusal != polytopia.NotRefused {
		return line.Add(ui.Say("p.fate", present.Verdict("Defender", h)))
	}
	fate := func(side polytopia.Side, before, after polytopia.Unit, gone string) *ui.Node {
		text := strconv.Itoa(after.HP) + " left"
		switch {
		case after.HP == 0 || side == polytopia.Defenders && res.Converted:
			text = gone
		case after.HP < before.HP:
			text = "−" + strconv.Itoa(before.HP-after.HP) + ", " + text
		}
		return ui.El("p.fate", present.Picture(before.Kind), ui.Text(text)).Class(present.SideClass(side))
	}
	return line.Add(
		fate(polytopia.Attackers, h.Attacker, res.Attacker, say.Either(present.Sacrificed(res), "Lost", "Dies")),
		fate(polytopia.Defenders, h.Defender, res.Defender, say.Either(res.Converted, "Converted", "Killed")))
}
