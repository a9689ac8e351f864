package tileplan

import "slices"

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
	b.Spend(3 + f.prospects.listed/3)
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
	b.Spend(3 + len(columns)/3)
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
		b.Spend(2*nodeWork + p.listed/3)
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
		b.Spend(nodeWork + len(columns)/4)
		b.bids.put(k, it, 2*cacheSlots)
	}
	b.lastBids[f.slot] = it
	return it
}
