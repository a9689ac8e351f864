package plan

import "battlecalc/combat/polytopia"

// Both kinds of state are packed in ten-bit fields.
const (
	fieldBits = 10
	fieldMask = 1<<fieldBits - 1
)

// foe is a defender's state: its class, HP and condition. A class is the index of
// the first card that is like it in every way.
type foe uint32

const (
	foePoisoned foe = 1 << iota
	foeFrozen
	foeSealed // hit by a unit that strikes last, so that no other may follow

	foeHPShift    = iota
	foeClassShift = foeHPShift + fieldBits
	foeBits       = foeClassShift + fieldBits
)

func (f foe) hp() int        { return int(f >> foeHPShift & fieldMask) }
func (f foe) class() int     { return int(f >> foeClassShift) }
func (f foe) standing() bool { return f&(fieldMask<<foeHPShift) != 0 }
func (f foe) hash() uint64   { return mix(uint64(f) | 1<<62) }

// fighter is an attacker's state: its class, HP, condition and progress.
type fighter uint64

// spent is the state of every attacker that can strike no more.
const spent fighter = 0

const (
	fighterPoisoned fighter = 1 << iota
	fighterMoved            // it has left its tile's bonus
	fighterUsed             // in this plan
	fighterAttacked         // in this turn

	fighterHPShift     = iota
	fighterClassShift  = fighterHPShift + fieldBits
	fighterTargetShift = fighterClassShift + fieldBits
)

func (f fighter) hp() int    { return int(f >> fighterHPShift & fieldMask) }
func (f fighter) class() int { return int(f >> fighterClassShift & fieldMask) }

// lastTarget is kept only for units that can explode.
func (f fighter) lastTarget() int { return int(f >> fighterTargetShift) }

func (f fighter) withHP(hp int) fighter {
	return f&^(fieldMask<<fighterHPShift) | fighter(hp)<<fighterHPShift
}

func (f fighter) hash() uint64 { return mix(uint64(f)) }

func packFoe(class int, u polytopia.Unit) foe {
	return foe(class)<<foeClassShift | foe(u.HP)<<foeHPShift | flag(u.Poisoned, foePoisoned) | flag(u.Frozen, foeFrozen)
}

func (m *model) unpackFoe(f foe) polytopia.Unit {
	u := m.field.Defenders[f.class()].Unit
	u.HP, u.Poisoned, u.Frozen = f.hp(), f&foePoisoned != 0, f&foeFrozen != 0
	return u
}

func (m *model) pack(class int, c polytopia.Card) fighter {
	f := fighter(class)<<fighterClassShift | fighter(c.HP)<<fighterHPShift | flag(c.Poisoned, fighterPoisoned) |
		flag(c.Bonus != m.field.Attackers[class].Bonus, fighterMoved) | flag(c.Attacks > 0, fighterAttacked)
	if c.Attacks > 0 && c.Has(polytopia.Explode) {
		if c.LastTarget < 0 || c.LastTarget > fieldMask {
			return spent
		}
		f |= fighter(c.LastTarget) << fighterTargetShift
	}
	return f
}

func (m *model) unpackUnit(f fighter) polytopia.Unit {
	u := m.field.Attackers[f.class()].Unit
	u.HP, u.Poisoned = f.hp(), f&fighterPoisoned != 0
	if f&fighterMoved != 0 {
		u.Bonus = polytopia.NoBonus
	}
	return u
}

// unpack returns an attacker's card, for a field on which its last target is the only defender.
func (m *model) unpack(f fighter) polytopia.Card {
	c := m.field.Attackers[f.class()]
	c.Unit, c.LastTarget = m.unpackUnit(f), 0
	if f&fighterAttacked != 0 {
		c.Attacks = max(1, c.Attacks)
	}
	return c
}

// mix is the finaliser of SplitMix64. It maps 0 to 0.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// flag returns bit if set, and else 0.
func flag[T ~int | ~int64 | ~uint32 | ~uint64](set bool, bit T) T {
	if set {
		return bit
	}
	return 0
}
