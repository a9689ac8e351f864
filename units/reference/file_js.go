package reference

import (
	"syscall/js"
	"testing"
)

// File returns the text that the page has in a global of the file's name, and skips the test if there is none.
func File(t testing.TB, name string) string {
	t.Helper()
	text := js.Global().Get(name)
	if text.IsUndefined() {
		t.Skipf("reference results skipped: the page was not given %s", name)
	}
	return text.String()
}
