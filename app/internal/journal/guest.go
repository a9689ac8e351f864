package journal

import (
	"slices"
	"strings"
)

// IsGuest reports whether a link's set-up is shown in place of the player's own with a name.
func (j *Journal) IsGuest(name string) bool { return j.shown[Guest+name] != "" }

// Guests lists the names of those set-ups, in order.
func (j *Journal) Guests() (names []string) {
	for key := range j.shown {
		if name, isGuest := strings.CutPrefix(key, Guest); isGuest {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Dismissals returns the writes that put the player's own set-ups back in place of every guest.
func (j *Journal) Dismissals() (writes []Item) {
	for _, name := range j.Guests() {
		writes = append(writes, Item{Key: Guest + name})
	}
	return writes
}

// Adoptions returns the writes that make every guest the player's own.
func (j *Journal) Adoptions() (writes []Item) {
	for _, name := range j.Guests() {
		writes = append(writes, Item{SetUp + name, j.shown[Guest+name]})
	}
	return writes
}
