package history

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/app/internal/store"
)

func TestTwoTabsKeepEachOthersFights(t *testing.T) {
	backend := store.Memory{}
	newTab := func() *History { return Open(store.New(backend, func(warning string) { t.Error(warning) })) }
	one, other := newTab(), newTab()
	one.Add(Entry{Header: "first"})
	other.Add(Entry{Header: "second"})
	one.toggle()
	other.Add(Entry{Header: "third"})
	one.SetLength(5)

	want := record{Entries: []Entry{{Header: "third"}, {Header: "second"}, {Header: "first"}}, Length: 5, Shown: true}
	if diff := cmp.Diff(want, newTab().record); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
