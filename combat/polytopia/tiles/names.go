package tiles

import "battlecalc/combat/internal/enum"

func (s Stage) String() string { return enum.Name(s, "fresh", "moved", "attacked", "again", "done") }
func (h Haste) String() string { return enum.Name(h, "no haste", "swift", "swarmed") }

func (g Ground) String() string {
	return enum.Name(g, "field", "forest", "mountain", "water", "ocean", "ice", "fog")
}
