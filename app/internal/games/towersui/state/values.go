package state

import (
	"battlecalc/app/internal/say"
	"battlecalc/combat/towers"
)

const cent = towers.Imperial / 100

// With returns the state with one field changed to a value within its Spec.
func (s State) With(f Field, value int64) State {
	s.Values[f] = value
	return s
}

func (s State) switched(f Field, on bool) State { return s.With(f, say.Either[int64](on, 1, 0)) }

// Int is the value of a whole-number field, or the index of a choice.
func (s State) Int(f Field) int { return int(s.Values[f]) }

// On is the value of a switch.
func (s State) On(f Field) bool { return s.Values[f] != 0 }

// Money is the value of a field in Imperials.
func (s State) Money(f Field) towers.Money { return towers.Money(s.Values[f]) * cent }

// Minutes is the value of a field in hours with one decimal.
func (s State) Minutes(f Field) int { return s.Int(f) * 6 }

func (s State) millis(f Field) towers.Millis { return towers.Millis(s.Values[f] * 10) }

// Target is the value of a choice of target.
func (s State) Target(f Field) towers.Target { return towers.Target(s.Values[f]) }

// Condition is the boss's, in the calculators and the simulator alike.
func (s State) Condition() towers.Condition {
	return towers.Condition{Hungry: towers.Hungry(s.Minutes(BowlEmpty)), Recovering: s.On(Recovering)}
}

// Approach gathers the fields that decide whether the player may attack.
func (s State) Approach() towers.Approach {
	return towers.Approach{
		Target: s.Target(Target), AttackScore: s.Int(AttackScore), Defence: s.Int(Defence),
		Shielded: s.On(Shielded), Attacked: s.On(AttackedBefore), MinutesAgo: s.Minutes(HoursAgo),
	}
}

// Raid gathers the Raid calculator's fields.
func (s State) Raid() towers.Raid {
	r := towers.Raid{
		Target: s.Target(Target), FinishedTowers: s.Int(Towers), Breach: towers.Share(s.Values[Breach]),
		Arrived: s.Money(Arrived), Fallen: s.Money(Fallen), Healing: s.Money(Healing), Loot: s.Money(Loot),
		ChestEmptied:  towers.Share(s.Values[ChestEmptied]) * towers.Percent,
		BountiesToday: s.Int(BountiesToday), BossBonusesToday: s.Int(BossBonusesToday),
		WithBoss: s.On(WithBoss), BossArrived: s.On(BossArrived), EscortWaves: s.Int(Escort),
		BossStranded: s.On(BossStranded), LevelFood: s.Money(LevelFood),
		Chest: s.Money(DailyChest), ChestKnown: s.On(DailyChest),
	}
	if r.Target == towers.City {
		r.Chest, r.ChestKnown = s.WarChest().AtRisk, true
	}
	return r
}

// WarChest follows a city's chest through the other raid that the player asks about.
func (s State) WarChest() towers.Chest {
	return towers.LootChest(s.Money(Income), s.Money(Balance), s.Money(Looted))
}

// WithBattle fills the Raid calculator in from a simulated battle, and keeps what a battle cannot tell.
func (s State) WithBattle(r towers.Raid) State {
	s = s.With(Towers, int64(r.FinishedTowers)).With(Breach, int64(r.Breach)).
		With(Arrived, int64(r.Arrived/cent)).With(Fallen, int64(r.Fallen/cent)).With(Healing, int64(r.Healing/cent)).
		With(Target, int64(r.Target)).With(Source, Simulated).
		switched(WithBoss, r.WithBoss).switched(BossArrived, r.BossArrived).switched(BossStranded, r.BossStranded)
	if onMap, inSquad := s.UsesExamples(); onMap || inSquad {
		s = s.With(Source, SimulatedOnExamples)
	}
	if r.WithBoss {
		s = s.With(Escort, int64(r.EscortWaves))
	}
	return s
}

// Assumptions gathers the fields that answer what the game leaves open.
func (s State) Assumptions() towers.Assumptions {
	return towers.Assumptions{
		HoldBelowHalf: s.On(HoldBelowHalf), EscortCompounds: s.On(EscortCompounds),
		GateRoundsDown: s.On(GateRoundsDown), BreachByHealth: s.On(BreachByHealth),
		StrongestByFull: s.On(StrongestByFull), BulwarksOnlyLead: s.On(BulwarksOnlyLead),
		Distance: towers.Metric(s.Values[Distance]), Spacing: s.millis(Spacing),
		Tick: s.millis(Tick), TimeLimit: towers.Millis(s.Values[TimeLimit]) * 60 * towers.Second,
		BurnLasts: s.millis(BurnLasts), PoisonLasts: s.millis(PoisonLasts), AcidLasts: s.millis(AcidLasts),
		FrostRest: s.millis(FrostRest), PullRest: s.millis(PullRest), HealPercent: s.Int(HealPercent),
		JamImmunity: s.millis(JamImmunity), JamRecharge: s.millis(JamRecharge),
		WalkerSpeed: towers.Length(s.Values[WalkerSpeed] * 10), WalkerArmour: s.Int(WalkerArmour),
	}
}
