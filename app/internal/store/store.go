// Package store keeps versioned text in the browser's storage.
//
// What it cannot read, it moves aside and reports; it never writes over it. What does
// not fit, it keeps in memory, so that the page goes on working.
package store

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Version is the format of what is stored today.
const Version = 2

const (
	// Each format has a prefix of its own, as an older page sets aside what it cannot read.
	prefix      = "battlecalc2/"
	asidePrefix = "set-aside/"
	// Local starts the keys that no backup holds and no restore changes.
	Local = "local/"
)

// Backend is a storage of strings that other pages and tabs may share.
type Backend interface {
	Get(key string) (value string, found bool)
	Set(key, value string) error
	Remove(key string)
	Keys() []string
}

// Memory is a Backend that forgets.
type Memory map[string]string

// Get returns the value under a key.
func (m Memory) Get(key string) (string, bool) {
	value, found := m[key]
	return value, found
}

// Set never fails.
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// Remove deletes a key.
func (m Memory) Remove(key string) { delete(m, key) }

// Keys lists every key.
func (m Memory) Keys() []string { return slices.Collect(maps.Keys(m)) }

// envelope is every stored value.
type envelope struct {
	Version int     `json:"version"`
	Saved   int64   `json:"saved"` // Unix milliseconds
	Data    *string `json:"data"`
}

var (
	errDamaged = errors.New("it is damaged")
	errNewer   = errors.New("it comes from a newer version of Battlecalc")
)

func open(raw string) (envelope, error) {
	var e envelope
	err := json.Unmarshal([]byte(raw), &e)
	switch {
	case e.Version > Version:
		return e, errNewer
	case err != nil || e.Version < 1 || e.Data == nil:
		return e, errDamaged
	}
	return e, nil
}

// Store is Battlecalc's part of a Backend. Keys look like "polytopia/setup/multi".
type Store struct {
	backend  Backend
	warn     func(message string)
	overflow Memory          // what the backend had no room for
	frozen   map[string]bool // unreadable, and no room to move it aside
	listed   map[string][]Item
	lastSave int64
	revision int
}

// New returns a store that tells warn of whatever the user should know.
func New(backend Backend, warn func(message string)) *Store {
	return &Store{
		backend: backend, warn: warn,
		overflow: Memory{}, frozen: map[string]bool{}, listed: map[string][]Item{},
	}
}

func (s *Store) envelope(key string) (envelope, bool) {
	raw, found := s.overflow.Get(key)
	if !found && !s.frozen[key] {
		raw, found = s.backend.Get(prefix + key)
	}
	if !found {
		return envelope{}, false
	}
	e, err := open(raw)
	if err != nil {
		s.setAside(key, err)
	}
	return e, err == nil
}

// Load passes what is stored under key to read, and reports whether there was
// something that it accepted. What read refuses is set aside.
func (s *Store) Load(key string, read func(data string) error) bool {
	e, found := s.envelope(key)
	if !found {
		return false
	}
	if err := read(*e.Data); err != nil {
		s.setAside(key, err)
		return false
	}
	return true
}

// Text returns what is stored under key, or "".
func (s *Store) Text(key string) string {
	if e, found := s.envelope(key); found {
		return *e.Data
	}
	return ""
}

// Save stores data under key, unless that is there already.
func (s *Store) Save(key, data string) {
	s.lastSave = max(s.lastSave+1, time.Now().UnixMilli())
	s.SaveEntry(Entry{key, s.lastSave, data})
}

// SaveEntry is Save for what was made at another time.
func (s *Store) SaveEntry(entry Entry) {
	key := entry.Key
	// Reading also sets aside anything unreadable that another tab has left here.
	if e, found := s.envelope(key); found && *e.Data == entry.Data && s.overflow[key] == "" {
		return
	}
	raw, _ := json.Marshal(envelope{Version, entry.Saved, &entry.Data})
	s.unlist(key)
	if !s.frozen[key] && s.backend.Set(prefix+key, string(raw)) == nil {
		s.overflow.Remove(key)
		return
	}
	if _, known := s.overflow[key]; !known {
		const full = "This browser’s storage is full, so your latest changes last only while the page is open."
		s.warn(full + " Delete something saved to make room.")
	}
	s.overflow[key] = string(raw)
}

// Remove deletes a key.
func (s *Store) Remove(key string) {
	s.unlist(key)
	s.overflow.Remove(key)
	if !s.frozen[key] {
		s.backend.Remove(prefix + key)
	}
}

// Refresh forgets what the store has listed, for when another tab has written.
func (s *Store) Refresh() {
	clear(s.listed)
	s.revision++
}

// Revision changes when something other than Save and Remove may have changed what is stored.
func (s *Store) Revision() int { return s.revision }

func (s *Store) unlist(key string) {
	maps.DeleteFunc(s.listed, func(folder string, _ []Item) bool { return strings.HasPrefix(key, folder) })
}

// Keys lists the keys that start with under, in order.
func (s *Store) Keys(under string) []string {
	keys := s.overflow.Keys()
	for _, key := range s.backend.Keys() {
		if key, ours := strings.CutPrefix(key, prefix); ours {
			keys = append(keys, key)
		}
	}
	keys = slices.DeleteFunc(keys, func(key string) bool { return !strings.HasPrefix(key, under) })
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (s *Store) setAside(key string, cause error) {
	s.unlist(key)
	raw, _ := s.backend.Get(prefix + key)
	if s.frozen[key] = !s.putAside(key, raw); !s.frozen[key] {
		s.backend.Remove(prefix + key)
	}
	s.warnUnreadable(key, cause)
}

// putAside reports whether there was room.
func (s *Store) putAside(key, raw string) bool {
	for n := 1; ; n++ {
		aside := prefix + asidePrefix + strconv.Itoa(n) + "/" + key
		if _, taken := s.backend.Get(aside); !taken {
			return s.backend.Set(aside, raw) == nil
		}
	}
}

func (s *Store) warnUnreadable(key string, cause error) {
	why := strings.TrimSuffix(cause.Error(), ".")
	s.warn("Saved data (" + key + ") could not be opened: " + why + ". It has been set aside, not overwritten.")
}

// TabKey returns the name of a key in the storage that lasts as long as a browser tab.
func TabKey(key string) string { return prefix + key }
