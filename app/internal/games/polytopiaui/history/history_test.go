package history

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/store"
)

// openTab returns the history in a tab. Opening one with the same tab storage again is a reload.
func openTab(t *testing.T, storage, tabStorage store.Memory) *History {
	saved := store.New(storage, func(warning string) { t.Error(warning) })
	return New(&shell.Host{Store: saved, Journal: journal.Open("polytopia", saved, tabStorage)})
}

// fight makes one step, with a fight for each letter.
func (h *History) fight(letters string) {
	h.journal.Do(journal.Edit, "", journal.Item{Key: "setup/multi", Text: h.journal.Text("setup/multi") + letters})
	var entries []Entry
	for _, letter := range letters {
		entries = append(entries, Entry{Header: string(letter)})
	}
	h.Add(entries...)
}

func (h *History) want(t *testing.T, letters string) {
	t.Helper()
	var got strings.Builder
	for _, e := range h.Entries {
		got.WriteString(e.Header)
	}
	if got.String() != letters {
		t.Errorf("the list is %q, want %q", got.String(), letters)
	}
}

func TestTwoTabsKeepEachOthersFights(t *testing.T) {
	storage := store.Memory{}
	one, other := openTab(t, storage, store.Memory{}), openTab(t, storage, store.Memory{})
	one.fight("a")
	other.fight("b")
	one.toggle()
	other.fight("c")
	one.SetLength(5)

	want := record{Entries: []Entry{{Header: "c"}, {Header: "b"}, {Header: "a"}}, Length: 5, Shown: true}
	if diff := cmp.Diff(want, openTab(t, storage, store.Memory{}).record); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	one.journal.Undo()
	one.want(t, "cb")
}

func TestUndoAndRedoRetraceTheList(t *testing.T) {
	storage, tabStorage := store.Memory{}, store.Memory{}
	h := openTab(t, storage, tabStorage)
	h.SetLength(3)
	steps, lists := []string{"ab", "a", "c", "defg"}, []string{"", "ba", "aba", "cab", "gfe"}
	for i, letters := range steps {
		h.fight(letters)
		h.want(t, lists[i+1])
	}
	h = openTab(t, storage, tabStorage)
	for i := len(steps) - 1; i >= 0; i-- {
		h.journal.Undo()
		h.want(t, lists[i])
	}
	for _, list := range lists[1:] {
		h.journal.Redo()
		h.want(t, list)
	}
}
