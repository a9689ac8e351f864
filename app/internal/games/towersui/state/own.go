package state

import (
	"slices"

	"battlecalc/units/towersunits"
)

// OwnRows returns the player's own stats.
func (s State) OwnRows() []towersunits.Row {
	if s.Borrowed {
		return s.own
	}
	return s.Set
}

// withOwnRows returns the state with own as the player's stats. Its Set is borrowed if that differs.
func (s State) withOwnRows(own []towersunits.Row) State {
	lacks := func(row towersunits.Row) bool { return !slices.Contains(own, row) }
	if len(s.Set) == len(own) && !slices.ContainsFunc(s.Set, lacks) {
		s.Set, s.own, s.Borrowed = own, nil, false
	} else {
		s.own, s.Borrowed = own, true
	}
	return s
}

// Import adds rows to the player's own stats, and to any borrowed ones.
func (s State) Import(rows []towersunits.Row) (State, error) {
	own, err := merge(s.OwnRows(), rows)
	if err != nil {
		return s, err
	}
	next, err := s.Merge(rows)
	if err != nil {
		return s, err
	}
	return next.withOwnRows(own), nil
}

// NewRows returns the borrowed rows that the player's own stats lack or have otherwise.
// An example counts only where it is in use and they lack it.
func (s State) NewRows() (rows []towersunits.Row) {
	own, examples := s.OwnRows(), towersunits.Examples()
	needed := Missing(own, s.usedRows())
	for _, row := range s.Set {
		if !slices.Contains(own, row) && (slices.Contains(needed, row) || !slices.Contains(examples, row)) {
			rows = append(rows, row)
		}
	}
	return rows
}

// OnOwnStats puts the set-up on the player's own stats, with some rows added to them.
func (s State) OnOwnStats(added []towersunits.Row) (State, error) {
	own, err := merge(s.OwnRows(), added)
	if err != nil {
		return s, err
	}
	return s.Edit(func(s *State) { s.Set, s.own, s.Borrowed = own, nil, false })
}

// usedRows returns the rows that the map and the squad name, each once.
func (s State) usedRows() (rows []towersunits.Row) {
	for _, slot := range s.slots() {
		if towersunits.Find(rows, *slot.label) < 0 {
			rows = append(rows, s.Row(*slot.label))
		}
	}
	return rows
}

// suitedTo puts a set-up that has only its used rows on the player's own stats.
// It borrows the rows that those lack, or all of its own if they break its rules.
func (s State) suitedTo(own []towersunits.Row) State {
	if slices.Equal(s.Set, own) {
		return s.withOwnRows(own)
	}
	set, err := merge(own, Missing(own, s.usedRows()))
	if err == nil {
		s, _ = s.Edit(func(s *State) { s.Set = set })
	}
	return s.withOwnRows(own)
}
