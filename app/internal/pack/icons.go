package pack

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	svgFile     = regexp.MustCompile(`(?s)<svg[^>]*(viewBox="[^"]+")[^>]*>(.*)</svg>`)
	betweenTags = regexp.MustCompile(`>\s+<`)
)

// Icons returns every icon. They stay text until a screen uses them.
func (p *page) Icons() (string, error) { return p.symbols(func(string) bool { return true }) }

// FirstIcons returns the icons of the first screen.
func (p *page) FirstIcons() (string, error) {
	screen := p.FirstScreen()
	return p.symbols(func(id string) bool { return strings.Contains(screen, `href="#`+id+`"`) })
}

// symbols turns each wanted assets/icons/SET/NAME.svg into a symbol with the id SET-NAME.
func (p *page) symbols(wanted func(id string) bool) (string, error) {
	paths, _ := filepath.Glob(filepath.Join(p.root, "assets", "icons", "*", "*.svg"))
	var out strings.Builder
	for _, path := range paths {
		id := filepath.Base(filepath.Dir(path)) + "-" + strings.TrimSuffix(filepath.Base(path), ".svg")
		if !wanted(id) {
			continue
		}
		source, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		parts := svgFile.FindStringSubmatch(betweenTags.ReplaceAllString(string(source), "><"))
		if parts == nil {
			return "", fmt.Errorf("%s is not an SVG with a viewBox", path)
		}
		fmt.Fprintf(&out, `<symbol id="%s" %s>%s</symbol>`, id, parts[1], parts[2])
	}
	return out.String(), nil
}

// Favicon is a data URL, so that a browser does not ask the host for one.
func (p *page) Favicon() (string, error) {
	logo, err := os.ReadFile(filepath.Join(p.root, "assets", "icons", "ui", "logo.svg"))
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(logo), err
}
