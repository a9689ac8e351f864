package notation

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// This file reads and writes the units on a board: a line in which each has a tile, as in "kn @B2 vs de 7 @E5".

var stageWords = [...]string{
	tiles.Moved: "moved", tiles.Attacked: "attacked", tiles.Again: "again", tiles.Done: "done",
}

var hasteWords = [...]string{tiles.Swift: "swift", tiles.Swarmed: "swarmed"}

// placement is what an entry says beyond what it could without a board.
type placement struct {
	at, behind       []tiles.Tile
	stages           []tiles.Stage
	kills            int
	haste            tiles.Haste
	hidden, stranded bool
}

// cutPlacement takes the words of a board out of an entry.
func cutPlacement(entry []string) (pl placement, rest []string, err error) {
	words := strings.Fields(strings.ReplaceAll(strings.Join(entry, " "), "@", " @ "))
	for i := 0; i < len(words) && err == nil; i++ {
		word, next := strings.ToLower(words[i]), ""
		if i+1 < len(words) {
			next = strings.ToLower(words[i+1])
		}
		switch count, isKills := strings.CutPrefix(word, "kills"); {
		case (word == "at" || word == "behind") && next == "@":
			words[i+1] = word
		case word == "@" || word == "at":
			pl.at, err = appendTile(pl.at, words[i+1:])
			i++
		case word == "behind":
			pl.behind, err = appendTile(pl.behind, words[i+1:])
			i++
		case isKills && count != "":
			pl.kills, err = readKills(count)
		case isKills:
			pl.kills, err = readKills(next)
			i++
		case (token{text: word}).isNumber() && isKillsAlone(next, words[min(i+2, len(words)):]):
			pl.kills, err = readKills(word)
			i++
		case slices.Contains(stageWords[:], word):
			pl.stages = append(pl.stages, tiles.Stage(slices.Index(stageWords[:], word)))
		case slices.Contains(hasteWords[:], word):
			pl.haste = tiles.Haste(slices.Index(hasteWords[:], word))
		case word == "hidden":
			pl.hidden = true
		case word == "stranded":
			pl.stranded = true
		default:
			rest = append(rest, words[i])
		}
	}
	return pl, rest, err
}

// isKillsAlone tells the "kills" of "2 kills" from that of "7 kills 2".
func isKillsAlone(word string, after []string) bool {
	return word == "kill" || word == "kills" && (len(after) == 0 || !(token{text: after[0]}).isNumber())
}

func appendTile(list []tiles.Tile, words []string) ([]tiles.Tile, error) {
	if len(words) == 0 {
		return nil, problem("a tile is missing at its end, such as B2.")
	}
	t, err := ReadTile(words[0])
	return append(list, t), err
}

func readKills(count string) (int, error) {
	kills, err := strconv.Atoi(count)
	if err != nil || kills < 0 {
		return 0, problem("kills need a number, as in “kills2”.")
	}
	return min(kills, polytopia.KillsToPromote), nil
}

// readPlaced reads one entry.
func readPlaced(rules polytopia.Rules, side polytopia.Side, words []string) (tiles.Unit, placement, error) {
	pl, rest, err := cutPlacement(words)
	switch {
	case err != nil:
		return tiles.Unit{}, pl, problem("“%s”: %v", quoted(words...), err)
	case len(rest) == 0:
		return tiles.Unit{}, pl, problem("“%s” names no unit.", quoted(words...))
	case len(pl.at) == 0:
		return tiles.Unit{}, pl, problem("“%s” has no tile: add one, as in “@B2”.", quoted(words...))
	}
	e, err := readEntry(rules, side, rest)
	if err != nil {
		return tiles.Unit{}, pl, err
	}
	u := tiles.NewUnit(e.card.Unit, side, pl.at[0])
	if u.Haste, u.Hidden = pl.haste, pl.hidden; len(pl.stages) > 0 {
		u.Stage = slices.Max(pl.stages)
	}
	if !u.Veteran {
		u.Kills = pl.kills
	}
	if cause := pl.misfit(e); cause != "" {
		return u, pl, problem("%s at %s: %s", u.Kind.Name, WriteTile(u.At), cause)
	}
	return u, pl, nil
}

func (pl placement) misfit(e entry) string {
	switch c := e.card; {
	case len(pl.at) > 1:
		return "it has a second tile, " + WriteTile(pl.at[1]) + ". Is a comma missing?"
	case e.count > 1:
		return "a tile holds one unit. Give each an entry of its own."
	case c.Bonus != polytopia.NoBonus || c.AtHome:
		return "on the map its bonus and land follow from its tile, so leave out “d”, “w” and “home”."
	case c.Orders != polytopia.Orders{} || e.unknown:
		return "words such as “s”, “x”, “r”, “t12” and “?” are for Multi. On the map, play the step."
	case c.Boosted:
		return "the boost is gone from the game. For a swarm, write “swift”."
	case pl.hidden && !c.Kind.BoardSkills.Has(polytopia.Hide):
		return "it cannot hide."
	}
	return ""
}

// ReadUnits returns a position with a line's units in place of its own. With learn, each side gains the
// technologies that its units need to stand there. An error is a tiles.Refusal, or else a sentence.
func ReadUnits(p tiles.Position, text string, learn bool) (tiles.Position, error) {
	if len(text) > MaxBytes {
		return p, problem("The line is longer than %d KB.", MaxBytes/1024)
	}
	sides, err := splitSides(text)
	if err != nil {
		return p, err
	}
	// A lone unit is the player's own, unless the line says otherwise.
	if len(sides[polytopia.Attackers]) == 0 && !slices.ContainsFunc(strings.Fields(text), isVersus) {
		sides[polytopia.Attackers], sides[polytopia.Defenders] = sides[polytopia.Defenders], nil
	}
	var placements []placement
	p.Units = nil
	for side, entries := range sides {
		for _, words := range entries {
			u, pl, err := readPlaced(p.Rules, polytopia.Side(side), words)
			if err != nil {
				return p, err
			}
			p.Units, placements = append(p.Units, u), append(placements, pl)
		}
	}
	if err := p.Check(); err != nil {
		return p, err
	}
	leaders := map[int]int{}
	for i, pl := range placements {
		if learn && !pl.stranded {
			p = p.LearningFor(i)
		}
		if refusal := p.Stranded(i); refusal.Reason != tiles.NotRefused && !pl.stranded {
			return p, refusal
		}
		for _, at := range pl.behind {
			leaders[i] = p.UnitAt(at)
		}
	}
	p, err = p.WithLeaders(leaders)
	return p.Chained(), err
}

// WriteUnits returns a position's living units as a line that ReadUnits reads.
func WriteUnits(position tiles.Position) string {
	p := position.Settled()
	if len(p.Units) == 0 {
		return ""
	}
	loose := p.Settled()
	for i := range loose.Units {
		loose.Units[i].Leader = tiles.NoUnit
	}
	chainsAreEvident := slices.Equal(loose.Chained().Units, p.Units)

	var entries [2][]string
	for i, u := range p.Units {
		words := []string{writeCard(polytopia.Card{Unit: u.Unit}, false)}
		add := func(applies bool, word string) {
			if applies {
				words = append(words, word)
			}
		}
		add(u.Kills > 0, "kills"+strconv.Itoa(u.Kills))
		add(u.Stage != tiles.Fresh, stageWords[u.Stage])
		add(u.Haste != tiles.NoHaste, hasteWords[u.Haste])
		add(u.Hidden, "hidden")
		add(p.Stranded(i).Reason != tiles.NotRefused, "stranded")
		add(true, "@"+WriteTile(u.At))
		if u.Leader != tiles.NoUnit && !chainsAreEvident {
			add(true, "behind "+WriteTile(p.Units[u.Leader].At))
		}
		entries[u.Side] = append(entries[u.Side], strings.Join(words, " "))
	}
	return strings.TrimSpace(strings.Join(entries[0], ", ") + " vs " + strings.Join(entries[1], ", "))
}
