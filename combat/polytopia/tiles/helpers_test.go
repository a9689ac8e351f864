package tiles_test

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"battlecalc/combat/polytopia"
	. "battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// version124 is the rule set whose numbers these tests fix.
var version124, _ = polytopia.RulesLabelled("124")

// position reads the keys of a link.
func position(t testing.TB, keys string) Position {
	t.Helper()
	values, err := url.ParseQuery(keys)
	if err != nil {
		t.Fatal(err)
	}
	p, err := notation.ReadPosition(version124, values.Get)
	if err != nil {
		t.Fatalf("%s: %v", keys, err)
	}
	return p
}

func tile(t testing.TB, name string) Tile {
	t.Helper()
	at, err := notation.ReadTile(name)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

// played takes the steps in a list, and stops at the first that is refused.
func played(t testing.TB, p Position, list string) (Position, error) {
	t.Helper()
	steps, err := notation.ReadSteps(list)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range steps {
		if p, _, err = p.Take(s); err != nil {
			break
		}
	}
	return p, err
}

func reachOf(t testing.TB, p Position, name string) string {
	t.Helper()
	var names []string
	for to := range p.Reach(p.UnitAt(tile(t, name))).All() {
		names = append(names, notation.WriteTile(to))
	}
	return strings.Join(names, ",")
}

// outcome is what became of a position's units, as the reference results write it.
type outcome struct{ Attackers, Defenders, Tiles string }

func outcomeOf(start, end Position) outcome {
	var hp [2][]string
	var tiles []string
	for i, was := range start.Units {
		left, at := 0, "-"
		if u := end.Units[i]; u.Alive() && u.Side == was.Side {
			left, at = u.HP, notation.WriteTile(u.At)
		}
		hp[was.Side], tiles = append(hp[was.Side], strconv.Itoa(left)), append(tiles, at)
	}
	return outcome{strings.Join(hp[0], ","), strings.Join(hp[1], ","), strings.Join(tiles, ",")}
}

// glyphs are what a drawing's cells are made of. A dot is a bare field, and a star marks a tile in reach.
var glyphs = map[rune]string{
	'f': "forest", 'm': "mountain", 'w': "water", 'o': "ocean", 'i': "ice", '?': "fog",
	'=': "road", 'b': "bridge", 'p': "port", 'c': "city", 'W': "wall", '~': "flooded", 'a': "algae", 'g': "fungi",
	'u': "unseen", '<': "a-land", '>': "d-land",
}

// drawn reads a drawing, whose rows end with "/", and a line of units, which further keys may follow.
func drawn(t testing.TB, drawing, line string) (p Position, starred string) {
	t.Helper()
	lists, rows := map[string][]string{}, strings.Split(drawing, "/")
	for y, row := range rows {
		for x, cell := range strings.Fields(row) {
			for _, glyph := range cell {
				key := cmp.Or(glyphs[glyph], string(glyph))
				lists[key] = append(lists[key], notation.WriteTile(Tile{X: x, Y: y}))
			}
		}
	}
	keys := fmt.Sprintf("size=%dx%d&q=%s", len(strings.Fields(rows[0])), len(rows), line)
	for _, key := range glyphs {
		keys += "&" + key + "=" + strings.Join(lists[key], ",")
	}
	return position(t, keys), strings.Join(lists["*"], ",")
}
