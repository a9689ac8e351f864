package pack

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// forbidden says why a package may not import another, or returns "".
func forbidden(importer, imported string) string {
	layer := func(path string) int {
		holds := func(dir string) bool { return strings.HasPrefix(path+"/", "battlecalc/"+dir+"/") }
		return slices.IndexFunc([]string{"combat", "units", "app"}, holds)
	}
	forTests := func(path string) bool {
		return strings.HasSuffix(path, "/reference") || strings.HasSuffix(path, "test")
	}
	top, _, _ := strings.Cut(imported, "/")
	switch {
	case layer(imported) > layer(importer):
		return "imports run from app to units to combat"
	case imported == "battlecalc/units":
		return "it only keeps old names for other programs"
	case layer(imported) >= 0 && forTests(imported) && !forTests(importer):
		return "only tests may"
	case layer(importer) == 0 && strings.Contains(top, "."):
		return "the rules use the standard library alone"
	case layer(importer) == 0 && slices.Contains([]string{"os", "io", "net", "syscall", "log"}, top):
		return "the rules do no I/O"
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	const rules, tables = "battlecalc/combat/x", "battlecalc/units/x"
	if forbidden(rules, tables) == "" || forbidden(tables, rules) != "" {
		t.Fatal("the rule itself is wrong")
	}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "battlecalc/...").Output()
	if err != nil || !strings.Contains(string(listing), "battlecalc/combat/polytopia ") {
		t.Fatalf("go list: %v\n%s", err, listing)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if reason := forbidden(paths[0], imported); reason != "" {
				t.Errorf("%s imports %s, but %s", paths[0], imported, reason)
			}
		}
	}
}

// A stand-in compiles, and fails when it is called.
func TestThePageImportsNoStandIn(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "battlecalc/app")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	listing, err := list.Output()
	if err != nil || !strings.Contains(string(listing), "\nbattlecalc/app ") {
		t.Fatalf("go list: %v\n%s", err, listing)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if strings.HasPrefix(paths[0], "battlecalc/") && slices.Contains(standIns, imported) {
				t.Errorf("%s imports %s, which is left out of the page", paths[0], imported)
			}
		}
	}
}
