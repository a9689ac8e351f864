// Package notation reads and writes Polytopia battles as typed lines, such as
// "wa 7, ri, de d" or "kn, 2 archers vs de w, ca". It accepts the lines of the
// PolyCalculator Discord bot, and refuses by name any word that it cannot read.
// The words are listed in docs/notation.md.
package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"battlecalc/combat/polytopia"
	"battlecalc/units/excerpt"
)

// Limits on a line.
const (
	MaxBytes    = 20 * 1024
	maxUnknowns = 8 // each "?" plays the whole field once for every HP
)

// Command is what a line asks for.
type Command uint8

// The commands.
const (
	Play Command = iota // in typed order; also /c and /e
	Plan                // /o
	Bulk                // /b: how many of the one attacker it takes
)

// Line is a battle as typed.
type Line struct {
	Command Command
	Field   polytopia.Field
	// Unknowns are the cards whose HP was given as "?". They stand at full HP.
	Unknowns []polytopia.Place
}

// Read parses a line. Its errors are sentences for the person who typed it.
func Read(rules polytopia.Rules, text string) (Line, error) {
	if len(text) > MaxBytes {
		return Line{}, problem("The line is longer than %d KB.", MaxBytes/1024)
	}
	letter, text := cutCommand(text)
	sides, err := splitSides(text)
	if err != nil {
		return Line{}, err
	}

	line := Line{Field: polytopia.Field{Rules: rules}}
	var cards [2][]polytopia.Card
	for side, entries := range sides {
		for _, words := range entries {
			e, err := readEntry(rules, polytopia.Side(side), words)
			if err != nil {
				return Line{}, err
			}
			if len(cards[0])+len(cards[1])+e.count > polytopia.MaxCards {
				const message = "“%s” brings the field past its limit of %d units."
				return Line{}, problem(message, quoted(words...), polytopia.MaxCards)
			}
			for range e.count {
				if e.unknown {
					place := polytopia.Place{Side: polytopia.Side(side), Index: len(cards[side])}
					line.Unknowns = append(line.Unknowns, place)
				}
				cards[side] = append(cards[side], e.card)
			}
		}
	}
	line.Field.Attackers, line.Field.Defenders = cards[polytopia.Attackers], cards[polytopia.Defenders]
	if err := passRetaliationToAttackers(line.Field); err != nil {
		return Line{}, err
	}
	if line.Command, err = command(letter, line); err != nil {
		return Line{}, err
	}
	return line, nil
}

// sentence is an error that is shown as it stands.
type sentence string

func (s sentence) Error() string { return string(s) }

func problem(format string, args ...any) error { return sentence(fmt.Sprintf(format, args...)) }

// quoted joins words for a message, cut to a length that a message can bear.
func quoted(words ...string) string { return excerpt.Of(strings.Join(words, " ")) }

// commandMarks start a command, and commandWords name one. Each word counts as its first letter.
const commandMarks = "/.!"

var commandWords = [...]string{"c", "calc", "o", "op", "optim", "b", "bulk", "e", "elim"}

// cutCommand takes a leading "/c" or "!optim" off, and returns its letter, or 0.
func cutCommand(text string) (letter byte, rest string) {
	text = strings.TrimSpace(text)
	end := strings.IndexFunc(text+" ", unicode.IsSpace)
	word := strings.ToLower(text[:end])
	if strings.IndexAny(word, commandMarks) == 0 && slices.Contains(commandWords[:], word[1:]) {
		return word[1], text[end:]
	}
	return 0, text
}

func command(letter byte, line Line) (Command, error) {
	switch {
	case len(line.Unknowns) > maxUnknowns:
		return 0, problem("A line can have “?” on at most %d units.", maxUnknowns)
	case len(line.Unknowns) > 0 && (letter == 'o' || letter == 'b'):
		return 0, problem("“?” does not go with /%c: use /e, or no command.", letter)
	case letter == 'e' && len(line.Unknowns) == 0:
		return 0, problem("/e needs a “?” in place of a unit’s HP, as in “/e wa ?, ri 5”.")
	case letter == 'b' && (len(line.Field.Attackers) != 1 || len(line.Field.Defenders) != 1):
		return 0, problem("/b needs one attacker and one defender, as in “/b wa, de d”.")
	case letter == 'b':
		return Bulk, nil
	case letter == 'o':
		return Plan, nil
	}
	return Play, nil
}

func isSeparator(r rune) bool { return strings.ContainsRune(",;\n\r，；", r) }

func isVersus(word string) bool {
	word = strings.ToLower(word)
	return word == "vs" || word == "vs." || word == "versus"
}

// splitSides returns each side's entries, each a list of words.
func splitSides(text string) (sides [2][][]string, err error) {
	side := polytopia.Attackers
	add := func(words []string) {
		if len(words) > 0 {
			sides[side] = append(sides[side], words)
		}
	}
	for entry := range strings.FieldsFuncSeq(text, isSeparator) {
		words, start := strings.Fields(entry), 0
		for i, word := range words {
			if !isVersus(word) {
				continue
			}
			if side == polytopia.Defenders {
				return sides, problem("“%s” stands twice: a line has only two sides.", word)
			}
			add(words[start:i])
			side, start = polytopia.Defenders, i+1
		}
		add(words[start:])
	}
	if all := sides[polytopia.Attackers]; side == polytopia.Attackers && len(all) > 0 {
		sides[polytopia.Attackers], sides[polytopia.Defenders] = all[:len(all)-1], all[len(all)-1:]
	}
	return sides, nil
}

// passRetaliationToAttackers lets "r" or "nr" on a lone defender speak for every
// attacker that says nothing itself.
func passRetaliationToAttackers(f polytopia.Field) error {
	for i, defender := range f.Defenders {
		if defender.Retaliation == polytopia.DefaultRetaliation {
			continue
		}
		if len(f.Defenders) > 1 {
			return problem("%s: with several defenders, “r” and “nr” belong on the attackers.", defender.Kind.Name)
		}
		for j, attacker := range f.Attackers {
			if attacker.Retaliation == polytopia.DefaultRetaliation {
				f.Attackers[j].Retaliation = defender.Retaliation
			}
		}
		f.Defenders[i].Retaliation = polytopia.DefaultRetaliation
	}
	return nil
}
