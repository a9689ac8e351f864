package foeunits_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
	"battlecalc/units/reference"
	"battlecalc/units/sheet"
)

func TestTemplatesAreUsableAndSourced(t *testing.T) {
	templates := foeunits.Templates()
	if len(templates) != 38 {
		t.Errorf("%d templates, want 38", len(templates))
	}
	for _, template := range templates {
		found, _ := foeunits.TemplateByID(strings.ToUpper(strings.ReplaceAll(template.ID, "-", " ")))
		sourced := strings.HasPrefix(template.Source, "http")
		if err := template.Unit.Check(); err != nil || found != template || template.Trust == foeunits.Own || !sourced {
			t.Errorf("%+v: error %v, found %q", template, err, found.ID)
		}
	}
}

func TestTemplatesMatchTheReference(t *testing.T) {
	trust := map[string]foeunits.Trust{
		"game-data-2026": foeunits.GameData, "wiki": foeunits.Wiki, "wiki-partial": foeunits.Wiki,
		"old-2013":          foeunits.OldList,
		"simulator-partial": foeunits.Simulator, "derived-partial": foeunits.Derived, "forum-partial": foeunits.Forum,
	}
	for i, row := range append(reference.Rows(t, "foe/units.csv"), reference.Rows(t, "foe/units-more.csv")...) {
		got := foeunits.Templates()[i]
		want := foeunits.Template{ID: got.ID, Source: got.Source, Trust: trust[row.Text("quality")]}
		for field, column := range []string{"name", "era", "class", "attack", "defence", "range",
			"class_bonus_attack_and_defence", "terrain_attack", "terrain_defence", "skills"} {
			if err := want.Set(foeunits.Field(field), row.Text(column)); err != nil {
				t.Errorf("line %d, %s: %v", row.Line, column, err)
			}
		}
		got.OtherSkills = strings.ToLower(got.OtherSkills)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("line %d (-want +got):\n%s", row.Line, diff)
		}
	}
}

func TestOrangeryMatchesTheReference(t *testing.T) {
	for _, row := range reference.Rows(t, "foe/arctic-orangery.csv") {
		if got, _ := foeunits.OrangeryChance(row.Int("level")); int(got) != row.Scaled("critical_chance_pct", 2) {
			t.Errorf("line %d: got %d", row.Line, got)
		}
	}
}

func TestOrangeryRisesWithEachKnownLevel(t *testing.T) {
	last := foe.Hundredths(-1)
	for level := -1; level <= 205; level++ {
		chance, known := foeunits.OrangeryChance(level)
		if known != (level >= 0 && level <= 204) || known && chance <= last {
			t.Errorf("level %d: chance %d, known: %v", level, chance, known)
		}
		if known {
			last = chance
		}
	}
}

func TestTemplatesSurviveExportAndImport(t *testing.T) {
	want := append(foeunits.Templates(), foeunits.Template{
		Name: `=HYPERLINK("x"), 1;2`,
		Unit: foe.Unit{
			Era: "+1", Attack: 1250_50, Defence: 1, ReactiveArmor: 4,
			ClassBonus: foe.ByClass{foe.Fast: 1250_25, foe.Ranged: 1},
		},
	})
	got, report, err := foeunits.ReadTemplates(sheet.NewFile(foeunits.WriteTemplates(want)))
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(foeunits.Template{}, "ID", "Trust", "Source")); diff != "" {
		t.Errorf("error %v, report %v (-want +got):\n%s", err, report, diff)
	}
}

func TestImportReadsWhatPeopleType(t *testing.T) {
	typed := "My units\n\nUnit;Type;ATK;Defense;Class bonus;Skills;Keen Eye %\n" +
		"Tank;Heavy Unit;1.250;7,5;Fast +2,5, LIGHT=1.250;Reactive Armour (4), Contact!, Dug In 14;22,5%\n"
	got, report, err := foeunits.ReadTemplates(sheet.NewFile([]byte(typed)))

	want := []foeunits.Template{{Name: "Tank", Unit: foe.Unit{
		Class: foe.Heavy, Attack: 1250_00, Defence: 7_50, Range: 1,
		ClassBonus:    foe.ByClass{foe.Fast: 2_50, foe.Light: 1250_00},
		ReactiveArmor: 4, Contact: true, KeenEye: 22_50,
		Skills: 1 << foe.DugIn, Amounts: foe.BySkill{foe.DugIn: 14_00},
	}}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("error %v, report %v (-want +got):\n%s", err, report, diff)
	}
}

func TestImportNamesRowAndCause(t *testing.T) {
	for row, want := range map[string]string{
		"B,1,0":                          "defence: “0” must be above zero",
		"B,-1,1":                         "attack: “-1” is negative",
		"B,10000001,1":                   "is more than 10,000,000",
		"B,1,1,flying":                   "class: “flying” is not one of light, heavy, fast, ranged, artillery",
		"B,1,1,,3":                       "needs names with amounts",
		"B,1,1,,air:3":                   "has a name that is not one of",
		"B,1,1,,fast -3":                 "has an amount that is negative",
		"B,1,1,,fast:3;fast:4":           "has fast twice",
		"B,1,1,,,keen eye":               "gives no amount for keen eye",
		"B,1,1,,,keen eye 101":           "has an amount that is more than 100",
		"a,2,2":                          "is already in row 2",
		strings.Repeat("é", 61) + ",1,1": "is longer than 60 characters",
	} {
		const head = "name,attack,defence,class,class bonus,skills\nA,1,1\n"
		got, report, err := foeunits.ReadTemplates(sheet.NewFile([]byte(head + row)))
		if err != nil || len(got) != 1 || len(report.Problems) != 1 || report.Problems[0].Row != 3 ||
			!strings.Contains(report.Problems[0].Error(), want) {
			t.Errorf("%s: %d templates, error %v, problems %v, want %q", row, len(got), err, report.Problems, want)
		}
	}
}

func TestImportReadsWhatSpreadsheetsWrite(t *testing.T) {
	const table = "name,era,attack,defence,Range (tiles),class,class bonus,skills,keen eye,dug in\n" +
		"A,Iron Age,14.286,12.500,2.5E+00,—,fast:0.833333,n/a,-,—\nn/a,—,1234.567,1,n/a,n/a,—,N/A,,\nB,9,7,5\n"
	got, report, err := foeunits.ReadTemplates(sheet.NewFile([]byte(table)))
	want := []foeunits.Template{
		{Name: "A", Unit: foe.Unit{
			Era: "Iron Age", Attack: 14_29, Defence: 12_50, Range: 3, ClassBonus: foe.ByClass{foe.Fast: 83},
		}},
		{Name: "n/a", Unit: foe.Unit{Attack: 1234_57, Defence: 1_00, Range: 1}},
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil || len(report.Notes) != 4 {
		t.Errorf("error %v, notes %v (-want +got):\n%s", err, report.Notes, diff)
	}
	if len(report.Problems) != 1 || !strings.Contains(report.Problems[0].Cause, "its era would be “9”") {
		t.Errorf("problems %v", report.Problems)
	}
}

func TestAnExportedEraIsNotTakenForABlankOrAShift(t *testing.T) {
	for _, era := range []string{"n/a", "—", "-", "9", "1.250"} {
		want := []foeunits.Template{{Name: era, Unit: foe.Unit{Era: era, Attack: 1250_00, Defence: 1_25}}}
		got, report, err := foeunits.ReadTemplates(sheet.NewFile(foeunits.WriteTemplates(want)))
		if diff := cmp.Diff(want, got) + cmp.Diff(sheet.Report{}, report); diff != "" || err != nil {
			t.Errorf("%s: error %v (-want +got):\n%s", era, err, diff)
		}
	}
}
