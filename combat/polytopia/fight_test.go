package polytopia_test

import (
	"fmt"
	"testing"

	. "battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

func TestFight(t *testing.T) {
	type want struct {
		Sting, Damage, Retaliation int
		Spared                     Spared
	}
	for _, row := range []struct {
		reason, line string
		strike       Strike
		want         want
	}{
		{"a kill draws nothing", "sw, ri", Strike{}, want{0, 10, 0, DefenderDied}},
		{"stiff", "wa, wa bo", Strike{}, want{0, 5, 0, DefenderStiff}},
		{"frozen, even when forced", "wa, wa frozen", Strike{Retaliation: Always}, want{0, 5, 0, DefenderFrozen}},
		{"surprise", "da, wa", Strike{}, want{0, 5, 0, AttackerSurprises}},
		{"forced past surprise", "da, wa", Strike{Retaliation: Always}, want{0, 5, 5, NotSpared}},
		{"convert", "sh, wa", Strike{}, want{0, 2, 0, AttackerConverts}},
		{"freeze", "ia, ar", Strike{}, want{0, 2, 0, AttackerFreezes}},
		{"outranged", "ca, ar w", Strike{}, want{0, 9, 0, Outranged}},
		{"within the defender's range", "ca, ar w", Strike{Distance: 2}, want{0, 9, 2, NotSpared}},
		{"fog", "ar, ar", Strike{FromFog: true}, want{0, 6, 0, Fog}},
		{"ruled out", "wa, wa", Strike{Retaliation: Never}, want{0, 5, 0, RuledOut}},
		{"splash is half", "dr, wa", Strike{Blow: SplashBlow}, want{0, 6, 0, IndirectBlow}},
		{"a harmless splash", "ex, wa", Strike{Blow: SplashBlow}, want{0, 0, 0, IndirectBlow}},
		{"an explosion is half", "do, wa", Strike{Blow: ExplosionBlow}, want{0, 5, 0, IndirectBlow}},
		{"tentacles hit first", "wa, je", Strike{}, want{5, 3, 0, DefenderStiff}},
		{"the victim's bonus counts against them", "wa d, je", Strike{}, want{4, 3, 0, DefenderStiff}},
		{"the owner's bonus does not", "wa, je d", Strike{}, want{5, 2, 0, DefenderStiff}},
		{"they can kill first", "wa 2, je", Strike{}, want{8, 0, 0, NoFight}},
		{"not from range", "ar, je", Strike{}, want{0, 5, 0, DefenderStiff}},
		{"not if already adjacent", "wa, je", Strike{Distance: AlreadyAdjacent}, want{0, 5, 0, DefenderStiff}},
		{"not when frozen", "wa, je frozen", Strike{}, want{0, 5, 0, DefenderFrozen}},
		{"not with nr", "wa, je", Strike{Retaliation: Never}, want{0, 5, 0, RuledOut}},
		{"two Jellies hit at their earlier HP", "je, je", Strike{}, want{5, 5, 0, DefenderStiff}},
		{"a moving Jelly hits in full", "je, wa", Strike{Blow: TentacleBlow}, want{0, 5, 0, IndirectBlow}},
		{"an infiltrator hits as if fresh", "cl 1, wa d", Strike{}, want{0, 4, 0, Infiltration}},
		{"boost", "wa b, wa", Strike{}, want{0, 6, 4, NotSpared}},
	} {
		attacker, defender := duel(t, v124, row.line)
		res := v124.Fight(attacker, defender, row.strike)
		if got := (want{res.Sting, res.Damage, res.Retaliation, res.Spared}); got != row.want {
			t.Errorf("%s (%s): got %+v, want %+v", row.reason, row.line, got, row.want)
		}
	}
}

func TestOnlyTodayDoesRangeOrNoAttackStopRetaliation(t *testing.T) {
	for rules, want := range map[Rules]Spared{v124: DefenderUnarmed, Rules2019: NotSpared} {
		attacker, defender := duel(t, rules, "ar, de")
		defender.Attack = 0
		if got := rules.Fight(attacker, defender, Strike{}).Spared; got != want {
			t.Errorf("rules %d: spared for reason %d, want %d", rules, got, want)
		}
	}
}

func TestEffects(t *testing.T) {
	for _, row := range []struct {
		reason, line string
		blow         Blow
		holds        func(Result) bool
	}{
		{"a hit for 0 poisons", "ph 1, gi", DirectBlow,
			func(r Result) bool { return r.Damage == 0 && r.Defender.Poisoned }},
		{"retaliation poisons", "wa v, ki", DirectBlow, func(r Result) bool { return r.Attacker.Poisoned }},
		{"retaliation for 0 does not", "gi, ex v 1", DirectBlow, func(r Result) bool { return !r.Attacker.Poisoned }},
		{"a stomp can poison", "li, de", StompBlow, func(r Result) bool { return r.Defender.Poisoned }},
		{"an explosion poisons and removes", "bm, de", ExplosionBlow,
			func(r Result) bool { return r.Defender.Poisoned && r.Attacker.HP == 0 }},
		{"frost", "ia, de", DirectBlow, func(r Result) bool { return r.Defender.Frozen }},
		{"conversion needs no force", "mb, ca", DirectBlow,
			func(r Result) bool { return r.Converted && r.Defender.HP == 10 }},
		{"nature resists it", "mb, nb", DirectBlow,
			func(r Result) bool { return !r.Converted && r.ResistedConversion }},
		{"a melee kill leaves the tile", "sw d, ri", DirectBlow,
			func(r Result) bool { return r.Attacker.Bonus == NoBonus && r.Attacker.Kills == 1 }},
		{"a ranged kill does not", "ca d, ri", DirectBlow,
			func(r Result) bool { return r.Attacker.Bonus == DefenceBonus }},
		{"a ship earns no kill", "rm, ri", DirectBlow,
			func(r Result) bool { return r.Killed() && r.Attacker.Kills == 0 }},
		{"retaliation earns one", "wa 1, de", DirectBlow, func(r Result) bool { return r.Defender.Kills == 1 }},
		{"no attack", "mo, wa", DirectBlow, func(r Result) bool { return r.Refusal == NoAttack }},
		{"only explodes", "bm, wa", DirectBlow, func(r Result) bool { return r.Refusal == OnlyExplodes }},
		{"only cities", "cl, wa", DirectBlow, func(r Result) bool { return r.Refusal == OnlyCities }},
		{"frozen", "wa frozen, wa", DirectBlow, func(r Result) bool { return r.Refusal == AttackerFrozen }},
		{"no such skill", "wa, wa", StompBlow, func(r Result) bool { return r.Refusal == LacksSkill }},
	} {
		attacker, defender := duel(t, v124, row.line)
		if res := v124.Fight(attacker, defender, Strike{Blow: row.blow}); !row.holds(res) {
			t.Errorf("%s (%s): got %+v", row.reason, row.line, res)
		}
	}
}

func TestHitsToKill(t *testing.T) {
	// The Kiton's first hit deals 2; its poison lifts the next two to 3 and 3, and the last kills.
	for line, want := range map[string]int{
		"wa, wa": 2, "sw, ri": 1, "de 1, gi": 0, "mb, gi": 1, "mo, wa": 0, "ki, wa": 4,
	} {
		attacker, defender := duel(t, v124, line)
		if got := v124.HitsToKill(attacker, defender, Strike{}); got != want {
			t.Errorf("%s: %d hits, want %d", line, got, want)
		}
	}
}

func TestAFightAllocatesNothing(t *testing.T) {
	for _, rules := range AllRules() {
		attacker, defender := duel(t, rules, "kn, de w")
		if n := testing.AllocsPerRun(10, func() { rules.Fight(attacker, defender, Strike{}) }); n != 0 {
			t.Errorf("rules %d: %v allocations", rules, n)
		}
	}
}

// BenchmarkFight has the bare formula as its baseline.
func BenchmarkFight(b *testing.B) {
	attacker, defender := duel(b, v124, "kn, de w")
	b.Run("formula", func(b *testing.B) {
		for b.Loop() {
			v124.Exchange(attacker, defender)
		}
	})
	b.Run("fight", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			v124.Fight(attacker, defender, Strike{})
		}
	})
}

func ExampleRules_Fight() {
	rules, _ := RulesLabelled("124")
	knight := polytopiaunits.Kind(rules, "Knight").Unit()
	defender := polytopiaunits.Kind(rules, "Defender").Unit()
	defender.Bonus = DefenceBonus

	result := rules.Fight(knight, defender, Strike{})
	fmt.Println("defender:", result.Defender.HP, "attacker:", result.Attacker.HP)
	// Output: defender: 8 attacker: 2
}
