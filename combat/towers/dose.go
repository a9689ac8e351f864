package towers

// dose is a burn, a poison or an acid that one tower has put on a unit.
type dose struct {
	strength int64
	until    instant
	tower    int
}

// doses are the doses of one kind on a unit, of which only the strongest works.
// All of a kind last equally long, so they are kept from the strongest and oldest
// to the weakest and newest, and a weaker one takes over when a stronger runs out.
type doses []dose

func (d *doses) add(next dose) {
	n := len(*d)
	for n > 0 && (*d)[n-1].strength <= next.strength {
		n--
	}
	if n == 0 || (*d)[n-1].until < next.until {
		*d = append((*d)[:n], next)
	}
}

func (d *doses) strongest(now instant) dose {
	for len(*d) > 0 {
		if first := (*d)[0]; now < first.until {
			return first
		}
		*d = (*d)[:copy(*d, (*d)[1:])]
	}
	return dose{}
}

func (t *tower) lingers() bool { return t.burn > 0 || t.poison > 0 || t.Acid > 0 }

// dose puts a tower's lingering effects on a unit, each for one tick at least.
func (b *Battle) dose(t *tower, u *unit) {
	until := func(lasts Millis) instant { return b.now + max(lasts, b.rules.Tick).instant() }
	if t.burn > 0 {
		u.burns.add(dose{t.burn, until(b.rules.BurnLasts), t.index})
	}
	if t.poison > 0 {
		u.poison.add(dose{t.poison, until(b.rules.PoisonLasts), t.index})
	}
	if t.Acid > 0 {
		u.acid.add(dose{int64(t.Acid), until(b.rules.AcidLasts), t.index})
	}
}

// suffer takes a tick's worth of burn and of poison.
func (b *Battle) suffer(u *unit) {
	for _, kind := range [...]*doses{&u.burns, &u.poison} {
		if d := kind.strongest(b.now); d.strength > 0 {
			span := (min(d.until, b.tickEnd()) - b.now).millis()
			b.wound(&b.towers[d.tower], u, d.strength*int64(span)/int64(Second))
		}
	}
}
