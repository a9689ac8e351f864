package polytopiaui

import (
	"battlecalc/app/internal/games/polytopiaui/charts"
	"battlecalc/app/internal/games/polytopiaui/multi"
	"battlecalc/app/internal/games/polytopiaui/single"
	"battlecalc/app/internal/link"
	"battlecalc/combat/polytopia"
)

type mode uint8

const (
	singleMode mode = iota
	multiMode
	chartsMode
)

var modeWords = []string{"single", "multi", "charts"}

// state is every mode's set-up. The charts are about Single's two units.
type state struct {
	mode   mode
	single single.State
	multi  multi.State
	charts charts.Options
}

func (s state) rules() polytopia.Rules {
	if s.mode == multiMode {
		return s.multi.Field.Rules
	}
	return s.single.Rules
}

// under returns the state with the mode shown under a rule set, and the units that this cost.
func (s state) under(rules polytopia.Rules) (next state, missing []string) {
	if s.mode == multiMode {
		s.multi, missing = s.multi.Under(rules)
	} else {
		s.single, missing = s.single.Under(rules)
	}
	return s, missing
}

// share writes the mode shown.
func share(s state) link.Values {
	if s.mode == multiMode {
		return multi.Share(s.multi)
	}
	v := append(link.Values{{Key: "mode", Value: modeWords[s.mode]}}, single.Encode(s.single)...)
	if s.mode == chartsMode {
		v = append(v, charts.Encode(s.charts)...)
	}
	return v
}

// encode writes each mode's keys as the value of one.
func encode(s state) (v link.Values) {
	v.Set("mode", modeWords[s.mode])
	v.Set("single", single.Encode(s.single).String())
	v.Set("multi", multi.Encode(s.multi).String())
	v.Set("charts", charts.Encode(s.charts).String())
	return v
}

func decode(r *link.Reader) (s state) {
	s.mode = mode(r.Choice("mode", modeWords...))
	_, hasMode := r.Lookup("mode")
	if !hasMode && (r.Has("q") || r.Has("plan")) {
		s.mode = multiMode
	}
	stored := r.Has("single")
	part := func(m mode, inLink bool, decode func(*link.Reader)) {
		if inLink && !stored {
			decode(r)
		} else if err := link.Read(r.Text(modeWords[m], ""), decode); err != nil {
			r.Fail(modeWords[m], "cannot be read: "+err.Error())
		}
	}
	part(singleMode, s.mode != multiMode, func(r *link.Reader) { s.single = single.Decode(r) })
	part(multiMode, s.mode == multiMode, func(r *link.Reader) { s.multi = multi.Decode(r) })
	part(chartsMode, s.mode == chartsMode, func(r *link.Reader) { s.charts = charts.Decode(r) })
	return s
}

// merge keeps the user's own set-up in the modes that a link is not about.
func merge(own, linked state) state {
	switch own.mode = linked.mode; linked.mode {
	case multiMode:
		own.multi = linked.multi
	case chartsMode:
		own.single, own.charts = linked.single, linked.charts
	default:
		own.single = linked.single
	}
	return own
}
