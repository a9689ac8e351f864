package polytopia

import (
	"cmp"
	"slices"
	"sort"
)

// The methods in this file set a position up. They are not moves, and each closes
// the open volley, whose targets it may have changed.

// Place is where a card stands.
type Place struct {
	Side  Side
	Index int
}

// At returns the card at a place.
func (f Field) At(p Place) Card { return f.Cards(p.Side)[p.Index] }

// Settled returns the field with no volley open.
func (f Field) Settled() Field {
	f.Volley = Volley{}
	return f
}

// With returns the field with the card at a place replaced.
func (f Field) With(p Place, c Card) Field {
	f = f.clone().Settled()
	f.Cards(p.Side)[p.Index] = c
	return f
}

// Insert returns the field with a card at a place, and the later ones moved up.
func (f Field) Insert(p Place, c Card) Field {
	return f.rearranged(p.Side, inserted(f.Cards(p.Side), p.Index, c), func(i int) int {
		if i >= p.Index {
			return i + 1
		}
		return i
	})
}

// Remove returns the field without the card at a place.
func (f Field) Remove(p Place) Field {
	return f.rearranged(p.Side, slices.Delete(slices.Clone(f.Cards(p.Side)), p.Index, p.Index+1), func(i int) int {
		switch {
		case i == p.Index:
			return -1
		case i > p.Index:
			return i - 1
		}
		return i
	})
}

// Swap returns the field with two cards of one side in each other's place.
func (f Field) Swap(side Side, a, b int) Field {
	cards := slices.Clone(f.Cards(side))
	cards[a], cards[b] = cards[b], cards[a]
	return f.rearranged(side, cards, func(i int) int {
		if i == a || i == b {
			return a + b - i
		}
		return i
	})
}

// rearranged replaces a side's cards. moved maps an old index to the new one, or to -1.
func (f Field) rearranged(side Side, cards []Card, moved func(int) int) Field {
	next := f.clone().Settled()
	next.Reaches = nil
	for _, r := range f.Reaches {
		if side == Attackers {
			r.Attacker = moved(r.Attacker)
		} else {
			r.Defender = moved(r.Defender)
		}
		if r.Attacker >= 0 && r.Defender >= 0 {
			next.Reaches = append(next.Reaches, r)
		}
	}
	sort.SliceStable(next.Reaches, func(i, j int) bool { return compareReaches(next.Reaches[i], next.Reaches[j]) < 0 })
	if side == Attackers {
		next.Attackers = cards
		return next
	}

	next.Defenders, next.Neighbours = cards, nil
	for _, pair := range f.Neighbours {
		if a, b := moved(pair[0]), moved(pair[1]); a >= 0 && b >= 0 {
			next = next.WithNeighbours(a, b, true)
		}
	}
	for i, c := range next.Attackers {
		if c.Attacks > 0 && c.LastTarget >= 0 {
			next.Attackers[i].LastTarget = moved(c.LastTarget)
		}
	}
	return next
}

// inserted returns a copy of a list with an item at an index. slices.Insert is many times the code for each type.
func inserted[T any](list []T, at int, item T) []T {
	next := make([]T, len(list)+1)
	copy(next, list[:at])
	copy(next[at+1:], list[at:])
	next[at] = item
	return next
}

func compareReaches(a, b Reach) int { return cmp.Or(a.Attacker-b.Attacker, a.Defender-b.Defender) }

// WithReach returns the field with the distance between two units set.
func (f Field) WithReach(r Reach) Field {
	i, found := slices.BinarySearchFunc(f.Reaches, r, compareReaches)
	f.Reaches = slices.Clone(f.Reaches)
	if found {
		f.Reaches = slices.Delete(f.Reaches, i, i+1)
	}
	if r.Distance != FullRange {
		f.Reaches = inserted(f.Reaches, i, r)
	}
	return f.Settled()
}

// WithNeighbours returns the field with two different defenders next to each other, or not.
func (f Field) WithNeighbours(a, b int, adjacent bool) Field {
	pair := Pair{min(a, b), max(a, b)}
	i, found := slices.BinarySearchFunc(f.Neighbours, pair, func(p, q Pair) int { return cmp.Or(p[0]-q[0], p[1]-q[1]) })
	switch {
	case adjacent && !found:
		f.Neighbours = inserted(f.Neighbours, i, pair)
	case found && !adjacent:
		f.Neighbours = slices.Delete(slices.Clone(f.Neighbours), i, i+1)
	}
	return f.Settled()
}

// Refreshed returns the field with every living attacker able to act again.
func (f Field) Refreshed() Field {
	f = f.clone().Settled()
	for i, c := range f.Attackers {
		if c.Standing() {
			f.Attackers[i].Progress = Progress{Recruit: c.Recruit}
		}
	}
	return f
}
