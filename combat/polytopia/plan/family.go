package plan

import (
	"cmp"
	"slices"
)

// family is the sequences of a shortlist that have the same hits from linked attackers.
// A sweep then finds only once how those hits can be dealt.
type family struct {
	linked     []*offer
	candidates []candidate // by ascending excess
}

// candidate is a sequence as a sweep meets it. It is small, as most are only passed over.
type candidate struct {
	needs    uint64 // as in the sequence
	excess   cost   // by the last bound
	excesses *costs // by each
	sequence *sequence
}

// familiesOf returns those of a shortlist's sequences that the bounds allow, the most promising first.
func (s *sweep) familiesOf(position int, list shortlist) []family {
	candidates := s.candidatesOf(position, list)
	slices.SortFunc(candidates, func(a, b candidate) int {
		if a.excess != b.excess {
			return cmp.Compare(a.excess, b.excess)
		}
		return len(a.sequence.offers) - len(b.sequence.offers)
	})
	var families []family
	var indexes memo
	for _, c := range candidates {
		i, known := indexes.entry(mix(c.sequence.linked))
		if !known {
			independent := func(o *offer) bool { return o.twins.independent() }
			linked := slices.DeleteFunc(slices.Clone(c.sequence.offers), independent)
			*i, families = int64(len(families)), append(families, family{linked: linked})
		}
		families[*i].candidates = append(families[*i].candidates, c)
	}
	return families
}

func (s *sweep) candidatesOf(position int, list shortlist) []candidate {
	var candidates []candidate
	for _, q := range list {
		s.problem.meter.Spend(lookWork)
		var excesses costs
		allowed := true
		for i := s.last; i >= 0 && allowed; i-- {
			b := s.bounds[i]
			excesses[i] = b.excess(position, q)
			allowed = b.least+excesses[i] <= b.limit
		}
		if allowed {
			s.problem.meter.Spend(listWork)
			candidates = append(candidates, candidate{q.needs, excesses[s.last], new(excesses), q})
		}
	}
	return candidates
}
