package polytopiaui

import (
	"slices"

	"battlecalc/app/internal/games/polytopiaui/charts"
	"battlecalc/app/internal/games/polytopiaui/multi"
	"battlecalc/app/internal/games/polytopiaui/single"
	"battlecalc/app/internal/games/polytopiaui/tilemap"
	"battlecalc/combat/polytopia"
)

type mode uint8

const (
	singleMode mode = iota
	multiMode
	mapMode
	chartsMode
)

var modeWords = []string{"single", "multi", "map", "charts"}

// state is every mode's set-up. The charts are about Single's two units.
type state struct {
	mode   mode
	single single.State
	multi  multi.State
	tiles  tilemap.State
	charts charts.Options
}

func (s state) rules() polytopia.Rules {
	switch s.mode {
	case multiMode:
		return s.multi.Field.Rules
	case mapMode:
		return s.tiles.Rules()
	}
	return s.single.Rules
}

// under returns the state with Single or Multi, whichever is shown, under a rule set, and the units that this cost.
func (s state) under(rules polytopia.Rules) (next state, missing []string) {
	if s.mode == multiMode {
		s.multi, missing = s.multi.Under(rules)
	} else {
		s.single, missing = s.single.Under(rules)
	}
	return s, missing
}

// survives reports whether a change to another rule set and back leaves the mode shown as it is.
func (s state) survives(rules polytopia.Rules) bool {
	there, _ := s.under(rules)
	back, _ := there.under(s.rules())
	preview := s.single.WithStrike(s.single.Strike) // any edit ends the fight just made
	if s.mode == multiMode {
		return slices.Equal(multi.Position(back.multi), multi.Position(s.multi))
	}
	return slices.Equal(single.Encode(back.single), single.Encode(preview))
}
