package polytopiaui

import (
	"strings"
	"testing"
)

// This joins the screen's tests while the made-up version 999 is compiled in.
func TestTheNextVersion(t *testing.T) {
	for _, row := range [][2]string{
		{"rules=124&q=wa,+wa", "Defender survives with 5 HP"},
		{"rules=999&q=wa,+wa", "Defender survives with 4 HP"}, // 3 against 2 deals 8 of 12
		{"rules=current&q=wa,+wa", "Defender survives with 4 HP"},
		{"rules=999&q=ar,+wa", "the defender is outranged"},
		{"rules=999&q=pk,+sc+12+p", "Pikeman (1) attacks Scout (A)"},
		{"rules=124&q=ra,+wa", "Raychi"},
		{"rules=124", `>Current</button><button aria-pressed="true" disabled>124</button>`},
	} {
		if page := following(t, row[0]); !strings.Contains(page, row[1]) {
			t.Errorf("%s does not show %q", row[0], row[1])
		}
	}
}
