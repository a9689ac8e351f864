package polytopia

import "math"

// BonusNote says how a tile's bonus was treated, where that needs saying.
type BonusNote uint8

// The notes on a bonus.
const (
	BonusAsGiven BonusNote = iota
	WallDropped            // the unit lacks Fortify
	TerrainOnly            // applied, though a city would not give it to this unit
	BonusDropped           // the unit is Exposed
)

// Tie says that the exact value lay halfway between two whole numbers.
type Tie uint8

// Which way a tie went. On paper it goes up; the game's arithmetic can land just below.
const (
	NoTie Tie = iota
	TieUp
	TieDown
)

// Exchange is the damage formula's output, before any skill and not capped at HP.
type Exchange struct {
	Damage, Retaliation       int
	Attack                    Tenths // as it went into the formula, like the next three
	AttackerHP                int
	AttackForce, DefenceForce float64
	Factor                    Tenths // on the defence force: bonus and poison together
	BonusNote                 BonusNote
	DamageTie, RetaliationTie Tie
}

// Half returns the damage of a splash, a stomp or an explosion.
func (e Exchange) Half() int { return e.Damage / 2 }

// Exchange applies the damage formula to two units.
func (r Rules) Exchange(attacker, defender Unit) Exchange {
	e := Exchange{Attack: attacker.AttackPower(), AttackerHP: attacker.HP}
	e.Factor, e.BonusNote = defenceFactor(defender)
	attack, defence := int64(e.Attack), int64(defender.Defence)
	attackerHP, attackerMax := int64(attacker.HP), int64(max(1, attacker.MaxHP))
	defenderHP, defenderMax := int64(defender.HP), int64(max(1, defender.MaxHP))

	if r.Traits().Arithmetic == FloatingPoint {
		// The float64 conversions stop any platform from fusing a product into the sum.
		a, d := float64(attack)/10, float64(defence)/10
		e.AttackForce = float64(a * (float64(attackerHP) / float64(attackerMax)))
		e.DefenceForce = float64(float64(d*(float64(defenderHP)/float64(defenderMax))) * (float64(e.Factor) / 10))
		if total := e.AttackForce + e.DefenceForce; total > 0 {
			e.Damage = int(math.Round(float64(e.AttackForce / total * a * 4.5)))
			e.Retaliation = int(math.Round(float64(e.DefenceForce / total * d * 4.5)))
		}
	} else {
		fa := 1000 * attack * attackerHP / attackerMax
		fd := 100 * defence * int64(e.Factor) * defenderHP / defenderMax
		e.AttackForce, e.DefenceForce = float64(fa)/10000, float64(fd)/10000
		if total := fa + fd; total > 0 {
			e.Damage = int((4500*attack*fa/(1000*total) + 5) / 10)
			e.Retaliation = int((4500*defence*fd/(1000*total) + 5) / 10)
		}
	}

	exactAttack := 10 * attack * attackerHP * defenderMax
	exactDefence := int64(e.Factor) * defence * defenderHP * attackerMax
	e.DamageTie = tie(attack, exactAttack, exactAttack+exactDefence, e.Damage)
	e.RetaliationTie = tie(defence, exactDefence, exactAttack+exactDefence, e.Retaliation)
	return e
}

// tie tests whether force / total × stat × 4.5 is exactly a half, with stat in tenths.
func tie(stat, force, total int64, rounded int) Tie {
	if total == 0 {
		return NoTie
	}
	switch 9 * stat * force {
	case 10 * total * int64(2*rounded-1):
		return TieUp
	case 10 * total * int64(2*rounded+1):
		return TieDown
	}
	return NoTie
}

func defenceFactor(u Unit) (Tenths, BonusNote) {
	factor, note := Tenths(10), BonusAsGiven
	switch {
	case u.Bonus == NoBonus:
	case u.Has(Exposed):
		note = BonusDropped
	case u.Bonus == DefenceBonus:
		factor = 15
		if !u.Has(Fortify) {
			note = TerrainOnly
		}
	case u.Has(Fortify):
		factor = 40
	default:
		note = WallDropped
	}
	if u.Poisoned {
		factor /= 2
	}
	return factor, note
}
