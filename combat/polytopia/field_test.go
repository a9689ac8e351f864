package polytopia_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "battlecalc/combat/polytopia"
	"battlecalc/units/fieldtest"
	"battlecalc/units/notation"
)

func hp(f Field) string { return fmt.Sprint(fieldtest.HP(f.Attackers), fieldtest.HP(f.Defenders)) }

func play(t *testing.T, f Field, actions ...Action) Field {
	t.Helper()
	for _, a := range actions {
		var err error
		if f, _, err = f.Step(a); err != nil {
			t.Fatalf("%+v: %v", a, err)
		}
	}
	return f
}

func act(kind ActionKind, actor, target int) Action {
	return Action{Kind: kind, Actor: actor, Target: target}
}

func TestPlayInOrder(t *testing.T) {
	for line, want := range map[string]string{
		"kn vs ca, ar, de, ri": "[4] [0 0 7 10]",  // goes on while it kills
		"ph, wa":               "[5] [9]",         // strikes once
		"bm, wa":               "[0] [6]",         // can only explode
		"do axi, wa, gi":       "[0 2] [26]",      // 7, then 2 and poison, then 5
		"do ax, wa, gi":        "[0 0] [27]",      // 7, then 3, then 3
		"mb, wa vs de, wa":     "[10 5 15] [0 5]", // the convert joins the attackers
		"cl, mo vs wa, wa d":   "[0 10] [10 6]",
		"cl b, sw d":           "[0] [11]",
	} {
		if got := hp(fieldtest.Field(t, v124, line).PlayInOrder().After); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
	p := fieldtest.Field(t, v124, "mo, ph, wa frozen, de").PlayInOrder()
	skipped := []Skip{{Attacker: 0, Refusal: NoAttack}, {Attacker: 2, Refusal: AttackerFrozen}}
	diff := fieldtest.Diff(skipped, p.Skipped)
	if diff != "" || !slices.Equal(p.SecondAttackUnused, []int{1}) {
		t.Errorf("unused second attacks %v; skipped (-want +got):\n%s", p.SecondAttackUnused, diff)
	}
}

func TestQuestions(t *testing.T) {
	if got := fieldtest.Field(t, v124, "wa, wa 5").Threshold(Place{Side: Attackers}); got != 5 {
		t.Errorf("least attacker HP = %d, want 5", got)
	}
	if got := fieldtest.Field(t, v124, "wa, wa").Threshold(Place{Side: Defenders}); got != 6 {
		t.Errorf("most defender HP = %d, want 6", got)
	}
	if got := fieldtest.Field(t, v124, "wa, gi").Threshold(Place{Side: Attackers}); got != 0 {
		t.Errorf("no Warrior kills a Giant, got %d", got)
	}
	for line, want := range map[string]int{"wa, wa": 2, "de 1, gi": 0, "bo s, de": 4} {
		if got := fieldtest.Field(t, v124, line).Bulk(); got != want {
			t.Errorf("bulk %s = %d, want %d", line, got, want)
		}
	}
}

func TestADeadDragonStillSplashesOnceEachAtItsEarlierHP(t *testing.T) {
	f := fieldtest.Field(t, Rules2019, "dr 5 r, wa vs gi, wa, wa")
	f = play(t, f, act(AttackAction, 0, 0), act(SplashAction, 0, 1))
	if got, want := hp(f), "[0 10] [36 7 10]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if f.Allows(act(SplashAction, 0, 0)) || f.Allows(act(SplashAction, 0, 1)) || !f.Allows(act(SplashAction, 0, 2)) {
		t.Error("only the third defender is left to splash")
	}
	if play(t, f, act(AttackAction, 1, 1)).Allows(act(SplashAction, 0, 2)) {
		t.Error("another unit's attack must end the splash")
	}
}

func TestActions(t *testing.T) {
	for _, row := range []struct {
		reason, line string
		actions      []Action
		want         string
	}{
		{"splash reaches neighbours", "dr vs de, wa, wa", []Action{act(AttackAction, 0, 0)}, "[20] [5 4 10]"},
		{"a plain attack does not", "ca vs de, wa, wa", []Action{act(AttackAction, 0, 0)}, "[10] [5 10 10]"},
		{"a stomp does", "ju vs wa, wa, wa", []Action{act(StompAction, 0, 1)}, "[40] [4 4 10]"},
		{"a blast outlives the target", "do vs ri, wa", []Action{act(AttackAction, 0, 0), act(ExplodeAction, 0, 0)},
			"[0] [0 5]"},
		{"a double attack profits from its poison", "ph vs wa, wa",
			[]Action{act(AttackAction, 0, 0), act(AttackAction, 0, 0)}, "[5] [8 10]"},
		{"a healer heals each once", "mb, wa 3, wa 9 vs wa, wa", []Action{act(HealAction, 0, 1), act(HealAction, 0, 2)},
			"[10 7 10] [10 10]"},
		{"poison is cured instead", "wa 3 p vs wa, wa", []Action{act(RecoverAction, 0, 0)}, "[3] [10 10]"},
		{"frost stops retaliation", "mo, wa vs wa, wa",
			[]Action{act(FreezeAction, 0, 0), act(FreezeAction, 0, 1), act(AttackAction, 1, 1)}, "[10 10] [10 5]"},
		{"three kills earn a promotion", "tr 9 vs ca, ca, ca",
			[]Action{act(AttackAction, 0, 0), act(AttackAction, 0, 1), act(AttackAction, 0, 2),
				act(PromoteAction, 0, 0)}, "[15] [0 0 0]"},
		{"only the idle and unfrozen recover", "wa 3, wa 3 home, wa 3 frozen, ar 3 vs de, de",
			[]Action{act(AttackAction, 3, 0), {Kind: EndTurnAction}}, "[13 15] [5 7 3 3]"},
		{"a convert changes sides for good", "mb vs gi, wa", []Action{act(AttackAction, 0, 0), {Kind: EndTurnAction}},
			"[10] [10 40]"},
	} {
		f := fieldtest.Field(t, v124, row.line).WithNeighbours(0, 1, true)
		if got := hp(play(t, f, row.actions...)); got != row.want {
			t.Errorf("%s: got %s, want %s", row.reason, got, row.want)
		}
	}
}

func TestFrostLastsThroughItsOwnersTurn(t *testing.T) {
	f := play(t, fieldtest.Field(t, v124, "ia, wa"), act(AttackAction, 0, 0), Action{Kind: EndTurnAction})
	if _, _, err := f.Step(act(AttackAction, 0, 0)); !errors.Is(err, ErrIllegal) {
		t.Errorf("a frozen unit attacked: %v", err)
	}
	if play(t, f, Action{Kind: EndTurnAction}).Defenders[0].Frozen {
		t.Error("still frozen after its owner's turn")
	}
}

func TestEditsKeepReachAndNeighboursWithTheirCards(t *testing.T) {
	f := fieldtest.Field(t, v124, "wa, ar vs de, ri, ca").WithNeighbours(0, 2, true)
	f = f.WithReach(Reach{Attacker: 1, Defender: 2, Distance: 1})
	f = f.Remove(Place{Side: Defenders, Index: 1}).Swap(Attackers, 0, 1).Insert(Place{Side: Defenders}, f.Defenders[1])
	reaches := []Reach{{Attacker: 0, Defender: 2, Distance: 1}}
	if !slices.Equal(f.Neighbours, []Pair{{1, 2}}) || !slices.Equal(f.Reaches, reaches) {
		t.Errorf("neighbours %v, reaches %v", f.Neighbours, f.Reaches)
	}
	if f = f.Remove(Place{Side: Defenders, Index: 2}); len(f.Neighbours)+len(f.Reaches) > 0 {
		t.Errorf("left behind: neighbours %v, reaches %v", f.Neighbours, f.Reaches)
	}
}

func TestRandomPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := fieldtest.DrawMap(t, fieldtest.DrawField(t, 5))
		snapshot := fmt.Sprint(start)
		fieldtest.DrawPlay(t, start, 30, func(before, after Field, event Event) {
			if fmt.Sprint(before) != snapshot {
				t.Fatalf("%+v altered its input", event.Action)
			}
			snapshot = fmt.Sprint(after)
			for _, c := range slices.Concat(after.Attackers, after.Defenders) {
				if c.HP < 0 || c.HP > c.MaxHP {
					t.Fatalf("%+v left %d of %d HP", event.Action, c.HP, c.MaxHP)
				}
			}
			if dead(after) < dead(before) {
				t.Fatalf("%+v raised the dead", event.Action)
			}
			// A volley's hits all land at once, so the rest of one is not a new act.
			unable := event.Before.HP == 0 || event.Before.Frozen
			if a := event.Action; a.Kind != EndTurnAction && unable && !before.InVolley(a.Actor) {
				t.Fatalf("a dead or frozen unit made %+v", a)
			}
		})
	})
}

func dead(f Field) int {
	return len(slices.DeleteFunc(slices.Concat(f.Attackers, f.Defenders), func(c Card) bool { return c.HP > 0 }))
}

func TestALoneFightEqualsASingleOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := fieldtest.DrawRules(t)
		attacker, defender := fieldtest.DrawUnit(t, rules), fieldtest.DrawUnit(t, rules)
		setting := rapid.SampledFrom([]Retaliation{ByRange, Always, Never}).Draw(t, "retaliation")
		card := Card{Unit: attacker, Orders: Orders{Retaliation: setting}}
		f := Field{Rules: rules, Attackers: []Card{card}, Defenders: []Card{{Unit: defender}}}
		strike := Strike{Blow: attacker.UsualBlow(), Retaliation: setting}
		after, want := f.PlayInOrder().After, rules.Fight(attacker, defender, strike)
		if after.Attackers[0].Unit != want.Attacker || after.Defenders[0].Unit != want.Defender {
			t.Fatalf("the field gives %+v, a fight %+v", after, want)
		}
	})
}

func ExampleField_Step() {
	rules, _ := RulesLabelled("124")
	line, _ := notation.Read(rules, "ca, kn vs de, ar")
	field := line.Field
	for _, action := range []Action{{Actor: 0, Target: 0}, {Actor: 1, Target: 0}, {Actor: 1, Target: 1}} {
		field, _, _ = field.Step(action)
	}
	fmt.Println(field.Standing(Defenders), "defenders left")
	// Output: 0 defenders left
}
