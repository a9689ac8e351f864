package sheet_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"battlecalc/units/sheet"
)

var columns = []sheet.Column{
	{Name: "name", Aliases: []string{"unit"}, Required: true, FreeText: true},
	{Name: "defence", Aliases: []string{"defense"}, Required: true},
	{Name: "flies"},
}

type unit struct {
	Name    string
	Defence int64 // in tenths
	Flies   bool
}

func read(text string) (units []unit, report sheet.Report, err error) {
	report, err = sheet.Read([]byte(text), columns, func(row *sheet.Row) {
		u := unit{row.Text("name"), row.Number("defence", 1, -10, 50_000), row.Bool("flies")}
		if row.OK() {
			units = append(units, u)
		}
	})
	return units, report, err
}

func wide(text string, bigEndian bool) string {
	var data []byte
	for _, code := range utf16.Encode([]rune(text)) {
		pair := []byte{byte(code), byte(code >> 8)}
		if bigEndian {
			pair[0], pair[1] = pair[1], pair[0]
		}
		data = append(data, pair...)
	}
	return string(data)
}

func TestReadsWhatSpreadsheetsSave(t *testing.T) {
	const plain = "name,defence,flies\nÉlite’s,2.5,yes\nRam,1250,\n"
	want := []unit{{"Élite’s", 25, true}, {"Ram", 12500, false}}
	for reason, text := range map[string]string{
		"plain":               plain,
		"byte-order mark":     "\ufeff" + plain,
		"CRLF":                strings.ReplaceAll(plain, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(plain, "\n", "\r"),
		"no last line end":    strings.TrimSpace(plain),
		"UTF-16":              wide("\ufeff"+plain, false),
		"UTF-16 big-endian":   wide("\ufeff"+plain, true),
		"UTF-16 without mark": wide(plain, false),
		"Windows-1252":        "name,defence,flies\n\xc9lite\x92s,2.5,yes\nRam,1250,\n",
		"semicolons":          "name;defence;flies\nÉlite’s;2,5;WAHR\nRam;1.250;FALSCH\n",
		"tabs":                "name\tdefence\tflies\nÉlite’s\t2,5\tx\nRam\t1 250\n",
		"bars":                "| name | defence | flies |\n| Élite’s | 2.5 | 1 |\n| Ram | 1250 | 0 |\n",
		"sep line":            "sep=^\nname^defence^flies\nÉlite’s^2.5^y\nRam^1250^n\n",
		"quoted": `"name","defence","flies"` + "\n" + `"Élite’s", "2,5" ,"TRUE"` + "\n" +
			`"Ram","1.250",""`,
		"cells forced to text": "name,defence,flies\nÉlite’s,'2.5,yes\nRam,=\"1250\",\n",
		"titles":               "My units; by name, 2026\nUnit\n\n" + plain,
		"empty rows, columns":  ",,,,\n,name,defence,flies,\n\n,Élite’s,2.5,yes,\n,,,,\n,Ram,1250,,,,\n",
		"case, order, aliases": "FLIES?, Defense (%) ,Unit\nYes,2.50,Élite’s\nNo,1250.0,Ram\n",
		"header repeated":      "name,defence,flies\nÉlite’s,2.5,yes\nname,defence,flies\nRam,1250,\n",
	} {
		got, report, err := read(text)
		if diff := cmp.Diff(want, got); diff != "" || err != nil || report.Problems != nil || report.Ignored != nil {
			t.Errorf("%s: error %v, report %v, units (-want +got):\n%s", reason, err, report, diff)
		}
	}
}

func TestNamesRowAndCause(t *testing.T) {
	const file = "Title\n\nname,defence,flies,colour\n\"Two\nlines\",1\nA,lots,perhaps\n\nB,5001\nC,1,5,yes,red\n" +
		",,yes\n\"D,1\nE,1.25\n\"Big\" Bertha,2\n'Sum,3\nTotal:,9\n"
	got, report, err := read(file)
	if err != nil {
		t.Fatal(err)
	}
	usable := []unit{{"Two\nlines", 10, false}, {"E", 13, false}, {`"Big" Bertha`, 20, false}, {"Sum", 30, false}}
	if diff := cmp.Diff(usable, got); diff != "" {
		t.Errorf("usable rows (-want +got):\n%s", diff)
	}
	var messages []string
	for _, problem := range report.Problems {
		messages = append(messages, problem.Error())
	}
	want := []string{
		"Row 5, defence: “lots” is not a number",
		"Row 5, flies: “perhaps” is neither yes nor no",
		"Row 7, defence: “5001” is not from -1 to 5,000",
		"Row 8: it has 5 cells but the header has 4; put quotation marks round a cell that holds “,”",
		"Row 9: it gives no name or defence",
		"Row 10: a quotation mark is never closed",
		"Row 14: it is a row of totals",
	}
	if diff := cmp.Diff(want, messages); diff != "" {
		t.Errorf("problems (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff([]string{"colour"}, report.Ignored); diff != "" {
		t.Errorf("ignored (-want +got):\n%s", diff)
	}
}

func TestRefusesWholeFiles(t *testing.T) {
	full := "name,defence\nA,1" + strings.Repeat(" ", sheet.MaxBytes-16)
	if got, _, err := read(full); err != nil || len(got) != 1 {
		t.Errorf("a file of exactly 1 MB: %v, %v", got, err)
	}
	for text, want := range map[string]string{
		full + " ":                    "larger than 1 MB",
		"\ufeff \n":                   "empty",
		"PK\x03\x04rest":              "workbook",
		"\x89PNG\r\n\x1a\n\x00\x00\r": "not a text file",
		"A,1\nB,2":                    "no header was found: one row must name the columns (name, defence, flies)",
		"\nname,flies\nA,yes":         "row 2 has no column for defence",
		"name,defence,defense\nA,1,2": "two columns for defence",
		"name,defence\n,\n":           "no rows below the header",
	} {
		if _, _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got error %v, want %q", text, err, want)
		}
	}
}

func TestWriteKeepsNamesAsText(t *testing.T) {
	got := string(sheet.Write(columns, [][]string{
		{"=1+1", "-1", "=A1"}, {" @x", "1"}, {"007", "1"}, {"-5", "1"}, {"'=x", "1"}, {"'Tis", "1"}, {`a;"b"`, "1"},
	}))
	want := "\ufeffname,defence,flies\r\n'=1+1,-1,'=A1\r\n'@x,1\r\n'007,1\r\n'-5,1\r\n''=x,1\r\n'Tis,1\r\n" +
		"\"a;\"\"b\"\"\",1\r\n"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWrittenNamesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := strings.TrimSpace(rapid.StringOf(rapid.RuneFrom([]rune("=+-@'\",;|\t\n aé7"))).Draw(t, "name"))
		if name == "" {
			t.Skip("a name is required")
		}
		got, report, err := read(string(sheet.Write(columns, [][]string{{name, "-0.5", "yes"}})))
		if diff := cmp.Diff([]unit{{name, -5, true}}, got); diff != "" {
			t.Fatalf("error %v, report %v (-want +got):\n%s", err, report, diff)
		}
	})
}

func FuzzEveryFileGetsAnAnswer(f *testing.F) {
	f.Add("sep=;\nname;defence\n\"a\"\"\";1\n\"")
	f.Fuzz(func(t *testing.T, text string) {
		if units, report, err := read(text); err == nil && units == nil && report.Problems == nil {
			t.Error("no units, no problems and no error")
		}
	})
}

func ExampleRead() {
	columns := []sheet.Column{{Name: "name", Required: true}, {Name: "speed"}}
	file := "My army\nName;Speed\nRam;2,5\nScout;fast\n"
	report, err := sheet.Read([]byte(file), columns, func(row *sheet.Row) {
		name, tenths := row.Text("name"), row.Number("speed", 1, 0, 1000)
		if row.OK() {
			fmt.Println(name, tenths)
		}
	})
	fmt.Println(report.Problems, err)
	// Output:
	// Ram 25
	// [Row 4, speed: “fast” is not a number] <nil>
}
