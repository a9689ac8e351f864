// Package pack builds index.html: the WebAssembly binary, its loader, the styles,
// icons, help and a pre-rendered first screen, in one file that requests nothing.
// The same sources and toolchain always give the same bytes.
package pack

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/js"

	"battlecalc/app/internal/games"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/store"
)

// Product is the package that the page runs.
const Product = "./app"

// Page builds the page round a main package, from the repository at root.
func Page(root, entry string) ([]byte, error) {
	p := &page{root: root, entry: entry}
	layout, err := template.ParseFiles(filepath.Join(root, "assets", "page.html"))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := layout.Execute(&out, p); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// page has a method for each part that assets/page.html names.
type page struct{ root, entry string }

func (p *page) Digest() (string, error) { return Digest(p.root) }

func (p *page) FirstScreen() string {
	return shell.New(games.All(), store.Memory{}).View().StaticHTML()
}

func (p *page) Boot() (string, error) {
	code, err := minified(js.Minify, filepath.Join(p.root, "assets", "boot.js"))
	return asciiScript(code), err
}

// asciiScript keeps a script's hash the same in a viewer that guesses the wrong encoding.
func asciiScript(code string) string {
	var out strings.Builder
	for _, unit := range utf16.Encode([]rune(code)) {
		if unit < utf8.RuneSelf {
			out.WriteByte(byte(unit))
		} else {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return out.String()
}

// Policy is the content security policy: only the page's two scripts run, and nothing
// is requested but a hosted page's own worker, manifest and icons.
func (p *page) Policy() (string, error) {
	scripts := "script-src 'wasm-unsafe-eval'"
	for _, part := range []func() (string, error){p.Boot, p.Loader} {
		code, err := part()
		if err != nil {
			return "", err
		}
		hash := sha256.Sum256([]byte(code))
		scripts += " 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'"
	}
	return "default-src 'none'; " + scripts + "; style-src 'unsafe-inline'; img-src 'self' data: blob:; " +
		"worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'", nil
}

// Loader returns Go's wasm_exec.js with its notice, which minifying would drop, and then starts the page.
func (p *page) Loader() (string, error) {
	path, err := LoaderPath()
	if err != nil {
		return "", err
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	notice, _, _ := strings.Cut(string(source), "\n\n")
	code, err := minified(js.Minify, path)
	return notice + "\n" + code + ";battlecalc.start()", err
}

// LoaderPath returns where the toolchain keeps wasm_exec.js.
func LoaderPath() (string, error) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	return filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"), err
}

func (p *page) Binary() (string, error) {
	binary, err := compile(p.root, p.entry)
	return base64.StdEncoding.EncodeToString(Gzip(binary)), err
}

// Gzip compresses as hard as the standard library can.
func Gzip(data []byte) []byte {
	var out bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = writer.Write(data) // a Buffer never fails
	_ = writer.Close()
	return out.Bytes()
}

func minified(minifier minify.MinifierFunc, paths ...string) (string, error) {
	var out strings.Builder
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		if err := minifier(minify.New(), &out, bytes.NewReader(source), nil); err != nil {
			return "", fmt.Errorf("%s: %w", path, err)
		}
	}
	return out.String(), nil
}
