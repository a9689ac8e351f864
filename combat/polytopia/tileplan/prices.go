package tileplan

import "slices"

// tune replaces the market with one whose prices give a tighter bound at the root, by subgradient descent.
func (t *tree) tune(rounds int) {
	const farAhead = 3 * priceUnit // so far that the attackers' digits will seldom be asked for
	tuned, decided := newMarket(t.model), false
	t.gather(&t.state, &t.root)
	for _, p := range t.pricings {
		if !decided || p.digit <= damageDigit {
			p = &pricing{p.digit, slices.Clone(p.prices), p.rates}
			excess := t.descend(p, rounds)
			decided, rounds = excess >= farAhead, rounds*flag(excess >= 0)
		}
		tuned.pricings = append(tuned.pricings, p)
	}
	t.market = tuned
}

// descend takes Polyak's steps towards the incumbent's digit, and shorter ones when they do not help.
func (t *tree) descend(p *pricing, rounds int) (least int) {
	const patience, fullStride = 4, 1 << 10
	slope, heading := make([]int, len(p.prices)), make([]int, len(p.prices)+digitCount)
	bestPrices, bestRates := make([]int, len(p.prices)), p.rates
	stride, stalled := fullStride, 0
	for round := 0; round < rounds && stride > 0 && !t.Stopped; round++ {
		excess, surplus := t.excess(p, slope)
		if stalled++; round == 0 || excess < least {
			least, stalled, bestRates = excess, 0, p.rates
			copy(bestPrices, p.prices)
		} else if stalled == patience {
			stride, stalled = stride*4/5, 0
		}
		if excess < 0 {
			break
		}
		// Some of the last heading is kept, which damps the zigzag.
		const scale = 16
		length := 1
		for i := range heading {
			along := 0
			if d := i - len(slope); d < 0 {
				along = slope[i]
			} else if d < p.digit && t.weight[d] != 0 && (surplus[d] < 0 || p.rates[d] > 0) {
				along = surplus[d]
			}
			heading[i] = along*scale + heading[i]*4/5
			length += heading[i] * heading[i]
		}
		step := func(i int) int {
			return (excess + priceUnit/2) * stride * scale * heading[i] / length / fullStride
		}
		for _, list := range t.tokens {
			for _, token := range list {
				// A chain needs its kills, so it may pay for them.
				if p.prices[token.id] -= step(token.id); !token.finishes || t.roamers[token.attacker] {
					p.prices[token.id] = max(0, p.prices[token.id])
				}
			}
		}
		for d := range p.digit {
			p.rates[d] = max(0, p.rates[d]-step(len(slope)+d))
		}
		t.Spend(len(heading) + 2*len(t.state.defenders))
	}
	p.prices, p.rates = bestPrices, bestRates
	return least
}

// excess returns how far the bound at the root lies over the incumbent's digit, and its subgradient:
// for each token, how much more is sold than bought, and for each digit, the surplus over the incumbent's.
func (t *tree) excess(p *pricing, slope []int) (excess int, surplus digits) {
	clear(slope)
	add := func(gain digits, sign int) {
		for d := range gain {
			surplus[d] += sign * gain[d]
		}
	}
	add(t.digitsAt(&t.state, &t.root), 1)
	add(t.best.digits, -1)
	excess = surplus.times(&p.rates)
	for _, o := range t.offersNow {
		f := o.form
		earns, r := t.bestRole(p, f, o.open)
		if excess += earns; r != nil {
			add(t.roleGain(f, r.promotes, r.explodes), 1)
			for _, token := range r.tokens {
				slope[token.id] += flag(o.open.has(token.defender))
			}
		}
	}
	for _, it := range t.bidsNow {
		f := it.form
		gain, c := t.bestColumn(p, f, it.onOffer, it.mayKill)
		excess += gain
		add(t.columnGain(f, f.HP-int(c.hp), c.hp == 0 && it.mayKill, c.wound), 1)
		for ; c.last != nil; c = &f.columns[c.parent] {
			slope[c.last.id]--
		}
	}
	return excess, surplus
}
