package tyriansui

import (
	"time"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/tyrians"
)

var orderVerbs = [...]string{"attack", "spy", "send reinforcements"}

func (s *screen) protectionView(st state) *ui.Node {
	const lifted = "The weaker player’s protection is already lifted until"
	const clock = "Times are on this device’s clock. " +
		"Only the moment of dispatch counts: troops on their way go on whatever changes."
	order := widget.Panel("The attacker’s order",
		widget.Segmented("Order", []string{"Attack", "Spy", "Reinforce"}, int(st.order), func(i int) {
			s.Change(func(st *state) { st.order = tyrians.Order(i) })
		}).ID("order"),
		widget.Segmented("Sent to", []string{"Player", "Abandoned", "Valley"}, int(st.place), func(i int) {
			s.Change(func(st *state) { st.place = tyrians.Place(i) })
		}).ID("place"),
		widget.Check("shielded", "Defender has beginner or sleep protection", st.shielded, func(on bool) {
			s.Change(func(st *state) { st.shielded = on })
		}),
		timeField("at", "Dispatched at (now, if empty)", st.at, &s.timeDrafts[0], func(t time.Time) {
			s.Change(func(st *state) { st.at = t })
		}),
		timeField("exposed-until", lifted, st.exposedUntil, &s.timeDrafts[1], func(t time.Time) {
			s.Change(func(st *state) { st.exposedUntil = t })
		}),
		ui.If(!st.at.IsZero() || !st.exposedUntil.IsZero(), widget.Button("Clear the times", func() {
			s.Change(func(st *state) { st.at, st.exposedUntil = time.Time{}, time.Time{} })
		}).ID("clear-times")),
		widget.Hint(clock))
	verdict, rulings := s.rulings(st)
	return widget.AnswerFirst(verdict, rulings, ui.El(".stack", s.players(st), order))
}

func (s *screen) rulings(st state) (verdict string, panel *ui.Node) {
	w, order := st.world, st.dispatch(time.Now())
	ruling := w.Judge(order)
	reply := w.JudgeReply(order)
	title := "The attacker may " + say.Either(ruling.Allowed(), "", "not ") + orderVerbs[st.order]
	if ruling.Reason == tyrians.GivesUp {
		title += ", but loses protection"
	}
	stats := widget.Stats()
	for _, which := range sides {
		points := say.Number(w.ProtectionPoints(st.players[which]))
		stats.Add(widget.Stat(sideNames[which]+"’s protection points", points).Class(sideClasses[which]))
	}
	answer := rulingWords(w, reply, "defender", "attacker", st.exposedUntil)
	if ruling.Reason == tyrians.GivesUp {
		answer = "After this dispatch, t" + answer[1:]
	}
	limit := "The limit is " + say.Number(w.ProtectionRatio) + ":1, and exactly that is allowed."
	most := say.Number(w.ProtectionRatio * w.ProtectionPoints(order.To))
	limit += " Against this defender it is " + most + " protection points."
	owned := st.place == tyrians.Settlement
	sent := rulingWords(w, ruling, "attacker", "defender", st.exposedUntil)
	panel = ui.El("section#protection.panel.outcome", widget.Verdict(title), stats,
		widget.Fact("sword", sent).ID("ruling").Class("attack"),
		ui.If(owned, widget.Fact("shield", answer).ID("reply").Class("defence")),
		ui.If(owned && w.ProtectionRatio > 0, widget.Hint(limit)),
		ui.If(owned, s.moraleResult(st)))
	panel.Label("Protection").Bool("data-allowed", ruling.Allowed())
	return title, panel.ClassIf(ruling.Allowed() && ruling.Reason != tyrians.GivesUp, "decisive")
}

func (s *screen) players(st state) *ui.Node {
	both := ui.El("#players.sides")
	for _, which := range sides {
		player := func(st *state) *tyrians.Player {
			st.playersGiven = true
			return &st.players[which]
		}
		key := sideKeys[which]
		points := s.whole(key+"-points", "Points", 0, tyrians.MaxPoints, func(st *state) *int {
			return &player(st).Points
		})
		settlements := s.whole(key+"-settlements", "Settlements", 1, tyrians.MaxSettlements, func(st *state) *int {
			return &player(st).Settlements
		})
		points.Name = sideNames[which] + ": points of all settlements"
		settlements.Name = sideNames[which] + ": settlements"
		counted := ui.If(st.world.SettlementPoints > 0, settlements.View())
		both.Add(widget.Panel(sideNames[which], points.View(), counted).Class(sideClasses[which]))
	}
	further := " Each settlement after the first adds " + say.Number(st.world.SettlementPoints) + " to them."
	return ui.El(".stack", both, widget.Hint("Points are those of all a player’s "+placeWord(st.world)+"s together."+
		say.Either(st.world.SettlementPoints > 0, further, "")))
}

// moraleResult returns the calculated morale, with the button that fills the battle's field.
func (s *screen) moraleResult(st state) *ui.Node {
	morale := widget.Stat("Attacker’s morale", say.Number(st.morale())+"%").ID("calculated-morale").Class("grow")
	const estimate = "Tyrians does not publish its morale formula. " +
		"This estimate uses that of Tribal Wars, on protection points."
	return ui.El(".stack",
		ui.El(".row.nowrap", morale,
			widget.Button("Use in battle", widget.UnlessInvalid(func() {
				s.Change(func(st *state) { st.battle.Morale, st.playersGiven = st.morale(), true })
				s.moraleOpen = false
				if st.view == protectionView {
					s.show(battleView)
				}
			})).ID("use-morale").Class("primary")),
		ui.If(st.world.Estimated, widget.Assumed(estimate)))
}

func (s *screen) moraleSheet(st state) *ui.Node {
	if !s.moraleOpen {
		return nil
	}
	return widget.Sheet("Morale calculator", func() { s.moraleOpen = false }, s.players(st), s.moraleResult(st))
}
