package units

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"battlecalc/combat/foe"
	"battlecalc/units/numeral"
	"battlecalc/units/sheet"
)

// FoeField is one part of a template as text, the same in a file and in a link.
type FoeField uint8

// The fields. FoeSkills comes before the three skills that it may also name.
const (
	FoeName FoeField = iota
	FoeEra
	FoeClass
	FoeAttack
	FoeDefence
	FoeRange
	FoeClassBonus
	FoeTerrainAttack
	FoeTerrainDefence
	FoeSkills
	FoeKeenEye
	FoeReactiveArmor
	FoeForceField
	FoeFieldCount
)

// FoeMaxName is the most characters in a template's name or era.
const FoeMaxName = 60

// Text writes a field so that Set reads it back.
func (t *FoeTemplate) Text(field FoeField) string {
	u := &t.Unit
	switch field {
	case FoeName:
		return t.Name
	case FoeEra:
		return u.Era
	case FoeClass:
		return FoeClassNames()[u.Class]
	case FoeClassBonus:
		return foeBonusText(u.ClassBonus[:], t.Gaps.ClassBonus, FoeClassNames())
	case FoeTerrainAttack:
		return foeBonusText(u.TerrainAttack[:], t.Gaps.TerrainAttack, FoeTerrainNames())
	case FoeTerrainDefence:
		return foeBonusText(u.TerrainDefence[:], t.Gaps.TerrainDefence, FoeTerrainNames())
	case FoeSkills:
		return t.skillsText()
	}
	if fine, _, _ := t.fineField(field); fine != nil {
		return numeral.Format(int64(*fine), 2)
	}
	count, _ := t.wholeField(field)
	return numeral.Format(int64(*count), 0)
}

// Set reads a field. Its error is a cause that follows the text, such as "is not a
// number", and then the template is unchanged.
func (t *FoeTemplate) Set(field FoeField, text string) error {
	next := *t
	if err := next.set(field, strings.Join(strings.Fields(text), " ")); err != nil {
		return err
	}
	*t = next
	return nil
}

func (t *FoeTemplate) set(field FoeField, text string) (err error) {
	u := &t.Unit
	switch field {
	case FoeName:
		t.Name = text
		return foeCheckName(text)
	case FoeEra:
		u.Era = strings.TrimPrefix(text, "?")
		return foeCheckName(text)
	case FoeClass:
		class, err := foeChoice(text, FoeClassNames())
		u.Class = foe.Class(class)
		return err
	case FoeClassBonus:
		t.Gaps.ClassBonus, err = foeReadBonuses(text, u.ClassBonus[:], FoeClassNames())
		return err
	case FoeTerrainAttack:
		t.Gaps.TerrainAttack, err = foeReadBonuses(text, u.TerrainAttack[:], FoeTerrainNames())
		return err
	case FoeTerrainDefence:
		t.Gaps.TerrainDefence, err = foeReadBonuses(text, u.TerrainDefence[:], FoeTerrainNames())
		return err
	case FoeSkills:
		return t.readSkills(text)
	}
	if fine, least, most := t.fineField(field); fine != nil {
		value, err := foeNumber(text, 2, int64(least), int64(most))
		*fine = foe.Hundredths(value)
		return err
	}
	count, most := t.wholeField(field)
	value, err := foeNumber(text, 0, 0, most)
	*count = int(value)
	return err
}

func (t *FoeTemplate) fineField(field FoeField) (value *foe.Hundredths, least, most foe.Hundredths) {
	switch field {
	case FoeAttack:
		return &t.Unit.Attack, 0, foe.MaxStat
	case FoeDefence:
		return &t.Unit.Defence, 1, foe.MaxStat
	case FoeKeenEye:
		return &t.Unit.KeenEye, 0, foe.MaxChance
	}
	return nil, 0, 0
}

func (t *FoeTemplate) wholeField(field FoeField) (value *int, most int64) {
	switch field {
	case FoeReactiveArmor:
		return &t.Unit.ReactiveArmor, foe.MaxRoll
	case FoeForceField:
		return &t.Unit.ForceField, foe.MaxRoll
	}
	return &t.Unit.Range, foe.MaxRange
}

func foeCheckName(text string) error {
	if utf8.RuneCountInString(text) > FoeMaxName {
		return errors.New("is longer than " + numeral.Format(FoeMaxName, 0) + " characters")
	}
	return nil
}

// foeNumber takes a blank for 0.
func foeNumber(text string, places int, least, most int64) (int64, error) {
	value, err := numeral.Parse(text, places)
	switch {
	case err != nil && !errors.Is(err, numeral.ErrEmpty):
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

// foeChoice takes a blank for the first name, and "Light Unit" for "light".
func foeChoice(text string, names []string) (int, error) {
	key := strings.TrimSuffix(strings.TrimSuffix(sheet.Key(text), "units"), "unit")
	if i := slices.Index(names, key); i >= 0 || strings.Trim(text, "-?") == "" {
		return max(0, i), nil
	}
	return 0, errors.New("is not one of " + strings.Join(names[1:], ", "))
}

// foeItem is one entry of a list such as "fast:3; heavy +2,5".
type foeItem struct{ name, amount string }

func foeItems(text string) (items []foeItem) {
	start := 0
	for end := 0; end <= len(text); end++ {
		if end < len(text) && !foeEndsItem(text[end:]) {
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
			items = append(items, foeItem{name, amount})
		}
	}
	return items
}

// foeEndsItem tells a comma between entries from one inside a number.
func foeEndsItem(rest string) bool {
	return rest[0] == ';' || rest[0] == ',' && (len(rest) == 1 || !unicode.IsDigit(rune(rest[1])))
}

func foeReadBonuses(text string, bonuses []foe.Hundredths, names []string) (gap bool, err error) {
	clear(bonuses)
	for _, item := range foeItems(text) {
		if item.amount == "?" {
			gap = true
			continue
		}
		if item == (foeItem{amount: "0"}) || item == (foeItem{name: names[0]}) {
			continue
		}
		i, err := foeChoice(item.name, names)
		if err != nil {
			return false, errors.New("has a name that " + err.Error())
		}
		if i == 0 || item.amount == "" {
			return false, errors.New("needs names with amounts, such as " + names[1] + ":3")
		}
		if bonuses[i] != 0 {
			return false, errors.New("has " + names[i] + " twice")
		}
		amount, err := foeNumber(item.amount, 2, 0, int64(foe.MaxStat))
		if err != nil {
			return false, errors.New("has an amount that " + err.Error())
		}
		bonuses[i] = foe.Hundredths(amount)
	}
	return gap, nil
}

func foeBonusText(bonuses []foe.Hundredths, gap bool, names []string) string {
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

func (t *FoeTemplate) readSkills(text string) error {
	t.Unit.Contact, t.Unit.Rogue, t.Morale = false, false, false
	var others []string
	for _, item := range foeItems(text) {
		var err error
		switch sheet.Key(item.name) {
		case "", "none":
		case "contact":
			t.Unit.Contact = true
		case "secretidentity", "rogue":
			t.Unit.Rogue = true
		case "morale":
			t.Morale = true
		case "keeneye":
			err = t.setAmount(FoeKeenEye, item)
		case "reactivearmor", "reactivearmour":
			err = t.setAmount(FoeReactiveArmor, item)
		case "forcefield":
			err = t.setAmount(FoeForceField, item)
		default:
			others = append(others, strings.ReplaceAll(item.name, "_", " "))
		}
		if err != nil {
			return err
		}
	}
	t.OtherSkills = strings.Join(others, ", ")
	const longest = 4 * FoeMaxName
	if len(t.OtherSkills) > longest {
		return errors.New("is too long")
	}
	return nil
}

func (t *FoeTemplate) setAmount(field FoeField, item foeItem) error {
	if item.amount == "" {
		return errors.New("gives no amount for " + item.name)
	}
	if err := t.set(field, item.amount); err != nil {
		return errors.New("has an amount that " + err.Error())
	}
	return nil
}

func (t *FoeTemplate) skillsText() string {
	var names []string
	if t.Unit.Contact {
		names = append(names, "Contact")
	}
	if t.Unit.Rogue {
		names = append(names, "Secret Identity")
	}
	if t.Morale {
		names = append(names, "Morale")
	}
	if t.OtherSkills != "" {
		names = append(names, t.OtherSkills)
	}
	return strings.Join(names, ", ")
}
