package multi

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/journal"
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

// typedLine returns what is wrong with the line in the box, or else what it was understood as, if one was typed.
func (s *Screen) typedLine(state State) (problem, echo string) {
	if !state.Typing {
		return "", ""
	}
	return s.echo.read(state.Field.Rules, state.Typed)
}

// lineRow keeps its height whatever it holds, so that the cards never move: the box grows over them.
func (s *Screen) lineRow(state State) *ui.Node {
	problem, _ := s.typedLine(state)
	box := widget.TextField{
		ID: "line", Label: "Type a battle", Placeholder: "Type: wa 7, ri, de d",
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
	clearAll := func() { s.Replace(s.State().cleared(), journal.Cleared) }
	return ui.El(".line",
		ui.El(".line-box", box.View().Class("unlabelled"), s.suggestions(state)),
		widget.IconButton("copy", "Copy as a line", s.copyLine).ID("copy-line").Class("outlined"),
		widget.Button("Clear", clearAll).ID("clear"))
}

func (s *Screen) suggestions(state State) *ui.Node {
	// They show while the box has the focus, which a press on one must therefore not take.
	row := ui.El("#suggestions.suggestions").On("mousedown", func(e ui.Event) {
		e.PreventDefault()
		e.Ignore()
	})
	for _, suggestion := range notation.Suggest(state.Field.Rules, state.Typed) {
		chip := ui.El("button.chip", present.Picture(suggestion.Kind), ui.Text(suggestion.Kind.Name))
		row.Add(chip.OnTap(ui.Once(func() {
			s.change(s.State().typedIn(suggestion.Line + " "))
			browser.Focus("#line")
		})))
	}
	return row
}

// openLink reports whether a text holds a link. If so, the box shows the field again.
func (s *Screen) openLink(text string) (isLink bool) {
	if isLink = s.Host.HasLink(text); isLink {
		state := s.State()
		state.Typing, state.Typed, state.BeforeTyping = false, "", nil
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
	s.copy(line, "Line copied.")
}

// copy puts a text about the cards on the clipboard, and says so if they are not what the box holds.
func (s *Screen) copy(text, done string) {
	if problem, _ := s.typedLine(s.State()); problem != "" {
		done = "The typed line has an error, so the cards were copied as they stand."
	}
	s.Host.Copy(text, done)
}
