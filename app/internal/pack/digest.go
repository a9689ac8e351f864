package pack

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Digest identifies the sources that the page is built from. The page is stamped with it.
func Digest(root string) (string, error) {
	paths := []string{"go.mod", "go.sum", "wasm_exec.js"}
	for _, name := range helpPages() {
		paths = append(paths, filepath.ToSlash(helpPath("", name)))
	}
	sources := os.DirFS(root)
	for _, dir := range []string{"app", "assets", "combat", "units"} {
		err := fs.WalkDir(sources, dir, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && (entry.Name() == "testdata" || entry.Name() == "e2e"):
				return fs.SkipDir
			case !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && !strings.HasSuffix(path, "_test.go"):
				paths = append(paths, path)
			}
			return nil
		})
		if err != nil {
			return "", err
		}
	}
	hash := sha256.New()
	for _, path := range paths {
		content, err := fs.ReadFile(sources, path)
		if err != nil {
			return "", err
		}
		_, _ = fmt.Fprintf(hash, "%s %x\n", path, sha256.Sum256(content))
	}
	return hex.EncodeToString(hash.Sum(nil)[:12]), nil
}
