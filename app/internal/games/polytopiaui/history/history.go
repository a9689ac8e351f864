// Package history is the list of recent fights that Single and Multi share.
package history

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
	"battlecalc/units/numeral"
)

const (
	storageKey    = "polytopia/history"
	defaultLength = 10
)

// LengthRange is how many entries the history may keep.
var LengthRange = numeral.Range{Min: 1, Max: 999}

// Entry is one fight.
type Entry struct {
	Header string   `json:"header"`
	Lines  []string `json:"lines"`
}

// NewEntry describes a hit. Its header reads "Knight 3.5|15|15 - Defender 3|15|15|W":
// stat, HP before and max HP.
func NewEntry(rules polytopia.Rules, h polytopia.Hit) Entry {
	a, d := h.Attacker, h.Defender
	side := func(u polytopia.Unit, stat polytopia.Tenths) string {
		return fmt.Sprintf("%s %s|%d|%d", u.Kind.Name, present.Stat(stat), u.HP, u.MaxHP)
	}
	e := Entry{Header: side(a, a.AttackPower()) + " - " + side(d, d.Defence)}
	if d.Bonus != polytopia.NoBonus {
		e.Header += "|" + present.BonusLetter(d.Bonus)
	}
	kind := present.BlowName(h.Result.Blow)
	if h.Result.Blow == polytopia.DirectBlow && a.Has(polytopia.Splash) {
		kind = "Main attack"
	}
	e.Lines = []string{kind + ": " + present.Dealt(h) + ". " + present.Verdict("Defender", h) + "."}
	if taken := present.Taken("Attacker", h); taken != "" {
		e.Lines = append(e.Lines, taken)
	} else if h.Strike.Retaliation == polytopia.Never {
		e.Lines = append(e.Lines, "No retaliation was set.")
	}
	for _, remark := range present.Remarks(rules, h) {
		e.Lines = append(e.Lines, remark.String())
	}
	return e
}

type record struct {
	Entries []Entry `json:"entries"` // newest first
	Length  int     `json:"length"`
	Shown   bool    `json:"shown"`
}

// History is the list, kept in storage.
type History struct {
	store *store.Store
	record
	loadedAt int // the store's revision
	taps     widget.Taps
}

// Open loads the history.
func Open(s *store.Store) *History {
	h := &History{store: s}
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

// Add records fights, given in the order in which they were made.
func (h *History) Add(entries ...Entry) {
	h.change(func() {
		for _, e := range entries {
			h.Entries = slices.Insert(h.Entries[:min(len(h.Entries), h.Length-1)], 0, e)
		}
	})
}

// SetLength sets how many entries are kept. Older ones go only with the next fight,
// so that a slip of the finger loses nothing.
func (h *History) SetLength(length int) { h.change(func() { h.Length = length }) }

func (h *History) toggle() { h.change(func() { h.Shown = !h.Shown }) }

// OnTripleTap makes three taps on a result, though not on its controls, toggle the history.
func (h *History) OnTripleTap(result *ui.Node) *ui.Node {
	return result.On("click", func(e ui.Event) {
		if !e.Get("target").Call("closest", "button, summary, input, label").Truthy() && h.taps.Reached("result", 3) {
			h.toggle()
		}
	})
}

// Button returns the visible control for the history.
func (h *History) Button() *ui.Node {
	button := widget.IconButton("history", "History", h.toggle).ID("history-toggle").Class("outlined")
	return button.Bool("aria-pressed", h.shown())
}

// View returns the list, or nil while it is off.
func (h *History) View() *ui.Node {
	if !h.shown() {
		return nil
	}
	list := ui.El("ol.history")
	for _, e := range h.Entries[:min(len(h.Entries), h.Length)] {
		item := ui.El("li", ui.Say("strong", e.Header))
		for _, line := range e.Lines {
			item.Add(ui.Say("p", line))
		}
		list.Add(item)
	}
	length := widget.NumberField{
		ID: "history-length", Label: "Entries to keep", Value: int64(h.Length), Range: LengthRange,
		OnChange: func(n int64) { h.SetLength(int(n)) },
	}
	empty := ui.If(len(h.Entries) == 0, widget.Hint("No fights yet."))
	return h.OnTripleTap(widget.Panel("History", list, empty, widget.Fields(length.View())).ID("history"))
}
