package journal

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"battlecalc/app/internal/store"
)

// The model is the list of texts that one key has had. A reload may forget its ends, but never its order.
func TestUndoAndRedoKeepTheirOrderThroughReloads(t *testing.T) {
	const key = SetUp + "a"
	rapid.Check(t, func(t *rapid.T) {
		saved, tab := store.New(store.Memory{}, func(warning string) { t.Fatal(warning) }), store.Memory{}
		j, texts, at := Open("game", saved, tab), []string{""}, 0
		padding := strings.Repeat("x", rapid.SampledFrom([]int{0, 0, 0, maxStepBytes / 7}).Draw(t, "size"))
		for n, deed := range rapid.SliceOfN(rapid.IntRange(0, 4), 0, 20).Draw(t, "deeds") {
			switch {
			case deed == 0 && j.CanUndo():
				j.Undo()
				at--
			case deed == 1 && j.CanRedo():
				j.Redo()
				at++
			case deed == 2:
				j = Open("game", saved, tab)
				if padding == "" && (j.CanUndo() != (at > 0) || j.CanRedo() != (at < len(texts)-1)) {
					t.Fatalf("a reload at step %d of %d has lost steps", at, len(texts)-1)
				}
			default:
				texts, at = append(texts[:at+1], strconv.Itoa(n)+padding), at+1
				j.Do(Edit, "", Item{key, texts[at]})
			}
			bytes := 0
			for _, value := range tab {
				bytes += len(value)
			}
			if j.Text(key) != texts[at] || bytes > 2*maxStepBytes {
				t.Fatalf("got %.9q, want %.9q, with %d bytes stored", j.Text(key), texts[at], bytes)
			}
		}
	})
}
