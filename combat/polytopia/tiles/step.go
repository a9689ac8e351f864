package tiles

import (
	"cmp"

	"battlecalc/combat/internal/enum"
	"battlecalc/combat/polytopia"
)

// StepKind is something that the side to move can do.
type StepKind uint8

// The kinds of step. Only the first two have a tile to go to.
const (
	Move   StepKind = iota
	Attack          // on an empty tile, a flood
	Explode
	Promote
	Heal
	Freeze
	Swarm
	Recover
	EndTurn // has no unit
)

func (k StepKind) String() string {
	return enum.Name(k, "move", "attack", "explode", "promote", "heal", "freeze", "swarm", "recover", "end turn")
}

// Step is one step, by the unit on From. A tile that it does not use is zero.
type Step struct {
	Kind     StepKind
	From, To Tile
}

// Shifted returns the step on a board whose tiles have all moved by an offset.
func (s Step) Shifted(offset Tile) Step {
	if s.Kind != EndTurn {
		s.From = s.From.Plus(offset)
	}
	if s.Kind == Move || s.Kind == Attack {
		s.To = s.To.Plus(offset)
	}
	return s
}

// Steps lists every legal step.
func (p *Position) Steps() []Step {
	steps := []Step{{Kind: EndTurn}}
	for unit := range p.Units {
		steps = append(steps, p.StepsOf(unit)...)
	}
	return steps
}

// StepsOf lists a unit's legal steps.
func (p *Position) StepsOf(unit int) (steps []Step) {
	u := &p.Units[unit]
	for to := range p.Reach(unit).All() {
		steps = append(steps, Step{Move, u.At, to})
	}
	for to := range p.Board.Within(u.Kind.Range, u.At).All() {
		if p.cannotAttack(unit) == NotRefused && p.cannotStrike(unit, to) == NotRefused {
			steps = append(steps, Step{Attack, u.At, to})
		}
	}
	for kind := Explode; kind < EndTurn; kind++ {
		if p.cannotDo(unit, kind) == NotRefused {
			steps = append(steps, Step{Kind: kind, From: u.At})
		}
	}
	return steps
}

// Refusal says why a step is illegal. For a legal one, its reason is NotRefused.
func (p *Position) Refusal(s Step) Refusal {
	if s.Kind == EndTurn {
		return Refusal{}
	}
	unit := p.UnitAt(s.From)
	if unit == NoUnit {
		return Refusal{Reason: NoUnitThere, Tile: s.From}
	}
	u := &p.Units[unit]
	switch s.Kind {
	case Move:
		return p.moveRefusal(unit, s.To)
	case Attack:
		return cmp.Or(u.refused(p.cannotAttack(unit), s.From), u.refused(p.cannotStrike(unit, s.To), s.To))
	}
	return u.refused(p.cannotDo(unit, s.Kind), s.From)
}

func (p *Position) moveRefusal(unit int, to Tile) Refusal {
	u, m, reach := &p.Units[unit], p.mover(unit), p.Reach(unit)
	switch {
	case reach.Has(to):
		return Refusal{}
	case p.cannotMove(unit) != NotRefused:
		return u.refused(p.cannotMove(unit), u.At)
	case !p.Board.Holds(to):
		return u.refused(OffBoard, to)
	case p.UnitAt(to) != NoUnit:
		return u.refused(Occupied, to)
	case m.cannotEnd(p.Board.At(to)) != NotRefused:
		return u.refused(m.cannotEnd(p.Board.At(to)), to)
	}
	return p.outOfReach(unit, to)
}

// cannotAct says why a unit can take no step at all.
func (p *Position) cannotAct(u *Unit) Reason {
	switch {
	case !u.Alive():
		return NoUnitThere
	case u.Side != p.ToMove:
		return NotItsTurn
	case u.Frozen:
		return IsFrozen
	}
	return NotRefused
}

func (p *Position) skatesOffIce(u *Unit) bool {
	return u.can(polytopia.Skate) && p.Board.At(u.At).Ground != Ice
}

func (p *Position) cannotMove(unit int) Reason {
	u := &p.Units[unit]
	switch reason := p.cannotAct(u); {
	case reason != NotRefused:
		return reason
	case u.can(polytopia.Follow):
		return OnlyFollows
	case u.Kind.Movement == 0:
		return Immobile
	case u.Stage == Fresh:
	case u.Stage != Attacked:
		return u.Stage.spent()
	case !u.can(polytopia.Escape):
		return NoEscape
	case p.skatesOffIce(u):
		return SkatesOffIce
	}
	return NotRefused
}

func (p *Position) cannotAttack(unit int) Reason {
	u := &p.Units[unit]
	switch reason := p.cannotAct(u); {
	case reason != NotRefused:
		return reason
	case !u.Can(polytopia.DirectBlow):
		if u.can(polytopia.Follow) {
			return OnlyFollows
		}
		return NoAttack
	case u.Stage == Fresh || u.Stage == Again:
	case u.Stage != Moved:
		return u.Stage.spent()
	case !u.can(polytopia.Dash):
		return NoDash
	case p.skatesOffIce(u):
		return SkatesOffIce
	}
	return NotRefused
}

// spent says why a unit at this stage is not fresh.
func (s Stage) spent() Reason {
	return [...]Reason{Moved: HasMoved, Attacked: HasAttacked, Again: HasAttacked, Done: IsDone}[s]
}

// cannotStrike says why a unit that may attack may not attack a tile.
func (p *Position) cannotStrike(unit int, at Tile) Reason {
	u, target, terrain := &p.Units[unit], p.UnitAt(at), p.Board.At(at)
	switch {
	case !p.Board.Holds(at):
		return OffBoard
	case target == NoUnit && (!u.can(polytopia.Drench) || !terrain.floodable()):
		return NoTarget
	case target != NoUnit && p.Units[target].Side == u.Side:
		return NoTarget
	case target != NoUnit && p.Units[target].Hidden:
		return TargetHidden
	case u.At.Distance(at) > u.Kind.Range:
		return OutOfRange
	case u.Has(polytopia.Infiltrate) && !terrain.cityOf(u.Side.Other()):
		return OnlyCities
	}
	return NotRefused
}

// cannotDo says why a unit may not take a step that has no tile to go to.
func (p *Position) cannotDo(unit int, kind StepKind) Reason {
	u := &p.Units[unit]
	unless := func(holds bool, reason Reason) Reason {
		if holds {
			return NotRefused
		}
		return reason
	}
	var reason Reason
	switch kind {
	case Explode:
		reason = cmp.Or(unless(u.Has(polytopia.Explode), LacksSkill), unless(u.Stage != Done, IsDone))
	case Promote:
		reason = unless(u.CanBePromoted(), NotEarned)
	case Heal:
		reason = cmp.Or(unless(u.Has(polytopia.Heal), LacksSkill), u.Stage.spent(),
			unless(p.hasPatients(u), NothingToHeal))
	case Freeze:
		reason = cmp.Or(unless(u.can(polytopia.FreezeAtWill), LacksSkill), u.Stage.spent())
	case Swarm:
		reason = cmp.Or(unless(u.can(polytopia.Swarm), LacksSkill), p.cannotAttack(unit))
	case Recover:
		reason = cmp.Or(u.Stage.spent(), unless(u.ails(), NothingToHeal))
	default:
		reason = LacksSkill
	}
	return cmp.Or(p.cannotAct(u), reason)
}

func (u *Unit) ails() bool { return u.HP < u.MaxHP || u.Poisoned }

func (p *Position) hasPatients(healer *Unit) bool {
	for _, friend := range p.neighbours(healer.At, healer.Side) {
		if p.Units[friend].ails() {
			return true
		}
	}
	return false
}
