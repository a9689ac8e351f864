// Package state is everything that a player enters on the Battles & Defence
// screen, as a plain value. Each change returns a new State and leaves the old one
// as it was. A refused change is an error in words.
package state

import (
	"cmp"
	"slices"
	"sort"

	"battlecalc/combat/towers"
	"battlecalc/units/towersunits"
)

// State is the whole screen. The map and the squad name rows of Set by their labels.
type State struct {
	Values [fieldCount]int64
	Set    []towersunits.Row
	Map    Map
	Squad  Squad
	// Borrowed is whether Set belongs to the map and the squad, as a link's does, rather than to the player.
	Borrowed bool
	own      []towersunits.Row // the player's stats, while Set is borrowed
}

// Map is a defence map.
type Map struct {
	Width, Height int
	City          towers.Tile
	Paths         [2]towers.Path
	Towers        []Tower
}

// Tower is a tower on the map.
type Tower struct {
	At       towers.Tile
	Type     string
	Aim      towers.Aim
	Building bool
	Items    []string
}

// Squad is who attacks. A boss is listed as the only member of its wave.
type Squad struct {
	Waves            [][]string
	Items, BossItems []string
}

// Row returns the stats under a label. Every label in a State has some.
func (s State) Row(label string) towersunits.Row {
	if i := towersunits.Find(s.Set, label); i >= 0 {
		return s.Set[i]
	}
	return towersunits.Row{Name: label}
}

// Rows returns the rows whose class passes the test. They are in order of their stats,
// which a new name does not change, and not of the Set, which storage does not keep.
func (s State) Rows(keep func(towersunits.Class) bool) (rows []towersunits.Row) {
	for _, row := range s.Set {
		if keep(row.Class) {
			rows = append(rows, row)
		}
	}
	sort.SliceStable(rows, func(i, j int) bool {
		a, b := &rows[i], &rows[j]
		byStats := cmp.Or(int(a.Class-b.Class), a.Era-b.Era, a.Cost-b.Cost, int(a.Boost-b.Boost), a.Level-b.Level,
			a.Health-b.Health, a.Percent-b.Percent)
		return byStats < 0 || byStats == 0 && a.Name < b.Name
	})
	return rows
}

func (s State) items(labels []string) (items []towers.Item) {
	for _, label := range labels {
		items = append(items, s.Row(label).Item())
	}
	return items
}

// Field is the map as the engine takes it.
func (s State) Field() towers.Field {
	m := s.Map
	f := towers.Field{Width: m.Width, Height: m.Height, City: m.City, Paths: m.Paths}
	for _, t := range m.Towers {
		f.Towers = append(f.Towers, towers.Tower{
			At: t.At, Type: s.Row(t.Type).Tower(), Aim: t.Aim, Items: s.items(t.Items), Building: t.Building,
		})
	}
	return f
}

func (s State) squad() towers.Squad {
	squad := towers.Squad{Gap: s.millis(Gap), Path: s.Int(Path), Items: s.items(s.Squad.Items)}
	for _, labels := range s.Squad.Waves {
		var wave towers.Wave
		for _, label := range labels {
			row := s.Row(label)
			if row.Class != towersunits.Boss || wave.Boss {
				wave.Units = append(wave.Units, row.Unit())
				continue
			}
			wave.Boss = true
			squad.Boss = towers.Boss{Type: row.Boss(), Condition: s.Condition(), Items: s.items(s.Squad.BossItems)}
		}
		squad.Waves = append(squad.Waves, wave)
	}
	return squad
}

// Setup is the battle as the engine takes it.
func (s State) Setup() towers.Setup {
	return towers.Setup{Field: s.Field(), Squad: s.squad(), Target: s.Target(Against), Assumptions: s.Assumptions()}
}

// slot is a place where the map or the squad names a row.
type slot struct {
	label *string
	what  string // "tower", "unit" or a class of item
	onMap bool
}

func (s slot) takes(c towersunits.Class) bool {
	marches := c.IsUnit() || c == towersunits.Boss
	return s.what == c.String() || s.what == "tower" && c.IsTower() || s.what == "unit" && marches
}

// slots lists every use of a label. Change one only in a clone.
func (s State) slots() (slots []slot) {
	add := func(labels []string, what string, onMap bool) {
		for i := range labels {
			slots = append(slots, slot{&labels[i], what, onMap})
		}
	}
	for i := range s.Map.Towers {
		slots = append(slots, slot{&s.Map.Towers[i].Type, "tower", true})
		add(s.Map.Towers[i].Items, towersunits.TowerItem.String(), true)
	}
	for _, wave := range s.Squad.Waves {
		add(wave, "unit", false)
	}
	add(s.Squad.Items, towersunits.SquadItem.String(), false)
	add(s.Squad.BossItems, towersunits.BossItem.String(), false)
	return slots
}

// UsesExamples reports whether the map, and whether the squad, has any example stats in it.
func (s State) UsesExamples() (onMap, inSquad bool) {
	for _, slot := range s.slots() {
		if s.Row(*slot.label).IsExample() {
			onMap, inSquad = onMap || slot.onMap, inSquad || !slot.onMap
		}
	}
	return onMap, inSquad
}

// clone copies all but the paths, which are replaced whole and never changed.
func (s State) clone() State {
	s.Set = slices.Clone(s.Set)
	s.Map.Towers = slices.Clone(s.Map.Towers)
	for i := range s.Map.Towers {
		s.Map.Towers[i].Items = slices.Clone(s.Map.Towers[i].Items)
	}
	s.Squad = Squad{slices.Clone(s.Squad.Waves), slices.Clone(s.Squad.Items), slices.Clone(s.Squad.BossItems)}
	for i, wave := range s.Squad.Waves {
		s.Squad.Waves[i] = slices.Clone(wave)
	}
	return s
}

// Edit applies a change to a copy. If the result breaks a rule, it returns the
// State as it was, and the reason. Paths may be unfinished and the squad empty.
func (s State) Edit(change func(*State)) (State, error) {
	next := s.clone()
	change(&next)
	for _, slot := range next.slots() {
		i := towersunits.Find(next.Set, *slot.label)
		if i < 0 {
			return s, refusal("There is no " + slot.what + " called " + quote(*slot.label) + " in the stats.")
		}
		if class := next.Set[i].Class; !slot.takes(class) {
			return s, refusal(quote(*slot.label) + " is a " + class.String() + ", but is used as a " + slot.what + ".")
		}
		*slot.label = next.Set[i].Label()
	}
	if err := next.Field().CheckLayout(); err != nil {
		return s, Explain(err)
	}
	if err := next.squad().CheckLayout(); err != nil {
		return s, Explain(err)
	}
	return next, nil
}
