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

// commandStart is the attacker's HP field, as a widget.Command.
type commandStart struct{ *Screen }

func (s commandStart) Typed(text string, _ int64) {
	c := s.command()
	couldBeHP := s.State().Units[polytopia.Attackers].MaxHP >= commandHP
	armed := strings.TrimSpace(text) == strconv.Itoa(commandHP) && !couldBeHP
	if c.armed && !armed {
		c.length = "" // the defender's field goes back to its HP
	}
	c.armed = armed
}

func (s commandStart) Hint() string {
	return say.Either(s.command().armed, "Calculate! will set the history’s length to the defender’s HP field.", "")
}

// commandLength is the defender's HP field, as a widget.Command.
type commandLength struct{ *Screen }

func (s commandLength) Typed(text string, previous int64) {
	c := s.command()
	c.length, c.earlierHP = strings.TrimSpace(text), int(previous)
}

func (s commandLength) Hint() string {
	c := s.command()
	return say.Either(c.armed && c.length != "", "Entries for the history to keep.", "")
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
