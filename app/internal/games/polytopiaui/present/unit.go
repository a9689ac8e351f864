// Package present puts Polytopia's units and results into words and pictures, and
// holds the controls for a unit that its screens share.
package present

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/numeral"
	"battlecalc/units/polytopiaunits"
)

// HPRange is what an HP field accepts.
var HPRange = numeral.Range{Min: 1, Max: polytopia.MaxHP}

// SideName returns "Attacker" or "Defender".
func SideName(side polytopia.Side) string { return [...]string{"Attacker", "Defender"}[side] }

// SideClass returns the CSS class with a side's colour.
func SideClass(side polytopia.Side) string { return [...]string{"attack", "defence"}[side] }

// Stat writes an attack, a defence or a factor.
func Stat(value polytopia.Tenths) string { return numeral.Format(int64(value), 1) }

// SideStat returns the stat that counts for a unit on this side.
func SideStat(u polytopia.Unit, side polytopia.Side) string {
	if side == polytopia.Attackers {
		return Stat(u.AttackPower())
	}
	return Stat(u.Defence)
}

// BonusLetter returns "D", "W" or nothing.
func BonusLetter(bonus polytopia.Bonus) string { return [...]string{"", "D", "W"}[bonus] }

// Picture returns a kind's icon in its tribe's colour.
func Picture(kind *polytopia.Kind) *ui.Node {
	return widget.Picture("polytopia", IconName(kind)).Class("tribe-" + string(kind.Tribe))
}

// Symbol is Picture for use inside an SVG. The caller places it.
func Symbol(kind *polytopia.Kind) *ui.Node {
	return ui.El("use").Attr("href", "#polytopia-"+IconName(kind)).Class("tribe-" + string(kind.Tribe))
}

// IconName returns the name of a kind's icon.
func IconName(kind *polytopia.Kind) string {
	return strings.ReplaceAll(strings.ToLower(kind.Name), " ", "-")
}

// Palette returns a rule set's units to pick from. picked may be nil.
func Palette(id string, rules polytopia.Rules, picked *polytopia.Kind, onPick func(polytopia.Unit)) *ui.Node {
	kinds := polytopiaunits.Kinds(rules)
	choices := make([]widget.Choice, len(kinds))
	for i, k := range kinds {
		choices[i] = widget.Choice{
			Name: k.Name, Code: k.Code, Picture: Picture(k), Picked: k == picked,
			Group:  say.Capital(string(k.Tribe)),
			Detail: Stat(k.Attack) + " · " + Stat(k.Defence) + " · " + strconv.Itoa(k.MaxHP),
		}
	}
	return widget.Palette(id, choices, func(i int) { onPick(polytopiaunits.Unit(rules, kinds[i])) })
}

// InPlaceOf returns a fresh unit with the tile and the marks of the one that it replaces.
func InPlaceOf(old, fresh polytopia.Unit) polytopia.Unit {
	fresh.Bonus, fresh.Poisoned, fresh.Frozen, fresh.AtHome = old.Bonus, old.Poisoned, old.Frozen, old.AtHome
	return fresh
}

// Distances lists the distances that a unit can strike from, with their names.
func Distances(u polytopia.Unit) (distances []polytopia.Distance, names []string) {
	distances, names = []polytopia.Distance{polytopia.FullRange}, []string{"From 1 tile"}
	if u.Ranged() {
		names[0] = "From " + say.Count(u.Kind.Range, "tile")
	}
	for tiles := u.Kind.Range - 1; tiles >= 1; tiles-- {
		distances, names = append(distances, polytopia.Distance(tiles)), append(names, "From "+say.Count(tiles, "tile"))
	}
	return append(distances, polytopia.AlreadyAdjacent), append(names, "Already adjacent")
}

// Convert returns units under another rule set, and the names of those that it lacks.
func Convert(rules polytopia.Rules, u polytopia.Unit, missing *[]string) (polytopia.Unit, bool) {
	converted, found := polytopiaunits.Under(rules, u)
	name := u.Kind.Name
	if polytopiaunits.Kind(rules, name) != nil {
		name = u.Body().Name
	}
	if !found && !slices.Contains(*missing, name) {
		*missing = append(*missing, name)
	}
	return converted, found
}
