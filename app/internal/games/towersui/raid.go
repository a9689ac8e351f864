package towersui

import (
	"strings"

	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
	"battlecalc/units/numeral"
)

func (s *screen) raidView() *ui.Node {
	st := s.State()
	raid := st.Raid()
	payout := raid.Settle(st.Assumptions())
	fields := []state.Field{state.Target, state.Breach, state.Arrived, state.Fallen, state.Loot, state.Healing}
	if raid.Target == towers.City {
		fields = append(fields, state.Towers, state.BountiesToday)
	}
	const costs = "Costs are what the units took to train, in Imperials. " +
		"The game does not say how much loot a breach brings, so enter what you expect."
	permission := st.Approach().Permission()
	verdict := "The raid " + profitWords(payout.AttackerProfit, "pays ", "loses ", "breaks even")
	if !permission.Allowed() {
		verdict = "You may not attack: " + s.obstacles(permission)
	}
	return widget.AnswerFirst(verdict, s.raidOutcome(verdict, raid, payout), ui.El(".stack",
		widget.Panel("The raid", s.controls(fields...), widget.Hint(costs)).Class("attack"),
		ui.Secondary(s.permissionCard),
		ui.Secondary(func() *ui.Node { return s.escortCard(raid, payout) }),
		ui.Secondary(func() *ui.Node { return s.chestCard(raid, payout) }),
	))
}

func profitWords(profit towers.Money, pays, loses, even string) string {
	if profit == 0 {
		return even
	}
	return say.Either(profit > 0, pays, loses) + money(max(profit, -profit)) + " Imperials"
}

func (s *screen) raidOutcome(verdict string, raid towers.Raid, p towers.Payout) *ui.Node {
	sum := money(p.Loot) + " loot + " + money(p.Attacker.Amount) + " bounty − " + money(raid.Fallen) + " fallen − " +
		money(raid.Healing) + " healing" + say.Either(raid.BossFell(), " − "+money(p.FoodLost)+" boss food", "")
	if !s.State().Approach().Permission().Allowed() {
		sum = "Were it allowed, it would " + profitWords(p.AttackerProfit, "pay ", "lose ", "break even") + ": " + sum
	}
	short := "The chest " + say.Either(p.InChest == 0, "is empty", "holds only "+money(p.InChest)) +
		", so you cannot take the " + money(raid.Loot) + " that you expect."
	knownShort := raid.Breach > 0 && p.InChest < raid.Loot && (raid.ChestKnown || p.InChest == 0)
	shield := say.Either(p.ShieldHours > 0, say.Number(p.ShieldHours)+" h", "None")
	noBounty := widget.Note("No bounty for the attacker: " + withheld(p.Attacker.Withheld) + ".")
	holding := s.reading(state.HoldBelowHalf, "0% breach.", "any breach below 50%.")
	var falling say.Phrases
	falling.If(!raid.ChestKnown, "loot")
	falling.If(raid.Target == towers.Fortress, "points")
	looted := raid.Target != towers.City && raid.ChestEmptied > 0 && raid.ChestEmptied < towers.Whole
	return widget.Outcome(verdict,
		widget.Hint(sum),
		ui.If(knownShort, widget.Note(short).ID("short-chest")),
		s.sourceNote(),
		widget.Stats(
			widget.Stat("Attacker’s bounty", money(p.Attacker.Amount)).Class("attack"),
			widget.Stat("Defender’s bounty", money(p.Defender.Amount)).Class("defence"),
			widget.Stat("Siege bonus", "+"+say.Number(p.Siege)+"%").Class("attack"),
			widget.Stat("Their shield", shield).Class("defence"),
			widget.Stat("Your shield", say.Either(p.EndsOwnShield, "Ends", "Stays")).Class("attack"),
			widget.Stat("Attack points", say.Either(p.Points > 0, factor(p.Points), "None")).Class("attack")),
		ui.If(p.Attacker.Withheld != towers.Paid, noBounty),
		ui.If(raid.Target == towers.City && raid.Breach < 50*towers.Percent,
			s.assumed("Holding, which makes the defender’s bounty ×1.5, means "+holding)),
		ui.If(looted && falling != nil, widget.Assumed("The "+say.List(falling)+" will shrink with the chest.")),
		widget.Details("The working", raidWorking(raid, p)),
	).Attr("data-siege", say.Number(p.Siege)).Attr("data-shield-hours", say.Number(p.ShieldHours)).
		Attr("data-attacker-bounty", numeral.Format(int64(p.Attacker.Amount), moneyPlaces)).
		Attr("data-defender-bounty", numeral.Format(int64(p.Defender.Amount), moneyPlaces))
}

func (s *screen) sourceNote() *ui.Node {
	source := s.State().Int(state.Source)
	if source == state.Typed {
		return nil
	}
	text := "The breach and the costs came from the simulator"
	text += say.Either(source == state.SimulatedOnExamples, ", on example stats. ", ". ")
	own := func() { s.Set(s.State().With(state.Source, state.Typed)) }
	return widget.Assumed(text).ID("source").Add(ui.Say("button.inline", "They are now my own").OnTap(own))
}

func withheld(reason towers.Withheld) string {
	return [...]string{
		towers.NotACity: "only player cities pay it", towers.BreachTooLow: "it starts at 50% breach",
		towers.DailyLimit: "all 3 of today’s are paid", towers.BossAbsent: "the boss must arrive",
	}[reason]
}

func bountyWorking(b towers.Bounty, cost towers.Money) string {
	if b.Withheld != towers.Paid {
		return "None: " + withheld(b.Withheld) + "."
	}
	sum := percent(b.Rate) + " of " + money(cost) + ", " + factor(b.Factor) + " = " + money(b.Amount)
	return sum + ". The game does not say how it rounds."
}

func raidWorking(raid towers.Raid, p towers.Payout) *ui.Node {
	list := ui.El("dl.working")
	const siege = "At a player city, +1% hit points and damage to towers for each finished tower past 20, " +
		"up to +50%. It adds to squad items."
	shields := "None after a complete hold, 9 h below 50% breach, and 16 h from there."
	shields += " A new city has " + say.Number(towers.FoundingShieldHours) + " h."
	ownShield := "Attacking " + say.Either(p.EndsOwnShield, "a player city ends it.", "a place leaves it standing.")
	const attackPoints = "From 50% breach, a multiple of what the target’s defence is worth: " +
		"×1 for a city, ×0.25 for a fortress with a full chest, and none elsewhere."
	loot := percent(p.Escort) + " of the " + money(min(raid.Loot, p.InChest)) + " that " +
		say.Either(p.InChest < raid.Loot, "the chest holds.", "you expect.")
	for _, line := range [...][2]string{
		{"Attacker’s bounty", bountyWorking(p.Attacker, raid.Arrived)},
		{"Defender’s bounty", bountyWorking(p.Defender, raid.Fallen)},
		{"Siege bonus", siege},
		{"Their shield", shields},
		{"Your shield", ownShield},
		{"Attack points", attackPoints},
		{"Loot", say.Either(raid.Breach == 0, "None, as nobody arrives.", loot)},
	} {
		list.Add(ui.Say("dt", line[0]), ui.Say("dd", line[1]))
	}
	return list
}

func (s *screen) obstacles(p towers.Permission) string {
	var reasons say.Phrases
	reasons.If(p.TooWeak, "their defence is "+say.Number(p.LeastDefence-s.State().Int(state.Defence))+" too low")
	reasons.If(p.Shielded, "they are shielded")
	reasons.If(p.WaitMinutes > 0, "wait "+hours(p.WaitMinutes)+" more")
	return strings.Join(reasons, ", and ")
}

func (s *screen) permissionCard() *ui.Node {
	approach := s.State().Approach()
	if approach.Target != towers.City {
		return question("permission", "May I attack?", "Yes: only player cities are protected")
	}
	p := approach.Permission()
	answer := say.Either(p.Allowed(), "Yes, you may attack", "No: "+s.obstacles(p))
	targets := "You may attack cities with a defence of " + say.Number(p.LeastDefence) + " or more, 70% of your score"
	return question("permission", "May I attack?", answer,
		s.controls(state.AttackScore, state.Defence), s.controls(state.Shielded, state.AttackedBefore),
		ui.If(approach.Attacked, s.controls(state.HoursAgo)),
		widget.Hint(targets+", and the same one again after "+say.Number(towers.RematchHours)+" h."),
	).Bool("data-allowed", p.Allowed())
}

func (s *screen) escortCard(raid towers.Raid, p towers.Payout) *ui.Node {
	answer := "No boss, so no penalty"
	if raid.WithBoss {
		penalty := "−" + percent(towers.Whole-p.Escort) + " loot, item chance and points"
		answer = say.Either(p.Escort == towers.Whole, "A full escort: no penalty", penalty)
	}
	const unknownSize = "You get a boss bonus too. The game does not give its size, so the total leaves it out."
	bonus := say.Either(p.BossBonus == towers.Paid, unknownSize, "No boss bonus: "+withheld(p.BossBonus)+".")
	if raid.BossFell() {
		bonus = "Unless it arrives, it falls, and loses " + money(p.FoodLost) + " of food."
	}
	fateField := say.Either(raid.BossFell(), state.LevelFood, state.BossBonusesToday)
	penalties := s.assumed("The penalties " + s.reading(state.EscortCompounds, "add up.", "multiply."))
	return question("escort-card", "Boss escort", answer,
		widget.Row(s.control(state.WithBoss), ui.If(raid.WithBoss, s.control(state.BossArrived)),
			ui.If(raid.WithBoss && raid.BossStranded, s.control(state.BossStranded))),
		ui.If(raid.WithBoss, s.controls(state.Escort, fateField)),
		ui.If(raid.WithBoss, widget.Note(bonus)),
		widget.Hint("The boss needs 5 waves with units beside it. Each one short costs 15%."),
		ui.If(raid.WithBoss && raid.EscortWaves < towers.FullEscort-1, penalties))
}

func (s *screen) chestCard(raid towers.Raid, p towers.Payout) *ui.Node {
	card := question("chest", "Loot at risk", "At most "+money(p.InChest)+" can be taken")
	if raid.Target != towers.City {
		if !raid.ChestKnown {
			card = question("chest", "Loot at risk", percent(towers.Whole-raid.ChestEmptied)+" of the chest is left")
		}
		return card.Add(s.controls(state.ChestEmptied, state.DailyChest),
			widget.Hint("Each place has a chest for you, which is full again at midnight."))
	}
	c := s.State().WarChest()
	cut := say.Either(c.AtRisk < c.Filled, ", and is cut to the balance", "")
	return card.Add(s.controls(state.Income, state.Balance),
		widget.Hint("The war chest holds half the income, "+money(c.Filled)+cut+
			". This raid takes "+money(p.Loot)+" and leaves "+money(p.InChest-p.Loot)+" in it."),
		widget.Details("Try another raid", s.controls(state.Looted),
			widget.Hint("That one takes "+money(c.Taken)+" and leaves "+money(c.Left)+".")).ID("other-raid"))
}
