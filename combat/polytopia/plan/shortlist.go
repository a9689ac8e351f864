package plan

import "slices"

// sequence is all the hits on one defender in a plan, in their order.
type sequence struct {
	offers []*offer
	prices []int32 // of those
	score  score
	linked uint64 // a hash of its linked attackers' hits, in their order
	needs  uint64 // the bits of its independent attackers
}

// shortlist is the sequences that are worth trying on one defender: those that some bounds
// allow, each in its best order, and without any that a part of it does as well as.
type shortlist []*sequence

// mostPrefixes limits the memory that shortlists take, while they are made and after.
const mostPrefixes = 400_000

// lister makes shortlists, by a breadth-first search over sequences of hits.
type lister struct {
	problem *problem
	ranks   weights
	losses  []cost // by lossID, under ranks

	defender *defender
	bounds   []*bound
	prefixes []prefix // the shortest first
	layer    memo     // the prefixes of the next length, by their hits and state
	ends     memo     // the best prefix at which to leave the defender, by its hits

	// What the prefix being extended has used:
	slack  [mostBounds]cost // what each bound has left to spend on this defender
	dealt  []int            // by independent twins
	latest []*offer         // by linked attacker
}

// prefix is a sequence of hits.
type prefix struct {
	before   int32 // itself without the last hit
	state    state
	attacker int32 // in problem.linked, or -1 if it is independent
	loss     lossID
	offer    *offer
	rank     cost   // of its losses
	hits     uint64 // a hash that ignores where the hits of independent attackers come
	linked   uint64 // the part of it for the other attackers
}

func newLister(p *problem) *lister {
	l := &lister{
		problem: p, ranks: p.placeValues(lastDigit),
		dealt: make([]int, len(p.independent)), latest: make([]*offer, len(p.linked)),
	}
	for i := range p.tables.losses {
		l.losses = append(l.losses, l.ranks.of(&p.tables.losses[i]))
	}
	return l
}

// shortlists takes bounds that were worked out without any. It returns nil if they allow too many sequences.
func (l *lister) shortlists(bounds []*bound, deadline int) []shortlist {
	l.bounds = bounds
	lists, listed := make([]shortlist, len(l.problem.defenders)), 0
	for position, d := range l.problem.defenders {
		if d.like != nil {
			lists[position] = lists[d.like.position]
			continue
		}
		l.defender, l.prefixes = d, append(l.prefixes[:0], prefix{state: d.start, hits: mix(0)})
		l.ends.forget()
		for id, layerEnd := 0, 0; id < len(l.prefixes); id++ {
			if id == layerEnd {
				layerEnd = len(l.prefixes)
				l.layer.forget()
			}
			if listed+len(l.prefixes) > mostPrefixes || l.problem.meter.Past(deadline) {
				return nil
			}
			l.extend(int32(id))
		}
		lists[position] = l.sequences()
		listed += len(lists[position])
	}
	return lists
}

func (l *lister) extend(id int32) {
	p, position := l.problem, l.defender.position
	l.retrace(id)
	l.noteEnd(id)
	for _, o := range l.defender.independent {
		if l.dealt[o.twins.index] < o.twins.supply {
			l.try(id, o, -1)
		}
	}
	for _, t := range p.linkedTwins {
		for _, a := range t.linked {
			offers := t.offers[position]
			if l.latest[a] != nil {
				offers = l.latest[a].next
			}
			for _, o := range offers {
				l.try(id, o, a)
			}
			p.meter.Spend(lookWork * len(offers))
			if l.latest[a] == nil {
				break // the twins after it have not struck either
			}
		}
	}
	p.meter.Spend(visitWork + lookWork*len(l.defender.independent))
}

// retrace works out what a prefix has used.
func (l *lister) retrace(id int32) {
	clear(l.dealt)
	clear(l.latest)
	for i, b := range l.bounds {
		l.slack[i] = b.limit - b.least + b.defenders[l.defender.position]
	}
	for at := &l.prefixes[id]; at.offer != nil; at = &l.prefixes[at.before] {
		for i, b := range l.bounds {
			l.slack[i] -= b.losses[at.loss] + b.prices[at.offer.price]
		}
		switch {
		case at.attacker < 0:
			l.dealt[at.offer.twins.index]++
		case l.latest[at.attacker] == nil:
			l.latest[at.attacker] = at.offer
		}
	}
}

// try keeps a prefix with one more hit, if the bounds allow it and no other order of its hits
// comes to the same at as little loss.
func (l *lister) try(id int32, o *offer, attacker int) {
	from := &l.prefixes[id]
	r := o.effect.results[from.state]
	if r.next < 0 {
		return
	}
	for i := len(l.bounds) - 1; i >= 0; i-- {
		b := l.bounds[i]
		if b.losses[r.loss]+b.prices[o.price]+b.fromState[l.defender.position][r.next] > l.slack[i] {
			return
		}
	}
	longer := prefix{
		before: id, state: r.next, attacker: int32(attacker), loss: r.loss, offer: o,
		rank: from.rank + l.losses[r.loss], hits: from.hits + o.hash, linked: from.linked,
	}
	if attacker >= 0 {
		longer.linked = chain(from.linked, o.hash+uint64(attacker))
		longer.hits = from.hits - from.linked + longer.linked
	}
	rival, known := l.layer.entry(longer.hits + uint64(r.next)*oddMultiplier)
	switch {
	case !known:
		*rival, l.prefixes = int64(len(l.prefixes)), append(l.prefixes, longer)
	case longer.rank < l.prefixes[*rival].rank:
		l.prefixes[*rival] = longer
	}
}

func (l *lister) noteEnd(id int32) {
	end := &l.prefixes[id]
	for i, b := range slices.Backward(l.bounds) {
		if b.weights.of(&l.defender.ends[end.state]) > l.slack[i] {
			return
		}
	}
	rival, known := l.ends.entry(end.hits)
	if !known || l.rankAtEnd(int64(id)) < l.rankAtEnd(*rival) {
		*rival = int64(id)
	}
}

func (l *lister) rankAtEnd(id int64) cost {
	return l.prefixes[id].rank + l.ranks.of(&l.defender.ends[l.prefixes[id].state])
}

// wasteful reports whether a sequence does as well without some independent attacker's hit.
func (l *lister) wasteful(id int64) bool {
	rank := l.rankAtEnd(id)
	for at := &l.prefixes[id]; at.offer != nil; at = &l.prefixes[at.before] {
		fewer, known := l.ends.get(l.prefixes[id].hits - at.offer.hash)
		if at.attacker < 0 && known && l.rankAtEnd(fewer) <= rank {
			return true
		}
	}
	return false
}

func (l *lister) sequences() shortlist {
	var list shortlist
	for _, slot := range l.ends.slots {
		if slot.key == 0 {
			continue
		}
		l.problem.meter.Spend(visitWork)
		if !l.wasteful(slot.value) {
			list = append(list, l.sequence(&l.prefixes[slot.value]))
		}
	}
	return list
}

func (l *lister) sequence(end *prefix) *sequence {
	l.problem.meter.Spend(listWork)
	length := 0
	for at := end; at.offer != nil; at = &l.prefixes[at.before] {
		length++
	}
	made := &sequence{make([]*offer, length), make([]int32, length), l.defender.ends[end.state], end.linked, 0}
	for at := end; at.offer != nil; at = &l.prefixes[at.before] {
		length--
		made.offers[length], made.prices[length] = at.offer, at.offer.price
		made.score, made.needs = made.score.plus(l.problem.tables.losses[at.loss]), made.needs|at.offer.twins.bit
	}
	return made
}
