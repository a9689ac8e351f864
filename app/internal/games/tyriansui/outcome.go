package tyriansui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/tyrians"
)

func losses(r *tyrians.Report, which side) *tyrians.Losses {
	if which == attacker {
		return &r.Attacker
	}
	return &r.Defender
}

func (s *screen) outcome(st state, a *analysis) *ui.Node {
	panel := widget.Outcome(verdict(a))
	if a.err != nil {
		return panel.Add(widget.Hint("Enter or paste an attacking army. The defender may be empty."), attackRuling(st))
	}
	r, bars := &a.report, ui.El(".bars")
	for _, which := range sides {
		l := losses(r, which)
		sent, left := l.Sent.Total(), l.Left.Total()
		figures := "no troops"
		if sent > 0 {
			figures = "loses " + percent(sent-left, sent)
		}
		name, bar := ui.Say("span.hp-name", sideNames[which]), widget.Bar(sent, left, sent)
		bars.Add(ui.El(".hp-body", name, ui.Say("span.hp-figures", figures), bar).Class(sideClasses[which]))
		widget.SetList(panel, "data-"+sideKeys[which]+"-losses", armyText(st.world, l.Sent, l.Lost))
	}
	b, fought := st.battle, r.Outcome != tyrians.OnlyScouting
	panel.Int("data-wall", r.WallAfter).Int("data-building", r.BuildingAfter)
	chance := widget.Stat("Chance to win", percent(a.sweep.Wins, tyrians.LuckSteps)).ID("chance").Class("attack")
	building := widget.Stat(targetNames[b.Target], change(b.Building, r.BuildingAfter))
	odds := say.Either(fought, "Shown at luck "+luckWords(b.Luck)+". ", "") + oddsWords(a)
	return panel.ClassIf(r.Outcome == tyrians.AttackerWins, "decisive").Add(
		bars,
		widget.Stats(
			ui.If(fought, chance),
			widget.Stat("Wall", change(b.Wall, r.WallAfter)),
			ui.If(b.Target != tyrians.AtWall, building)),
		widget.Fact("dice", odds).ID("odds"),
		attackRuling(st),
		s.assumptions(st, r))
}

func change(before, after int) string { return say.Number(before) + " → " + say.Number(after) }

// attackRuling says whether the attack may leave at all, once the players are known.
func attackRuling(st state) *ui.Node {
	if !st.playersGiven {
		return nil
	}
	order := st.dispatch(time.Now())
	order.Order = tyrians.Attack
	ruling := st.world.Judge(order)
	words := rulingWords(st.world, ruling, "attacker", "defender", st.exposedUntil)
	return widget.Fact("shield", words).ID("protection").Bool("data-allowed", ruling.Allowed())
}

func (s *screen) assumptions(st state, r *tyrians.Report) *ui.Node {
	w, edited := st.world, st.world.Edits() != ""
	correct := ui.Say("button#correct.inline-link", "Correct them").OnTap(func() { s.show(worldView) })
	luckArtifacts := false
	for _, which := range sides {
		for _, artifact := range st.side(which).Artifacts[:w.Artifacts] {
			luckArtifacts = luckArtifacts || artifact.Effect == tyrians.AddsLuck && artifact.Size > 0
		}
	}
	nobodyLeft := r.Outcome == tyrians.BothFall || r.Outcome == tyrians.DefenderHolds && r.Defender.Sent.Total() == 0
	estimates := "Tyrians does not publish its unit stats, so these are estimates"
	estimates += say.Either(edited, ", with edits. ", ". ")
	const addedLuck = "Luck from artifacts comes on top of the ±25%, and the defender’s is taken off the attacker’s."
	return ui.El(".stack",
		ui.If(w.Estimated, widget.Assumed(estimates).Add(correct)),
		ui.If(!w.Estimated && edited, widget.Note("This world is edited: its figures are not those of "+w.Name+".")),
		ui.If(luckArtifacts, widget.Assumed(addedLuck)),
		ui.If(nobodyLeft, widget.Assumed("No real report confirms a battle that leaves nobody standing.")))
}

func reportPanel(st state, a *analysis) *ui.Node {
	r := &a.report
	panel := resultPanel("report", "Report", st.world)
	for _, which := range sides {
		l := losses(r, which)
		var rows [][]*ui.Node
		population := 0
		for i, unit := range st.world.Units {
			if population += l.Lost[i] * unit.Population; l.Sent[i] > 0 {
				name := ui.El("span.muster-name", picture(unit), ui.Say("span", unit.Name))
				cells := widget.Cells(say.Number(l.Sent[i]), say.Number(l.Lost[i]), say.Number(l.Left[i]))
				rows = append(rows, append([]*ui.Node{name}, cells...))
			}
		}
		headings := []string{sideNames[which], "Sent", "Lost", "Left"}
		table := widget.Table(sideNames[which]+"’s troops", headings, rows)
		summary := "Population lost: " + say.Number(population) + "."
		if which == attacker {
			summary += " The survivors can carry " + say.Number(r.Carry) + "."
		}
		if len(rows) == 0 {
			table, summary = nil, "The settlement has no defenders."
		}
		casualties := ui.El(".casualties", table, widget.Hint(summary))
		panel.Add(casualties.ID(sideKeys[which] + "-report").Class(sideClasses[which]))
	}
	return panel.Add(ui.If(r.NumberOfRounds > 0, widget.Details("Working", working(st, r)).ID("working")))
}

type factor struct {
	name  string
	value float64
}

// product writes the factors that changed something.
func product(total float64, factors ...factor) string {
	var parts say.Phrases
	for _, f := range factors {
		parts.If(f.value != 1, f.name+" "+times(f.value))
	}
	if len(parts) == 0 {
		return "×1"
	}
	return times(total) + " (" + strings.Join(parts, ", ") + ")"
}

func working(st state, r *tyrians.Report) *ui.Node {
	list, m := ui.El("dl.working"), r.Modifiers
	line := func(term, text string) { list.Add(ui.Say("dt", term), ui.Say("dd", text)) }
	wall := fmt.Sprintf("level %d before, %d in the fight", st.battle.Wall, r.WallInFight)
	wall += fmt.Sprintf(", %d after the rams", r.WallAfterRams)
	wall += say.Either(st.battle.Target == tyrians.AtWall, ", "+say.Number(r.WallAfter)+" after the catapults", "")
	line("Wall", wall)
	line("Attack", product(m.Attack(), factor{"morale", m.Morale}, factor{"luck", m.Luck},
		factor{"faith", m.AttackerFaith}, factor{"tower and artifacts", m.AttackBonus}))
	defence := product(m.Defence(), factor{"wall", m.Wall}, factor{"night", m.Night}, factor{"monument", m.Monument},
		factor{"faith", m.DefenderFaith}, factor{"altar and artifacts", m.DefenceBonus})
	base := say.Either(m.BaseDefence > 0, ", then base defence +"+say.Number(m.BaseDefence)+" in round 1", "")
	line("Defence", defence+base)
	for i, round := range r.Rounds[:r.NumberOfRounds] {
		var against say.Phrases
		for class, name := range [...]string{"infantry", "cavalry", "archers"} {
			against.If(round.Attack[class] > 0, strength(round.Defence[class])+" against "+name)
		}
		if st.world.System == tyrians.Classic {
			against = []string{strength(round.Resistance())}
		}
		line("Round "+say.Number(i+1), "attack "+strength(round.Strength())+"; defence "+strings.Join(against, ", "))
	}
	return list
}

// strength rounds a figure that an edited world can push beyond the whole numbers.
func strength(value float64) string {
	if value > 1e15 {
		return strconv.FormatFloat(value, 'e', 3, 64)
	}
	return say.Number(int(value + 0.5))
}
