package store

import (
	"errors"
	"strings"
	"testing"
)

type full struct{ Memory }

func (full) Set(string, string) error { return errors.New("quota") }

func newStore(backend Backend) (*Store, *string) {
	var warnings string
	return New(backend, func(message string) { warnings += message }), &warnings
}

func load(s *Store, key string) (data string) {
	s.Load(key, func(stored string) error {
		data = stored
		return nil
	})
	return data
}

func TestVersion1Opens(t *testing.T) {
	s, warnings := newStore(Memory{"battlecalc/k": `{"version":1,"saved":1798190000000,"data":"v=1\u0026q=wa"}`})
	if got := load(s, "k"); got != "v=1&q=wa" || *warnings != "" {
		t.Errorf("got %q, with warnings %q", got, *warnings)
	}
}

func TestWhatCannotBeReadIsSetAside(t *testing.T) {
	for raw, cause := range map[string]string{
		`{"version":1,"da`: "damaged", `{"version":1}`: "damaged", `7`: "damaged", ``: "damaged",
		`{"version":2,"data":{"new":true}}`: "newer",
	} {
		backend := Memory{"battlecalc/k": raw, "battlecalc/set-aside/1/k": "earlier"}
		s, warnings := newStore(backend)
		s.Save("k", "mine")
		aside, found := backend["battlecalc/set-aside/2/k"]
		if !found || aside != raw || backend["battlecalc/set-aside/1/k"] != "earlier" {
			t.Errorf("%q: storage holds %v", raw, backend)
		}
		if !strings.Contains(*warnings, cause) || load(s, "k") != "mine" {
			t.Errorf("%q: warnings %q, storage %v", raw, *warnings, backend)
		}
	}
}

func TestWhatTheReaderRefusesIsSetAside(t *testing.T) {
	backend := Memory{}
	s, warnings := newStore(backend)
	s.Save("k", "odd")
	loaded := s.Load("k", func(string) error { return errors.New("no such unit") })
	aside := backend["battlecalc/set-aside/1/k"]
	if loaded || !strings.Contains(*warnings, "no such unit") || !strings.Contains(aside, "odd") {
		t.Errorf("warnings %q, storage %v", *warnings, backend)
	}
}

func TestAFullStorageGoesOnWorkingAndLosesNothing(t *testing.T) {
	backend := full{Memory{"battlecalc/k": "damaged"}}
	s, warnings := newStore(backend)
	s.Save("k", "mine")
	if load(s, "k") != "mine" || !strings.Contains(*warnings, "full") {
		t.Errorf("warnings %q", *warnings)
	}
	if s.Remove("k"); backend.Memory["battlecalc/k"] != "damaged" {
		t.Error("what could not be moved aside was destroyed")
	}
}

func TestTwoTabsKeepEachOthersItems(t *testing.T) {
	backend := Memory{}
	first, _ := newStore(backend)
	second, _ := newStore(backend)
	second.Shelf("saved").Items()
	first.Shelf("saved").Add("Raid", "one")
	name := second.Shelf("saved").Add("Raid", "two")
	if name != "Raid 2" || len(second.Shelf("saved").Items()) != 2 || load(first, "saved/Raid") != "one" {
		t.Errorf("saved as %q, storage %v", name, backend)
	}
}
