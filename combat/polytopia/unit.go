package polytopia

// Tenths is an attack, a defence or a factor, times ten.
type Tenths int

// The largest values that the formulas are checked for.
const (
	MaxHP   = 999
	MaxStat = Tenths(999)
)

// Figures that all rule sets share.
const (
	VeteranHP      = 5 // added to max HP by promotion
	KillsToPromote = 3
	Boost          = Tenths(5) // added to a boosted unit's attack
	RecoveryAway   = 2
	RecoveryAtHome = 4
	HealerHP       = 4
)

// Skills is a set of the abilities that bear on combat.
type Skills uint32

// The skills.
const (
	Fortify        Skills = 1 << iota // gets a city's bonus and wall
	Exposed                           // gets no bonus at all
	Stiff                             // never retaliates
	Surprise                          // draws no retaliation
	Persist                           // attacks again after a kill
	DoubleAttack                      // attacks twice a turn
	Splash                            // half damage to the target's neighbours
	HarmlessSplash                    // its splash does no damage
	Stomp                             // half damage to all next to where it moves
	Explode                           // half damage and poison to all next to it, at the cost of its life
	Tentacles                         // hits enemies that end up next to it
	Poison                            // poisons what it hits
	Freeze                            // freezes what it hits
	FreezeArea                        // freezes its neighbours
	Convert                           // wins over what it hits
	Wild                              // cannot be converted
	Infiltrate                        // attacks only cities, at the cost of its life
	Heal                              // heals its neighbours
	Promotable                        // can become a veteran
	Carry                             // a ship: it has its passenger's HP and earns no kills
)

// Has reports whether s holds any of the skills in some.
func (s Skills) Has(some Skills) bool { return s&some != 0 }

// Tribe groups the templates.
type Tribe string

// Kind is a unit template. Units point to it, so it must not change.
type Kind struct {
	Name            string
	Tribe           Tribe
	Code            string // in typed lines; some have none
	Cost            int    // in stars; for a ship, of the upgrade alone
	MaxHP           int
	Attack, Defence Tenths
	Range           int // 0 if it can only explode
	Skills          Skills
	OnlyCarries     string // the name of the one passenger that this ship takes, if so
	Movement        int    // in tiles; 0 under rules that have no board
	BoardSkills     BoardSkills
}

// TakesAnyPassenger reports whether this is a ship whose HP depends on who boards it.
func (k *Kind) TakesAnyPassenger() bool { return k.Skills.Has(Carry) && k.OnlyCarries == "" }

// Bonus is the protection that a tile offers.
type Bonus uint8

// The bonuses.
const (
	NoBonus      Bonus = iota
	DefenceBonus       // terrain, or a city without a wall
	Wall
)

// Unit is one unit as it stands. Units can be compared with ==.
type Unit struct {
	Kind            *Kind
	Passenger       *Kind // of a ship
	Attack, Defence Tenths
	HP, MaxHP       int
	Kills           int // towards promotion
	Bonus           Bonus
	Veteran         bool
	Poisoned        bool
	Frozen          bool
	Boosted         bool
	AtHome          bool // in its own territory
}

// Unit returns a fresh unit of this kind.
func (k *Kind) Unit() Unit {
	return Unit{Kind: k, Attack: k.Attack, Defence: k.Defence, HP: k.MaxHP, MaxHP: k.MaxHP}
}

// Aboard returns the ship that carries u: its own stats with u's HP and condition.
func (u Unit) Aboard(ship *Kind) Unit {
	u.Passenger, u.Kind, u.Attack, u.Defence = u.Body(), ship, ship.Attack, ship.Defence
	return u
}

// Ashore returns a ship's passenger, with the ship's HP and condition.
func (u Unit) Ashore() Unit {
	body := u.Body()
	u.Passenger, u.Kind, u.Attack, u.Defence = nil, body, body.Attack, body.Defence
	return u
}

// Body returns the kind that gives u its HP: a ship's passenger, or else its own.
func (u Unit) Body() *Kind {
	if u.Passenger != nil {
		return u.Passenger
	}
	return u.Kind
}

// Has reports whether u has any of the skills in some.
func (u Unit) Has(some Skills) bool { return u.Kind.Skills.Has(some) }

// Ranged reports whether u can strike from a distance.
func (u Unit) Ranged() bool { return u.Kind.Range > 1 }

// Stars returns what u is worth. A ship is worth its passenger and its upgrade.
func (u Unit) Stars() int {
	if u.Passenger != nil {
		return u.Kind.Cost + u.Passenger.Cost
	}
	return u.Kind.Cost
}

// AttackPower returns the attack that u strikes with, boost included.
func (u Unit) AttackPower() Tenths {
	if u.Boosted {
		return u.Attack + Boost
	}
	return u.Attack
}

// CanBeVeteran reports whether u, or its passenger, may hold that rank.
func (u Unit) CanBeVeteran() bool { return u.Body().Skills.Has(Promotable) }

// AsVeteran returns u with or without the rank, at the full HP that goes with it.
func (u Unit) AsVeteran(veteran bool) Unit {
	u.Veteran = veteran && u.CanBeVeteran()
	u.MaxHP = u.Body().MaxHP
	if u.Veteran {
		u.MaxHP += VeteranHP
	}
	u.HP = u.MaxHP
	return u
}

// CanBePromoted reports whether u has earned a promotion.
func (u Unit) CanBePromoted() bool {
	return u.Has(Promotable) && !u.Veteran && u.Kills >= KillsToPromote
}

// Promoted returns u as a veteran, whose kills no longer count.
func (u Unit) Promoted() Unit {
	u.Kills = 0
	return u.AsVeteran(true)
}

// Healed returns u with up to hp more HP, or cured of poison instead. The dead stay dead.
func (u Unit) Healed(hp int) Unit {
	switch {
	case u.HP == 0:
	case u.Poisoned:
		u.Poisoned = false
	default:
		u.HP = min(u.MaxHP, u.HP+hp)
	}
	return u
}

// Recovered returns u after a turn of rest.
func (u Unit) Recovered() Unit {
	if u.AtHome {
		return u.Healed(RecoveryAtHome)
	}
	return u.Healed(RecoveryAway)
}

func (u *Unit) hurt(damage int) { u.HP = max(0, u.HP-damage) }

func (u *Unit) scoreKill() {
	if u.Has(Promotable) && !u.Veteran {
		u.Kills = min(KillsToPromote, u.Kills+1)
	}
}
