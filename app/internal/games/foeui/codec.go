package foeui

import (
	"slices"
	"strings"

	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/shell"
	"battlecalc/combat/foe"
)

// editedModes each have armies of their own. Breakpoints are about Single's.
var editedModes = [...]mode{singleMode, multiMode, healingMode}

func codec() shell.Codec[state] {
	setUps := []shell.SetUp[state]{{
		Name: "curve", Write: encodeCurve, Read: decodeCurve,
		Summary: func(s state) string { return curveWords[s.Curve] },
	}}
	for _, m := range editedModes {
		setUps = append(setUps, armiesOf(m))
	}
	view := shell.Part[state]{Write: writeView, Read: readView}
	return shell.Codec[state]{Share: share, Decode: decode, Merge: merge, SetUps: setUps, View: view}
}

func armiesOf(m mode) shell.SetUp[state] {
	return shell.SetUp[state]{
		Name:  modeWords[m],
		Write: func(s state) link.Values { return encodeArmies(&s, m.shown()) },
		Read: func(keys *link.Reader, s *state) {
			if !decodeArmies(keys, s, m) {
				s.takeArmies(example(), m)
			}
		},
		Summary: func(s state) string {
			roll := func(id armyID) string { return s.Armies[id].roll() }
			return strings.Join(say.Each(m.shown(), roll), " against ")
		},
		Show: func(s *state) { s.Mode = m },
	}
}

func (a *army) roll() string {
	if len(a.Units) == 0 {
		return "nobody"
	}
	withStats := func(u unit) string {
		return name(&u.template) + " (" + points(u.Unit.Attack) + "/" + points(u.Unit.Defence) + ")"
	}
	return strings.Join(say.Each(a.Units, withStats), ", ")
}

func (s *state) takeArmies(from state, m mode) {
	for _, id := range m.shown() {
		s.Armies[id] = from.Armies[id]
	}
}

func writeView(s state) link.Values {
	return append(link.Values{{Key: "mode", Value: modeWords[s.Mode]}}, encodeFocus(s)...)
}

func readView(keys *link.Reader, s *state) {
	s.Mode = mode(keys.Choice("mode", modeWords...))
	if decodeFocus(keys, s, foe.MaxArmy); s.Focus >= len(s.Armies[defenders].Units) {
		s.Focus = 0 // a link or another tab has replaced the army
	}
}

// merge keeps the user's own work in the views that a link says nothing about.
func merge(own, linked state) state {
	if linked.Mode == unitsMode && linked.Curve == foe.Wiki {
		linked.Curve = own.Curve
	}
	start := example()
	for _, m := range editedModes {
		ids := m.shown()
		isExample := slices.Equal(encodeArmies(&linked, ids), encodeArmies(&start, ids))
		if slices.Equal(ids, linked.Mode.shown()) || !isExample {
			continue
		}
		if linked.takeArmies(own, m); m == multiMode {
			linked.Focus, linked.OnlyAimed = own.Focus, own.OnlyAimed
		}
	}
	return linked
}
