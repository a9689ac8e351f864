package notation

import (
	"strconv"
	"strings"

	"battlecalc/combat/polytopia"
)

// position writes an index as people count, from 1.
func position(index int) string { return strconv.Itoa(index + 1) }

func readPosition(text string, count int) (index int, ok bool) {
	n, err := strconv.Atoi(text)
	return n - 1, err == nil && n >= 1 && n <= count
}

func readPair(text string, firstCount, secondCount int) (first, second int, ok bool) {
	a, b, _ := strings.Cut(text, "-")
	first, firstOK := readPosition(a, firstCount)
	second, secondOK := readPosition(b, secondCount)
	return first, second, firstOK && secondOK
}

func writePair(first, second int) string { return position(first) + "-" + position(second) }

var sideLetters = [...]string{polytopia.Attackers: "a", polytopia.Defenders: "d"}

// WritePlace returns "a1" for the first attacker and "d2" for the second defender.
func WritePlace(p polytopia.Place) string { return sideLetters[p.Side] + position(p.Index) }

// ReadPlace reads what WritePlace wrote, and reports whether the field has a card there.
func ReadPlace(f polytopia.Field, word string) (polytopia.Place, bool) {
	for side, letter := range sideLetters {
		if number, found := strings.CutPrefix(word, letter); found {
			index, ok := readPosition(number, len(f.Cards(polytopia.Side(side))))
			return polytopia.Place{Side: polytopia.Side(side), Index: index}, ok
		}
	}
	return polytopia.Place{}, false
}

func writeMarks(p polytopia.Place, c polytopia.Card) (marks []string) {
	add := func(applies bool, mark string) {
		if applies {
			marks = append(marks, WritePlace(p)+":"+mark)
		}
	}
	add(c.HP == 0, "dead")
	add(c.Converted, "converted")
	add(c.Recruit, "recruit")
	add(c.Done, "done")
	add(c.Attacks > 0, "attacks"+strconv.Itoa(c.Attacks))
	add(c.Attacks > 0, "target"+position(c.LastTarget))
	add(c.Kills > 0, "kills"+strconv.Itoa(c.Kills))
	add(c.Retaliation == polytopia.ByRange, "range")
	return marks
}

// readMark writes to the field's cards, which must be the caller's own.
func readMark(f *polytopia.Field, item string) bool {
	word, mark, _ := strings.Cut(item, ":")
	p, found := ReadPlace(*f, word)
	if !found {
		return false
	}
	c, attacks := &f.Cards(p.Side)[p.Index], p.Side == polytopia.Attackers
	name := strings.TrimRight(mark, "0123456789")
	n, err := strconv.Atoi(mark[len(name):])
	switch counted := err == nil; {
	case mark == "dead":
		c.HP = 0
	case mark == "converted" && !attacks:
		c.Converted = true
	case mark == "recruit" && attacks:
		c.Recruit = true
	case mark == "done" && attacks:
		c.Done = true
	case mark == "range" && attacks:
		c.Retaliation = polytopia.ByRange
	case name == "attacks" && counted && attacks && n <= polytopia.MaxHP:
		c.Attacks = n
	case name == "target" && counted && attacks && n <= len(f.Defenders):
		c.LastTarget = n - 1 // 0 is a target since deleted
	case name == "kills" && counted && n <= polytopia.KillsToPromote:
		c.Kills = n
	default:
		return false
	}
	return true
}
