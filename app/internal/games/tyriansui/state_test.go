package tyriansui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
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

var unexported = cmp.AllowUnexported(state{}, pastedReport{})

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
	world := s.world.WithRoster(tyriansunits.Roster{Archers: flag(), Paladin: flag(), Militia: flag()})
	for _, field := range slices.Concat(world.FeatureFields(), world.SettingFields(), world.UnitFields(0)) {
		if flag() {
			*field.Value = number(field.Min, field.Max)
		}
	}
	s.adopt(world)
	s.view, s.playersGiven, s.shielded = view(number(0, 3)), true, flag()
	s.order, s.place = tyrians.Order(number(0, 2)), tyrians.Place(number(0, 2))
	s.goals = [2]int{number(0, 20), number(0, topGoal)}
	minute := func() time.Time { return time.Unix(60*int64(number(2e7, 6e7)), 0).UTC() }
	s.at, s.exposedUntil = minute(), minute()
	s.battle = tyrians.Battle{
		Wall: number(0, 20), Target: tyrians.Target(number(0, 2)), Building: number(0, 100), Morale: number(1, 100),
		Luck: tyrians.Permille(number(-250, 250)), Night: flag(), Monument: flag(), Tower: number(0, 1000),
		Altar: number(0, 1000), Farm: number(1, tyrians.MaxFarm),
	}
	s.train.Loyalty, s.chanceGoal = number(1, 100), tyrians.Permille(number(1, 1000))
	for range number(0, 3) {
		march := say.Either(flag(), s.escortedNoble(), tyrians.March{Wait: number(0, tyrians.MaxWait)})
		march.Army[1] = number(0, 1) * number(0, tyrians.MaxCount)
		s.train.Marches = append(s.train.Marches, march)
	}
	s.report.silent = [...]bool{flag(), flag(), flag(), flag()}
	for _, which := range sides {
		var army tyrians.Army
		for i := range world.Units {
			army[i] = number(0, 1) * number(0, tyrians.MaxCount)
		}
		s.setArmy(which, army)
		s.side(which).Faithless = flag()
		s.side(which).Bonus = tyrians.Permille(number(0, 10_000))
		upgrade := &s.side(which).Upgrades[number(0, 1)]
		upgrade.Weapon, upgrade.Bonus = flag(), tyrians.Permille(number(0, 10_000))
		if setResearch(upgrade, number(1, tyrians.MaxResearch)); flag() {
			sent := s.side(which).Army
			s.report.troops[which] = tyriansunits.Troops{
				Given: true, HasLosses: true, Sent: sent, Lost: sent.Scaled(sent.Total() / 2),
			}
		}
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
		if diff := cmp.Diff(s.shown(), got, unexported); diff != "" || err != nil {
			t.Fatalf("error: %v; (-want +got):\n%s", err, diff)
		}
		if a := analyse(got); a.err != nil && !got.defenderUnknown() && got.battle.Attacker.Army.Total() > 0 {
			t.Fatal(a.err)
		}
		if rapid.Bool().Draw(t, "other stats") {
			s.ownEdits[s.worldIndex()] = "night:12.5"
		}
		backend := store.Memory{}
		page := screenOn(backend)
		page.Set(s)
		if diff := cmp.Diff(s, screenOn(backend).State(), unexported); diff != "" {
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

func TestAReportInALinkBecomesPlainKeys(t *testing.T) {
	const whole = "report=-5%25+Q:+9+0+0+0+0+0+4+0+1+L:+2+0+0+0+0+0+0+0+0+Q:+5+0+0+0+0+0+0+0+0+L:+5+0+0+0+0+0+0+0+0+" +
		"The+wall+fell+from+3+to+1+and+loyalty+from+90+to+61"
	const rest = "&wall-left=1&loyalty-left=61&unstated=morale&loyalty=90"
	for query, want := range map[string]string{
		whole: "classic&a=spear:9,ram:4,snob:1&d=spear:5&wall=3&luck=-5&a-lost=spear:2&d-lost=spear:5" + rest,

		whole + "&a=axe:7&luck=0":     "classic&a=axe:7&d=spear:5&wall=3&d-lost=spear:5" + rest,
		"report=6k+axe":               "tribalwars&a=axe:6000&d=",
		"report=6k+sp&a=axe:1&wall=2": "tribalwars&a=axe:1&d=spear:6000&wall=2",

		"world=tyrians&report=Q:+1+0+0+0+0+0+0+0+0+3": "tyrians&a=crusader:1,marshal:3&d=",
		"world=classic&report=1+0+0+0+0+0+0+0+2+0+3": "classic&edits=paladin:yes,militia:yes&a=" +
			"&d=spear:1,knight:2,militia:3",
	} {
		if got := share(mustParse(t, query)).String(); got != "v=1&world="+want {
			t.Errorf("%s:\n got %s\nwant v=1&world=%s", query, got, want)
		}
	}
}

func TestAnEditOfATrainLeavesEarlierStatesAlone(t *testing.T) {
	before := mustParse(t, "train=rider:5;marshal:1")
	after := before
	after.ownMarches()[0].Army[5] = 6
	after.enter(after.ownWorld(1))
	got := []string{share(before).String(), share(after).String()}
	want := []string{
		"v=1&view=train&world=tyrians&a=&d=&train=rider:5;marshal:1",
		"v=1&view=train&world=tribalwars&a=&d=&train=light:6;snob:1",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestBadLinksNameTheCause(t *testing.T) {
	for query, want := range map[string]string{
		"world=narnia":                           "must be one of: tyrians, tribalwars, classic",
		"a=axe:5":                                "“axe” is not a unit of Tyrians",
		"d=rider:-5":                             "is negative",
		"a=1+500":                                "more than one way",
		"world=tribalwars&a=militia:5":           "Militia cannot attack",
		"morale=29":                              "at least 30",
		"luck=25.1":                              "at most 25",
		"target=church&building=4":               "at most 3",
		"edits=rider.attack:0":                   "must be from 1 to",
		"attacker-artifacts=runes:5":             "such as “warfare:attack:5”",
		"defender-settlements=0":                 "at least 1",
		"farm=10":                                "needs a world with a farm limit",
		"attacker-research=rider:2":              "needs a world with more levels",
		"attacker-research=marshal:2":            "Marshal, which has none",
		"defender-unit-bonuses=rider:-1":         "whose number cannot be negative",
		"world=classic&defender-weapons=spear":   "needs a world with a paladin",
		"world=classic&attacker-weapons=axe,ram": "can have only one",
		"train=rider:5;dragon:1":                 "“train, attack 2” cannot be read",
		"train=rider:5;spy:1&waits=5":            "a number for each attack",
		"a=rider:5&a-lost=rider:6":               "more than were sent",
		"report=5+riders%0A3+dragons":            "on line 2, “dragons” is not a unit",
		"report=5+riders&wall=21":                "“wall=21” must be at most 20",
		"report=Q:+1+0+0+0+0+0+0+0+2+3":          "Give a world that it fits",
		"at=tomorrow":                            "must be a time",
		"exposed-until=0001-01-01T00:00Z":        "must be a time",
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
