package polytopia_test

import (
	"testing"

	"pgregory.net/rapid"

	. "battlecalc/combat/polytopia"
	"battlecalc/units/fieldtest"
	"battlecalc/units/polytopiaunits"
	"battlecalc/units/reference"
)

var v124 = fieldtest.Rules124

// duel returns the two units of a line.
func duel(t testing.TB, rules Rules, line string) (attacker, defender Unit) {
	t.Helper()
	f := fieldtest.Field(t, rules, line)
	return f.Attackers[0].Unit, f.Defenders[0].Unit
}

func vectorUnits(rules Rules, row reference.Row) (attacker, defender Unit) {
	attacker = polytopiaunits.Kind(rules, row.Text("attacker")).Unit()
	attacker.Attack, attacker.HP, attacker.MaxHP = Tenths(row.Scaled("attack", 1)), row.Int("hp"), row.Int("max_hp")
	defender = polytopiaunits.Kind(rules, row.Text("defender")).Unit()
	defender.Defence = Tenths(row.Scaled("defence", 1))
	defender.HP, defender.MaxHP = row.Int("def_hp"), row.Int("def_max_hp")
	defender.Bonus = map[string]Bonus{"defence": DefenceBonus, "wall": Wall}[row.Text("bonus")]
	defender.Poisoned = rules.Traits().Poison && row.Int("poisoned") == 1
	return attacker, defender
}

func TestReferenceVectors(t *testing.T) {
	type figures struct {
		Factor, Damage, Retaliation, Splash int
		Tie                                 bool
	}
	for rules, file := range map[Rules]string{v124: "vectors-current.csv", Rules2019: "vectors-2019.csv"} {
		// The vectors of version 124 were made with retaliation forced on.
		strike := Strike{Retaliation: map[Rules]Retaliation{v124: Always}[rules]}
		for _, row := range reference.Rows(t, "polytopia/"+file) {
			attacker, defender := vectorUnits(rules, row)
			res := rules.Fight(attacker, defender, strike)
			e := res.Exchange
			tied := e.DamageTie != NoTie || res.Spared == NotSpared && e.RetaliationTie != NoTie
			got := figures{int(e.Factor), res.Damage, res.Retaliation, e.Half(), tied}
			if row.Text("splash") == "" {
				got.Splash = 0
			}
			want := figures{
				row.Scaled("bonus_applied", 1), row.Int("damage"), row.Int("retaliation"), row.Int("splash"),
				row.Int("exact_tie") == 1,
			}
			if got != want {
				t.Errorf("%s line %d: got %+v, want %+v", file, row.Line, got, want)
			}
		}
	}
}

func TestWorkedExamples(t *testing.T) {
	for _, row := range []struct {
		reason, line        string
		damage, retaliation int
	}{
		{"equal Warriors deal half their most", "wa, wa", 5, 5},
		{"equal Swordsmen too", "sw, sw", 7, 7},
		{"three parts to one", "sw, ri", 10, 1},
		{"half HP is half the force", "wa 5, wa", 3, 6},
		{"no defence takes the most and deals nothing", "wa 1, ca w", 9, 0},
		{"a tenth of the force can deal nothing", "de 1, gi", 0, 18},
	} {
		for _, rules := range []Rules{v124, Rules2019} {
			e := rules.Exchange(duel(t, rules, row.line))
			if e.Damage != row.damage || e.Retaliation != row.retaliation {
				const format = "rules %v, %s: got %d and %d, want %d and %d"
				t.Errorf(format, rules, row.reason, e.Damage, e.Retaliation, row.damage, row.retaliation)
			}
		}
	}
	if e := Rules2019.Exchange(duel(t, Rules2019, "dr, wa v d")); e.Damage != 10 || e.Half() != 5 {
		t.Errorf("a splash of 10 is 5; got %d and %d", e.Damage, e.Half())
	}
	if e := Rules2019.Exchange(duel(t, Rules2019, "dr 15, wa")); e.Damage != 11 || e.Half() != 5 {
		t.Errorf("a splash of 11 is 5; got %d and %d", e.Damage, e.Half())
	}
}

func TestTheRuleSetsBreakATieDifferently(t *testing.T) {
	if e := Rules2019.Exchange(duel(t, Rules2019, "sw, sw 8 d")); e.Damage != 7 || e.DamageTie != TieDown {
		t.Errorf("2019: got %+v, want 7 from a tie", e)
	}
	if e := v124.Exchange(duel(t, v124, "sw, sw 8 d")); e.Damage != 8 || e.DamageTie != TieUp {
		t.Errorf("124: got %+v, want 8 from a tie", e)
	}
}

func TestBonuses(t *testing.T) {
	for _, row := range []struct {
		rules    Rules
		defender string
		factor   Tenths
		note     BonusNote
	}{
		{v124, "de", 10, BonusAsGiven}, {v124, "de d", 15, BonusAsGiven}, {v124, "de w", 40, BonusAsGiven},
		{v124, "de p", 5, BonusAsGiven}, {v124, "de d p", 7, BonusAsGiven}, {v124, "de w p", 20, BonusAsGiven},
		{v124, "sw w", 10, WallDropped}, {v124, "sw d", 15, TerrainOnly}, {Rules2019, "sw w", 40, BonusAsGiven},
		{Rules2019, "gi w", 10, WallDropped}, {Rules2019, "nb d", 10, BonusDropped},
		{Rules2019, "eg w", 40, BonusAsGiven},
	} {
		e := row.rules.Exchange(duel(t, row.rules, "wa, "+row.defender))
		if e.Factor != row.factor || e.BonusNote != row.note {
			t.Errorf("%+v: got factor %d, note %d", row, e.Factor, e.BonusNote)
		}
	}
}

// drawEdited draws a unit with any stats that the page accepts.
func drawEdited(t *rapid.T, rules Rules) Unit {
	u := fieldtest.DrawUnit(t, rules)
	if rapid.Bool().Draw(t, "edited") {
		stat := rapid.IntRange(0, int(MaxStat))
		u.Attack, u.Defence = Tenths(stat.Draw(t, "attack")), Tenths(stat.Draw(t, "defence"))
		u.MaxHP = rapid.IntRange(1, MaxHP).Draw(t, "max")
		u.HP = rapid.IntRange(1, u.MaxHP).Draw(t, "hp")
	}
	return u
}

func TestMoreHPNeverDealsLess(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := fieldtest.DrawRules(t)
		attacker, defender := drawEdited(t, rules), drawEdited(t, rules)
		stronger := attacker
		stronger.HP = rapid.IntRange(attacker.HP, attacker.MaxHP).Draw(t, "more")
		less, more := rules.Exchange(attacker, defender), rules.Exchange(stronger, defender)
		if more.Damage < less.Damage || more.Retaliation > less.Retaliation {
			t.Fatalf("with less HP %+v, with more %+v", less, more)
		}
	})
}

func TestABonusNeverHurtsItsOwner(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := fieldtest.DrawRules(t)
		attacker, covered := drawEdited(t, rules), drawEdited(t, rules)
		open := covered
		open.Bonus = NoBonus
		with, without := rules.Exchange(attacker, covered), rules.Exchange(attacker, open)
		if with.Damage > without.Damage || with.Retaliation < without.Retaliation {
			t.Fatalf("with the bonus %+v, without %+v", with, without)
		}
	})
}

func TestAFightAltersNoTemplate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := fieldtest.DrawRules(t)
		attacker, defender := drawEdited(t, rules), drawEdited(t, rules)
		before := [2]Kind{*attacker.Kind, *defender.Kind}
		first := rules.Fight(attacker, defender, Strike{})
		if before != [2]Kind{*attacker.Kind, *defender.Kind} || first != rules.Fight(attacker, defender, Strike{}) {
			t.Fatal("the fight changed what it was given")
		}
	})
}
