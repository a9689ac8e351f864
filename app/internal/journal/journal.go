// Package journal makes every change to what a player owns in one game, so that none loses anything:
// each can be undone, and what it replaces goes to the list of recent set-ups.
//
// All is text under a key, and "" is absent:
//
//	setup/NAME   a set-up, such as Multi's field
//	stats        the player's own stats, as link keys: each key is one item of the library
//	SHELF/NAME   an item of the library that was saved by name
//	guest/NAME   a link's set-up, shown in place of the player's own; never stored
//	view         the open tab and the like; each browser tab has its own
package journal

import (
	"slices"
	"strings"

	"battlecalc/app/internal/store"
)

// The keys, and the starts of keys, that are not on a shelf.
const (
	SetUp = "setup/"
	Stats = "stats"
	Guest = "guest/"
	View  = "view"
)

// Cause says why something was replaced, as the recent list shows it.
type Cause string

// An Edit replaces nothing: it makes the next state of the player's work.
const (
	Edit       Cause = ""
	Cleared    Cause = "Cleared"
	Deleted    Cause = "Deleted"
	Updated    Cause = "Updated"
	ByLoad     Cause = "Replaced by Load"
	ByImport   Cause = "Replaced by an import"
	ByEdit     Cause = "Steps lost to an edit"
	ByRules    Cause = "Changed by other rules"
	ByStats    Cause = "Replaced by other stats"
	ByBattle   Cause = "Replaced by a simulated battle"
	ByRecent   Cause = "Replaced from this list"
	byRestore  Cause = "Replaced by a restore"
	byLink     Cause = "Replaced by a link"
	byOtherTab Cause = "Edited later, or in another tab"
	byUndo     Cause = "Undone"
	olderCopy  Cause = "From an older copy of Battlecalc"
)

// Item is the text under one key.
type Item struct {
	Key  string `json:"key"`
	Text string `json:"text"`
}

// Journal is one game's keys, as one browser tab sees them.
type Journal struct {
	game  string
	store *store.Store
	shown map[string]string // the view and the guests
	steps steps
	// OnWrite is called after something that the player owns was stored.
	OnWrite func()
	// OnLogged is called with each text that was given to Log, when its step is undone or done again.
	OnLogged func(text string, undone bool)
}

// Open returns a game's journal. tab is the storage that lasts as long as the browser tab.
func Open(game string, saved *store.Store, tab store.Backend) *Journal {
	j := &Journal{
		game: game, store: saved, shown: map[string]string{}, steps: loadSteps(tab, game),
		OnWrite: func() {}, OnLogged: func(string, bool) {},
	}
	j.shown[View] = j.StoredView()
	return j
}

func (j *Journal) storeKey(key string) string { return j.game + "/" + key }

func isStored(key string) bool { return key != View && !strings.HasPrefix(key, Guest) }

// Text returns what is under a key.
func (j *Journal) Text(key string) string {
	if isStored(key) {
		return j.store.Text(j.storeKey(key))
	}
	return j.shown[key]
}

// LoadOwn is store.Store.Load for the player's own text under a key, or for this tab's view.
func (j *Journal) LoadOwn(key string, read func(text string) error) bool {
	if key == View {
		return read(j.shown[View]) == nil
	}
	return j.store.Load(j.storeKey(key), read)
}

// Load is LoadOwn, with a guest in place of the set-up that it hides.
func (j *Journal) Load(key string, read func(text string) error) bool {
	if name, isSetUp := strings.CutPrefix(key, SetUp); isSetUp && j.IsGuest(name) {
		if read(j.shown[Guest+name]) == nil {
			return true
		}
		delete(j.shown, Guest+name) // or the player's own would pass for the link's
	}
	return j.LoadOwn(key, read)
}

// Look changes this tab's view, which is no step.
func (j *Journal) Look(view string) { j.shown[View] = view }

// StoredView returns the view that the game opens on.
func (j *Journal) StoredView() string { return j.store.Text(j.storeKey(View)) }

// SaveView makes this tab's view the one that the game opens on.
func (j *Journal) SaveView() {
	if view := j.shown[View]; view != "" {
		j.store.Save(j.storeKey(View), view)
	}
}

// Do makes writes as one step. said names it, where undoing it would otherwise show nothing.
// The result is nil if nothing changed.
func (j *Journal) Do(cause Cause, said string, writes ...Item) *Step {
	return j.Record(cause, said, j.Write(writes...))
}

// Write makes writes without recording them.
func (j *Journal) Write(writes ...Item) (changes []Change) {
	for _, w := range writes {
		// The player's own set-up is shown as soon as it is written.
		if name, own := strings.CutPrefix(w.Key, SetUp); own {
			changes = append(changes, j.Write(Item{Key: Guest + name})...)
		}
		before := j.Text(w.Key)
		if before != w.Text {
			j.put(w)
		}
		// Undo returns to the view in which a step was made, even if the step left that alone.
		if before != w.Text || w.Key == View {
			changes = withChange(changes, Change{w.Key, before, w.Text})
		}
	}
	return changes
}

func (j *Journal) put(w Item) {
	switch {
	case !isStored(w.Key) && w.Text == "":
		delete(j.shown, w.Key)
	case !isStored(w.Key):
		j.shown[w.Key] = w.Text
	case w.Text == "":
		j.store.Remove(j.storeKey(w.Key))
	default:
		j.store.Save(j.storeKey(w.Key), w.Text)
		j.OnWrite()
	}
}

// Record makes a step of changes that have been made, and keeps what they replaced.
func (j *Journal) Record(cause Cause, said string, changes []Change) *Step {
	if !slices.ContainsFunc(changes, func(c Change) bool { return c.Key != View && c.Before != c.After }) {
		return nil
	}
	j.keepReplaced(cause, changes)
	step := &Step{Said: said, Changes: changes}
	j.steps.add(step)
	return step
}

// Extend adds an edit to a step, as each keystroke in one field is added to the first.
// If another step has come between, the edit makes a new one.
func (j *Journal) Extend(step *Step, writes ...Item) *Step {
	if step == nil || step != j.steps.last() {
		return j.Do(Edit, "", writes...)
	}
	changes := j.Write(writes...)
	j.keepReplaced(Edit, changes)
	j.steps.extend(changes)
	return step
}

// keepReplaced puts what changes have replaced on the recent list.
func (j *Journal) keepReplaced(cause Cause, changes []Change) {
	var replaced []Item
	why := cause
	for _, c := range changes {
		name, isSetUp := strings.CutPrefix(c.Key, SetUp)
		endsGuest := func(other Change) bool { return other.Key == Guest+name }
		switch {
		case c.Before == "" || !isStored(c.Key):
			continue
		case isSetUp && slices.ContainsFunc(changes, endsGuest) && cause == Edit:
			why = byLink
		case isSetUp && !j.steps.madeOrReplaced(c.Key, c.Before) && cause == Edit:
			why = byOtherTab
		case cause == Edit:
			continue
		}
		replaced = append(replaced, c.replaced()...)
	}
	j.keep(why, replaced)
}
