package tyriansunits

import (
	"strings"
	"unicode"
)

// textRun is a stretch of pasted text that holds only names or only counts.
type textRun struct {
	text   string
	digits bool
}

// textRuns cuts a text wherever it turns from names to counts or back. The
// punctuation at a turn is dropped, except a minus sign or decimal point that
// belongs to the count.
func textRuns(text string) []textRun {
	chars := []rune(" " + fillBlanks(text) + " ")
	var (
		runs       []textRun
		start, end int
		inDigits   bool
	)
	closeRun := func() {
		if end > start {
			runs = append(runs, textRun{string(chars[start:end]), inDigits})
		}
	}
	for i := 1; i < len(chars)-1; i++ {
		before, r, after := chars[i-1], unicode.ToLower(chars[i]), chars[i+1]
		alone := !unicode.IsLetter(before) && !unicode.IsLetter(after)
		thousands := r == 'k' && alone && unicode.IsDigit(before)
		prefix := strings.ContainsRune("-−.", r) && unicode.IsDigit(after) && !unicode.IsLetter(before)
		digits := unicode.IsDigit(r) || thousands || prefix
		if times := r == 'x' && alone; times || !digits && !unicode.IsLetter(r) {
			continue
		}
		if end == 0 || digits != inDigits {
			closeRun()
			start, inDigits = i, digits
		}
		end = i + 1
	}
	closeRun()
	return runs
}

// fillBlanks writes 0 into the empty cells of a spreadsheet's row of
// counts, which would otherwise move the later counts to the wrong units.
func fillBlanks(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		for _, separator := range [...]string{"\t", ";", ","} {
			cells := strings.Split(line, separator)
			if len(cells) < 3 && separator != "\t" || len(cells) < 2 {
				continue
			}
			_, afterHeading, _ := strings.Cut(line, separator)
			hasWords := strings.ContainsFunc(afterHeading, unicode.IsLetter)
			if hasWords || !strings.ContainsFunc(afterHeading, unicode.IsDigit) ||
				strings.ContainsFunc(cells[0], unicode.IsLetter) && !isHeading(cells[0]) {
				break
			}
			for c, cell := range cells {
				if strings.Trim(cell, " \r-–") == "" {
					cells[c] = "0"
				}
			}
			lines[i] = strings.Join(cells, separator)
			break
		}
	}
	return strings.Join(lines, "\n")
}

// rowSplits returns the ways to cut a row into counts, the likeliest first.
// Tabs, line ends, semicolons, bars and a comma with a space always part counts;
// a single space or a bare comma may do that, or group thousands.
func rowSplits(row string) [][]string {
	for _, separator := range [...]string{"\n", "\r", "\t", "|", "/", ", ", "  "} {
		row = strings.ReplaceAll(row, separator, ";")
	}
	order := [...]string{"; ", ";,", ";"}
	if strings.Contains(row, ";") {
		order = [...]string{";", "; ", ";,"}
	}
	var splits [][]string
	for _, separators := range order {
		var counts []string
		isSeparator := func(r rune) bool { return strings.ContainsRune(separators, r) }
		for _, count := range strings.FieldsFunc(row, isSeparator) {
			if count = strings.TrimSpace(count); count != "" {
				counts = append(counts, count)
			}
		}
		splits = append(splits, counts)
	}
	return splits
}

// regroup cuts a row in which one mark both parts counts and groups
// thousands, as in "6 000 3 500 20", by joining all that can be joined. Only a
// group that cannot stand alone, such as "000", shows that this is meant.
func regroup(row string) (counts []string, meant bool) {
	for _, part := range strings.FieldsFunc(row, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		if last := len(counts) - 1; last >= 0 && len(part) == 3 && len(counts[last]) <= 3 && counts[last] != "0" {
			counts[last] += " " + part
			meant = meant || part[0] == '0'
		} else {
			counts = append(counts, part)
		}
	}
	return counts, meant
}

// isGrouped reports whether digits are whole and grouped as people group
// them. "000" or "6000,300" are signs of a row that was cut in the wrong places.
func isGrouped(count string) bool {
	groups := strings.FieldsFunc(count, func(r rune) bool { return !unicode.IsDigit(r) })
	for i, group := range groups {
		if i > 0 && (len(group) != 3 || len(groups[0]) > 3) || i == 0 && len(group) > 1 && group[0] == '0' {
			return false
		}
	}
	return true
}
