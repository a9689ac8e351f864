//go:build !js

package reference

import (
	"os"
	"path/filepath"
	"testing"
)

// File returns a file's text. Without the folder it skips the test, or fails it if REQUIRE_REFERENCE is set.
func File(t testing.TB, name string) string {
	t.Helper()
	folder := filepath.Join(moduleRoot(t), "..", "shared")
	if _, err := os.Stat(folder); err != nil && os.Getenv("REQUIRE_REFERENCE") == "" {
		t.Skipf("reference results skipped: %s is absent", folder)
	}
	text, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func moduleRoot(t testing.TB) string {
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	return dir
}
