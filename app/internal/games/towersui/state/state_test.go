package state_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/link"
	"battlecalc/combat/towers"
	"battlecalc/units/towersunits"
)

func open(t *testing.T, link string) state.State {
	t.Helper()
	s, err := state.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func value(s state.State, key string) string {
	for _, pair := range s.Encode() {
		if pair.Key == key {
			return pair.Value
		}
	}
	return "the default"
}

func tile(name string) towers.Tile { return towers.Tile{X: int(name[0] - 'A'), Y: int(name[1] - '1')} }

func TestTheExampleIsABattleOnTheEnginesAssumptions(t *testing.T) {
	s := state.Example()
	r, err := towers.Simulate(s.Setup())
	if err != nil || r.Raid.Breach == 0 || r.Raid.Breach == towers.Whole {
		t.Errorf("breach %d, error %v: the example should be a close fight", r.Raid.Breach, err)
	}
	if diff := cmp.Diff(towers.DefaultAssumptions(), s.Assumptions()); diff != "" {
		t.Error(diff)
	}
	if got := s.Encode(); got != nil {
		t.Errorf("the example needs keys: %v", got)
	}
	want, typed := r.Raid, s.Raid()
	want.Loot, want.Chest, want.ChestKnown, want.LevelFood = typed.Loot, typed.Chest, true, typed.LevelFood
	if diff := cmp.Diff(want, s.With(state.Target, 2).WithBattle(r.Raid).Raid()); diff != "" {
		t.Errorf("the Raid calculator got another raid:\n%s", diff)
	}
}

func TestBadLinksNameTheCause(t *testing.T) {
	for link, want := range map[string]string{
		"towers=76":                          "“towers=76” must be at most 75",
		"breach=lots":                        "“breach=lots” is not a number",
		"target=castle":                      "city, fortress, settlement, village",
		"breech=50":                          "“breech” is not a key",
		"size=65x20":                         "64×64",
		"path-a=A2,C3,K6":                    "Path A is broken after A2",
		"map=A2:Archer":                      "A2 is on path A",
		"map=A1:Archer,a1:Archer":            "A1 already has a tower",
		"map=A1:Rider":                       "“Rider” is a fighter, but is used as a tower",
		"map=A1:Archer:far":                  "“far” is not one of",
		"waves=Bear;Rider:7":                 "Wave 2 is full",
		"waves=Bear,Rider":                   "marches alone",
		"squad-items=Boots:9":                "slots for only 8",
		"waves=" + strings.Repeat(";", 5000): "lists more than",
		"drop=Archer":                        "no tower called “Archer”",
		"stats=Name,Type\nX,elf":             "Row 2, Type",
	} {
		if _, err := state.Parse(link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", link, err, want)
		}
	}
}

func TestDrawing(t *testing.T) {
	for _, c := range []struct{ reason, taps, want, refused string }{
		{reason: "straight lines between taps", taps: "A1 A3 C3", want: "A1,A3,C3"},
		{reason: "one turn, round the tower", taps: "A1 D2", want: "A1,A2,D2"},
		{reason: "not back over itself", taps: "A2 C2 A4", want: "A2,C2,C4,A4"},
		{reason: "its own tile cuts it short", taps: "A1 A5 A3", want: "A1,A3"},
		{reason: "it stops at the city", taps: "A4 F4", want: "A4,E4"},
		{reason: "finished", taps: "A4 E4 F1", want: "A4,E4", refused: "already reaches the city"},
		{reason: "under a tower", taps: "A1 C1", want: "A1", refused: "C1 has a tower"},
		{reason: "through a tower", taps: "A1 E1", want: "A1", refused: "A tower is in the way"},
	} {
		s := open(t, "size=6x6&city=E4&path-a=&path-b=&map=C1:Archer")
		refused := ""
		for name := range strings.FieldsSeq(c.taps) {
			var err error
			if s, err = s.Draw(0, tile(name)); err != nil {
				refused = err.Error()
			}
		}
		got := value(s, "path-a")
		if got != c.want || !strings.Contains(refused, c.refused) || c.refused == "" && refused != "" {
			t.Errorf("%s: got %s, refused %q", c.reason, got, refused)
		}
	}
}

func TestDragging(t *testing.T) {
	for _, c := range []struct{ reason, over, want string }{
		{"it crosses itself", "A2 B2 C2 C3 B3 B2 B1", "A2,C2,C3,B3,B1"},
		{"it goes back over its last tiles", "A1 A2 A3 A4 A3 A2 B2", "A1,A2,B2"},
		{"it goes back across a corner", "A1 A2 B2 A1 B1", "A1,B1"},
	} {
		s := open(t, "size=6x6&city=E4&path-a=&path-b=&map=")
		for name := range strings.FieldsSeq(c.over) {
			s, _ = s.Drag(0, tile(name))
		}
		if got := value(s, "path-a"); got != c.want {
			t.Errorf("%s: got %s", c.reason, got)
		}
	}
	for path, want := range map[string]string{"": "A1 B3 C3 E4", "A1,A3,B3": "B3 C3", "A4,E4": ""} {
		m := open(t, "size=6x6&city=E4&path-b=&map=&path-a="+path).Map
		pans := func(name string) bool { return !m.TakesDrag(0, tile(name)) }
		if got := strings.Join(slices.DeleteFunc([]string{"A1", "B3", "C3", "E4"}, pans), " "); got != want {
			t.Errorf("a drag draws %q on from %q, want %q", path, got, want)
		}
	}
}

func TestMovingTheCityLeadsThePathsThereAndNotToTheOldTile(t *testing.T) {
	for name, want := range map[string][2]string{
		"K5": {"A2,D2,D5,G5,G2,J2,J5,K5", "A10,C10,C8,F8,F10,J10,J5,K5"},
		"J6": {"A2,D2,D5,G5,G2,J2,J6", "A10,C10,C8,F8,F10,J10,J6"},
		"K9": {"A2,D2,D5,G5,G2,J2,J9,K9", "A10,C10,C8,F8,F10,J10,J9,K9"},
	} {
		s, err := state.Example().MoveCity(tile(name))
		if got := [2]string{value(s, "path-a"), value(s, "path-b")}; err != nil || got != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	s, _ := open(t, "size=4x4&city=C1&path-a=A1,C1&path-b=&map=D3:Archer,C4:Archer").MoveCity(tile("D4"))
	if got := value(s, "path-a"); got != "A1,B1" {
		t.Errorf("the path to a walled-in city is %s", got)
	}
}

func TestTheRaidAndTheSimulatorEachHaveATarget(t *testing.T) {
	for link, want := range map[string][2]towers.Target{
		"target=village":                       {towers.Village, towers.City},
		"view=map&against=village":             {towers.City, towers.Village},
		"view=map&target=village":              {towers.Village, towers.Village}, // as format 1 has it
		"target=village&gap=1":                 {towers.Village, towers.Village},
		"view=map&target=village&against=city": {towers.Village, towers.City},
	} {
		if s := open(t, link); [2]towers.Target{s.Raid().Target, s.Setup().Target} != want {
			t.Errorf("%s: the raid is on a %v, and the battle on a %v", link, s.Raid().Target, s.Setup().Target)
		}
	}
}

func TestARowKeepsItsPlaceAndItsMarkThroughANewNameAndLevel(t *testing.T) {
	s, all := state.Example(), func(towersunits.Class) bool { return true }
	want := s.Rows(all)
	for i, row := range want {
		if row.Name == "Ballista" || row.Name == "Bear" {
			want[i].Name, want[i].Level = "Zed "+row.Name, 3
			s, _ = s.Replace(towersunits.Find(s.Set, row.Label()), want[i])
		}
	}
	var stored state.State
	err := link.Read(state.WriteStats(s).String(), func(r *link.Reader) { state.ReadStats(r, &stored) })
	if diff := cmp.Diff(want, stored.Rows(all)); err != nil || diff != "" || !cmp.Equal(want, s.Rows(all)) {
		t.Errorf("%v\n%s", err, diff)
	}
	if !s.Row("Zed Bear").IsExample() {
		t.Error("a boss with invented stats passes for the player's own")
	}
}

func TestOwnStatsAndSavedMaps(t *testing.T) {
	s := open(t, "map=A1:Archer&waves=Rider")
	row := s.Row("Archer")
	row.Name, row.Damage = "Mine", 99
	s, err := s.Replace(towersunits.Find(s.Set, "Archer"), row)
	if onMap, inSquad := s.UsesExamples(); err != nil || onMap || !inSquad || s.Field().Towers[0].Type.Damage != 99 {
		t.Errorf("error %v, examples %v and %v, towers %+v", err, onMap, inSquad, s.Map.Towers)
	}
	if _, err := s.Remove(towersunits.Find(s.Set, "Mine")); err == nil {
		t.Error("a tower on the map lost its stats")
	}
	if got := s.RemoveExamples().Set; len(got) != 2 {
		t.Errorf("kept %+v, want the player's tower and the rider in the squad", got)
	}
	loaded, err := state.Example().WithMapOf(s)
	if err != nil || !cmp.Equal(loaded.Field(), s.Field()) || !cmp.Equal(loaded.Squad, state.Example().Squad) {
		t.Errorf("error %v, loaded %+v", err, loaded.Map)
	}
}

func randomEdit(t *rapid.T, s state.State) (state.State, error) {
	at := towers.Tile{X: rapid.IntRange(0, 11).Draw(t, "x"), Y: rapid.IntRange(0, 11).Draw(t, "y")}
	index := rapid.IntRange(0, len(s.Set)-1).Draw(t, "row")
	row := s.Set[index]
	switch rapid.IntRange(0, 9).Draw(t, "edit") {
	case 0:
		return s.Build(row.Label(), at)
	case 1:
		return s.Demolish(at)
	case 2:
		return s.Draw(index%2, at)
	case 3:
		return s.MoveCity(at)
	case 4:
		return s.Enlist(row.Label(), min(at.X, len(s.Squad.Waves)))
	case 5:
		row.Name = rapid.StringOfN(rapid.RuneFrom([]rune("aB2 ,;:*~c=\"'&é")), 0, 6, -1).Draw(t, "name")
		return s.Replace(index, row)
	case 6:
		return s.Add(row)
	case 7:
		return s.Remove(index)
	case 8:
		return s.Edit(func(s *state.State) {
			tower := &s.Map.Towers[0]
			tower.Aim, tower.Building, tower.Items = towers.Aim(at.X%5), at.Y%2 == 0, append(tower.Items, row.Label())
		})
	}
	f := state.Field(rapid.IntRange(0, int(state.WalkerArmour)).Draw(t, "field"))
	spec := f.Spec()
	return s.With(f, rapid.Int64Range(spec.Min, max(spec.Max, int64(len(spec.Options)-1))).Draw(t, "value")), nil
}

func TestEditsLeaveThePastAloneAndSurviveALink(t *testing.T) {
	byLabel := cmpopts.SortSlices(func(a, b towersunits.Row) bool { return a.Label() < b.Label() })
	alike := cmp.Options{cmpopts.EquateEmpty(), byLabel, cmp.AllowUnexported(state.State{})}
	rapid.Check(t, func(t *rapid.T) {
		s := state.Example()
		for range rapid.IntRange(1, 12).Draw(t, "edits") {
			before := s.Encode()
			next, err := randomEdit(t, s)
			if !slices.Equal(before, s.Encode()) || err != nil && !slices.Equal(before, next.Encode()) {
				t.Fatalf("an edit changed the earlier state, or a refused one (%v) lost something", err)
			}
			s = next
		}
		got, err := state.Parse(s.Encode().String())
		if diff := cmp.Diff(s, got, alike); err != nil || diff != "" {
			t.Fatalf("%v: %v\n%s", s.Encode(), err, diff)
		}
		stored := state.State{Values: s.Values}
		err = errors.Join(
			link.Read(state.WriteStats(s).String(), func(r *link.Reader) { state.ReadStats(r, &stored) }),
			link.Read(state.WriteSimulator(s).String(), func(r *link.Reader) { state.ReadSimulator(r, &stored) }))
		if diff := cmp.Diff(s, stored, alike); err != nil || diff != "" {
			t.Fatalf("stored in parts: %v\n%s", err, diff)
		}
	})
}
