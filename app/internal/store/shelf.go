package store

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Shelf is a list of things that the user has saved by name. Each has a key of its
// own, so that two tabs never write over each other's.
type Shelf struct {
	store  *Store
	folder string
}

// Item is one thing on a shelf.
type Item struct {
	Name, Data string
	saved      int64
}

// Shelf returns the shelf with a name such as "polytopia/saved".
func (s *Store) Shelf(name string) Shelf { return Shelf{s, name + "/"} }

// Items lists the shelf, newest first. It is cheap enough to call in every render.
func (s Shelf) Items() []Item {
	if items, listed := s.store.listed[s.folder]; listed {
		return items
	}
	var items []Item
	for _, key := range s.store.Keys(s.folder) {
		if e, ok := s.store.envelope(key); ok {
			items = append(items, Item{strings.TrimPrefix(key, s.folder), *e.Data, e.Saved})
		}
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(b.saved, a.saved) })
	s.store.listed[s.folder] = items
	return items
}

// Add saves data without replacing anything, and returns the name it got: "Raid 2" if "Raid" is taken.
func (s Shelf) Add(name, data string) string {
	taken, free := s.store.Keys(s.folder), name
	for n := 2; slices.Contains(taken, s.folder+free); n++ {
		free = name + " " + strconv.Itoa(n)
	}
	s.Put(free, data)
	return free
}

// Put saves data, in place of any item with that name.
func (s Shelf) Put(name, data string) { s.store.Save(s.folder+name, data) }

// Load is Store.Load for one item.
func (s Shelf) Load(name string, read func(data string) error) bool {
	return s.store.Load(s.folder+name, read)
}

// Remove deletes an item.
func (s Shelf) Remove(name string) { s.store.Remove(s.folder + name) }
