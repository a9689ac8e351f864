package advice

import "battlecalc/combat/towers"

// Points are the defence points of a map's two paths.
type Points struct {
	Paths [2]int64
	// Unfinished is set if the walker did not reach the city, so that the points
	// depend on when the walk was cut off.
	Unfinished bool
}

// Weaker is the index of the path that counts: 0 if they are equal.
func (p Points) Weaker() int {
	if p.Paths[1] < p.Paths[0] {
		return 1
	}
	return 0
}

// Score is the map's defence points, those of its weaker path.
func (p Points) Score() int64 { return p.Paths[p.Weaker()] }

func (p *Points) record(path int, walk towers.Result) {
	p.Paths[path] = walk.Damage
	p.Unfinished = p.Unfinished || walk.Ending != towers.Decided
}

// Survey is the search for a map's defence points.
type Survey struct {
	series
	Points Points // complete when the search is
}

// NewSurvey prepares to measure both paths. The field must not change until the search ends.
func NewSurvey(f towers.Field, a towers.Assumptions) (*Survey, error) {
	if _, err := towers.NewWalk(f, 0, a); err != nil {
		return nil, err
	}
	s := &Survey{}
	s.series = series{
		total:  len(f.Paths),
		start:  func(path int) (*towers.Battle, error) { return towers.NewWalk(f, path, a) },
		finish: s.Points.record,
	}
	return s, nil
}
