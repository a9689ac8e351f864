package foeui

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
	"battlecalc/units/numeral"
)

// chance writes a probability. It says 0% and 100% only where they are exact.
func chance(p float64) string {
	switch {
	case p <= 0:
		return "0%"
	case p >= 1:
		return "100%"
	case p < 0.001:
		return "<0.1%"
	case p > 0.999:
		return ">99.9%"
	case p < 0.1 || p > 0.99:
		return rounded(100*p, 1) + "%"
	}
	return rounded(100*p, 0) + "%"
}

func rounded(value float64, places int) string {
	return numeral.Grouped(int64(math.Round(value*math.Pow10(places))), places)
}

// forScripts writes a figure for a data attribute.
func forScripts(value float64) string { return strconv.FormatFloat(value, 'f', 6, 64) }

func points(value foe.Hundredths) string  { return numeral.Grouped(int64(value), 2) }
func percent(value foe.Hundredths) string { return points(value) + "%" }

func span(least, most int) string {
	if least == most {
		return strconv.Itoa(least)
	}
	return strconv.Itoa(least) + " to " + strconv.Itoa(most)
}

func spread(d *foe.Distribution) string { return span(d.Min(), d.Max()) }

func hits(n int) string {
	if spelled := [...]string{"one hit", "two hits", "three hits", "four hits", "five hits"}; n <= len(spelled) {
		return spelled[n-1]
	}
	return say.Count(n, "hit")
}

func capitals(words []string) []string { return say.Each(words, say.Capital) }

func onCurve(c foe.Curve) string { return "on the " + curveWords[c] + " curve" }

func name(t *template) string { return cmp.Or(tidy(t.Name), "Typed unit") }

func numbered(index int, u *unit) string { return strconv.Itoa(index+1) + ". " + name(&u.template) }

func (id armyID) title() string {
	return [armyCount]string{"Attacker", "Defender", "Attackers", "Defenders", "Army"}[id]
}

func (id armyID) class() string {
	return say.Either(id == defender || id == defenders, "defence", "attack")
}

// icon gives the player's own units the picture of a typical unit of their class.
func icon(t *template) string {
	switch {
	case strings.HasPrefix(t.ID, "champion"):
		return "champion"
	case t.ID != "":
		return t.ID
	case t.Unit.Rogue:
		return "rogue"
	}
	return [...]string{"custom", "soldier", "legionnaire", "mounted-warrior", "archer", "cannon"}[t.Unit.Class]
}

func picture(t *template) *ui.Node { return widget.Picture("foe", icon(t)) }

// traits lists a unit's class and the skills that the rules use.
func traits(t *template) string {
	u := &t.Unit
	parts := say.Phrases{say.Either(u.Class == foe.NoClass, "No class", say.Capital(foeunits.ClassNames()[u.Class]))}
	parts.If(u.KeenEye > 0, "Keen Eye "+percent(u.KeenEye))
	parts.If(u.ReactiveArmor > 0, "Reactive Armor "+strconv.Itoa(u.ReactiveArmor))
	parts.If(u.ForceField > 0, "Force Field "+strconv.Itoa(u.ForceField))
	parts.If(u.Contact, "Contact!")
	parts.If(u.Rogue, "Secret Identity")
	parts.If(t.Morale, "Morale")
	return strings.Join(parts, " · ")
}
