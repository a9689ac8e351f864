package tilemap

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// exampleKeys is the map that the mode opens on. The road lets the Knight start a chain of three kills.
const exampleKeys = "size=7x7&forest=B2,C3,D1,A7,F3&mountain=C6,G1&water=E1-F1,F2-G2&road=A5-D5&wall=E5" +
	"&d-land=D4-F6&d-techs=archery&q=kn+@A5,ar+7+@C3,ca+@B4,ri+@C7+vs+de+@E5,ca+@F4,ar+6+@E3,ri+8+@F5,wa+@D6"

var example = sync.OnceValue(func() (r *record) {
	if err := link.Read(exampleKeys, func(keys *link.Reader) { r = readRecord(keys, polytopia.Current) }); err != nil {
		panic(err)
	}
	return r
})

// HasBoard reports whether a rule set can be played on tiles.
func HasBoard(rules polytopia.Rules) bool { return rules.Traits().Range }

// SetUp writes the start and all its steps as link keys. The example has none.
func SetUp(s State) link.Values {
	if s.own == nil {
		return nil
	}
	return s.own.write(len(s.own.steps))
}

// Share writes a link to the position shown.
func Share(s State) link.Values {
	v := s.record().write(s.made)
	if s.selecting {
		v.Set("select", notation.WriteTile(s.selected))
	}
	s.shareQuestions(&v)
	return v
}

// Decode reads what SetUp or Share wrote.
func Decode(r *link.Reader) (s State) {
	rules := present.ReadRules(r)
	if !HasBoard(rules) {
		r.Fail("rules="+rules.Traits().Label, "has no map")
	}
	if slices.ContainsFunc(notation.PositionKeys(), r.Has) {
		s.own = readRecord(r, rules)
	} else if rules != polytopia.Current {
		s, _ = s.Under(rules)
	}
	if r.Has("play") || r.Has("ahead") {
		made := readSteps(r, "play", s.record().start, 0)
		s.own, s.made = s.record().with(made), len(made)
		s.own = s.own.with(append(made, readSteps(r, "ahead", s.shown(), len(made))...))
	}
	if name := r.Text("select", ""); name != "" {
		at, err := notation.ReadTile(name)
		if s = s.selectingAt(at); err != nil || !s.selecting {
			r.Fail("select="+name, "is not a tile with a unit on it")
		}
	}
	s = s.withLinkedQuestions(r)
	if s.own != nil && slices.Equal(SetUp(s), example().keys) {
		s.own = nil
	}
	return s
}

// readRecord returns a record even after a fault, so that the reading can go on.
func readRecord(r *link.Reader, rules polytopia.Rules) *record {
	start, err := notation.ReadPosition(rules, func(key string) string { return r.Text(key, "") })
	if fault, found := errors.AsType[notation.PositionError](err); found {
		r.Fail(fault.Key, "cannot be used. "+explain(fault.Cause))
		return blankRecord()
	}
	return newRecord(&start, nil)
}

func readSteps(r *link.Reader, key string, from *tiles.Position, before int) []played {
	steps, err := notation.ReadSteps(r.Text(key, ""))
	if before+len(steps) > maxSteps {
		err = errTooManySteps
	}
	if err != nil {
		r.Fail(key, "cannot be used. "+explain(err))
		return nil
	}
	list, err := replay(from, steps)
	if err != nil {
		step := "step " + strconv.Itoa(len(list)+1) + ", " + notation.WriteSteps(steps[len(list)])
		r.Fail(key, "cannot be played past "+step+". "+explain(err))
	}
	return list
}

// Under returns the map under another rule set, unless its units or steps do not fit that.
func (s State) Under(rules polytopia.Rules) (State, error) {
	if !HasBoard(rules) {
		return s, errors.New("nothing says how their units move")
	}
	v := Share(s)
	v[0].Value = rules.Traits().Label
	var next State
	if err := link.Decode(v, func(r *link.Reader) { next = Decode(r) }); err != nil {
		return s, err
	}
	return s.Showing(next), nil
}

// Showing returns another map, with what the player's palettes remember.
func (s State) Showing(other State) State {
	other.hands, other.brush = s.hands, s.brush
	return other
}

var sideKeys = [...]string{yours: "map-a", theirs: "map-d"}

// WriteView writes all that SetUp leaves out.
func WriteView(s State) (v link.Values) {
	v.SetUnless("map-tool", toolWords[s.tool], toolWords[playing])
	v.SetNumber("map-brush", int64(s.brush), 0, 0)
	for side, h := range s.hands {
		h.Write(&v, sideKeys[side])
		v.SetUnless(sideKeys[side]+"-picked", h.picked, "")
	}
	v.SetUnless("map-waiting", strings.Join(say.Each(s.waiting, notation.WritePlace), ","), "")
	v.SetNumber("map-x", int64(s.origin.X), 0, 0)
	v.SetNumber("map-y", int64(s.origin.Y), 0, 0)
	s.writeView(&v)
	if s.selecting || s.questions != s.onNoTile() || s.own != nil && s.made < len(s.own.steps) {
		v.Set("map-on", s.record().checksum)
		v.Set("map-made", strconv.Itoa(s.made))
		v.SetUnless("map-select", say.Either(s.selecting, notation.WriteTile(s.selected), ""), "")
	}
	return v
}

// ReadView returns a map with what WriteView wrote. multi is the field whose cards may be waiting.
func ReadView(s State, r *link.Reader, multi polytopia.Field) State {
	const farthest = 1 << 20
	s.tool, s.brush = tool(r.Choice("map-tool", toolWords...)), r.Int("map-brush", 0, 0, len(brushes())-1)
	for side, key := range sideKeys {
		s.hands[side] = hand{present.ReadHand(r, key), r.Text(key+"-picked", "")}
	}
	for word := range strings.SplitSeq(r.Text("map-waiting", ""), ",") {
		if place, found := notation.ReadPlace(multi, word); found {
			s.waiting = append(s.waiting, place)
		}
	}
	s.origin = tiles.Tile{X: r.Int("map-x", 0, -farthest, farthest), Y: r.Int("map-y", 0, -farthest, farthest)}
	on, made, selected := r.Text("map-on", ""), r.Int("map-made", 0, 0, maxSteps), r.Text("map-select", "")
	asked := readViewQuestions(r)
	if s.questions = asked.onNoTile(); on != "" && on == s.record().checksum {
		s = s.walked(made)
		if at, err := notation.ReadTile(selected); err == nil {
			s = s.selectingAt(at)
		}
		s.questions = asked
	}
	return s.withoutVoidQuestions()
}
