package towersui

import (
	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
)

func (s *screen) buildView() *ui.Node {
	st := s.State()
	army := towers.Milestones{
		IronAge: st.On(state.IronAge), Discovery: st.On(state.Discovery), Future: st.On(state.Future),
		AlienPlanet: st.On(state.AlienPlanet),
	}.Army()
	crystals, wasted := towers.Crystals(st.Int(state.WaitHours)*60 + st.Int(state.WaitMinutes))
	short := towers.StrongholdShortfall(st.Int(state.OwnPoints))
	waves := say.Count(army.Waves, "wave") + ", and a roster of " + say.Number(army.Roster)
	eras := s.controls(state.IronAge, state.Discovery, state.Future, state.AlienPlanet)
	tick := "Tick each era whose first unit you have researched. Your waves hold " + say.Count(army.Slots, "unit") + "."
	waste := " The last one wastes " + hours(wasted) + ": wait " + hours(60-wasted) + " to save it."
	badge := say.Either(short == 0, "You have earned it", say.Count(short, "point")+" to go")
	return ui.El(".cards", s.upgradeOutcome(), s.roomCard(), s.eraCard(),
		question("army", "Waves and roster", waves, eras, widget.Hint(tick)),
		s.slotsCard(),
		question("crystals", "Time crystals", say.Count(crystals, "crystal")+" to finish now",
			s.controls(state.WaitHours, state.WaitMinutes),
			widget.Hint("A crystal is one hour."+say.Either(wasted > 0, waste, ""))),
		question("badge", "Stronghold badge", badge, s.controls(state.OwnPoints),
			widget.Hint("It takes "+say.Number(towers.StrongholdPoints)+" defence points, as the game counts them.")))
}

func (s *screen) upgradeOutcome() *ui.Node {
	oldPrice, newPrice := s.State().Money(state.OldPrice), s.State().Money(state.NewPrice)
	u := towers.CompareUpgrade(oldPrice, newPrice)
	var verdict string
	switch {
	case newPrice < oldPrice:
		verdict = "The new level cannot cost less than the old"
	case u.Rebuild < u.InPlace:
		verdict = "Rebuild: it is " + money(u.InPlace-u.Rebuild) + " cheaper than upgrading"
	case u.Rebuild > u.InPlace:
		verdict = "Upgrade: it is " + money(u.Rebuild-u.InPlace) + " cheaper than rebuilding"
	default:
		verdict = "Upgrading and rebuilding cost the same"
	}
	cost := func(m towers.Money) string { return say.Either(newPrice < oldPrice, "–", money(m)) }
	const upgrade = "An upgrade costs 1.25 times the difference, and the tower keeps firing. "
	rebuild := "A rebuild gets " + money(u.Refund) + " back, but is idle until it is built."
	return widget.Outcome(verdict,
		widget.Stats(
			widget.Stat("Upgrade", cost(u.InPlace)),
			widget.Stat("Rebuild", cost(u.Rebuild)),
			widget.Stat("Break-even price", money(u.BreakEven))).Class("defence"),
		s.controls(state.OldPrice, state.NewPrice),
		widget.Hint(upgrade+rebuild),
	)
}

func (s *screen) roomCard() *ui.Node {
	finished, building := s.State().Int(state.Finished), s.State().Int(state.Building)
	room := towers.RoomLeft(finished, building)
	answer := say.Either(room == 0, "The map is full", "Room for "+say.Count(room, "more tower"))
	if room < 0 {
		answer = "That is " + say.Number(-room) + " more than the 75 that a map holds"
	}
	bonus := func(count int) string { return "+" + say.Number(towers.SiegeBonus(towers.City, count)) + "%" }
	later := say.Either(building > 0, ", and "+bonus(finished+building)+" once all are finished.", ".")
	return question("room", "Room left", answer, s.controls(state.Finished, state.Building),
		ui.If(room >= 0, widget.Hint("Attackers get a siege bonus of "+bonus(finished)+later)))
}

func (s *screen) eraCard() *ui.Node {
	st := s.State()
	inEra, researched := st.Int(state.InEra), st.Int(state.Researched)
	needed, missing := towers.EraGate(inEra, researched, st.Assumptions())
	answer := say.Either(missing == 0, "The next era is open", "Research "+say.Number(missing)+" more")
	if researched > inEra {
		answer = "That is more researched than the era has"
	}
	rounding := s.reading(state.GateRoundsDown, "up.", "down.")
	return question("era", "The next era", answer, s.controls(state.InEra, state.Researched),
		s.assumed("80% of "+say.Number(inEra)+" towers or units is "+say.Number(needed)+", rounding "+rounding))
}

func (s *screen) slotsCard() *ui.Node {
	st := s.State()
	boss, _ := towers.BossItemSlots(st.Int(state.BossLevel))
	tower := say.Number(towers.TowerItemSlots(st.Int(state.TowerLevel)))
	return question("slots", "Item slots",
		"Tower "+tower+", squad "+say.Number(towers.SquadItemSlots)+", boss "+say.Number(boss),
		s.controls(state.TowerLevel, state.BossLevel),
		widget.Hint("A tower’s second slot opens at level II. The boss’s open at levels 1, 15, 24, 35, 48 and 60."))
}
