package tileplan

import "slices"

// The bound is a second, coarser relaxation, in which order does not count. Each attacker picks a role, and
// each defender a column. That they pick the same tokens is relaxed too, in Lagrange's way: the defender pays
// a price for each token, and the attacker earns it. Any prices give a true bound, and good ones a tight one.
//
// Each digit has prices of its own. They bound it among the plans that match the incumbent's earlier digits.

// boundDigits counts the digits that are bounded so. The rest are about the attackers' HP.
const boundDigits = aliveDigit

// priceUnit is the price of 1 in the digit bounded.
const priceUnit = 1 << 10

type amounts [boundDigits]int

// pricing is the Lagrange multipliers for one digit.
type pricing struct {
	digit   int
	prices  []int   // by token
	rates   amounts // of this digit and the earlier ones
	perKill []int   // by defender, from the rates
	perHP   []int
}

type bound struct {
	*model
	pricings []*pricing
	garrison mask // the defender on the demanded tile
	offers   table[*offer]
	bids     table[*bid]
	lastBids []*bid   // by defender
	onOffer  []uint64 // by defender: scratch
	costs    []int    // by column: scratch
}

// offer is an attacker's part of the bound.
type offer struct {
	open   mask
	earns  amounts
	tokens []defenderTokens
}

type defenderTokens struct {
	defender int
	bits     uint64
}

// bid is a defender's part of the bound.
type bid struct {
	key       key
	gains     amounts
	dies      bool
	mostHPOff int
}

func newBound(m *model) *bound {
	b := &bound{model: m, onOffer: make([]uint64, len(m.defenders)), lastBids: make([]*bid, len(m.defenders))}
	if m.take.Made {
		b.garrison = m.defenderOn(m.take.Tile)
	}
	for d := range boundDigits {
		if m.weight[d] != 0 {
			p := &pricing{digit: d, prices: make([]int, m.minted)}
			p.rates[d] = priceUnit
			b.pricings = append(b.pricings, p)
			b.spread(p)
		}
	}
	return b
}

// worth returns what the removal of a defender, and each HP off it, add to the digits.
func (b *bound) worth(d int) (kill, hp amounts) {
	unit := b.defenders[d].index
	kill[takenDigit], kill[starsDigit], kill[removedDigit] = flag(b.garrison.has(d)), b.start.Units[unit].Stars(), 1
	hp[targetDigit], hp[damageDigit] = flag(unit == b.target), 1
	return kill, hp
}

func (a *amounts) times(rates *amounts) (sum int) {
	for d, amount := range a {
		sum += amount * rates[d]
	}
	return sum
}

func (b *bound) spread(p *pricing) {
	p.perKill, p.perHP = p.perKill[:0], p.perHP[:0]
	for d := range b.defenders {
		kill, hp := b.worth(d)
		p.perKill, p.perHP = append(p.perKill, kill.times(&p.rates)), append(p.perHP, hp.times(&p.rates))
	}
}

// bestRole returns what an attacker earns at most, and by which role. No role is nil, and earns nothing.
func (b *bound) bestRole(p *pricing, f *form, open mask) (most int, best *role) {
	roles := f.prospects.roles
	b.spend(len(roles))
	for i := range roles {
		r := &roles[i]
		if r.targets&^open != 0 {
			continue
		}
		earns := -p.rates[unusedDigit] * flag(!f.used)
		for _, t := range r.tokens {
			earns += p.prices[t.id] * flag(open.has(t.defender))
		}
		if earns > most {
			most, best = earns, r
		}
	}
	return most, best
}

// bestColumn returns what a defender's column gains at most, after paying for its tokens.
func (b *bound) bestColumn(p *pricing, f *form, onOffer uint64, mayKill bool) (most int, best *column) {
	if f.columns == nil {
		f.columns = b.listColumns(f, false)
	}
	b.spend(1 + len(f.columns)/3)
	b.costs = slices.Grow(b.costs[:0], len(f.columns))[:len(f.columns)]
	perKill, perHP := p.perKill[f.slot], p.perHP[f.slot]
	best = &f.columns[0]
	for i := range f.columns {
		c := &f.columns[i]
		if c.tokens&^onOffer != 0 {
			continue
		}
		if b.costs[i] = 0; c.last != nil {
			b.costs[i] = b.costs[c.parent] + p.prices[c.last.id]
		}
		gain := perHP*(f.HP-int(c.hp)) - b.costs[i]
		if c.hp == 0 && mayKill {
			gain += perKill
		}
		if gain > most {
			most, best = gain, c
		}
	}
	return most, best
}

func (b *bound) offerOf(f *form, open mask) *offer {
	p := f.prospects
	if open &= p.sphere; p.offer != nil && p.offer.open == open {
		return p.offer
	}
	k := f.key.with(uint64(open))
	o, found := b.offers.get(k)
	if !found {
		o = &offer{open: open}
		for _, pricing := range b.pricings {
			o.earns[pricing.digit], _ = b.bestRole(pricing, f, open)
		}
		var bits [mostDefenders]uint64
		for _, r := range p.roles {
			for _, t := range r.tokens {
				bits[t.defender] |= t.bit * uint64(flag(r.targets&^open == 0))
			}
		}
		for rest := open; rest != 0; rest &= rest - 1 {
			o.tokens = append(o.tokens, defenderTokens{rest.first(), bits[rest.first()]})
		}
		b.spend(2*nodeWork + len(p.roles))
		b.offers.put(k, o, cacheSlots)
	}
	p.offer = o
	return o
}

func (b *bound) bidOf(f *form, onOffer uint64, mayKill bool) *bid {
	k := (f.key + key(flag(mayKill))).with(onOffer)
	if last := b.lastBids[f.slot]; last != nil && last.key == k {
		return last
	}
	it, found := b.bids.get(k)
	if !found {
		it = &bid{key: k}
		for _, p := range b.pricings {
			it.gains[p.digit], _ = b.bestColumn(p, f, onOffer, mayKill)
		}
		for i := range f.columns {
			if c := &f.columns[i]; c.tokens&^onOffer == 0 {
				it.mostHPOff = max(it.mostHPOff, f.HP-int(c.hp))
			}
		}
		if it.dies = it.mostHPOff == f.HP; it.dies && !mayKill {
			it.dies, it.mostHPOff = false, f.HP-1
		}
		b.spend(nodeWork + len(f.columns)/4)
		b.bids.put(k, it, 4*cacheSlots)
	}
	b.lastBids[f.slot] = it
	return it
}

// digitsAt returns the bounded digits of a node. The demanded tile counts as taken once it is clear.
func (b *bound) digitsAt(n *node) (at amounts) {
	for _, p := range b.pricings {
		at[p.digit] = b.digit(n.score, p.digit)
	}
	at[takenDigit] = flag(b.garrison&n.standing == 0)
	return at
}

// promise reports whether a state might lead to a plan that beats the incumbent, and how likely that seems.
func (b *bound) promise(s *state, n *node, toBeat *incumbent) (appeal int, might bool) {
	open, mayKill := n.standing&^n.closed, n.closed == 0
	var priced amounts
	var exposed mask
	hope, holds := score(0), n.converted&b.garrison != 0
	for _, slot := range s.active {
		f := s.attackers[slot]
		p := f.prospects
		if hope, holds = hope+p.hope, holds || p.holds; p.sphere&open == 0 {
			continue
		}
		o := b.offerOf(f, open)
		for _, pricing := range b.pricings {
			priced[pricing.digit] += o.earns[pricing.digit]
		}
		for _, t := range o.tokens {
			b.onOffer[t.defender] |= t.bits
		}
		exposed |= o.open
	}
	sofar := b.digitsAt(n)
	plain := sofar // with every token free
	for ; exposed != 0; exposed &= exposed - 1 {
		d := exposed.first()
		f := s.defenders[d]
		it := b.bidOf(f, b.onOffer[d], mayKill)
		b.onOffer[d] = 0
		for _, pricing := range b.pricings {
			priced[pricing.digit] += it.gains[pricing.digit]
		}
		plain[damageDigit] += it.mostHPOff
		plain[targetDigit] += it.mostHPOff * flag(f.index == b.target)
		if it.dies {
			plain[takenDigit] += flag(b.garrison.has(d))
			plain[starsDigit] += b.start.Units[f.index].Stars()
			plain[removedDigit]++
		}
	}
	plain[takenDigit] *= flag(holds)

	decided := false
	for _, p := range b.pricings {
		d, want := p.digit, toBeat.digits[p.digit]
		sofar[d] -= want
		appeal = priced[d] + sofar.times(&p.rates) // over the incumbent's digit
		if decided {
			continue
		}
		if appeal < 0 || plain[d] < want {
			return 0, false
		}
		decided = appeal >= priceUnit && plain[d] > want
	}
	const lowDigits = damageDigit
	return appeal, decided || b.weight[lowDigits] != 0 && n.score%b.weight[lowDigits]+hope > toBeat.score%b.weight[lowDigits]
}
