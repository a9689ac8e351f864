package advice

import (
	"slices"

	"battlecalc/combat/towers"
)

// Attempt is the squad's result with one path and gap.
type Attempt struct {
	Path   int
	Gap    towers.Millis
	Breach towers.Share
	Loss   towers.Money // the fallen and the healing
}

// AttackSearch is the search for the path and gap that breach most.
type AttackSearch struct {
	series
	Attempts []Attempt // by path, then by gap
	current  Attempt
}

// NewAttackSearch prepares to try both paths with gaps from none to a minute, and
// with the squad's own. The set-up must not change until the search ends.
func NewAttackSearch(setup towers.Setup) (*AttackSearch, error) {
	if _, err := towers.NewBattle(setup); err != nil {
		return nil, err
	}
	gaps := []towers.Millis{
		0, 500, 1000, 1500, 2000, 3000, 4000, 5000, 6000, 8000, 10_000, 15_000, 20_000, 30_000, 60_000,
	}
	if i, found := slices.BinarySearch(gaps, setup.Squad.Gap); !found {
		gaps = slices.Insert(gaps, i, setup.Squad.Gap)
	}
	s := &AttackSearch{current: Attempt{Path: setup.Squad.Path, Gap: setup.Squad.Gap}}
	s.total = len(setup.Field.Paths) * len(gaps)
	s.start = func(i int) (*towers.Battle, error) {
		setup.Squad.Path, setup.Squad.Gap = i/len(gaps), gaps[i%len(gaps)]
		return towers.NewBattle(setup)
	}
	s.finish = func(_ int, r towers.Result) {
		a := Attempt{setup.Squad.Path, setup.Squad.Gap, r.Raid.Breach, r.Raid.Fallen + r.Raid.Healing}
		if a.Path == s.current.Path && a.Gap == s.current.Gap {
			s.current = a
		}
		s.Attempts = append(s.Attempts, a)
	}
	return s, nil
}

// Best returns the attempt with the most breach and then the least loss, once the
// search has ended. The squad's own path and gap win a tie.
func (s *AttackSearch) Best() Attempt {
	best := s.current
	for _, a := range s.Attempts {
		if a.Breach > best.Breach || a.Breach == best.Breach && a.Loss < best.Loss {
			best = a
		}
	}
	return best
}
