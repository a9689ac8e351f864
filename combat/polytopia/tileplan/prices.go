package tileplan

// tune looks for the prices that give the tightest bound at the root, by subgradient descent.
func (b *bound) tune(root *node, toBeat *incumbent, rounds int) {
	for _, p := range b.pricings {
		b.descend(p, root, toBeat, rounds)
	}
	b.offers, b.bids = table[*offer]{}, table[*bid]{}
	clear(b.lastBids)
	for _, f := range b.forms {
		if f.prospects != nil {
			f.prospects.offer = nil
		}
	}
}

// descend takes Polyak's steps towards the incumbent's digit, and shorter ones when they do not help.
func (b *bound) descend(p *pricing, root *node, toBeat *incumbent, rounds int) {
	const patience, fullStride = 5, 1 << 10
	slope, heading := make([]int, len(p.prices)), make([]int, len(p.prices)+boundDigits)
	bestPrices, bestRates := make([]int, len(p.prices)), p.rates
	least, stride, stalled := 0, fullStride, 0
	for round := 0; round < rounds && stride > 0 && !b.stopped; round++ {
		excess, surplus := b.excess(p, root, toBeat, slope)
		if stalled++; round == 0 || excess < least {
			least, stalled, bestRates = excess, 0, p.rates
			copy(bestPrices, p.prices)
		} else if stalled == patience {
			stride, stalled = stride*2/3, 0
		}
		if excess <= 0 {
			break
		}
		// Some of the last heading is kept, which damps the zigzag.
		const scale = 16
		length := 1
		for i := range heading {
			along := 0
			if d := i - len(slope); d < 0 {
				along = slope[i]
			} else if d < p.digit && b.weight[d] != 0 && (surplus[d] < 0 || p.rates[d] > 0) {
				along = surplus[d]
			}
			heading[i] = along*scale + heading[i]*2/3
			length += heading[i] * heading[i]
		}
		step := func(i int) int { return excess * stride * scale * heading[i] / length * 3 / fullStride }
		for _, list := range b.tokens {
			for _, t := range list {
				// A chain needs its kills, so it may pay for them.
				if p.prices[t.id] -= step(t.id); !t.finishes {
					p.prices[t.id] = max(0, p.prices[t.id])
				}
			}
		}
		for d := range p.digit {
			p.rates[d] = max(0, p.rates[d]-step(len(slope)+d))
		}
		b.spread(p)
		b.spend(len(heading) + 2*len(b.defenders))
	}
	p.prices, p.rates = bestPrices, bestRates
	b.spread(p)
}

// excess returns how far the bound at the root lies over the incumbent's digit, and its subgradient:
// for each token, how much more is sold than bought, and for each digit, the surplus over the incumbent's.
func (b *bound) excess(p *pricing, root *node, toBeat *incumbent, slope []int) (excess int, surplus amounts) {
	clear(slope)
	surplus = b.digitsAt(root)
	for d := range surplus {
		surplus[d] -= toBeat.digits[d]
	}
	excess = surplus.times(&p.rates)
	for _, a := range b.attackers {
		earns, r := b.bestRole(p, a, b.all)
		if excess += earns; r != nil {
			surplus[unusedDigit] -= flag(!a.used)
			for _, t := range r.tokens {
				slope[t.id]++
			}
		}
	}
	for d, f := range b.defenders {
		gain, c := b.bestColumn(p, f, ^uint64(0), true)
		excess += gain
		kill, hp := b.worth(d)
		for digit := range surplus {
			surplus[digit] += kill[digit]*flag(c.hp == 0) + hp[digit]*(f.HP-int(c.hp))
		}
		for ; c.last != nil; c = &f.columns[c.parent] {
			slope[c.last.id]--
		}
	}
	return excess, surplus
}
