package plan

const (
	mostCost   = cost(1) << 55
	impossible = cost(1) << 56 // of a turn that does not exist. Sums of a few stay in range
)

// bound gives a cost that no plan can go below, from any point of the sweep.
//
// It is a Lagrangian relaxation. Each hit has a price. Each defender buys whatever hits serve
// best, as often as it likes, and each attacker sells the turn that earns most. A real plan
// pays just what it earns, so it cannot cost less than they all do apart, whatever the prices.
type bound struct {
	weights weights
	prices  []cost

	losses    []cost   // by lossID
	ends      [][]cost // by position and state: of leaving the defender so
	defenders [][]cost // by position and state: the least that it can come to from there
	attackers []cost   // by node: the least that the rest of the turn can come to
	takes     []cost   // by node: the same with its hit taken, but not paid for
	atStart   cost

	limit cost // a sweep looks only for plans that cost no more
}

func newBound(p *problem) *bound {
	b := &bound{
		prices: make([]cost, p.prices), losses: make([]cost, len(p.tables.losses)),
		attackers: make([]cost, len(p.nodes)), takes: make([]cost, len(p.nodes)),
	}
	for _, d := range p.defenders {
		b.ends, b.defenders = append(b.ends, make([]cost, len(d.ends))), append(b.defenders, make([]cost, len(d.ends)))
	}
	return b
}

// update works out the tables for the present weights and prices.
func (b *bound) update(p *problem) {
	for id := range b.losses {
		b.losses[id] = b.weights.of(&p.tables.losses[id])
	}
	b.atStart = 0
	for position, d := range p.defenders {
		p.meter.Spend(len(d.ends) + len(d.edges)/edgesPerWork)
		ends, least := b.ends[position], b.defenders[position]
		for s := 0; s < len(ends); s += len(d.conditions) {
			end := b.weights.of(&d.ends[s])
			for c := range d.conditions {
				ends[s+c], least[s+c] = end, end
			}
		}
		for _, e := range d.edges {
			least[e.from] = min(least[e.from], b.losses[e.loss]+b.prices[e.price]+least[e.to])
		}
		b.atStart += least[d.start]
	}

	p.meter.Spend(len(p.nodes))
	b.attackers[noTurn] = impossible
	for id := firstNode; int(id) < len(p.nodes); id++ {
		n := &p.nodes[id]
		b.takes[id] = b.losses[n.hit.loss] + b.attackers[n.taken]
		b.attackers[id] = min(b.attackers[n.otherwise], b.takes[id]-b.prices[n.price])
	}
	for _, a := range p.attackers {
		b.atStart += b.attackers[a.root]
	}
}

// relaxedPlan returns the score of what the defenders buy and the attackers sell,
// and adds to demand, for each price, how many more hits are bought than sold.
func (b *bound) relaxedPlan(p *problem, demand []float64) score {
	var total score
	for position, d := range p.defenders {
		ends, least, s := b.ends[position], b.defenders[position], d.start
		for i := len(d.edges) - 1; least[s] != ends[s]; i-- {
			e := &d.edges[i]
			if e.from == s && least[s] == b.losses[e.loss]+b.prices[e.price]+least[e.to] {
				demand[e.price]++
				total, s = total.plus(p.tables.losses[e.loss]), e.to
			}
		}
		total = total.plus(d.ends[s])
	}
	for _, a := range p.attackers {
		for id := a.root; id != finished; {
			n := &p.nodes[id]
			if b.attackers[id] == b.attackers[n.otherwise] {
				id = n.otherwise
				continue
			}
			demand[n.price]--
			total, id = total.plus(p.tables.losses[n.hit.loss]), n.taken
		}
	}
	return total
}
