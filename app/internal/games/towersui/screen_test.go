package towersui

import (
	"html"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/shell/shelltest"
	"battlecalc/app/internal/store"
	"battlecalc/combat/towers"
	"battlecalc/units/sheet"
	"battlecalc/units/towersunits"
)

func opened(t *testing.T, query string) *screen {
	t.Helper()
	s := screenOn(store.Memory{})
	values, err := link.Parse(query)
	if err == nil {
		err = s.Follow(values)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestVerdicts(t *testing.T) {
	for query, want := range map[string]string{
		"loot=0&arrived=0":                         "The raid loses 400 Imperials",
		"breach=0&fallen=100":                      "35% of 100, ×1.5 = 52.5",
		"bounties=3":                               "all 3 of today’s are paid",
		"target=fortress&emptied=60":               "×0.1<",
		"rematch=1&ago=18.5&shielded=1":            "No: they are shielded, and wait 1 h 30 min more",
		"income=1000&balance=9000":                 "At most 500 can be taken",
		"boss=1&boss-arrived=1&boss-bonuses=3":     "No boss bonus",
		"shielded=1":                               "You may not attack: they are shielded<",
		"defence=1":                                "Were it allowed, it would pay 412.5",
		"loot=9000":                                "The raid pays 1,412.5 ",
		"loot=9000&boss=1&boss-arrived=1&escort=4": "This raid takes 1,275 and leaves 225",
		"target=fortress&emptied=100":              "The raid loses 400 ",
		"target=village&emptied=50":                "The raid loses 150 ",
		"target=village&emptied=50&chest-size=900": "The raid pays 50 ",
		"boss=1&level-food=1000":                   "The raid pays 212.5 ",
		"boss=1&boss-stranded=1":                   "The raid pays 412.5 ",
		"arrived=1000.01&fallen=0.33":              "The raid pays 812.17 ",
		"looted=700":                               "takes 700 and leaves 800",
		"view=map&against=village&recovering=1":    "no siege bonus. The boss fights at 70%",
		"view=boss&bowl-empty=23.5":                "hungry in 30 min",
		"view=boss&level=21&eras=4":                "Level 21 needs 5 researched eras",
		"view=boss&level-eaten=399":                "It loses 400 of food, and a level",
		"view=build&finished=75&building=1":        "1 more than the 75",
		"view=build&new-price=1":                   "cannot cost less",
		"view=build&iron-age=0":                    "6 waves, and a roster of 60",
		"view=map&waves=Pathfinder":                "0% breach: the defence holds",
		"view=squad&waves=Bear;Rider":              "you lose 60% of loot",
		"view=advice&map=":                         "The paths are level at 0 points",
		"view=advice&path-b=A10":                   "Path B is broken: it stops at A10",
		"view=replay&map=A1:Gravity Well&waves=;":  "The squad is empty",
	} {
		if page := html.UnescapeString(opened(t, query).View().StaticHTML()); !strings.Contains(page, want) {
			t.Errorf("%s does not say %q", query, want)
		}
	}
}

func TestEveryViewDrawsWithNothingEntered(t *testing.T) {
	bare := opened(t, "map=&waves=").State().RemoveExamples()
	for f := state.Target; f <= state.WalkerArmour; f++ {
		bare = bare.With(f, f.Spec().Min)
	}
	for _, st := range []state.State{bare, bare.Blank()} {
		for view, option := range state.View.Spec().Options {
			s := opened(t, st.With(state.View, int64(view)).Encode().String())
			page := s.View().StaticHTML()
			if !strings.Contains(page, `class="verdict"`) || strings.Contains(page, "NaN") {
				t.Errorf("%s has no verdict, or a NaN", option.Label)
			}
		}
	}
}

func TestALongTableIsListedOnRequest(t *testing.T) {
	s, table := opened(t, "view=stats"), ""
	for n := range 40 {
		table += "T" + say.Number(n) + ",shooter,9,1,1,1,1\n"
	}
	s.imports(t, table)
	for _, want := range []int{40 + 16, 50 + 16} {
		page := s.View().StaticHTML()
		got := strings.Count(page, `class="entry"`)
		if got != want || strings.Contains(page, "Show all 50") == s.allRows {
			t.Errorf("%d rows are listed, want %d and a way to the rest", got, want)
		}
		s.allRows = true
	}
}

func TestAnImportCannotTurnATowerOnTheMapIntoAUnit(t *testing.T) {
	_, err := opened(t, "").previewImport(sheet.NewFile([]byte("Name,Type,Cost,Health,Speed\nArcher,fighter,1,1,1")))
	if err == nil || !strings.Contains(err.Error(), "“Archer” is a fighter, but is used as a tower") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyAChangeOfStateStartsOrDropsWork(t *testing.T) {
	s := opened(t, "view=advice")
	a := s.battle
	if !a.heat.Running() || !a.attacks.Running() {
		t.Fatal("opening Advice did not start its searches")
	}
	a.attacks.Cancel()
	if s.View(); a.attacks.Running() {
		t.Error("drawing the screen started a cancelled search again")
	}
	if s.show(state.StatsView); s.battle != a || !a.heat.Running() {
		t.Error("another view dropped work that is still of use")
	}
	if s.Set(s.State().With(state.Gap, 1)); a.heat.Running() || s.battle != nil {
		t.Error("work on the earlier set-up goes on")
	}
}

func TestAdviceFollowsTheStatsOfATowerThatIsNotOnTheMap(t *testing.T) {
	s := opened(t, "view=advice&map=")
	gain := func() int64 {
		s.battle.heat.RunFor(time.Minute)
		return s.battle.heat.search.Spots()[0].Points.Score()
	}
	before := gain()
	s.imports(t, "Archer,shooter,1,200,2.5,28,0.8")
	if after := gain(); before == 0 || after != 2*before {
		t.Errorf("twice the damage takes the best tile from %d to %d points", before, after)
	}
}

func screenOn(backend store.Backend) *screen { return shelltest.Open(Game(), backend).(*screen) }

func (s *screen) imports(t *testing.T, table string) {
	t.Helper()
	preview, err := s.previewImport(sheet.NewFile([]byte("Name,Type,Era,Health,Range,Damage,Reload\n" + table)))
	if err != nil || len(preview.Report.Problems) > 0 {
		t.Fatal(err, preview.Report)
	}
	preview.Confirm()
}

func TestALinksStatsStayOutOfTheLibraryUntilAdded(t *testing.T) {
	friend, backend := screenOn(store.Memory{}), store.Memory{}
	friend.imports(t, "Archer,shooter,1,200,2,77,1\nTheirs,shooter,1,1,1,1,1")
	friend.show(state.MapView)
	s := screenOn(backend)
	s.imports(t, "Archer,shooter,1,200,2,55,1\nMine,shooter,1,1,1,1,1")
	want := func(step string, shown, own int, labels ...string) {
		t.Helper()
		stored := state.State{Set: screenOn(backend).State().OwnRows()}
		got := say.Each(stored.Set[len(towersunits.Examples()):], towersunits.Row.Label)
		if s.State().Row("Archer").Damage != shown || stored.Row("Archer").Damage != own || !slices.Equal(got, labels) {
			t.Errorf("%s: shown %+v, own %+v and %q", step, s.State().Row("Archer"), stored.Row("Archer"), got)
		}
	}
	if err := s.Follow(friend.Link()); err != nil {
		t.Fatal(err)
	}
	s.Set(s.State().With(state.Gap, 1))
	s.imports(t, "Later,shooter,1,1,1,1,1")
	want("an edited link", 77, 55, "Mine", "Later")
	s.apply(s.State().OnOwnStats(nil))
	want("Use mine", 55, 55, "Mine", "Later")
	s.Undo()
	s.apply(s.State().OnOwnStats(s.State().NewRows()))
	want("Add to mine", 77, 77, "Mine", "Later", "Theirs")
}

func TestAMapOutlivesTheStatsThatItUses(t *testing.T) {
	backend := store.Memory{}
	s := screenOn(backend)
	s.imports(t, "Mine,shooter,1,1,1,33,1")
	s.apply(s.State().Build("Mine", towers.Tile{}))
	delete(backend, "battlecalc2/towers/stats")
	if st := screenOn(backend).State(); !st.Borrowed || !cmp.Equal(st.Field(), s.State().Field()) {
		t.Errorf("borrowed: %t, map: %+v", st.Borrowed, st.Map)
	}
	s = screenOn(backend)
	s.show(state.MapView)
	page := s.View().StaticHTML()
	if !strings.Contains(page, "no tower called “Mine”") || strings.Contains(page, "Use mine") {
		t.Error("the page offers stats that do not suit the map, or does not say why not")
	}
}

// The value is as format 2 stores it. A change to the columns of the CSV must go on reading it.
func TestStoredStatsOpen(t *testing.T) {
	s := screenOn(store.Memory{"battlecalc2/towers/stats": `{"version":2,"data":"v=1&drop:raider=Raider` +
		`&row:ox=Ox,fighter,1,,50,900,0,1,,,,,,,,,,,,,,,,"}`})
	ox, own := s.State().Row("Ox"), s.State().OwnRows()
	if ox.Health != 900 || ox.Speed != 100 || len(state.Missing(own, towersunits.Examples())) != 1 {
		t.Errorf("got %+v, with warnings %q", ox, s.host.Warnings())
	}
}

func TestALinkReplacesOnlyWhatItIsAbout(t *testing.T) {
	for query, want := range map[string]string{
		"towers=40":            "assumptions raid",
		"view=build&tick=0.05": "boss build",
		"view=map":             "assumptions simulator",
		"view=boss&gap=1":      "assumptions boss simulator",
		"view=stats":           "",
	} {
		s := screenOn(store.Memory{})
		own, _ := state.Parse("target=village&level=3&finished=3&gap=3&tick=0.05")
		s.Set(own)
		values, _ := link.Parse(query)
		if err := s.Follow(values); err != nil || strings.Join(s.host.Journal.Guests(), " ") != want {
			t.Errorf("%s: guests %q, error %v", query, s.host.Journal.Guests(), err)
		}
	}
}

func TestALinksStatsAreNotCalledThePlayersOwn(t *testing.T) {
	const table = "Name,Type,Cost,Health,Speed%0AOx,fighter,1,2,3"
	s := opened(t, "view=squad&map=&waves=Ox&stats="+table)
	page := s.View().StaticHTML()
	if strings.Contains(page, "Your stats") || !strings.Contains(page, "but our timings") {
		t.Error("the battle does not say whose stats it rests on")
	}
	s.Set(s.State().RemoveExamples().With(state.View, state.StatsView))
	if page := s.View().StaticHTML(); !strings.Contains(page, "are all this set-up’s") {
		t.Error("the list does not say whose stats it shows")
	}
}
