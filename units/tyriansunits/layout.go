package tyriansunits

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"battlecalc/combat/tyrians"
	"battlecalc/units/numeral"
)

// A report's rows have a count for each of these units at least, and for all at most.
const shortestRow, longestRow = 9, tyrians.MaxUnits

// word is a piece of a copied report between spaces.
type word struct {
	text       string
	line       int
	startsCell bool // it is the first on its line, or follows a tab
}

func (w word) isLabel() bool { return strings.HasSuffix(w.text, ":") }

// reportSpan returns the part of a text, such as a whole copied page, that can hold its
// first report: what lies round the first nine numbers with no letter between them.
func reportSpan(text string) (start, end int) {
	const above, below = 1 << 13, 1 << 15
	numbers, inNumber := 0, false
	for i, r := range text {
		isDigit := r >= '0' && r <= '9'
		if isDigit && !inNumber {
			numbers++
		} else if unicode.IsLetter(r) {
			numbers = 0
		}
		if inNumber = isDigit; numbers == shortestRow {
			return max(0, i-above), min(len(text), i+below)
		}
	}
	return 0, min(len(text), below)
}

func wordsOf(text string) (words []word) {
	start, end := reportSpan(text)
	number := strings.Count(text[:start], "\n")
	for line := range strings.Lines(text[start:end]) {
		number++
		tabbed := strings.Contains(line, "\t")
		for cell := range strings.SplitSeq(line, "\t") {
			if cell = strings.TrimSpace(cell); tabbed && isSpacedCount(cell) {
				words = append(words, word{cell, number, true})
				continue
			}
			first := true
			for text := range strings.FieldsSeq(cell) {
				if label, rest, glued := strings.Cut(text, ":"); glued && rest != "" && !isNumberLike(label) {
					words, text, first = append(words, word{label + ":", number, first}), rest, false
				}
				if text == "%" && !first {
					words[len(words)-1].text += text
					continue
				}
				words, first = append(words, word{text, number, first}), false
			}
		}
	}
	return words
}

// isSpacedCount reports whether a cell is one count, such as "6 000".
func isSpacedCount(cell string) bool {
	isOther := func(r rune) bool { return !unicode.IsDigit(r) && !unicode.IsSpace(r) }
	return cell != "" && len(cell) <= 15 && !strings.ContainsFunc(cell, isOther) && isGrouped(cell)
}

// row is a report's line of counts: those sent or lost by one side.
type row struct {
	label      string
	counts     []int
	line       int
	start, end int // among the words
}

// covers reports whether another row could hold the losses of this one.
func (r row) covers(lost row) bool {
	fits := len(lost.counts) == len(r.counts) && (r.label == "" || r.label != lost.label)
	for i := 0; fits && i < len(r.counts); i++ {
		fits = lost.counts[i] <= r.counts[i]
	}
	return fits
}

// numberRuns returns the start and end of each run of numbers. A run
// ends with its line, unless each number has a line to itself.
func numberRuns(words []word) (runs [][2]int) {
	alone := func(i int) bool {
		return (i == 0 || words[i-1].line != words[i].line) && (i+1 == len(words) || words[i+1].line != words[i].line)
	}
	for i, w := range words {
		if !isNumberLike(w.text) && !isSpacedCount(w.text) {
			continue
		}
		if last := len(runs) - 1; last >= 0 && runs[last][1] == i &&
			(words[i-1].line == w.line || alone(i-1) && alone(i)) {
			runs[last][1]++
		} else {
			runs = append(runs, [2]int{i, i + 1})
		}
	}
	return runs
}

// unwrapped joins the two parts of a labelled row that a mail or a forum has wrapped.
func unwrapped(words []word, runs [][2]int) (joined [][2]int) {
	for _, run := range runs {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			if labelled := last[0] > 0 && words[last[0]-1].isLabel(); labelled && last[1] == run[0] &&
				run[1]-last[0] <= longestRow {
				last[1] = run[1]
				continue
			}
		}
		joined = append(joined, run)
	}
	return joined
}

// rowsOf returns the first four rows, and whether there are more. A row that is
// damaged is an error, as leaving it out would give its place to the next.
func rowsOf(words []word) (rows []row, more bool, _ *textError) {
	const nearlyARow = shortestRow - 2
	runs := unwrapped(words, numberRuns(words))
	for i, run := range runs {
		start, end := run[0], run[1]
		length, line := end-start, words[start].line
		if len(rows) == 4 {
			more = more || length >= shortestRow
			continue
		}
		if i+1 < len(runs) && runs[i+1][0] == end+1 && !words[end].isLabel() && words[end+1].line == line {
			if next := runs[i+1][1] - runs[i+1][0]; min(length, next) < shortestRow && length+next >= shortestRow-1 {
				return nil, false, &textError{line, quoted(words[end].text) + " stands among the counts"}
			}
		}
		if length < nearlyARow {
			continue
		}
		if length < shortestRow || length > longestRow {
			cause := "the row has " + strconv.Itoa(length) + " counts, and a report’s has 9 to 13"
			return nil, false, &textError{line, cause}
		}
		r := row{line: line, start: start, end: end}
		if start > 0 && words[start-1].isLabel() {
			r.label = words[start-1].text
		}
		for _, w := range words[start:end] {
			count, err := readCount(numeral.Parse, strings.TrimRight(w.text, ",;"))
			if err != nil {
				return nil, false, &textError{w.line, quoted(w.text) + " " + err.Error()}
			}
			r.counts = append(r.counts, count)
		}
		rows = append(rows, r)
	}
	return rows, more, nil
}

// part is one side's rows. Its losses may be missing.
type part struct{ sent, lost row }

// partsOf pairs each row of troops with the row of their losses.
func partsOf(rows []row) (parts []part, _ *textError) {
	if len(rows) == 3 && !rows[0].covers(rows[1]) && rows[1].covers(rows[2]) {
		rows = rows[1:] // the copy starts in the middle of the attacker's part
	}
	for whole := len(rows) == 4; len(rows) > 0; {
		switch {
		case len(rows) > 1 && rows[0].covers(rows[1]):
			parts, rows = append(parts, part{rows[0], rows[1]}), rows[2:]
		case len(rows) == 1 || !whole && len(rows) == 2 && areTwoArmies(rows[0], rows[1]):
			parts, rows = append(parts, part{sent: rows[0]}), rows[1:]
		case len(rows[0].counts) != len(rows[1].counts):
			return nil, unequal(rows[1], rows[0], "the row above")
		default:
			return nil, &textError{rows[1].line, "the row should hold losses, but has more than were sent"}
		}
	}
	if len(parts) == 2 && !slices.Contains([]int{0, 1}, len(parts[1].sent.counts)-len(parts[0].sent.counts)) {
		return nil, unequal(parts[1].sent, parts[0].sent, "the attacker’s")
	}
	return parts, nil
}

// areTwoArmies reports whether two rows are alike labelled, or the second has a count for militia.
func areTwoArmies(first, second row) bool {
	return first.label == second.label && (first.label != "" || len(second.counts) == len(first.counts)+1)
}

func unequal(r, other row, otherName string) *textError {
	return &textError{r.line, "the row has " + strconv.Itoa(len(r.counts)) + " counts, but " + otherName + " has " +
		strconv.Itoa(len(other.counts))}
}

// hasCoordinates reports whether some words name a village, as in "(500|500)".
func hasCoordinates(words []word) bool {
	return slices.ContainsFunc(words, func(w word) bool {
		x, y, found := strings.Cut(strings.Trim(w.text, "()"), "|")
		return found && isNumberLike(x) && isNumberLike(y)
	})
}

func startsWithCapital(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}
