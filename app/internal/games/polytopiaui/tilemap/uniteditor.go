package tilemap

import (
	"slices"
	"strconv"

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

	const mostInARow = 8 // on a phone; more scroll
	rows := say.Either(u.MaxHP > 2*mostInARow, 3, 2)
	columns := (u.MaxHP + rows - 1) / rows
	hp := ui.El("#map-hp.keys").Attr("role", "group").Label("HP").Attr("style", "--columns:"+strconv.Itoa(columns)).
		ClassIf(columns > mostInARow, "long")
	for points := u.MaxHP; points > 0; points-- {
		hp.Add(ui.Say("button.key", strconv.Itoa(points)).Bool("aria-pressed", points == u.HP))
	}
	// One handler for all: up to 40 would take longer to mount than all the rest.
	hp.On("click", func(e ui.Event) {
		target := e.Get("target")
		if points, err := strconv.Atoi(target.Get("textContent").String()); err == nil && !target.Equal(e.Element()) {
			s.editUnit(func(u *tiles.Unit) { u.HP = min(points, u.MaxHP) })
		}
	})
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
		button := key(widget.Icon(icon), label, on, func() { s.editUnit(func(u *tiles.Unit) { set(u, !on) }) })
		row.Add(ui.If(offered, button))
	}
	stage := func(label, icon string, stage tiles.Stage) {
		mark(itsTurn, icon, label, u.Stage == stage, func(u *tiles.Unit, on bool) {
			u.Stage = say.Either(on, stage, tiles.Fresh)
		})
	}
	mark(u.CanBeVeteran(), "star", "Veteran", u.Veteran, setRank)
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

// setRank keeps a wounded unit's HP, so that the rank and the HP can be set in either order.
func setRank(u *tiles.Unit, veteran bool) {
	hp, wounded := u.HP, u.HP < u.MaxHP
	if u.Unit, u.Kills = u.AsVeteran(veteran), 0; wounded {
		u.HP = min(hp, u.MaxHP)
	}
}
