package tyriansui

import (
	"time"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/tyrians"
)

var orderVerbs = [...]string{"attack", "spy", "send reinforcements"}

func (s *screen) protectionView(st state) *ui.Node {
	return ui.El(".columns", s.rulings(st), ui.El(".stack", s.players(st), widget.Panel("The attacker’s order",
		widget.Segmented("Order", []string{"Attack", "Spy", "Reinforce"}, int(st.order), func(i int) {
			s.Change(func(st *state) { st.order = tyrians.Order(i) })
		}).ID("order"),
		widget.Segmented("Sent to", []string{"Player", "Abandoned", "Valley"}, int(st.place), func(i int) {
			s.Change(func(st *state) { st.place = tyrians.Place(i) })
		}).ID("place"),
		widget.Check("shielded", "Defender has beginner or sleep protection", st.shielded, func(on bool) { s.Change(func(st *state) { st.shielded = on }) }),
		timeField("at", "Dispatched at (now, if empty)", st.at, &s.timeDrafts[0], func(t time.Time) { s.Change(func(st *state) { st.at = t }) }),
		timeField("exposed-until", "The weaker player’s protection is already lifted until", st.exposedUntil, &s.timeDrafts[1], func(t time.Time) {
			s.Change(func(st *state) { st.exposedUntil = t })
		}),
		ui.If(!st.at.IsZero() || !st.exposedUntil.IsZero(), widget.Button("Clear the times", func() {
			s.Change(func(st *state) { st.at, st.exposedUntil = time.Time{}, time.Time{} })
		}).ID("clear-times")),
		widget.Hint("Times are on this device’s clock. Only the moment of dispatch counts: troops on their way go on whatever changes."))))
}

func (s *screen) rulings(st state) *ui.Node {
	w, order := st.world, st.dispatch(time.Now())
	ruling := w.Judge(order)
	reply := w.Judge(tyrians.Dispatch{From: order.To, To: order.From, At: order.At, ExposedUntil: order.ExposedUntil})
	title := "The attacker may " + say.Either(ruling.Allowed(), "", "not ") + orderVerbs[st.order]
	afterwards := ""
	if ruling.Reason == tyrians.GivesUp {
		title += ", but loses protection"
		afterwards = " After this dispatch the defender may do both, until " + dateWords(ruling.Until) + "."
	}
	stats := widget.Stats()
	for _, which := range sides {
		stats.Add(widget.Stat(sideNames[which]+"’s protection points", say.Number(w.ProtectionPoints(st.players[which]))).Class(sideClasses[which]))
	}
	return ui.El("section#protection.panel.outcome", widget.Verdict(title), stats,
		ui.El("p#ruling.fact.attack", widget.Icon("sword"), ui.Text(rulingWords(w, ruling, "attacker", "defender", st.exposedUntil))),
		ui.If(st.place == tyrians.Settlement, ui.El("p#reply.fact.defence", widget.Icon("shield"),
			ui.Text(rulingWords(w, reply, "defender", "attacker", st.exposedUntil)+say.Either(reply.Reason == tyrians.Protected, afterwards, "")))),
		ui.If(w.ProtectionRatio > 0 && st.place == tyrians.Settlement, widget.Hint("The limit is "+say.Number(w.ProtectionRatio)+":1, and exactly that is allowed. Against this defender it is "+
			say.Number(w.ProtectionRatio*w.ProtectionPoints(order.To))+" protection points.")),
		ui.If(st.place == tyrians.Settlement, s.moraleResult(st)),
	).Label("Protection").Bool("data-allowed", ruling.Allowed()).ClassIf(ruling.Allowed() && ruling.Reason != tyrians.GivesUp, "decisive")
}

func (s *screen) players(st state) *ui.Node {
	both := ui.El("#players.sides")
	for _, which := range sides {
		player := func(st *state) *tyrians.Player {
			st.playersGiven = true
			return &st.players[which]
		}
		key := sideKeys[which]
		points := s.whole(key+"-points", "Points", 0, tyrians.MaxPoints, func(st *state) *int { return &player(st).Points })
		settlements := s.whole(key+"-settlements", "Settlements", 1, tyrians.MaxSettlements, func(st *state) *int { return &player(st).Settlements })
		points.Name, settlements.Name = sideNames[which]+": points of all settlements", sideNames[which]+": settlements"
		both.Add(widget.Panel(sideNames[which], points.View(), settlements.View()).Class(sideClasses[which]))
	}
	return ui.El(".stack", both, widget.Hint("Points are those of all a player’s settlements together."+
		say.Either(st.world.SettlementPoints > 0, " Each settlement after the first adds "+say.Number(st.world.SettlementPoints)+" to them.", "")))
}

// moraleResult returns the calculated morale, with the button that fills the battle's field.
func (s *screen) moraleResult(st state) *ui.Node {
	return ui.El(".stack",
		ui.El(".row.nowrap", widget.Stat("Attacker’s morale", say.Number(st.morale())+"%").ID("calculated-morale").Class("grow"),
			widget.Button("Use in battle", func() {
				if _, refused := browser.Find(`#players [aria-invalid="true"]`); !refused {
					s.Change(func(st *state) { st.battle.Morale, st.playersGiven = st.morale(), true })
					s.moraleOpen = false
					s.show(battleView)
				}
			}).ID("use-morale").Class("primary")),
		ui.If(st.world.Estimated, widget.Assumed("Tyrians does not publish its morale formula. This estimate uses that of Tribal Wars, on protection points.")))
}

func (s *screen) moraleSheet(st state) *ui.Node {
	if !s.moraleOpen {
		return nil
	}
	return widget.Sheet("Morale calculator", func() { s.moraleOpen = false }, s.players(st), s.moraleResult(st))
}
