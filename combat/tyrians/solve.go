package tyrians

import "errors"

// ErrOutOfReach is a solver's answer when no army of up to [MaxCount] a type will do.
var ErrOutOfReach = errors.New("tyrians: no army within the limits will do")

// SmallestAttack returns the smallest army, in the proportions of the battle's
// attackers, that wins at the worst luck.
func (w World) SmallestAttack(b Battle) (Army, error) {
	if err := w.checkBattle(&b); err != nil {
		return Army{}, err
	}
	b.Luck = -MaxLuck
	return w.leastOfMix(&b, &b.Attacker.Army, AttackerWins)
}

// LeastDefence returns the smallest army, in the proportions of the battle's
// defenders, that holds against the attacker's best luck. It is empty if the
// settlement holds by itself.
func (w World) LeastDefence(b Battle) (Army, error) {
	if err := w.checkBattle(&b); err != nil {
		return Army{}, err
	}
	b.Luck = MaxLuck
	return w.leastOfMix(&b, &b.Defender.Army, DefenderHolds)
}

// leastOfMix resizes army, one of the battle's two, until it brings the outcome.
func (w *World) leastOfMix(b *Battle, army *Army, want Outcome) (Army, error) {
	mix := *army
	size, err := least(mix.largestSize(), func(size int) bool {
		*army = mix.Scaled(size)
		return w.fight(b).Outcome == want
	})
	return mix.Scaled(size), err
}

// LeastEngines returns how many rams bring the wall down to a level, or how many
// catapults their target, with the rest of the battle as it is. For rams,
// catapults aimed at the wall count towards the level too.
func (w World) LeastEngines(b Battle, engine Engine, level int) (int, error) {
	if err := w.checkBattle(&b); err != nil {
		return 0, err
	}
	unit := w.UnitWith(engine)
	if unit < 0 || engine == NoEngine {
		return 0, ErrOutOfReach
	}
	return least(MaxCount, func(count int) bool {
		b.Attacker.Army[unit] = count
		r := w.fight(&b)
		if engine == Ram {
			return r.WallAfter <= level
		}
		return r.BuildingAfter <= level
	})
}

// lookBack is how far below a threshold least looks for a smaller answer. One
// more soldier can do harm, by rounding or by shifting the attack towards a class
// that the defence is strong against, so bisection alone may stop a little high.
const lookBack = 64

// least returns the least n from 0 to most that is enough.
func least(most int, enough func(n int) bool) (int, error) {
	if enough(0) {
		return 0, nil
	}
	low, high := 0, min(1, most)
	for !enough(high) {
		if high == most {
			return 0, ErrOutOfReach
		}
		low, high = high, min(2*high, most)
	}
	for high-low > 1 {
		if middle := (low + high) / 2; enough(middle) {
			high = middle
		} else {
			low = middle
		}
	}
	for n := low - 1; n > 0 && n >= high-lookBack; n-- {
		if enough(n) {
			high = n
		}
	}
	return high, nil
}

// largestSize is the most soldiers that this mix can have within MaxCount a type.
func (a Army) largestSize() int {
	most := 1
	for _, count := range a {
		most = max(most, count)
	}
	return a.Total() * MaxCount / most
}

// Scaled returns an army of size soldiers in the same proportions. Each size is
// the one before plus one soldier, and rare types are rounded up, so that a lone
// nobleman stays in a smaller army (Adams's method of apportionment).
func (a Army) Scaled(size int) Army {
	var scaled Army
	total := a.Total()
	if total == 0 || size <= 0 {
		return scaled
	}
	for i, count := range a {
		scaled[i] = (count*size + total - 1) / total
	}
	for range scaled.Total() - size {
		spare := -1 // the type that is furthest above its share without its last soldier
		for i, count := range a {
			if scaled[i] == 0 {
				continue
			}
			if spare < 0 {
				spare = i
				continue
			}
			lead := (scaled[i]-1)*a[spare] - (scaled[spare]-1)*count
			if lead > 0 || lead == 0 && count <= a[spare] {
				spare = i
			}
		}
		scaled[spare]--
	}
	return scaled
}
