package tileplan_test

import (
	"slices"

	. "battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
)

// plainSearch takes every legal step from every position. It shares nothing with the planner.
type plainSearch struct {
	start *tiles.Position
	seen  map[string]bool
	limit int
	visit func(end *tiles.Position, used uint64)
}

// everyEnd visits each position that a turn can end in, and reports whether there were no more than limit.
func everyEnd(p *tiles.Position, limit int, visit func(end *tiles.Position, used uint64)) (finished bool) {
	s := plainSearch{p, map[string]bool{}, limit, visit}
	return s.from(p, 0)
}

func (s *plainSearch) from(p *tiles.Position, used uint64) bool {
	k := fingerprint(p, used)
	if s.seen[k] {
		return true
	}
	if s.seen[k] = true; len(s.seen) > s.limit {
		return false
	}
	s.visit(p, used)
	for _, step := range p.Steps() {
		if step.Kind != tiles.EndTurn && step.Kind != tiles.Recover {
			next, _, _ := p.Take(step)
			if !s.from(&next, used|1<<p.UnitAt(step.From)) {
				return false
			}
		}
	}
	return true
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

func fingerprint(p *tiles.Position, used uint64) string {
	text := make([]byte, 0, 256)
	for i, u := range p.Units {
		if text = append(text, byte(u.HP), byte(used>>i&1)); u.Alive() {
			marks := bit(u.Veteran) | bit(u.Poisoned)<<1 | bit(u.Frozen)<<2 | bit(u.Hidden)<<3
			text = append(text, byte(u.At.X), byte(u.At.Y), byte(u.Kills), byte(u.Leader), byte(u.Side), byte(u.Stage),
				byte(u.Haste), byte(marks), byte(slices.Index(p.Kinds, u.Kind)))
		}
	}
	for _, t := range p.Board.Terrain {
		text = append(text, byte(t.Ground), byte(t.Features))
	}
	return string(text)
}

func hpOf(start, end *tiles.Position, unit int) int {
	return end.Units[unit].HP * bit(end.Units[unit].Side == start.Units[unit].Side)
}

func outcomeOf(start, end *tiles.Position, used uint64) (o Outcome) {
	for i, was := range start.Units {
		hp := hpOf(start, end, i)
		gone := bit(was.Alive() && hp == 0)
		if was.Side == start.ToMove {
			o.AttackersLost, o.StarsLost = o.AttackersLost+gone, o.StarsLost+gone*was.Stars()
			o.AttackerHPLeft, o.AttackersUsed = o.AttackerHPLeft+hp, o.AttackersUsed+int(used>>i&1)
		} else {
			o.DefendersRemoved, o.StarsRemoved = o.DefendersRemoved+gone, o.StarsRemoved+gone*was.Stars()
			o.DefenderHPLeft += hp
		}
	}
	return o
}

func isHeld(p *tiles.Position, at tiles.Tile) bool {
	unit := p.UnitAt(at)
	return unit != tiles.NoUnit && p.Units[unit].Side == p.ToMove
}

// rank lists what a request wants high, the weightiest first.
type rank [9]int

func (r rank) taken() bool   { return r[1] == 1 }
func (r rank) targetHP() int { return -r[2] }

func (r rank) beats(other rank) bool { return slices.Compare(r[:], other[:]) > 0 }

func rankOf(r Request, start, end *tiles.Position, used uint64) rank {
	o, targetHP := outcomeOf(start, end, used), 0
	if target := start.UnitAt(r.Remove.Tile); r.Remove.Made && !isHeld(start, r.Remove.Tile) && target != tiles.NoUnit {
		targetHP = hpOf(start, end, target)
	}
	return rank{
		bit(r.Goal == Safe && o.AttackersLost == 0), bit(r.Take.Made && isHeld(end, r.Take.Tile)), -targetHP,
		bit(r.Goal == Trade) * (o.StarsRemoved - o.StarsLost),
		o.DefendersRemoved, -bit(r.Goal == Few) * o.AttackersUsed,
		-o.DefenderHPLeft, -o.AttackersLost, o.AttackerHPLeft,
	}
}

// bestRanks returns the best that each request can come to, or nil if the position is too large.
func bestRanks(p *tiles.Position, requests []Request, limit int) []rank {
	var best []rank
	finished := everyEnd(p, limit, func(end *tiles.Position, used uint64) {
		for i, r := range requests {
			if found := rankOf(r, p, end, used); i == len(best) {
				best = append(best, found)
			} else if found.beats(best[i]) {
				best[i] = found
			}
		}
	})
	if !finished {
		return nil
	}
	return best
}
