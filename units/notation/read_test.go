package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"battlecalc/combat/polytopia"
	"battlecalc/units/fieldtest"
	"battlecalc/units/notation"
	"battlecalc/units/polytopiaunits"
)

var (
	current = fieldtest.Rules124
	old     = polytopia.Rules2019
)

func TestSpellings(t *testing.T) {
	for rules, table := range map[polytopia.Rules]map[string]string{
		current: {
			"wa 7, ri, de d": "wa 7, ri, de d", "kn, ar vs de w, ca": "kn, ar vs de w, ca",
			"ice archer": "ia", "mind bender": "mb", "moth": "mt", "Mind-Bender": "mb", "icearcher": "ia",
			"wa bomber": "wa bo", "Warrior Scout": "wa sc", "sc": "wa sc", "bo de": "de bo", "de v sc 20": "de sc v",
			"wa7": "wa 7", "WA 7": "wa 7", "warrior 7hp": "wa 7", "wa 7/10": "wa 7", "wa 7 / 15": "wa v 7",
			"7 wa":   "wa 7",
			"vet sw": "sw v", "wall de": "de w", "defender walled": "de w", "de d w": "de w", "wa7d": "wa 7 d",
			"3 archers, de": "ar, ar, ar, de", "3x ar, de": "ar, ar, ar, de", "ar x3, de": "ar, ar, ar, de",
			"2 archers 7, de": "ar 7, ar 7, de", "7hp archers, de": "ar 7, de", "2× ar, de": "ar, ar, de",
			"2 swords, de": "sw, sw, de", "2 swordsmen, de": "sw, sw, de", "2 jellies, de": "je, je, de",
			"2 mantis, de": "ma 2, de", "2 mantises, de": "ma, ma, de", "2 ice archers, de": "ia, ia, de",
			"2 cats, de": "ca, ca, de", "2 wbos, de": "wa bo, wa bo, de", "do 3 x, de": "do 3 x, de",
			"def, cat": "de, ca", "dragon": "dr", "dragon egg": "eg", "baby d": "bd d", "fire dragon s, wa": "dr s, wa",
			"mer def": "mermaid defender", "wa 12": "wa v 12", "sc 15": "wa sc v", "gi ju": "ju",
			"dd": "de d", "dw": "de w", "wsc": "wa sc", "wsh": "wa sc", "wbo": "wa bo", "wbs": "wa bo", "wrm": "wa rm",
			"dsc": "de sc", "dsh": "de sc", "dbo": "de bo", "dbs": "de bo", "drm": "de rm", "gbs": "ju",
			"dd7":                "de 7 d",
			" wa ;; ri\n\n de ,": "wa, ri, de", "/c wa, de": "wa, de", ".C wa, de": "wa, de", ".o wa, de": "/o wa, de",
			"/b wa, de": "/b wa, de", "/e wa ?, de": "wa ?, de", "wa, de ?d": "wa, de ? d", "wa, de w?": "wa, de ? w",
			"do axi fl, do ax, dr s fl f, de t<12": "do axi, do ax, dr s f, de t<12",
			"wa b nr, de p t12":                    "wa b nr, de p t12",
			"wa, ar r, de nr":                      "wa nr, ar r, de", "wa VS. de, ri": "wa vs de, ri",
			"wa vs": "wa vs", "": "",
		},
		old: {
			"na": "na", "de ship 15": "de ship", "boat": "wa boat", "wbo": "wa boat", "dsh": "de ship",
			"dbs": "de battleship", "gbs": "gi battleship", "battle ship": "wa battleship", "kn 15": "kn",
		},
	} {
		for typed, want := range table {
			line, err := notation.Read(rules, typed)
			if got, _ := line.Write(); got != want || err != nil {
				t.Errorf("%q reads as %q (error: %v), want %q", typed, got, err, want)
			}
		}
	}
}

func TestTheBotsCommandsAreReadUnderEveryNameAndMark(t *testing.T) {
	for _, row := range [][3]string{
		{"c calc CALC", "wa, de", "wa, de"}, {"o op optim", "wa, de", "/o wa, de"},
		{"b bulk", "wa, de", "/b wa, de"}, {"e elim", "wa ?, de", "wa ?, de"},
	} {
		for word := range strings.FieldsSeq(row[0]) {
			for _, mark := range []string{"/", ".", "!"} {
				typed := mark + word + " " + row[1]
				line, err := notation.Read(current, typed)
				if got, _ := line.Write(); got != row[2] || err != nil {
					t.Errorf("%q reads as %q (error: %v), want %q", typed, got, err, row[2])
				}
			}
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for _, row := range []struct {
		rules       polytopia.Rules
		typed, want string
	}{
		{current, "wa 0", "Warrior: “0” is no HP"},
		{current, "gi 50", "Giant: “50” is more than the 40 HP"},
		{current, "wa 16", "more than the 15 HP"},
		{current, "wa ZZ", "Warrior: cannot read “ZZ”"},
		{current, "Zz, de", "No unit is called “Zz”"},
		{current, "wa 7.5", "whole number"},
		{current, "wa -3", "whole number"},
		{current, "wa 7,5", "“5” names no unit"},
		{current, "wa 7/12", "max HP"},
		{current, "wa 3 7", "cannot both be its HP"},
		{current, "wa 99999999999999999999", "more than"},
		{current, "ri de", "is a comma missing?"},
		{current, "sha", "could be Shark or Shaman"},
		{current, "dra", "could be Dragon Egg or Fire Dragon"},
		{current, "wa ju", "carries a Giant"},
		{current, "gi v", "cannot be a veteran"},
		{current, "wa r nr, de", "contradict"},
		{current, "wa s, de", "no splash or stomp"},
		{current, "wa x, de", "cannot explode"},
		{current, "do x ax, de", "second way"},
		{current, "wa t3, de", "for defenders"},
		{current, "wa, de f", "for attackers"},
		{current, "wa vs de nr, ri", "belong on the attackers"},
		{current, "wa vs de vs ri", "twice"},
		{current, "0x wa, de", "counts no units"},
		{current, "/e wa, de", "needs a “?”"},
		{current, "!elim wa, de", "needs a “?”"},
		{current, "/cook wa, de", "cannot read “/cook”"},
		{current, "/b wa, wa, de", "one attacker"},
		{current, "wa ? 3, de", "in place of its HP"},
		{current, "9x wa ?, de", "at most 8"},
		{current, "na", "2019 rules only"},
		{current, "de ship", "2019 rules only"},
		{current, "500x wa, de", "limit of 500 units"},
		{current, strings.Repeat(" ", notation.MaxBytes+1), "longer than 20 KB"},
		{current, "<b>wa</b>", "“<b>wa</b>”"},
		{old, "sh", "Shaman, a unit of the Current rules only"},
		{old, "wa bo", "Bomber, a unit of the Current rules only"},
		{old, "wa p", "no poison"},
	} {
		if _, err := notation.Read(row.rules, row.typed); err == nil || !strings.Contains(err.Error(), row.want) {
			t.Errorf("%.40q fails with %v, want %q", row.typed, err, row.want)
		}
	}
}

func TestEveryUnitAnswersToItsNameCodeAndPlural(t *testing.T) {
	for _, rules := range []polytopia.Rules{current, old} {
		for _, kind := range polytopiaunits.Kinds(rules) {
			plural := kind.Name + "s"
			if strings.HasSuffix(kind.Name, "s") {
				plural = kind.Name + "es"
			}
			f := fieldtest.Field(t, rules, fmt.Sprintf("%s, %s, 2 %s vs", kind.Name, notation.Word(kind), plural))
			fresh := polytopia.Card{Unit: polytopiaunits.Unit(rules, kind)}
			if diff := fieldtest.Diff([]polytopia.Card{fresh, fresh, fresh, fresh}, f.Attackers); diff != "" {
				t.Errorf("%s (-want +got):\n%s", kind.Name, diff)
			}
		}
	}
}

func TestWritingThenReadingGivesTheSameField(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := fieldtest.DrawField(t, 6)
		text, leftOut := notation.Write(f)
		line, err := notation.Read(f.Rules, text)
		if diff := fieldtest.Diff(f, line.Field); diff != "" || err != nil || len(leftOut) > 0 {
			t.Fatalf("%q: error %v, left out %v, (-want +got):\n%s", text, err, leftOut, diff)
		}
	})
}

func TestWriteNamesAllThatItLeavesOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := fieldtest.DrawPlay(t, fieldtest.DrawMap(t, fieldtest.DrawField(t, 3)), 4, nil)
		text, leftOut := notation.Write(f)
		line, err := notation.Read(f.Rules, text)
		if same := fieldtest.Diff(f, line.Field) == ""; err != nil || same != (len(leftOut) == 0) {
			t.Fatalf("%q: error %v, same field %t, left out %v", text, err, same, leftOut)
		}
	})
}

func TestSuggest(t *testing.T) {
	for typed, want := range map[string]string{
		"wa, sha": "wa, shark|wa, shaman", "ice a": "ice archer", "sh": "shaman|shark",
		"de d": "", "warrior": "", "wa ": "", "/c": "", "!c": "", "wa bom": "wa bomber",
	} {
		var lines []string
		for _, s := range notation.Suggest(current, typed) {
			lines = append(lines, s.Line)
		}
		if got := strings.Join(lines, "|"); got != want {
			t.Errorf("%q suggests %q, want %q", typed, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"wa 7, ri, de d", "/o 3x ar, do axi vs de v sc 20 t<12, dw", "ice archers ?, wa7/10", "\xff-İ ×2",
	} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, in2019 bool) {
		rules := current
		if in2019 {
			rules = old
		}
		notation.Suggest(rules, text)
		line, err := notation.Read(rules, text)
		if err != nil {
			return
		}
		written, _ := line.Write()
		again, err := notation.Read(rules, written)
		if diff := fieldtest.Diff(line, again); diff != "" || err != nil {
			t.Fatalf("%q is written as %q: error %v, (-first +again):\n%s", text, written, err, diff)
		}
		line.Field.PlayInOrder()
	})
}

func ExampleRead() {
	rules, _ := polytopia.RulesLabelled("124")
	line, _ := notation.Read(rules, "2 archers, Warrior 7hp, defender walled")
	fmt.Println(line.Write())
	// Output: ar, ar, wa 7, de w []
}
