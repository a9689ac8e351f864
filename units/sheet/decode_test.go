package sheet_test

import (
	"slices"
	"testing"

	"battlecalc/units/sheet"
)

func TestAFileIsReadInTheEncodingGiven(t *testing.T) {
	for name, row := range map[string]struct{ saved, want string }{
		"Central European (Windows-1250)": {"\xa3ucznik \x9cwi\xeaty", "Łucznik święty"},
		"Cyrillic (Windows-1251)":         {"\xcb\xf3\xf7\xed\xe8\xea", "Лучник"},
		"Western (Mac)":                   {"\x83lite", "Élite"},
	} {
		at := slices.IndexFunc(sheet.Encodings(), func(e sheet.Encoding) bool { return e.Name == name })
		file := sheet.File{Data: []byte("name,defence\n" + row.saved + ",1"), Encoding: sheet.Encodings()[at]}
		got := ""
		if _, err := file.Read(columns, func(row *sheet.Row) { got = row.Text("name") }); got != row.want {
			t.Errorf("%s: got %q, error %v", name, got, err)
		}
	}
}

func TestTheEncodingOfferedFirst(t *testing.T) {
	for data, want := range map[string]string{
		"": "UTF-8", "é": "UTF-8", "\ufeffa": "UTF-8", "\xe9": "Western (Windows-1252)",
		wide("\ufeffж", false): "UTF-16", wide("a", false): "UTF-16",
		wide("\ufeffж", true): "UTF-16, big-endian", wide("a", true): "UTF-16, big-endian",
	} {
		if got := sheet.NewFile([]byte(data)).Encoding.Name; got != want {
			t.Errorf("%q: got %s, want %s", data, got, want)
		}
	}
}
