package polytopia_test

import (
	"slices"
	"testing"

	. "battlecalc/combat/polytopia"
	"battlecalc/units/fieldtest"
)

// inRow returns a field whose defenders each stand next to the one before, up to a count of them.
func inRow(t *testing.T, line string, count int) Field {
	f := fieldtest.Field(t, v124, line)
	for d := 1; d < count; d++ {
		f = f.WithNeighbours(d-1, d, true)
	}
	return f
}

func TestAKillIsAnArrival(t *testing.T) {
	for _, row := range []struct {
		reason, line string
		target       int
		want         string
		arrival      Arrival
	}{
		{"the kill, then the stomp", "ju vs wa, wa 6", 0, "[40] [0 0]", Arrival{}},
		{"no kill, no stomp", "ju vs gi, wa 6", 0, "[31] [31 6]", Arrival{}},
		{"a Jelly lashes", "je vs wa 1, wa", 0, "[20] [0 5]", Arrival{}},
		{"the killer is stung, and dies", "wa 4 vs wa 1, je", 0, "[0] [0 20]", Arrival{true, 1, 6, nil}},
		{"a ranged killer stays away", "ar 4 vs wa 1, je", 0, "[4] [0 20]", Arrival{}},
		{"a frozen Jelly does not sting", "wa 4 vs wa 1, je frozen", 0, "[4] [0 20]", Arrival{}},
		{"nr skips tentacles", "wa 4 nr vs wa 1, je", 0, "[4] [0 20]", Arrival{}},
		{"the bonus stays behind", "wa w vs wa 1, je", 0, "[5] [0 20]", Arrival{true, 1, 5, nil}},
		{"the Jelly with the most HP stings", "wa vs je 2, wa 1, je", 1, "[5] [2 0 20]", Arrival{true, 2, 5, nil}},
		{"the sting is from before the stomp", "ju vs wa, je 1", 0, "[40] [0 0]", Arrival{true, 1, 0, nil}},
		{"a Gaami freezes", "ga vs wa, wa 1, je frozen", 1, "[30] [10 0 20]", Arrival{Frozen: []int{0, 2}}},
		{"unless the sting kills it", "ga 1 vs wa 1, je", 0, "[0] [0 20]", Arrival{true, 1, 9, nil}},
		{"an infiltrator never arrives", "cl vs wa 1 d, je", 0, "[0] [0 20]", Arrival{}},
	} {
		f := fieldtest.Field(t, v124, row.line)
		after, event, err := inRow(t, row.line, len(f.Defenders)).Step(act(AttackAction, 0, row.target))
		if diff := fieldtest.Diff(row.arrival, event.Arrival); err != nil || hp(after) != row.want || diff != "" {
			t.Errorf("%s: got %s, want %s, error %v\n%s", row.reason, hp(after), row.want, err, diff)
		}
		for _, d := range row.arrival.Frozen {
			if !after.Defenders[d].Frozen {
				t.Errorf("%s: defender %d is not frozen", row.reason, d)
			}
		}
	}
}

func TestABlowAllRoundIsStungWhoeverIsNamed(t *testing.T) {
	for _, row := range []struct {
		reason, line string
		kind         ActionKind
		want         string
	}{
		{"a stomp", "ju vs wa, je", StompAction, "[37] [4 14]"},
		{"it is dealt at the HP from before the sting", "li 8 vs wa, je", StompAction, "[3] [6 16]"},
		{"even if the sting kills", "li 1 vs wa, je", StompAction, "[0] [9 19]"},
		{"the Jelly with the most HP stings", "ju vs je 2, je", StompAction, "[37] [0 14]"},
		{"tentacles", "je vs wa, je", TentacleAction, "[15] [5 15]"},
		{"an explosion is made with the HP that is left", "bm vs wa, je", ExplodeAction, "[0] [7 17]"},
		{"or not at all", "bm 3 vs wa, je", ExplodeAction, "[0] [10 20]"},
		{"nr skips tentacles", "ju nr vs wa, je", StompAction, "[40] [4 14]"},
	} {
		for target := range 2 {
			after, _, err := inRow(t, row.line, 2).Step(act(row.kind, 0, target))
			if err != nil || hp(after) != row.want {
				t.Errorf("%s, naming %d: got %s, want %s, error %v", row.reason, target, hp(after), row.want, err)
			}
		}
	}
}

func TestAChainFollowsTheMarkedNeighbours(t *testing.T) {
	for _, row := range []struct {
		reason, line string
		inRow        int
		want         string
	}{
		{"with none marked it goes anywhere", "kn vs ca, ar, ri, ca", 0, "[10] [0 0 0 0]"},
		{"with any marked it follows them", "kn vs ca, ar, ri, ca", 2, "[10] [0 0 10 10]"},
		{"a ranged unit does not move", "tr vs ca, ar 1, ri 1, ca", 2, "[10] [0 0 0 0]"},
		{"a Jelly stings once for one step", "kn vs ca, je", 2, "[4] [0 14]"},
	} {
		if got := hp(inRow(t, row.line, row.inRow).PlayInOrder().After); got != row.want {
			t.Errorf("%s: got %s, want %s", row.reason, got, row.want)
		}
	}

	f := inRow(t, "kn vs ca, ar, ri", 2).WithReach(Reach{Defender: 1, Distance: OutOfReach})
	f = play(t, f, act(AttackAction, 0, 0))
	got := []Refusal{f.Refusal(act(AttackAction, 0, 1)), f.Refusal(act(AttackAction, 0, 2))}
	if !slices.Equal(got, []Refusal{NotRefused, NotBesideVictim}) {
		t.Errorf("from its victim's tile, the neighbour and the other are %v", got)
	}
}

func TestAUnitExplodesWhereItAttacked(t *testing.T) {
	f := play(t, inRow(t, "do vs ri, wa, wa", 2), act(AttackAction, 0, 0))
	blast, legal := f.Blast(0)
	if !legal || blast.Target != 0 || f.Refusal(act(ExplodeAction, 0, 2)) != ExplodesElsewhere {
		t.Errorf("the blast is %+v, legal %t", blast, legal)
	}
	f = play(t, fieldtest.Field(t, v124, "do vs ri, wa"), act(AttackAction, 0, 0))
	if _, legal := f.Blast(0); legal || !f.Allows(act(ExplodeAction, 0, 1)) {
		t.Error("with nobody marked beside its victim, the player names whom it hits")
	}
}

func TestAUnitThatHasAttackedTakesNoStepToExplode(t *testing.T) {
	f := play(t, inRow(t, "do 9 vs ri 1, je", 2), act(AttackAction, 0, 0))
	f = f.WithReach(Reach{Distance: OutOfReach})
	event, legal := f.Foresee(act(ExplodeAction, 0, 0))
	if !legal || event.Arrival.Stung || len(event.Hits) != 1 {
		t.Errorf("legal %t: %+v", legal, event)
	}
}

func BenchmarkThresholdOfAFullField(b *testing.B) {
	f := fieldtest.Field(b, v124, "8x gi, 242x rf vs 250x wa")
	for b.Loop() {
		f.Threshold(Place{Side: Attackers})
	}
}
