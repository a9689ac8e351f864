package single

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/history"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia"
)

// commandHP, typed as the attacker's HP, makes Calculate! set the history's length to the defender's.
const commandHP = 123

// lengthCommand follows what is typed in the two HP fields since the last other change.
type lengthCommand struct {
	revision  int
	armed     bool
	length    string // typed in the defender's field
	earlierHP int    // the defender's, before that
}

func (s *Screen) command() *lengthCommand {
	if s.typed.revision != ui.Revision() {
		s.typed = lengthCommand{revision: ui.Revision()}
	}
	return &s.typed
}

func (s *Screen) interceptAttackerHP(text string, _ int64) (hint string) {
	c := s.command()
	couldBeHP := s.State().Units[polytopia.Attackers].MaxHP >= commandHP
	c.armed = strings.TrimSpace(text) == strconv.Itoa(commandHP) && !couldBeHP
	if c.armed {
		return "Calculate! will set the history’s length to the defender’s HP field."
	}
	return ""
}

func (s *Screen) interceptDefenderHP(text string, previous int64) (hint string) {
	c := s.command()
	if c.length, c.earlierHP = strings.TrimSpace(text), int(previous); c.armed && c.length != "" {
		return "Entries for the history to keep."
	}
	return ""
}

// runCommand sets the length, and gives both fields their earlier values back.
func (s *Screen) runCommand() {
	c, state := *s.command(), s.State()
	defender := state.Units[polytopia.Defenders]
	if c.length == "" {
		c.length, c.earlierHP = strconv.Itoa(defender.HP), defender.HP
	}
	length, err := history.LengthRange.Read(c.length)
	if err != nil {
		s.Host.Say("The history’s length " + err.Error() + ".")
		return
	}
	s.History.SetLength(int(length))
	s.Host.Say("The history now keeps " + say.Count(int(length), "fight") + ".")
	defender.HP = c.earlierHP
	s.Set(state.With(polytopia.Defenders, defender))
}
