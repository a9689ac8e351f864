//go:build !js

package polytopiaunits

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A made-up balance patch: the two edits that docs/architecture.md asks for.
const (
	nextRow   = `{Label: "999", Arithmetic: WholeNumbers, Range: true, Poison: true},`
	nextUnits = `"999": {
		changed: map[string]func(*p.Kind){"Warrior": func(k *p.Kind) { k.Attack, k.MaxHP = 30, 12 }},
		added: moving(map[string]moves{"Pikeman": {1, p.Dash}},
			ofTribe(common, row("Pikeman", "pk", 4, 10, 20, 25, 1, p.Fortify))),
		removed: []string{"Raychi"},
	},`
)

// TestANextVersionTakesOneRowAndItsUnits compiles the project with that patch, and runs Polytopia's
// native tests unchanged, with one more that looks for the new version on the screen.
func TestANextVersionTakesOneRowAndItsUnits(t *testing.T) {
	if _, patched := versions["999"]; patched {
		t.Skip("this is the run with the patch")
	}
	root, _ := filepath.Abs("../..")
	overlay := map[string]string{
		filepath.Join(root, "app/internal/games/polytopiaui/next_test.go"): "testdata/next_test.go",
	}
	for _, edit := range [][3]string{
		{"combat/polytopia/rules.go", "ruleSets", nextRow},
		{"units/polytopiaunits/versions.go", "versions", nextUnits},
	} {
		path, list := filepath.Join(root, edit[0]), regexp.MustCompile(`(?s)(\nvar `+edit[1]+` = .*?\n)}`)
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		overlay[path] = written(t, list.ReplaceAll(source, []byte("${1}"+edit[2]+"\n}")))
	}
	replace, _ := json.Marshal(map[string]map[string]string{"Replace": overlay})
	tested := []string{"battlecalc/...polytopia...", "battlecalc/units/notation"}
	flags := []string{"test", "-short", "-v", "-vet=off", "-overlay=" + written(t, replace)}
	output, err := exec.Command("go", append(flags, tested...)...).CombinedOutput()
	if err != nil || !strings.Contains(string(output), "--- PASS: TestTheNextVersion") {
		t.Errorf("%v\n%s", err, regexp.MustCompile(`(?m)^\s*(=== |--- PASS).*\n`).ReplaceAll(output, nil))
	}
}

func written(t *testing.T, content []byte) (path string) {
	path = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
