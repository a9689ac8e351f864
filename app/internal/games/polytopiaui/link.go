package polytopiaui

import (
	"battlecalc/app/internal/games/polytopiaui/charts"
	"battlecalc/app/internal/games/polytopiaui/multi"
	"battlecalc/app/internal/games/polytopiaui/single"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/shell"
)

func codec() shell.Codec[state] {
	return shell.Codec[state]{
		Share: share, Decode: decode, Merge: merge,
		SetUps: []shell.SetUp[state]{{
			Name:    modeWords[singleMode],
			Write:   func(s state) link.Values { return single.Encode(s.single) },
			Read:    func(r *link.Reader, s *state) { s.single = single.Decode(r) },
			Summary: func(s state) string { return s.single.Summary() },
			Show:    func(s *state) { s.mode = singleMode },
		}, {
			Name:    modeWords[multiMode],
			Write:   func(s state) link.Values { return multi.Position(s.multi) },
			Read:    func(r *link.Reader, s *state) { s.multi = multi.Decode(r) },
			Summary: func(s state) string { return s.multi.Summary() },
			Show:    func(s *state) { s.mode = multiMode },
		}},
		View: shell.Part[state]{Write: writeView, Read: readView},
	}
}

func writeView(s state) (v link.Values) {
	v.Set("mode", modeWords[s.mode])
	return append(append(v, charts.Encode(s.charts)...), multi.Activity(s.multi)...)
}

func readView(r *link.Reader, s *state) {
	s.mode, s.charts = mode(r.Choice("mode", modeWords...)), charts.Decode(r)
	s.multi = multi.Resumed(s.multi, r)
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

// decode also reads what format 1 stored: each mode's keys as the value of one.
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
