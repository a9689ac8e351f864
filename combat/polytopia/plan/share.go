package plan

import "slices"

// share is one card's part of a relaxed plan: the hits that a defender buys, or a linked attacker sells.
type share struct {
	owner  int     // a defender's position, or the number of defenders plus an index of linkedTwins
	prices []int32 // of its hits
	score  score
}

// relaxedPlan returns the shares that the bound is the cost of.
func (b *bound) relaxedPlan(p *problem, lists []shortlist) []share {
	shares := make([]share, 0, len(p.defenders)+len(p.linkedTwins))
	for position, d := range p.defenders {
		if lists == nil {
			shares = append(shares, b.cheapestPath(p, d))
		} else {
			shares = append(shares, share{position, b.cheapest[position].prices, b.cheapest[position].score})
		}
	}
	for _, t := range p.linkedTwins {
		s := share{owner: len(shares)}
		for id := t.root; id != finished; {
			n := &p.nodes[id]
			if b.nodes[id] == b.nodes[n.otherwise] {
				id = n.otherwise
				continue
			}
			s.prices, s.score, id = append(s.prices, n.price), s.score.plus(p.tables.losses[n.hit.loss]), n.taken
		}
		shares = append(shares, s)
	}
	p.meter.Spend(cardWork * len(shares))
	return shares
}

func (b *bound) cheapestPath(p *problem, d *defender) share {
	s, least, at := share{owner: d.position}, b.fromState[d.position], d.start
	for _, e := range slices.Backward(d.edges) {
		if e.from == at && least[at] == b.losses[e.loss]+b.prices[e.price]+least[e.to] {
			s.prices, s.score, at = append(s.prices, e.price), s.score.plus(p.tables.losses[e.loss]), e.to
		}
	}
	s.score = s.score.plus(d.ends[at])
	return s
}
