package towers_test

import (
	"errors"
	"slices"
	"testing"

	. "battlecalc/combat/towers"
)

func TestWavesKeepTheirGapAndEmptyOnesTakeNoTime(t *testing.T) {
	s := setup(nil, wave(soldier, soldier, soldier), wave(), Wave{Boss: true}, wave(soldier))
	s.Squad.Gap = 4 * Second
	same(t, "entries", times(fight(t, s), WaveEntered), []Millis{0, 5000, 9000})
}

func TestABreakerLeavesThePathAndTakesATowerOutForGood(t *testing.T) {
	s := setup([]Tower{at(0, 2, sentry)}, wave(breaker), wave(soldier))
	s.Squad.Gap = 30 * Second
	r := fight(t, s)
	// 2.4 s there, 4 s of work, 2.4 s back and the road. The log has the start of each tick.
	same(t, "broken", times(r, TowerBroken), []Millis{6300})
	same(t, "arrivals", times(r, UnitArrived), []Millis{28_700, 49_900})
	same(t, "shot off the path, and the next wave not at all", wounds(r), []int64{70, 0})
	same(t, "towers recover for the next battle", fight(t, s), r)
}

func TestABreakerOffThePathIsStillSlowedBurntAndShot(t *testing.T) {
	// Neither of the far towers reaches the road, nor does the breaker reach them.
	tar := with(slower, func(t *TowerType) { t.Range, t.Burn = 2000, 1 })
	guard := with(archer, func(t *TowerType) { t.Range = 2000 })
	bait := at(0, 2, with(slower, func(t *TowerType) { t.Range = 0 }))
	alone := fight(t, setup([]Tower{bait}, wave(breaker)))
	guarded := setup([]Tower{bait, at(0, 1, tar), at(1, 1, guard)}, wave(breaker))
	r := fight(t, guarded)
	suffered := []bool{r.Duration > alone.Duration, r.Towers[1].Damage > 0, r.Towers[2].Damage > 0}
	same(t, "slowed, burnt and shot", suffered, []bool{true, true, true})
	guarded.Squad.Waves = []Wave{wave(soldier)}
	same(t, "on the road", fight(t, guarded).Damage, 0)
}

func TestABreakerThatFallsFirstBreaksNothing(t *testing.T) {
	r := fight(t, setup([]Tower{at(0, 2, sentry)}, wave(with(breaker, func(u *UnitType) { u.Health = 50 }))))
	same(t, "the tower", r.Towers[0], TowerResult{Damage: 50, Shots: 5, Kills: 1})
}

func TestAJammedTowerIsBrieflyImmune(t *testing.T) {
	s := setup([]Tower{at(0, 0, sentry)}, wave(jammer, jammer, jammer))
	r := fight(t, s)
	same(t, "2 s jammed, then 3 s immune", times(r, TowerJammed), []Millis{0, 5000, 10_000, 15_000, 20_000})
	same(t, "shots", r.Towers[0].Shots, 12)
	same(t, "jammers do not stop", times(r, UnitArrived)[0], roadTime-100)
	all := frames(t, s)
	states := []TowerState{all[10].Towers[0].State, all[20].Towers[0].State, all[25].Towers[0].State}
	same(t, "replay", states, []TowerState{Jammed, Firing, Idle})
	same(t, "immune in the replay", all[25].Towers[0].Immune, true)
}

func TestAJammerBuysABreakerItsMoment(t *testing.T) {
	frail := with(breaker, func(u *UnitType) { u.Health = 50 })
	s := setup([]Tower{{At: Tile{Y: 2}, Type: sentry, Aim: Weakest}}, wave(frail, soldier))
	same(t, "beside a soldier", fight(t, s).Towers[0].Broken, false)
	s.Squad.Waves[0].Units[1] = with(jammer, func(u *UnitType) { u.Jam = 4 * Second })
	same(t, "beside a jammer", fight(t, s).Towers[0].Broken, true)
}

func TestLootersAndScoutsCountOnArrival(t *testing.T) {
	role := func(r Role, health int) UnitType { return UnitType{Role: r, Health: health, Speed: OneTile} }
	looters := wave(role(Looter, 1), role(Looter, 1), role(Scout, 1), role(Scout, 1))
	r := fight(t, setup([]Tower{at(0, 0, sniper)}, looters))
	same(t, "arrived", []int{r.Looters, r.Scouts}, []int{1, 2})
}

func TestTheSiegeBonusAddsToSquadItems(t *testing.T) {
	weak := with(slower, func(t *TowerType) { t.Range, t.Health = 0, 130 })
	longArmed := with(breaker, func(u *UnitType) { u.Reach = 4000 })
	s := setup(rows(30, weak), wave(longArmed), Wave{Boss: true})
	s.Squad.Items = []Item{
		{Holder: ForSquad, Boost: MoreHealth, Percent: 20},
		{Holder: ForSquad, Boost: MoreDamage, Percent: 20},
	}
	r := fight(t, s)
	same(t, "unit and boss", []int64{r.Units[0].FullHealth, r.Units[1].FullHealth}, []int64{1300, 1100})
	same(t, "3.4 s to walk, and 130 at 32.5 a second", times(r, TowerBroken)[0], 7300)
	s.Target = Fortress
	same(t, "no siege at a fortress", fight(t, s).Units[0].FullHealth, 1200)
}

func TestSquadAndBossItemsKeepToTheirHolders(t *testing.T) {
	s := setup([]Tower{at(0, 0, with(sniper, func(t *TowerType) { t.Kind = Splash }))}, wave(soldier), Wave{Boss: true})
	s.Squad.Items = []Item{{Holder: ForSquad, Boost: MoreSpeed, Percent: 100}}
	s.Squad.Boss.Items = []Item{{Holder: ForBoss, Boost: MoreArmour, Percent: 25}}
	r := fight(t, s)
	same(t, "arrivals", times(r, UnitArrived), []Millis{9900, 19_900})
	same(t, "wounds", wounds(r), []int64{100, 75})
}

func bossAgainst(tower Tower, change func(*Boss)) Setup {
	s := setup([]Tower{tower}, Wave{Boss: true})
	change(&s.Squad.Boss)
	return s
}

func TestTheBossThrowsAtTowers(t *testing.T) {
	for condition, want := range map[Condition]Millis{
		{}:                               3000, // 4 throws of 25
		{Recovering: true}:               5000, // 6 throws of 17.5, as often
		{Hungry: true}:                   7100, // the same, every 1.43 s
		{Hungry: true, Recovering: true}: 12_800,
	} {
		s := bossAgainst(at(0, 0, sentry), func(b *Boss) {
			b.Type.Throw, b.Type.ThrowRange, b.Condition = 25, MaxLength, condition
		})
		r := fight(t, s)
		same(t, condition, times(r, TowerBroken), []Millis{want})
		same(t, condition, r.Units[0].FullHealth, int64(condition.Strength())/10)
	}
	for condition, want := range map[Condition]bool{{Recovering: true}: true, {Hungry: true}: false} {
		s := bossAgainst(at(5, 1, archer), func(b *Boss) {
			b.Type.Throw, b.Type.ThrowRange, b.Condition = 1000, 5000, condition
		})
		same(t, "in throw range", fight(t, s).Towers[0].Broken, want)
	}
}

func TestTheAuraSlowsTowersInItsRadius(t *testing.T) {
	for radius, want := range map[Length]int{4000: 20, MaxLength: 10} {
		s := bossAgainst(at(0, 0, sentry), func(b *Boss) { b.Type.Aura, b.Type.AuraRadius = 50, radius })
		same(t, radius, fight(t, s).Towers[0].Shots, want)
	}
}

func TestTheEraLeadBluntsOldTowers(t *testing.T) {
	for level, want := range map[int]int64{5: 100, 6: 85, 11: 75, 70: 75} {
		same(t, level, fight(t, bossAgainst(at(0, 0, sniper), func(b *Boss) { b.Type.Level = level })).Damage, want)
	}
}

func TestFrostAndFireWorkOnTheBoss(t *testing.T) {
	frost := with(slower, func(t *TowerType) { t.Slow, t.Freeze, t.Burn = 0, Second, 2 })
	r := fight(t, bossAgainst(at(0, 0, frost), func(*Boss) {}))
	same(t, "time and damage", []int64{int64(r.Duration), r.Damage}, []int64{25_000, 50})
}

func TestTheResultFeedsTheRaid(t *testing.T) {
	frail := with(soldier, func(u *UnitType) { u.Health, u.Cost = 100, 70 })
	blaster := with(sniper, func(t *TowerType) { t.Kind = Splash })
	s := setup([]Tower{at(0, 0, blaster)}, wave(frail, soldier), Wave{Boss: true})
	s.Assumptions.Spacing = 0
	r := fight(t, s)
	same(t, "the boss counts as 6", []int{r.Arrived, r.Sent}, []int{7, 8})
	same(t, "raid", r.Raid, Raid{
		FinishedTowers: 1, Breach: 8750, Arrived: 100 * Imperial, Fallen: 70 * Imperial,
		Healing: 5 * Imperial, WithBoss: true, BossArrived: true, EscortWaves: 1,
	})
	s.Assumptions.BreachByHealth = true
	same(t, "by health", fight(t, s).Raid.Breach, 7875)
}

func TestBattlesEndWhenUnitsCannotMove(t *testing.T) {
	statue := func(u UnitType) UnitType { return with(u, func(u *UnitType) { u.Speed = 0 }) }
	glue := with(slower, func(t *TowerType) { t.Slow = 100 })
	for reason, r := range map[string]Result{
		"no speed":             duel(t, statue(soldier)),
		"slowed to a halt":     duel(t, soldier, glue),
		"a breaker that waits": fight(t, setup([]Tower{at(0, 3, glue)}, wave(breaker))),
		"a jammer for ever":    duel(t, statue(jammer), glue),
	} {
		ending := []int{int(r.Ending), int(r.Raid.Breach), int(r.Units[0].Fate)}
		same(t, reason, ending, []int{int(Stalemate), 0, int(Afoot)})
	}
	same(t, "shot where it stands", duel(t, statue(soldier), sentry).Ending, Decided)
	same(t, "a crawl", duel(t, with(soldier, func(u *UnitType) { u.Speed = 1 })).Ending, OutOfTime)
}

func TestBadSetupsNameTheCause(t *testing.T) {
	item := Item{Name: "x", Holder: ForSquad}
	for _, c := range []struct {
		want   Problem
		change func(*Setup)
	}{
		{Problem{}, func(s *Setup) { s.Field.Width, s.Field.Height, s.Field.Towers = 64, 64, rows(75, archer) }},
		{Problem{Cause: MapSize, Tile: Tile{X: 65, Y: 11}}, func(s *Setup) { s.Field.Width = 65 }},
		{Problem{Cause: TooManyTowers, Tile: Tile{X: 15, Y: 3}}, func(s *Setup) { s.Field.Towers = rows(76, archer) }},
		{Problem{Cause: TowerOnPath, Index: 1, Tile: Tile{X: 20}},
			func(s *Setup) { s.Field.Towers = []Tower{at(20, 0, archer)} }},
		{Problem{Cause: TileTaken}, func(s *Setup) { s.Field.Towers = []Tower{at(0, 0, archer), at(0, 0, archer)} }},
		{Problem{Cause: TowerOffMap, Tile: Tile{X: 21}},
			func(s *Setup) { s.Field.Towers = []Tower{at(21, 0, archer)} }},
		{Problem{Cause: PathGap, Tile: Tile{X: 2, Y: road}},
			func(s *Setup) { s.Field.Paths[0] = slices.Delete(s.Field.Paths[0], 3, 4) }},
		{Problem{Cause: PathShort, Index: 1, Tile: Tile{X: 20, Y: 1}},
			func(s *Setup) { s.Field.Paths[1] = s.Field.Paths[1][:2] }},
		{Problem{Cause: PathMissing, Index: 1}, func(s *Setup) { s.Field.Paths[1] = nil }},
		{Problem{Cause: EmptySquad}, func(s *Setup) { s.Squad.Waves = []Wave{{}} }},
		{Problem{}, func(s *Setup) {
			s.Squad.Waves = slices.Repeat([]Wave{wave(slices.Repeat([]UnitType{soldier}, 6)...)}, 10)
		}},
		{Problem{Cause: WaveFull}, func(s *Setup) { s.Squad.Waves[0].Units = slices.Repeat([]UnitType{soldier}, 7) }},
		{Problem{Cause: TooManyWaves}, func(s *Setup) { s.Squad.Waves = slices.Repeat(s.Squad.Waves, 11) }},
		{Problem{Cause: BossNotAlone}, func(s *Setup) { s.Squad.Waves[0].Boss = true }},
		{Problem{Cause: SecondBoss, Index: 1}, func(s *Setup) { s.Squad.Waves = []Wave{{Boss: true}, {Boss: true}} }},
		{Problem{}, func(s *Setup) { s.Squad.Items = slices.Repeat([]Item{item}, 8) }},
		{Problem{Cause: TooManyItems, Holder: ForSquad, Max: 8},
			func(s *Setup) { s.Squad.Items = slices.Repeat([]Item{item}, 9) }},
		{Problem{Cause: TooManyItems, Max: 1},
			func(s *Setup) { s.Field.Towers = []Tower{{Type: mortar, Items: []Item{{}, {}}}} }},
		{Problem{Cause: WrongItem, Name: "x"},
			func(s *Setup) { s.Field.Towers = []Tower{{Type: mortar, Items: []Item{item}}} }},
		{Problem{Cause: OutOfBounds, Name: "assumptions", Stat: "tick", Min: 20, Max: 500},
			func(s *Setup) { s.Assumptions.Tick = 0 }},
	} {
		s := setup(nil, wave(soldier))
		c.change(&s)
		var got Problem
		if _, err := Simulate(s); err != nil && !errors.As(err, &got) {
			t.Fatal(err)
		}
		same(t, c.want.Cause, got, c.want)
	}
}
