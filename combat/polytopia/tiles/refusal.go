package tiles

import (
	"fmt"

	"battlecalc/combat/internal/enum"
	"battlecalc/combat/polytopia"
)

// Reason says why a step cannot be taken, or a position cannot be set up.
type Reason uint8

// The reasons.
const (
	NotRefused Reason = iota

	// The unit cannot act so.
	NoUnitThere
	NotItsTurn
	IsFrozen
	IsDone
	HasMoved
	HasAttacked
	NoDash
	NoEscape
	SkatesOffIce // and so may not attack, or escape
	MoveSpendsIt // any move into range hides it, takes it aboard or ashore, or gets it killed
	OnlyFollows
	Immobile
	LacksSkill
	NotEarned // of a promotion
	NothingToHeal

	// It cannot be on the tile.
	OffBoard
	InFog
	Occupied
	NeedsClimbing
	NeedsSailing
	NeedsPort // a walker at sea
	NeedsWater
	WouldBoard      // a walker on its own port
	OnlyInfiltrates // and so cannot end on an enemy city
	TailCannotBoard

	// The tile ends a move.
	ZoneOfControl
	ForestEndsMove
	MountainEndsMove
	FloodEndsMove
	AlgaeEndsMove
	DryLandEndsMove
	LeavingIceEndsMove
	BoardingEndsMove
	LandingEndsMove

	// The tile or the target is out of reach.
	TooFar
	NoWay
	OutOfRange
	NoTarget
	TargetHidden
	NoAttack
	OnlyCities

	// The position cannot be.
	BadSize
	TooManyUnits
	CutsOffUnit  // of a smaller board
	NeedsSea     // of a feature
	NeedsLand    // of a feature
	CannotFollow // a Segment's leader is no Centipede's tail
)

func (r Reason) String() string {
	return enum.Name(r, "not refused",
		"no unit there", "not its turn", "is frozen", "is done", "has moved", "has attacked", "no dash", "no escape",
		"skates off ice", "move spends it", "only follows", "immobile", "lacks skill", "not earned", "nothing to heal",
		"off board", "in fog", "occupied", "needs climbing", "needs sailing", "needs port", "needs water",
		"would board", "only infiltrates", "tail cannot board",
		"zone of control", "forest ends move", "mountain ends move", "flood ends move", "algae ends move",
		"dry land ends move", "leaving ice ends move", "boarding ends move", "landing ends move",
		"too far", "no way", "out of range", "no target", "target hidden", "no attack", "only cities",
		"bad size", "too many units", "cuts off unit", "needs sea", "needs land", "cannot follow")
}

// Refusal is a reason, and what it is about. It is the only kind of error in this package.
type Refusal struct {
	Reason  Reason
	Tile    Tile            // where the cause lies
	Kind    *polytopia.Kind // of the unit refused, if it is about one
	Feature Features        // for NeedsSea and NeedsLand
}

func (r Refusal) Error() string { return fmt.Sprintf("tiles: %v at %v", r.Reason, r.Tile) }

func (u *Unit) refused(reason Reason, at Tile) Refusal {
	if reason == NotRefused {
		return Refusal{}
	}
	return Refusal{Reason: reason, Tile: at, Kind: u.Kind}
}
