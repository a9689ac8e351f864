package polytopiaunits

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	p "battlecalc/combat/polytopia"
)

func TestAVersionStatesOnlyWhatDiffers(t *testing.T) {
	kind := func(name string, tribe p.Tribe, hp int) p.Kind { return p.Kind{Name: name, Tribe: tribe, MaxHP: hp} }
	earlier := []p.Kind{kind("A", common, 1), kind("B", common, 2), kind("C", naval, 3)}
	got, err := version{
		changed: map[string]func(*p.Kind){"A": func(k *p.Kind) { k.MaxHP = 9 }},
		removed: []string{"B"},
		added:   []p.Kind{kind("D", common, 4)},
	}.after(earlier)
	if diff := cmp.Diff([]p.Kind{kind("A", common, 9), kind("D", common, 4), kind("C", naval, 3)}, got); diff != "" {
		t.Errorf("error %v, (-want +got):\n%s", err, diff)
	}
	if earlier[0].MaxHP != 1 || earlier[1].Name != "B" {
		t.Errorf("the earlier table is now %+v", earlier)
	}
}

func TestAnUnknownVersionOrUnitIsAnError(t *testing.T) {
	after2019 := func(next version) map[string]version {
		return map[string]version{"2019": {table: table2019}, "124": next}
	}
	for want, versions := range map[string]map[string]version{
		`no rule set is labelled "123"`: {"123": {}},
		"no Warior to change":           after2019(version{changed: map[string]func(*p.Kind){"Warior": nil}}),
		"no Jelly to remove":            after2019(version{removed: []string{"Jelly"}}),
		"a Boat already":                after2019(version{added: []p.Kind{{Name: "Boat"}}}),
	} {
		if _, err := buildTables(versions); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
