package plan

// RunTree is Run with the tree alone.
func (s *Search) RunTree(nodes int) (proven bool) {
	s.tree.memo.limit = largeMemo
	for !s.tree.done() && s.Nodes() < nodes {
		s.tree.advance()
	}
	s.adopt(s.tree.scope)
	return s.tree.done()
}

// RunDivider runs the divider alone to its end, if it takes the field on.
func (s *Search) RunDivider() (proven bool) {
	for !s.divider.done() {
		s.divider.advance()
	}
	s.adopt(s.divider.scope)
	return s.over || s.improver.best.cost <= s.divider.doubt
}

// TightenBound spoils a new search: its bound overlooks 1 HP of what can be gained from each defender.
func (s *Search) TightenBound() {
	t := s.table
	for _, f := range t.foes {
		if f.standing() && t.hope(f) > 0 {
			for hp := range t.worths[f.class()] {
				t.worths[f.class()][hp].hope -= t.scale.outcome(Outcome{DefenderHPLeft: min(1, hp)})
			}
		}
	}
	if !s.tree.done() {
		s.tree.start()
	}
	if !s.divider.done() {
		s.divider.start(DefaultBudget)
	}
}
