package tileplan

import (
	"math"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// score ranks a plan: the higher the better. It is a number in mixed radix, with a digit for each criterion.
type score int64

// The digits, the weightiest first. A request leaves out those that it has no use for.
const (
	safeDigit    = iota // no attacker is lost
	takenDigit          // the demanded tile is held
	targetDigit         // HP that the demanded enemy lacks
	starsDigit          // of defenders removed, and of attackers alive
	removedDigit        // defenders
	unusedDigit         // attackers
	damageDigit         // HP that the defenders lack
	aliveDigit          // attackers
	healthDigit         // of the attackers
	digitCount
)

type digits [digitCount]int

// Goals that count less, and so are proven sooner.
const (
	demandsOnly = Careful + 1
	starsOnly   = Careful + 2
)

// scale scores the positions of one turn. Apart from takenDigit and safeDigit, a score is a sum over units.
type scale struct {
	start  *tiles.Position
	take   Demand
	target int // the unit that must go, or NoUnit
	radix  digits
	weight [digitCount]score // 0 for a digit left out
	whole  bool              // no digit was dropped for lack of bits
}

func newScale(p *tiles.Position, r Request) *scale {
	s := &scale{start: p, take: r.Take, target: tiles.NoUnit, whole: true}
	if unit := p.UnitAt(r.Remove.Tile); r.Remove.Made && unit != tiles.NoUnit && p.Units[unit].Side != p.ToMove {
		s.target = unit
	}
	most := digits{takenDigit: 1, safeDigit: 1}
	for i, u := range p.Units {
		u.HP = flag(u.Side == p.ToMove) * s.mostHP(i)
		for d, value := range s.digitsOf(i, &u, false) {
			most[d] += value
		}
	}
	full, stars := r.Goal < Careful, r.Goal == Trade || r.Goal == starsOnly
	counts := [digitCount]bool{
		r.Goal == Safe, r.Take.Made, s.target != tiles.NoUnit, stars, full, r.Goal == Few, full, full, full,
	}
	span := 1
	for d := range s.radix {
		if s.radix[d] = 1; counts[d] {
			if s.whole = s.whole && span < math.MaxInt64/4/(most[d]+1); s.whole {
				s.radix[d] = most[d] + 1
			}
		}
		span *= s.radix[d]
	}
	for d, radix := range s.radix {
		span /= radix
		s.weight[d] = score(span * flag(radix > 1))
	}
	return s
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}

// mostHP is no less than a unit can come to have, as a veteran or as a Centipede's new head.
func (s *scale) mostHP(unit int) int {
	u := &s.start.Units[unit]
	most := max(u.HP, u.MaxHP) + polytopia.VeteranHP
	if has(u, polytopia.Follow) {
		for _, k := range s.start.Kinds {
			most = max(most, k.MaxHP)
		}
	}
	return most
}

func has(u *tiles.Unit, some polytopia.BoardSkills) bool { return u.Kind.BoardSkills.Has(some) }

// hpLeft returns the HP that a unit, as it is now, has for the side that it began on.
func hpLeft(was, now *tiles.Unit) int { return now.HP * flag(now.Side == was.Side) }

// digitsOf returns what one unit adds to each digit.
func (s *scale) digitsOf(unit int, now *tiles.Unit, used bool) (d digits) {
	if unit >= len(s.start.Units) || !s.start.Units[unit].Alive() {
		return d
	}
	was := &s.start.Units[unit]
	hp := hpLeft(was, now)
	if was.Side == s.start.ToMove {
		d[aliveDigit], d[healthDigit], d[unusedDigit] = flag(hp > 0), hp, flag(!used)
		d[starsDigit] = d[aliveDigit] * was.Stars()
		return d
	}
	d[removedDigit], d[damageDigit] = flag(hp == 0), s.mostHP(unit)-hp
	d[starsDigit], d[targetDigit] = d[removedDigit]*was.Stars(), flag(unit == s.target)*d[damageDigit]
	return d
}

func (s *scale) value(unit int, now *tiles.Unit, used bool) (sum score) {
	for d, value := range s.digitsOf(unit, now, used) {
		sum += score(value) * s.weight[d]
	}
	return sum
}

func (s *scale) starsOf(f *form) int {
	if f.index >= len(s.start.Units) {
		return 0
	}
	return s.start.Units[f.index].Stars()
}

// digit extracts one digit of a score.
func (s *scale) digit(of score, d int) int {
	if s.weight[d] == 0 {
		return 0
	}
	return int(of / s.weight[d] % score(s.radix[d]))
}

func (s *scale) split(whole score) (parts digits) {
	for d := digitCount - 1; d >= 0; d-- {
		if s.weight[d] != 0 {
			whole, parts[d] = whole/score(s.radix[d]), int(whole%score(s.radix[d]))
		}
	}
	return parts
}

func (s *scale) score(l *line) score {
	sum := s.weight[takenDigit] * score(flag(s.taken(l)))
	safe := s.weight[safeDigit]
	for i := range s.start.Units {
		was, now := &s.start.Units[i], &l.Units[i]
		if sum += s.value(i, now, s.weight[unusedDigit] != 0 && l.used(i)); was.Side == l.ToMove && was.Alive() {
			safe *= score(flag(now.Alive()))
		}
	}
	return sum + safe
}

func (s *scale) taken(l *line) bool { return s.take.Made && holds(&l.Position, l.ToMove, s.take.Tile) }

func holds(p *tiles.Position, side polytopia.Side, at tiles.Tile) bool {
	unit := p.UnitAt(at)
	return unit != tiles.NoUnit && p.Units[unit].Side == side
}

// promoted ends a line with the promotions that add to its score.
func (s *scale) promoted(l *line, m *meter) *line {
	for unit := range l.Units {
		if u := &l.Units[unit]; u.Side == l.ToMove && u.CanBePromoted() {
			next := l.then(orderTo(unit, tiles.Promote, tiles.Tile{}), m)
			if next != nil && s.score(next) > s.score(l) {
				l = next
			}
		}
	}
	return l
}

// plan reports a line of play from the start.
func (s *scale) plan(l *line) Plan {
	plan := Plan{Steps: l.steps(), Taken: s.taken(l)}
	o := &plan.Outcome
	for i := range s.start.Units {
		was := &s.start.Units[i]
		hp := hpLeft(was, &l.Units[i])
		gone := flag(was.Alive() && hp == 0)
		plan.Removed = plan.Removed || i == s.target && hp == 0
		if was.Side == l.ToMove {
			o.AttackersLost += gone
			o.StarsLost += gone * was.Stars()
			o.AttackerHPLeft += hp
			o.AttackersUsed += flag(l.used(i))
		} else {
			o.DefendersRemoved += gone
			o.StarsRemoved += gone * was.Stars()
			o.DefenderHPLeft += hp
		}
	}
	return plan
}
