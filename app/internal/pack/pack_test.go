package pack

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode"
)

const repository = "../../.."

// checkout copies what the page is built from to a new folder.
func checkout(t *testing.T) string {
	t.Helper()
	root := filepath.Join(t.TempDir(), "another place")
	for _, dir := range []string{"app", "assets", "combat", "docs", "units"} {
		if err := os.CopyFS(filepath.Join(root, dir), os.DirFS(filepath.Join(repository, dir))); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"go.mod", "go.sum", "wasm_exec.js"} {
		write(t, filepath.Join(root, name), read(t, filepath.Join(repository, name)))
	}
	return root
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func write(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestPage(t *testing.T) {
	page, err := Page(repository, Product)
	if err != nil {
		t.Fatal(err)
	}
	root := checkout(t)

	t.Run("is within its budget", func(t *testing.T) {
		if sizes, err := Weigh(page); err != nil {
			t.Errorf("%v: %s", err, sizes)
		}
		if _, err := Weigh(make([]byte, Budget+1)); err == nil {
			t.Error("a page over the budget passes")
		}
	})
	t.Run("is all ASCII", func(t *testing.T) {
		if at := bytes.IndexFunc(page, func(r rune) bool { return r > unicode.MaxASCII }); at >= 0 {
			t.Errorf("not at %.40q", page[at:])
		}
	})
	t.Run("is the same when built elsewhere", func(t *testing.T) {
		if again, err := Page(root, Product); err != nil || !bytes.Equal(again, page) {
			t.Errorf("the builds differ (error: %v)", err)
		}
	})
	t.Run("is out of date once a source changes", func(t *testing.T) {
		write(t, filepath.Join(root, PageFile), page)
		for name, isSource := range map[string]bool{
			"app/main.go": true, "app/internal/pack/standin/regexp/regexp.go": true, "assets/boot/start.js": true,
			"combat/polytopia/fight.go": true, "units/polytopiaunits/table_124.go": true,
			"docs/hosting.md": true, "go.mod": true, "wasm_exec.js": true,
			"docs/architecture.md": false, "combat/polytopia/fight_test.go": false,
		} {
			path := filepath.Join(root, name)
			before := read(t, path)
			write(t, path, append(bytes.Clone(before), '\n'))
			if err := Check(root); (err != nil) != isSource {
				t.Errorf("after a change to %s, Check gives %v", name, err)
			}
			write(t, path, before)
		}
	})
}

func TestAnUntriedGoIsRefused(t *testing.T) {
	for release, tried := range map[string]bool{
		"go1.26.0": true, "go1.26.8": true, "go1.27.0": false, "go1.27rc1": false, "go1.2.6": false, "devel": false,
	} {
		err := checkGo(release)
		advice := "this is " + release + ": set GOTOOLCHAIN"
		if (err == nil) != tried || err != nil && !strings.Contains(err.Error(), advice) {
			t.Errorf("%s: %v", release, err)
		}
	}
}

// Git for Windows sets core.autocrlf, which would break the scripts and change the digest.
func TestEveryCheckoutHasTheSameBytes(t *testing.T) {
	git := func(autocrlf string, args ...string) error {
		options := []string{"-C", repository, "-c", "core.autocrlf=" + autocrlf}
		return exec.Command("git", append(options, args...)...).Run()
	}
	if git("false", "ls-files", "--error-unmatch", "go.mod") != nil {
		t.Skip("this is no Git checkout")
	}
	var checkouts [2]string
	for i, autocrlf := range []string{"false", "true"} {
		checkouts[i] = t.TempDir()
		if err := git(autocrlf, "checkout-index", "-a", "--prefix="+checkouts[i]+"/"); err != nil {
			t.Fatal(err)
		}
	}
	if err := git("false", "diff", "--no-index", "--quiet", checkouts[0], checkouts[1]); err != nil {
		t.Errorf("core.autocrlf changes some files: %v", err)
	}
}
