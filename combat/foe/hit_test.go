package foe_test

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"battlecalc/combat/foe"
)

var (
	bothCurves = []foe.Curve{foe.Wiki, foe.Measured}
	nearly     = cmpopts.EquateApprox(0, 1e-9)
)

// plain is a unit at full health with no class, bonus or skill.
func plain(attack, defence foe.Hundredths) foe.Fighter {
	unit := foe.Unit{Attack: attack * foe.Point, Defence: defence * foe.Point, Range: 1}
	return foe.Fighter{Unit: unit, HP: foe.NormalHP}
}

func rollAt(attack, defence foe.Hundredths, curve foe.Curve) foe.Roll {
	return foe.Attack(plain(attack, 1), plain(1, defence), curve).Roll
}

func anyFighter(t *rapid.T) foe.Fighter {
	points := func(label string, least, most int) foe.Hundredths {
		return foe.Hundredths(rapid.IntRange(least, most).Draw(t, label)) * foe.Point
	}
	chance := rapid.SampledFrom([]foe.Hundredths{0, 0, 45 * foe.Percent, foe.MaxChance})
	return foe.Fighter{
		Unit: foe.Unit{
			Era:            rapid.SampledFrom([]string{"", "Iron Age", "Future"}).Draw(t, "era"),
			Class:          foe.Class(rapid.IntRange(0, int(foe.Artillery)).Draw(t, "class")),
			Attack:         points("attack", 0, 60),
			Defence:        points("defence", 1, 30),
			Range:          rapid.IntRange(1, 3).Draw(t, "range"),
			ClassBonus:     foe.ByClass{foe.Light: points("class bonus", 0, 9)},
			TerrainDefence: foe.ByTerrain{foe.Plains: points("terrain bonus", 0, 9)},
			KeenEye:        chance.Draw(t, "keen eye"),
			ReactiveArmor:  rapid.SampledFrom([]int{0, 0, 0, 3, 4}).Draw(t, "armor"),
			ForceField:     rapid.SampledFrom([]int{0, 0, 2}).Draw(t, "field"),
			Contact:        rapid.Bool().Draw(t, "contact"),
		},
		Boosts: foe.Boosts{
			Attack:   points("attack boost", 0, 200),
			Defence:  points("defence boost", 0, 200),
			Critical: chance.Draw(t, "critical"),
		},
		HP:      rapid.IntRange(1, foe.MoraleHP).Draw(t, "hp"),
		Terrain: rapid.SampledFrom([]foe.Terrain{foe.NoTerrain, foe.Plains}).Draw(t, "terrain"),
	}
}

func sum(d foe.Distribution) (total float64) {
	for _, chance := range d {
		total += chance
	}
	return total
}

func TestStatsAddUp(t *testing.T) {
	attacker, defender := plain(100, 1), plain(1, 50)
	attacker.Unit.Class, attacker.Unit.ClassBonus[foe.Heavy] = foe.Light, 30*foe.Point
	attacker.Terrain = foe.Hills
	attacker.Unit.TerrainAttack[foe.Hills], attacker.Unit.TerrainDefence[foe.Hills] = 20*foe.Point, 999
	attacker.Boosts = foe.Boosts{Attack: 150 * foe.Percent, Defence: 999}
	defender.Unit.Class, defender.Unit.ClassBonus[foe.Light] = foe.Heavy, 7*foe.Point
	defender.Terrain = foe.Forest
	defender.Unit.TerrainDefence[foe.Forest], defender.Unit.TerrainAttack[foe.Forest] = 3*foe.Point, 999
	defender.Boosts, defender.HP = foe.Boosts{Attack: 999, Defence: 12_50}, 1
	for hp, want := range map[int]float64{11: 300, 10: 300, 9: 285, 6: 240, 1: 165} {
		attacker.HP = hp
		hit := foe.Attack(attacker, defender, foe.Wiki)
		if hit.Attack.Total() != want || hit.Defence.Total() != 66.25 {
			const format = "at %d HP: %v against %v, want %v against 66.25"
			t.Errorf(format, hp, hit.Attack.Total(), hit.Defence.Total(), want)
		}
	}
}

func TestRatiosOfTheWiki(t *testing.T) {
	for tenths, want := range map[foe.Hundredths]foe.Roll{
		0: {1, 1}, 6: {2, 4}, 10: {4, 6}, 15: {5, 7}, 20: {6, 8}, 30: {7, 9}, 50: {9, 9},
		110: {9, 10}, 120: {9, 10}, 150: {10, 10}, 10_000: {10, 10},
	} {
		if got := rollAt(tenths, 10, foe.Wiki); got != want {
			t.Errorf("ratio %d/10: got %v, want %v", tenths, got, want)
		}
	}
}

func TestMeasuredCurveFollowsItsFormulaAndLeavesTheWikiInThreeBands(t *testing.T) {
	for thousandths := foe.Hundredths(1); thousandths < 25_000; thousandths += 2 {
		r := float64(thousandths) / 1000
		bound := func(base float64) int { return max(1, int(math.Round(10*math.Pow(base, 1/r)))) }
		got := rollAt(thousandths, 1000, foe.Measured)
		if want := (foe.Roll{Min: bound(0.38), Max: bound(0.62)}); got != want {
			t.Errorf("ratio %v: got %v, want %v", r, got, want)
		}
		inBand := r >= 0.599 && r < 0.612 || r >= 5 && r < 5.954 || r >= 15 && r < 18.864
		if differs := got != rollAt(thousandths, 1000, foe.Wiki); differs != inBand {
			t.Errorf("ratio %v: the curves differ: %v", r, differs)
		}
	}
}

func TestRatioIsExactAtTheLimits(t *testing.T) {
	attacker, defender := plain(10_000_000, 1), plain(1, 1_900_000)
	attacker.HP, attacker.Boosts.Attack, defender.Boosts.Defence = 9, foe.MaxBoost, foe.MaxBoost
	if got := foe.Attack(attacker, defender, foe.Wiki).Roll.Min; got != 9 {
		t.Errorf("at a ratio of exactly 5: least damage %d, want 9", got)
	}
	defender.Unit.TerrainDefence[foe.Plains], defender.Terrain = 1, foe.Plains
	if got := foe.Attack(attacker, defender, foe.Wiki).Roll.Min; got != 8 {
		t.Errorf("with 0.01 more defence: least damage %d, want 8", got)
	}
}

func TestSkillsApplyInOrder(t *testing.T) {
	for _, c := range []struct {
		reason             string
		roll, armor, field int
		critical, keen     bool
		want               int
	}{
		{reason: "a critical 4", roll: 4, critical: true, want: 6},
		{reason: "halves round up", roll: 7, critical: true, want: 11},
		{reason: "Keen Eye doubles", roll: 7, keen: true, want: 14},
		{reason: "both triple an even roll", roll: 8, critical: true, keen: true, want: 24},
		{reason: "Keen Eye follows the rounding", roll: 7, critical: true, keen: true, want: 22},
		{reason: "a cap of 3", roll: 10, armor: 3, want: 3},
		{reason: "a cap of 4", roll: 10, armor: 4, want: 4},
		{reason: "below the cap", roll: 2, armor: 4, want: 2},
		{reason: "a critical passes the cap", roll: 9, armor: 4, critical: true, want: 6},
		{reason: "Keen Eye passes the cap", roll: 9, armor: 4, keen: true, want: 8},
		{reason: "Force Field on 4", roll: 4, field: 2, want: 2},
		{reason: "Force Field on 3", roll: 3, field: 2, want: 1},
		{reason: "Force Field leaves 1", roll: 1, field: 2, want: 1},
		{reason: "Force Field on a critical 9", roll: 6, field: 2, critical: true, want: 7},
		{reason: "all four", roll: 10, armor: 3, field: 2, critical: true, keen: true, want: 8},
	} {
		hit := foe.Hit{ReactiveArmor: c.armor, ForceField: c.field}
		if got := hit.Dealt(c.roll, c.critical, c.keen); got != c.want {
			t.Errorf("%s: got %d, want %d", c.reason, got, c.want)
		}
	}
}

func TestDistributionOfOneHit(t *testing.T) {
	attacker := plain(5, 1) // always rolls 9
	attacker.Boosts.Critical, attacker.Unit.KeenEye = 25*foe.Percent, 40*foe.Percent
	for _, c := range []struct {
		era, targetEra string
		rule           foe.CriticalRule
		want           foe.Distribution
	}{
		{"Future", "future", foe.CriticalSameEra, foe.Distribution{9: 0.45, 14: 0.15, 18: 0.3, 28: 0.1}},
		{"Future", "", foe.CriticalEraUnknown, foe.Distribution{9: 0.45, 14: 0.15, 18: 0.3, 28: 0.1}},
		{"Future", "Tomorrow", foe.CriticalOtherEra, foe.Distribution{9: 0.6, 18: 0.4}},
	} {
		defender := plain(1, 1)
		attacker.Unit.Era, defender.Unit.Era = c.era, c.targetEra
		hit := foe.Attack(attacker, defender, foe.Wiki)
		if diff := cmp.Diff(c.want, hit.Damage, nearly); diff != "" || hit.CriticalRule != c.rule {
			t.Errorf("%q against %q: rule %d (-want +got):\n%s", c.era, c.targetEra, hit.CriticalRule, diff)
		}
	}
}

func TestChancesSumToOneAndDamageIsAtLeastOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hit := foe.Attack(anyFighter(t), anyFighter(t), rapid.SampledFrom(bothCurves).Draw(t, "curve"))
		if math.Abs(sum(hit.Damage)-1) > 1e-12 || hit.Damage.Min() < 1 {
			t.Fatalf("damage %v", hit.Damage)
		}
	})
}
