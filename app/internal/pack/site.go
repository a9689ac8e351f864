package pack

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// PageFile is the name of the built page.
const PageFile = "index.html"

// The size budget of the page, in bytes.
const (
	Budget        = 3_600_000
	GzippedBudget = 2_700_000
)

// companions are what a host serves beside the page, at the same paths as in the repository.
var companions = []string{
	"sw.js", "manifest.webmanifest", "assets/home/icon-192.png", "assets/home/icon-512.png", ".nojekyll",
}

// Weigh describes a page's sizes, and fails if either is over the budget.
func Weigh(page []byte) (sizes string, err error) {
	size, gzipped := len(page), len(Gzip(page))
	if size > Budget || gzipped > GzippedBudget {
		err = errors.New("the page is over its size budget")
	}
	const mb, format = 1e6, "%.2f MB (budget %.1f), %.2f MB gzipped (budget %.1f)"
	return fmt.Sprintf(format, float64(size)/mb, Budget/mb, float64(gzipped)/mb, GzippedBudget/mb), err
}

// Check fails if the page at root was built from other sources than those beside it.
func Check(root string) error {
	digest, err := Digest(root)
	if err != nil {
		return err
	}
	page, err := os.ReadFile(filepath.Join(root, PageFile))
	if err != nil {
		return fmt.Errorf("%w: run make", err)
	}
	if !bytes.Contains(page, []byte(`content="`+digest+`"`)) {
		return errors.New(PageFile + " is out of date: run make")
	}
	return nil
}

// WriteSite writes the files to host into dir: the page, and its companions from the repository at root.
func WriteSite(dir, root string, page []byte) error {
	for _, name := range companions {
		content, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			return err
		}
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, PageFile), page, 0o644)
}
