package tyriansui

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"battlecalc/app/internal/link"
	"battlecalc/app/internal/shell/shelltest"
	"battlecalc/app/internal/store"
	"battlecalc/combat/tyrians"
	"battlecalc/units/sheet"
	"battlecalc/units/tyriansunits"
)

func parse(query string) (s state, err error) {
	values, err := link.Parse(query)
	if err == nil {
		err = link.Decode(values, func(r *link.Reader) { s = decode(r) })
	}
	return s, err
}

func screenOn(backend store.Backend) *screen { return shelltest.Open(Game(), backend).(*screen) }

func mustParse(t *testing.T, query string) state {
	t.Helper()
	s, err := parse(query)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func drawState(t *rapid.T) state {
	number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "number") }
	flag := func() bool { return rapid.Bool().Draw(t, "flag") }
	s, _ := parse("world=" + worldKeys[number(0, 2)])
	world, _ := s.world.Edited("")
	for _, field := range append(world.SettingFields(), world.UnitFields(0)...) {
		if flag() {
			*field.Value = number(field.Min, field.Max)
		}
	}
	s.adopt(world)
	s.view, s.playersGiven, s.shielded = view(number(0, 2)), true, flag()
	s.order, s.place = tyrians.Order(number(0, 2)), tyrians.Place(number(0, 2))
	s.goals = [2]int{number(0, 20), number(0, topGoal)}
	minute := func() time.Time { return time.Unix(60*int64(number(2e7, 6e7)), 0).UTC() }
	s.at, s.exposedUntil = minute(), minute()
	s.battle = tyrians.Battle{
		Wall: number(0, 20), Target: tyrians.Target(number(0, 2)), Building: number(0, 100), Morale: number(1, 100),
		Luck: tyrians.Permille(number(-250, 250)), Night: flag(), Monument: flag(), Tower: number(0, 1000),
		Altar: number(0, 1000),
	}
	for _, which := range sides {
		var army tyrians.Army
		for i := range world.Units {
			army[i] = number(0, 1) * number(0, tyrians.MaxCount)
		}
		s.setArmy(which, army)
		s.side(which).Faithless = flag()
		artifact := &s.side(which).Artifacts[number(0, 5)]
		artifact.Effect, artifact.Size = tyrians.Effect(number(0, 2)), tyrians.Permille(number(0, 10_000))
		s.players[which] = tyrians.Player{
			Points: number(0, tyrians.MaxPoints), Settlements: number(1, tyrians.MaxSettlements),
		}
	}
	return s
}

func TestAnyStateSurvivesStorageAndCanBeShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawState(t)
		got, err := parse(share(s).String())
		got.ownEdits = s.ownEdits
		if diff := cmp.Diff(s.shown(), got, cmp.AllowUnexported(state{})); diff != "" || err != nil {
			t.Fatalf("error: %v; (-want +got):\n%s", err, diff)
		}
		if a := analyse(got); a.err != nil && got.battle.Attacker.Army.Total() > 0 {
			t.Fatal(a.err)
		}
		if rapid.Bool().Draw(t, "other stats") {
			s.ownEdits[s.worldIndex()] = "night:12.5"
		}
		backend := store.Memory{}
		page := screenOn(backend)
		page.Set(s)
		if diff := cmp.Diff(s, screenOn(backend).State(), cmp.AllowUnexported(state{})); diff != "" {
			t.Fatalf("after a reload (-want +got):\n%s", diff)
		}
		html := page.View().StaticHTML()
		for _, broken := range []string{"NaN", "Inf", ">-", " -"} {
			if i := strings.Index(html, broken); i >= 0 {
				t.Fatalf("the page shows %q", html[max(0, i-40):i+20])
			}
		}
	})
}

func TestEachExampleDependsOnLuck(t *testing.T) {
	for _, key := range worldKeys {
		if a := analyse(mustParse(t, "world="+key)); a.sweep.Wins == 0 || a.sweep.Wins == tyrians.LuckSteps {
			t.Errorf("%s: the attacker wins at %d lucks", key, a.sweep.Wins)
		}
	}
}

func TestALinkWithAnArmyTakesNothingFromTheExample(t *testing.T) {
	if got, want := share(mustParse(t, "a=Riders+1,200")).String(), "v=1&world=tyrians&a=rider:1200&d="; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadLinksNameTheCause(t *testing.T) {
	for query, want := range map[string]string{
		"world=narnia":                    "must be one of: tyrians, tribalwars, classic",
		"a=axe:5":                         "“axe” is not a unit of Tyrians",
		"d=rider:-5":                      "is negative",
		"a=1+500":                         "more than one way",
		"world=tribalwars&a=militia:5":    "Militia cannot attack",
		"morale=29":                       "at least 30",
		"luck=25.1":                       "at most 25",
		"target=church&building=4":        "at most 3",
		"edits=rider.attack:0":            "must be from 1 to",
		"attacker-artifacts=runes:5":      "such as “warfare:attack:5”",
		"defender-settlements=0":          "at least 1",
		"at=tomorrow":                     "must be a time",
		"exposed-until=0001-01-01T00:00Z": "must be a time",
	} {
		if _, err := parse(query); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want %q", query, err, want)
		}
	}
}

func TestSwitchingWorldsKeepsCounterpartsAndEdits(t *testing.T) {
	s := mustParse(t, "edits=night:50&own-tyrians=night:50&a=archer:1,barbarian:2,marshal:3&d=crusader:4,spearman:5")
	for _, step := range []struct {
		world int
		want  string
	}{
		{1, "v=1&world=tribalwars&a=axe:2,archer:1,snob:3&d=spear:5,sword:4"},
		{2, "v=1&world=classic&a=axe:2,snob:3&d=spear:5,sword:4"},
		{0, "v=1&world=tyrians&edits=night:50&a=barbarian:2,marshal:3&d=crusader:4,spearman:5"},
	} {
		if s.enter(s.ownWorld(step.world)); share(s).String() != step.want {
			t.Errorf("got %s, want %s", share(s), step.want)
		}
	}
}

func TestCorrectionsOutlastLinksAndImports(t *testing.T) {
	s := screenOn(store.Memory{})
	night := func(w *tyriansunits.World) *int { return (*int)(&w.Night) }
	rams := func(w *tyriansunits.World) *int { return &w.RamsPerLevel }
	correct := func(field worldField, value int) { s.Change(func(st *state) { st.correct(field, value) }) }
	want := func(step, shown string, own ...string) {
		t.Helper()
		st := s.State()
		if diff := cmp.Diff(append(own, shown), append(st.ownEdits[:2], st.world.Edits())); diff != "" {
			t.Errorf("%s (-want +got):\n%s", step, diff)
		}
	}
	correct(night, 500)
	if err := s.Follow(link.Values{{Key: "edits", Value: "rider.attack:950"}}); err != nil {
		t.Fatal(err)
	}
	correct(rams, 7)
	want("a correction under a link", "rams:7,rider.attack:950", "night:50,rams:7", "")
	if guests := s.host.Journal.Guests(); len(guests) != 1 {
		t.Errorf("a correction has left the guests %q", guests)
	}
	s.Change((*state).reset)
	want("Reset all under a link", "", "night:50,rams:7", "")

	s.switchWorld(1)
	correct(night, 200)
	s.switchWorld(0)
	preview, err := s.importer().Read(sheet.NewFile([]byte("Name,Value\nWorld,tribalwars\nRams per level,3")))
	if err != nil || len(preview.Report.Problems) > 0 {
		t.Fatal(err, preview.Report)
	}
	preview.Confirm()
	want("an import for another world", "night:20,rams:3", "night:50,rams:7", "night:20,rams:3")
}

func TestAimingAtAChurchAndBackKeepsTheLevel(t *testing.T) {
	s := mustParse(t, "world=tribalwars&building=25")
	s.battle.Target = tyrians.AtChurch
	church := s.shown().battle.Building
	s.battle.Target = tyrians.AtBuilding
	if building := s.shown().battle.Building; church != 3 || building != 25 {
		t.Errorf("church %d, then building %d", church, building)
	}
}

func TestWordsNeverRoundToCertainty(t *testing.T) {
	got := []string{
		percent(0, 0), percent(1, 5000), percent(1, 8), percent(4999, 5000), percent(7, 7), times(2.2), times(1.001),
		times(1),
	}
	if diff := cmp.Diff([]string{"0%", "<0.1%", "12.5%", ">99.9%", "100%", "×2.2", "×1.001", "×1"}, got); diff != "" {
		t.Error(diff)
	}
}

// BenchmarkAnalyse is the native baseline for the browser's BenchmarkTyrians.
func BenchmarkAnalyse(b *testing.B) {
	s, _ := parse("")
	for b.Loop() {
		a := analyse(s)
		a.solve(s)
	}
}
