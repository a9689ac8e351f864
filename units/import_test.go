package units_test

import (
	"fmt"
	"strings"
	"testing"

	"battlecalc/units/foeunits"
	"battlecalc/units/sheet"
	"battlecalc/units/towersunits"
	"battlecalc/units/tyriansunits"
)

// BenchmarkImport reads each game's table at two sizes, so equal speeds show that time grows with the
// file and no faster. The baseline only splits the rows.
func BenchmarkImport(b *testing.B) {
	for _, table := range []struct {
		name, header, row string // "#" is the row's number
		read              func(sheet.File) error
	}{
		{"baseline", "Name,Attack", "Rider,950", func(file sheet.File) error {
			_, err := file.Read([]sheet.Column{{Name: "Name"}, {Name: "Attack"}}, func(*sheet.Row) {})
			return err
		}},
		{"tyrians", "Name,Attack", "Rider,950", func(file sheet.File) error {
			_, err := tyriansunits.Worlds()[0].ImportFile(file)
			return err
		}},
		{"foe", "name,attack,defence", "U#,14.286,0.8", func(file sheet.File) error {
			_, _, err := foeunits.ReadTemplates(file)
			return err
		}},
		{"towers", "Name,Type,Cost,Health,Speed", "U#,scout,5,10,0.8", func(file sheet.File) error {
			_, _, err := towersunits.Read(file)
			return err
		}},
	} {
		for _, kilobytes := range []int{100, 1000} {
			data := []byte(table.header)
			for n := 0; len(data) < kilobytes<<10; n++ {
				data = append(data, "\n"+strings.ReplaceAll(table.row, "#", fmt.Sprint(n))...)
			}
			b.Run(fmt.Sprintf("%s/%dKB", table.name, kilobytes), func(b *testing.B) {
				b.SetBytes(int64(len(data)))
				for b.Loop() {
					if err := table.read(sheet.NewFile(data)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
