package shell

import (
	"slices"
	"strings"
	"testing"

	"battlecalc/app/internal/link"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
)

// counter is the smallest game. It cannot draw 13.
type counter struct{ *Session[int] }

func (c counter) View() *ui.Node {
	if c.State() == 13 {
		panic("unlucky")
	}
	return ui.El("output").Int("title", c.State())
}

func openCounter(host *Host) Screen {
	return counter{NewSession(host, Codec[int]{
		Encode: func(n int) (v link.Values) {
			v.SetNumber("n", int64(n), 1, 0)
			return v
		},
		Decode: func(r *link.Reader) int { return r.Int("n", 1, 0, 999) },
	})}
}

func newCounter(backend store.Backend) (*Shell, counter) {
	s := New([]Game{{ID: "counter", Open: openCounter}}, backend)
	return s, s.screen().(counter)
}

func TestUndoIsBoundedAndSkipsWhatChangedNothing(t *testing.T) {
	_, c := newCounter(store.Memory{})
	for n := range 300 {
		c.Set(n)
		c.Set(n)
	}
	for c.CanUndo() {
		c.Undo()
	}
	if c.Redo(); c.State() != 300-undoDepth {
		t.Errorf("one step after the earliest state is %d, want %d", c.State(), 300-undoDepth)
	}
}

func TestABareLinkOnTheExampleIsNoUndoStep(t *testing.T) {
	s, c := newCounter(store.Memory{})
	if s.follow("counter"); c.CanUndo() {
		t.Error("there is a step to undo, though nothing changed")
	}
	s.follow("counter?n=7")
	if s.follow("counter"); c.State() != 1 {
		t.Errorf("after another link, a bare one shows %d", c.State())
	}
}

func TestALinkLeavesSavedWorkAlone(t *testing.T) {
	backend := store.Memory{}
	s, c := newCounter(backend)
	c.Set(5)
	if s.follow("counter"); c.State() != 1 {
		t.Errorf("a missing key gave %d, not its default", c.State())
	}
	if s.follow("counter?n=x"); c.State() != 1 || !strings.Contains(s.View().StaticHTML(), "“n=x” is not a number") {
		t.Errorf("after a bad link: state %d, warnings %q", c.State(), s.messages.Warnings())
	}
	if _, reopened := newCounter(backend); reopened.State() != 5 {
		t.Errorf("saved work is now %d", reopened.State())
	}
	if c.Undo(); c.State() != 5 {
		t.Errorf("Undo gave %d", c.State())
	}
}

func TestAPanicKeepsTheSetUp(t *testing.T) {
	s, c := newCounter(store.Memory{})
	c.Set(13)
	page := s.View().StaticHTML()
	if !strings.Contains(page, "Cause: unlucky") || !strings.Contains(page, "Undo") || c.State() != 13 {
		t.Errorf("state %d, page %s", c.State(), page)
	}
}

func TestShortIsFoundBesideOtherParameters(t *testing.T) {
	for parameters, want := range map[string]string{
		"short": "", "short=1": "", "x&short": "x", "SHORT&x=1": "x=1",
		"g?q=wa?short": "g?q=wa", "g?short&q=wa": "g?q=wa",
	} {
		if rest, short := cutShort(parameters); rest != want || !short {
			t.Errorf("%q: got %q, %t", parameters, rest, short)
		}
	}
	for _, parameters := range []string{"", "shorter", "x=short", "short=0"} {
		if _, short := cutShort(parameters); short {
			t.Errorf("%q counts as short", parameters)
		}
	}
}

func TestAWatcherHearsOfEachStateThatIsShown(t *testing.T) {
	for fragment, want := range map[string][]int{"": {1, 5, 1}, "counter?n=7": {7, 5, 7}} {
		s, c := newCounter(store.Memory{})
		var heard []int
		c.Watch(func() { heard = append(heard, c.State()) })
		s.follow(fragment)
		s.View()
		s.View()
		c.Set(5)
		if c.Undo(); !slices.Equal(heard, want) {
			t.Errorf("opened at %q, it heard %v", fragment, heard)
		}
	}
}
