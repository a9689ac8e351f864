package tyriansui

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/tyrians"
)

var (
	artifactNames = [...]string{"Defence", "Hunting", "Rogue", "Runes", "Spirit", "Warfare"}
	effectNames   = []string{"Attack", "Defence", "Luck"}
)

// armies returns a row for each unit, with a field for each side.
func (s *screen) armies(st state) *ui.Node {
	swap := func() { s.rearm((*state).swapArmies, journal.Edit, "Militia cannot attack, and was left out.") }
	head := ui.El(".muster-row.muster-head", widget.Action("swap", "Swap", swap).ID("swap").Label("Swap the armies"))
	for _, which := range sides {
		key := sideKeys[which]
		head.Add(ui.El(".muster-side", ui.Say("h2", sideNames[which]),
			widget.Button("Paste", func() {
				s.pasting[which], s.pasted = true, ""
				browser.Focus("#paste-text")
			}).ID(key+"-paste").Class("quiet").Label("Paste the "+key+"’s army"),
			widget.IconButton("trash", "Clear the "+key+"’s army", func() {
				s.ReplaceBy(func(st *state) { st.setArmy(which, tyrians.Army{}) }, journal.Cleared)
			}).ID(key+"-clear").Disabled(st.side(which).Army.Total() == 0),
		).Class(sideClasses[which]))
	}
	muster := ui.El(".muster")
	for i, unit := range st.world.Units {
		row := ui.El(".muster-row", ui.El(".muster-name", picture(unit), ui.Say("span", unit.Name)))
		for _, which := range sides {
			count := func(st *state) *int { return &st.side(which).Army[i] }
			field := s.whole(armyKeys[which]+"-"+unit.Key, "Count", 0, tyrians.MaxCount, count)
			field.Name = sideNames[which] + ": " + unit.Name
			canJoin := which == defender || unit.Class != tyrians.Militia
			row.Add(ui.El(".muster-cell", ui.If(canJoin, field.View())).Class(sideClasses[which]).
				ClassIf(field.Value == 0, "none").ClassIf(field.Value >= 1_000_000, "long"))
		}
		muster.Add(row)
	}
	empty := widget.Error("The attacking army is empty. Enter at least one soldier.").ID("no-attackers")
	return widget.Panel("", head, ui.If(st.battle.Attacker.Army.Total() == 0, empty), muster).ID("armies")
}

func (s *screen) pasteSheet(st state, which side) *ui.Node {
	if !s.pasting[which] {
		return nil
	}
	dismiss := func() { s.pasting[which] = false }
	reading, err := readArmy(st.world, which, s.pasted)
	field := widget.TextField{ID: "paste-text", Label: "Names and counts, or a row of numbers", Value: s.pasted,
		Rows: 4, Placeholder: "6,000 spearmen, 250 rams", OnInput: func(text string) { s.pasted = text }}
	if err != nil && strings.TrimSpace(s.pasted) != "" {
		field.Error = "This cannot be read: " + err.Error() + "."
	}
	order := say.Each(st.world.Units, func(unit tyrians.Unit) string { return unit.Name })
	understood := ui.Say("h3", "Understood: "+say.Count(reading.Army.Total(), "soldier")).Attr("role", "status")
	const ambiguous = "A space or comma here could part two counts or group thousands. " +
		"If this reading is wrong, put semicolons between the counts."
	rowOrder := widget.Hint("A row of numbers is taken in this order: " + strings.Join(order, ", ") + ".")
	army := troops(st.world, reading.Army).Class(sideClasses[which])
	return widget.Sheet("Paste the "+sideKeys[which]+"’s army", dismiss,
		field.View(),
		ui.If(err == nil, ui.El("#understood.stack", understood, army)),
		ui.If(reading.Ambiguous, widget.Assumed(ambiguous)),
		ui.If(err != nil || reading.Row > 0, rowOrder),
		widget.Button("Use this army", func() {
			s.Change(func(st *state) { st.setArmy(which, reading.Army) })
			dismiss()
		}).ID("paste-use").Class("primary").Disabled(err != nil))
}

// conditions returns the fields for whatever this world has besides armies and artifacts.
func (s *screen) conditions(st state) *ui.Node {
	w, b := st.world, st.battle
	wall := s.whole("wall", "Wall level", 0, tyrians.MaxWall, func(st *state) *int { return &st.battle.Wall })
	wall.Suffix = times(w.WallFactor(b.Wall))
	morale := s.whole("morale", "Morale", w.LeastMorale, tyrians.MaxMorale, func(st *state) *int {
		return &st.battle.Morale
	})
	morale.Suffix = "%"
	setLuck := func(luck int64) { s.Change(func(st *state) { st.battle.Luck = tyrians.Permille(luck) }) }
	luck := widget.NumberField{ID: "luck", Label: "Luck", Suffix: "%", Range: luckRange}
	luck.Value, luck.OnChange = int64(b.Luck), setLuck
	slider := ui.El("input#luck-slider").Attr("type", "range").Label("Luck").Int("min", -25).Int("max", 25).
		Attr("aria-valuetext", luckWords(b.Luck)).Value(strconv.Itoa(int(b.Luck)/10)).
		On("focus", ui.Event.Ignore).
		On("input", func(e ui.Event) {
			ui.Revise() // the luck field drops what was typed into it
			setLuck(10 * int64(e.Element().Get("valueAsNumber").Int()))
		})
	targets := targetNames
	if w.Faithless == 0 && b.Target != tyrians.AtChurch {
		targets = targets[:tyrians.AtChurch]
	}
	faith := func(which side) *ui.Node {
		return ui.If(w.Faithless > 0, s.chip(sideKeys[which]+"-faithless", "", sideNames[which]+" has no faith",
			func(st *state) *bool { return &st.side(which).Faithless }).Class(sideClasses[which]))
	}
	calculator := widget.Action("chart", "From points", func() { s.moraleOpen = true }).ID("morale-calculator")
	aim := func(i int) { s.Change(func(st *state) { st.battle.Target = tyrians.Target(i) }) }
	building := s.whole("building", targetNames[b.Target]+" level", 0, w.TopLevel(b.Target), func(st *state) *int {
		return &st.battle.Building
	})
	alliance := func(id, label string, level func(*state) *int) *ui.Node {
		return s.whole(id, label, 0, tyrians.MaxAllianceLevel, level).View()
	}
	night := s.chip("night", "clock", "Night", func(st *state) *bool { return &st.battle.Night })
	monument := s.chip("monument", "flag", "Unity Monument", func(st *state) *bool { return &st.battle.Monument })
	return widget.Panel("Conditions", ui.El(".pairs",
		morale.View(), calculator.Label("Morale calculator: from points"),
		luck.View(), slider,
		widget.Select("target", "Catapults aim at", targets, int(b.Target), aim),
		ui.If(b.Target != tyrians.AtWall, building.View()),
		wall.View(),
		ui.If(w.Night > 0, night.Class("defence")),
		ui.If(w.TowerLevel > 0, alliance("tower", "Alliance tower", func(st *state) *int { return &st.battle.Tower })),
		ui.If(w.AltarLevel > 0, alliance("altar", "Altar of Honour", func(st *state) *int { return &st.battle.Altar })),
		ui.If(w.Monument > 0, monument.Class("defence whole-row")),
		faith(attacker), faith(defender)))
}

func (s *screen) artifacts(st state) *ui.Node {
	muster, inUse, idle := ui.El(".muster"), 0, false
	for i, name := range artifactNames[:st.world.Artifacts] {
		row := ui.El(".muster-row.artifact", ui.Say(".muster-name", name))
		for _, which := range sides {
			artifact := st.side(which).Artifacts[i]
			id, owner := sideKeys[which]+"-"+artifactKeys[i], sideNames[which]+": "+name
			if artifact.Size > 0 {
				inUse++
				idle = idle || artifact.Effect == usualEffects[1-which]
			}
			size := widget.NumberField{
				ID: id, Label: "Bonus", Name: owner + " bonus", Value: int64(artifact.Size), Range: artifactRange,
				Suffix: "%",
				OnChange: func(n int64) {
					s.Change(func(st *state) { st.side(which).Artifacts[i].Size = tyrians.Permille(n) })
				},
			}
			effect := widget.Dropdown(effectNames, int(artifact.Effect), func(n int) {
				s.Change(func(st *state) { st.side(which).Artifacts[i].Effect = tyrians.Effect(n) })
			})
			cell := ui.El(".muster-cell", size.View(), effect.ID(id+"-effect").Label(owner+" effect"))
			row.Add(cell.Class(sideClasses[which]).ClassIf(artifact.Size == 0, "none"))
		}
		muster.Add(row)
	}
	title := "Artifacts"
	if inUse > 0 {
		title += " (" + say.Number(inUse) + " in use)"
	}
	head := ui.El(".muster-row", ui.El("span"),
		ui.El(".muster-side.attack", ui.Say("h2", "Attacker")), ui.El(".muster-side.defence", ui.Say("h2", "Defender")))
	const wasted = "An attacker’s defence bonus and a defender’s attack bonus change nothing in this battle."
	return ui.If(st.world.Artifacts > 0, widget.Panel("", widget.Details(title,
		widget.Hint("Enter each artifact’s size and effect as the game shows them. Bonuses of one kind add up."),
		head,
		muster,
		ui.If(idle, widget.Note(wasted)),
	).ID("artifacts")))
}
