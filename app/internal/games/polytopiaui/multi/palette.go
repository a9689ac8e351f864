package multi

import (
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

// mostLastUnits leaves room in one row for the start of the tribe's own.
const mostLastUnits = 3

type paletteKey struct {
	rules polytopia.Rules
	side  polytopia.Side
	tribe polytopia.Tribe
	last  string
}

func (s *Screen) tribeKey(state State, owner polytopia.Side) *ui.Node {
	word, kinds := sideWord(state.Turn.sideOf(owner)), polytopiaunits.Kinds(state.Field.Rules)
	return state.Hands[owner].TribeKey(word+"-tribe", "Tribe of the "+word, kinds, func(tribe polytopia.Tribe) {
		next := s.State()
		next.Hands[owner].Tribe = tribe
		s.Set(next)
	})
}

// palette adds a unit with one tap. The keyboard passes it in one stop, and has Add instead.
func (s *Screen) palette(state State, owner polytopia.Side) *ui.Node {
	hand, rules, side := state.Hands[owner], state.Field.Rules, state.Turn.sideOf(owner)
	shown := paletteKey{rules, side, hand.Tribe, strings.Join(hand.Last, ",")}
	return s.kept.palettes[owner].Get(shown, func() *ui.Node {
		row := ui.El(".keys.unit-keys").Attr("role", "group").Label("Add to the "+sideWord(side)).Int("tabindex", 0)
		for _, kind := range hand.Palette(polytopiaunits.Kinds(rules), mostLastUnits) {
			add := func() { s.change(s.State().added(side, polytopiaunits.Unit(rules, kind))) }
			key := ui.El("button.key", present.Figure(kind), ui.Say("span", kind.Name)).OnTap(add)
			row.Add(key.Label("Add "+kind.Name).Int("tabindex", -1))
		}
		return row.Key(string(hand.Tribe)) // so that another tribe shows from its start
	})
}
