//go:build !js

package chromium

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func program(t *testing.T, name string) string {
	if runtime.GOOS == "windows" {
		t.Skip("an empty file is no program there")
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, nil, 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

// make chromium runs this to learn whether it must install one.
func TestInstalled(t *testing.T) {
	if _, err := Find(); err != nil {
		t.Error(err)
	}
}

func TestTheSettingComesFirstAndIsNeverPassedOver(t *testing.T) {
	want := program(t, "my browser")
	t.Setenv("CHROMIUM", want)
	if got, err := Find(); got != want {
		t.Errorf("got %q, error %v", got, err)
	}
	t.Setenv("CHROMIUM", want+" 2")
	if got, err := Find(); err == nil || !strings.Contains(err.Error(), "CHROMIUM") {
		t.Errorf("a mistyped setting gives %q, error %v", got, err)
	}
}

func TestUsualPlaces(t *testing.T) {
	t.Setenv("LocalAppData", "/local")
	for system, want := range map[string]string{
		"darwin":  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"windows": "/local/Google/Chrome/Application/chrome.exe",
		"linux":   "google-chrome",
	} {
		if places := usualPlaces(system); !slices.Contains(places, filepath.FromSlash(want)) {
			t.Errorf("%s: no %q among %q", system, want, places)
		}
	}
}

func TestASnapGetsAFolderInItsHome(t *testing.T) {
	home, usual, installed := t.TempDir(), os.TempDir(), program(t, "chromium")
	defer func(was string) { snap = was }(snap)
	t.Setenv("HOME", home)
	t.Setenv("TMPDIR", usual) // so that both are restored
	t.Setenv("GOTMPDIR", "")
	for _, row := range [][2]string{{installed + " is absent", usual}, {installed, home + "/snap/chromium/common"}} {
		snap = row[0]
		if err := ShareTempDir(); err != nil || os.TempDir() != row[1] {
			t.Errorf("with %s: the folder is %s, error %v", snap, os.TempDir(), err)
		}
	}
}
