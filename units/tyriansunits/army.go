package tyriansunits

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"battlecalc/combat/tyrians"
	"battlecalc/units/numeral"
	"battlecalc/units/sheet"
)

// nicknames gives a unit's key, then what else players call it.
var nicknames = [...]string{
	"spear spearman spearfighter sp", "sword swordman sw", "axe axefighter ax", "archer bow",
	"spy scout", "light lc lcav lightcav", "marcher ma mounted", "heavy hc hcav heavycav",
	"ram batteringram", "catapult cat cata", "knight pala pally", "snob noble",
	"spearman spear", "barbarian barb", "armoured armoredrider armored ar", "marshal marshall",
}

// FindUnit returns the index of the unit with a key, name or nickname, singular
// or plural, in any letter case.
func (w World) FindUnit(name string) (int, bool) {
	name = sheet.Key(name)
	for i, unit := range w.Units {
		names := []string{unit.Key, sheet.Key(unit.Name)}
		for _, nicknames := range nicknames {
			if strings.HasPrefix(nicknames, unit.Key+" ") {
				names = append(names, strings.Fields(nicknames)...)
			}
		}
		for _, known := range names {
			if name == known || name == known+"s" ||
				name == strings.TrimSuffix(known, "man")+"men" || name == strings.TrimSuffix(known, "y")+"ies" {
				return i, true
			}
		}
	}
	return 0, false
}

// Reading is what ReadArmy understood.
type Reading struct {
	Army tyrians.Army
	// Row is how many numbers were taken in the order of the units, for want of names.
	Row int
	// Ambiguous is set if a space or comma in that row could be read another way.
	Ambiguous bool
}

// ReadArmy reads an army as players paste or type it: a row of numbers in the
// order of the units, names with counts before or after them, or a row of names
// above a row of counts. Counts may group thousands or end in k. A unit named
// twice is added up.
func (w World) ReadArmy(text string) (Reading, error) {
	var (
		named  []int
		counts []string
		heads  bool // several names stand before the first count
	)
	for _, run := range textRuns(text) {
		if run.digits {
			counts = append(counts, run.text)
			continue
		}
		found, err := w.findUnits(run.text)
		if err != nil {
			return Reading{}, err
		}
		if len(found) > 1 && len(counts) > 0 {
			return Reading{}, errors.New("“" + run.text + "” names several units, and each needs a count")
		}
		named, heads = append(named, found...), heads || len(found) > 1
	}
	switch {
	case len(counts) == 0:
		return Reading{}, errors.New("there are no counts to read")
	case len(named) == 0 && len(counts) > 1:
		return Reading{}, errors.New("there is more than one row of counts")
	case len(named) == 0:
		return w.readRow(counts[0], nil)
	case heads && len(counts) == 1:
		return w.readRow(counts[0], named)
	case heads:
		return Reading{}, errors.New(w.Units[named[0]].Name + " has no count")
	case len(counts) < len(named):
		return Reading{}, errors.New(w.Units[named[len(named)-1]].Name + " has no count")
	case len(counts) > len(named):
		return Reading{}, errors.New("“" + counts[len(counts)-1] + "” has no unit")
	}
	army, err := w.armyOf(named, counts)
	return Reading{Army: army}, err
}

// isHeading reports whether a word only introduces an army, as in a row copied from a report.
func isHeading(word string) bool {
	return strings.Contains(" quantity amount units troops army attacker defender losses and ", " "+sheet.Key(word)+" ")
}

// findUnits reads the names in a text, the longest first, so that "Armoured Rider" is one unit.
func (w World) findUnits(text string) ([]int, error) {
	var found []int
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	for len(words) > 0 {
		if isHeading(words[0]) {
			words = words[1:]
			continue
		}
		length := min(2, len(words))
		unit, ok := w.FindUnit(strings.Join(words[:length], ""))
		if !ok {
			length = 1
			unit, ok = w.FindUnit(words[0])
		}
		if !ok {
			return nil, errors.New("“" + words[0] + "” is not a unit of " + w.Name)
		}
		found, words = append(found, unit), words[length:]
	}
	return found, nil
}

func (w World) armyOf(named []int, counts []string) (tyrians.Army, error) {
	var army tyrians.Army
	for i, unit := range named {
		count, err := readCount(counts[i])
		if army[unit] += count; err == nil && army[unit] > tyrians.MaxCount {
			err = errors.New("brings the count above 100 million")
		}
		if err != nil {
			return tyrians.Army{}, errors.New(w.Units[unit].Name + ": “" + counts[i] + "” " + err.Error())
		}
	}
	return army, nil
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
		army, err := w.armyOf(named[:len(counts)], counts)
		if inOrder {
			return Reading{Army: army, Row: len(counts)}, err
		}
		return Reading{Army: army}, err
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

// readCount reads one count, such as "1,500" or "1.5k".
func readCount(text string) (int, error) {
	places := 0
	if thousands, ok := strings.CutSuffix(strings.ToLower(text), "k"); ok {
		text, places = thousands, 3
	}
	count, err := numeral.Parse(text, places)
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
