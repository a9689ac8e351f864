package store

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"time"
)

// ErrFull is the cause when a change does not fit.
var ErrFull = errors.New("this browser’s storage is too full for it")

// Difference is how a backup differs from a store, by key.
type Difference struct {
	Added, Replaced []string
	Extra           []string // saved here, and not in the backup
	SetAside        []string // set aside in the backup, and not here
	Same            int

	writes Change
}

// Change is a set of writes that are made together or not at all.
type Change []write

// write is the whole state of a key. Nil is absent.
type write struct {
	key              string
	stored, overflow *string
}

// Compare tells what restoring a backup would do.
func (s *Store) Compare(b Backup) Difference {
	var d Difference
	here := s.Backup(time.Time{})
	extra := Memory{}
	for _, e := range here.Items {
		extra[e.Key] = e.Data
	}
	for _, e := range b.Items {
		data, found := extra[e.Key]
		delete(extra, e.Key)
		switch {
		case !found:
			d.Added = append(d.Added, e.Key)
		case data != e.Data:
			d.Replaced = append(d.Replaced, e.Key)
		default:
			d.Same++
			continue
		}
		raw, _ := json.Marshal(envelope{Version, e.Saved, &e.Data})
		d.writes = append(d.writes, write{key: e.Key, stored: new(string(raw))})
	}
	d.Extra = extra.Keys()
	slices.Sort(d.Extra)

	taken, n := s.Keys(asidePrefix), 0
	for _, e := range b.SetAside {
		if slices.Contains(here.SetAside, e) {
			continue
		}
		key := ""
		for key == "" || slices.Contains(taken, key) {
			n++
			key = asidePrefix + strconv.Itoa(n) + "/" + e.Key
		}
		d.SetAside, d.writes = append(d.SetAside, e.Key), append(d.writes, write{key: key, stored: &e.Data})
	}
	return d
}

// SameKeys reports whether two differences would be shown alike.
func (d Difference) SameKeys(other Difference) bool {
	same := slices.Equal[[]string]
	return same(d.Added, other.Added) && same(d.Replaced, other.Replaced) && same(d.Extra, other.Extra)
}

// Change returns the restore itself. What was set aside is never deleted.
func (d Difference) Change(deleteExtra bool) Change {
	change := slices.Clone(d.writes)
	if deleteExtra {
		for _, key := range d.Extra {
			change = append(change, write{key: key})
		}
	}
	return change
}

// Apply makes a change, and returns the one that takes it back. On an error nothing has changed.
func (s *Store) Apply(change Change) (undo Change, err error) {
	defer s.Refresh()
	// What grows goes first. Only that can fail for want of room, and taking it back needs none.
	var growing, shrinking Change
	for _, w := range change {
		if s.frozen[w.key] {
			return nil, ErrFull
		}
		if was := s.stateOf(w.key); w.stored != nil && (was.stored == nil || len(*w.stored) > len(*was.stored)) {
			growing = append(growing, w)
		} else {
			shrinking = append(shrinking, w)
		}
	}
	for _, w := range append(growing, shrinking...) {
		was := s.stateOf(w.key)
		if s.put(w) != nil {
			for i := len(undo) - 1; i >= 0; i-- {
				_ = s.put(undo[i]) // each step returns to a state that did fit
			}
			return nil, ErrFull
		}
		undo = append(undo, was)
	}
	return undo, nil
}

func (s *Store) stateOf(key string) write {
	w := write{key: key}
	if raw, found := s.backend.Get(prefix + key); found {
		w.stored = &raw
	}
	if raw, found := s.overflow[key]; found {
		w.overflow = &raw
	}
	return w
}

func (s *Store) put(w write) error {
	if w.stored == nil {
		s.backend.Remove(prefix + w.key)
	} else if err := s.backend.Set(prefix+w.key, *w.stored); err != nil {
		return err
	}
	if s.overflow.Remove(w.key); w.overflow != nil {
		s.overflow[w.key] = *w.overflow
	}
	return nil
}

// Keys lists what a change writes.
func (c Change) Keys() (keys []string) {
	for _, w := range c {
		keys = append(keys, w.key)
	}
	return keys
}
