package plan

import "slices"

// widen settles a digit for which there are no shortlists yet. It lists the sequences whose
// excess is within some width, searches those, and repeats with ever greater widths. A plan
// with a sequence that is not listed costs more than the bound plus that width.
//
// If the last lists hold every plan that is at its best in the digit, it returns a space with them.
func (s *solver) widen(within space, floor int) (_ space, settled bool) {
	p, digit := s.problem, within.digit
	b := within.bounds[len(within.bounds)-1]
	width, lastWork := firstWidth(b), 0
	for floor < s.known()[digit] {
		began, known := p.meter.Spent, s.known()
		width = trimmed(width, b.weights.of(&known)-b.least, digit)
		aimAt(within.bounds, known)
		b.limit = b.least + width
		lists := s.lister.shortlists(within.bounds, p.deadline)
		if lists == nil {
			return within, false
		}
		listing := p.meter.Spent - began

		narrow, narrowFloor := s.narrowed(within, lists)
		covered := b.valueAt(b.limit, digit, known) // the lists hold every plan up to this
		complete := s.climb(narrow, max(floor, narrowFloor), covered, p.deadline)
		if !complete || p.overdue() {
			return within, false
		}
		if s.known()[digit] <= covered {
			return narrow.withoutWideBound(), true
		}

		// A plan's excess is spread over its defenders, so the lists also hold many plans beyond that.
		hoped := max(floor, b.valueAt(b.least+3*width, digit, known))
		floor = max(floor, covered+1)
		s.climb(narrow, max(floor, narrowFloor), hoped, min(p.deadline, p.meter.Spent+listing+unpricedWork/2))

		width *= 2
		if grewSlowly(lastWork, p.meter.Spent-began) {
			width *= 2
		}
		lastWork = p.meter.Spent - began
	}
	return within, true
}

// firstWidth is a small part of what a hit costs.
func firstWidth(b *bound) cost {
	var total cost
	for _, price := range b.prices {
		total += price
	}
	return total/cost(10*max(1, len(b.prices))) + unitCost/256
}

// trimmed returns a width, or just what would end the search if it is near that. It takes the
// width of the known plan. Lists that also hold its equals serve the later digits, and are
// worth it unless that doubles the width.
func trimmed(width, ofKnown cost, digit int) cost {
	ofBetter := ofKnown - unitCost
	switch {
	case width < ofBetter*3/4:
		return width
	case ofBetter > unitCost && digit < lastDigit:
		return ofKnown
	}
	return max(1, ofBetter)
}

// narrowed returns the space of the plans in some lists, and the floor of its digit. Prices
// are found again for it: with no hit bought twice, they give a far higher bound.
func (s *solver) narrowed(within space, lists []shortlist) (narrow space, floor int) {
	narrow = space{digit: within.digit, lists: lists, pricer: &pricer{problem: s.problem}}
	for _, b := range within.bounds {
		narrow.bounds = append(narrow.bounds, b.on(s.problem, lists))
	}
	b, floor := narrow.pricer.tune(lists, within.digit, s.known())
	narrow.bounds = append(narrow.bounds, b)
	return narrow, floor
}

// withoutWideBound leaves a narrowed space one bound for its digit.
func (s space) withoutWideBound() space {
	s.bounds = slices.Delete(s.bounds, len(s.bounds)-2, len(s.bounds)-1)
	return s
}
