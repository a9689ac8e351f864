package towersunits

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"battlecalc/combat/towers"
	"battlecalc/units/numeral"
	"battlecalc/units/sheet"
)

// NameLength is the most characters that a name may have.
const NameLength = 40

func columns() []sheet.Column {
	columns := []sheet.Column{
		{Name: "Name", Required: true, FreeText: true},
		{Name: "Type", Aliases: []string{"Class", "Kind", "Role"}, Required: true},
	}
	for _, stat := range allStats[:] {
		column := sheet.Column{Name: stat.Name}
		switch stat.Name {
		case "Level", "Era":
			column.Exact = true
		case "Health":
			column.Aliases = []string{"HP", "Hit points"}
		case "Armour":
			column.Aliases = []string{"Armor"}
		case "Range":
			column.Aliases = []string{"Reach"}
		case "Pierce":
			column.Aliases = []string{"Piercing"}
		case "Freeze":
			column.Aliases = []string{"Frost"}
		}
		columns = append(columns, column)
	}
	return append(columns, sheet.Column{Name: "Boost"})
}

// Write returns a set as a CSV file that [Read] reads back.
func Write(set []Row) []byte {
	rows := make([][]string, len(set))
	for i, row := range set {
		cells := []string{row.Name, row.Class.String()}
		for _, stat := range allStats[:] {
			cell := ""
			if stat.usedBy(row.Class) {
				cell = numeral.Format(int64(*stat.Field(&row)), stat.Places)
			}
			cells = append(cells, cell)
		}
		rows[i] = append(cells, "")
		if row.Class.IsItem() {
			rows[i][len(cells)] = BoostName(row.Boost)
		}
	}
	return sheet.Write(columns(), rows)
}

// Read reads towers, units, bosses and items from one table. The report
// names each row that was left out, and why.
func Read(file sheet.File) ([]Row, sheet.Report, error) {
	var set []Row
	lines := map[string]int{}
	report, err := file.Read(columns(), func(cells *sheet.Row) {
		row := readRow(cells)
		if !cells.OK() {
			return
		}
		label := strings.ToLower(row.Label())
		if line, taken := lines[label]; taken {
			cause := "is already in row " + strconv.Itoa(line)
			switch {
			case row.Class == Boss:
				cause += "; a boss needs a name of its own at each level"
			case !row.Class.IsItem():
				cause += " at this level"
			}
			cells.Reject("Name", cause)
			return
		}
		set, lines[label] = append(set, row), cells.Line
	})
	return set, report, err
}

// zeroes are the characters of a zero in any format, such as "0,0 %" or "0.00E+00".
const zeroes = "0.,%-+Ee "

func readRow(cells *sheet.Row) Row {
	row := Row{Name: strings.Join(strings.Fields(cells.Text("Name")), " ")}
	if utf8.RuneCountInString(row.Name) > NameLength {
		cells.Reject("Name", "is longer than "+strconv.Itoa(NameLength)+" characters")
	}
	class := readWord(cells, "Type", classNames)
	if class < 0 {
		return row
	}
	row.Class = Class(class)
	for _, stat := range row.Class.Stats() {
		*stat.Field(&row) = readStat(cells, stat, row.Class)
	}
	for _, stat := range allStats[:] {
		if !stat.usedBy(row.Class) && strings.Trim(cells.Text(stat.Name), zeroes) != "" {
			cells.Reject(stat.Name, "does nothing for a "+row.Class.String()+"; leave it blank")
		}
	}
	if row.Class.IsItem() {
		row.Boost = towers.Boost(max(readWord(cells, "Boost", boostNames), 0))
		if !row.Item().Works() {
			cells.Reject("Boost", "does nothing for a "+row.Class.String())
		}
	}
	return row
}

// readStat lets a blank stand for level I, or for an effect that is absent.
// It refuses a blank where a silent zero would make the row useless.
func readStat(cells *sheet.Row, stat Stat, class Class) int {
	text := cells.Text(stat.Name)
	if stat.Name == "Level" && class != Boss {
		for level, roman := range [...]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"} {
			if strings.EqualFold(text, roman) {
				return max(level, 1)
			}
		}
	}
	if stat.Name == "Era" && text != "" && !strings.ContainsAny(text, "0123456789") {
		return readEraName(cells)
	}
	vitalStats := []string{"Cost", "Speed", "Range", "Damage", "Blast", "Jam", "Percent"}
	vital := stat.Min > 0 || slices.Contains(vitalStats, stat.Name)
	if text == "" && vital {
		cells.Fail(stat.Name, "a "+class.String()+" needs a value here")
	}
	return int(cells.Number(stat.Name, stat.Places, int64(stat.Min), int64(stat.Max)))
}

// readEraName knows the eras that the game's FAQ puts a number to.
func readEraName(cells *sheet.Row) int {
	name := strings.TrimSuffix(strings.TrimPrefix(sheet.Key(cells.Text("Era")), "the"), "age")
	era := slices.Index([]string{"stone", "bronze", "iron"}, name) + 1
	if era == 0 {
		cells.Reject("Era", "is not an era whose number is known (Stone Age 1, Bronze Age 2, Iron Age 3); "+
			"give its number")
	}
	return era
}

func readWord(cells *sheet.Row, column string, words []string) int {
	key := sheet.Key(cells.Text(column))
	switch key {
	case "area":
		key = "splash"
	case "unit":
		key = "fighter"
	case "armor":
		key = "armour"
	}
	i := slices.IndexFunc(words, func(word string) bool { return sheet.Key(word) == key })
	if i < 0 {
		cells.Reject(column, "is not one of: "+strings.Join(words, ", "))
	}
	return i
}
