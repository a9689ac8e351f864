package towersui

import (
	"sort"
	"strconv"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
)

func (s *screen) report(a *analysis, r *towers.Result) *ui.Node {
	survivors := survivorRows(r)
	table := widget.Table("Survivors", []string{"Unit", "Health", "Healing"}, survivors)
	healing := say.Number(a.setup.Assumptions.HealPercent)
	return ui.El(".stack",
		widget.Panel("The result", widget.Stats(
			widget.Stat("Survivors", say.Number(len(survivors))+"/"+say.Number(len(r.Units))),
			widget.Stat("Cost of the fallen", money(r.Raid.Fallen)),
			widget.Stat("Healing", money(r.Raid.Healing)), widget.Stat("Siege bonus", "+"+say.Number(r.Siege)+"%"),
			widget.Stat("Looters in", say.Number(r.Looters)), widget.Stat("Scouts in", say.Number(r.Scouts))),
			widget.Hint("Looters add loot and scouts item chance once they arrive. The game does not say how much."),
			s.assumed("A whole health bar heals for "+healing+"% of the training cost."),
			ui.If(len(survivors) > 0, widget.Details("Survivors", table).ID("survivors")),
			widget.Details("Log", s.logView(a, r)).ID("log")),
		widget.Panel("Damage by tower", s.damageList(a, r)).Class("defence").ID("damage"))
}

func survivorRows(r *towers.Result) (rows [][]*ui.Node) {
	for _, u := range r.Units {
		if u.Fate != towers.Fallen {
			rows = append(rows, widget.Cells(unitName(u)+say.Either(u.Fate == towers.Arrived, "", ", stranded"),
				points(u.Health)+" / "+points(u.FullHealth), say.Either(u.Boss, "–", money(u.Healing))))
		}
	}
	return rows
}

func unitName(u towers.UnitResult) string { return u.Name + " of wave " + say.Number(u.Wave+1) }

func (s *screen) damageList(a *analysis, r *towers.Result) *ui.Node {
	order := make([]int, len(r.Towers))
	for i := range order {
		order[i] = i
	}
	if len(order) == 0 {
		return widget.Hint("The map has no towers.")
	}
	sort.SliceStable(order, func(i, j int) bool { return r.Towers[order[i]].Damage > r.Towers[order[j]].Damage })
	list, most := ui.El(".stack"), int(r.Towers[order[0]].Damage)
	for _, i := range order {
		tower, did := a.setup.Field.Towers[i], r.Towers[i]
		condition := say.Either(did.Broken, ", broken", say.Either(tower.Building, ", unfinished", ""))
		list.Add(meter(picture(s.State().Row(tower.Type.Name)), towerName(tower)+condition, int(did.Damage), most))
	}
	return list
}

// meter is a figure with a bar, laid out like a unit's HP.
func meter(picture *ui.Node, name string, value, most int) *ui.Node {
	figure := ui.El("span.hp-figures", ui.Say("strong", say.Number(value)))
	return widget.Meter(picture, name, figure, widget.Bar(value, value, most))
}

// logView lists the events. One handler serves them all, as there can be hundreds.
func (s *screen) logView(a *analysis, r *towers.Result) *ui.Node {
	const longest = 500
	list := ui.El("ol.log").On("click", func(e ui.Event) {
		if line := e.Get("target").Call("closest", "button"); line.Truthy() {
			at, _ := strconv.Atoi(line.Call("getAttribute", "data-at").String())
			s.player.playing = nil
			s.seek(towers.Millis(at), atOnce)
			browser.Reveal("#replay")
		}
	})
	for _, e := range r.Log[:min(len(r.Log), longest)] {
		line := ui.El("button", ui.Say("time", clock(e.At)), ui.Text(happening(a, r, e)))
		list.Add(ui.El("li", line.Int("data-at", int(e.At+a.setup.Assumptions.Tick))))
	}
	rest := ui.Say("li.hint", "The replay shows the other "+say.Number(len(r.Log)-longest)+" events.")
	return list.Add(ui.If(len(r.Log) > longest, rest))
}

func happening(a *analysis, r *towers.Result, e towers.Event) string {
	u := r.Units[e.Unit]
	switch e.What {
	case towers.WaveEntered:
		return "Wave " + say.Number(u.Wave+1) + " sets out"
	case towers.UnitArrived:
		return unitName(u) + " arrives"
	}
	verbs := [...]string{
		towers.BreakerLeft: " goes for ", towers.TowerJammed: " jams ", towers.TowerBroken: " breaks ",
		towers.UnitFell: " falls to ",
	}
	verb := verbs[e.What]
	return unitName(u) + verb + towerName(a.setup.Field.Towers[e.Tower])
}
