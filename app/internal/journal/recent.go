package journal

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"battlecalc/app/internal/store"
)

// The bounds of a game's recent list. Its newest entry stays, however large.
const (
	MaxRecent      = 30
	maxRecentBytes = 250 << 10
)

// Recent is all that one step has replaced.
type Recent struct {
	Cause Cause     `json:"cause"`
	Items []Item    `json:"items"`
	When  time.Time `json:"-"`

	name string
}

// Each entry has a key of its own, so that two tabs keep each other's.
func (j *Journal) recentShelf() store.Shelf { return j.store.Shelf(store.Local + j.storeKey("recent")) }

// Recent lists what has been replaced, newest first.
func (j *Journal) Recent() (list []Recent) {
	for _, item := range j.recentShelf().Items() {
		entry := Recent{When: time.UnixMilli(item.Saved), name: item.Name}
		if json.Unmarshal([]byte(item.Data), &entry) == nil {
			list = append(list, entry)
		}
	}
	return list
}

// HasRecent reports whether anything has been replaced. It is cheap enough to call in every render.
func (j *Journal) HasRecent() bool { return len(j.recentShelf().Items()) > 0 }

func (j *Journal) keep(cause Cause, items []Item) {
	if len(items) == 0 {
		return
	}
	shelf := j.recentShelf()
	for _, entry := range j.Recent() {
		if slices.Equal(entry.Items, items) {
			j.store.Remove(shelf.Key(entry.name))
		}
	}
	data, _ := json.Marshal(Recent{Cause: cause, Items: items}) // strings always encode
	room, when := maxRecentBytes-len(data), time.Now().UnixMilli()
	for i, older := range shelf.Items() {
		when = max(when, older.Saved+1) // or a clock that was put back would have the newest go first
		if room -= len(older.Data); room < 0 || i+1 >= MaxRecent {
			j.store.Remove(shelf.Key(older.Name))
		}
	}
	key := shelf.Key(shelf.FreeName(strconv.FormatInt(when, 10)))
	j.store.SaveEntry(store.Entry{Key: key, Saved: when, Data: string(data)})
}

// Writes returns what brings an entry back. Its stats join the present ones.
func (j *Journal) Writes(entry Recent) []Item {
	writes := slices.Clone(entry.Items)
	for i, w := range writes {
		if w.Key == Stats {
			writes[i].Text = Patch(j.Text(Stats), "", w.Text)
		}
	}
	return writes
}

// Owned reports whether a key holds a set-up or a part of the library.
func Owned(key string) bool { return key == Stats || strings.Contains(key, "/") }

// Restored makes a step of a restore that has been made, given what each key of the store held before it.
func (j *Journal) Restored(said string, before map[string]string) {
	changes := j.Write(append(j.Dismissals(), Item{View, j.StoredView()})...)
	for _, stored := range slices.Sorted(maps.Keys(before)) {
		if key, ours := strings.CutPrefix(stored, j.game+"/"); ours {
			changes = append(changes, Change{key, before[stored], j.Text(key)})
		}
	}
	j.Record(byRestore, said, changes)
}

// TakeOver stores what an older copy of the page has saved, and replaces nothing.
// It reports whether any of it has gone to the recent list instead.
func (j *Journal) TakeOver(entries []store.Entry) (kept bool) {
	var clashing []Item
	for _, e := range entries {
		key, ours := strings.CutPrefix(e.Key, j.game+"/")
		switch stored := j.store.Text(e.Key); {
		case !ours:
		case stored == "":
			j.store.SaveEntry(e)
		case stored != e.Data && Owned(key):
			clashing = append(clashing, Change{key, e.Data, stored}.replaced()...)
		}
	}
	j.keep(olderCopy, clashing)
	j.Look(j.StoredView())
	return len(clashing) > 0
}
