package history

import (
	"fmt"
	"slices"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/combat/polytopia"
)

// Entry is one fight.
type Entry struct {
	Header string   `json:"header"`
	Lines  []string `json:"lines"`
}

// NewEntry describes a hit. Its header reads "Knight 3.5|15|15 - Defender 3|15|15|W":
// stat, HP before and max HP.
func NewEntry(rules polytopia.Rules, h polytopia.Hit) Entry {
	a, d := h.Attacker, h.Defender
	side := func(u polytopia.Unit, stat polytopia.Tenths) string {
		return fmt.Sprintf("%s %s|%d|%d", u.Kind.Name, present.Stat(stat), u.HP, u.MaxHP)
	}
	e := Entry{Header: side(a, a.AttackPower()) + " - " + side(d, d.Defence)}
	if d.Bonus != polytopia.NoBonus {
		e.Header += "|" + present.BonusLetter(d.Bonus)
	}
	kind := present.BlowName(h.Result.Blow)
	if h.Result.Blow == polytopia.DirectBlow && a.Has(polytopia.Splash) {
		kind = "Main attack"
	}
	e.Lines = []string{kind + ": " + present.Dealt(h) + ". " + present.Verdict("Defender", h) + "."}
	if taken := present.Taken("Attacker", h); taken != "" {
		e.Lines = append(e.Lines, taken)
	} else if h.Strike.Retaliation == polytopia.Never {
		e.Lines = append(e.Lines, "No retaliation was set.")
	}
	for _, remark := range present.Remarks(rules, h) {
		e.Lines = append(e.Lines, remark.String())
	}
	return e
}

func (e Entry) equal(other Entry) bool {
	return e.Header == other.Header && slices.Equal(e.Lines, other.Lines)
}
