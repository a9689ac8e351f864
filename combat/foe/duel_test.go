package foe_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"battlecalc/combat/foe"
)

type fataler interface{ Fatal(...any) }

func resolve(t fataler, d foe.Duel) foe.DuelResult {
	result, err := d.Resolve()
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func anyDuel(t *rapid.T) foe.Duel {
	d := foe.Duel{Attacker: anyFighter(t), Defender: anyFighter(t)}
	d.Curve = rapid.SampledFrom(bothCurves).Draw(t, "curve")
	if d.Defender.Unit.Rogue = rapid.IntRange(0, 4).Draw(t, "rogue") == 4; rapid.Bool().Draw(t, "ally") {
		d.DefenderAlly = new(anyFighter(t).Unit)
	}
	return d
}

func TestKillChancesByHits(t *testing.T) {
	armored, rogue, moraled, critical := plain(1, 1), plain(1, 1), plain(1, 10), plain(25, 1)
	armored.Unit.ReactiveArmor, rogue.Unit.Rogue = 3, true
	moraled.HP, critical.Boosts.Critical = foe.MoraleHP, foe.MaxChance
	for reason, c := range map[string]struct {
		duel foe.Duel
		want []float64
	}{
		"4 to 6": {
			foe.Duel{Attacker: plain(10, 1), Defender: plain(1, 10)}, []float64{0, 2. / 3, 1},
		},
		"4 to 6 against Morale":       {foe.Duel{Attacker: plain(10, 1), Defender: moraled}, []float64{0, 1. / 3, 1}},
		"a critical 7 kills at 11 HP": {foe.Duel{Attacker: critical, Defender: moraled}, []float64{1}},
		"a cap of 3 takes four hits":  {foe.Duel{Attacker: plain(99, 1), Defender: armored}, []float64{0, 0, 0, 1}},
		"a lone Rogue dies":           {foe.Duel{Attacker: plain(0, 1), Defender: rogue}, []float64{1}},
		"a Rogue copies its ally": {
			foe.Duel{Attacker: plain(10, 1), Defender: rogue, DefenderAlly: &moraled.Unit}, []float64{0, 0, 2. / 3, 1},
		},
	} {
		if diff := cmp.Diff(c.want, resolve(t, c.duel).KillWithin, nearly); diff != "" {
			t.Errorf("%s (-want +got):\n%s", reason, diff)
		}
	}
}

func TestWhoRetaliates(t *testing.T) {
	for _, c := range []struct {
		class    foe.Class
		contact  bool
		distance int
		want     foe.Response
	}{
		{foe.Light, false, 1, foe.HitsBack}, {foe.Heavy, false, 1, foe.HitsBack}, {foe.Fast, false, 1, foe.HitsBack},
		{foe.Ranged, false, 1, foe.WrongClass}, {foe.Artillery, false, 1, foe.WrongClass},
		{foe.Heavy, false, 2, foe.TooFar},
		{foe.Ranged, true, 1, foe.HitsBack}, {foe.Ranged, true, 14, foe.HitsBack},
		{foe.Ranged, true, 15, foe.OutOfRange},
	} {
		defender := plain(10, 10)
		defender.Unit.Class, defender.Unit.Contact, defender.Unit.Range = c.class, c.contact, 14
		got := resolve(t, foe.Duel{Attacker: plain(10, 10), Defender: defender, Distance: c.distance})
		if hurt := got.AttackerHP.Min() < foe.NormalHP; got.Response != c.want || hurt != (c.want == foe.HitsBack) {
			t.Errorf("%+v: response %d, attacker hurt: %v", c, got.Response, hurt)
		}
	}
}

func TestRetaliationIsAtReducedHPWithoutLuckyHits(t *testing.T) {
	attacker, defender := plain(10, 10), plain(10, 10)
	defender.Unit.Class, defender.Unit.KeenEye, defender.Boosts.Critical = foe.Heavy, foe.MaxChance, foe.MaxChance
	// Left with 6, 5 or 4 HP, it answers at a ratio of 0.8 (3 to 6), 0.75 or 0.7 (3 to 5).
	want := foe.Distribution{4: 1. / 12, 5: 11. / 36, 6: 11. / 36, 7: 11. / 36}
	duel := foe.Duel{Attacker: attacker, Defender: defender}
	if diff := cmp.Diff(want, resolve(t, duel).AttackerHP, nearly); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	duel.Attacker.Unit.Rogue = true
	if got := resolve(t, duel).AttackerHP; got.Death() != 1 {
		t.Errorf("a lone Rogue was left with %v", got)
	}
	duel.AttackerAlly = &attacker.Unit
	if got := resolve(t, duel).AttackerHP; got.Min() != foe.NormalHP {
		t.Errorf("a Rogue with an ally was left with %v", got)
	}
}

func TestMoreAttackNeverLowersTheChanceOfAKill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		duel := anyDuel(t)
		before := resolve(t, duel).KillWithin
		duel.Attacker.Boosts.Attack += foe.Hundredths(rapid.IntRange(0, 500_00).Draw(t, "more boost"))
		duel.Attacker.Unit.Attack += foe.Hundredths(rapid.IntRange(0, 10_00).Draw(t, "more attack"))
		for hits, chance := range resolve(t, duel).KillWithin {
			if hits >= len(before) || chance < before[hits]-1e-12 {
				t.Fatalf("%d hits: %v, but before %v", hits+1, chance, before)
			}
		}
	})
}

func TestStepsGiveTheDamageAtEveryBoost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		duel := anyDuel(t)
		steps, boost := duel.AttackSteps(), &duel.Attacker.Boosts.Attack
		if rapid.Bool().Draw(t, "defence") {
			steps, boost = duel.DefenceSteps(), &duel.Defender.Boosts.Defence
		}
		for i, step := range steps {
			last := foe.MaxBoost
			if i+1 < len(steps) {
				last = steps[i+1].Boost - foe.Percent
			}
			if i > 0 && cmp.Equal(step.Hit.Damage, steps[i-1].Hit.Damage, nearly) {
				t.Fatalf("step %d changes nothing", i)
			}
			for _, *boost = range []foe.Hundredths{step.Boost, last} {
				if diff := cmp.Diff(step.Hit.Damage, resolve(t, duel).Hit.Damage, nearly); diff != "" {
					t.Fatalf("step %d at boost %d:\n%s", i, *boost, diff)
				}
			}
		}
	})
}

func TestSureKillBoostIsTheLeastOnBothCurves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		duel, hits := anyDuel(t), rapid.IntRange(1, 4).Draw(t, "hits")
		boost, ok := duel.SureKillBoost(hits)
		sureAt := func(boost foe.Hundredths) bool {
			duel.Attacker.Boosts.Attack = boost
			other := duel
			other.Curve = duel.Curve.Other()
			return max(len(resolve(t, duel).KillWithin), len(resolve(t, other).KillWithin)) <= hits
		}
		if ok != sureAt(foe.MaxBoost) || ok && (!sureAt(boost) || boost > 0 && sureAt(boost-foe.Percent)) {
			t.Fatalf("boost %d, found: %v", boost, ok)
		}
	})
}

func TestBadValuesAreRefused(t *testing.T) {
	for reason, spoil := range map[string]func(*foe.Duel){
		"zero defence":     func(d *foe.Duel) { d.Defender.Unit.Defence = 0 },
		"negative attack":  func(d *foe.Duel) { d.Attacker.Unit.Attack = -1 },
		"negative bonus":   func(d *foe.Duel) { d.Attacker.Unit.ClassBonus[foe.Fast] = -1 },
		"too much boost":   func(d *foe.Duel) { d.Attacker.Boosts.Attack = foe.MaxBoost + 1 },
		"chance over 100%": func(d *foe.Duel) { d.Attacker.Unit.KeenEye = foe.MaxChance + 1 },
		"no HP":            func(d *foe.Duel) { d.Defender.HP = 0 },
		"12 HP":            func(d *foe.Duel) { d.Attacker.HP = 12 },
		"unknown class":    func(d *foe.Duel) { d.Attacker.Unit.Class = 99 },
		"unknown terrain":  func(d *foe.Duel) { d.Attacker.Terrain = 99 },
		"unknown curve":    func(d *foe.Duel) { d.Curve = 2 },
		"a Rogue as ally":  func(d *foe.Duel) { d.DefenderAlly = &foe.Unit{Defence: 1, Rogue: true} },
	} {
		duel := foe.Duel{Attacker: plain(1, 1), Defender: plain(1, 1)}
		spoil(&duel)
		if _, err := duel.Resolve(); err == nil {
			t.Errorf("%s was accepted", reason)
		}
	}
}

func TestHealing(t *testing.T) {
	army := []foe.Casualty{{HP: 10}, {HP: 9}, {HP: 1, Attached: true}, {Attached: true}, {}, {}}
	for fullHP, want := range map[int]foe.Bill{
		foe.NormalHP: {Units: [...]int{1, 2, 1, 2}, Diamonds: [...]int{0, 40, 45, 90}, Total: 175},
		foe.MoraleHP: {Units: [...]int{0, 3, 1, 2}, Diamonds: [...]int{0, 52, 45, 90}, Total: 187},
	} {
		if diff := cmp.Diff(want, foe.Heal(army, fullHP)); diff != "" {
			t.Errorf("to %d HP (-want +got):\n%s", fullHP, diff)
		}
	}
}
