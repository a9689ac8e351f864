package towers

// The fixed figures of the boss.
const (
	MaxBossLevel    = 70
	LevelsPerEra    = 5
	MaxEra          = MaxBossLevel / LevelsPerEra
	BossWeight      = 6  // units that it counts for in the breach
	HungerHours     = 24 // of an empty bowl
	RecoveryMinutes = 200
)

// BossLevelCap is the highest level that this many researched unit eras allow.
func BossLevelCap(researchedEras int) int { return min(LevelsPerEra*researchedEras, MaxBossLevel) }

// BossEra is 1 for the Stone Age, and 0 for a new boss, which cannot attack yet.
func BossEra(level int) int { return ceilDiv(level, LevelsPerEra) }

// DamageToBoss is the share of a tower's damage that the boss's era lead lets through.
func DamageToBoss(towerEra, bossLevel int) Share {
	switch lead := BossEra(bossLevel) - towerEra; {
	case lead >= 2:
		return 75 * Percent
	case lead == 1:
		return 85 * Percent
	}
	return Whole
}

// Hungry reports whether a bowl that has been empty for so long weakens the boss.
func Hungry(emptyMinutes int) bool { return emptyMinutes >= HungerHours*60 }

// Condition is how the boss feels today.
type Condition struct{ Hungry, Recovering bool }

const ailment = 30 * Percent

// Strength is what is left of hit points, armour, speed, throw damage, aura and aura radius.
func (c Condition) Strength() Share {
	if c.Recovering {
		return c.Throwing() - ailment
	}
	return c.Throwing()
}

// Throwing is what is left of throw rate and throw range, which recovery spares.
func (c Condition) Throwing() Share {
	if c.Hungry {
		return Whole - ailment
	}
	return Whole
}

// Fall is the cost of losing the boss in battle, besides [RecoveryMinutes].
type Fall struct {
	FoodLost      Money
	DropsLevel    bool
	DefenderGains Money
}

// BossFall takes the food that the current level costs, and how much of it is eaten.
func BossFall(target Target, levelFood, eaten Money) Fall {
	f := Fall{FoodLost: levelFood.times(20 * Percent)}
	f.DropsLevel = f.FoodLost > eaten
	if target == City {
		f.DefenderGains = f.FoodLost
	}
	return f
}

// SwitchRefund is what comes back on changing to another animal.
func SwitchRefund(bowl, eaten, training Money) Money {
	return bowl + (eaten + training).times(90*Percent)
}

// BossItemSlots returns the open slots, and the level that opens the next, or 0 if all are open.
func BossItemSlots(level int) (open, nextAt int) {
	for _, at := range [...]int{1, 15, 24, 35, 48, 60} {
		if level < at {
			return open, at
		}
		open++
	}
	return open, 0
}
