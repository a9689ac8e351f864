package pack

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	minify "github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// Style joins the stylesheets: the shared ones first, so that a game's can refine them.
// GAME.css and GAME-PART.css apply to that game's screen alone, so two games may use one class name.
func (p *page) Style() (string, error) {
	shared, _ := filepath.Glob(filepath.Join(p.root, "assets", "css", "shared", "*.css"))
	style, err := minified(minify.Minify, shared...)
	if err != nil {
		return "", err
	}
	own, _ := filepath.Glob(filepath.Join(p.root, "assets", "css", "*.css"))
	for _, path := range own {
		rules, err := minified(minify.Minify, path)
		if err != nil {
			return "", err
		}
		game, _, _ := strings.Cut(strings.TrimSuffix(filepath.Base(path), ".css"), "-")
		if rules, err = scoped(rules, ".game-"+game); err != nil {
			return "", fmt.Errorf("%s: %w", path, err)
		}
		style += rules
	}
	return asciiStyle(style), nil
}

// scoped confines minified rules to what lies inside root, without changing their specificity.
func scoped(rules, root string) (string, error) {
	var out strings.Builder
	var exempt []bool // for each open block: it is a rule or an animation, whose own rules need no root
	parser := css.NewParser(parse.NewInputString(rules), false)
	for from := 0; ; from = parser.Offset() {
		grammar, _, name := parser.Next()
		text := rules[from:parser.Offset()]
		switch grammar {
		case css.ErrorGrammar:
			if errors.Is(parser.Err(), io.EOF) {
				return out.String(), nil
			}
			return "", parser.Err()
		case css.TokenGrammar:
			return "", fmt.Errorf("the parser does not know the at-rule round %.30q", rules[from:])
		case css.BeginAtRuleGrammar:
			exempt = append(exempt, strings.HasSuffix(string(name), "keyframes"))
		case css.BeginRulesetGrammar:
			if !slices.Contains(exempt, true) {
				text = scopedSelectors(parser.Values(), root) + "{"
			}
			exempt = append(exempt, true)
		case css.EndAtRuleGrammar, css.EndRulesetGrammar:
			exempt = exempt[:len(exempt)-1]
		}
		out.WriteString(text)
	}
}

func scopedSelectors(list []css.Token, root string) string {
	selectors, depth := []string{""}, 0
	for _, token := range list {
		switch token.TokenType {
		case css.FunctionToken, css.LeftParenthesisToken:
			depth++
		case css.RightParenthesisToken:
			depth--
		}
		if token.TokenType == css.CommaToken && depth == 0 {
			selectors = append(selectors, "")
		} else {
			selectors[len(selectors)-1] += string(token.Data)
		}
	}
	for i, selector := range selectors {
		if !strings.HasPrefix(selector, root) {
			selectors[i] = ":where(" + root + ") " + selector
		}
	}
	return strings.Join(selectors, ",")
}
