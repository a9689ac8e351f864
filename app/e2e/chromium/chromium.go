//go:build !js

// Package chromium finds the browser for the tests, and a folder that it can read.
package chromium

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// Find returns the browser that the setting CHROMIUM names, or else the first in a usual place.
func Find() (string, error) {
	if named := os.Getenv("CHROMIUM"); named != "" {
		path, err := exec.LookPath(named)
		if err != nil {
			return "", fmt.Errorf("CHROMIUM names no program: %w", err)
		}
		return path, nil
	}
	for _, place := range usualPlaces(runtime.GOOS) {
		if path, err := exec.LookPath(place); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no Chrome or Chromium was found: install one, or set CHROMIUM to its path")
}

func usualPlaces(system string) (places []string) {
	switch system {
	case "darwin":
		for _, folder := range []string{"/Applications", filepath.Join(os.Getenv("HOME"), "Applications")} {
			for _, name := range []string{"Google Chrome", "Chromium"} {
				places = append(places, filepath.Join(folder, name+".app", "Contents", "MacOS", name))
			}
		}
	case "windows":
		for _, folder := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
			for _, name := range []string{"Google/Chrome", "Chromium"} {
				places = append(places, filepath.Join(os.Getenv(folder), name, "Application", "chrome.exe"))
			}
		}
	}
	return append(places, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", snap)
}

// FileURL returns the address of a file, on Windows too.
func FileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// snap is where Ubuntu puts Chromium. Its chromium-browser only starts this.
var snap = "/snap/bin/chromium"

// ShareTempDir moves the process's temporary folder to where Chromium can see it. A snap
// has a /tmp of its own, so the page and the files that tests hand it go in the snap's home.
func ShareTempDir() error {
	if path, _ := exec.LookPath(snap); path == "" {
		return nil
	}
	dir := filepath.Join(os.Getenv("HOME"), "snap", "chromium", "common")
	return errors.Join(os.MkdirAll(dir, 0o700), os.Setenv("TMPDIR", dir), os.Setenv("GOTMPDIR", dir))
}
