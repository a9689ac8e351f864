package shell

import (
	"slices"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
)

// Codec writes a screen's state as link keys: whole for a link, and in parts for storage.
type Codec[S any] struct {
	// Share writes what a link needs to give the results shown, and at least one key.
	Share func(S) link.Values
	// Decode reads what Share wrote, or a person typed. A key that is left out takes its default.
	Decode func(*link.Reader) S
	// Merge returns the player's own state, with a link's view and the set-ups that the link is about.
	// It leaves the player's stats alone: a link's stats belong to its set-up.
	Merge func(own, linked S) S

	// The parts are read in this order, so each may depend on those before it.
	Stats  *Stats[S] // nil for a game without any
	SetUps []SetUp[S]
	View   Part[S]
}

// Part is a piece of a state that is stored on its own.
type Part[S any] struct {
	Write func(S) link.Values
	// Read puts the piece into a state. With no keys, it gives the example that the screen opens on.
	Read func(*link.Reader, *S)
}

// Stats is the player's own stats. Each key is an item of the library, and is changed on its own.
type Stats[S any] struct {
	Write   func(S) link.Values // as a Part's
	Read    func(*link.Reader, *S)
	Summary func(link.Pair) string // of one item, for the recent list
}

// SetUp is something that the player edits, such as Multi's field.
type SetUp[S any] struct {
	Name    string              // a lower-case word, in its storage key and on screen
	Write   func(S) link.Values // as a Part's
	Read    func(*link.Reader, *S)
	Summary func(S) string // for the recent list
	Show    func(*S)       // turns to a view that shows it; optional
}

// texts is a state as it is stored.
type texts struct {
	stats  string
	setUps []string
	view   string
}

func (t texts) equal(other texts) bool {
	return t.stats == other.stats && t.view == other.view && slices.Equal(t.setUps, other.setUps)
}

func (c Codec[S]) write(state S) (t texts) {
	if c.Stats != nil {
		t.stats = journal.StatsText(c.Stats.Write(state))
	}
	for _, setUp := range c.SetUps {
		t.setUps = append(t.setUps, setUp.Write(state).String())
	}
	t.view = c.View.Write(state).String()
	return t
}

// loader passes the text under a journal's key to read, and reports whether there was any that read accepted.
type loader func(key string, read func(text string) error) bool

// compose builds a state from its parts. One that is absent or unreadable is the example's.
func (c Codec[S]) compose(load loader) (state S) {
	add := func(key string, readPart func(*link.Reader, *S)) {
		read := func(text string) error {
			next := state
			err := link.Read(text, func(r *link.Reader) { readPart(r, &next) })
			if err == nil {
				state = next
			}
			return err
		}
		if !load(key, read) {
			_ = read("") // an example always reads
		}
	}
	if c.Stats != nil {
		add(journal.Stats, c.Stats.Read)
	}
	for _, setUp := range c.SetUps {
		add(journal.SetUp+setUp.Name, setUp.Read)
	}
	add(journal.View, c.View.Read)
	return state
}

// Upgrade splits the one value in which format 1 stored a game's whole state.
// It leaves out the parts that are still the example's.
func (c Codec[S]) Upgrade(work string) (items []journal.Item, err error) {
	var state S
	if err := link.Read(work, func(r *link.Reader) { state = c.Decode(r) }); err != nil {
		return nil, err
	}
	parts, example := c.write(state), c.write(c.compose(func(string, func(string) error) bool { return false }))
	if parts.stats != "" {
		items = append(items, journal.Item{Key: journal.Stats, Text: parts.stats})
	}
	for i, setUp := range c.SetUps {
		if parts.setUps[i] != example.setUps[i] {
			items = append(items, journal.Item{Key: journal.SetUp + setUp.Name, Text: parts.setUps[i]})
		}
	}
	return append(items, journal.Item{Key: journal.View, Text: parts.view}), nil
}
