package plan

const (
	mostCost   = cost(1) << 55
	impossible = cost(1) << 56 // of a turn that does not exist. Sums of a few stay in range
)

// bound gives a cost that no plan can go below.
//
// It is a Lagrangian relaxation. Each hit has a price. Each defender buys whatever hits serve
// best, whoever else buys them, and each attacker sells the turn that earns most. A real plan
// pays just what it earns, so it cannot cost less than they all do apart, whatever the prices.
// It costs that much more for each card that it gives something else: that card's excess.
type bound struct {
	weights weights
	prices  []cost
	limit   cost // a search looks only for plans that cost no more

	least     cost        // the bound itself
	defenders []cost      // by position: the least that it can cost
	cheapest  []*sequence // by position: the one that costs that, if it has a shortlist
	nodes     []cost      // by node: the least that the rest of a turn can cost
	losses    []cost      // by lossID
	fromState [][]cost    // by position and state: the least that further hits and the end can cost
}

func newBound(p *problem, w weights) *bound {
	return &bound{
		weights: w, prices: make([]cost, p.prices), defenders: make([]cost, len(p.defenders)),
		cheapest: make([]*sequence, len(p.defenders)), nodes: make([]cost, len(p.nodes)),
		losses: make([]cost, len(p.tables.losses)),
	}
}

// on returns a bound with the same weights and prices, for these shortlists.
func (b *bound) on(p *problem, lists []shortlist) *bound {
	other := newBound(p, b.weights)
	other.prices = b.prices
	other.update(p, lists)
	return other
}

// update works out the bound for its present weights and prices. Each defender chooses from
// its shortlist. Without those it buys a hit at a time, and may buy the same one again.
func (b *bound) update(p *problem, lists []shortlist) {
	for id := range b.losses {
		b.losses[id] = b.weights.of(&p.tables.losses[id])
	}
	b.least = 0
	for position, d := range p.defenders {
		switch {
		case lists == nil:
			b.defenders[position] = b.updateStates(p, d)
		case d.like != nil:
			b.cheapest[position], b.defenders[position] = b.cheapest[d.like.position], b.defenders[d.like.position]
		default:
			b.cheapest[position], b.defenders[position] = b.cheapestOf(p, lists[position])
		}
		b.least = min(impossible, b.least+b.defenders[position])
	}

	p.meter.Spend(len(p.nodes))
	b.nodes[noTurn] = impossible
	for id := firstNode; int(id) < len(p.nodes); id++ {
		n := &p.nodes[id]
		b.nodes[id] = min(b.nodes[n.otherwise], b.taking(n))
	}
	for _, a := range p.linked {
		b.least += b.nodes[a.root]
	}
	for _, t := range p.independent {
		b.least -= cost(t.supply) * b.prices[t.price]
	}
}

// taking returns the least that the rest of a turn can cost, with a node's hit in it.
func (b *bound) taking(n *node) cost {
	return b.losses[n.hit.loss] - b.prices[n.price] + b.nodes[n.taken]
}

func (b *bound) updateStates(p *problem, d *defender) cost {
	if len(b.fromState) == d.position {
		b.fromState = append(b.fromState, make([]cost, len(d.ends)))
	}
	p.meter.Spend((len(d.ends) + len(d.edges)) / 2)
	least := b.fromState[d.position]
	for s := 0; s < len(least); s += len(d.conditions) {
		end := b.weights.of(&d.ends[s])
		for c := range d.conditions {
			least[s+c] = end
		}
	}
	for i := range d.edges {
		e := &d.edges[i]
		least[e.from] = min(least[e.from], b.losses[e.loss]+b.prices[e.price]+least[e.to])
	}
	return least[d.start]
}

func (b *bound) costOf(q *sequence) cost {
	c := b.weights.of(&q.score)
	for _, price := range q.prices {
		c += b.prices[price]
	}
	return c
}

func (b *bound) cheapestOf(p *problem, list shortlist) (best *sequence, least cost) {
	p.meter.Spend(lookWork * len(list))
	least = impossible
	for _, q := range list {
		c := b.costOf(q)
		if c < least {
			best, least = q, c
		}
	}
	return best, least
}

// excess returns how much more a sequence costs than the cheapest for its defender.
func (b *bound) excess(position int, q *sequence) cost { return b.costOf(q) - b.defenders[position] }

// valueAt returns the highest value of a digit at which a plan costs no more than c.
// The bound must be for that digit, and the plan like best in those before it.
func (b *bound) valueAt(c cost, digit int, best score) int {
	best[digit] = 0
	return int((c - b.weights.of(&best)) >> unitBits)
}
