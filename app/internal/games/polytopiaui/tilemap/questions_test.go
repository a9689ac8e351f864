package tilemap

import (
	"strings"
	"testing"

	"battlecalc/app/internal/link"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// town has a garrisoned city of each side, an empty one of yours, and an enemy in the open.
const town = "size=5x3&city=A1,E1,A3&a-land=A1,A3&d-land=E1&q=wa @A1, ri @B2 vs de @E1, ar @D3"

// asked returns the keys of a state's link that follow the units.
func asked(s State) string {
	_, units, _ := strings.Cut(keysOf(s), "q=")
	_, keys, _ := strings.Cut(units, "&")
	return keys
}

func TestBadQuestionsNameTheCause(t *testing.T) {
	for keys, want := range map[string]string{
		"plan=win":                     "“plan=win” must be one of: kill, safe, trade, few, careful",
		"take=E1":                      "“take” needs a plan",
		"plan=kill&take=F1":            "“take=F1” is not a tile of the board",
		"plan=kill&take=city":          "“take=city” is not a tile of the board",
		"plan=kill&remove=B2":          "“remove=B2” is not a tile with an enemy",
		"play=end&plan=kill&remove=D3": "“remove=D3” is not a tile with an enemy",
		"siege=E1":                     "“siege=E1” is not a city in the land of the side to move",
		"siege=Z9":                     "“siege=Z9” is not a city",
		"danger=2":                     "“danger=2” must be one of",
	} {
		if _, err := read(town + "&" + keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}

func TestQuestionsAreInTheLinkAndTheViewButNotTheSetUp(t *testing.T) {
	const keys = "select=B2&plan=few&take=E1&remove=D3&siege=A1&danger=1"
	s := stateOf(t, town+"&"+keys)
	if got := asked(s); got != keys {
		t.Errorf("the link has %s", got)
	}
	if got, want := SetUp(s).String(), SetUp(stateOf(t, town)).String(); got != want {
		t.Errorf("the set-up is %s, want %s", got, want)
	}
	for position, want := range map[string]string{town: keys, town + ", wa @C1": "plan=few&danger=1"} {
		next := stateOf(t, position)
		err := link.Decode(WriteView(s), func(r *link.Reader) { next = ReadView(next, r, polytopia.Field{}) })
		if got := asked(next); err != nil || got != want {
			t.Errorf("on %s the view gives %s, %v; want %s", position, got, err, want)
		}
	}
}

func TestTapsAskAndDropQuestions(t *testing.T) {
	for _, row := range []struct{ reason, keys, taps, want string }{
		{"a city is taken, and an enemy in the open killed", "plan=kill", "E1 D3", "plan=kill&take=E1&remove=D3"},
		{"a second tap drops a demand", "plan=kill&take=E1&remove=D3", "D3", "plan=kill&take=E1"},
		{"another tile takes its place", "plan=kill&take=E1", "C2", "plan=kill&take=C2"},
		{"an empty city", "", "A3", "siege=A3"},
		{"and again", "", "A3 A3", ""},
		{"a garrison is selected too", "", "A1", "select=A1&siege=A1"},
		{"one that was selected already", "select=A1", "A1", "select=A1&siege=A1"},
		{"and both are dropped together", "", "A1 A1", ""},
		{"the question lasts through a step", "", "A1 B1", "play=A1-B1&select=B1&siege=A1"},
		{"but not past another unit", "", "A1 B2", "select=B2"},
		{"a city out of reach is asked about", "select=A1", "A3", "select=A1&siege=A3"},
		{"one in reach is moved to", "select=B2", "A3", "play=B2-A3&select=A3"},
		{"the enemy's city is not asked about", "", "E1", "select=E1"},
		{"under Danger a move takes two taps", "select=B2&danger=1", "C2 C1", "select=B2&danger=1"},
		{"on one tile", "select=B2&danger=1", "C2 C2", "play=B2-C2&select=C2&danger=1"},
	} {
		s := screenOn(stateOf(t, town+"&"+row.keys))
		for _, name := range strings.Fields(row.taps) {
			s.tap(tile(name))
		}
		if got := asked(s.State()); got != row.want {
			t.Errorf("%s: got %q, want %q", row.reason, got, row.want)
		}
	}
}

func TestQuestionsFollowEdits(t *testing.T) {
	onUnit := func(at string, change func(*tiles.Unit)) func(*Screen) {
		return func(s *Screen) {
			s.Set(s.State().selectingAt(tile(at)))
			s.editUnit(change)
			s.Set(s.State().deselected())
		}
	}
	for _, row := range []struct {
		reason string
		edit   func(*Screen)
		want   string
	}{
		{"growing", func(s *Screen) { s.change(s.State().grown(edges[0], 1)) }, "&take=D1&remove=E3&siege=B3"},
		{"a moved enemy", onUnit("D3", func(u *tiles.Unit) { u.At = tile("C3") }), "&take=C1&remove=C3&siege=A3"},
		{"a deleted enemy", onUnit("D3", remove), "&take=C1&siege=A3"},
		{"a wiped city", func(s *Screen) { s.paint(tile("A3"), func(tiles.Terrain) (t tiles.Terrain) { return t }) },
			"&take=C1&remove=D3"},
		{"the other side's turn", func(s *Screen) { s.attempt([]played{endOfTurn(s.State().shown())}) }, ""},
		{"a cleared board", func(s *Screen) {
			s.Set(s.State().cleared())
			s.use(planning)
		}, ""},
	} {
		s := screenOn(stateOf(t, town+"&plan=kill&take=C1&remove=D3&siege=A3"))
		row.edit(s)
		if _, got, _ := strings.Cut(keysOf(s.State()), "plan=kill"); got != row.want {
			t.Errorf("%s: got %q, want %q", row.reason, got, row.want)
		}
	}
}
