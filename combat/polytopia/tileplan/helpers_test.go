package tileplan_test

import (
	"iter"
	"net/url"
	"testing"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// version124 is the rule set whose numbers these tests fix.
var version124, _ = polytopia.RulesLabelled("124")

// position reads the keys of a link.
func position(t testing.TB, keys string) *tiles.Position {
	t.Helper()
	values, err := url.ParseQuery(keys)
	if err != nil {
		t.Fatal(err)
	}
	p, err := notation.ReadPosition(version124, values.Get)
	if err != nil {
		t.Fatalf("%s: %v", keys, err)
	}
	return &p
}

func keysOf(p *tiles.Position) (keys string) {
	notation.WritePosition(*p, func(key, text string) { keys += key + "=" + text + "&" })
	return keys
}

func tile(t testing.TB, name string) tiles.Tile {
	t.Helper()
	at, err := notation.ReadTile(name)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

// played returns the position after some steps, and which units took one. It is nil if one is refused.
func played(p *tiles.Position, steps []tiles.Step) (after *tiles.Position, used uint64) {
	for _, step := range steps {
		if unit := p.UnitAt(step.From); unit != tiles.NoUnit && step.Kind != tiles.EndTurn {
			used |= 1 << unit
		}
		next, _, err := p.Take(step)
		if err != nil {
			return nil, 0
		}
		p = &next
	}
	return p, used
}

// last returns what a search yields last, within so many slices.
func last[T any](search iter.Seq[T], slices int) (result T) {
	for result = range search {
		if slices--; slices == 0 {
			break
		}
	}
	return result
}

// sweep returns how many cases a long test takes, which is a tenth in a short run.
func sweep(cases int) int {
	if testing.Short() {
		return cases / 10
	}
	return cases
}
