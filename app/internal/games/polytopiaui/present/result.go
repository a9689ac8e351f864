package present

import (
	"fmt"
	"strconv"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// BlowName returns a blow as a noun.
func BlowName(blow polytopia.Blow) string {
	return [...]string{
		polytopia.DirectBlow: "Attack", polytopia.SplashBlow: "Splash", polytopia.StompBlow: "Stomp",
		polytopia.ExplosionBlow: "Explosion", polytopia.TentacleBlow: "Tentacles",
	}[blow]
}

// Refusal completes a sentence that starts with the attacker.
func Refusal(refusal polytopia.Refusal) string {
	return [...]string{
		polytopia.NotRefused:        "can strike",
		polytopia.NoAttack:          "has no attack",
		polytopia.OnlyExplodes:      "can only explode",
		polytopia.OnlyCities:        "attacks only a unit in a city: mark the defender with a bonus or a wall",
		polytopia.AttackerFrozen:    "is frozen and cannot act",
		polytopia.TooFar:            "does not reach that defender",
		polytopia.LacksSkill:        "cannot strike that way",
		polytopia.NotStanding:       "has no target there",
		polytopia.NotBesideVictim:   "goes on only to a neighbour of its last victim",
		polytopia.ExplodesElsewhere: "can explode only where it attacked",
	}[refusal]
}

// Verdict returns what became of the defender, under the name given.
func Verdict(defender string, h polytopia.Hit) string {
	switch res := h.Result; {
	case res.Refusal != polytopia.NotRefused:
		return h.Attacker.Kind.Name + " " + Refusal(res.Refusal)
	case res.Killed():
		return defender + " is killed"
	case res.Converted:
		return defender + " is converted, with " + strconv.Itoa(res.Defender.HP) + " HP"
	case res.StrikerHP == 0:
		return defender + " is untouched"
	default:
		return defender + " survives with " + strconv.Itoa(res.Defender.HP) + " HP"
	}
}

// Dealt returns the damage of a hit and its lasting effects.
func Dealt(h polytopia.Hit) string {
	text := strconv.Itoa(h.Result.Damage) + " damage"
	if h.Result.Defender.Poisoned && !h.Defender.Poisoned {
		text += ", poisoned"
	}
	if h.Result.Defender.Frozen && !h.Defender.Frozen {
		text += ", frozen"
	}
	return text
}

// Sacrificed reports whether the attacker's own strike has cost it its life, as an explosion or an infiltration does.
func Sacrificed(res polytopia.Result) bool {
	spends := res.Blow == polytopia.ExplosionBlow || res.Attacker.Has(polytopia.Infiltrate)
	return spends && res.StrikerHP > 0 && res.Attacker.HP == 0
}

// Taken returns what a hit costs the attacker, under the name given. After a kill that
// cost nothing there is nothing to say.
func Taken(attacker string, h polytopia.Hit) string {
	res := h.Result
	fate := "is left with " + strconv.Itoa(res.Attacker.HP) + " HP"
	switch {
	case Sacrificed(res):
		fate = "is lost in the " + say.Either(res.Blow == polytopia.ExplosionBlow, "explosion", "infiltration")
	case res.Attacker.HP == 0:
		fate = "dies"
	case res.Attacker.Poisoned && !h.Attacker.Poisoned:
		fate += ", poisoned"
	}
	switch {
	case res.Refusal != polytopia.NotRefused:
		return ""
	case res.Sting > 0 && res.Retaliation > 0:
		const both = "%s takes %d from tentacles and %d in retaliation, and %s."
		return fmt.Sprintf(both, attacker, res.Sting, res.Retaliation, fate)
	case res.Sting > 0:
		return fmt.Sprintf("%s first takes %d from tentacles, and %s.", attacker, res.Sting, fate)
	case res.Spared == polytopia.NotSpared:
		return fmt.Sprintf("%s takes %d in retaliation and %s.", attacker, res.Retaliation, fate)
	case Sacrificed(res):
		return attacker + " " + fate + "."
	case res.Killed():
		return ""
	}
	return "No retaliation" + spared(res.Spared) + "."
}

func spared(reason polytopia.Spared) string {
	return [...]string{
		polytopia.IndirectBlow:      ": only a direct attack draws it",
		polytopia.DefenderFrozen:    ": the defender is frozen",
		polytopia.RuledOut:          ", as set",
		polytopia.DefenderStiff:     ": this defender never strikes back",
		polytopia.DefenderUnarmed:   ": the defender has no attack",
		polytopia.AttackerSurprises: ": the attacker strikes by surprise",
		polytopia.AttackerConverts:  " against a unit that converts",
		polytopia.AttackerFreezes:   " against a unit that freezes",
		polytopia.Infiltration:      " against an infiltration",
		polytopia.Outranged:         ": the defender is outranged",
		polytopia.Fog:               ": the attacker is hidden in fog",
	}[reason]
}

// Remark is something that a player should know about a result.
type Remark struct {
	Text    string
	Assumed bool
}

// View returns the remark for the page.
func (r Remark) View() *ui.Node {
	if r.Assumed {
		return widget.Assumed(r.Text)
	}
	return widget.Note(r.Text)
}

// String returns the remark for plain text.
func (r Remark) String() string {
	if r.Assumed {
		return "Assumed: " + r.Text
	}
	return r.Text
}

// Remarks lists what was dropped, forced or assumed in a hit.
func Remarks(rules polytopia.Rules, h polytopia.Hit) []Remark {
	var remarks []Remark
	add := func(applies, assumed bool, text string) {
		if applies && text != "" && h.Result.Refusal == polytopia.NotRefused {
			remarks = append(remarks, Remark{text, assumed})
		}
	}
	res, defender := h.Result, h.Defender.Kind.Name
	retaliated := res.Spared == polytopia.NotSpared
	add(true, false, BonusRemark(res.Exchange.BonusNote, h.Defender))
	add(res.Forced, false, "Retaliation is forced here; range or skills would rule it out.")
	add(res.ResistedConversion, false, defender+" cannot be converted.")
	add(h.Attacker.Boosted, false, "Boost adds 0.5 attack. It has been gone from the game since version 115.")
	infiltrated := h.Attacker.Has(polytopia.Infiltrate) && res.StrikerHP > 0
	add(infiltrated && res.StrikerHP < h.Attacker.MaxHP, false, "An infiltrator strikes as if it were at full HP.")
	unfortified := infiltrated && h.Defender.Bonus != polytopia.NoBonus && !h.Defender.Has(polytopia.Fortify)
	add(unfortified, false, "The city gives no bonus or wall: "+defender+" cannot fortify.")
	add(infiltrated, true, "The "+defender+" stands in its city.")
	add(res.Sting > 0, true, "The attacker has just moved next to the "+defender+".")
	rangeUnknown := h.Attacker.Ranged() && !rules.Traits().Range
	add(retaliated && rangeUnknown, true, "The attacker is within the defender’s range.")
	return remarks
}

// CostRemark returns what goes with a count of stars, if anything does.
func CostRemark(rules polytopia.Rules) (remark Remark, applies bool) {
	text := "The " + rules.String() + " units cost what their namesakes do today."
	return Remark{Text: text, Assumed: true}, rules.Traits().CostsAssumed
}

// BonusRemark says how a defender's bonus was treated, or nothing where there is nothing to add.
func BonusRemark(note polytopia.BonusNote, defender polytopia.Unit) string {
	name := defender.Kind.Name
	if defender.Has(polytopia.Carry) && note != polytopia.BonusDropped { // at sea, nobody expects a city's bonus
		return say.Either(note == polytopia.WallDropped, "The wall is dropped: a ship gets none.", "")
	}
	return [...]string{
		polytopia.WallDropped:  "The wall is dropped: " + name + " cannot fortify.",
		polytopia.TerrainOnly:  name + " cannot fortify: terrain gives it this bonus, but a city does not.",
		polytopia.BonusDropped: "The bonus is dropped: " + name + " gets none.",
	}[note]
}

// Working returns the steps of the formula for a hit.
func Working(rules polytopia.Rules, h polytopia.Hit) *ui.Node {
	res, e := h.Result, h.Result.Exchange
	if res.Refusal != polytopia.NotRefused || res.StrikerHP == 0 {
		return nil
	}
	steps := ui.El("dl.working")
	step := func(name, format string, args ...any) {
		steps.Add(ui.Say("dt", name), ui.Say("dd", fmt.Sprintf(format, args...)))
	}
	total := e.AttackForce + e.DefenceForce
	share := func(name string, force float64, stat polytopia.Tenths, rounded int, tie polytopia.Tie) {
		if total == 0 {
			step(name, "no force on either side, so 0")
			return
		}
		formula := fmt.Sprintf("%s / %s × %s × 4.5", figure(force), figure(total), Stat(stat))
		step(name, "%s = %s → %d%s", formula, figure(force/total*float64(stat)*0.45), rounded, tieNote(rules, tie))
	}
	step("Attack force", "%s × %d/%d HP = %s", Stat(e.Attack), e.AttackerHP, h.Attacker.MaxHP, figure(e.AttackForce))
	defence := fmt.Sprintf("%s × %d/%d HP", Stat(h.Defender.Defence), h.Defender.HP, h.Defender.MaxHP)
	step("Defence force", "%s × %s = %s", defence, Stat(e.Factor), figure(e.DefenceForce))
	if h.Defender.Poisoned {
		step("Poison", "halves the bonus factor, rounding down to %s", Stat(e.Factor))
	}
	share("Damage", e.AttackForce, e.Attack, e.Damage, e.DamageTie)
	if res.Damage != e.Damage {
		step(BlowName(res.Blow), "%d of those %d", res.Damage, e.Damage)
	}
	if res.Spared == polytopia.NotSpared {
		share("Retaliation", e.DefenceForce, h.Defender.Defence, e.Retaliation, e.RetaliationTie)
	}
	return steps
}

func figure(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'f', 4, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

func tieNote(rules polytopia.Rules, tie polytopia.Tie) string {
	switch {
	case tie == polytopia.TieUp:
		return " (a tie, rounded up)"
	case tie == polytopia.TieDown && rules.Traits().Arithmetic == polytopia.FloatingPoint:
		return " (a tie: on paper it rounds up, but in floating point it lands just below the half)"
	case tie == polytopia.TieDown:
		return " (a tie: on paper it rounds up, but the game’s whole numbers land just below the half)"
	}
	return ""
}
