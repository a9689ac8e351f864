package excerpt

import (
	"strings"
	"testing"
)

func TestOfCountsCharactersNotBytes(t *testing.T) {
	fits := strings.Repeat("ж", 40)
	for text, want := range map[string]string{"": "", fits: fits, fits + "x": fits + "…"} {
		if got := Of(text); got != want {
			t.Errorf("Of(%q) = %q, want %q", text, got, want)
		}
	}
}
