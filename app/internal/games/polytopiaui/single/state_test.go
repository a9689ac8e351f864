package single

import (
	"testing"

	"pgregory.net/rapid"

	"battlecalc/app/internal/link"
	"battlecalc/combat/polytopia"
	"battlecalc/units/fieldtest"
)

func read(query string) (s State, err error) {
	err = link.Read(query, func(r *link.Reader) { s = Decode(r) })
	return s, err
}

func TestPoisonAndFrostCarryFromPressToPress(t *testing.T) {
	s, _ := read("rules=124&q=ki, wa")
	if got := s.Calculated().Calculated().Units[polytopia.Defenders]; got.HP != 5 || !got.Poisoned {
		t.Errorf("after 2 and then 3 damage: %+v", got)
	}
	s, _ = read("rules=124&q=ia, wa")
	next := s.Calculated().With(polytopia.Attackers, warrior(s.Rules))
	if got := next.Shown().Result.Spared; got != polytopia.DefenderFrozen {
		t.Errorf("the next attacker is spared for reason %v", got)
	}
}

func TestAnySetUpSurvivesALink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := fieldtest.DrawRules(t)
		s := New(rules, fieldtest.DrawUnit(t, rules), fieldtest.DrawUnit(t, rules))
		for range rapid.IntRange(1, 6).Draw(t, "steps") {
			side := polytopia.Side(rapid.IntRange(0, 1).Draw(t, "side"))
			switch u := s.Units[side]; rapid.IntRange(0, 4).Draw(t, "deed") {
			case 0:
				u.Attack = polytopia.Tenths(rapid.IntRange(0, 999).Draw(t, "attack"))
				u.MaxHP = rapid.IntRange(u.HP, 999).Draw(t, "max")
				s = s.With(side, u)
			case 1:
				blow := polytopia.Blow(rapid.IntRange(0, 4).Draw(t, "blow"))
				s = s.WithStrike(polytopia.Strike{Blow: blow, Distance: 1, Retaliation: polytopia.Never, FromFog: true})
			case 2:
				s = s.Calculated()
			case 3:
				s = s.Swapped()
			case 4:
				s, _ = s.Under(fieldtest.DrawRules(t))
			}
			if got, err := read(Encode(s).String()); got != s || err != nil {
				t.Fatalf("%s: error %v, (-want +got):\n%s", Encode(s), err, fieldtest.Diff(s, got))
			}
		}
	})
}
