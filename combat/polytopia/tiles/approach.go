package tiles

import "slices"

// Approach returns the steps by which a unit strikes the enemy on a tile: at once if it can,
// and otherwise after the move that serves it best. The error is a Refusal.
//
// Best means the least HP left to the enemy's side, then the most to the unit,
// then the better bonus where it ends, then the shorter move.
func (p *Position) Approach(unit int, at Tile) ([]Step, error) {
	u := &p.Units[unit]
	refusal := p.Refusal(Step{Attack, u.At, at})
	switch refusal.Reason {
	case NotRefused:
		return []Step{{Attack, u.At, at}}, nil
	case OutOfRange:
	default:
		return nil, refusal
	}
	var best []Step
	var bestRank []int
	for from := range p.Reach(unit).All() {
		if from.Distance(at) > u.Kind.Range {
			continue
		}
		move, attack := Step{Move, u.At, from}, Step{Attack, from, at}
		pl := play{Position: p.withOwnUnits()}
		pl.take(move)
		if refused := pl.Refusal(attack); refused.Reason != NotRefused {
			if refusal = u.refused(refused.Reason, u.At); refused.Reason != NoDash && refused.Reason != SkatesOffIce {
				refusal.Reason = MoveSpendsIt
			}
			continue
		}
		pl.take(attack)
		rank := []int{pl.enemyHP(u), -pl.Units[unit].HP, -int(pl.Bonus(unit)), u.At.Distance(from)}
		if best == nil || slices.Compare(rank, bestRank) < 0 {
			best, bestRank = []Step{move, attack}, rank
		}
	}
	if best == nil {
		return nil, refusal
	}
	return best, nil
}

func (p *Position) enemyHP(of *Unit) (hp int) {
	for _, u := range p.Units {
		if u.Side != of.Side {
			hp += u.HP
		}
	}
	return hp
}
