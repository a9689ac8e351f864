package polytopia_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	. "battlecalc/combat/polytopia"
	"battlecalc/units/fieldtest"
)

// afterAKill has a dead Catapult, and then a Warrior with two neighbours and a Warrior that is out of reach.
func afterAKill(t *testing.T) Field {
	f := inRow(t, "kn vs ca, wa, wa 7", 3).WithReach(Reach{0, 2, OutOfReach})
	f, _, err := f.Step(Action{AttackAction, 0, 0})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func layout(f Field) string {
	return fmt.Sprint(fieldtest.HP(f.Defenders), f.Neighbours, len(f.Reaches), f.Attackers[0].LastTarget)
}

func TestARevisedSideKeepsWhatALineCannotHold(t *testing.T) {
	for _, row := range []struct{ reason, typed, want string }{
		{"a changed HP", "wa 9, wa 7", "[0 9 7] [[0 1] [1 2]] 1 0 [1 2]"},
		{"a unit added in the middle", "wa, ri 3, wa 7", "[0 10 3 7] [[0 1] [1 3]] 1 0 [1 2 3]"},
		{"one more of a kind", "wa, wa 7, wa 7", "[0 10 7 7] [[0 1] [1 2]] 1 0 [1 2 3]"},
		{"the first of two deleted", "wa 7", "[0 7] [] 1 0 [1]"},
		{"another unit in its place", "wa, ri 7", "[0 10 7] [[0 1]] 0 0 [1 2]"},
		{"the dead stay dead", "ca, wa, wa 7", "[0 10 10 7] [[0 2] [2 3]] 1 0 [1 2 3]"},
	} {
		got, indexes := afterAKill(t).Revised(Defenders, fieldtest.Field(t, v124, "kn vs "+row.typed).Defenders)
		if text := fmt.Sprint(layout(got), " ", indexes); text != row.want {
			t.Errorf("%s: got %s, want %s", row.reason, text, row.want)
		}
	}
	got, _ := afterAKill(t).Revised(Attackers, fieldtest.Field(t, v124, "ri, kn 4 vs wa").Attackers)
	if knight := got.Attackers[1]; knight.HP != 4 || knight.Attacks != 1 || knight.Kills != 1 {
		t.Errorf("the Knight is now %+v", knight)
	}
}

func TestWithoutFallen(t *testing.T) {
	if got, want := layout(afterAKill(t).WithoutFallen()), "[10 7] [[0 1]] 1 -1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheFirstTrialThatDoesIsTheThreshold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := fieldtest.DrawField(t, 3)
		for _, side := range [...]Side{Attackers, Defenders} {
			for i := range f.Cards(side) {
				found := 0
				for hp, does := range f.Trials(Place{side, i}) {
					if does {
						found = hp
						break
					}
				}
				if want := f.Threshold(Place{side, i}); found != want {
					t.Fatalf("card %d of side %d: got %d, want %d", i, side, found, want)
				}
			}
		}
	})
}
