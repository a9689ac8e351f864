package foeunits

import (
	"errors"
	"slices"
	"strings"

	"battlecalc/combat/foe"
	"battlecalc/units/numeral"
	"battlecalc/units/sheet"
)

var skillNames = [foe.SkillCount]string{
	"Power Shot", "Flying", "Stealth", "Dug In", "Close Quarters", "Blast", "Chivalry", "Rally", "Last Stand",
	"Call of Duty", "Swarm",
}

// SkillName returns a skill's name in the English game.
func SkillName(skill foe.Skill) string { return skillNames[skill] }

// fieldSkills are the skills whose amounts are fields of their own.
var fieldSkills = [FieldCount]string{
	KeenEyeField: "Keen Eye", ReactiveArmorField: "Reactive Armor", ForceFieldField: "Force Field",
}

// skillKey is the same for a skill's English name, its other spellings and its type in the game's data.
func skillKey(name string) string {
	switch key := sheet.Key(name); key {
	case "rogue":
		return "secretidentity"
	case "doubledamage":
		return "keeneye"
	case "reactivearmour":
		return "reactivearmor"
	case "defenceperadjacentsameunit":
		return "swarm"
	default:
		return key
	}
}

func indexOfSkill(key string, names []string) int {
	return slices.IndexFunc(names, func(name string) bool { return sheet.Key(name) == key })
}

func (t *Template) readSkills(parse numeral.Parser, text string) error {
	u, before := &t.Unit, t.Unit
	u.Contact, u.Rogue, t.Morale = false, false, false
	u.Skills, u.Amounts, u.HidesOn = 0, foe.BySkill{}, foe.NoTerrain
	var others []string
	for _, item := range listItems(text) {
		var err error
		key := skillKey(item.name)
		switch skill, field := indexOfSkill(key, skillNames[:]), indexOfSkill(key, fieldSkills[:]); {
		case key == "" || key == "none":
		case key == "contact":
			u.Contact = true
		case key == "secretidentity":
			u.Rogue = true
		case key == "morale":
			t.Morale = true
		case strings.HasPrefix(key, "stealth"):
			u.Grant(foe.Stealth, 0)
			u.HidesOn = terrainIn(key + sheet.Key(item.amount))
		case skill >= 0:
			err = t.readSkill(parse, foe.Skill(skill), item.amount, before.Amounts[skill])
		case field >= 0 && strings.Trim(item.amount, "?") == "":
			others = append(others, fieldSkills[field]) // until its field gives the amount
		case field >= 0:
			err = t.set(parse, Field(field), item.amount)
		default:
			others = append(others, strings.ReplaceAll(item.name, "_", " "))
		}
		if err != nil {
			return errors.New("has an amount that " + err.Error())
		}
	}
	t.OtherSkills = strings.Join(others, ", ")
	const longest = 4 * MaxName
	if len(t.OtherSkills) > longest {
		return errors.New("is too long")
	}
	return nil
}

// readSkill lets a bare name keep the amount that the unit had: earlier releases stored no amounts.
func (t *Template) readSkill(parse numeral.Parser, skill foe.Skill, text string, had foe.Hundredths) error {
	amount, err := int64(0), error(nil)
	switch {
	case text == "":
		amount = int64(had)
	case text != "?" && skill.HasAmount():
		amount, err = readNumber(parse, text, 2, 0, int64(foe.MaxAmount))
	}
	t.Unit.Grant(skill, foe.Hundredths(amount))
	return err
}

// terrainIn finds the terrain that a text such as "stealthinforest" names, if it names just one.
func terrainIn(key string) (found foe.Terrain) {
	for terrain := foe.Plains; terrain <= foe.OtherTerrain; terrain++ {
		if !strings.Contains(key, strings.TrimSuffix(strings.TrimSuffix(TerrainNames()[terrain], "s"), "e")) {
			continue
		}
		if found != foe.NoTerrain {
			return foe.NoTerrain
		}
		found = terrain
	}
	return found
}

func (t *Template) otherSkills() []string {
	if t.OtherSkills == "" {
		return nil
	}
	return strings.Split(t.OtherSkills, ", ")
}

// countFieldSkills stops leaving out a skill that was named without an amount, once its field has one.
func (t *Template) countFieldSkills() {
	t.OtherSkills = strings.Join(slices.DeleteFunc(t.otherSkills(), func(name string) bool {
		field := slices.Index(fieldSkills[:], name)
		return name != "" && field >= 0 && t.Text(Field(field)) != "0"
	}), ", ")
}

// skillList names the skills of SkillsField.
func (t *Template) skillList() (names []string) {
	u := &t.Unit
	if u.Contact {
		names = append(names, "Contact")
	}
	if u.Rogue {
		names = append(names, "Secret Identity")
	}
	if t.Morale {
		names = append(names, "Morale")
	}
	for skill := range foe.SkillCount {
		name := skillNames[skill]
		switch {
		case !u.Skills.Has(skill):
			continue
		case u.Unknown(skill):
			name += " ?"
		case skill == foe.Stealth:
			name += " on " + TerrainNames()[u.HidesOn]
		case skill == foe.Rally:
			name += " " + numeral.Format(int64(u.Amounts[skill]), 2) + "%"
		case skill.HasAmount():
			name += " " + numeral.Format(int64(u.Amounts[skill]), 2)
		}
		names = append(names, name)
	}
	return append(names, t.otherSkills()...)
}

// AllSkills names every skill with its amount, those that have a field of their own too.
func (t *Template) AllSkills() (names []string) {
	for field := KeenEyeField; field < FieldCount; field++ {
		if amount := t.Text(field); amount != "0" {
			if field == KeenEyeField {
				amount += "%"
			}
			names = append(names, fieldSkills[field]+" "+amount)
		}
	}
	return append(names, t.skillList()...)
}

// SetAllSkills is Set for a list such as AllSkills gives.
func (t *Template) SetAllSkills(text string) error {
	next := *t
	next.Unit.KeenEye, next.Unit.ReactiveArmor, next.Unit.ForceField = 0, 0, 0
	next.Unit.Amounts = foe.BySkill{}
	err := next.Set(SkillsField, text)
	if err == nil {
		*t = next
	}
	return err
}
