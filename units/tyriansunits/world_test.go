package tyriansunits_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"battlecalc/combat/tyrians"
	"battlecalc/units/reference"
	"battlecalc/units/sheet"
	"battlecalc/units/tyriansunits"
)

func TestTablesMatchTheReference(t *testing.T) {
	check := func(world tyriansunits.World, row reference.Row) {
		i, ok := world.FindUnit(row.Text("unit"))
		if !ok {
			t.Fatalf("%s has no %s", world.Name, row.Text("unit"))
		}
		var got []string
		for _, field := range world.UnitFields(i) {
			got = append(got, strings.ReplaceAll(field.Text(), " ", "_"))
		}
		var want []string
		const columns = "attack_class attack def_infantry def_cavalry def_archer population carry"
		for _, column := range strings.Fields(columns) {
			want = append(want, row.Text(column))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s of %s (-want +got):\n%s", row.Text("unit"), world.Name, diff)
		}
	}
	for _, row := range reference.Rows(t, "tyrians/units-tyrians-estimated.csv") {
		check(worldOf("tyrians"), row)
	}
	for _, row := range reference.Rows(t, "tyrians/units-tribalwars.csv") {
		check(worldOf(strings.Replace(row.Text("ruleset"), "archer", "tribalwars", 1)), row)
	}
}

func TestHasTheUnitsOfItsForm(t *testing.T) {
	var names []string
	for _, unit := range worldOf("tyrians").Units {
		names = append(names, unit.Name)
	}
	want := "Crusader, Spearman, Spy, Archer, Barbarian, Rider, Armoured Rider, Battering ram, Catapult, Marshal"
	if got := strings.Join(names, ", "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAnyEditedWorldIsValidAndSurvivesLinksAndFiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world := worldOf(rapid.SampledFrom([]string{"tyrians", "tribalwars", "classic"}).Draw(t, "world"))
		unit := rapid.IntRange(0, len(world.Units)-1).Draw(t, "unit")
		for _, field := range slices.Concat(world.FeatureFields(), world.SettingFields(), world.UnitFields(unit)) {
			anyValue := rapid.IntRange(field.Min, field.Max)
			*field.Value = rapid.OneOf(rapid.Just(*field.Value), anyValue).Draw(t, field.Key)
		}
		if err := world.Check(); err != nil {
			t.Fatal(err)
		}
		linked, err := worldOf(world.Key).Edited(world.Edits())
		if diff := cmp.Diff(world, linked); diff != "" || err != nil {
			t.Fatalf("through a link (error: %v):\n%s", err, diff)
		}
		imported, err := worldOf("tyrians").Import(world.Sheet())
		diff := cmp.Diff(world, imported.World) + cmp.Diff(sheet.Report{}, imported.Report)
		if diff != "" || err != nil {
			t.Fatalf("through a file (error: %v, %v):\n%s", err, imported.Problems, diff)
		}
	})
}

func TestEdits(t *testing.T) {
	stock := worldOf("tyrians")
	edited, err := stock.Edited("rider.attack:950,night:50.5,system:Classic")
	if err != nil || edited.Units[5].Attack != 950 || edited.Night != 505 || edited.System != tyrians.Classic {
		t.Errorf("got %+v (error: %v)", edited, err)
	}
	if stock.Edits() != "" {
		t.Errorf("the original changed too: %s", stock.Edits())
	}
	for edits, want := range map[string]string{
		"axe.attack:5":      "“axe.attack” is not a stat or setting of Tyrians",
		"rider.attack:0":    "rider.attack: “0” must be from 1 to 1,000,000",
		"paladin:yes":       "“paladin” is not a stat or setting of Tyrians",
		"night:dark":        "night: “dark” is not a number",
		"spy.class:cavalry": "spy.class: “cavalry” must be scout",
	} {
		if _, err := stock.Edited(edits); err == nil || err.Error() != want {
			t.Errorf("%s: got error %v, want %s", edits, err, want)
		}
	}
}

func TestEachSwitchWorksAloneAndSurvivesLinksAndFiles(t *testing.T) {
	for _, key := range []string{"tribalwars", "classic"} {
		for parts := range 8 {
			roster := tyriansunits.Roster{Archers: parts&1 != 0, Paladin: parts&2 != 0, Militia: parts&4 != 0}
			const edits = "research:3 levels,speed:1.6,axe.attack:45"
			edited, _ := worldOf(key).Edited(edits)
			world := edited.WithRoster(roster)
			if world.Roster() != roster || !strings.HasSuffix(world.Edits(), edits) {
				t.Errorf("%s with %+v has %+v and the edits %s", key, roster, world.Roster(), world.Edits())
			}
			like := worldOf(map[bool]string{true: "tribalwars", false: "classic"}[roster.Archers])
			if world.System != like.System || world.Units[1] != like.Units[1] {
				t.Errorf("%s with %+v has the %s system and %+v", key, roster, world.System, world.Units[1])
			}
			linked, err := worldOf(key).Edited(world.Edits())
			if diff := cmp.Diff(world, linked); diff != "" || err != nil {
				t.Errorf("through a link (error: %v):\n%s", err, diff)
			}
			imported, err := worldOf("classic").Import(world.Sheet())
			if diff := cmp.Diff(world, imported.World); diff != "" || err != nil || len(imported.Problems) > 0 {
				t.Errorf("through a file (error: %v, %v):\n%s", err, imported.Problems, diff)
			}
		}
	}
}

func TestImportKeepsGoodRowsAndNamesBadOnes(t *testing.T) {
	file := "Unit;Attack;Def cavalry;Value\nRiders;1.200;;\nArcher;160;-1;\nDragon;5;5;\nNight bonus;;;12,5\n" +
		"rider;7;;\nWorld;;;Narnia\n"
	got, err := worldOf("tyrians").Import([]byte(file))
	if err != nil || got.World.Edits() != "night:12.5,rider.attack:1200" || len(got.Rows) != 2 {
		t.Errorf("rows %q gave %q (error: %v)", got.Rows, got.World.Edits(), err)
	}
	var rows []int
	for _, problem := range got.Problems {
		rows = append(rows, problem.Row)
	}
	if diff := cmp.Diff([]int{3, 4, 6, 7}, rows); diff != "" {
		t.Errorf("problems %v:\n%s", got.Problems, diff)
	}
}

func TestImportReportsOneRunOfProgressAndCanBeStopped(t *testing.T) {
	world, last := tyriansunits.Worlds()[0], 0.0
	file := sheet.NewFile(world.Sheet())
	for _, stopAt := range []float64{0.25, 0.75, 2} {
		last = 0
		file.Progress = func(done, total int) bool {
			now := float64(done) / float64(total)
			if now <= last {
				t.Errorf("progress went from %v to %v", last, now)
			}
			last = now
			return now < stopAt
		}
		if _, err := world.ImportFile(file); (err != nil) != (stopAt < 1) || last < min(stopAt, 1) {
			t.Errorf("told to stop at %v: it reached %v, with error %v", stopAt, last, err)
		}
	}
}

func TestImportReadsWhatSpreadsheetsWrite(t *testing.T) {
	const file = "Name,Attack (points),Carry,Value\nRider,14.286,—,n/a\nSpy,2.5E+01,12.500,\nNight bonus,-,-,0.833333\n"
	got, err := worldOf("tyrians").Import([]byte(file))
	const want = "night:0.8,spy.attack:25,spy.carry:13,rider.attack:14"
	if err != nil || got.World.Edits() != want || len(got.Problems) > 0 || len(got.Notes) != 3 {
		t.Errorf("got %q with %+v (error: %v)", got.World.Edits(), got.Report, err)
	}
	if again, err := worldOf("tyrians").ImportFile(got.Usable); err != nil || again.World.Edits() != want {
		t.Errorf("its usable rows give %q (error: %v)", again.Rows, err)
	}
}
