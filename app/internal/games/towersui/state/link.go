package state

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/link"
	"battlecalc/combat/towers"
	"battlecalc/units/towersunits"
)

// part is a key that holds a piece of the map, the squad or the stats.
type part struct {
	key, example string
	format       func(State) string
	parse        func(*State, string) error
}

// parts hold the worked example as their defaults.
var parts = [...]part{
	{"drop", "", State.formatDropped, (*State).parseDropped},
	{"stats", "", State.formatStats, (*State).parseStats},
	{"size", "11x11",
		func(s State) string { return strconv.Itoa(s.Map.Width) + "x" + strconv.Itoa(s.Map.Height) },
		func(s *State, text string) (err error) { s.Map.Width, s.Map.Height, err = parseSize(text); return err }},
	{"city", "K6",
		func(s State) string { return TileName(s.Map.City) },
		func(s *State, text string) (err error) { s.Map.City, err = parseTile(text); return err }},
	{"path-a", "A2,D2,D5,G5,G2,J2,J6,K6",
		func(s State) string { return formatPath(s.Map.Paths[0]) },
		func(s *State, text string) (err error) { s.Map.Paths[0], err = parsePath(text); return err }},
	{"path-b", "A10,C10,C8,F8,F10,J10,J6,K6",
		func(s State) string { return formatPath(s.Map.Paths[1]) },
		func(s *State, text string) (err error) { s.Map.Paths[1], err = parsePath(text); return err }},
	{"map", "C3:Archer,E3:Tar Pit,E4:Catapult,F3:Archer II:weakest:Whetstone,H3:Fire Pot,I3:Archer," +
		"H5:Ballista:boss:Boss Hunter,B9:Archer,D9:Swamp,E7:Catapult,G9:Archer,I9:Acid Gun,I7:Frost Spire,K8:Archer II",
		func(s State) string { return formatTowers(s.Map.Towers) },
		func(s *State, text string) (err error) { s.Map.Towers, err = parseTowers(text); return err }},
	{"waves", "Shieldbearer:3;Sapper:2,Smoke Thrower:2;Bear;Spearman:6;Rider:4;Raider:3,Pathfinder:2",
		func(s State) string { return formatWaves(s.Squad.Waves) },
		func(s *State, text string) (err error) { s.Squad.Waves, err = parseWaves(text); return err }},
	{"squad-items", "",
		func(s State) string { return formatLabels(s.Squad.Items) },
		func(s *State, text string) (err error) { s.Squad.Items, err = parseLabels(text); return err }},
	{"boss-items", "",
		func(s State) string { return formatLabels(s.Squad.BossItems) },
		func(s *State, text string) (err error) { s.Squad.BossItems, err = parseLabels(text); return err }},
}

// Example is the state that every view opens on, and that a link with no keys gives.
func Example() State {
	s, err := Parse("")
	if err != nil {
		panic(err)
	}
	return s
}

// Parse reads the text of a link's keys.
func Parse(query string) (s State, err error) {
	values, err := link.Parse(query)
	if err == nil {
		err = link.Decode(values, func(r *link.Reader) { s = Decode(r) })
	}
	return s, err
}

// Encode returns the keys whose values differ from the example's.
func (s State) Encode() link.Values {
	v := append(s.encodeFields(func(Field) bool { return true }), s.encodeParts()...)
	if s.On(Target) && !s.On(Against) { // or Decode would take the raid's
		v.Set(Against.Spec().Key, targets[0].Key)
	}
	return v
}

func (s State) encodeFields(wanted func(Field) bool) (values link.Values) {
	for f, spec := range specs[:] {
		switch {
		case !wanted(Field(f)):
		case spec.Options != nil:
			values.SetUnless(spec.Key, spec.Options[s.Values[f]].Key, spec.Options[0].Key)
		default:
			values.SetNumber(spec.Key, s.Values[f], spec.Default, spec.Places)
		}
	}
	return values
}

func (s State) encodeParts() (values link.Values) {
	for _, p := range parts[:] {
		values.SetUnless(p.key, p.format(s), p.example)
	}
	return values
}

func (f Field) inBattle() bool { return f >= Path || f == BowlEmpty || f == Recovering }

// BattleKeys returns only what bears on the simulator, so that it need not run again for the rest.
func (s State) BattleKeys() string {
	s.Set = s.usedRows()
	return append(s.encodeFields(Field.inBattle), s.encodeParts()...).String()
}

// Decode reads a link's keys. A missing key takes its default, and an empty one means none.
func Decode(r *link.Reader) (s State) {
	Group{View, fieldCount - 1}.Read(r, &s)
	s.decodeParts(r)
	// Format 1 has one target for the raid and the simulator.
	if s.On(Target) && !r.Has(Against.Spec().Key) && (s.showsSimulator() || s.hasOwnBattle()) {
		s.Values[Against] = s.Values[Target]
	}
	return s
}

// hasOwnBattle reports whether the simulator's set-up differs from the example's.
func (s State) hasOwnBattle() bool {
	return len(SimulatorGroup.Write(s))+len(s.encodeParts()) > 0
}

func (s *State) decodeParts(r *link.Reader) {
	s.Set = towersunits.Examples()
	for _, p := range parts[:] {
		text := r.Text(p.key, p.example)
		if overlong(p.key, text) {
			r.Fail(p.key, "lists more than a set-up can hold")
		} else if err := p.parse(s, text); err != nil {
			r.Fail(p.key, "cannot be read. "+err.Error())
		}
	}
	var err error
	if *s, err = s.Edit(func(*State) {}); err != nil {
		r.Fail("towers", "has a set-up that breaks a rule. "+err.Error())
	}
}

// overlong counts a part's separators, so that a hopeless one is refused before it is read.
func overlong(key, text string) bool {
	const cellsInRow = 24 + towersunits.NameLength // a name may be all commas
	most, count := towers.MaxPathLength, 0
	if key == "stats" {
		most = (MaxRows + 1) * cellsInRow
	}
	for _, separator := range [...]string{",", ";", ":", "|", "\t"} {
		count += strings.Count(text, separator)
	}
	return count > most || strings.Count(text, "\n")+strings.Count(text, "\r") > 4*MaxRows
}

func (s Spec) read(r *link.Reader) int64 {
	if s.Options != nil {
		return int64(r.Choice(s.Key, keys(s.Options)...))
	}
	if _, given := r.Lookup(s.Key); !given || !s.IsSwitch() {
		return r.Number(s.Key, s.Default, s.Range())
	}
	if r.Flag(s.Key) {
		return 1
	}
	return 0
}
