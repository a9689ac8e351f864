package notation

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/combat/polytopia"
)

// Write returns a field as a line that Read turns back into it, and names whatever
// the notation cannot hold, such as "removed units".
func Write(f polytopia.Field) (line string, leftOut []string) {
	return Line{Field: f}.Write()
}

// Write is like the function Write, and keeps the command and each "?" too.
func (l Line) Write() (line string, leftOut []string) {
	note := func(lost bool, what string) {
		if lost && !slices.Contains(leftOut, what) {
			leftOut = append(leftOut, what)
		}
	}
	f := l.Field
	var entries [2][]string
	for _, side := range [...]polytopia.Side{polytopia.Attackers, polytopia.Defenders} {
		for i, c := range f.Cards(side) {
			if !c.Standing() {
				note(true, "removed units")
				continue
			}
			note(!c.Idle(), "who has already acted")
			note(c.Kills > 0, "kills towards promotion")
			note(c.Retaliation == polytopia.ByRange, "retaliation settings")
			maxEdited := c.MaxHP != c.AsVeteran(c.Veteran).MaxHP
			note(c.Attack != c.Kind.Attack || c.Defence != c.Kind.Defence || maxEdited, "edited stats")
			unknown := slices.Contains(l.Unknowns, polytopia.Place{Side: side, Index: i})
			entries[side] = append(entries[side], writeCard(c, unknown))
		}
	}
	note(f.RangedRetaliation != polytopia.DefaultRetaliation, "retaliation settings")
	note(len(f.Reaches) > 0, "reach")
	note(len(f.Neighbours) > 0, "neighbours")
	note(len(f.Volley.Hit) > 0, "who has already acted")

	attackers, defenders := entries[polytopia.Attackers], entries[polytopia.Defenders]
	if len(defenders) == 1 || len(attackers)+len(defenders) == 0 {
		line = strings.Join(append(attackers, defenders...), ", ")
	} else {
		line = strings.TrimSpace(strings.Join(attackers, ", ") + " vs " + strings.Join(defenders, ", "))
	}
	return [...]string{Play: "", Plan: "/o ", Bulk: "/b "}[l.Command] + line, leftOut
}

// Word returns the shortest sure way to type a kind: its code, or else its name.
func Word(k *polytopia.Kind) string {
	if k.Code != "" {
		return k.Code
	}
	return strings.ToLower(k.Name)
}

func writeCard(c polytopia.Card, unknown bool) string {
	var words []string
	add := func(applies bool, word string) {
		if applies {
			words = append(words, word)
		}
	}
	add(c.Kind.TakesAnyPassenger(), Word(c.Body()))
	add(true, Word(c.Kind))
	add(c.Veteran, "v")
	add(unknown, "?")
	add(!unknown && c.HP != c.MaxHP, strconv.Itoa(c.HP))
	add(c.Bonus == polytopia.DefenceBonus, "d")
	add(c.Bonus == polytopia.Wall, "w")
	add(c.Poisoned, "p")
	add(c.Boosted, "b")
	add(c.Frozen, "frozen")
	add(c.AtHome, "home")
	for _, s := range styles {
		add(c.Style == s.style, s.word)
	}
	add(c.Retaliation == polytopia.Always, "r")
	add(c.Retaliation == polytopia.Never, "nr")
	add(c.StrikesLast, "f")
	add(c.Demand.Kind == polytopia.ExactlyHP, "t"+strconv.Itoa(c.Demand.HP))
	add(c.Demand.Kind == polytopia.BelowHP, "t<"+strconv.Itoa(c.Demand.HP))
	return strings.Join(words, " ")
}
