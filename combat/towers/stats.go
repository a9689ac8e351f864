package towers

// The bounds on stats. Within them no sum in a battle overflows.
const (
	MaxPoints      = 100_000_000 // of health or damage
	MaxCost        = 1_000_000_000
	MaxLength      = MaxSide * OneTile
	MaxDuration    = 60 * Second
	MinReload      = 50 // ms; also between the boss's throws
	MaxArmour      = 90
	MaxTowerLevel  = 10
	MaxItemPercent = 1000
	MinTick        = 20
	MaxTick        = 500
	MaxTimeLimit   = 7200 * Second
)

// Kind is how a tower fights.
type Kind int

// A Shooter hits one unit, a Splash tower all those round its target, and a
// Slower works without pause on everything in range.
const (
	Shooter Kind = iota
	Splash
	Slower
)

// Aim is how a shooter or a splash tower picks its target.
type Aim int

// The ways of aiming. Ties fall back to Nearest, which means nearest the city.
const (
	Nearest Aim = iota
	Strongest
	Fastest
	Weakest
	BossFirst
)

// TowerType is one level of one tower. Burn, Poison and Acid land on whatever it
// hits or, for a slower, has in range.
type TowerType struct {
	Name   string
	Kind   Kind
	Era    int
	Level  int
	Health int
	Range  Length

	Damage int // of a shot
	Reload Millis
	Pierce int    // percent of the target's armour that a shot ignores
	Blast  Length // radius; splash towers only
	Pull   Length // splash towers only

	Slow   int    // percent; slowers only
	Freeze Millis // slowers only

	Burn   int // per second, through armour
	Poison int // per second, through armour
	Acid   int // points of armour taken off
}

// Role is what a unit does besides marching.
type Role int

// The roles.
const (
	Fighter Role = iota
	Bulwark
	Breaker
	Jammer
	Looter
	Scout
)

// UnitType is one level of one unit.
type UnitType struct {
	Name        string
	Role        Role
	Cost        int // to train, in Imperials
	Health      int
	Speed       Length // per second
	Armour      int    // percent taken off each shot
	Reach       Length // within which a breaker or a jammer picks a tower
	TowerDamage int    // per second; breakers only
	Jam         Millis // jammers only
}

// BossType is an animal's stats, fed and rested.
type BossType struct {
	Name       string
	Level      int
	Health     int
	Speed      Length
	Armour     int
	Throw      int // damage
	ThrowEvery Millis
	ThrowRange Length
	Aura       int // percent taken off the rate of fire of towers
	AuraRadius Length
}

// Holder is who can carry an item.
type Holder int

// The holders. Their items cannot be swapped.
const (
	ForTower Holder = iota
	ForSquad
	ForBoss
)

// Boost is the stat that an item raises.
type Boost int

// The boosts. MoreDamage is damage to towers when an attacker has it.
const (
	MoreDamage Boost = iota
	MoreHealth
	MoreSpeed // rate of fire, for a tower
	MoreRange
	MoreArmour
	BossHunter
)

// Item raises one stat by a percentage, or armour by that many points. Items add up.
type Item struct {
	Name    string
	Holder  Holder
	Boost   Boost
	Percent int
}

// Works reports whether the item's holder has the stat that it raises.
func (i Item) Works() bool {
	if i.Holder == ForTower {
		return i.Boost != MoreArmour
	}
	return i.Boost != BossHunter
}

// boosts are the summed percentages of some items.
type boosts [BossHunter + 1]int64

func sumBoosts(items []Item) (b boosts) {
	for _, item := range items {
		b[item.Boost] += int64(item.Percent)
	}
	return b
}

func (b *boosts) raise(boost Boost, value int64) int64 { return value * (100 + b[boost]) / 100 }
