package towersunits_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"battlecalc/combat/towers"
	"battlecalc/units/sheet"
	"battlecalc/units/towersunits"
)

func checkRow(r towersunits.Row) error {
	switch {
	case r.Class.IsTower():
		return r.Tower().Check()
	case r.Class.IsUnit():
		return r.Unit().Check()
	case r.Class.IsItem():
		return r.Item().Check()
	}
	return r.Boss().Check()
}

func TestExamplesCoverEveryClassAndSurviveAFile(t *testing.T) {
	set := towersunits.Examples()
	classes := map[towersunits.Class]bool{}
	for i, row := range set {
		classes[row.Class] = true
		if err := checkRow(row); err != nil {
			t.Error(err)
		}
		if towersunits.Find(set, strings.ToUpper(row.Label())) != i {
			t.Errorf("%s is not found by its label", row.Label())
		}
	}
	if len(classes) != int(towersunits.BossItem)+1 {
		t.Errorf("only %d classes have an example", len(classes))
	}
	got, report, err := towersunits.Read(sheet.NewFile(towersunits.Write(set)))
	if diff := cmp.Diff(set, got); diff != "" || err != nil || len(report.Problems) > 0 {
		t.Errorf("error %v, problems %v, rows:\n%s", err, report.Problems, diff)
	}
}

func TestRowIsAnExampleUntilAStatChanges(t *testing.T) {
	row := towersunits.Examples()[0]
	if row.Name = "Mine"; !row.IsExample() {
		t.Error("a new name made invented stats the player's own")
	}
	if row.Damage++; row.IsExample() {
		t.Error("an edited row still counts as an example")
	}
}

func TestRowsWithinTheLimitsSuitTheEngineAndReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		row := towersunits.Row{
			Name:  rapid.SampledFrom([]string{"Bär", "=1+1", "a, \"b\"", "007"}).Draw(t, "name"),
			Class: towersunits.Class(rapid.IntRange(0, int(towersunits.BossItem)).Draw(t, "class")),
		}
		for _, stat := range row.Class.Stats() {
			*stat.Field(&row) = rapid.IntRange(stat.Min, stat.Max).Draw(t, stat.Name)
		}
		if err := checkRow(row); err != nil {
			t.Fatal(err)
		}
		got, report, _ := towersunits.Read(sheet.NewFile(towersunits.Write([]towersunits.Row{row})))
		if diff := cmp.Diff([]towersunits.Row{row}, got) + cmp.Diff(sheet.Report{}, report); diff != "" {
			t.Fatalf("%v\n%s", report.Problems, diff)
		}
	})
}

func TestReadAsPeopleTypeIt(t *testing.T) {
	const table = "My towers\nname;kind;level;era;HP;range;damage;reload;blast\nMortar;Area;II;3;1.200;2,5;40;1,5;1\n"
	set, report, err := towersunits.Read(sheet.NewFile([]byte(table)))
	if err != nil || len(set) != 1 {
		t.Fatalf("error %v, problems %v", err, report.Problems)
	}
	want := towers.TowerType{
		Name: "Mortar II", Kind: towers.Splash, Era: 3, Level: 2, Health: 1200, Range: 2500, Damage: 40, Reload: 1500,
		Blast: 1000,
	}
	if diff := cmp.Diff(want, set[0].Tower()); diff != "" {
		t.Error(diff)
	}
}

func TestReadNamesWhatIsWrongAndKeepsTheRest(t *testing.T) {
	const head = "Name,Type,Cost,Health,Speed,Slow,Percent,Boost\nGood,scout,5,10,1,,,\n"
	for row, want := range map[string]string{
		"X,wizard,5,10,1,,,":             "Row 3, Type: “wizard” is not one of",
		"X,scout,5,10,,,,":               "Row 3, Speed: a scout needs a value",
		"X,scout,5,0,1,,,":               "Row 3, Health: “0” is not from 1",
		"X,scout,5,10,1,30,,":            "Row 3, Slow: “30” does nothing for a scout",
		"GOOD,scout,5,10,1,,,":           "Row 3, Name: “GOOD” is already in row 2",
		"X,squad item,,,,,5,boss hunter": "Row 3, Boost: “boss hunter” does nothing for a squad item",
	} {
		set, report, err := towersunits.Read(sheet.NewFile([]byte(head + row)))
		refusedOne := len(report.Problems) == 1
		if err != nil || len(set) != 1 || !refusedOne || !strings.HasPrefix(report.Problems[0].Error(), want) {
			t.Errorf("%s: %d rows, error %v, problems %v; want %q", row, len(set), err, report.Problems, want)
		}
	}
}

func TestReadAsSpreadsheetsWriteIt(t *testing.T) {
	const table = "Name,Type,Level,Era,Cost,Health,Speed (tiles/s),Range (tiles),Damage,Reload [s],Slow (%)\n" +
		"Bow,shooter,1,Iron Age,—,300,n/a,12.500,14.286,0.8,-\n" +
		"Sling,shooter,1,stone,0.00E+00,1234.567,,2.5E+00,12.5,0.833333,\n" +
		"Laser,shooter,1,Future,,1,,1,1,1,\nHalf,shooter,1.5,1,,1,,1,1,1,\n"
	set, report, err := towersunits.Read(sheet.NewFile([]byte(table)))
	want := []towersunits.Row{
		{Name: "Bow", Level: 1, Era: 3, Health: 300, Range: 1250, Damage: 14, Reload: 80},
		{Name: "Sling", Level: 1, Era: 1, Health: 1235, Range: 250, Damage: 13, Reload: 83},
	}
	if diff := cmp.Diff(want, set); diff != "" || err != nil {
		t.Errorf("error %v, rows (-want +got):\n%s", err, diff)
	}
	var said []string
	for _, remark := range append(report.Problems, report.Notes...) {
		said = append(said, remark.Error())
	}
	if diff := cmp.Diff([]string{
		"Row 4, Era: “Future” is not an era whose number is known (Stone Age 1, Bronze Age 2, Iron Age 3); " +
			"give its number",
		"Row 5, Level: “1.5” has too many decimals",
		"Row 2, Damage: “14.286” is rounded to 14", "Row 3, Health: “1234.567” is rounded to 1235",
		"Row 3, Damage: “12.5” is rounded to 13", "Row 3, Reload: “0.833333” is rounded to 0.83",
	}, said); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
