package polytopia

// Blow is a way to hit a unit.
type Blow uint8

// The blows.
const (
	DirectBlow    Blow = iota
	SplashBlow         // the side effect of an attack on another unit
	StompBlow          // by moving next to the unit
	ExplosionBlow      // removes the attacker
	TentacleBlow       // by moving next to the unit, for full damage
)

// Distance is how many tiles lie between two units, or one of the values below.
// At 1, the attacker has just moved in.
type Distance int

// The distances that are not a count of tiles.
const (
	FullRange       Distance = 0
	AlreadyAdjacent Distance = -1 // next to the target without having moved
	OutOfReach      Distance = -2
)

// Retaliation is the player's say on whether the defender hits back.
type Retaliation uint8

// The settings for retaliation.
const (
	// DefaultRetaliation is ByRange in a lone fight. On a Field, see Field.RetaliationFor.
	DefaultRetaliation Retaliation = iota
	ByRange                        // as skills say, and range where the rule set has it
	Always                         // whatever range and skills say
	Never                          // also spares the attacker from tentacles
)

// Strike says how an attacker hits. The zero value is a plain attack from full range.
type Strike struct {
	Blow        Blow
	Distance    Distance
	Retaliation Retaliation
	FromFog     bool // the defender cannot see the attacker
	OnCity      bool // the defender is in its city. Without a board, any bonus is taken to mean that
}

// Refusal says why a strike cannot be made.
type Refusal uint8

// The reasons for refusing a strike.
const (
	NotRefused Refusal = iota
	NoAttack
	OnlyExplodes
	OnlyCities
	AttackerFrozen
	TooFar
	LacksSkill
	NotStanding       // one of the two is dead
	NotBesideVictim   // a chain goes on only to a neighbour of its last victim
	ExplodesElsewhere // a unit that has attacked explodes where it did
)

// Spared says why the attacker took no retaliation.
type Spared uint8

// The reasons for no retaliation, in the order in which they are tried.
const (
	NotSpared Spared = iota
	NoFight          // the strike was refused, or tentacles killed the attacker first
	DefenderDied
	IndirectBlow
	DefenderFrozen
	RuledOut // by Never
	DefenderStiff
	DefenderUnarmed
	AttackerSurprises
	AttackerConverts
	AttackerFreezes
	Infiltration
	Outranged
	Fog
)

// Result is the outcome of one strike on one unit, and what led to it.
type Result struct {
	Attacker, Defender Unit // afterwards
	Blow               Blow
	Refusal            Refusal
	Exchange           Exchange
	Sting              int // taken from tentacles before the strike
	StrikerHP          int // the attacker's HP when it struck
	Damage             int // dealt; like Sting and Retaliation, not capped at HP
	Retaliation        int
	Spared             Spared
	Forced             bool // Always overrode a reason to spare the attacker
	Converted          bool
	ResistedConversion bool
}

// Killed reports whether the strike killed the defender.
func (r Result) Killed() bool { return r.Refusal == NotRefused && r.Defender.HP == 0 }

// Removed reports whether the defender's side lost it, to death or to conversion.
func (r Result) Removed() bool { return r.Killed() || r.Converted }

// Can reports whether u has the means to deal this blow at all.
func (u Unit) Can(blow Blow) bool {
	switch blow {
	case DirectBlow:
		return !u.cannotAim() && (u.Attack > 0 || u.Has(Convert|Freeze))
	case SplashBlow:
		return u.Has(Splash)
	case StompBlow:
		return u.Has(Stomp)
	case ExplosionBlow:
		return u.Has(Explode)
	case TentacleBlow:
		return u.Has(Tentacles)
	}
	return false
}

// cannotAim reports whether u never picks a target: it has no range, or it only trails a leader.
func (u Unit) cannotAim() bool { return u.Kind.Range == 0 || u.Kind.BoardSkills.Has(Follow) }

// UsualBlow returns how u hits unless told otherwise.
func (u Unit) UsualBlow() Blow {
	if u.cannotAim() && u.Has(Explode) {
		return ExplosionBlow
	}
	return DirectBlow
}

// Fight resolves one strike on one unit.
func (r Rules) Fight(attacker, defender Unit, s Strike) Result {
	res := Result{Attacker: attacker, Defender: defender, Blow: s.Blow, Spared: NoFight}
	if res.Refusal = refusal(attacker, defender, s); res.Refusal != NotRefused {
		return res
	}

	striker := attacker
	if walksIntoTentacles(attacker, defender, s) {
		res.Sting = r.Exchange(lashing(defender), attacker).Damage
		res.Attacker.hurt(res.Sting)
		if !attacker.Has(Tentacles) && s.Blow != StompBlow { // those land together with the sting
			striker = res.Attacker
		}
	}
	if res.StrikerHP = striker.HP; striker.HP == 0 {
		return res
	}
	switch {
	case s.Blow == TentacleBlow:
		striker = lashing(striker)
	case attacker.Has(Infiltrate):
		striker.HP, striker.Boosted = striker.MaxHP, false
		if !defender.Has(Fortify) && !s.OnCity {
			defender.Bonus = NoBonus // the mark stands for a city here, and not for terrain
		}
	}

	res.Exchange = r.Exchange(striker, defender)
	res.Damage = blowDamage(attacker, s.Blow, res.Exchange)
	res.Defender.hurt(res.Damage)
	res.Spared, res.Forced = r.spared(attacker, res.Defender, s)
	if res.Spared == NotSpared {
		res.takeRetaliation()
	}
	res.applyEffects()
	return res
}

func refusal(attacker, defender Unit, s Strike) Refusal {
	switch {
	case attacker.HP <= 0 || defender.HP <= 0:
		return NotStanding
	case attacker.Frozen:
		return AttackerFrozen
	case attacker.Can(s.Blow):
	case s.Blow != DirectBlow:
		return LacksSkill
	case attacker.UsualBlow() == ExplosionBlow:
		return OnlyExplodes
	default:
		return NoAttack
	}
	switch {
	case s.Distance == OutOfReach || tiles(attacker, s) > max(1, attacker.Kind.Range):
		return TooFar
	case attacker.Has(Infiltrate) && defender.Bonus == NoBonus && !s.OnCity:
		return OnlyCities
	}
	return NotRefused
}

func tiles(attacker Unit, s Strike) int {
	if s.Distance == FullRange {
		return max(1, attacker.Kind.Range)
	}
	return max(1, int(s.Distance))
}

func walksIntoTentacles(attacker, defender Unit, s Strike) bool {
	return defender.Stings() && s.Retaliation != Never &&
		s.Blow != SplashBlow && s.Distance != AlreadyAdjacent && tiles(attacker, s) == 1
}

// lashing returns u as it hits with tentacles: with its plain defence as the attack.
func lashing(u Unit) Unit {
	u.Attack, u.Boosted = u.Defence, false
	return u
}

func blowDamage(attacker Unit, blow Blow, e Exchange) int {
	switch {
	case blow == DirectBlow || blow == TentacleBlow:
		return e.Damage
	case blow == SplashBlow && attacker.Has(HarmlessSplash):
		return 0
	}
	return e.Half()
}

// spared takes the defender after the damage.
func (r Rules) spared(attacker, defender Unit, s Strike) (reason Spared, forced bool) {
	switch {
	case defender.HP == 0:
		return DefenderDied, false
	case s.Blow != DirectBlow:
		return IndirectBlow, false
	case defender.Frozen:
		return DefenderFrozen, false
	case s.Retaliation == Never:
		return RuledOut, false
	case defender.Has(Stiff):
		reason = DefenderStiff
	case defender.Attack == 0 && !r.Traits().UnarmedRetaliate:
		reason = DefenderUnarmed
	case attacker.Has(Surprise):
		reason = AttackerSurprises
	case attacker.Has(Convert):
		reason = AttackerConverts
	case attacker.Has(Freeze):
		reason = AttackerFreezes
	case attacker.Has(Infiltrate):
		reason = Infiltration
	case tiles(attacker, s) > defender.Kind.Range && r.Traits().Range:
		reason = Outranged
	case s.FromFog:
		reason = Fog
	}
	if s.Retaliation == Always {
		return NotSpared, reason != NotSpared
	}
	return reason, false
}

func (r *Result) takeRetaliation() {
	r.Retaliation = r.Exchange.Retaliation
	r.Attacker.hurt(r.Retaliation)
	switch {
	case r.Attacker.HP == 0:
		r.Defender.scoreKill()
	case r.Retaliation > 0 && r.Defender.Has(Poison):
		r.Attacker.Poisoned = true
	}
}

// MayPoison reports whether some blow of u leaves a defender poisoned.
func (u Unit) MayPoison() bool { return u.Has(Poison | Explode) }

// MayFreeze reports whether a strike of u, or its arrival after one, leaves a defender frozen.
func (u Unit) MayFreeze() bool { return u.Has(Freeze) || u.Kind.BoardSkills.Has(AutoFreeze) }

// applyEffects does what follows the damage.
func (r *Result) applyEffects() {
	attacker, defender := &r.Attacker, &r.Defender
	if r.Blow == ExplosionBlow || attacker.Has(Infiltrate) {
		attacker.HP = 0
	}
	if defender.HP > 0 && (attacker.Has(Poison) || r.Blow == ExplosionBlow) {
		defender.Poisoned = true
	}
	switch {
	case r.Blow != DirectBlow:
	case defender.HP == 0:
		attacker.scoreKill()
		if !attacker.Ranged() {
			attacker.Bonus = NoBonus // it moves onto the victim's tile
		}
	case attacker.Has(Freeze):
		defender.Frozen = true
	case attacker.Has(Convert):
		r.ResistedConversion = defender.Has(Wild)
		r.Converted = !r.ResistedConversion
	}
}

// HitsToKill counts the units like attacker that it takes to remove defender, each
// striking once, with poison and frost carried forward. It returns 0 if none would do.
func (r Rules) HitsToKill(attacker, defender Unit, s Strike) int {
	for hits := 1; ; hits++ {
		res := r.Fight(attacker, defender, s)
		if res.Removed() {
			return hits
		}
		if res.Defender == defender {
			return 0
		}
		defender = res.Defender
	}
}
