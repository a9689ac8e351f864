package state

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"battlecalc/app/internal/say"
	"battlecalc/units/towersunits"
)

// MaxRows is the most rows of stats that a State holds, all of which must fit in a link.
const MaxRows = 500

// Enlist adds a unit or a boss to a wave. The wave after the last is a new one.
func (s State) Enlist(label string, wave int) (State, error) {
	return s.Edit(func(s *State) {
		if wave == len(s.Squad.Waves) {
			s.Squad.Waves = append(s.Squad.Waves, nil)
		}
		s.Squad.Waves[wave] = append(s.Squad.Waves[wave], label)
	})
}

// Replace changes a row of the stats. The map and the squad follow a new name.
func (s State) Replace(index int, row towersunits.Row) (State, error) {
	row.Name = strings.Join(strings.Fields(row.Name), " ")
	switch other := towersunits.Find(s.Set, row.Label()); {
	case row.Name == "" || utf8.RuneCountInString(row.Name) > towersunits.NameLength:
		return s, refusal("A name needs from 1 to " + strconv.Itoa(towersunits.NameLength) + " characters.")
	case other >= 0 && other != index:
		level := say.Either(row.Label() == row.Name, "", " at level "+strconv.Itoa(row.Level))
		return s, refusal("Another row, “" + s.Set[other].Label() + "”, has that name" + level + ".")
	case row.Class.IsItem() && !row.Item().Works():
		return s, Explain(row.Item().Check())
	}
	old := s.Set[index].Label()
	return s.Edit(func(s *State) {
		for _, slot := range s.slots() {
			if *slot.label == old {
				*slot.label = row.Label()
			}
		}
		s.Set[index] = row
	})
}

// Add appends a copy of a row, under a name that is free.
func (s State) Add(row towersunits.Row) (State, error) {
	name := []rune(row.Name)
	for n := 2; towersunits.Find(s.Set, row.Label()) >= 0; n++ {
		row.Name = strings.TrimSpace(string(name[:min(len(name), towersunits.NameLength-4)])) + " " + strconv.Itoa(n)
	}
	return s.Merge([]towersunits.Row{row})
}

// Remove deletes a row that neither the map nor the squad uses.
func (s State) Remove(index int) (State, error) {
	label := s.Set[index].Label()
	if s.uses(label) {
		return s, refusal("“" + label + "” is on the map or in the squad. Take it out of there first.")
	}
	return s.Edit(func(s *State) { s.Set = slices.Delete(s.Set, index, index+1) })
}

func (s State) uses(label string) bool {
	return slices.ContainsFunc(s.slots(), func(used slot) bool { return *used.label == label })
}

// RemoveExamples deletes the example rows that are not in use.
func (s State) RemoveExamples() State {
	unused := func(row towersunits.Row) bool { return row.IsExample() && !s.uses(row.Label()) }
	s.Set = slices.DeleteFunc(slices.Clone(s.Set), unused)
	return s
}

// Merge adds rows to the stats. Each replaces the one with its label, if there is one.
func (s State) Merge(rows []towersunits.Row) (State, error) {
	set, err := merge(s.Set, rows)
	if err != nil {
		return s, err
	}
	return s.Edit(func(s *State) { s.Set = set })
}

func foldedLabel(row towersunits.Row) string { return strings.ToLower(strings.ToUpper(row.Label())) }

// placesIn does the work of towersunits.Find for many rows at once, by their folded labels.
func placesIn(set []towersunits.Row) map[string]int {
	places := map[string]int{}
	for i, row := range set {
		places[foldedLabel(row)] = i
	}
	return places
}

func merge(set, rows []towersunits.Row) ([]towersunits.Row, error) {
	set, places := slices.Clone(set), placesIn(set)
	for _, row := range rows {
		if i, found := places[foldedLabel(row)]; found {
			set[i] = row
			continue
		}
		if len(set) == MaxRows {
			return nil, refusal("The stats hold at most " + strconv.Itoa(MaxRows) + " rows.")
		}
		places[foldedLabel(row)], set = len(set), append(set, row)
	}
	return set, nil
}

// Missing returns those of the rows whose labels a set lacks.
func Missing(set, rows []towersunits.Row) []towersunits.Row {
	places := placesIn(set)
	return slices.DeleteFunc(slices.Clone(rows), func(row towersunits.Row) bool {
		_, present := places[foldedLabel(row)]
		return present
	})
}

// WithMapOf takes another state's map, and borrows any of its towers and items that the stats lack.
func (s State) WithMapOf(other State) (State, error) {
	var used []towersunits.Row
	for _, slot := range other.slots() {
		if slot.onMap {
			used = append(used, other.Row(*slot.label))
		}
	}
	set, err := merge(s.Set, Missing(s.Set, used))
	if err != nil {
		return s, err
	}
	next, err := s.Edit(func(s *State) { s.Set, s.Map = set, other.clone().Map })
	return next.withOwnRows(s.OwnRows()), err
}
