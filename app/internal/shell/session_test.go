package shell

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
)

// counts is the smallest state with every kind of part: two set-ups, stats and a view.
type counts struct {
	N, Other int
	Stats    link.Values
	Tab      int
}

// counter cannot draw 13.
type counter struct{ *Session[counts] }

func (c counter) View() *ui.Node {
	if c.State().N == 13 {
		panic("unlucky")
	}
	return ui.El("output").Int("title", c.State().N)
}

func (c counter) set(n int) { c.Change(func(s *counts) { s.N = n }) }

func number(key string, field func(*counts) *int) SetUp[counts] {
	return SetUp[counts]{
		Name:    key,
		Write:   func(s counts) link.Values { return link.Values{{Key: key, Value: strconv.Itoa(*field(&s))}} },
		Read:    func(r *link.Reader, s *counts) { *field(s) = r.Int(key, 1, 0, 999) },
		Summary: func(s counts) string { return strconv.Itoa(*field(&s)) },
	}
}

func counterGame() Game {
	n, tab := number("n", func(s *counts) *int { return &s.N }), number("tab", func(s *counts) *int { return &s.Tab })
	codec := Codec[counts]{
		Share:  n.Write,
		Decode: func(r *link.Reader) counts { return counts{N: r.Int("n", 1, 0, 999), Other: 1, Tab: 1} },
		Merge: func(own, linked counts) counts {
			own.N = linked.N
			return own
		},
		Stats: &Stats[counts]{
			Write:   func(s counts) link.Values { return s.Stats },
			Read:    func(r *link.Reader, s *counts) { s.Stats = r.All() },
			Summary: func(item link.Pair) string { return item.Key + " " + item.Value },
		},
		SetUps: []SetUp[counts]{n, number("other", func(s *counts) *int { return &s.Other })},
		View:   Part[counts]{Write: tab.Write, Read: tab.Read},
	}
	open := func(host *Host) Screen { return counter{NewSession(host, codec)} }
	return Game{ID: "counter", Name: "Counter", Open: open, Upgrade: codec.Upgrade}
}

func newTab(storage, tabStorage store.Backend) (*Shell, counter) {
	s := New([]Game{counterGame()}, storage, tabStorage)
	return s, s.screen().(counter)
}

func newCounter(storage store.Backend) (*Shell, counter) { return newTab(storage, store.Memory{}) }

func stored(storage store.Backend) counts {
	_, c := newCounter(storage)
	return c.State()
}

// wantRecent compares the recent list, newest first.
func wantRecent(t *testing.T, s *Shell, want ...string) {
	t.Helper()
	var got []string
	s.store.Refresh()
	s.openRecent()
	for _, row := range s.recent {
		for _, line := range row.lines {
			got = append(got, line.title+" "+line.summary+": "+string(row.entry.Cause))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the recent list (-want +got):\n%s", diff)
	}
}

func TestUndoIsBoundedSkipsWhatChangedNothingAndOutlastsAReload(t *testing.T) {
	storage, tabStorage := store.Memory{}, store.Memory{}
	_, c := newTab(storage, tabStorage)
	for n := range 300 {
		c.set(n)
		c.set(n)
		c.Change(func(s *counts) { s.Tab = n })
	}
	c.Undo()
	s, c := newTab(storage, tabStorage)
	if c.Redo(); c.State().N != 299 {
		t.Errorf("Redo after a reload gave %d", c.State().N)
	}
	for s.journal().CanUndo() {
		c.Undo()
	}
	if c.State().N != 199 {
		t.Errorf("the earliest state is %d", c.State().N)
	}
}

func TestABareLinkOpensThePlayersOwn(t *testing.T) {
	for _, bare := range []string{"", "counter", "counter?v=1"} {
		s, c := newCounter(store.Memory{})
		if s.follow(bare); s.journal().CanUndo() {
			t.Errorf("%q: there is a step to undo, though nothing changed", bare)
		}
		c.set(5)
		s.follow("counter?n=7")
		if s.follow(bare); c.State().N != 5 {
			t.Errorf("after another link, %q shows %d", bare, c.State().N)
		}
	}
}

func TestALinkIsAGuestUntilItIsEdited(t *testing.T) {
	storage := store.Memory{}
	s, c := newCounter(storage)
	c.set(5)
	s.follow("counter?n=7")
	if s.follow("counter?n=x"); c.State().N != 7 || !strings.Contains(s.View().StaticHTML(), "“n=x” is not a number") {
		t.Errorf("after a bad link: state %v, warnings %q", c.State(), s.messages.Warnings())
	}
	c.Change(func(s *counts) { s.Tab, s.Other = 2, 3 })
	if !strings.Contains(s.View().StaticHTML(), "From a link") || stored(storage).N != 5 {
		t.Errorf("after a look and an edit elsewhere, %v is stored", stored(storage))
	}
	c.set(8)
	if strings.Contains(s.View().StaticHTML(), "From a link") || stored(storage).N != 8 {
		t.Errorf("after an edit, %v is stored", stored(storage))
	}
	wantRecent(t, s, "N 5: Replaced by a link")
	if c.Undo(); c.State().N != 7 || stored(storage).N != 5 {
		t.Errorf("Undo shows %v, and %v is stored", c.State(), stored(storage))
	}
	if s.dismissGuests(); c.State().N != 5 {
		t.Errorf("Back to mine gave %v", c.State())
	}
}

func TestATabWritesOnlyWhatItChanged(t *testing.T) {
	storage := store.Memory{}
	s, older := newCounter(storage)
	_, newer := newCounter(storage)
	newer.Set(counts{N: 5, Other: 6, Stats: link.Values{{Key: "a", Value: "1"}}})
	// The older tab has not yet heard of that.
	older.Change(func(s *counts) { s.N, s.Stats = 7, link.Values{{Key: "b", Value: "2"}} })
	want := counts{N: 7, Other: 6, Stats: link.Values{{Key: "a", Value: "1"}, {Key: "b", Value: "2"}}, Tab: 1}
	s.followOtherTabs()
	if diff := cmp.Diff([]counts{want, want}, []counts{stored(storage), older.State()}); diff != "" {
		t.Errorf("stored and shown (-want +got):\n%s", diff)
	}
	wantRecent(t, s, "N 5: Edited later, or in another tab")
	if older.Undo(); !cmp.Equal(older.State().Stats, want.Stats[:1]) {
		t.Errorf("Undo has left the stats %v", older.State().Stats)
	}
}

func TestANamedUndoTakesBackItsOwnStep(t *testing.T) {
	s, c := newCounter(store.Memory{})
	c.set(5)
	undo := c.Replace(counts{N: 0, Other: 1}, journal.Cleared)
	c.Change(func(s *counts) { s.Other = 9 })
	if undo(); c.State().N != 5 || c.State().Other != 9 {
		t.Errorf("got %v", c.State())
	}
	shelf := s.journal().Shelf("saved")
	shelf.Put(journal.Updated, "", journal.Item{Key: "x", Text: "one"})
	shelf.Put(journal.Deleted, "Deleted x.", journal.Item{Key: "x"})
	if c.Undo(); !shelf.Has("x") || c.State().N != 5 || s.messages.toast.text != "Undone: Deleted x." {
		t.Errorf("the header’s Undo has left %v and %v", shelf.Items(), c.State())
	}
}

func TestTheRecentListIsBoundedAndGivesBack(t *testing.T) {
	s, c := newCounter(store.Memory{})
	for n := range 2 * journal.MaxRecent {
		c.Replace(counts{N: 100 + n, Other: 1}, journal.ByLoad)
	}
	recent := s.journal().Recent()
	if c.bringBack(recent[len(recent)-1]); len(recent) != journal.MaxRecent || c.State().N != 129 {
		t.Errorf("the oldest of %d entries is %d", len(recent), c.State().N)
	}
	if c.bringBack(s.journal().Recent()[0]); c.State().N != 159 {
		t.Errorf("what that replaced came back as %d", c.State().N)
	}
}

func TestAnOlderCopyDestroysNothing(t *testing.T) {
	storage := store.Memory{"battlecalc/counter/work": `{"version":1,"data":"n=4"}`}
	_, c := newCounter(storage)
	if c.State().N != 4 {
		t.Fatalf("format 1 opened as %v", c.State())
	}
	c.set(5)
	storage["battlecalc/counter/work"] = `{"version":1,"data":"n=6"}`
	s, c := newCounter(storage)
	if c.State().N != 5 || len(s.messages.Warnings()) != 1 {
		t.Errorf("state %v, warnings %q", c.State(), s.messages.Warnings())
	}
	wantRecent(t, s, "N 6: From an older copy of Battlecalc", "N 4: Edited later, or in another tab")
}

func TestLinksSurviveChatApps(t *testing.T) {
	for _, text := range []string{
		"#counter?v=1&n=7.", "(see https://a.example/b/#counter?v=1&n=7)", "#counter?n=7!", "#counter?v=1&amp;n=7",
		"#counter?n=7&fbclid=Ab_1", "#counter?n=7?utm_source=x&utm_medium=y", "#counter?utm_source=x&n=7",
		"#counter?n=%2B7", "%23counter%3Fv%3D1%26n%3D7", "#counter%253Fn%253D7", "#coun\u200bter?n=\u200e7%E2%80%8B",
		"counter?n=7", "Try this:\n#Counter?v=1&n=7 and tell me", "<file:///C:/x/index.html#counter?n=7>",
	} {
		s, c := newCounter(store.Memory{})
		if err := s.openLink(text); err != nil || c.State().N != 7 {
			t.Errorf("%q: state %v, error %v", text, c.State(), err)
		}
	}
	for text, cause := range map[string]string{
		"#counter?n=7&ref=x": "“ref” is not a key", "https://a.example/": "lacks the part from #", "": "lacks",
	} {
		s, _ := newCounter(store.Memory{})
		if err := s.openLink(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
}

func TestAPanicKeepsTheSetUp(t *testing.T) {
	s, c := newCounter(store.Memory{})
	c.set(13)
	page := s.View().StaticHTML()
	if !strings.Contains(page, "Cause: unlucky") || !strings.Contains(page, "Undo") || c.State().N != 13 {
		t.Errorf("state %v, page %s", c.State(), page)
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
		c.Watch(func() { heard = append(heard, c.State().N) })
		s.follow(fragment)
		s.View()
		s.View()
		c.set(5)
		if c.Undo(); !slices.Equal(heard, want) {
			t.Errorf("opened at %q, it heard %v", fragment, heard)
		}
	}
}
