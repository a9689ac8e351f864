package foeunits

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/combat/foe"
	"battlecalc/units/sheet"
)

var columns = [FieldCount]sheet.Column{
	NameField:   {Name: "name", Aliases: []string{"unit", "unit name"}, Required: true, FreeText: true},
	EraField:    {Name: "era", Aliases: []string{"age"}, FreeText: true},
	ClassField:  {Name: "class", Aliases: []string{"type", "unit class", "unit type"}},
	AttackField: {Name: "attack", Aliases: []string{"atk", "att", "base attack"}, Required: true},
	DefenceField: {
		Name: "defence", Aliases: []string{"defense", "def", "base defence", "base defense"}, Required: true,
	},
	RangeField:          {Name: "range"},
	ClassBonusField:     {Name: "class bonus", Aliases: []string{"class bonuses", "class bonus attack and defence"}},
	TerrainAttackField:  {Name: "terrain attack"},
	TerrainDefenceField: {Name: "terrain defence", Aliases: []string{"terrain defense"}},
	SkillsField:         {Name: "skills", Aliases: []string{"skill", "special skills", "abilities"}},
	KeenEyeField:        {Name: "keen eye", Aliases: []string{"keen"}},
	ReactiveArmorField:  {Name: "reactive armor", Aliases: []string{"reactive armour", "armor", "armour"}},
	ForceFieldField:     {Name: "force field", Aliases: []string{"field"}},
}

// Key is the same for templates of one name and era, in any letter case.
func (t *Template) Key() string { return strings.ToLower(t.Name + " (" + t.Unit.Era + ")") }

// ReadTemplates reads the player's own templates from a spreadsheet's file.
func ReadTemplates(file sheet.File) ([]Template, sheet.Report, error) {
	var templates []Template
	lines := map[string]int{}
	report, err := file.Read(append(columns[:], amountColumns()...), func(row *sheet.Row) {
		t := readRow(row)
		if line, seen := lines[t.Key()]; seen && row.OK() {
			row.Reject(columns[NameField].Name, "is already in row "+strconv.Itoa(line)+", with the same era")
		}
		if row.OK() {
			templates, lines[t.Key()] = append(templates, t), row.Line
		}
	})
	return templates, report, err
}

// amountColumns can each give a skill's amount, which is otherwise written in the list of skills.
func amountColumns() (amounts []sheet.Column) {
	for skill := foe.DugIn; skill < foe.SkillCount; skill++ {
		amounts = append(amounts, sheet.Column{Name: skillNames[skill]})
	}
	return amounts
}

func readRow(row *sheet.Row) (t Template) {
	t.Unit.Range = 1
	for field, column := range columns {
		if text := row.Text(column.Name); text != "" {
			if err := t.SetWith(row.Parser(column.Name), Field(field), text); err != nil {
				row.Reject(column.Name, err.Error())
			}
		} else if skill := fieldSkills[field]; skill != "" && slices.Contains(t.otherSkills(), skill) {
			row.Reject(columns[SkillsField].Name, "gives no amount for "+column.Name+", nor does a column of that name")
		}
	}
	for skill := foe.DugIn; skill < foe.SkillCount; skill++ {
		if amount := row.Number(skillNames[skill], 2, 0, int64(foe.MaxAmount)); amount > 0 {
			t.Unit.Grant(skill, foe.Hundredths(amount))
		}
	}
	return t
}

// WriteTemplates writes a CSV file that ReadTemplates reads back.
func WriteTemplates(templates []Template) []byte {
	rows := make([][]string, len(templates))
	for i := range templates {
		for field := range FieldCount {
			rows[i] = append(rows[i], templates[i].Text(field))
		}
	}
	return sheet.Write(columns[:], rows)
}
