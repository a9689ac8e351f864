// Package history is the list of recent fights that Single and Multi share.
package history

import (
	"encoding/json"
	"errors"
	"slices"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/widget"
	"battlecalc/units/numeral"
)

const (
	storageKey    = "polytopia/history"
	defaultLength = 10
)

// LengthRange is how many entries the history may keep.
var LengthRange = numeral.Range{Min: 1, Max: 999}

type record struct {
	Entries []Entry `json:"entries"` // newest first
	Length  int     `json:"length"`
	Shown   bool    `json:"shown"`
}

// History is the list, kept in storage.
type History struct {
	store   *store.Store
	journal *journal.Journal
	record
	loadedAt int // the store's revision
	taps     widget.Taps
}

// New loads the history, which then follows the host's Undo and Redo.
func New(host *shell.Host) *History {
	h := &History{store: host.Store, journal: host.Journal}
	h.journal.OnLogged = h.replay
	h.load()
	return h
}

func (h *History) load() {
	h.record, h.loadedAt = record{Length: defaultLength}, h.store.Revision()
	h.store.Load(storageKey, func(data string) error {
		var stored record
		if json.Unmarshal([]byte(data), &stored) != nil || int64(stored.Length) < LengthRange.Min {
			return errors.New("it is damaged")
		}
		h.record = stored
		return nil
	})
}

// shown first follows any change by another tab or a restore.
func (h *History) shown() bool {
	if h.loadedAt != h.store.Revision() {
		h.load()
	}
	return h.Shown
}

// change edits what is stored now, as another tab may have added fights.
func (h *History) change(edit func()) {
	h.load()
	edit()
	data, _ := json.Marshal(h.record)
	h.store.Save(storageKey, string(data))
}

// addition is what one step did to the list. Both parts are newest first.
type addition struct {
	Added     []Entry `json:"added"`
	PushedOut []Entry `json:"pushedOut"`
}

// Add records fights, given in the order in which they were made. Call it after the change of state
// that made them, as they join its step for Undo.
func (h *History) Add(entries ...Entry) {
	var a addition
	h.change(func() {
		a.Added = slices.Clone(entries[max(0, len(entries)-h.Length):])
		slices.Reverse(a.Added)
		kept := min(len(h.Entries), h.Length-len(a.Added))
		h.Entries, a.PushedOut = slices.Concat(a.Added, h.Entries[:kept]), h.Entries[kept:]
	})
	logged, _ := json.Marshal(a) // strings always encode
	h.journal.Log(string(logged))
}

// replay takes an addition back or makes it again, and leaves what other tabs have added since.
func (h *History) replay(logged string, undone bool) {
	var a addition
	if json.Unmarshal([]byte(logged), &a) != nil {
		return
	}
	h.change(func() {
		if undone {
			h.Entries = slices.Concat(without(h.Entries, a.Added), a.PushedOut)
			return
		}
		slices.Reverse(h.Entries) // of two equal fights, it was the older that was pushed out
		h.Entries = without(h.Entries, a.PushedOut)
		slices.Reverse(h.Entries)
		h.Entries = slices.Concat(a.Added, h.Entries)
	})
}

// without deletes the first match of each entry from a list.
func without(list, entries []Entry) []Entry {
	for _, e := range entries {
		if i := slices.IndexFunc(list, e.equal); i >= 0 {
			list = slices.Delete(list, i, i+1)
		}
	}
	return list
}

// SetLength sets how many entries are kept. Older ones go only with the next fight,
// so that a slip of the finger loses nothing.
func (h *History) SetLength(length int) { h.change(func() { h.Length = length }) }
