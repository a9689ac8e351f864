package tileplan

import (
	"battlecalc/combat/internal/enum"
	"battlecalc/combat/polytopia/tiles"
)

// Goal says what makes one plan better than another.
type Goal uint8

// The goals. Each lists what counts, the weightiest first.
const (
	Kill    Goal = iota // by DefendersRemoved, DefenderHPLeft, AttackersLost and AttackerHPLeft
	Safe                // as Kill, but every attacker must live, even if a demand then fails
	Trade               // by Stars, then as Kill
	Few                 // by DefendersRemoved and AttackersUsed, then as Kill
	Careful             // by Stars less those of the enemy's Answer. It is never proven
)

func (g Goal) String() string { return enum.Name(g, "kill", "safe", "trade", "few", "careful") }

// Demand is about one tile. The zero value demands nothing.
type Demand struct {
	Made bool
	Tile tiles.Tile
}

// Request is a goal, and the demands that rank before it, in this order.
type Request struct {
	Take   Demand // the side must hold the tile when it is done
	Remove Demand // the enemy on the tile must go, or else keep the least HP
	Goal   Goal
}

// Outcome is what a turn comes to. The attackers are the side to move, and only
// the units that the turn began with count.
type Outcome struct {
	DefendersRemoved int // killed or converted
	DefenderHPLeft   int
	AttackersLost    int
	AttackerHPLeft   int
	AttackersUsed    int // those that take any step
	StarsRemoved     int
	StarsLost        int
}

// Stars returns the balance of stars.
func (o Outcome) Stars() int { return o.StarsRemoved - o.StarsLost }

// Plan is the steps of one turn, without its end. They have been played through [tiles.Position.Take].
type Plan struct {
	Steps          []tiles.Step
	Outcome        Outcome
	Taken, Removed bool // the demands that it meets
	Proven         bool // no legal list of steps is better
}
