package pack

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"battlecalc/app/internal/games"
	"battlecalc/app/internal/shell"
)

var (
	docLink = regexp.MustCompile(`(?s)<a href="[^":]*">(.*?)</a>`)
	code    = regexp.MustCompile(`(?s)<pre>.*?</pre>`)
	section = regexp.MustCompile(`(?s)^(.*?)</h2>(.*)$`)
)

// helpPages lists the pages of docs/ that are the help too.
func helpPages() []string {
	names := shell.CommonHelp()
	for _, game := range games.All() {
		names = append(names, game.Help...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func helpPath(root, name string) string { return filepath.Join(root, "docs", name+".md") }

// Help returns each help page as inert text, outside the binary. Unlike a template element,
// that costs no parsing at the start.
func (p *page) Help() (string, error) {
	var out strings.Builder
	for _, name := range helpPages() {
		source, err := os.ReadFile(helpPath(p.root, name))
		if err != nil {
			return "", err
		}
		var rendered bytes.Buffer
		if err := goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(source, &rendered); err != nil {
			return "", err
		}
		article := `<article class="help">` + forThePage(rendered.String()) + "</article>"
		fmt.Fprintf(&out, `<script data-packed id="help-%s" type="text/html">%s</script>`+"\n", name, article)
	}
	return out.String(), nil
}

// forThePage folds each section under its heading, and drops the links between files of docs/.
func forThePage(html string) string {
	html = strings.NewReplacer(
		"<h1>", "<h3>", "</h1>", "</h3>", "<h3>", "<h4>", "</h3>", "</h4>",
		"<a href=", `<a target="_blank" rel="noreferrer" href=`,
		"<table>", `<div class="table" tabindex="0"><table>`, "</table>", "</table></div>",
	).Replace(docLink.ReplaceAllString(html, "$1"))
	// A row of CSV has no space at which to wrap.
	html = code.ReplaceAllStringFunc(html, strings.NewReplacer(",", ",<wbr>").Replace)
	sections := strings.Split(html, "<h2>")
	const folded = `<details class="details"><summary>$1</summary><div class="stack">$2</div></details>`
	for i := 1; i < len(sections); i++ {
		sections[i] = section.ReplaceAllString(sections[i], folded)
	}
	return strings.Join(sections, "")
}
