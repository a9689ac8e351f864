package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/polytopiaunits"
)

// This file reads and writes a position on a board as named texts, which are the keys of its link.

// DefaultSize is the columns and rows of a board whose size is not given.
const DefaultSize = 7

// layer is a key that lists tiles, and what it says of each. One of the three is set.
type layer struct {
	key string
	tiles.Terrain
}

var layers = [...]layer{
	{"forest", tiles.Terrain{Ground: tiles.Forest}}, {"mountain", tiles.Terrain{Ground: tiles.Mountain}},
	{"water", tiles.Terrain{Ground: tiles.Water}}, {"ocean", tiles.Terrain{Ground: tiles.Ocean}},
	{"ice", tiles.Terrain{Ground: tiles.Ice}}, {"fog", tiles.Terrain{Ground: tiles.Fog}},
	{"road", tiles.Terrain{Features: tiles.Road}}, {"bridge", tiles.Terrain{Features: tiles.Bridge}},
	{"port", tiles.Terrain{Features: tiles.Port}}, {"city", tiles.Terrain{Features: tiles.City}},
	{"wall", tiles.Terrain{Features: tiles.City | tiles.Wall}}, {"flooded", tiles.Terrain{Features: tiles.Flood}},
	{"algae", tiles.Terrain{Features: tiles.Algae}}, {"fungi", tiles.Terrain{Features: tiles.Fungi}},
	{"unseen", tiles.Terrain{Features: tiles.Unseen}},
	{"a-land", tiles.Terrain{Land: tiles.LandOf(polytopia.Attackers)}},
	{"d-land", tiles.Terrain{Land: tiles.LandOf(polytopia.Defenders)}},
}

func (l layer) covers(t tiles.Terrain) bool {
	return cmp.Or(l.Ground, t.Ground) == t.Ground && cmp.Or(l.Land, t.Land) == t.Land &&
		t.Features&l.Features == l.Features
}

// techWords has the name of each technology, from the lowest bit.
var techWords = [...]string{"climbing", "archery", "aquatism", "sailing", "polarism", "waterways", "cymanti"}

var techKeys = [...]string{polytopia.Attackers: "a-techs", polytopia.Defenders: "d-techs"}

// PositionKeys lists the keys that ReadPosition reads.
func PositionKeys() []string {
	keys := append([]string{"size", "turn", "q"}, techKeys[:]...)
	for _, l := range layers {
		keys = append(keys, l.key)
	}
	return keys
}

// PositionError is a fault in one key. Cause is a tiles.Refusal, or else a sentence.
type PositionError struct {
	Key   string
	Cause error
}

func (e PositionError) Error() string { return e.Key + ": " + e.Cause.Error() }

func (e PositionError) Unwrap() error { return e.Cause }

// ReadPosition reads the keys that text gives, each "" if absent. An error is a PositionError.
func ReadPosition(rules polytopia.Rules, text func(key string) string) (p tiles.Position, err error) {
	p.Rules, p.Kinds = rules, polytopiaunits.Kinds(rules)
	if p.Board, err = readSize(text("size")); err != nil {
		return p, PositionError{"size", err}
	}
	for _, l := range layers {
		if err := l.paint(p.Board, text(l.key)); err != nil {
			return p, PositionError{l.key, err}
		}
		if err := p.Check(); err != nil {
			return p, PositionError{l.key, err}
		}
	}
	for side, key := range techKeys {
		if p.Techs[side], err = readTechs(text(key)); err != nil {
			return p, PositionError{key, err}
		}
	}
	switch turn := text("turn"); strings.ToLower(turn) {
	case "", "a":
	case "d":
		p.ToMove = polytopia.Defenders
	default:
		return p, PositionError{"turn", problem("“%s” is no side: write a or d.", quoted(turn))}
	}
	if p, err = ReadUnits(p, text("q"), false); err != nil {
		return p, PositionError{"q", err}
	}
	return p, nil
}

func readSize(text string) (tiles.Board, error) {
	if text == "" {
		return tiles.NewBoard(DefaultSize, DefaultSize)
	}
	columns, rows, hasRows := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	if !hasRows {
		rows = columns
	}
	width, badWidth := strconv.Atoi(strings.TrimSpace(columns))
	height, badHeight := strconv.Atoi(strings.TrimSpace(rows))
	if badWidth != nil || badHeight != nil {
		return tiles.Board{}, problem("“%s” is not a size, such as 7x7.", quoted(text))
	}
	return tiles.NewBoard(width, height)
}

// paint writes to the board's terrain.
func (l layer) paint(board tiles.Board, list string) error {
	indexes, err := readTiles(board, list)
	for _, i := range indexes {
		t := &board.Terrain[i]
		for _, other := range layers {
			clashes := l.Ground != 0 && other.Ground != 0 || l.Land != 0 && other.Land != 0
			if clashes && other.covers(*t) {
				return problem("%s is in “%s” already, and cannot be in both.", WriteTile(board.Tile(i)), other.key)
			}
		}
		t.Ground, t.Land, t.Features = cmp.Or(l.Ground, t.Ground), cmp.Or(l.Land, t.Land), l.Features|t.Features
	}
	return err
}

func readTechs(list string) (techs tiles.Techs, err error) {
	for _, word := range listItems(list) {
		bit := slices.Index(techWords[:], strings.ToLower(word))
		if bit < 0 {
			return 0, problem("“%s” is not one of: %s.", quoted(word), strings.Join(techWords[:], ", "))
		}
		techs |= 1 << bit
	}
	return techs, nil
}

// WritePosition passes to set each key that ReadPosition needs to give the position back, without its dead.
func WritePosition(p tiles.Position, set func(key, text string)) {
	setUnlessEmpty := func(key, text string) {
		if text != "" {
			set(key, text)
		}
	}
	set("size", strconv.Itoa(p.Board.Width)+"x"+strconv.Itoa(p.Board.Height))
	for _, l := range layers {
		setUnlessEmpty(l.key, writeTiles(p.Board, l.covers))
	}
	for side, key := range techKeys {
		var words []string
		for bit, word := range techWords {
			if p.Techs[side].Has(1 << bit) {
				words = append(words, word)
			}
		}
		setUnlessEmpty(key, strings.Join(words, ","))
	}
	if p.ToMove == polytopia.Defenders {
		set("turn", "d")
	}
	setUnlessEmpty("q", WriteUnits(p))
}
