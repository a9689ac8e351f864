package tyriansunits

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"battlecalc/combat/tyrians"
	"battlecalc/units/excerpt"
	"battlecalc/units/numeral"
)

// Reading is what ReadArmy understood.
type Reading struct {
	Army tyrians.Army
	// Row is how many numbers were taken in the order of the units, for want of names.
	Row int
	// Ambiguous is set if a space or comma in that row could be read another way.
	Ambiguous bool
	// NotPlain is set if a count would read otherwise in a link, as "6.000" would.
	NotPlain bool
}

// textError is a fault in a pasted text.
type textError struct {
	line  int // from 1; 0 for the whole text
	cause string
}

func (e *textError) Error() string { return e.cause }

func quoted(text string) string { return "“" + excerpt.Of(text) + "”" }

// ReadArmy reads an army as players paste or type it: a row of numbers in the
// order of the units, names with counts before or after them, or a row of names
// and a row of counts. Counts may group thousands or end in k or m. A unit named
// twice is added up.
func (w World) ReadArmy(text string) (Reading, error) {
	reading, err := w.readArmy(withoutTags(text))
	if err != nil {
		return Reading{}, err
	}
	return reading, nil
}

// namedRun is a run of names, and the units that they name.
type namedRun struct {
	textRun
	units []int
}

func (w World) readArmy(text string) (Reading, *textError) {
	var (
		names  []namedRun
		counts []textRun
	)
	for _, run := range w.textRuns(text) {
		if run.digits {
			counts = append(counts, run)
		} else if units, err := w.findUnits(run); err != nil {
			return Reading{}, err
		} else if len(units) > 0 {
			names = append(names, namedRun{run, units})
		}
	}
	switch {
	case len(counts) == 0:
		return Reading{}, &textError{cause: "there are no counts to read"}
	case len(names) == 0 && len(counts) > 1:
		return Reading{}, &textError{counts[1].line, "there is more than one row of counts"}
	case len(names) == 0:
		reading, err := w.readRow(counts[0].text, nil)
		return reading, counts[0].fault(err)
	case len(counts) < len(names):
		last := names[len(names)-1]
		return Reading{}, &textError{last.line, w.Units[last.units[0]].Name + " has no count"}
	case len(counts) > len(names):
		last := counts[len(counts)-1]
		return Reading{}, &textError{last.line, quoted(last.text) + " has no unit"}
	}
	var all Reading
	for i, named := range names {
		part, err := w.readNamed(named, counts[i].text)
		for unit, count := range part.Army {
			if all.Army[unit] += count; all.Army[unit] > tyrians.MaxCount {
				err = errors.New(w.Units[unit].Name + ": " + quoted(counts[i].text) + aboveLimit)
			}
		}
		all.NotPlain = all.NotPlain || part.NotPlain
		if all.Ambiguous = all.Ambiguous || part.Ambiguous; err != nil {
			return Reading{}, counts[i].fault(err)
		}
	}
	return all, nil
}

const aboveLimit = " brings the count above 100 million"

// readNamed reads the counts that stand beside a run of names.
func (w World) readNamed(named namedRun, counts string) (Reading, error) {
	units, cells := named.units, len(rowSplits(counts)[0])
	// A spreadsheet's row may come without the empty cells at its end.
	inColumns := strings.Contains(named.text, "\t") && !strings.Contains(named.text, "\n")
	if inColumns && cells < len(units) && cells == strings.Count(counts, "\t")+1 {
		units = units[:cells]
	}
	switch {
	case len(units) == 1:
		return w.readCounts(units, []string{counts})
	case !strings.ContainsAny(counts, " ,;/|\t\n"):
		several := quoted(named.text) + " names several units, and each needs a count"
		return Reading{}, errors.New(w.Units[units[0]].Name + " has no count: " + several)
	}
	return w.readRow(counts, units)
}

// findUnits reads the names in a run, the longest first, so that "Armoured Rider" is one unit.
func (w World) findUnits(run textRun) ([]int, *textError) {
	var found []int
	for i, line := range strings.Split(run.text, "\n") {
		words := strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) })
		for len(words) > 0 {
			length := min(longestName, len(words))
			for ; length > 0; length-- {
				if unit, ok := w.FindUnit(strings.Join(words[:length], "")); ok {
					found = append(found, unit)
					break
				}
			}
			if length == 0 && !isHeading(words[0]) {
				return nil, &textError{run.line + i, quoted(words[0]) + " is not a unit of " + w.Name}
			}
			words = words[max(1, length):]
		}
	}
	return found, nil
}

func (w World) readCounts(named []int, counts []string) (reading Reading, _ error) {
	for i, unit := range named {
		count, err := readCount(numeral.Parse, counts[i])
		if err != nil {
			return Reading{}, errors.New(w.Units[unit].Name + ": " + quoted(counts[i]) + " " + err.Error())
		}
		if reading.Army[unit] += count; reading.Army[unit] > tyrians.MaxCount {
			return Reading{}, errors.New(w.Units[unit].Name + ": " + quoted(counts[i]) + aboveLimit)
		}
		plain, _ := readCount(numeral.ParsePlain, counts[i])
		reading.NotPlain = reading.NotPlain || plain != count
	}
	return reading, nil
}

// readRow reads counts that have no names between them, for the units named
// above them or else for all units in order.
func (w World) readRow(text string, named []int) (Reading, error) {
	inOrder := named == nil
	for i := 0; inOrder && i < len(w.Units); i++ {
		named = append(named, i)
	}
	read := func(counts []string) (Reading, error) {
		for len(counts) > len(named) && counts[len(counts)-1] == "0" {
			counts = counts[:len(counts)-1]
		}
		if len(counts) > len(named) || !inOrder && len(counts) < len(named) {
			return Reading{}, fmt.Errorf("the row has %d counts for %d units", len(counts), len(named))
		}
		reading, err := w.readCounts(named[:len(counts)], counts)
		if inOrder {
			reading.Row = len(counts)
		}
		return reading, err
	}
	splits := rowSplits(text)
	best, err := read(splits[0])
	for _, counts := range splits[1:] {
		switch other, otherErr := read(counts); {
		case otherErr != nil:
		case err != nil:
			best, err = other, nil
		case other.Army != best.Army && best.Row < len(named):
			best.Ambiguous = true
		}
	}
	if err == nil {
		return best, nil
	}
	if counts, meant := regroup(text); meant {
		if regrouped, regroupErr := read(counts); regroupErr == nil {
			regrouped.Ambiguous = true
			return regrouped, nil
		}
	}
	return Reading{}, err
}

// readCount reads one count, such as "1,500", "1.5k" or "1.5m".
func readCount(parse numeral.Parser, text string) (int, error) {
	places := 0
	if thousands, ok := strings.CutSuffix(strings.ToLower(text), "k"); ok {
		text, places = thousands, 3
	} else if millions, ok := strings.CutSuffix(strings.ToLower(text), "m"); ok {
		text, places = millions, 6
	}
	count, err := parse(text, places)
	switch {
	case errors.Is(err, numeral.ErrTooPrecise):
		return 0, errors.New("is not a whole number")
	case err != nil:
		return 0, err
	case count < 0:
		return 0, errors.New("is negative")
	case count > tyrians.MaxCount:
		return 0, errors.New("is above 100 million")
	case places == 0 && !isGrouped(text):
		return 0, errors.New("is not a whole number with its thousands in groups of three")
	}
	return int(count), nil
}
