package tyriansui

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/tyrians"
	"battlecalc/units/tyriansunits"
)

func (s *screen) trainView(st state) *ui.Node {
	c := &s.conquest
	return ui.El(".siege",
		s.trainOutcome(st, c),
		pinned(st, trainVerdict(st, c), s.marchList(st, c), s.targetPanel(st), s.modifiers(st)),
		ui.El(".siege-results.stack", s.trainSolvers(st, c), widget.Panel("Saved trains", s.savedTrains().View())),
		s.marchSheet(st))
}

// noblesOf counts the noblemen of some attacks.
func noblesOf(w tyriansunits.World, arrivals ...tyrians.Arrival) (sent, left int) {
	for _, a := range arrivals {
		sent += w.Count(a.Report.Attacker.Sent, tyrians.Noble)
		left += w.Count(a.Report.Attacker.Left, tyrians.Noble)
	}
	return sent, left
}

// untilConquest leaves out the attacks that surely land after the conquest, and so never meet the defenders.
func untilConquest(arrivals []tyrians.Arrival) []tyrians.Arrival {
	if taken := slices.IndexFunc(arrivals, func(a tyrians.Arrival) bool { return a.Chance == 1 }); taken >= 0 {
		return arrivals[:taken+1]
	}
	return arrivals
}

func finalChance(arrivals []tyrians.Arrival) float64 { return arrivals[len(arrivals)-1].Chance }

func trainVerdict(st state, c *conquest) string {
	if c.err != nil {
		return unknownVerdict
	}
	sent, left := noblesOf(st.world, untilConquest(c.atLuck)...)
	if sent == 0 {
		return "No " + nobleWord(st.world, 1) + " marches, so nothing is conquered"
	}
	return fateWords(st.world, sent, left) + ": " + chanceWords(finalChance(c.atLuck)) + " to conquer"
}

// earlyFallWords warns of attacks that may land after the conquest.
func earlyFallWords(w tyriansunits.World, arrivals []tyrians.Arrival) string {
	const later = " What lands after that hits your own troops."
	if needed := len(untilConquest(arrivals)); needed < len(arrivals) {
		return "The " + placeWord(w) + " falls by attack " + say.Number(needed) + "." + later
	}
	earlier := arrivals[:len(arrivals)-1]
	if len(earlier) == 0 || finalChance(earlier) == 0 {
		return ""
	}
	chance := chanceWords(finalChance(earlier))
	return "The " + placeWord(w) + " may fall before the last attack (" + chance + ")." + later
}

func (s *screen) trainOutcome(st state, c *conquest) *ui.Node {
	w, panel := st.world, widget.Outcome(trainVerdict(st, c))
	if c.err != nil {
		return panel.Add(s.unknownDefender(st))
	}
	chances := func(arrivals []tyrians.Arrival) string {
		return strings.Join(say.Each(arrivals, func(a tyrians.Arrival) string {
			return strconv.FormatFloat(a.Chance, 'f', -1, 64)
		}), ",")
	}
	panel.Attr("data-chances", chances(c.atLuck)).Attr("data-worst-chances", chances(c.atWorst))
	needed := untilConquest(c.atLuck)
	sent, left := noblesOf(w, needed...)
	_, leftAtWorst := noblesOf(w, c.atWorst[:len(needed)]...)
	atWorst := ""
	if fate := fateWords(w, sent, leftAtWorst); leftAtWorst != left {
		atWorst = fate + " at the worst luck."
	}
	least, most := w.LoyaltyTaken()
	even := "Every attack has the same luck, and a " + nobleWord(w, 1) + " takes " + say.Number(least) + " to " +
		say.Number(most) + " loyalty, each as likely as the next."
	reports := make([]tyrians.Report, len(c.atLuck))
	for i, a := range c.atLuck {
		reports[i] = a.Report
	}
	return panel.ClassIf(left == sent && finalChance(c.atLuck) >= float64(st.chanceGoal)/1000, "decisive").Add(
		widget.Stats(
			widget.Stat("At luck "+luckWords(st.battle.Luck), chanceWords(finalChance(c.atLuck))).Class("attack"),
			widget.Stat("At the worst luck", chanceWords(finalChance(c.atWorst))).ID("worst-chance").Class("attack")),
		widget.Fact("skull", atWorst), widget.Fact("flag", earlyFallWords(w, c.atLuck)),
		attackRuling(st), widget.Assumed(even), s.assumptions(st, reports...))
}

func (s *screen) targetPanel(st state) *ui.Node {
	defenders := troops(st.world, st.battle.Defender.Army)
	if st.battle.Defender.Army.Total() == 0 {
		defenders = ui.Say("p", say.Either(st.defenderUnknown(), unknownVerdict+".", "No defenders."))
	}
	loyalty := s.whole("loyalty", "Loyalty", 1, tyrians.MaxLoyalty, func(st *state) *int { return &st.train.Loyalty })
	edit := widget.Action("edit", "Defenders", func() { s.show(battleView) }).Label("Edit the defenders in Battle")
	return widget.Panel("The "+placeWord(st.world), defenders, s.reportCard(st, &analysis{}),
		ui.El(".pairs.bottom-aligned", loyalty.View(), edit), s.pasteButton()).ID("train-target").Class("defence")
}

func (s *screen) savedTrains() widget.Saved {
	return widget.Saved{
		ID: "trains", Shelf: s.host.Journal.Shelf("trains"), Noun: "Train", Say: s.host.SayWithUndo,
		Data: func() string {
			st := s.State()
			game := link.Values{{Key: "world", Value: say.Either(st.world.IsTribalWars(), "tribalwars", "tyrians")}}
			return append(game, encodeMarches(st.world, st.marches())...).String()
		},
		Load: func(data string) error {
			var saved, marches []tyrians.March
			err := link.Read(data, func(r *link.Reader) {
				world := stockWorld(r.Choice("world", worldKeys[:]...))
				saved = decodeMarches(r, world)
				marches = movedMarches(saved, world, s.State().world)
			})
			if err == nil {
				s.ReplaceBy(func(st *state) { st.train.Marches = marches }, journal.ByLoad)
				browser.Reveal("#outcome")
			}
			if err == nil && soldiersOf(marches) < soldiersOf(saved) {
				s.host.Warn(droppedByWorld)
			}
			return err
		},
	}
}
