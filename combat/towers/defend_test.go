package towers_test

import (
	"slices"
	"testing"

	. "battlecalc/combat/towers"
)

func TestOnlyTheChosenPathsTowersFire(t *testing.T) {
	s := setup([]Tower{at(5, 4, archer), at(19, 0, archer), at(5, 10, archer)}, wave(soldier))
	// In range for 2 × √8 = 5.7 s of the first path, and √8 = 2.8 s of the second.
	same(t, "first path", fight(t, s).Towers, []TowerResult{{Damage: 60, Shots: 6}, {}, {}})
	s.Squad.Path = 1
	same(t, "second path", fight(t, s).Towers, []TowerResult{{}, {Damage: 30, Shots: 3}, {}})
}

func TestAConstructionSiteDoesNothing(t *testing.T) {
	s := setup(rows(21, sentry), wave(soldier))
	for i := range s.Field.Towers {
		s.Field.Towers[i].Building = true
	}
	r := fight(t, s)
	same(t, "damage and siege", []int64{r.Damage, int64(r.Siege)}, []int64{0, 0})
}

func TestRateOfFireDoesNotDependOnTheTick(t *testing.T) {
	for _, tick := range []Millis{20, 100, 500} {
		s := setup([]Tower{at(0, 0, with(sentry, func(t *TowerType) { t.Reload = 250 }))}, wave(soldier))
		s.Assumptions.Tick = tick
		same(t, tick, fight(t, s).Towers[0].Shots, 80)
	}
}

func TestAiming(t *testing.T) {
	unit := func(health int, speed Length) UnitType { return UnitType{Health: health, Speed: speed} }
	mixed := []Wave{wave(unit(500, 1000), unit(900, 1000), unit(500, 1100), unit(200, 1000)), {Boss: true}}
	bulwark := with(soldier, func(u *UnitType) { u.Role = Bulwark })
	for _, c := range []struct {
		reason string
		aim    Aim
		waves  []Wave
		rules  func(*Assumptions)
		want   int
	}{
		{reason: "nearest the city", aim: Nearest, waves: mixed, want: 0},
		{reason: "strongest", aim: Strongest, waves: mixed, want: 1},
		{reason: "fastest", aim: Fastest, waves: mixed, want: 2},
		{reason: "weakest", aim: Weakest, waves: mixed, want: 3},
		{reason: "boss first", aim: BossFirst, waves: mixed, want: 4},
		{reason: "boss first, with no boss", aim: BossFirst, waves: mixed[:1], want: 0},
		{reason: "a tie in strength", aim: Strongest,
			waves: []Wave{wave(unit(500, 1000), unit(900, 200), unit(900, 1000))}, want: 2},
		{reason: "a tie in speed", aim: Fastest, waves: []Wave{wave(soldier, soldier, soldier)}, want: 0},
		{reason: "nearest, once overtaken", aim: Nearest, waves: []Wave{wave(unit(500, 200), unit(500, 1000))},
			want: 1},
		{reason: "a bulwark draws fire", aim: Nearest, waves: []Wave{wave(soldier, bulwark)}, want: 1},
		{reason: "but not from the boss", aim: BossFirst, waves: []Wave{wave(bulwark), {Boss: true}}, want: 1},
		{reason: "or only by leading", aim: Nearest, waves: []Wave{wave(soldier, bulwark)},
			rules: func(a *Assumptions) { a.BulwarksOnlyLead = true }, want: 0},
	} {
		// The second shot comes after 5 s, when everyone is on the road. The first always hits unit 0.
		tower := at(0, 0, with(sentry, func(t *TowerType) { t.Reload = 5 * Second }))
		tower.Aim = c.aim
		s := setup([]Tower{tower}, c.waves...)
		s.Squad.Gap, s.Squad.Boss.Type.Health, s.Assumptions.TimeLimit = 500, 600, 6*Second
		if c.rules != nil {
			c.rules(&s.Assumptions)
		}
		lost := wounds(fight(t, s))
		lost[0] -= 10
		same(t, c.reason, slices.Index(lost, 10), c.want)
	}
}

func TestStrongestGoesByHealthLeft(t *testing.T) {
	s := setup([]Tower{{Type: sentry, Aim: Strongest}}, wave(soldier, soldier))
	s.Assumptions.Spacing = 0
	same(t, "left", wounds(fight(t, s)), []int64{100, 100})
	s.Assumptions.StrongestByFull = true
	same(t, "full", wounds(fight(t, s)), []int64{200, 0})
}

func TestSlowersDoNotStack(t *testing.T) {
	weak := with(slower, func(t *TowerType) { t.Slow = 20 })
	same(t, "none", duel(t, soldier).Duration, roadTime)
	same(t, "one", duel(t, soldier, slower).Duration, 2*roadTime)
	same(t, "five slow like one", duel(t, soldier, five(slower)...).Duration, 2*roadTime)
	same(t, "the strongest counts", duel(t, soldier, weak, slower, weak).Duration, 2*roadTime)
}

func TestSlowersInARowLengthenTheSlowStretch(t *testing.T) {
	short := with(slower, func(t *TowerType) { t.Range = 2000 })
	facing := fight(t, setup([]Tower{at(5, 4, short), at(5, 6, short)}, wave(soldier))).Duration
	inARow := fight(t, setup([]Tower{at(5, 4, short), at(12, 4, short)}, wave(soldier))).Duration
	// Each stretch is 2 × √3 = 3.46 tiles at half speed, and the battle ends on a whole tick.
	same(t, "extra time", []Millis{facing - roadTime, inARow - roadTime}, []Millis{3500, 6900})
}

func TestTheNextSlowerCoversForAJammedOne(t *testing.T) {
	once := func(towers ...TowerType) Millis {
		s := setup(nil, wave(jammer))
		for i, tower := range towers {
			s.Field.Towers = append(s.Field.Towers, at(i, 0, tower))
		}
		s.Assumptions.JamRecharge = MaxDuration
		return fight(t, s).Duration
	}
	same(t, "alone", once(slower), 2*roadTime-2*Second)
	same(t, "covered", once(slower, slower), 2*roadTime)
}

func TestOnlyTheStrongestBurnAndPoisonApply(t *testing.T) {
	dosing := func(burn, poison int) TowerType {
		return with(slower, func(t *TowerType) { t.Slow, t.Burn, t.Poison = 0, burn, poison })
	}
	armoured := with(soldier, func(u *UnitType) { u.Armour = 50 })
	burnt := duel(t, armoured, dosing(2, 0), dosing(5, 0), dosing(3, 0))
	same(t, "burn", burnt.Towers, []TowerResult{{}, {Damage: 100}, {}})
	same(t, "poison", duel(t, armoured, five(dosing(0, 4))...).Damage, 80)
	same(t, "both at once", duel(t, armoured, dosing(5, 0), dosing(0, 4)).Damage, 180)

	firePot := with(sniper, func(t *TowerType) { t.Kind, t.Damage, t.Burn = Splash, 0, 10 })
	same(t, "a splash's burn lingers 3 s, then the weaker takes over", duel(t, armoured, firePot, dosing(2, 0)).Towers,
		[]TowerResult{{Damage: 30, Shots: 1}, {Damage: 34}})
}

func TestMoreFrostTowersFreezeNoMoreOften(t *testing.T) {
	frost := with(slower, func(t *TowerType) { t.Slow, t.Freeze = 0, Second })
	same(t, "one", duel(t, soldier, frost).Duration, roadTime+5*Second)
	same(t, "five", duel(t, soldier, five(frost)...).Duration, roadTime+5*Second)
}

func TestArmourAcidAndPiercingOnUnitsAndTheBoss(t *testing.T) {
	acid := func(points int) TowerType { return with(slower, func(t *TowerType) { t.Slow, t.Acid = 0, points }) }
	piercer := with(sniper, func(t *TowerType) { t.Pierce = 50 })
	for reason, c := range map[string]struct {
		towers []TowerType
		want   int64
	}{
		"armour":              {[]TowerType{sniper}, 40},
		"piercing":            {[]TowerType{piercer}, 70},
		"acid":                {[]TowerType{sniper, acid(20)}, 60},
		"acid does not stack": {[]TowerType{sniper, acid(20), acid(10)}, 60},
		"acid, then piercing": {[]TowerType{piercer, acid(20)}, 80},
		"no negative armour":  {[]TowerType{sniper, acid(90)}, 100},
	} {
		s := setup(nil, wave(with(soldier, func(u *UnitType) { u.Armour = 60 })))
		for i, tower := range c.towers {
			s.Field.Towers = append(s.Field.Towers, at(i, 0, tower))
		}
		same(t, reason, fight(t, s).Damage, c.want)
		s.Squad.Waves, s.Squad.Boss.Type.Armour = []Wave{{Boss: true}}, 60
		same(t, reason+", on the boss", fight(t, s).Damage, c.want)
	}
}

// pulling has a soldier march past a well that first fires when he reaches x = 5, 2 s ahead of the second wave.
func pulling(wells int, second Wave) Setup {
	well := with(mortar, func(t *TowerType) { t.Range, t.Blast, t.Pull, t.Reload = 1000, 9000, 500, MaxDuration })
	s := setup([]Tower{at(5, 4, well), at(5, 6, well)}[:wells], wave(soldier), second)
	s.Squad.Gap = 2 * Second
	return s
}

func TestPullDragsTowardsTheImpactOnce(t *testing.T) {
	same(t, "none", fight(t, pulling(0, wave(soldier))).Duration, 22_000)
	same(t, "one well", fight(t, pulling(1, wave(soldier))).Duration, 21_500)
	same(t, "two wells", fight(t, pulling(2, wave(soldier))).Duration, 21_500)
	same(t, "the boss", fight(t, pulling(1, Wave{Boss: true})).Duration, 21_500)

	s := pulling(1, wave(soldier))
	s.Field.Towers[0].Type.Reload = Second
	same(t, "the leader is dragged back", times(fight(t, s), UnitArrived)[0] > roadTime, true)
}

func TestPullSparesUnitsOffThePath(t *testing.T) {
	arrivals := func(pull Length) []Millis {
		s := pulling(1, wave(with(breaker, func(u *UnitType) { u.Reach = 2000 })))
		s.Field.Towers[0].Type.Pull = pull
		s.Field.Towers = append(s.Field.Towers, at(0, 3, with(slower, func(t *TowerType) { t.Slow = 0 })))
		r := fight(t, s)
		same(t, "the blast reaches the breaker", wounds(r)[1], 10)
		return times(r, UnitArrived)
	}
	same(t, "arrivals", arrivals(500), arrivals(0))
}

func TestShortGapsHelpSplashAndOverloadShooters(t *testing.T) {
	damage := func(tower TowerType, gap Millis) int64 {
		s := setup([]Tower{at(10, 4, tower)}, wave(soldier), wave(soldier), wave(soldier))
		s.Squad.Gap = gap
		r := fight(t, s)
		if tower.Kind == Splash {
			return r.Damage / int64(r.Towers[0].Shots)
		}
		return r.Damage
	}
	same(t, "shooter, in all", []int64{damage(archer, 0), damage(archer, 10*Second)}, []int64{60, 180})
	same(t, "splash, a shot", []int64{damage(mortar, 0), damage(mortar, 10*Second)}, []int64{30, 10})
}

func TestTowerItems(t *testing.T) {
	armed := func(tower TowerType, w Wave, items ...Item) int64 {
		return fight(t, setup([]Tower{{At: Tile{X: 10, Y: 1}, Type: tower, Items: items}}, w)).Damage
	}
	item := func(b Boost, percent int) Item { return Item{Boost: b, Percent: percent} }
	same(t, "damage adds up", armed(sniper, wave(soldier), item(MoreDamage, 10), item(MoreDamage, 20)), 130)
	same(t, "rate of fire", armed(sentry, wave(soldier), item(MoreSpeed, 100)), 400)
	same(t, "out of range", armed(archer, wave(soldier)), 0)
	same(t, "range", armed(archer, wave(soldier), item(MoreRange, 60)), 60)
	same(t, "Boss Hunter on a unit", armed(sniper, wave(soldier), item(BossHunter, 30)), 100)
	same(t, "Boss Hunter on the boss", armed(sniper, Wave{Boss: true}, item(BossHunter, 30)), 130)
}

func TestMetricsShapeTheRange(t *testing.T) {
	for metric, want := range map[Metric][2]bool{Diamond: {false, false}, Circle: {true, false}, Square: {true, true}} {
		tower := at(0, 0, archer)
		same(t, metric, [2]bool{tower.Covers(Tile{X: 2, Y: 2}, metric), tower.Covers(Tile{X: 3, Y: 3}, metric)}, want)
	}
}
