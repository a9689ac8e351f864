package multi

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// echoCache spares each tap on a card a second reading of the typed line.
type echoCache struct {
	rules         polytopia.Rules
	text          string
	problem, echo string
}

func (c *echoCache) read(rules polytopia.Rules, text string) (problem, echo string) {
	if c.rules != rules || c.text != text {
		*c = echoCache{rules: rules, text: text}
		if line, err := notation.Read(rules, text); err != nil {
			c.problem = err.Error()
		} else {
			c.echo = understood(line)
		}
	}
	return c.problem, c.echo
}

// understood spells a line out, with like neighbours counted together.
func understood(line notation.Line) string {
	var sides []string
	for _, side := range bothSides {
		var entries []string
		cards := line.Field.Cards(side)
		text := func(i int) string {
			unknown := slices.Contains(line.Unknowns, polytopia.Place{Side: side, Index: i})
			return cards[i].Kind.Name + " (" + describe(cards[i], unknown) + ")"
		}
		for i := 0; i < len(cards); {
			entry, count := text(i), 1
			for i++; i < len(cards) && text(i) == entry; i++ {
				count++
			}
			if count > 1 {
				entry = strconv.Itoa(count) + " × " + entry
			}
			entries = append(entries, entry)
		}
		if len(entries) > 0 {
			sides = append(sides, present.SideName(side)+"s: "+strings.Join(entries, ", ")+".")
		}
	}
	return strings.Join(sides, " ")
}

func (s *Screen) lineBox(state State) *ui.Node {
	var problem, echo string
	suggestions := ui.El("#suggestions.suggestions")
	if state.Typing {
		problem, echo = s.echo.read(state.Field.Rules, state.Typed)
		for _, suggestion := range notation.Suggest(state.Field.Rules, state.Typed) {
			chip := ui.El("button.chip", present.Picture(suggestion.Kind), ui.Text(suggestion.Kind.Name))
			suggestions.Add(chip.OnTap(func() {
				s.change(s.State().typedIn(suggestion.Line + " "))
				browser.Focus("#line")
			}))
		}
	}
	box := widget.TextField{
		ID: "line", Label: "Type a battle", Placeholder: "Type a battle: wa 7, ri, de d",
		Value: state.text(), Rows: 1, Error: problem,
		OnInput: func(text string) {
			s.tool = fighting
			s.change(s.State().typedIn(text))
		},
		OnPaste: s.openLink,
	}
	if problem != "" && s.Host.HasLink(state.Typed) {
		box.Error, box.OnEnter = "This is a link. Press Enter to open it.", func() { s.openLink(state.Typed) }
	}
	copyLine := widget.IconButton("copy", "Copy as a line", s.copyLine).ID("copy-line").Class("outlined")
	echoed := ui.El("p#understood.hint", ui.Say("strong", "Understood. "), ui.Text(echo)).Int("tabindex", 0)
	return ui.El(".line",
		ui.El(".line-row", box.View().Class("unlabelled"), copyLine),
		suggestions,
		ui.If(echo != "", echoed))
}

// openLink reports whether a text holds a link. If so, the box shows the field again.
func (s *Screen) openLink(text string) (isLink bool) {
	if isLink = s.Host.HasLink(text); isLink {
		state := s.State()
		state.Typed, state.Typing = "", false
		s.Set(state)
		s.Host.OpenLink(text)
	}
	return isLink
}

func (s *Screen) copyLine() {
	line, leftOut := s.State().Write()
	if len(leftOut) > 0 {
		s.Host.Warn("A line cannot hold " + say.List(leftOut) + ". Share gives a link that keeps everything.")
	}
	s.Host.Copy(line, "Line copied.")
}
