package tilemap

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/shell/shelltest"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
	"battlecalc/units/reference"
)

func read(keys string) (s State, err error) {
	err = link.Read("rules=124&"+keys, func(r *link.Reader) { s = Decode(r) })
	return s, err
}

func stateOf(t *testing.T, keys string) State {
	t.Helper()
	s, err := read(keys)
	if err != nil {
		t.Fatalf("%s: %v", keys, err)
	}
	return s
}

// keysOf returns a state's link, unescaped and without the version and the rules.
func keysOf(s State) string {
	var keys []string
	for _, pair := range Share(s)[1:] {
		keys = append(keys, pair.Key+"="+pair.Value)
	}
	return strings.Join(keys, "&")
}

func tile(name string) tiles.Tile {
	t, _ := notation.ReadTile(name)
	return t
}

func screenOn(state State) *Screen {
	s := &Screen{Host: shelltest.NewHost("polytopia"), State: func() State { return state }}
	s.Set = func(next State) {
		state = next
		s.Follow(true)
	}
	s.Extend, s.Replace = s.Set, func(next State, _ journal.Cause) { s.Set(next) }
	s.Multi = func() polytopia.Field { return polytopia.Field{} }
	s.Follow(true)
	return s
}

func TestEveryReferenceGameOpensAndItsLinkReadsBack(t *testing.T) {
	for _, row := range reference.Rows(t, "polytopia/map-games.csv") {
		s := stateOf(t, row.Text("position")+"&play="+row.Text("play")+"&select="+row.Text("select"))
		want := attributes{row.Text("attackers"), row.Text("defenders"), row.Text("tiles"), row.Text("reach")}
		if got := attributesOf(s, s.shown()); got != want {
			t.Errorf("line %d: got %v, want %v", row.Line, got, want)
		}
		if again := stateOf(t, keysOf(s)); keysOf(again) != keysOf(s) || !same(*again.shown(), *s.shown()) {
			t.Errorf("line %d: %s reads back as %s", row.Line, keysOf(s), keysOf(again))
		}
		if page := screenOn(s).View().StaticHTML(); strings.Contains(page, "NaN") {
			t.Errorf("line %d: a broken number in %s", row.Line, page)
		}
	}
}

func TestBadLinksNameTheTileAndTheCause(t *testing.T) {
	var crowd []string
	for i := range tiles.MaxUnits + 1 {
		crowd = append(crowd, "wa @"+notation.WriteTile(tiles.Tile{X: i % 30, Y: i / 30}))
	}
	for keys, want := range map[string]string{
		"q=wa @B2 vs ar @B2":           "B2 has a unit on it",
		"q=wa @H2":                     "H2 is off the board",
		"water=B2&q=wa @B2":            "The Warrior cannot stand on water at B2",
		"q=sc @B2":                     "The Scout cannot stand on land at B2",
		"mountain=B2&q=wa @B2":         "The Warrior needs Climbing for the mountain on B2",
		"port=C3":                      "The port on C3 would be on land",
		"size=31x7":                    "at most 30×30",
		"q=wa @A1&select=B1":           "“select=B1” is not a tile with a unit on it",
		"q=wa @A1&play=A1-A2&ahead=A1": "“A1” is not a step",
		"q=wa @A1&forrest=B1":          "“forrest” is not a key",

		"forest=B1&size=3x1&q=ri @A1&play=A1-C1":     "step 1, A1-C1. The forest on B1 ends the move.",
		"q=de @A1 vs wa @C1&play=A1-B1,B1xC1":        "step 2, B1xC1. The Defender on B1 has no dash",
		"size=30x30&q=" + strings.Join(crowd, ","):   "The Warrior on U7 is one too many: a map holds 200 units",
		"play=" + strings.Repeat("end,", maxSteps+1): "1000 steps at most",
	} {
		if _, err := read(keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s: got %v, want %q", keys, err, want)
		}
	}
	if _, err := (State{}).Under(polytopia.Rules2019); err == nil {
		t.Error("the 2019 rules have a map")
	}
}

func TestEveryReasonHasASentence(t *testing.T) {
	for reason := tiles.NotRefused + 1; !strings.ContainsAny(reason.String(), "0123456789"); reason++ {
		if int(reason) >= len(refusals) || refusals[reason] == "" {
			t.Errorf("none for %v", reason)
		}
	}
}

func TestAnEditKeepsTheStepsThatItCan(t *testing.T) {
	const start = "size=4x2&q=ri @A1, wa @A2 vs wa @D1"
	setHP := func(at string, hp int) func(*Screen) {
		return func(s *Screen) {
			s.Set(s.State().selectingAt(tile(at)))
			s.editUnit(func(u *tiles.Unit) { u.HP = hp })
			s.changeView(func(state *State) { state.selecting = false })
		}
	}
	paint := func(at string, g tiles.Ground) func(*Screen) {
		return func(s *Screen) { s.paint(tile(at), ground(g).paint) }
	}
	for _, row := range []struct {
		reason, steps string
		edit          func(*Screen)
		want, notice  string
	}{
		{"a unit that took no part", "play=A1-C1,C1xD1", setHP("A2", 3),
			"size=4x2&q=ri @A1, wa 3 @A2 vs wa @D1&play=A1-C1,C1xD1", ""},
		{"one that did makes a new start", "play=A1-C1,C1xD1&ahead=C1-B2", setHP("D1", 2),
			"size=4x2&q=ri 5 attacked @C1, wa @A2 vs wa 2 @D1&ahead=C1-B2", ""},
		{"at the start, the steps are played again", "ahead=A1-C1,C1xD1", setHP("D1", 2),
			"size=4x2&q=ri @A1, wa @A2 vs wa 2 @D1&ahead=A1-C1,C1xD1", ""},
		{"as far as they are legal", "ahead=A2-B2,A1-C1,C1xD1", paint("C1", tiles.Water),
			"size=4x2&water=C1&q=ri @A1, wa @A2 vs wa @D1&ahead=A2-B2", "rules out the last 2 steps"},
		{"an edit that changes nothing", "play=A1-C1,C1xD1", setHP("D1", 5), start + "&play=A1-C1,C1xD1", ""},
		{"terrain was there all along", "d-techs=archery&play=A1-C1,C1xD1", paint("D1", tiles.Forest),
			"size=4x2&forest=D1&d-techs=archery&q=ri @A1, wa @A2 vs wa @D1&play=A1-C1,C1xD1", "come out differently"},
		{"and so was a technology", "forest=D1&play=A1-C1,C1xD1",
			func(s *Screen) { s.change(s.State().knowing(theirs, tiles.Archery)) },
			"size=4x2&forest=D1&d-techs=archery&q=ri @A1, wa @A2 vs wa @D1&play=A1-C1,C1xD1", "come out differently"},
		{"their turn stays theirs", "play=A1-B1,end", paint("A1", tiles.Water),
			"size=4x2&water=A1&turn=d&q=ri @B1, wa @A2 vs wa @D1", "Undo brings back the 2 steps"},
	} {
		s := screenOn(stateOf(t, start+"&"+row.steps))
		row.edit(s)
		if got := keysOf(s.State()); got != row.want || !strings.Contains(s.notice, row.notice) {
			t.Errorf("%s: got %s and %q, want %s", row.reason, got, s.notice, row.want)
		}
	}
}

func TestGrowingRenamesTheSteps(t *testing.T) {
	s := stateOf(t, "size=3x1&q=ri @A1 vs wa @C1&play=A1-B1,B1xC1,end&ahead=C1:recover&select=B1")
	s, err := s.grown(edges[1], 1)
	if want := "size=3x2&q=ri @A2 vs wa @C2&play=A2-B2,B2xC2,end&ahead=C2:recover&select=B2"; keysOf(s) != want {
		t.Errorf("got %s, %v; want %s", keysOf(s), err, want)
	}
}

func TestANewStepReplacesThoseAheadUnlessItIsTheNext(t *testing.T) {
	for to, want := range map[string]string{"B1": "play=A1-B1&ahead=end&select=B1", "A2": "play=A1-A2&select=A2"} {
		s := screenOn(stateOf(t, "size=2x2&q=wa @A1&ahead=A1-B1,end&select=A1"))
		if s.tap(tile(to)); !strings.HasSuffix(keysOf(s.State()), "vs&"+want) {
			t.Errorf("to %s: got %s, want %s", to, keysOf(s.State()), want)
		}
	}
}

func TestAViewReturnsOnlyToItsOwnSteps(t *testing.T) {
	s := stateOf(t, "q=wa @A1&play=A1-B1&ahead=end&select=B1")
	s.tool, s.brush, s.origin = painting, 3, tiles.Tile{X: -1, Y: 2}
	s.hands[theirs] = hand{present.Hand{Tribe: "polaris", Last: []string{"Ice Archer", "Knight"}}, "Mooni"}
	resumed := func(keys string) (next State) {
		next = stateOf(t, keys)
		resume := func(r *link.Reader) { next = ReadView(next, r, polytopia.Field{}) }
		if err := link.Decode(WriteView(s), resume); err != nil {
			t.Fatal(err)
		}
		return next
	}
	if diff := cmp.Diff(WriteView(s), WriteView(resumed("q=wa @A1&play=A1-B1,end"))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if other := resumed("q=ri @A1&play=A1-B1,end"); other.made != 2 || other.selecting || other.tool != painting {
		t.Errorf("on another map: %v", WriteView(other))
	}
}

func TestWhatIsLeftOutIsSaidWhereItMatters(t *testing.T) {
	for keys, want := range map[string]string{
		"q=wa @A1 vs wa @B1&play=A1xB1":                           "",
		"forest=B1&q=wa @A1 vs wa @B1&select=A1":                  "They lack Archery",
		"forest=B1&a-techs=archery&q=sh @A1 vs wa @B1&play=A1xB1": "They lack Archery",
		"q=mb @A1 vs se @B1, ce @C1&play=A1xB1":                   "converted whole",
		"water=A1-B1&q=li @A1 vs sc 1 @B1&play=A1xB1":             "not by a kill",
		"wall=B1&q=wa @A1 vs wa @B1&play=A1xB1":                   "B1 is in nobody’s land",
		"q=ce @A1 vs ri @B1&play=A1xB1":                           "The new Segment takes A1",
		"water=A1-C1&q=li @A1&play=A1-C1":                         "Algae grow where",
		"water=B1&bridge=B1&q=wa @A1&select=A1":                   "A bridge is entered from any side",
		"water=B1&bridge=B1&size=3x1&q=ri @A1&play=A1-C1":         "A bridge is entered from any side",
		"fog=C1&q=wa @A1&play=A1-B1":                              "Fog does not lift",
		"q=mb @A1, wa p @B1 vs&play=A1:heal":                      "cures poison",
		"city=B1&d-land=B1&q=cl @A1 vs wa @B1&play=A1xB1":         "What an infiltration spawns",
		"q=eg @A1&play=end":                                       "No Dragon Egg grows",
		"q=ce @A1, se 3 @B1 vs&play=end":                          "A Segment that stays put recovers",
		"forest=B1&d-techs=archery&q=wa @A1 vs wa @B1&select=A1":  "",
	} {
		s := screenOn(stateOf(t, keys))
		got := s.remarksView(s.State()).StaticHTML()
		if !strings.Contains(got, want) || want == "" && strings.Contains(got, "<p") {
			t.Errorf("%s: got %s, want %q", keys, got, want)
		}
	}
}

func TestSplashOnASegmentThatBecomesAHeadIsTold(t *testing.T) {
	step := stateOf(t, "q=dr @A1 vs ce 1 @C1, se @D1&play=A1xC1").record().steps[0]
	if want := "Their Segment: now a Centipede, −6, 14\u00a0left."; !strings.HasSuffix(step.String(), want) {
		t.Errorf("got %q, want %q", step, want)
	}
}

func TestEveryTileIsFoundAtItsCentreAndNearItsCorners(t *testing.T) {
	offsets := []point{{}, {X: halfWidth - 1}, {X: 1 - halfWidth}, {Y: halfHeight - 1}, {Y: 1 - halfHeight}}
	for i := range tiles.MaxSize * tiles.MaxSize {
		at := tiles.Tile{X: i % tiles.MaxSize, Y: i / tiles.MaxSize}
		if slices.ContainsFunc(offsets, func(off point) bool { return tileAt(centre(at).Plus(off)) != at }) {
			t.Errorf("%v is missed", at)
		}
	}
}
