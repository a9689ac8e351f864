package units

import (
	"strconv"
	"strings"

	"battlecalc/units/sheet"
)

var foeColumns = [FoeFieldCount]sheet.Column{
	FoeName:           {Name: "name", Aliases: []string{"unit", "unit name"}, Required: true, FreeText: true},
	FoeEra:            {Name: "era", Aliases: []string{"age"}, FreeText: true},
	FoeClass:          {Name: "class", Aliases: []string{"type", "unit class", "unit type"}},
	FoeAttack:         {Name: "attack", Aliases: []string{"atk", "att", "base attack"}, Required: true},
	FoeDefence:        {Name: "defence", Aliases: []string{"defense", "def", "base defence", "base defense"}, Required: true},
	FoeRange:          {Name: "range"},
	FoeClassBonus:     {Name: "class bonus", Aliases: []string{"class bonuses", "class bonus attack and defence"}},
	FoeTerrainAttack:  {Name: "terrain attack"},
	FoeTerrainDefence: {Name: "terrain defence", Aliases: []string{"terrain defense"}},
	FoeSkills:         {Name: "skills", Aliases: []string{"skill", "special skills", "abilities"}},
	FoeKeenEye:        {Name: "keen eye", Aliases: []string{"keen"}},
	FoeReactiveArmor:  {Name: "reactive armor", Aliases: []string{"reactive armour", "armor", "armour"}},
	FoeForceField:     {Name: "force field", Aliases: []string{"field"}},
}

// Key is the same for templates of one name and era, in any letter case.
func (t *FoeTemplate) Key() string { return strings.ToLower(t.Name + " (" + t.Unit.Era + ")") }

// FoeReadTemplates reads the player's own templates from a spreadsheet's file.
func FoeReadTemplates(file []byte) ([]FoeTemplate, sheet.Report, error) {
	var templates []FoeTemplate
	lines := map[string]int{}
	report, err := sheet.Read(file, foeColumns[:], func(row *sheet.Row) {
		var t FoeTemplate
		t.Unit.Range = 1
		for field, column := range foeColumns {
			if text := row.Text(column.Name); text != "" {
				if err := t.Set(FoeField(field), text); err != nil {
					row.Reject(column.Name, err.Error())
				}
			}
		}
		if line, seen := lines[t.Key()]; seen && row.OK() {
			row.Reject(foeColumns[FoeName].Name, "is already in row "+strconv.Itoa(line)+", with the same era")
		}
		if row.OK() {
			templates, lines[t.Key()] = append(templates, t), row.Line
		}
	})
	return templates, report, err
}

// FoeWriteTemplates writes a CSV file that FoeReadTemplates reads back.
func FoeWriteTemplates(templates []FoeTemplate) []byte {
	rows := make([][]string, len(templates))
	for i := range templates {
		for field := range FoeFieldCount {
			rows[i] = append(rows[i], templates[i].Text(field))
		}
	}
	return sheet.Write(foeColumns[:], rows)
}
