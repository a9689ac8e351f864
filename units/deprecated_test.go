package units

import (
	"testing"

	"battlecalc/combat/polytopia"
)

// make check-api compares the names. These are the forwarders that do more than pass their arguments on.
func TestTheReleasedReadersStillTakeBytes(t *testing.T) {
	templates, _, err := FoeReadTemplates([]byte("name,attack,defence\n\xc9lite,9,7"))
	if len(templates) != 1 || templates[0].Text(FoeName) != "Élite" {
		t.Errorf("templates %+v, error %v", templates, err)
	}
	if rows, _, err := ReadTowers(WriteTowers(TowersExamples())); TowersFind(rows, "Archer II") != 1 {
		t.Errorf("rows %+v, error %v", rows, err)
	}
	if knight := PolytopiaKind(polytopia.Rules2019, "Knight"); knight.MaxHP != 15 {
		t.Errorf("the Knight of 2019 is %+v", knight)
	}
}
