package tileplan

import "slices"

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

// share is one unit's part of the bound, worked out for each digit when it is first needed.
type share struct {
	form   *form
	known  uint
	amount [digitCount]int32
}

// offer is an attacker's share.
type offer struct {
	share
	open   mask
	tokens []defenderTokens
	health int // the most that it might gain
}

type defenderTokens struct {
	defender int
	bits     uint64
}

// bid is a defender's share.
type bid struct {
	share
	onOffer   uint64
	mayKill   bool
	mostHPOff int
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

// roleGain returns the most that a role adds to the digits, apart from its hits.
func (b *bound) roleGain(f *form, promotes, explodes bool) (gain digits) {
	gain[unusedDigit] = -flag(!f.used)
	if promotes {
		gain[healthDigit] = f.Promoted().HP - f.health
	}
	if explodes && f.health > 0 {
		gain[safeDigit], gain[starsDigit], gain[aliveDigit], gain[healthDigit] = -1, -b.starsOf(f), -1, -f.health
	}
	return gain
}

// columnGain returns the most that a column adds to the digits.
func (b *bound) columnGain(f *form, hpOff int, dies bool, w wound) (gain digits) {
	gain[damageDigit], gain[targetDigit] = hpOff, hpOff*flag(f.index == b.target)
	gain[aliveDigit], gain[healthDigit], gain[starsDigit] = -int(w.deaths), -int(w.hpLost), -int(w.stars)
	if gain[safeDigit] = gain[aliveDigit]; dies {
		gain[takenDigit], gain[removedDigit] = flag(b.garrison.has(f.slot)), 1
		gain[starsDigit] += b.starsOf(f)
	}
	return gain
}

// bestRole returns what an attacker earns at most, and by which role. No role is nil, and earns nothing.
func (b *bound) bestRole(p *pricing, f *form, open mask) (most int, best *role) {
	roles := f.prospects.roles
	b.spend(3 + f.prospects.listed/3)
	plain, promoting, exploding := b.roleGain(f, false, false), b.roleGain(f, true, false), b.roleGain(f, false, true)
	bases := [...]int{plain.times(&p.rates), promoting.times(&p.rates), exploding.times(&p.rates)}
	for i := range roles {
		r := &roles[i]
		if r.targets&^open != 0 {
			continue
		}
		earns := bases[max(flag(r.promotes), 2*flag(r.explodes))]
		for _, t := range r.tokens {
			earns += p.prices[t.id] * flag(open.has(t.defender))
		}
		if earns > most {
			most, best = earns, r
		}
	}
	return most, best
}

func (b *bound) columnsOf(f *form) []column {
	if f.columns == nil {
		f.columns = b.listColumns(f, false)
		b.size += len(f.columns)
	}
	return f.columns
}

// bestColumn returns what a defender's column gains at most, after paying for its tokens.
func (b *bound) bestColumn(p *pricing, f *form, onOffer uint64, mayKill bool) (most int, best *column) {
	columns := b.columnsOf(f)
	b.spend(3 + len(columns)/3)
	b.costs = slices.Grow(b.costs[:0], len(columns))[:len(columns)]
	hurt, killed := b.columnGain(f, 1, false, wound{}), b.columnGain(f, 0, mayKill, wound{})
	perHP, perKill, rates := hurt.times(&p.rates), killed.times(&p.rates), &p.rates
	best, perDeath := &columns[0], rates[safeDigit]+rates[aliveDigit]
	for i := range columns {
		c := &columns[i]
		if c.tokens&^onOffer != 0 {
			continue
		}
		if b.costs[i] = 0; c.last != nil {
			b.costs[i] = b.costs[c.parent] + p.prices[c.last.id]
		}
		gain := perHP*(f.HP-int(c.hp)) + perKill*flag(c.hp == 0) - b.costs[i] -
			rates[starsDigit]*int(c.stars) - perDeath*int(c.deaths) - rates[healthDigit]*int(c.hpLost)
		if gain > most {
			most, best = gain, c
		}
	}
	return most, best
}

func (b *bound) offerOf(f *form, open mask) *offer {
	p := f.prospects
	open &= p.sphere
	if last := b.lastOffers[f.slot]; last != nil && last.form == f && last.open == open {
		return last
	}
	k := f.key.with(uint64(open))
	o, found := b.offers.get(k)
	if !found {
		o = &offer{share: share{form: f}, open: open}
		var bits [mostDefenders]uint64
		for i := range p.roles {
			if r := &p.roles[i]; r.targets&^open == 0 {
				for _, t := range r.tokens {
					bits[t.defender] |= t.bit
				}
				if r.promotes {
					o.health = b.roleGain(f, true, false)[healthDigit]
				}
			}
		}
		for rest := open; rest != 0; rest &= rest - 1 {
			o.tokens = append(o.tokens, defenderTokens{rest.first(), bits[rest.first()]})
		}
		b.spend(2*nodeWork + p.listed/3)
		b.offers.put(k, o, cacheSlots)
	}
	b.lastOffers[f.slot] = o
	return o
}

func (b *bound) bidOf(f *form, onOffer uint64, mayKill bool) *bid {
	if last := b.lastBids[f.slot]; last != nil && last.form == f && last.onOffer == onOffer && last.mayKill == mayKill {
		return last
	}
	k := (f.key + key(flag(mayKill))).with(onOffer)
	it, found := b.bids.get(k)
	if !found {
		it = &bid{share: share{form: f}, onOffer: onOffer, mayKill: mayKill}
		columns := b.columnsOf(f)
		for i := range columns {
			if c := &columns[i]; c.tokens&^onOffer == 0 {
				it.mostHPOff = max(it.mostHPOff, f.HP-max(int(c.hp), flag(!mayKill)))
			}
		}
		b.spend(nodeWork + len(columns)/4)
		b.bids.put(k, it, 2*cacheSlots)
	}
	b.lastBids[f.slot] = it
	return it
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
	b.spend(2 + len(b.offersNow)/2)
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
