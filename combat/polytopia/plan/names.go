package plan

import "battlecalc/combat/internal/enum"

func (g Goal) String() string { return enum.Name(g, "kill", "safe", "trade", "few") }
