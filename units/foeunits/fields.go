package foeunits

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"battlecalc/combat/foe"
	"battlecalc/units/numeral"
	"battlecalc/units/sheet"
)

// Field is one part of a template as text, the same in a file and in a link.
type Field uint8

// The fields. SkillsField comes before the three skills that it may also name.
const (
	NameField Field = iota
	EraField
	ClassField
	AttackField
	DefenceField
	RangeField
	ClassBonusField
	TerrainAttackField
	TerrainDefenceField
	SkillsField
	KeenEyeField
	ReactiveArmorField
	ForceFieldField
	FieldCount
)

// MaxName is the most characters in a template's name or era.
const MaxName = 60

// Text writes a field so that Set reads it back.
func (t *Template) Text(field Field) string {
	u := &t.Unit
	switch field {
	case NameField:
		return t.Name
	case EraField:
		return u.Era
	case ClassField:
		return ClassNames()[u.Class]
	case ClassBonusField:
		return bonusText(u.ClassBonus[:], t.Gaps.ClassBonus, ClassNames())
	case TerrainAttackField:
		return bonusText(u.TerrainAttack[:], t.Gaps.TerrainAttack, TerrainNames())
	case TerrainDefenceField:
		return bonusText(u.TerrainDefence[:], t.Gaps.TerrainDefence, TerrainNames())
	case SkillsField:
		return strings.Join(t.skillList(), ", ")
	}
	if fine, _, _ := t.fineField(field); fine != nil {
		return numeral.Format(int64(*fine), 2)
	}
	count, _ := t.wholeField(field)
	return numeral.Format(int64(*count), 0)
}

// Set reads a field as typed. Its error is a cause that follows the text, such as "is not a
// number", and then the template is unchanged.
func (t *Template) Set(field Field, text string) error { return t.SetWith(numeral.Parse, field, text) }

// SetWith is Set with the numbers of a file or a link.
func (t *Template) SetWith(parse numeral.Parser, field Field, text string) error {
	next := *t
	if field >= ClassBonusField && field <= SkillsField {
		text = strings.ReplaceAll(text, "\n", ";") // a list in one cell, a line for each entry
	}
	if err := next.set(parse, field, strings.Join(strings.Fields(text), " ")); err != nil {
		return err
	}
	next.countFieldSkills()
	*t = next
	return nil
}

func (t *Template) set(parse numeral.Parser, field Field, text string) (err error) {
	u := &t.Unit
	switch field {
	case NameField:
		t.Name = text
		return checkName(text)
	case EraField:
		u.Era = strings.TrimPrefix(text, "?")
		return checkName(text)
	case ClassField:
		class, err := readChoice(text, ClassNames())
		u.Class = foe.Class(class)
		return err
	case ClassBonusField:
		t.Gaps.ClassBonus, err = readBonuses(parse, text, u.ClassBonus[:], ClassNames())
		return err
	case TerrainAttackField:
		t.Gaps.TerrainAttack, err = readBonuses(parse, text, u.TerrainAttack[:], TerrainNames())
		return err
	case TerrainDefenceField:
		t.Gaps.TerrainDefence, err = readBonuses(parse, text, u.TerrainDefence[:], TerrainNames())
		return err
	case SkillsField:
		return t.readSkills(parse, text)
	}
	if fine, least, most := t.fineField(field); fine != nil {
		value, err := readNumber(parse, text, 2, int64(least), int64(most))
		*fine = foe.Hundredths(value)
		return err
	}
	count, most := t.wholeField(field)
	value, err := readNumber(parse, text, 0, 0, most)
	*count = int(value)
	return err
}

func (t *Template) fineField(field Field) (value *foe.Hundredths, least, most foe.Hundredths) {
	switch field {
	case AttackField:
		return &t.Unit.Attack, 0, foe.MaxStat
	case DefenceField:
		return &t.Unit.Defence, 1, foe.MaxStat
	case KeenEyeField:
		return &t.Unit.KeenEye, 0, foe.MaxChance
	}
	return nil, 0, 0
}

func (t *Template) wholeField(field Field) (value *int, most int64) {
	switch field {
	case ReactiveArmorField:
		return &t.Unit.ReactiveArmor, foe.MaxRoll
	case ForceFieldField:
		return &t.Unit.ForceField, foe.MaxRoll
	}
	return &t.Unit.Range, foe.MaxRange
}

func checkName(text string) error {
	if utf8.RuneCountInString(text) > MaxName {
		return errors.New("is longer than " + numeral.Format(MaxName, 0) + " characters")
	}
	return nil
}

// readNumber takes a blank for 0.
func readNumber(parse numeral.Parser, text string, places int, least, most int64) (int64, error) {
	value, err := parse(cmp.Or(text, "0"), places)
	switch {
	case err != nil:
		return 0, err
	case value < 0:
		return 0, errors.New("is negative")
	case value < least:
		return 0, errors.New("must be above zero")
	case value > most:
		return 0, errors.New("is more than " + numeral.Grouped(most, places))
	}
	return value, nil
}

// readChoice takes a blank for the first name, and "Light Unit" for "light".
func readChoice(text string, names []string) (int, error) {
	key := strings.TrimSuffix(strings.TrimSuffix(sheet.Key(text), "units"), "unit")
	if i := slices.Index(names, key); i >= 0 || strings.Trim(text, "-?") == "" {
		return max(0, i), nil
	}
	return 0, errors.New("is not one of " + strings.Join(names[1:], ", "))
}

// listItem is one entry of a list such as "fast:3; heavy +2,5".
type listItem struct{ name, amount string }

func listItems(text string) (items []listItem) {
	if strings.EqualFold(text, "n/a") {
		return nil
	}
	start := 0
	for end := 0; end <= len(text); end++ {
		if end < len(text) && !endsItem(text[end:]) {
			continue
		}
		item := text[start:end]
		start = end + 1
		cut := strings.IndexAny(item+":", ":=+?0123456789")
		if strings.HasSuffix(item[:cut], "-") {
			cut--
		}
		name, amount := strings.Trim(item[:cut], " ("), strings.Trim(item[cut:], " :=)")
		if name+amount != "" && name+amount != "-" {
			items = append(items, listItem{name, amount})
		}
	}
	return items
}

// endsItem tells a comma between entries from one inside a number.
func endsItem(rest string) bool {
	return rest[0] == ';' || rest[0] == '/' || rest[0] == ',' && (len(rest) == 1 || !unicode.IsDigit(rune(rest[1])))
}

func readBonuses(parse numeral.Parser, text string, bonuses []foe.Hundredths, names []string) (gap bool, err error) {
	clear(bonuses)
	for _, item := range listItems(text) {
		if item.amount == "?" {
			gap = true
			continue
		}
		if item == (listItem{amount: "0"}) || item == (listItem{name: names[0]}) {
			continue
		}
		i, err := readChoice(item.name, names)
		if err != nil {
			return false, errors.New("has a name that " + err.Error())
		}
		if i == 0 || item.amount == "" {
			return false, errors.New("needs names with amounts, such as " + names[1] + ":3")
		}
		if bonuses[i] != 0 {
			return false, errors.New("has " + names[i] + " twice")
		}
		amount, err := readNumber(parse, item.amount, 2, 0, int64(foe.MaxStat))
		if err != nil {
			return false, errors.New("has an amount that " + err.Error())
		}
		bonuses[i] = foe.Hundredths(amount)
	}
	return gap, nil
}

func bonusText(bonuses []foe.Hundredths, gap bool, names []string) string {
	var items []string
	for i, bonus := range bonuses {
		if bonus != 0 {
			items = append(items, names[i]+":"+numeral.Format(int64(bonus), 2))
		}
	}
	if gap {
		items = append(items, "?")
	}
	return strings.Join(items, ", ")
}
