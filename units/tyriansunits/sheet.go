package tyriansunits

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/units/sheet"
)

// A world's file has a row for each unit, which fills the columns of its stats
// in the order of UnitFields, and a row for each setting, which fills Value.
var columns = []sheet.Column{
	{Name: "Name", Aliases: []string{"unit", "unit name", "setting"}, Required: true},
	{Name: "Class", Aliases: []string{"attack class", "type"}},
	{Name: "Attack", Aliases: []string{"offence", "offense", "att"}},
	{Name: "Defence against infantry",
		Aliases: []string{
			"def infantry", "infantry", "infantry defence", "infantry defense", "general defence", "general defense",
		}},
	{Name: "Defence against cavalry",
		Aliases: []string{"def cavalry", "cavalry", "cavalry defence", "cavalry defense"}},
	{Name: "Defence against archers", Aliases: []string{"def archer", "archers", "archer defence", "archer defense"}},
	{Name: "Population", Aliases: []string{"pop"}},
	{Name: "Carry", Aliases: []string{"haul", "capacity"}},
	{Name: "Value"},
}

// baseRow names the built-in world that a file starts from.
const baseRow, baseKey = "World", "world"

// Sheet returns the world as a CSV file.
func (w World) Sheet() []byte {
	var rows [][]string
	for i, unit := range w.Units {
		row := []string{unit.Name}
		for _, field := range w.UnitFields(i) {
			row = append(row, field.Text())
		}
		rows = append(rows, append(row, ""))
	}
	setting := func(name, value string) {
		row := make([]string, len(columns))
		row[0], row[len(row)-1] = name, value
		rows = append(rows, row)
	}
	setting(baseRow, w.Name)
	for _, field := range append(switchFields(w.switches(new(w.Roster()))), w.settings()...) {
		setting(field.Label, field.Text())
	}
	return sheet.Write(columns, rows)
}

// Imported is a world read from a file.
type Imported struct {
	World World
	Rows  [][]string // the name in each usable row, and its values as understood
	// Usable is the file with only those rows, which is quick to read again on top of another world.
	Usable sheet.File
	sheet.Report
}

// Import is ImportFile in the encoding that [sheet.NewFile] offers.
func (w World) Import(data []byte) (Imported, error) { return w.ImportFile(sheet.NewFile(data)) }

// ImportFile reads a file such as Sheet writes, or any part of one. It changes a copy
// of this world, or of the built-in one that the file names if that is another.
// Blank cells and rows with a problem change nothing.
func (w World) ImportFile(file sheet.File) (Imported, error) {
	// The rows of the world and its roster may come last, and say which units the others may name.
	switched, switches := map[string]string{}, byName(switchFields(new(Roster).Switches()))
	if _, err := pass(file, 0).Read(columns, func(row *sheet.Row) {
		name, value := sheet.Key(row.Text("Name")), row.Text("Value")
		if name == baseKey {
			if named, ok := FindWorld(value); ok && named.Key != w.Key {
				w = named
			}
		} else if s, ok := switches[name]; ok && switched[s.Key] == "" && s.Set(value) == nil {
			switched[s.Key] = value
		}
	}); err != nil {
		return Imported{}, err
	}
	for _, s := range w.switches(&Roster{}) {
		if value, given := switched[s.Key]; given {
			w, _ = w.Edited(s.Key + ":" + sheet.Key(value)) // it was checked
		}
	}
	w.Units = slices.Clone(w.Units)
	// A switch is only checked and shown now: the first reading has applied it.
	settings := byName(append(w.settings(), switchFields(w.switches(&Roster{}))...))
	reader := rowReader{world: &w, settings: settings, units: map[string]int{}, lines: map[string]int{}}
	report, err := pass(file, 1).Read(columns, reader.read)
	usable := sheet.NewFile(sheet.Write(columns, reader.cells))
	usable.Mark = report.Doubt.Mark
	return Imported{w, reader.rows, usable, report}, err
}

// pass returns the file with its progress counted as the first or the second of two readings.
func pass(file sheet.File, earlier int) sheet.File {
	if report := file.Progress; report != nil {
		file.Progress = func(done, total int) bool { return report(earlier*total+done, 2*total) }
	}
	return file
}

func switchFields(switches []Switch) (fields []Field) {
	for _, s := range switches {
		fields = append(fields, s.asField())
	}
	return fields
}

// byName indexes settings by the [sheet.Key] of their labels and of their keys.
func byName(fields []Field) map[string]Field {
	named := map[string]Field{}
	for _, field := range fields {
		named[sheet.Key(field.Label)], named[sheet.Key(field.Key)] = field, field
	}
	return named
}

// rowReader applies rows to a world.
type rowReader struct {
	world    *World
	settings map[string]Field
	units    map[string]int // each name that has been found
	lines    map[string]int // of each unit or setting that has been applied
	rows     [][]string     // as understood
	cells    [][]string     // of the same rows, as given
}

func (r *rowReader) read(row *sheet.Row) {
	key := sheet.Key(row.Text("Name"))
	if key == baseKey {
		r.apply(row, baseRow, func() string {
			if _, ok := FindWorld(row.Text("Value")); !ok {
				row.Reject("Value", "is not Tyrians, Tribal Wars or Tribal Wars classic")
			}
			return r.world.Name
		})
		return
	}
	if field, ok := r.settings[key]; ok && row.Text("Value") != "" {
		r.apply(row, field.Label, func() string { return setFrom(row, "Value", field) })
		return
	}
	unit, ok := r.units[key]
	if !ok {
		if unit, ok = r.world.FindUnit(key); !ok {
			row.Reject("Name", "is neither a unit of "+r.world.Name+" nor a setting with a value")
			return
		}
		r.units[key] = unit
	}
	r.apply(row, r.world.Units[unit].Name, func() string { return r.setStats(row, unit) })
}

// apply lets only the first usable row of a name set anything. set returns the values as understood.
func (r *rowReader) apply(row *sheet.Row, name string, set func() string) {
	if line, twice := r.lines[name]; twice {
		row.Reject("Name", "is already in row "+strconv.Itoa(line))
	} else if values := set(); row.OK() {
		r.rows, r.lines[name] = append(r.rows, []string{name, values}), row.Line
		cells := make([]string, len(columns))
		for i, column := range columns {
			cells[i] = row.Text(column.Name)
		}
		r.cells = append(r.cells, cells)
	}
}

// setStats changes all that a row gives of a unit, or nothing.
func (r *rowReader) setStats(row *sheet.Row, unit int) string {
	before := r.world.Units[unit]
	var given []string
	for _, field := range r.world.UnitFields(unit) {
		if row.Text(field.Label) != "" {
			given = append(given, strings.ToLower(field.Label)+" "+setFrom(row, field.Label, field))
		}
	}
	if given == nil {
		row.Reject("Name", "has no stats")
	}
	if !row.OK() {
		r.world.Units[unit] = before
	}
	return strings.Join(given, ", ")
}

func setFrom(row *sheet.Row, column string, field Field) string {
	if err := field.set(row.Parser(column), row.Text(column)); err != nil {
		row.Reject(column, err.Error())
	}
	return field.Text()
}
