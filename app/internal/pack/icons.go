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

// Sprite turns each assets/icons/SET/NAME.svg into a symbol with the id SET-NAME.
func (p *page) Sprite() (string, error) {
	paths, _ := filepath.Glob(filepath.Join(p.root, "assets", "icons", "*", "*.svg"))
	var out strings.Builder
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		parts := svgFile.FindStringSubmatch(betweenTags.ReplaceAllString(string(source), "><"))
		if parts == nil {
			return "", fmt.Errorf("%s is not an SVG with a viewBox", path)
		}
		fmt.Fprintf(&out, `<symbol id="%s-%s" %s>%s</symbol>`, filepath.Base(filepath.Dir(path)), strings.TrimSuffix(filepath.Base(path), ".svg"), parts[1], parts[2])
	}
	return out.String(), nil
}

// Favicon is a data URL, so that a browser does not ask the host for one.
func (p *page) Favicon() (string, error) {
	logo, err := os.ReadFile(filepath.Join(p.root, "assets", "icons", "ui", "logo.svg"))
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(logo), err
}
