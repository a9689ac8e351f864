package store

import (
	"errors"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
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

func TestVersion2Opens(t *testing.T) {
	s, warnings := newStore(Memory{"battlecalc2/k": `{"version":2,"saved":1798190000000,"data":"v=1\u0026q=wa"}`})
	if got := load(s, "k"); got != "v=1&q=wa" || *warnings != "" {
		t.Errorf("got %q, with warnings %q", got, *warnings)
	}
}

func TestFormat1IsTakenOverOnceAndLeftAsItIs(t *testing.T) {
	old := Memory{
		"battlecalc/a":             `{"version":1,"saved":7,"data":"one"}`,
		"battlecalc/b":             `{"version":1,"saved":8,"data":"two"}`,
		"battlecalc/c":             `{"version":1,"da`,
		"battlecalc/set-aside/1/d": "earlier",
	}
	backend := maps.Clone(old)
	start := func() (taken []Entry, s *Store) {
		s, _ = newStore(backend)
		s.TakeOver(func(e Entry) ([]Entry, error) { return []Entry{e}, nil }, func(e []Entry) { taken = e })
		return taken, s
	}
	taken, s := start()
	if diff := cmp.Diff([]Entry{{"a", 7, "one"}, {"b", 8, "two"}}, taken); diff != "" {
		t.Errorf("at first (-want +got):\n%s", diff)
	}
	aside := []Entry{{Key: "c", Data: `{"version":1,"da`}, {Key: "d", Data: "earlier"}}
	if diff := cmp.Diff(aside, s.Backup(time.Time{}).SetAside); diff != "" {
		t.Errorf("set aside (-want +got):\n%s", diff)
	}
	for key, value := range old {
		if backend[key] != value {
			t.Errorf("%s is now %q", key, backend[key])
		}
	}
	if taken, _ = start(); taken != nil {
		t.Errorf("taken again: %v", taken)
	}
	backend["battlecalc/b"] = `{"version":1,"saved":9,"data":"three"}`
	if taken, _ = start(); !cmp.Equal(taken, []Entry{{"b", 9, "three"}}) {
		t.Errorf("after an older copy has saved: %v", taken)
	}
}

func TestWhatCannotBeReadIsSetAside(t *testing.T) {
	for raw, cause := range map[string]string{
		`{"version":1,"da`: "damaged", `{"version":1}`: "damaged", `7`: "damaged", ``: "damaged",
		`{"version":3,"data":{"new":true}}`: "newer",
	} {
		backend := Memory{"battlecalc2/k": raw, "battlecalc2/set-aside/1/k": "earlier"}
		s, warnings := newStore(backend)
		s.Save("k", "mine")
		aside, found := backend["battlecalc2/set-aside/2/k"]
		if !found || aside != raw || backend["battlecalc2/set-aside/1/k"] != "earlier" {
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
	aside := backend["battlecalc2/set-aside/1/k"]
	if loaded || !strings.Contains(*warnings, "no such unit") || !strings.Contains(aside, "odd") {
		t.Errorf("warnings %q, storage %v", *warnings, backend)
	}
}

func TestAFullStorageGoesOnWorkingAndLosesNothing(t *testing.T) {
	backend := full{Memory{"battlecalc2/k": "damaged"}}
	s, warnings := newStore(backend)
	s.Save("k", "mine")
	if load(s, "k") != "mine" || !strings.Contains(*warnings, "full") {
		t.Errorf("warnings %q", *warnings)
	}
	if s.Remove("k"); backend.Memory["battlecalc2/k"] != "damaged" {
		t.Error("what could not be moved aside was destroyed")
	}
}

func TestTwoTabsKeepEachOthersItems(t *testing.T) {
	backend := Memory{}
	first, _ := newStore(backend)
	second, _ := newStore(backend)
	second.Shelf("saved").Items()
	first.Save("saved/Raid", "one")
	if name := second.Shelf("saved").FreeName("Raid"); name != "Raid 2" {
		t.Errorf("the free name is %q, in %v", name, backend)
	}
}
