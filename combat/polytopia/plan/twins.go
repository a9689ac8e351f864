package plan

import (
	"math/bits"
	"slices"

	"battlecalc/combat/polytopia"
)

// twins is one attacker, and all that are like it in every way.
//
// Most are independent: each of their strikes hits one defender and limits no other, so the
// search only counts them. The rest are linked, and each follows a diagram of its turns.
type twins struct {
	members []int      // on the field
	turns   []turn     // until they have been made into offers
	offers  [][]*offer // by position

	supply int    // of hits from all of them, if they are independent
	bit    uint64 // in a set of independent twins; 0 if they are too many to have one
	price  int32  // of each of those hits
	index  int    // among the independent twins

	root   nodeID // of their diagram, if they are linked
	linked []int  // in problem.linked
}

// linkedAttacker is one of some linked twins.
type linkedAttacker struct {
	index      int // on the field
	root       nodeID
	firstEvent int
}

// offer is a hit that some twins can deal to one defender.
type offer struct {
	twins  *twins
	effect *effect
	price  int32
	hash   uint64
	strike strike   // of independent twins
	next   []*offer // of linked twins: the hits on that defender that can follow it in one turn
}

func (t *twins) independent() bool { return t.supply > 0 }

// independentStrikes returns how many strikes each twin has, or 0 if they are linked.
func (t *twins) independentStrikes() int {
	most, mayRest := 0, false
	for _, turn := range t.turns {
		most, mayRest = max(most, len(turn)), mayRest || len(turn) == 0
		// A loss that two hits share belongs to neither.
		shared := len(turn) > 1 && turn[0].loss != noLoss
		if shared || slices.ContainsFunc(turn, func(h hit) bool { return h.timing != anyTime || !h.aimed }) {
			return 0
		}
	}
	return most * count(mayRest)
}

func (p *problem) addIndependent(t *twins, strikes int) {
	t.supply, t.price, t.index = strikes*len(t.members), p.newPrice(), len(p.independent)
	t.bit, p.independent = 1<<t.index, append(p.independent, t)
	var last *defender
	for _, turn := range t.turns {
		if len(turn) != 1 {
			continue
		}
		h, d := turn[0], turn[0].effect.defender
		t.offerAmong(&t.offers[d.position], p.tables.withLoss(h.effect, h.loss), t.price).strike = h.strike
		if last == nil || d.position > last.position {
			last = d
		}
	}
	last.lastTargetOf = append(last.lastTargetOf, t)
}

func (p *problem) addLinked(t *twins) {
	first := len(p.nodes)
	t.root = p.addDiagram(t.turns)
	prices := p.priceEffects(p.nodes[first:])
	for _, turn := range t.turns {
		p.meter.Spend(hitWork * len(turn))
		var last *offer
		for _, h := range turn {
			offers := &t.offers[h.effect.defender.position]
			if last != nil && last.effect.defender == h.effect.defender {
				offers = &last.next
			}
			// Nothing that follows a hit needs it, if it may be left out: it is a kill.
			o := t.offerAmong(offers, h.effect, prices[h.effect])
			if !h.optional() {
				last = o
			}
		}
	}
	for _, index := range t.members {
		t.linked = append(t.linked, len(p.linked))
		p.linked = append(p.linked, linkedAttacker{index, t.root, len(p.precedence)})
		p.precedence = p.precedence.withAttacker(bits.Len64(uint64(p.nodes[t.root].steps)))
	}
	p.linkedTwins = append(p.linkedTwins, t)
}

// offerAmong returns the offer with an effect, and adds it if it is new.
func (t *twins) offerAmong(offers *[]*offer, e *effect, price int32) *offer {
	for _, o := range *offers {
		if o.effect == e {
			return o
		}
	}
	o := &offer{twins: t, effect: e, price: price, hash: mix(uint64(e.id)<<32 + uint64(price))}
	*offers = append(*offers, o)
	return o
}

// priceEffects gives the hits of a diagram their prices. Similar hits on one defender share
// one: a price for each would give a slightly higher bound, and take far longer to find.
func (p *problem) priceEffects(diagram []node) map[*effect]int32 {
	type similar struct {
		defender     *defender
		kind         polytopia.ActionKind
		aimed, kills bool
	}
	shared, prices := map[similar]int32{}, map[*effect]int32{}
	for i := range diagram {
		h := &diagram[i].hit
		price, known := prices[h.effect]
		if !known {
			key := similar{h.effect.defender, h.strike.kind, h.aimed, h.effect.alwaysRemoves()}
			price, known = shared[key]
			if !known {
				price = p.newPrice()
			}
			shared[key], prices[h.effect] = price, price
		}
		diagram[i].price = price
	}
	return prices
}

func (p *problem) newPrice() int32 {
	p.prices++
	return int32(p.prices - 1)
}
