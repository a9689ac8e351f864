package store

import (
	"encoding/json"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
)

const (
	format1Prefix = "battlecalc/"
	// takenKey holds a checksum of each value of format 1 that has been taken over.
	takenKey = Local + "format-1"
)

// Upgrade turns one entry of format 1 into those of today's.
type Upgrade func(Entry) ([]Entry, error)

// TakeOver passes to take whatever format 1 holds that it has not passed before. The old
// keys stay as they are, so that an older copy of the page goes on working beside this one.
func (s *Store) TakeOver(upgrade Upgrade, take func([]Entry)) {
	present, raws := map[string]uint32{}, Memory{}
	for _, stored := range s.backend.Keys() {
		if key, old := strings.CutPrefix(stored, format1Prefix); old {
			raws[key], _ = s.backend.Get(stored)
			present[key] = crc32.ChecksumIEEE([]byte(raws[key]))
		}
	}
	if len(present) == 0 {
		return
	}
	var taken map[string]uint32
	_ = json.Unmarshal([]byte(s.Text(takenKey)), &taken) // without it, all is offered again
	if maps.Equal(present, taken) {
		return
	}
	var entries []Entry
	for _, key := range slices.Sorted(maps.Keys(present)) {
		if sum, known := taken[key]; !known || sum != present[key] {
			entries = append(entries, s.upgraded(key, raws[key], upgrade)...)
		}
	}
	if take(entries); len(s.overflow) == 0 { // or the storage had no room, and all is offered again
		sums, _ := json.Marshal(present)
		s.Save(takenKey, string(sums))
	}
}

func (s *Store) upgraded(key, raw string, upgrade Upgrade) (entries []Entry) {
	if numbered, aside := strings.CutPrefix(key, asidePrefix); aside {
		_, key, _ = strings.Cut(numbered, "/")
		s.putAside(key, raw)
		return nil
	}
	e, err := open(raw)
	if err == nil {
		entries, err = upgrade(Entry{key, e.Saved, *e.Data})
	}
	if err != nil {
		s.putAside(key, raw)
		s.warnUnreadable(key, err)
	}
	return entries
}

// Upgraded returns a backup in today's format. What cannot be upgraded is set aside.
func (b Backup) Upgraded(upgrade Upgrade) Backup {
	if b.Version == Version {
		return b
	}
	old := b.Items
	b.Version, b.Items, b.SetAside = Version, nil, slices.Clip(b.SetAside)
	for _, e := range old {
		entries, err := upgrade(e)
		if b.Items = append(b.Items, entries...); err != nil {
			b.SetAside = append(b.SetAside, Entry{Key: e.Key, Data: e.Data})
		}
	}
	return b
}
