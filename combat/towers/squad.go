package towers

// Wave is up to [WaveSize] units, or the boss alone. An empty wave takes no time.
type Wave struct {
	Units []UnitType
	Boss  bool
}

// Boss is the attacker's boss as it is today.
type Boss struct {
	Type      BossType
	Condition Condition
	Items     []Item
}

// Squad is an attack.
type Squad struct {
	Waves []Wave
	Gap   Millis // from the last unit of a wave to the first of the next
	Path  int    // 0 or 1
	Items []Item // they work on every unit, but not on the boss
	Boss  Boss   // used if a wave asks for it
}

// EscortWaves counts the waves with units.
func (s Squad) EscortWaves() (n int) {
	for _, wave := range s.Waves {
		if len(wave.Units) > 0 {
			n++
		}
	}
	return n
}

// BossWave returns the index of the boss's wave, or -1.
func (s Squad) BossWave() int {
	for i, wave := range s.Waves {
		if wave.Boss {
			return i
		}
	}
	return -1
}

// CheckLayout is [Squad.Check] for a squad that is still being put together, and may be empty.
func (s Squad) CheckLayout() error {
	if len(s.Waves) > MaxWaves {
		return Problem{Cause: TooManyWaves}
	}
	for i, wave := range s.Waves {
		switch {
		case len(wave.Units) > WaveSize:
			return Problem{Cause: WaveFull, Index: i}
		case wave.Boss && len(wave.Units) > 0:
			return Problem{Cause: BossNotAlone, Index: i}
		case wave.Boss && i != s.BossWave():
			return Problem{Cause: SecondBoss, Index: i}
		}
		for _, unit := range wave.Units {
			if err := unit.Check(); err != nil {
				return err
			}
		}
	}
	if s.BossWave() >= 0 {
		if err := s.Boss.check(); err != nil {
			return err
		}
	}
	if err := checkItems(s.Items, ForSquad, SquadItemSlots, Tile{}); err != nil {
		return err
	}
	return checkBounds("squad", []bound{{"gap", int(s.Gap), 0, int(MaxDuration)}, {"path", s.Path, 0, 1}})
}

// Check returns the first [Problem] that keeps the squad from attacking, or nil.
func (s Squad) Check() error {
	if err := s.CheckLayout(); err != nil {
		return err
	}
	if s.EscortWaves() == 0 && s.BossWave() < 0 {
		return Problem{Cause: EmptySquad}
	}
	return nil
}
