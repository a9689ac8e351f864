package tyriansui

import (
	"cmp"
	"slices"
	"time"

	"battlecalc/combat/tyrians"
	"battlecalc/units/tyriansunits"
)

type view int

const (
	battleView view = iota
	protectionView
	worldView
)

// side indexes whatever the two players have one each of.
type side int

const (
	attacker side = iota
	defender
)

var (
	sides       = [...]side{attacker, defender}
	sideKeys    = [...]string{"attacker", "defender"}
	sideNames   = [...]string{"Attacker", "Defender"}
	sideClasses = [...]string{"attack", "defence"}
	worldKeys   = [...]string{"tyrians", "tribalwars", "classic"}
)

// state is everything that the screen shows.
type state struct {
	view   view
	world  tyriansunits.World
	battle tyrians.Battle
	goals  [2]int // the levels that the ram and catapult solvers aim for

	players      [2]tyrians.Player
	playersGiven bool // or else they are only the example
	order        tyrians.Order
	place        tyrians.Place
	shielded     bool
	at           time.Time // of the dispatch; zero for now
	exposedUntil time.Time

	// ownEdits is the player's corrections to each world. The battle has
	// other edits in their place if it came by a link, or a saved world was loaded.
	ownEdits [len(worldKeys)]string
}

func (s *state) side(which side) *tyrians.Side {
	if which == attacker {
		return &s.battle.Attacker
	}
	return &s.battle.Defender
}

func (s state) worldIndex() int { return slices.Index(worldKeys[:], s.world.Key) }

func stockWorld(index int) tyriansunits.World {
	stock, _ := tyriansunits.FindWorld(worldKeys[index])
	return stock
}

// ownWorld returns a built-in world with the player's corrections, which were checked as they were read.
func (s state) ownWorld(index int) tyriansunits.World {
	world, _ := stockWorld(index).Edited(s.ownEdits[index])
	return world
}

func (s state) hasOtherStats() bool { return s.world.Edits() != s.ownEdits[s.worldIndex()] }

// adopt makes a world the player's own, and shows it.
func (s *state) adopt(world tyriansunits.World) {
	s.enter(world)
	s.ownEdits[s.worldIndex()] = world.Edits()
}

// worldField picks one stat or setting of a world.
type worldField func(*tyriansunits.World) *int

// hides reports whether the world shown has another value in place of a correction of the player's.
func (s state) hides(field worldField) bool {
	own, stock := s.ownWorld(s.worldIndex()), stockWorld(s.worldIndex())
	return *field(&own) != *field(&stock) && *field(&own) != *field(&s.world)
}

// correct sets a value in the world shown, and in the player's own.
func (s *state) correct(field worldField, value int) {
	shown, _ := s.world.Edited("") // a copy, as earlier states share the units
	own := s.ownWorld(s.worldIndex())
	*field(&shown), *field(&own) = value, value
	s.world, s.ownEdits[s.worldIndex()] = shown, own.Edits()
}

// withShownEdits returns the player's own world, with the edits of the one shown on top.
func (s state) withShownEdits() tyriansunits.World {
	world, _ := s.ownWorld(s.worldIndex()).Edited(s.world.Edits())
	return world
}

// reset takes the edits out of the world shown. They are the player's own only if there are no others.
func (s *state) reset() {
	if !s.hasOtherStats() {
		s.ownEdits[s.worldIndex()] = ""
	}
	s.world = stockWorld(s.worldIndex())
}

func (s state) soldiers() int { return s.battle.Attacker.Army.Total() + s.battle.Defender.Army.Total() }

// enter moves the battle to a world, where each unit becomes its counterpart.
func (s *state) enter(world tyriansunits.World) {
	for _, which := range sides {
		var moved tyrians.Army
		for from, old := range s.world.Units {
			for to, unit := range world.Units {
				if role(unit) == role(old) {
					moved[to] = s.side(which).Army[from]
				}
			}
		}
		s.side(which).Army = moved
	}
	s.world = world
}

// shown is the state within its world's limits. What was entered is kept, so that
// aiming at a church and back, or a half-typed limit, does not cost a level.
func (s state) shown() state {
	s.battle.Morale = max(s.battle.Morale, s.world.LeastMorale)
	if s.battle.Target != tyrians.AtWall {
		s.battle.Building = min(s.battle.Building, s.world.TopLevel(s.battle.Target))
	}
	return s
}

// role is the same for the units of different worlds that do the same job.
func role(unit tyrians.Unit) string { return cmp.Or(counterparts[unit.Key], unit.Key) }

var counterparts = map[string]string{
	"spear": "spearman", "sword": "crusader", "axe": "barbarian",
	"light": "rider", "heavy": "armoured", "snob": "marshal",
}

// setArmy leaves out the units that cannot attack.
func (s *state) setArmy(which side, army tyrians.Army) {
	for i, unit := range s.world.Units {
		if which == attacker && unit.Class == tyrians.Militia {
			army[i] = 0
		}
	}
	s.side(which).Army = army
}

func (s *state) swapArmies() {
	attackers, defenders := s.battle.Attacker.Army, s.battle.Defender.Army
	s.setArmy(attacker, defenders)
	s.setArmy(defender, attackers)
}

func (s state) morale() int { return s.world.Morale(s.players[attacker], s.players[defender]) }

// dispatch is the attacker's order, given at the time entered or else now.
func (s state) dispatch(now time.Time) tyrians.Dispatch {
	if !s.at.IsZero() {
		now = s.at
	}
	return tyrians.Dispatch{
		From: s.players[attacker], To: s.players[defender], Order: s.order, Place: s.place,
		At: now, ExposedUntil: s.exposedUntil, Shielded: s.shielded,
	}
}
