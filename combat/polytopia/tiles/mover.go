package tiles

import "battlecalc/combat/polytopia"

// Movement points are counted in tenths.
const (
	plainCost = 10
	glideCost = 9
	roadCost  = 5
)

// mover is what decides where a unit may go, and at what cost.
type mover struct {
	skills                    polytopia.BoardSkills
	techs                     Techs
	side                      polytopia.Side
	walker, ship, seaCreature bool
	infiltrates, hasTail      bool
}

func (p *Position) mover(unit int) mover {
	u := &p.Units[unit]
	ship := u.Has(polytopia.Carry)
	return mover{
		skills: u.Kind.BoardSkills, techs: p.Techs[u.Side], side: u.Side,
		walker: walks(u.Kind), ship: ship,
		seaCreature: u.can(polytopia.Swim) && !ship && !u.can(polytopia.Amphibious),
		infiltrates: u.Has(polytopia.Infiltrate),
		hasTail:     u.can(polytopia.Eat) && p.follower(unit) != NoUnit,
	}
}

func walks(k *polytopia.Kind) bool { return !k.BoardSkills.Has(polytopia.Swim | polytopia.Fly) }

// points returns a unit's movement, in tenths.
func (u *Unit) points() int {
	movement := u.Kind.Movement
	if u.Haste != NoHaste {
		movement++
	}
	if u.Poisoned && movement > 1 {
		movement--
	}
	return movement * plainCost
}

func (m *mover) boards(t Terrain) bool {
	return m.walker && t.Has(Port) && t.AtSea() && t.Land == LandOf(m.side)
}

func (m *mover) lands(t Terrain) bool { return m.ship && (t.Has(City) || t.dry()) }

func (m *mover) poisonedBy(t Terrain) bool {
	return t.Has(Fungi) && !m.skills.Has(polytopia.FungusProof|polytopia.Fly) && !m.techs.Has(Cymanti)
}

func (m *mover) onlyPasses(t Terrain) bool { return m.infiltrates && t.cityOf(m.side.Other()) }

// barred says why the mover may not enter a tile, whoever stands on it.
func (m *mover) barred(t Terrain) Reason {
	switch {
	case t.Ground == Fog:
		return InFog
	case m.hasTail && m.boards(t):
		return TailCannotBoard
	case m.skills.Has(polytopia.Fly) || t.Has(City|Bridge|Flood|Algae):
	case m.seaCreature && !t.AtSea():
		return NeedsWater
	case m.seaCreature:
	case m.walker && t.AtSea() && !m.boards(t):
		return NeedsPort
	case !m.walker && t.Ground == Ocean && !m.techs.Has(Sailing):
		return NeedsSailing
	case t.Ground == Mountain && !m.techs.Has(Climbing):
		return NeedsClimbing
	}
	return NotRefused
}

// cannotEnd says why a move may not end on a tile, whoever stands on it.
func (m *mover) cannotEnd(t Terrain) Reason {
	if m.onlyPasses(t) {
		return OnlyInfiltrates
	}
	return m.barred(t)
}

// cost returns the points that a step takes, and why the move ends there if it does.
// controlled says that the tile entered is in an enemy's zone of control.
func (m *mover) cost(from, to Terrain, controlled bool) (points int, ends Reason) {
	points, ends = m.terrainCost(from, to)
	switch {
	case m.boards(to):
		ends = BoardingEndsMove
	case m.lands(to):
		ends = LandingEndsMove
	case controlled && !m.skills.Has(polytopia.Sneak|polytopia.Hide):
		ends = ZoneOfControl
	}
	return points, ends
}

func (m *mover) terrainCost(from, to Terrain) (points int, ends Reason) {
	switch {
	case m.skills.Has(polytopia.Fly):
	case m.skills.Has(polytopia.Skate) && to.Ground == Ice:
	case m.skills.Has(polytopia.Skate):
		ends = LeavingIceEndsMove
	case to.Ground == Ice && m.techs.Has(Polarism):
		return glideCost, NotRefused
	case m.skills.Has(polytopia.Swim) && to.dry():
		ends = DryLandEndsMove
	case m.skills.Has(polytopia.Creep) && to.Ground != Mountain:
	case m.usesRoad(from) && m.usesRoad(to) && to.Ground != Ice:
		return roadCost, NotRefused
	case to.Ground == Forest:
		ends = ForestEndsMove
	case to.Ground == Mountain:
		ends = MountainEndsMove
	case to.Has(Flood) && (m.ship || m.seaCreature):
		ends = FloodEndsMove
	case to.Has(Algae) && m.walker:
		ends = AlgaeEndsMove
	}
	return plainCost, ends
}

func (m *mover) usesRoad(t Terrain) bool {
	return t.Has(Road|City|Bridge) && t.Land != LandOf(m.side.Other()) &&
		!m.skills.Has(polytopia.Swim|polytopia.Creep)
}
