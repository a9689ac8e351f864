package pack

import (
	"path/filepath"
	"regexp"
	"strings"

	"github.com/tdewolff/minify/v2/css"
)

// Style joins the stylesheets: the shared ones first, so that a game's can refine them.
// GAME.css and GAME-PART.css apply to that game's screen alone, so two games may use one class name.
func (p *page) Style() (string, error) {
	shared, _ := filepath.Glob(filepath.Join(p.root, "assets", "css", "shared", "*.css"))
	style, err := minified(css.Minify, shared...)
	if err != nil {
		return "", err
	}
	own, _ := filepath.Glob(filepath.Join(p.root, "assets", "css", "*.css"))
	for _, path := range own {
		rules, err := minified(css.Minify, path)
		if err != nil {
			return "", err
		}
		game, _, _ := strings.Cut(strings.TrimSuffix(filepath.Base(path), ".css"), "-")
		style += scoped(rules, ".game-"+game)
	}
	return asciiStyle(style), nil
}

var selectorList = regexp.MustCompile(`(^|[{}])[^{}@][^{}]*\{`)

// scoped confines minified rules to what lies inside root, without changing their specificity.
func scoped(rules, root string) string {
	return selectorList.ReplaceAllStringFunc(rules, func(list string) string {
		var out strings.Builder
		depth, starts := 0, true
		for i, r := range list {
			if starts && r != '{' && r != '}' {
				if starts = false; !strings.HasPrefix(list[i:], root) {
					out.WriteString(":where(" + root + ") ")
				}
			}
			switch out.WriteRune(r); r {
			case '(', '[':
				depth++
			case ')', ']':
				depth--
			case ',':
				starts = depth == 0
			}
		}
		return out.String()
	})
}
