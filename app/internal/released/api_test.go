//go:build !js

package released

import (
	"archive/zip"
	"bytes"
	"go/types"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

const repository = "../../.."

func TestExportedNamesAreKept(t *testing.T) {
	if exec.Command("git", "-C", repository, "cat-file", "-e", Commit+"^{commit}").Run() != nil {
		t.Skipf("the API is not compared, as this clone lacks the released commit %s", Commit)
	}
	export := exec.Command("git", "archive", "--format=zip", Commit, "go.mod", "go.sum", "combat", "units")
	export.Dir = repository
	archive, err := export.Output()
	check(t, err)
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	check(t, err)
	released := t.TempDir()
	check(t, os.CopyFS(released, files))
	for _, change := range breaks(t, released, repository) {
		t.Error(change)
	}
}

func TestBreaksAreFound(t *testing.T) {
	module := func(old, moved string) string {
		dir := t.TempDir()
		check(t, os.CopyFS(dir, fstest.MapFS{
			"go.mod":          {Data: []byte("module m\ngo 1.26")},
			"combat/c.go":     {Data: []byte("package combat")},
			"units/u.go":      {Data: []byte("package units\n" + old)},
			"units/game/g.go": {Data: []byte("package game\n" + moved)},
		}))
		return dir
	}
	const forwarders = `import "m/units/game"; type GameRow = game.Row; `
	const find = "func Find() (r GameRow) { return }"
	released := module("type GameRow struct{ A, B int }; "+find, "")
	for want, now := range map[string]string{
		"":              module(forwarders+find, "type Row struct{ A, B, C int }"),
		"B: removed":    module(forwarders+find, "type Row struct{ A int }"),
		"Find: removed": module(forwarders, "type Row struct{ A, B int }"),
	} {
		got := strings.Join(breaks(t, released, now), "\n")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// breaks lists apidiff's incompatible changes from one checkout to another.
func breaks(t *testing.T, released, now string) (found []string) {
	current := exported(t, now)
	for path, old := range exported(t, released) {
		if current[path] == nil {
			found = append(found, path+": removed")
			continue
		}
		for _, change := range compare(old, current[path]).Changes {
			if !change.Compatible {
				found = append(found, path+": "+change.Message)
			}
		}
	}
	return found
}

// compare is apidiff.Changes, seeing through moves. apidiff takes a type that has moved behind an alias
// for another type, and looks no further. Presented under its old name, its fields and methods are compared.
func compare(old, now *types.Package) apidiff.Report {
	for _, name := range old.Scope().Names() {
		was, isType := old.Scope().Lookup(name).(*types.TypeName)
		alias, _ := now.Scope().Lookup(name).(*types.TypeName)
		if !isType || was.IsAlias() || alias == nil || !alias.IsAlias() {
			continue
		}
		if moved, isNamed := types.Unalias(alias.Type()).(*types.Named); isNamed {
			defer func(own types.TypeName) { *moved.Obj() = own }(*moved.Obj())
			*moved.Obj() = *types.NewTypeName(alias.Pos(), now, name, moved)
		}
	}
	return apidiff.Changes(old, now)
}

// exported loads the packages that other programs can import, by path.
func exported(t *testing.T, dir string) map[string]*types.Package {
	config := &packages.Config{Dir: dir, Mode: packages.NeedName | packages.NeedTypes}
	loaded, err := packages.Load(config, "./combat/...", "./units/...")
	if err != nil || len(loaded) == 0 || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("%s cannot be loaded: %v", dir, err)
	}
	found := map[string]*types.Package{}
	for _, p := range loaded {
		if !strings.Contains(p.PkgPath+"/", "/internal/") {
			found[p.PkgPath] = p.Types
		}
	}
	return found
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
