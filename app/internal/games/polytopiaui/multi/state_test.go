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
		{"after a kill it goes off at a neighbour", "q=do vs wa 1, wa, gi&near=1-2", "a1 d1 d3 d2", "[0] [0 5 40]"},
		{"a chain keeps to the neighbours", "q=kn vs ca, ca, ca&near=1-2", "a1 d1 d3 d2", "[10] [0 0 10]"},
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
			switch rapid.IntRange(0, 18).Draw(t, "deed") {
			case 10:
				s = s.deleted(place)
			case 11:
				s = s.frostToggled(place).healed(place)
			case 12:
				s = s.turnEnded()
			case 13:
				s, _ = s.Under(fieldtest.DrawRules(t))
			case 14:
				s = s.withRangedDefault(s.rangedChoice() + 1)
			case 15:
				s = s.added(side, fieldtest.DrawUnit(t, s.Field.Rules))
			case 16:
				s = s.editing(place).withUnit(func(u *polytopia.Unit) { u.HP = min(u.HP, 1) })
			case 17:
				s = s.typedIn(s.text() + " ")
				s.BeforeTyping = nil // which lasts only as long as the page
			case 18:
				if actor, acting := s.actor(); acting {
					s = s.withRetaliation(attackerAt(actor), polytopia.Always)
				}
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
		"turn=x": "must be one of", "q=wa ?, de&plan=kill": "does not go with", "q=zz&near=1-2": "“zz”",
	} {
		if _, err := read(query); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", query, err, want)
		}
	}
}

// typing presses a key for each character, at the end of the line. "<" is Backspace.
func typing(s State, keys string) State {
	for _, key := range keys {
		if text := s.text(); key == '<' {
			s = s.typedIn(text[:len(text)-1])
		} else {
			s = s.typedIn(text + string(key))
		}
	}
	return s
}

func TestTheLineEditsTheFieldInPlace(t *testing.T) {
	const query = "q=ca, dr vs ar, de, ri&near=2-3&reach=2-3:no"
	const kept = "&marks=a1:done,a1:attacks1,a1:target1,a1:kills1,d1:dead"
	for _, row := range []struct{ reason, keys, want string }{
		{"one keystroke", " ", "q=ca,+dr+vs+ar+1,+de,+ri" + kept + "&near=2-3&reach=2-3:no"},
		{"a unit added", ", gi 9", "q=ca,+dr+vs+ar+1,+de,+ri,+gi+9" + kept + "&near=2-3&reach=2-3:no"},
		{"a unit typed again", "<<<<, ri 4", "q=ca,+dr+vs+ar+1,+de,+ri+4" + kept + "&near=2-3&reach=2-3:no"},
		{"another in its place", "<<gi", "q=ca,+dr+vs+ar+1,+de,+gi" + kept},
		{"all typed afresh", strings.Repeat("<", 16) + "ca, dr vs de, ri", "q=ca,+dr+vs+de,+ri"},
	} {
		got := Position(typing(tap(mustRead(t, query), "a1", "d1"), row.keys)).String()
		if want := "v=1&rules=124&" + row.want; got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", row.reason, got, want)
		}
	}
	asked := typing(tap(mustRead(t, query), "a1", "d1"), " ?")
	if want := []polytopia.Place{defenderAt(2)}; !slices.Equal(asked.Unknowns, want) {
		t.Errorf("after the dead, the “?” is at %v", asked.Unknowns)
	}
}

func TestAnUnreadLineOutlastsAChangeOfRules(t *testing.T) {
	s := typing(mustRead(t, "q="), "wa, navalon 7, de")
	if next, _ := s.Under(polytopia.Rules2019); next.text() != s.text() || hp(next) != "[10 7] [15]" {
		t.Errorf("the line is now %q, for %s", next.text(), hp(next))
	}
	if next, _ := typing(s, " zz").Under(polytopia.Rules2019); next.text() != s.text()+" zz" {
		t.Errorf("a line that neither can read is now %q", next.text())
	}
}

func TestEndingATurnLeavesTheFallenBehind(t *testing.T) {
	s := tap(mustRead(t, "q=ca, wa 1, mb vs ar, gi, ri"), "a1", "d1", "a2", "d2", "a3", "d3").turnEnded()
	if got, want := Position(s).String(), "v=1&rules=124&q=gi+vs+ca,+mb,+ri&marks=d1:kills1&turn=d"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if own := s.YoursFirst().Attackers; len(own) != 3 || s.turnEnded().Turn != yourTurn {
		t.Errorf("the player has %d units", len(own))
	}
}

func TestAnEditedAttackerDoesNotStrike(t *testing.T) {
	s := tap(mustRead(t, "q=wa, de"), "a1").withUnit(func(u *polytopia.Unit) { u.HP = 9 })
	if got := hp(tap(s, "d1")); got != "[9] [15]" {
		t.Errorf("a tap on a defender gave %s", got)
	}
	if got := hp(tap(s, "a1", "d1")); got != "[1] [12]" {
		t.Errorf("selecting it again and striking gave %s", got)
	}
}

func TestThePlannerBeatsTheExample(t *testing.T) {
	s := mustRead(t, "plan=kill")
	var p planner
	for p.follow(s); !p.advance(); {
	}
	if got := p.runs[plan.Kill]; !got.proven || got.best.Outcome.DefendersRemoved <= p.inOrder.DefendersRemoved {
		t.Errorf("planned %+v, in order %+v", got.best.Outcome, p.inOrder)
	}
	var served []plan.Goal
	for _, c := range p.choices() {
		served = append(served, c.goals...)
	}
	if slices.Sort(served); !slices.Equal(served, goals[:]) {
		t.Errorf("the choices serve the goals %v", served)
	}
}

func TestAFieldWithEveryPairMarkedReadsBack(t *testing.T) {
	const cards = 100
	s := mustRead(t, "q="+strings.Repeat("ar,", cards)+"vs"+strings.Repeat("+wa,", cards))
	for i := range cards {
		for j := range cards {
			s.Field.Reaches = append(s.Field.Reaches, polytopia.Reach{Attacker: i, Defender: j, Distance: 1})
			if i < j {
				s.Field.Neighbours = append(s.Field.Neighbours, polytopia.Pair{i, j})
			}
		}
	}
	if again := mustRead(t, Position(s).String()); !sameField(s.Field, again.Field) {
		t.Errorf("it has %d reaches and %d neighbours", len(again.Field.Reaches), len(again.Field.Neighbours))
	}
}
