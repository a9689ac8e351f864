package state

import (
	"net/url"
	"slices"
	"strings"

	"battlecalc/app/internal/link"
	"battlecalc/units/towersunits"
)

// Group is the fields from First to Last, which are stored together as one set-up.
type Group struct{ First, Last Field }

// The set-ups. The simulator's also has the map, the squad and any borrowed stats.
var (
	RaidGroup        = Group{Target, Looted}
	BossGroup        = Group{BossLevel, Training}
	BuildGroup       = Group{Finished, OwnPoints}
	SimulatorGroup   = Group{Path, Gap}
	AssumptionsGroup = Group{HoldBelowHalf, fieldCount - 1}
	ViewGroup        = Group{View, View}
)

func (g Group) has(f Field) bool { return g.First <= f && f <= g.Last }

// Write returns the keys of the group's fields that differ from the example's.
func (g Group) Write(s State) link.Values { return s.encodeFields(g.has) }

// Read reads what Write wrote.
func (g Group) Read(r *link.Reader, s *State) {
	for f := g.First; f <= g.Last; f++ {
		s.Values[f] = specs[f].read(r)
	}
}

// WriteSimulator writes the simulator's set-up. On the player's own stats it has a copy
// of the rows that it uses, so that it still opens once those are deleted.
func WriteSimulator(s State) link.Values {
	if !s.Borrowed {
		used := s.usedRows()
		s.Set = append(Missing(used, towersunits.Examples()), used...)
	}
	v := append(SimulatorGroup.Write(s), s.encodeParts()...)
	v.SetFlag("borrowed", s.Borrowed)
	return v
}

// ReadSimulator reads that into a state with the player's own stats.
func ReadSimulator(r *link.Reader, s *State) {
	own := s.OwnRows()
	SimulatorGroup.Read(r, s)
	switch s.decodeParts(r); {
	case r.Failed():
	case r.Flag("borrowed"):
		*s = s.withOwnRows(own)
	default:
		*s = s.suitedTo(own)
	}
}

// The starts of the keys of the player's own stats, which a label follows.
const rowKey, dropKey = "row:", "drop:"

// WriteStats has a key for each row that is not an example, with its line of CSV, and one for each deleted example.
func WriteStats(s State) (v link.Values) {
	// Reading a key puts it in lower case, which could make two labels one outside ASCII.
	key := func(start string, row towersunits.Row) string {
		return start + strings.ToLower(url.QueryEscape(row.Label()))
	}
	for _, row := range Missing(s.OwnRows(), towersunits.Examples()) {
		v.Set(key(dropKey, row), row.Label())
	}
	rows := changedRows(s.OwnRows())
	lines := strings.Split(formatRows(rows), "\n")[1:]
	for i, row := range rows {
		v.Set(key(rowKey, row), lines[i])
	}
	return v
}

// ReadStats reads what WriteStats wrote.
func ReadStats(r *link.Reader, s *State) {
	s.Set, s.own, s.Borrowed = towersunits.Examples(), nil, false
	var lines []string
	for _, pair := range r.All() {
		if strings.HasPrefix(pair.Key, dropKey) {
			s.drop(pair.Value)
		} else {
			lines = append(lines, pair.Value)
		}
	}
	if len(lines) == 0 {
		return
	}
	if err := s.parseStats(formatRows(nil) + "\n" + strings.Join(lines, "\n")); err != nil {
		r.Fail("stats", "cannot be read. "+err.Error())
	}
}

// StatSummary puts one key of WriteStats into words.
func StatSummary(item link.Pair) string {
	if strings.HasPrefix(item.Key, dropKey) {
		return "no " + item.Value
	}
	name, _, _ := strings.Cut(item.Value, ",")
	return strings.Trim(name, `"`)
}

// showsSimulator reports whether the view is of the simulator, or of the stats and assumptions behind it.
func (s State) showsSimulator() bool { return s.Int(View) >= MapView }

// shows reports whether a field bears on the view.
func (s State) shows(f Field) bool {
	switch view := s.Int(View); {
	case f == View || AssumptionsGroup.has(f):
		return true
	case view == RaidView:
		return RaidGroup.has(f) || f == LevelFood && s.Raid().BossFell()
	case view == BossView:
		return BossGroup.has(f)
	case view == BuildView:
		return BuildGroup.has(f) || f == BossLevel
	}
	return f.inBattle()
}

// Share writes what bears on the view, and always the view: a link with no keys opens the reader's own work.
func Share(s State) link.Values {
	v := link.Values{{Key: View.Spec().Key, Value: View.Spec().Options[s.Int(View)].Key}}
	v = append(v, s.encodeFields(func(f Field) bool { return f != View && s.shows(f) })...)
	if s.showsSimulator() {
		v = append(v, s.encodeParts()...)
	}
	return v
}

// Merge takes from a link what bears on its view, and any other set-up that it has a key of.
// A link that only names the Stats view opens the player's own.
func Merge(own, linked State) State {
	if linked.Int(View) == StatsView && slices.Equal(linked.Set, towersunits.Examples()) && len(linked.Encode()) == 1 {
		return own.With(View, StatsView)
	}
	next := own
	for _, g := range [...]Group{ViewGroup, RaidGroup, BossGroup, BuildGroup, SimulatorGroup, AssumptionsGroup} {
		given := len(linked.encodeFields(func(f Field) bool { return g.has(f) && !linked.shows(f) })) > 0
		if g == SimulatorGroup {
			if given = given || linked.showsSimulator() || len(linked.encodeParts()) > 0; given {
				next.Set, next.Map, next.Squad = linked.Set, linked.Map, linked.Squad
				next = next.withOwnRows(own.OwnRows())
			}
		}
		for f := g.First; f <= g.Last; f++ {
			if given || linked.shows(f) {
				next.Values[f] = linked.Values[f]
			}
		}
	}
	return next
}
