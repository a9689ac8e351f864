package tiles

import (
	"slices"

	"battlecalc/combat/polytopia"
)

// Hit is one blow. Its Target and By are indexes of units.
type Hit struct {
	polytopia.Hit
	By int
}

// Take returns the position after a step, and the hits dealt, in order. The error is a Refusal.
func (p *Position) Take(s Step) (Position, []Hit, error) {
	if refusal := p.Refusal(s); refusal.Reason != NotRefused {
		return *p, nil, refusal
	}
	pl := play{Position: *p}
	pl.Units = slices.Clone(p.Units)
	pl.take(s)
	return pl.Position, pl.hits, nil
}

// play is a position with units of its own, while a legal step changes it.
type play struct {
	Position
	hits []Hit
}

func (pl *play) take(s Step) {
	if s.Kind == EndTurn {
		pl.endTurn()
		return
	}
	unit := pl.UnitAt(s.From)
	switch u := &pl.Units[unit]; s.Kind {
	case Move:
		pl.move(unit, s.To)
	case Attack:
		pl.attack(unit, s.To)
	case Explode:
		pl.explode(unit)
	case Promote:
		u.Unit = u.Promoted()
	case Heal:
		for _, friend := range pl.neighbours(u.At, u.Side) {
			pl.Units[friend].Unit = pl.Units[friend].Healed(polytopia.HealerHP)
		}
		u.Stage = Done
	case Freeze:
		pl.freezeRound(u)
		u.Stage = Done
	case Swarm:
		for _, friend := range pl.neighbours(u.At, u.Side) {
			pl.Units[friend].Haste = Swift
			if pl.ridesFloods(&pl.Units[friend]) {
				pl.Units[friend].Haste = Swarmed
			}
		}
		u.Stage = Done
	case Recover:
		pl.update(unit, pl.onTile(unit).Recovered())
		u.Stage = Done
	}
	pl.crownOrphans(pl.ToMove)
}

func (pl *play) endTurn() {
	for i := range pl.Units {
		u := &pl.Units[i]
		if u.Side == pl.ToMove {
			if u.Stage == Fresh && !u.Frozen {
				pl.update(i, pl.onTile(i).Recovered())
			}
			u.Frozen = false
		}
		u.Stage = Fresh
	}
	pl.ToMove = pl.ToMove.Other()
}

func (pl *play) move(unit int, to Tile) {
	u := &pl.Units[unit]
	switch {
	case u.can(polytopia.Hide) && !u.Hidden:
		u.Hidden, u.Stage = true, Done
	case u.Stage == Attacked:
		u.Stage = Done
	default:
		u.Stage = Moved
	}
	if u.can(polytopia.LeaveAlgae) {
		pl.Board.change(u.At, polytopia.LeaveAlgae)
		pl.Board.change(to, polytopia.LeaveAlgae)
	}
	pl.arrive(unit, to)
}

// fight works a blow out from the position as it stands, and changes nothing.
func (p *Position) fight(by, target int, blow polytopia.Blow) Hit {
	from, at := p.Units[by].At, p.Units[target].At
	strike := polytopia.Strike{
		Blow: blow, Distance: polytopia.AlreadyAdjacent, // a sting is a blow of its own here
		FromFog: p.Units[by].Side == polytopia.Attackers && p.Board.At(from).Has(Unseen),
		OnCity:  p.Board.At(at).Has(City),
	}
	if distance := from.Distance(at); blow == polytopia.DirectBlow && distance > 1 {
		strike.Distance = polytopia.Distance(distance)
	}
	attacker, defender := p.onTile(by), p.onTile(target)
	return Hit{By: by, Hit: polytopia.Hit{
		Target: target, Attacker: attacker, Defender: defender,
		Strike: strike, Result: p.Rules.Fight(attacker, defender, strike),
	}}
}

// land puts a hit on its target.
func (pl *play) land(h Hit) {
	pl.hits = append(pl.hits, h)
	pl.update(h.Target, h.Result.Defender)
	if h.Result.Damage > 0 || h.Result.Blow == polytopia.DirectBlow {
		pl.Units[h.Target].Haste = NoHaste
	}
}

// hitAround deals a blow to each of a unit's enemies next to a tile, all at once.
func (pl *play) hitAround(by int, centre Tile, blow polytopia.Blow) {
	enemies := pl.Units[by].Side.Other()
	for _, enemy := range pl.neighbours(centre, enemies) {
		pl.land(pl.fight(by, enemy, blow))
	}
	pl.crownOrphans(enemies)
}

func (pl *play) attack(unit int, at Tile) {
	u, target := &pl.Units[unit], pl.UnitAt(at)
	if target == NoUnit {
		pl.Board.change(at, polytopia.Drench)
		u.Stage = Attacked
		return
	}
	hit := pl.fight(unit, target, polytopia.DirectBlow)
	result := hit.Result
	if pl.land(hit); u.Has(polytopia.Splash) {
		pl.hitAround(unit, at, polytopia.SplashBlow) // before the retaliation weakens it
	}
	pl.crownOrphans(u.Side.Other())
	if pl.update(unit, result.Attacker); result.Retaliation > 0 {
		u.Haste = NoHaste
	}

	if u.Has(polytopia.Persist) && result.Killed() || u.Has(polytopia.DoubleAttack) && u.Stage != Again {
		u.Stage = Again
	} else {
		u.Stage = Attacked
	}
	switch m := pl.mover(unit); {
	case result.Converted:
		pl.convert(target)
	case result.Killed() && u.Alive():
		if !u.Ranged() && m.cannotEnd(pl.Board.At(at)) == NotRefused {
			pl.arrive(unit, at)
		}
		if u.can(polytopia.Eat) && u.Alive() {
			pl.growTail(unit)
		}
	}
}

// explode sets off a unit, and then each Segment behind it.
func (pl *play) explode(unit int) {
	for ; unit != NoUnit; unit = pl.follower(unit) {
		u := &pl.Units[unit]
		u.Frozen = false // it goes off with the one before it
		pl.hitAround(unit, u.At, polytopia.ExplosionBlow)
		u.HP = 0
	}
}
