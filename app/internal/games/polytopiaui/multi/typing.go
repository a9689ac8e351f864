package multi

import (
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// text returns what the box shows.
func (s State) text() string {
	if s.Typing {
		return s.Typed
	}
	line, _ := s.Write()
	return line
}

// revisedField returns the field that a typed line edits. It is the one from before the first keystroke,
// so that a unit loses nothing while its entry is half typed.
func (s State) revisedField() polytopia.Field {
	if s.BeforeTyping != nil {
		return *s.BeforeTyping
	}
	return s.Field.Settled()
}

// typedIn edits the field in place, or starts a new battle if the text replaces most of the line at once.
// A line that cannot be read leaves the field as it was.
func (s State) typedIn(text string) State {
	f := s.revisedField()
	if replaces(s.text(), text) {
		f = polytopia.Field{Rules: f.Rules, RangedRetaliation: f.RangedRetaliation}
	}
	s = s.deselected()
	if line, err := notation.Read(f.Rules, text); err == nil {
		next := s.Showing(fromLine(revised(f, line)))
		if sameBattle := len(f.Attackers)+len(f.Defenders) > 0; sameBattle {
			next.Turn = s.Turn
			if asks := next.Command == notation.Bulk || len(next.Unknowns) > 0; s.Plan != noPlan && !asks {
				next.Plan = s.Plan
			}
		}
		s = next
	}
	s.Typing, s.Typed, s.BeforeTyping = true, text, &f
	return s
}

// revised returns a line with what it cannot hold of the field that it edits.
func revised(f polytopia.Field, line notation.Line) notation.Line {
	if line.Command == notation.Bulk { // which is about its two units alone
		line.Field.RangedRetaliation = f.RangedRetaliation
		return line
	}
	var indexes [2][]int
	for _, side := range bothSides {
		f, indexes[side] = f.Revised(side, line.Field.Cards(side))
	}
	line.Field, line.Unknowns = f, slices.Clone(line.Unknowns)
	for i, p := range line.Unknowns {
		line.Unknowns[i].Index = indexes[p.Side][p.Index]
	}
	return line
}

// replaces reports whether less than half of the old text is left at the two ends of the new one.
func replaces(old, text string) bool {
	most, start, end := min(len(old), len(text)), 0, 0
	for start < most && old[start] == text[start] {
		start++
	}
	for start+end < most && old[len(old)-1-end] == text[len(text)-1-end] {
		end++
	}
	return 2*(start+end) < len(old)
}

func readable(rules polytopia.Rules, text string) bool {
	_, err := notation.Read(rules, text)
	return err == nil
}

// Needs reports whether the typed line cannot be read now, but can under these rules.
func (s State) Needs(rules polytopia.Rules) bool {
	return s.Typing && !readable(s.Field.Rules, s.Typed) && readable(rules, s.Typed)
}
