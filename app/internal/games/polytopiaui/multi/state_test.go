package multi

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"battlecalc/app/internal/link"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
	"battlecalc/units/fieldtest"
	"battlecalc/units/notation"
)

// read pins the version, unless the query names one.
func read(query string) (s State, err error) {
	if !strings.Contains(query, "rules=") {
		query += "&rules=124"
	}
	err = link.Read(query, func(r *link.Reader) { s = Decode(r) })
	return s, err
}

func mustRead(t rapid.TB, query string) State {
	t.Helper()
	s, err := read(query)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func tap(s State, cards ...string) State {
	for _, word := range cards {
		place, _ := notation.ReadPlace(s.Field, word)
		s, _ = s.tapped(place)
	}
	return s
}

func hp(s State) string {
	return fmt.Sprint(fieldtest.HP(s.Field.Attackers), fieldtest.HP(s.Field.Defenders))
}

func TestTaps(t *testing.T) {
	for _, row := range []struct{ reason, query, taps, want string }{
		{"a spent card cannot be selected", "q=wa vs de, de", "a1 d1 a1 d2", "[2] [11 15]"},
		{"selecting and deselecting spends nothing", "q=kn vs ca, ca", "a1 a1 a1 d1", "[10] [0 10]"},
		{"a Knight waits while another acts", "q=kn, ar vs ca, ca, de", "a1 d1 a2 d3 a1 d2", "[10 10] [0 0 11]"},
		{"a second tap ends a Knight's turn", "q=kn vs ca, ca", "a1 d1 a1 a1 d2", "[10] [0 10]"},
		{"a dragon goes on to splash", "q=dr vs de, wa", "a1 d1 d2", "[20] [5 4]"},
		{"deselecting it ends that", "q=dr vs de, wa", "a1 d1 a1 a1 d2", "[20] [5 10]"},
		{"so does selecting another", "q=dr, wa vs de, wa", "a1 d1 a2 a2 a1 d2", "[20 10] [5 10]"},
		{"a double attack survives a deselection", "q=ph, wa", "a1 d1 a1 a1 d1 a1 d1", "[5] [8]"},
		{"an attack is followed by the explosion", "q=do, gi", "a1 d1 d1", "[0] [31]"},
		{"a healer aims at its own side", "rules=2019&q=mb, wa 3, wa 3, de", "a1 a2 a3", "[10 7 7] [15]"},
		{"an area freeze stops retaliation", "q=mo, wa vs wa, wa", "a1 d1 d2 a2 d2", "[10 10] [10 5]"},
	} {
		if got := hp(tap(mustRead(t, row.query), strings.Fields(row.taps)...)); got != row.want {
			t.Errorf("%s: got %s, want %s", row.reason, got, row.want)
		}
	}
}

func TestAnyPlayedStateSurvivesStorage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := State{}.withField(fieldtest.DrawMap(t, fieldtest.DrawField(t, 4)))
		for range rapid.IntRange(0, 20).Draw(t, "steps") {
			side := rapid.SampledFrom(bothSides[:]).Draw(t, "side")
			if len(s.Field.Cards(side)) == 0 {
				continue
			}
			place := polytopia.Place{Side: side, Index: rapid.IntRange(0, len(s.Field.Cards(side))-1).Draw(t, "index")}
			switch rapid.IntRange(0, 14).Draw(t, "deed") {
			case 10:
				s = s.deleted(place)
			case 11:
				s = s.frostToggled(place).healed(place)
			case 12:
				s, _ = s.played(polytopia.Action{Kind: polytopia.EndTurnAction})
			case 13:
				s, _ = s.Under(fieldtest.DrawRules(t))
			case 14:
				s = s.withRangedDefault(s.rangedChoice() + 1)
			default:
				s, _ = s.tapped(place)
			}
			query := Position(s).String()
			got := mustRead(t, query)
			err := link.Read(Activity(s).String(), func(r *link.Reader) { got = Resumed(got, r) })
			if err != nil || fieldtest.Diff(s, got) != "" {
				t.Fatalf("%s: error %v, (-want +got):\n%s", query, err, fieldtest.Diff(s, got))
			}
		}
	})
}

func TestBadKeysNameTheCause(t *testing.T) {
	for query, want := range map[string]string{
		"q=wa, de&marks=a2:done": "“a2:done”", "q=wa, de&marks=d1:done": "“d1:done”",
		"q=wa vs de, ri&near=1-1": "two defenders",
		"q=wa, de&reach=1-1:9":    "“1-1:9”", "q=wa, de&plan=win": "must be one of",
		"q=wa ?, de&plan=kill": "does not go with", "q=zz&near=1-2": "“zz”",
	} {
		if _, err := read(query); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", query, err, want)
		}
	}
}

func TestRetypingHPKeepsTheMap(t *testing.T) {
	s := mustRead(t, "q=dr vs de, ri&near=1-2")
	kept, dropped := s.typedIn("dr 9 vs de, ri"), s.typedIn("dr vs de, ca")
	if len(kept.Field.Neighbours) != 1 || len(dropped.Field.Neighbours) != 0 {
		t.Errorf("neighbours with the same units %v, with others %v", kept.Field.Neighbours, dropped.Field.Neighbours)
	}
}

func TestThePlannerBeatsTheExample(t *testing.T) {
	s := mustRead(t, "plan=kill")
	var p planner
	for p.follow(s); !p.advance(); {
	}
	if got := p.runs[plan.Kill]; !got.proven || got.best.Outcome.DefendersRemoved <= p.typed.DefendersRemoved {
		t.Errorf("planned %+v, typed %+v", got.best.Outcome, p.typed)
	}
	var served []plan.Goal
	for _, c := range p.choices() {
		served = append(served, c.goals...)
	}
	if slices.Sort(served); !slices.Equal(served, goals[:]) {
		t.Errorf("the choices serve the goals %v", served)
	}
}
