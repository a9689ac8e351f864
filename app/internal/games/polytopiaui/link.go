package polytopiaui

import (
	"slices"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/charts"
	"battlecalc/app/internal/games/polytopiaui/multi"
	"battlecalc/app/internal/games/polytopiaui/single"
	"battlecalc/app/internal/games/polytopiaui/tilemap"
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
		}, {
			Name:    modeWords[mapMode],
			Write:   func(s state) link.Values { return tilemap.SetUp(s.tiles) },
			Read:    func(r *link.Reader, s *state) { s.tiles = tilemap.Decode(r) },
			Summary: func(s state) string { return s.tiles.Summary() },
			Show:    func(s *state) { s.mode = mapMode },
		}},
		View: shell.Part[state]{Write: writeView, Read: readView},
	}
}

func writeView(s state) (v link.Values) {
	v.Set("mode", modeWords[s.mode])
	return slices.Concat(v, charts.Encode(s.charts), tilemap.WriteView(s.tiles), multi.Activity(s.multi))
}

func readView(r *link.Reader, s *state) {
	s.mode, s.charts = mode(r.Choice("mode", modeWords...)), charts.Decode(r)
	s.multi = multi.Resumed(s.multi, r)
	s.tiles = tilemap.ReadView(s.tiles, r, s.multi.YoursFirst())
}

// share writes the mode shown.
func share(s state) link.Values {
	if s.mode == multiMode {
		return multi.Share(s.multi)
	}
	v := link.Values{{Key: "mode", Value: modeWords[s.mode]}}
	if s.mode == mapMode {
		return append(v, tilemap.Share(s.tiles)...)
	}
	if v = append(v, single.Encode(s.single)...); s.mode == chartsMode {
		v = append(v, charts.Encode(s.charts)...)
	}
	return v
}

// decode also reads what format 1 stored: each mode's keys as the value of one.
func decode(r *link.Reader) (s state) {
	s.mode = mode(r.Choice("mode", modeWords...))
	_, hasMode := r.Lookup("mode")
	switch {
	case hasMode:
	case r.Has("size") || r.Has("q") && strings.Contains(r.Text("q", ""), "@"):
		s.mode = mapMode
	case r.Has("q") || r.Has("plan"):
		s.mode = multiMode
	}
	if s.mode == mapMode {
		s.tiles = tilemap.Decode(r)
		return s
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
		own.multi = own.multi.Showing(linked.multi)
	case mapMode:
		own.tiles = own.tiles.Showing(linked.tiles)
	case chartsMode:
		own.single, own.charts = linked.single, linked.charts
	default:
		own.single = linked.single
	}
	return own
}
