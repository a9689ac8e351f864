package tilemap

import (
	"slices"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

func (s *Screen) editUnit(change func(*tiles.Unit)) { s.change(s.State().withUnit(change)) }

// unitEditor returns the selected unit's controls, each of which takes one tap.
func (s *Screen) unitEditor(state State) *ui.Node {
	p, unit := state.shown(), state.unit()
	if unit == tiles.NoUnit {
		return nil
	}
	u := p.Units[unit]
	title := ui.Say("strong", whoIsWhere(u))
	lift := widget.IconButton("move", "Put it on another tile", func() {
		s.lifting, s.preview, s.armed = !s.lifting, nil, false
	})
	head := ui.El(".map-unit",
		ui.El("p", title, ui.Say("small", condition(p, unit))),
		s.passengerList(p, u),
		lift.ID("map-lift").Bool("aria-pressed", s.lifting),
		widget.IconButton("trash", "Delete "+nameOf(u), ui.Once(func() { s.editUnit(remove) })).ID("map-delete"))

	rows := say.Either(u.MaxHP > 2*present.MostKeysInARow, 3, 2)
	hp := present.HPKeys(u.Unit, rows, func(hp int) { s.editUnit(func(u *tiles.Unit) { u.HP = hp }) }).ID("map-hp")
	return ui.El("#map-unit.stack", head, hp, s.marks(u, u.Side == p.ToMove)).Class(present.SideClass(u.Side))
}

// passengerList returns nil for a unit that has no choice of passenger.
func (s *Screen) passengerList(p *tiles.Position, ship tiles.Unit) *ui.Node {
	if !ship.Kind.TakesAnyPassenger() {
		return nil
	}
	kinds := slices.DeleteFunc(slices.Clone(p.Kinds), func(k *polytopia.Kind) bool {
		return k != ship.Body() && (p.ShipFor(k) == nil || !p.ShipFor(k).TakesAnyPassenger())
	})
	names := say.Each(kinds, func(k *polytopia.Kind) string { return k.Name })
	return widget.Dropdown(names, slices.Index(kinds, ship.Body()), func(i int) {
		s.editUnit(func(u *tiles.Unit) { u.Unit = present.InPlaceOf(u.Unit, kinds[i].Unit().Aboard(u.Kind)) })
	}).ID("map-passenger").Label("Passenger")
}

func (s *Screen) marks(u tiles.Unit, itsTurn bool) *ui.Node {
	row := ui.El("#map-marks.keys.long")
	mark := func(offered bool, icon, label string, on bool, set func(u *tiles.Unit, on bool)) {
		button := present.Key(widget.Icon(icon), label, on, func() { s.editUnit(func(u *tiles.Unit) { set(u, !on) }) })
		row.Add(ui.If(offered, button))
	}
	stage := func(label, icon string, stage tiles.Stage) {
		mark(itsTurn, icon, label, u.Stage == stage, func(u *tiles.Unit, on bool) {
			u.Stage = say.Either(on, stage, tiles.Fresh)
		})
	}
	mark(u.CanBeVeteran(), "star", "Veteran", u.Veteran,
		func(u *tiles.Unit, on bool) { u.Unit = present.WithRank(u.Unit, on) })
	mark(true, "poison", "Poison", u.Poisoned, func(u *tiles.Unit, on bool) { u.Poisoned = on })
	mark(true, "snow", "Frost", u.Frozen, func(u *tiles.Unit, on bool) { u.Frozen = on })
	stage("Moved", "step", tiles.Moved)
	stage("Done", "check", tiles.Done)
	for kills := 1; kills <= polytopia.KillsToPromote; kills++ {
		mark(u.CanBeVeteran() && !u.Veteran, "skull", say.Count(kills, "kill"), u.Kills == kills,
			func(u *tiles.Unit, on bool) { u.Kills = say.Either(on, kills, 0) })
	}
	mark(u.Kind.BoardSkills.Has(polytopia.Hide), "hidden", "Hidden", u.Hidden,
		func(u *tiles.Unit, on bool) { u.Hidden = on })
	mark(true, "up", "Swift", isSwift(u), func(u *tiles.Unit, on bool) {
		u.Haste = say.Either(on, tiles.Swift, tiles.NoHaste)
	})
	stage("Struck", "sword", tiles.Attacked)
	return row
}
