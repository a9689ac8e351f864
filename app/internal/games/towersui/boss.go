package towersui

import (
	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
)

// eraName gives the names that the game's FAQ puts a number to.
func eraName(era int) string {
	if named := [...]string{"None", "1, Stone", "2, Bronze", "3, Iron"}; era < len(named) {
		return named[era]
	}
	return say.Number(era)
}

func (s *screen) bossView() *ui.Node {
	st := s.State()
	refund := towers.SwitchRefund(st.Money(state.Bowl), st.Money(state.FoodEaten), st.Money(state.Training))
	hunger := "Hunger starts when the bowl has been empty for " + say.Number(towers.HungerHours) + " h."
	hunger += " Each researched unit era allows 5 levels, up to 70."
	return ui.El(".cards",
		s.bossOutcome(),
		widget.Panel("My boss", s.controls(state.BossLevel, state.Eras, state.BowlEmpty, state.Recovering),
			widget.Hint(hunger)).Class("attack"),
		s.eraLeadCard(), s.fallCard(),
		question("switch", "Switching animal", "You get "+money(refund)+" back",
			s.controls(state.Bowl, state.FoodEaten, state.Training),
			widget.Hint("The whole bowl, and 90% of the food and the training. The new boss starts at level 0.")),
	)
}

func (s *screen) bossOutcome() *ui.Node {
	st := s.State()
	level, condition, limit := st.Int(state.BossLevel), st.Condition(), towers.BossLevelCap(st.Int(state.Eras))
	slots, nextSlot := towers.BossItemSlots(level)
	verdict := "Your boss fights at full strength"
	switch {
	case level == 0:
		verdict = "Your boss can fight from level 1"
	case condition.Hungry || condition.Recovering:
		hungry := say.Either(condition.Recovering, "Hungry and recovering", "Hungry")
		verdict = say.Either(condition.Hungry, hungry, "Recovering")
		verdict += ": your boss fights at " + percent(condition.Strength())
	}
	empty := st.Minutes(state.BowlEmpty)
	hungerDue := widget.Note("It will be hungry in " + hours(towers.HungerHours*60-empty) + ".")
	eras := say.Count(towers.BossEra(level), "researched era")
	return widget.Outcome(verdict,
		widget.Stats(
			widget.Stat("Most stats", factor(condition.Strength())),
			widget.Stat("Throwing", factor(condition.Throwing())),
			widget.Stat("Era", eraName(towers.BossEra(level))),
			widget.Stat("Level cap", say.Number(limit)),
			widget.Stat("Item slots", say.Number(slots)),
			widget.Stat("Next slot at level", say.Either(nextSlot > 0, say.Number(nextSlot), "–"))).Class("attack"),
		widget.Hint("Throwing is throw rate and range. Recovery cuts all the rest."),
		ui.If(empty > 0 && !condition.Hungry, hungerDue),
		ui.If(level > limit, widget.Note("Level "+say.Number(level)+" needs "+eras+": check the level or the eras.")),
	).Int("data-strength", int(condition.Strength()/towers.Percent)).
		Int("data-era", towers.BossEra(level)).Int("data-level-cap", limit)
}

func (s *screen) eraLeadCard() *ui.Node {
	share := towers.DamageToBoss(s.State().Int(state.TowerEra), s.State().Int(state.BossLevel))
	reduced := "That tower deals " + percent(share) + " of its damage"
	answer := say.Either(share == towers.Whole, "That tower hits in full", reduced)
	const rule = "A tower one era behind the boss deals ×0.85, and one further behind ×0.75. The Stone Age is era 1."
	return question("era-lead", "Tower damage by era", answer, s.controls(state.TowerEra), widget.Hint(rule))
}

func (s *screen) fallCard() *ui.Node {
	st := s.State()
	fall := towers.BossFall(towers.City, st.Money(state.LevelFood), st.Money(state.LevelEaten))
	crystals, _ := towers.Crystals(towers.RecoveryMinutes)
	answer := "It loses " + money(fall.FoodLost) + " of food" + say.Either(fall.DropsLevel, ", and a level", "")
	recovery := hours(towers.RecoveryMinutes) + ", or " + say.Count(crystals, "time crystal")
	return question("fall", "If it falls", answer,
		s.controls(state.LevelFood, state.LevelEaten),
		widget.Hint("Then it recovers for "+recovery+". A defending player gains "+money(fall.DefenderGains)+"."))
}
