package towersui

import (
	"slices"

	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
	"battlecalc/units/towersunits"
)

func (s *screen) squadView(a *analysis) *ui.Node {
	waves := s.State().Squad.Waves
	if len(waves) == 0 {
		waves = [][]string{nil}
	}
	s.wave = min(s.wave, len(waves)-1)
	list := ui.El("ol.waves")
	for i, wave := range waves {
		list.Add(s.waveView(i, wave))
	}
	const howTo = "Pick a wave, then tap units to add them. Tap a unit in a wave to take it out."
	add := widget.Action("plus", "Add a wave", func() { s.addWave(len(waves), nil, waves) })
	items := func(st *state.State) *[]string { return &st.Squad.Items }
	return ui.El(".workbench",
		widget.Panel("Waves", widget.Hint(howTo), list,
			add.ID("add-wave")).Class("attack"),
		ui.El(".stack",
			widget.Panel("The attack", s.controls(state.Gap, state.Against), s.control(state.Path),
				s.itemList("squad-item", "Squad items", towersunits.SquadItem, towers.SquadItemSlots, items)),
			s.squadBossPanel(a.setup)))
}

func (s *screen) addWave(at int, wave []string, to [][]string) {
	next, err := s.State().Edit(func(next *state.State) {
		next.Squad.Waves = slices.Insert(slices.Clone(to), at, slices.Clone(wave))
	})
	if err != nil {
		s.host.Say(err.Error())
		return
	}
	s.wave = at
	s.Set(next)
}

func (s *screen) waveView(i int, wave []string) *ui.Node {
	st, name := s.State(), "wave "+say.Number(i+1)
	open := func() { s.wave, s.refusal = i, "" }
	number := ui.Say("button.wave-number", say.Number(i+1)).Label("Edit " + name)
	slots := ui.El(".slots", number.Bool("aria-expanded", i == s.wave).OnTap(open))
	free := towers.WaveSize - len(wave)
	for place, label := range wave {
		row := st.Row(label)
		slot := ui.El("button.slot", picture(row)).Label("Remove "+label+" from "+name).Attr("title", label)
		slot.OnTap(func() {
			open()
			s.edit(func(next *state.State) {
				next.Squad.Waves[i] = slices.Delete(next.Squad.Waves[i], place, place+1)
			})
		})
		if row.Class == towersunits.Boss {
			free = 0
			shown := label + ", level " + say.Number(row.Level)
			slot.Class("whole").Label("Remove " + shown + " from " + name).Add(ui.Say("span", shown))
		}
		slots.Add(slot)
	}
	for range free {
		slots.Add(ui.El("button.slot.vacant").Label("Add to "+name).Int("tabindex", -1).OnTap(open))
	}
	item := ui.El("li.wave", slots).ID("wave-" + say.Number(i+1))
	if i != s.wave {
		return item
	}
	marching := st.Rows(func(c towersunits.Class) bool { return c.IsUnit() || c == towersunits.Boss })
	return item.Class("open").Add(
		s.choices("unit-palette", marching, "", func(label string) { s.apply(s.State().Enlist(label, i)) }),
		s.refusalView(), ui.If(i < len(st.Squad.Waves), s.waveActions(i, wave)))
}

func (s *screen) waveActions(i int, wave []string) *ui.Node {
	waves := s.State().Squad.Waves
	swapWith := func(other int) func() {
		return func() {
			s.wave = other
			s.edit(func(next *state.State) { w := next.Squad.Waves; w[i], w[other] = w[other], w[i] })
		}
	}
	return ui.El(".row.wave-actions",
		widget.IconButton("up", "Send earlier", swapWith(i-1)).Disabled(i == 0),
		widget.IconButton("down", "Send later", swapWith(i+1)).Disabled(i == len(waves)-1),
		widget.IconButton("duplicate", "Duplicate this wave", func() { s.addWave(i+1, wave, waves) }),
		widget.IconButton("trash", "Delete this wave", func() {
			s.edit(func(next *state.State) { next.Squad.Waves = slices.Delete(next.Squad.Waves, i, i+1) })
		}))
}

func (s *screen) squadBossPanel(setup towers.Setup) *ui.Node {
	squad := setup.Squad
	slots, _ := towers.BossItemSlots(squad.Boss.Type.Level)
	held := func(st *state.State) *[]string { return &st.Squad.BossItems }
	items := s.itemList("boss-item", "Boss items", towersunits.BossItem, slots, held)
	if squad.BossWave() < 0 {
		const atHome = "It stays at home. To send it, add it to an empty wave."
		return widget.Panel("The boss", widget.Hint(atHome), ui.If(len(s.State().Squad.BossItems) > 0, items))
	}
	escort := towers.EscortShare(squad.EscortWaves(), setup.Assumptions)
	loss := "With only " + say.Count(squad.EscortWaves(), "wave") + " beside it, "
	loss += "you lose " + percent(towers.Whole-escort)
	strength := percent(squad.Boss.Condition.Strength())
	return widget.Panel("The boss",
		widget.Hint(squad.Boss.Type.Name+" fights at "+strength+". Its level and stats are under Stats."),
		s.controls(state.BowlEmpty, state.Recovering), items,
		ui.If(escort < towers.Whole, widget.Note(loss+" of loot, item chance and points.")))
}
