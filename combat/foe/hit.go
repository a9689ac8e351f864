package foe

import "strings"

// Stat is an attack or a defence, with the parts that make it up.
type Stat struct {
	Base, Boost, ClassBonus, TerrainBonus Hundredths
	InjuryPercent                         int // lost from the whole; attack only
}

const (
	injuryPercentPerHP = 5
	injurySteps        = 100 / injuryPercentPerHP
	whole              = 100 * Percent
)

// exact returns the stat times Point × whole × injurySteps: a whole number that
// fits for every value that Check allows.
func (s Stat) exact() uint64 {
	unhurt := s.Base*(whole+s.Boost) + (s.ClassBonus+s.TerrainBonus)*whole
	return uint64(unhurt) * uint64(injurySteps-s.InjuryPercent/injuryPercentPerHP)
}

// Total returns the stat in points, for display. The rules never round it.
func (s Stat) Total() float64 {
	return float64(s.exact()) / float64(Point*whole*injurySteps)
}

// CriticalRule says whether the attacker's chance of a Critical Hit was used.
type CriticalRule uint8

// The fates of a chance of a Critical Hit.
const (
	NoCritical         CriticalRule = iota // it has none, or is retaliating
	CriticalSameEra                        // used
	CriticalEraUnknown                     // used, assuming that the eras match
	CriticalOtherEra                       // dropped
)

// Hit is the damage of one hit, with the working.
type Hit struct {
	Attack, Defence Stat
	Roll            Roll
	ReactiveArmor   int
	CriticalRule    CriticalRule
	Critical        Hundredths // the chance that was used
	KeenEye         Hundredths // the chance that was used
	ForceField      int
	Damage          Distribution // not capped at the defender's HP
}

// Ratio returns attack over defence, for display.
func (h *Hit) Ratio() float64 { return h.Attack.Total() / h.Defence.Total() }

// Attack resolves one hit between fighters that pass Check. It knows nothing of
// Rogues or of retaliation: see [Duel] and [Battle].
func Attack(attacker, defender Fighter, curve Curve) Hit {
	h := Hit{
		Attack: Stat{
			Base:          attacker.Unit.Attack,
			Boost:         attacker.Boosts.Attack,
			ClassBonus:    attacker.Unit.ClassBonus[defender.Unit.Class],
			TerrainBonus:  attacker.Unit.TerrainAttack[attacker.Terrain],
			InjuryPercent: injuryPercentPerHP * max(0, NormalHP-attacker.HP),
		},
		Defence: Stat{
			Base:         defender.Unit.Defence,
			Boost:        defender.Boosts.Defence,
			ClassBonus:   defender.Unit.ClassBonus[attacker.Unit.Class],
			TerrainBonus: defender.Unit.TerrainDefence[defender.Terrain],
		},
		ReactiveArmor: defender.Unit.ReactiveArmor,
		KeenEye:       attacker.Unit.KeenEye,
		ForceField:    defender.Unit.ForceField,
	}
	h.Roll = curve.roll(h.Attack.exact(), h.Defence.exact())
	h.CriticalRule, h.Critical = criticalChance(attacker.Boosts.Critical, attacker.Unit.Era, defender.Unit.Era)

	critical, keen := float64(h.Critical)/float64(whole), float64(h.KeenEye)/float64(whole)
	each := 1 / float64(h.Roll.Max-h.Roll.Min+1)
	for roll := h.Roll.Min; roll <= h.Roll.Max; roll++ {
		h.Damage[h.Dealt(roll, false, false)] += each * (1 - critical) * (1 - keen)
		h.Damage[h.Dealt(roll, true, false)] += each * critical * (1 - keen)
		h.Damage[h.Dealt(roll, false, true)] += each * (1 - critical) * keen
		h.Damage[h.Dealt(roll, true, true)] += each * critical * keen
	}
	return h
}

func criticalChance(chance Hundredths, era, targetEra string) (CriticalRule, Hundredths) {
	switch {
	case chance == 0:
		return NoCritical, 0
	case era == "" || targetEra == "":
		return CriticalEraUnknown, chance
	case strings.EqualFold(era, targetEra):
		return CriticalSameEra, chance
	}
	return CriticalOtherEra, 0
}

// Dealt takes one roll through the skills, in the game's order.
func (h *Hit) Dealt(roll int, critical, keenEye bool) int {
	if h.ReactiveArmor > 0 {
		roll = min(roll, h.ReactiveArmor)
	}
	if critical {
		roll = (3*roll + 1) / 2
	}
	if keenEye {
		roll *= 2
	}
	return max(1, roll-h.ForceField)
}

// Retaliate resolves the answer of a defender that has hp left.
func Retaliate(defender Fighter, hp int, attacker Fighter, curve Curve) Hit {
	defender.HP, defender.Boosts.Critical, defender.Unit.KeenEye = hp, 0, 0
	return Attack(defender, attacker, curve)
}

// Response says whether a defender hits back if it survives, or why not.
type Response uint8

// The responses.
const (
	HitsBack     Response = iota
	WrongClass            // it is not light, heavy or fast, and lacks Contact!
	TooFar                // the attacker is not adjacent, and it lacks Contact!
	OutOfRange            // it has Contact!, but not the range
	RogueChanges          // it is a Rogue taking its first hit
)

func (u *Unit) response(distance int) Response {
	switch {
	case u.Rogue:
		return RogueChanges
	case u.Contact && distance > max(1, u.Range):
		return OutOfRange
	case u.Contact:
		return HitsBack
	case u.Class != Light && u.Class != Heavy && u.Class != Fast:
		return WrongClass
	case distance > 1:
		return TooFar
	}
	return HitsBack
}
