package shell

import (
	"fmt"
	"slices"

	"battlecalc/app/internal/link"
	"battlecalc/app/internal/ui"
)

// undoDepth bounds the memory that earlier states hold.
const undoDepth = 100

// Codec turns a screen's state into link keys and back.
type Codec[S any] struct {
	// Encode writes all of the state, for storage.
	Encode func(S) link.Values
	// Decode reads what Encode or Share wrote, or a person typed. With no keys it gives
	// the worked example that the screen opens on.
	Decode func(*link.Reader) S
	// Share, if set, writes the part of the state that belongs in a link.
	Share func(S) link.Values
	// Merge, if set, combines a link's state with the parts of the user's own that no link holds.
	Merge func(own, linked S) S
}

// Session holds a screen's state, which is a plain value, and its earlier values.
// It saves each change and keeps the address in step.
type Session[S any] struct {
	host         *Host
	codec        Codec[S]
	state        S
	past, future []S
	burst        int
	revision     int
	hasOwnWork   bool
	watcher      func()
	begun        bool
}

// NewSession starts from the user's saved work, or else from the example.
func NewSession[S any](host *Host, codec Codec[S]) *Session[S] {
	if codec.Share == nil {
		codec.Share = codec.Encode
	}
	s := &Session[S]{host: host, codec: codec}
	s.hasOwnWork = host.Store.Load(s.key(), func(data string) error {
		return link.Read(data, func(r *link.Reader) { s.state = codec.Decode(r) })
	})
	if !s.hasOwnWork {
		s.state, _ = s.decode(nil)
	}
	return s
}

func (s *Session[S]) key() string { return s.host.game + "/work" }

func (s *Session[S]) decode(values link.Values) (state S, err error) {
	err = link.Decode(values, func(r *link.Reader) { state = s.codec.Decode(r) })
	return state, err
}

// State returns the present state. Never write through its slices or maps.
func (s *Session[S]) State() S { return s.state }

// Revision changes whenever the state does, for caching what is derived from it.
func (s *Session[S]) Revision() int { return s.revision }

// Set makes a change that can be undone. The keystrokes in one field make one step.
func (s *Session[S]) Set(next S) {
	burst := ui.Burst()
	if (burst == 0 || burst != s.burst) && !slices.Equal(s.codec.Encode(next), s.codec.Encode(s.state)) {
		s.remember()
		s.burst = burst
	}
	s.Replace(next)
}

// Change is Set for an edit to a copy of the state.
func (s *Session[S]) Change(edit func(*S)) {
	next := s.state
	edit(&next)
	s.Set(next)
}

// Replace makes a change that is no undo step, such as picking a tab or selecting a card.
func (s *Session[S]) Replace(next S) {
	s.show(next)
	s.hasOwnWork = true
	s.host.Store.Save(s.key(), s.codec.Encode(next).String())
	s.host.changed()
}

func (s *Session[S]) show(next S) {
	s.state = next
	s.revision++
	if ui.Burst() == 0 {
		s.burst = 0
		ui.Revise()
	}
	s.notify()
}

// Watch calls follow after every change of the state. That is where a screen works out
// what it derives from the state, and starts or cancels its jobs.
func (s *Session[S]) Watch(follow func()) { s.watcher = follow }

// Begin tells the watcher of the first state, unless a link has replaced it already.
func (s *Session[S]) Begin() {
	if !s.begun {
		s.notify()
	}
}

// notify reports a panic itself, as it also runs before the page is mounted.
func (s *Session[S]) notify() {
	defer func() {
		if cause := recover(); cause != nil {
			s.host.reportPanic(fmt.Sprint(cause))
		}
	}()
	if s.begun = true; s.watcher != nil {
		s.watcher()
	}
}

func (s *Session[S]) remember() {
	if s.past = append(s.past, s.state); len(s.past) > undoDepth {
		s.past = slices.Delete(s.past, 0, 1)
	}
	s.future = nil
}

// Link returns the keys of a link to the present state.
func (s *Session[S]) Link() link.Values { return s.codec.Share(s.state) }

// Follow shows a link's state. The user's own stays saved until the next change, and
// Undo returns to it. On an error nothing changes.
func (s *Session[S]) Follow(values link.Values) error {
	showsExample := !s.hasOwnWork && s.revision == 0
	if showsExample && len(values) == 0 || slices.Equal(values, s.Link()) {
		return nil // a bare link to the game, or a reload
	}
	linked, err := s.decode(values)
	if err != nil {
		return err
	}
	if s.codec.Merge != nil {
		linked = s.codec.Merge(s.state, linked)
	}
	if s.hasOwnWork && !slices.Equal(s.codec.Share(linked), s.Link()) {
		s.host.Say("Link opened. Undo goes back to your own set-up.")
	}
	s.remember()
	s.show(linked)
	return nil
}

// CanUndo reports whether there is an earlier state.
func (s *Session[S]) CanUndo() bool { return len(s.past) > 0 }

// CanRedo reports whether there is an undone state.
func (s *Session[S]) CanRedo() bool { return len(s.future) > 0 }

// Undo returns to the state before the last change.
func (s *Session[S]) Undo() { s.travel(&s.past, &s.future) }

// Redo takes back the last Undo.
func (s *Session[S]) Redo() { s.travel(&s.future, &s.past) }

func (s *Session[S]) travel(from, to *[]S) {
	if last := len(*from) - 1; last >= 0 {
		next := (*from)[last]
		*from, *to = slices.Delete(*from, last, last+1), append(*to, s.state)
		s.Replace(next)
	}
}
