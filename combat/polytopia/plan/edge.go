package plan

import "slices"

// edge is a hit that takes a defender from one state to a lower one.
type edge struct {
	from, to state
	loss     lossID
	price    int32
}

// addEdges lists the hits that some twins offer a defender, in the states that they can bring it to.
func (d *defender) addEdges(all []*twins) {
	var offers []*offer
	var gather func([]*offer)
	gather = func(more []*offer) {
		for _, o := range more {
			if !slices.ContainsFunc(offers, func(known *offer) bool { return known.hash == o.hash }) {
				offers = append(offers, o)
			}
			gather(o.next)
		}
	}
	for _, t := range all {
		gather(t.offers[d.position])
		if t.independent() {
			d.independent = append(d.independent, t.offers[d.position]...)
		} else if len(t.offers[d.position]) > 0 {
			d.hasLinked = true
		}
	}

	reached := make([]bool, len(d.ends))
	reached[d.start] = true
	for s := d.start; s >= 0; s-- {
		for i := 0; i < len(offers) && reached[s]; i++ {
			r := offers[i].effect.results[s]
			if r != ruledOut && r.next != s {
				reached[r.next], d.edges = true, append(d.edges, edge{s, r.next, r.loss, offers[i].price})
			}
		}
	}
	slices.Reverse(d.edges)
}

// isLike reports whether two defenders are offered the same hits, with the same results.
func (d *defender) isLike(other *defender) bool {
	same := func(a, b *offer) bool {
		return a.twins == b.twins && a.strike == b.strike && slices.Equal(a.effect.results, b.effect.results)
	}
	return !d.hasLinked && !other.hasLinked && d.card == other.card &&
		slices.EqualFunc(d.independent, other.independent, same)
}
