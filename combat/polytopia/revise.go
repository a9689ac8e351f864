package polytopia

import "slices"

// WithoutFallen returns the field without the cards of dead and converted units.
func (f Field) WithoutFallen() Field {
	for _, side := range [...]Side{Attackers, Defenders} {
		var standing []Card
		moved := make([]int, len(f.Cards(side)))
		for i, c := range f.Cards(side) {
			if moved[i] = -1; c.Standing() {
				moved[i], standing = len(standing), append(standing, c)
			}
		}
		f = f.rearranged(side, standing, func(i int) int { return moved[i] })
	}
	return f
}

// Revised returns the field with a side's standing cards as a typed line gives them, and the index that each
// of those then has. A card that is still there keeps what a line cannot hold, such as its reach, its
// neighbours and what it has done. The fallen, whom a line leaves out, keep their places.
func (f Field) Revised(side Side, typed []Card) (next Field, indexes []int) {
	old := f.Cards(side)
	var cards []Card
	take := func(c Card) { indexes, cards = append(indexes, len(cards)), append(cards, c) }
	moved := make([]int, len(old))
	for i, match := range matches(old, typed) {
		switch {
		case !old[i].Standing():
			moved[i], cards = len(cards), append(cards, old[i])
		case match < 0:
			moved[i] = -1
		default:
			for len(indexes) < match {
				take(typed[len(indexes)])
			}
			moved[i] = len(cards)
			take(typed[match].inheriting(old[i]))
		}
	}
	for len(indexes) < len(typed) {
		take(typed[len(indexes)])
	}
	return f.rearranged(side, cards, func(i int) int { return moved[i] }), indexes
}

// inheriting returns a typed card with what a line cannot say of the card that it was.
func (c Card) inheriting(old Card) Card {
	if c.Progress = old.Progress; !c.Veteran {
		c.Kills = old.Kills
	}
	if c.Retaliation == DefaultRetaliation && old.Retaliation == ByRange {
		c.Retaliation = ByRange
	}
	return c
}

// matches gives each old card the index of the typed card that it has become, or -1. It is a longest
// common subsequence by kind, in which an unchanged card counts for more than an edited one.
func matches(old, typed []Card) []int {
	likeness := func(i, j int) int16 {
		switch {
		case old[i].Kind != typed[j].Kind || !old[i].Standing():
			return 0
		case old[i].HP == typed[j].HP && old[i] == typed[j].inheriting(old[i]):
			return 3
		}
		return 2
	}
	width := len(typed) + 1
	best := make([]int16, (len(old)+1)*width) // for the cards from i and from j on
	for i := range slices.Backward(old) {
		for j := range slices.Backward(typed) {
			at := i*width + j
			best[at] = max(best[at+1], best[at+width], likeness(i, j)+best[at+width+1])
		}
	}
	found := slices.Repeat([]int{-1}, len(old))
	for i, j := 0, 0; i < len(old) && j < len(typed); {
		switch at, like := i*width+j, likeness(i, j); {
		case like > 0 && best[at] == like+best[at+width+1]:
			found[i], i, j = j, i+1, j+1
		case best[at] == best[at+width]:
			i++
		default:
			j++
		}
	}
	return found
}
