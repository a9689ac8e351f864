package present

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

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
		passengers := polytopiaunits.Passengers(f.Rules)
		options := say.Each(passengers, func(p polytopia.Unit) string { return strconv.Itoa(p.MaxHP) })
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
	set := func(on bool) { f.OnChange(f.Unit.AsVeteran(on)) }
	return widget.Chip("star", "Veteran", f.Unit.Veteran, set).ID(f.ID + "-veteran")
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
	poison := f.mark("poison", "Poisoned", func(u *polytopia.Unit) *bool { return &u.Poisoned })
	return ui.If(f.Rules.Traits().Poison, poison)
}

// Frozen returns the frost switch.
func (f Form) Frozen() *ui.Node {
	return f.mark("snow", "Frozen", func(u *polytopia.Unit) *bool { return &u.Frozen })
}

// Marks returns every switch that a card on a battlefield has, but for its rank.
func (f Form) Marks() []*ui.Node {
	atHome := f.mark("home", "Own territory", func(u *polytopia.Unit) *bool { return &u.AtHome })
	return []*ui.Node{
		f.Bonus(polytopia.DefenceBonus), f.Bonus(polytopia.Wall), f.Poisoned(), f.Frozen(), atHome, f.Boosted(),
	}
}

// Boosted returns a switch to take a boost off, or nil: only a typed line can give one.
func (f Form) Boosted() *ui.Node {
	return ui.If(f.Unit.Boosted, f.mark("up", "Boosted", func(u *polytopia.Unit) *bool { return &u.Boosted }))
}

// Picker returns the button that shows the unit and opens its palette.
func (f Form) Picker(side polytopia.Side, detail string, onTap func()) *ui.Node {
	label := [...]string{"Attacking unit", "Defending unit"}[side] // "Defender" is a unit's name too
	return widget.Picker(label, Picture(f.Unit.Kind), f.Unit.Kind.Name, detail, onTap).ID(f.ID + "-unit")
}

// PaletteSheet returns the palette as a dialog. A pick replaces the unit and closes it.
func (f Form) PaletteSheet(onClose func()) *ui.Node {
	return widget.Sheet("Choose the "+f.ID, onClose, Palette("picker", f.Rules, f.Unit.Kind, func(u polytopia.Unit) {
		f.OnChange(InPlaceOf(f.Unit, u))
		onClose()
	}), widget.Hint("Under each name: attack · defence · HP."))
}
