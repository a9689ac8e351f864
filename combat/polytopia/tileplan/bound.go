package tileplan

// The bound is a second, coarser relaxation, in which order does not count. Each attacker picks a role, and
// each defender a column. That they pick the same tokens is relaxed too, in Lagrange's way: the defender pays
// a price for each token, and the attacker earns it. Any prices give a true bound, and good ones a tight one.
//
// Each digit has prices of its own. They bound it among the plans that match the incumbent's earlier digits.

// priceUnit is the price of 1 in the digit bounded.
const priceUnit = 1 << 10

// pricing is the Lagrange multipliers for one digit.
type pricing struct {
	digit  int
	prices []int  // by token
	rates  digits // of this digit and the earlier ones
}

// market is the prices for all digits, and the shares that follow from them.
type market struct {
	pricings   []*pricing
	offers     table[*offer]
	bids       table[*bid]
	lastOffers []*offer // by attacker
	lastBids   []*bid   // by defender
}

type bound struct {
	*model
	*market
	garrison mask // the defender on the demanded tile

	// Scratch.
	onOffer   []uint64 // by defender
	costs     []int    // by column
	offersNow []*offer
	bidsNow   []*bid
}

func newMarket(m *model) *market {
	return &market{lastOffers: make([]*offer, len(m.attackers)), lastBids: make([]*bid, len(m.defenders))}
}

func newBound(m *model) *bound {
	b := &bound{model: m, market: newMarket(m), onOffer: make([]uint64, len(m.defenders))}
	if m.take.Made {
		b.garrison = m.defenderOn(m.take.Tile)
	}
	for d, weight := range m.weight {
		if weight != 0 {
			p := &pricing{digit: d, prices: make([]int, m.tokenCount)}
			p.rates[d] = priceUnit
			b.pricings = append(b.pricings, p)
		}
	}
	return b
}

func (a *digits) times(rates *digits) (sum int) {
	for d := range a {
		sum += a[d] * rates[d]
	}
	return sum
}

// digitsAt returns the digits of a node, with all that healers might add.
// The demanded tile counts as taken once it is clear.
func (b *bound) digitsAt(s *state, n *node) digits {
	at := b.split(n.score)
	at[takenDigit] = flag(b.garrison&n.standing == 0)
	for _, slot := range s.active {
		at[healthDigit] += s.attackers[slot].prospects.cure
	}
	return at
}

// gather collects the shares of a state, and returns the most that each digit could gain if every token were free.
func (b *bound) gather(s *state, n *node) (gain digits, holds bool) {
	open := n.standing &^ n.closed
	b.offersNow, b.bidsNow = b.offersNow[:0], b.bidsNow[:0]
	var exposed mask
	for _, slot := range s.active {
		f := s.attackers[slot]
		if holds = holds || f.prospects.holds; f.prospects.sphere&open != 0 {
			o := b.offerOf(f, open)
			for _, t := range o.tokens {
				b.onOffer[t.defender] |= t.bits
			}
			b.offersNow, exposed = append(b.offersNow, o), exposed|o.open
			gain[healthDigit] += o.health
		}
	}
	for ; exposed != 0; exposed &= exposed - 1 {
		d := exposed.first()
		f := s.defenders[d]
		it := b.bidOf(f, b.onOffer[d], !n.final)
		b.bidsNow, b.onOffer[d] = append(b.bidsNow, it), 0
		gain[damageDigit] += it.mostHPOff
		gain[targetDigit] += it.mostHPOff * flag(f.index == b.target)
		if it.mostHPOff == f.HP {
			gain[takenDigit] += flag(b.garrison.has(d))
			gain[starsDigit] += b.starsOf(f)
			gain[removedDigit]++
		}
	}
	return gain, holds || n.converted&b.garrison != 0
}

// priced adds up the shares that were gathered.
func (b *bound) priced(p *pricing) (sum int) {
	bit := uint(1) << p.digit
	b.Spend(2 + len(b.offersNow)/2)
	for _, o := range b.offersNow {
		if o.known&bit == 0 {
			earns, _ := b.bestRole(p, o.form, o.open)
			o.amount[p.digit], o.known = int32(earns), o.known|bit
		}
		sum += int(o.amount[p.digit])
	}
	for _, it := range b.bidsNow {
		if it.known&bit == 0 {
			gain, _ := b.bestColumn(p, it.form, it.onOffer, it.mayKill)
			it.amount[p.digit], it.known = int32(gain), it.known|bit
		}
		sum += int(it.amount[p.digit])
	}
	return sum
}

// promise reports whether a state might lead to a plan that beats the incumbent. The higher its appeal, the likelier.
func (b *bound) promise(s *state, n *node, toBeat *incumbent) (appeal int, might bool) {
	const lesserDigit = 1 << 20
	gain, holds := b.gather(s, n)
	lead := b.digitsAt(s, n)
	if !holds {
		lead[takenDigit], gain[takenDigit] = 0, 0
	}
	for d := range lead {
		lead[d] -= toBeat.digits[d]
	}
	for _, p := range b.pricings {
		d := p.digit
		if might && (d > damageDigit || d < damageDigit && b.weight[damageDigit] != 0) {
			continue // the damage says enough of how promising it is
		}
		if !might && lead[d]+gain[d] < 0 {
			return 0, false
		}
		excess := b.priced(p) + lead.times(&p.rates)
		if !might && excess < 0 {
			return 0, false
		}
		if appeal += excess * flag(might); !might && excess >= priceUnit && lead[d]+gain[d] > 0 {
			appeal, might = excess-lesserDigit*max(0, d-damageDigit), true
		}
	}
	return appeal, might
}
