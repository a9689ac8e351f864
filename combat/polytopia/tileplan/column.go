package tileplan

// column is a set of tokens on one defender, and the least that they leave of it in any order.
type column struct {
	tokens uint64
	parent int32 // the column without the last token
	last   *token
	wound
	finished bool
}

// listColumns lists the sets of tokens on a defender, up to those that kill it. The first is the empty one.
// With untilDeath it stops at the first that kills.
func (m *model) listColumns(f *form, untilDeath bool) []column {
	columns := []column{{wound: wound{hp: int16(f.HP), poisoned: f.Poisoned}}}
	var places table[int32]
	for i := 0; i < len(columns); i++ {
		from := columns[i]
		m.Spend(2 * len(m.tokens[f.slot]))
		for _, t := range m.tokens[f.slot] {
			// A real hit may be weaker than its token, so a chain can finish what the tokens have killed.
			if from.tokens&t.rivals != 0 || from.finished || from.hp == 0 && !t.finishes {
				continue
			}
			next := column{from.tokens | t.bit, int32(i), t, from.wound, t.finishes}
			if from.hp > 0 {
				next.wound = m.after(t, f, from.wound)
			}
			k := key(0).with(next.tokens)
			switch place, found := places.get(k); {
			case t.finishes && next.hp > 0:
			case len(columns) >= m.mostColumns || t.bit == 0:
				return m.freeDeath(f, columns[0])
			case untilDeath && next.hp == 0:
				return append(columns, next)
			case !found:
				places.put(k, int32(len(columns)), memoSlots)
				columns = append(columns, next)
			default:
				c := &columns[place]
				c.hp, c.deaths = min(c.hp, next.hp), min(c.deaths, next.deaths)
				c.hpLost, c.stars = min(c.hpLost, next.hpLost), min(c.stars, next.stars)
			}
		}
	}
	return columns
}

// freeDeath returns the columns of a defender that dies to no token, or to any one that finishes.
func (m *model) freeDeath(f *form, empty column) []column {
	columns := []column{empty, {}}
	for _, t := range m.tokens[f.slot] {
		if t.finishes { // its price may be below zero, which the defender must be able to collect
			columns = append(columns, column{tokens: t.bit, last: t})
		}
	}
	return columns
}

// findMortals finds the defenders that might be removed, and the attackers' first prospects.
// Each death may open the way to more, so it starts with none, and goes on until no more are found.
func (m *model) findMortals() {
	m.tokens, m.roamers = make([][]*token, len(m.defenders)), make([]bool, len(m.attackers))
	for grew := m.all; !m.sealed; {
		for _, a := range m.attackers {
			if a.prospects == nil || a.prospects.near&grew != 0 {
				a.prospects = m.foresee(a)
			}
		}
		m.findRivals()
		grew = 0
		for rest := m.all &^ m.mortal; rest != 0; rest &= rest - 1 {
			columns := m.listColumns(m.defenders[rest.first()], true)
			grew |= mask(flag(columns[len(columns)-1].hp == 0)) << rest.first()
		}
		m.mortal, m.sealed = m.mortal|grew, grew == 0
	}
}
