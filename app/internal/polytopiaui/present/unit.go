// Package present puts Polytopia's units and results into words and pictures, and
// holds the controls for a unit that its screens share.
package present

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/link"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units"
	"battlecalc/units/numeral"
)

// HPRange is what an HP field accepts.
var HPRange = numeral.Range{Min: 1, Max: polytopia.MaxHP}

// RulesNames are the rule sets as the switch shows them, in the order of polytopia.Rules.
var RulesNames = []string{"Current", "2019"}

// ReadRules reads the link key "rules".
func ReadRules(r *link.Reader) polytopia.Rules {
	return polytopia.Rules(r.Choice("rules", "current", "2019"))
}

// WriteRules writes the link key "rules".
func WriteRules(v *link.Values, rules polytopia.Rules) {
	v.Set("rules", strings.ToLower(RulesNames[rules]))
}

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

// Count writes "1 hit" or "3 hits".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// List writes "a, b and c".
func List(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// Picture returns a kind's icon in its tribe's colour.
func Picture(kind *polytopia.Kind) *ui.Node {
	return widget.Picture("polytopia", strings.ReplaceAll(strings.ToLower(kind.Name), " ", "-")).Class("tribe-" + string(kind.Tribe))
}

// Palette returns a rule set's units to pick from. picked may be nil.
func Palette(id string, rules polytopia.Rules, picked *polytopia.Kind, onPick func(polytopia.Unit)) *ui.Node {
	kinds := units.PolytopiaKinds(rules)
	choices := make([]widget.Choice, len(kinds))
	for i, k := range kinds {
		choices[i] = widget.Choice{
			Name: k.Name, Code: k.Code, Picture: Picture(k), Picked: k == picked,
			Group:  strings.ToUpper(string(k.Tribe[:1])) + string(k.Tribe[1:]),
			Detail: Stat(k.Attack) + " · " + Stat(k.Defence) + " · " + strconv.Itoa(k.MaxHP),
		}
	}
	return widget.Palette(id, choices, func(i int) { onPick(units.PolytopiaUnit(rules, kinds[i])) })
}

// PaletteSheet returns the palette as a dialog, which closes on a pick.
func PaletteSheet(title string, rules polytopia.Rules, picked *polytopia.Kind, onPick func(polytopia.Unit), onClose func()) *ui.Node {
	return widget.Sheet(title, onClose, Palette("picker", rules, picked, func(u polytopia.Unit) {
		onPick(u)
		onClose()
	}), widget.Hint("Under each name: attack · defence · HP."))
}

// InPlaceOf returns a fresh unit with the tile and the marks of the one that it replaces.
func InPlaceOf(old, fresh polytopia.Unit) polytopia.Unit {
	fresh.Bonus, fresh.Poisoned, fresh.Frozen, fresh.AtHome = old.Bonus, old.Poisoned, old.Frozen, old.AtHome
	return fresh
}

// Form makes the controls for one unit. ID starts the id of each.
type Form struct {
	ID       string
	Rules    polytopia.Rules
	Unit     polytopia.Unit
	OnChange func(polytopia.Unit)
}

// Edit reports a changed copy of the unit.
func (f Form) Edit(edit func(*polytopia.Unit)) {
	u := f.Unit
	edit(&u)
	f.OnChange(u)
}

// HP returns the current-HP field.
func (f Form) HP() widget.NumberField {
	return widget.NumberField{
		ID: f.ID + "-hp", Label: "Current HP", Value: int64(f.Unit.HP), Range: HPRange,
		OnChange: func(hp int64) { f.Edit(func(u *polytopia.Unit) { u.HP = int(hp) }) },
		Check: func(hp int64) error {
			if int(hp) > f.Unit.MaxHP {
				return errors.New("is above max HP (" + strconv.Itoa(f.Unit.MaxHP) + ")")
			}
			return nil
		},
	}
}

// Rank returns the veteran switch, a ship's choice of HP, or nil where neither applies.
func (f Form) Rank() *ui.Node {
	u := f.Unit
	switch {
	case u.Kind.TakesAnyPassenger():
		passengers := units.PolytopiaPassengers(f.Rules)
		options := make([]string, len(passengers))
		for i, p := range passengers {
			options[i] = strconv.Itoa(p.MaxHP)
		}
		return widget.Segmented("Ship HP", options, slices.Index(options, strconv.Itoa(u.MaxHP)), func(i int) {
			ship := InPlaceOf(u, passengers[i].Aboard(u.Kind))
			ship.Attack, ship.Defence = u.Attack, u.Defence
			f.OnChange(ship)
		}).ID(f.ID + "-ship").Class("ship-hp")
	case u.CanBeVeteran():
		return f.Veteran()
	}
	return nil
}

// Veteran returns the veteran switch, which refills HP.
func (f Form) Veteran() *ui.Node {
	return widget.Chip("star", "Veteran", f.Unit.Veteran, func(on bool) { f.OnChange(f.Unit.AsVeteran(on)) }).ID(f.ID + "-veteran")
}

// Bonus returns the switch for one bonus. Turning it on turns the other off.
func (f Form) Bonus(bonus polytopia.Bonus) *ui.Node {
	icon, label, name := "shield", "Bonus", "Defence bonus"
	if bonus == polytopia.Wall {
		icon, label, name = "wall", "Wall", "Wall"
	}
	return widget.Chip(icon, label, f.Unit.Bonus == bonus, func(on bool) {
		f.Edit(func(u *polytopia.Unit) {
			if u.Bonus = bonus; !on {
				u.Bonus = polytopia.NoBonus
			}
		})
	}).ID(f.ID + "-" + strings.ToLower(label)).Label(name)
}

func (f Form) mark(icon, label string, flag func(*polytopia.Unit) *bool) *ui.Node {
	return widget.Chip(icon, label, *flag(&f.Unit), func(on bool) {
		f.Edit(func(u *polytopia.Unit) { *flag(u) = on })
	}).ID(f.ID + "-" + icon)
}

// Poisoned returns the poison switch, or nil under rules without poison.
func (f Form) Poisoned() *ui.Node {
	return ui.If(f.Rules == polytopia.Current, f.mark("poison", "Poisoned", func(u *polytopia.Unit) *bool { return &u.Poisoned }))
}

// Frozen returns the frost switch.
func (f Form) Frozen() *ui.Node {
	return f.mark("snow", "Frozen", func(u *polytopia.Unit) *bool { return &u.Frozen })
}

// AtHome returns the switch for standing in one's own territory.
func (f Form) AtHome() *ui.Node {
	return f.mark("home", "Own territory", func(u *polytopia.Unit) *bool { return &u.AtHome })
}

// Boosted returns a switch to take a boost off, or nil: only a typed line can give one.
func (f Form) Boosted() *ui.Node {
	return ui.If(f.Unit.Boosted, f.mark("up", "Boosted", func(u *polytopia.Unit) *bool { return &u.Boosted }))
}

// Distances lists the distances that a unit can strike from, with their names.
func Distances(u polytopia.Unit) (distances []polytopia.Distance, names []string) {
	distances, names = []polytopia.Distance{polytopia.FullRange}, []string{"From 1 tile"}
	if u.Ranged() {
		names[0] = "From " + Count(u.Kind.Range, "tile")
	}
	for tiles := u.Kind.Range - 1; tiles >= 1; tiles-- {
		distances, names = append(distances, polytopia.Distance(tiles)), append(names, "From "+Count(tiles, "tile"))
	}
	return append(distances, polytopia.AlreadyAdjacent), append(names, "Already adjacent")
}

// Convert returns units under another rule set, and the names of those that it lacks.
func Convert(rules polytopia.Rules, u polytopia.Unit, missing *[]string) (polytopia.Unit, bool) {
	converted, found := units.PolytopiaUnder(rules, u)
	name := u.Kind.Name
	if units.PolytopiaKind(rules, name) != nil {
		name = u.Body().Name
	}
	if !found && !slices.Contains(*missing, name) {
		*missing = append(*missing, name)
	}
	return converted, found
}
