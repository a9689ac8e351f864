package tilemap

import (
	"slices"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// remarks is what was assumed or left out, each said once.
type remarks []present.Remark

func (r *remarks) add(applies, assumed bool, text string) {
	if remark := (present.Remark{Text: text, Assumed: assumed}); applies && !slices.Contains(*r, remark) {
		*r = append(*r, remark)
	}
}

// String puts each remark on a new line.
func (r remarks) String() (text string) {
	for _, remark := range r {
		text += "\n" + remark.String()
	}
	return text
}

func (r remarks) anyAssumed() bool {
	return slices.ContainsFunc(r, func(remark present.Remark) bool { return remark.Assumed })
}

const (
	noStars    = "No stars are spent, and no city is captured. Edit the board for what is built or trained."
	onlyBoard  = "The search knows only the units on the board, and spends no stars."
	fogStays   = "Fog does not lift, and hides no enemy. Paint what a move uncovers."
	noSpawns   = "What an infiltration spawns is left out: place it yourself."
	algaeGrows = "’s move starts and ends, and not by a kill. Paint any others yourself."
)

// join adds other remarks. Beside a search's own, that on stars would say the same twice.
func (r *remarks) join(others remarks) {
	searched := len(*r) > 0 && (*r)[0].Text == onlyBoard
	for _, other := range others {
		r.add(!searched || other.Text != noStars, other.Assumed, other.Text)
	}
}

// remarksOnSearch lists what could change the result of any search of a position, whichever steps it ends on.
func remarksOnSearch(p *tiles.Position) (r remarks) {
	r.add(true, false, onlyBoard)
	isFog := func(t tiles.Terrain) bool { return t.Ground == tiles.Fog }
	r.add(slices.ContainsFunc(p.Board.Terrain, isFog), true, fogStays)
	r.onClosedTiles(p)
	for _, u := range p.Units {
		if skills := u.Kind.BoardSkills; u.Alive() {
			r.add(skills.Has(polytopia.Eat), true, "A new Segment takes the first free tile. The game may differ.")
			r.add(skills.Has(polytopia.LeaveAlgae), true, "Algae grow where a "+u.Kind.Name+algaeGrows)
			r.add(u.Has(polytopia.Infiltrate), false, noSpawns)
		}
	}
	return r
}

// onClosedTiles names each technology that would let a side go further. They start off, and are easily overlooked.
func (r *remarks) onClosedTiles(p *tiles.Position) {
	next := endOfTurn(p).after
	for _, tech := range [...]tiles.Techs{tiles.Climbing, tiles.Sailing} {
		now, then := goesFurther(p, tech), goesFurther(next, tech)
		who := say.Either(now && then, "Both sides", subject(say.Either(now, p, next).ToMove))
		r.add(now || then, true, who+" lack "+techName(tech)+", which would open more tiles. See Technologies.")
	}
}

func goesFurther(p *tiles.Position, tech tiles.Techs) bool {
	knowing := *p
	knowing.Techs[p.ToMove] |= tech
	for unit := range p.Units {
		if knowing.Reach(unit) != p.Reach(unit) {
			return true
		}
	}
	return false
}

// remarksOn lists what some steps rest on, for the latest first.
func remarksOn(steps []played) (r remarks) {
	for _, step := range slices.Backward(steps) {
		for _, hit := range step.hits {
			r.onHit(step, hit)
		}
		if step.Kind == tiles.EndTurn {
			r.onEndOfTurn(step)
		} else {
			r.onAction(step)
		}
	}
	return r
}

func (r *remarks) onHit(step played, h tiles.Hit) {
	p, u := step.before, step.before.Units[h.Target]
	hitOn := step.after.Units[h.Target].At // a mover is stung on arrival
	terrain, at := p.Board.At(hitOn), notation.WriteTile(hitOn)
	if tech := terrain.Ground.BonusTech(); h.Defender.Bonus == polytopia.NoBonus {
		who := subject(u.Side)
		r.add(tech != 0 && !p.Techs[u.Side].Has(tech), true,
			who+" lack "+techName(tech)+", so the "+groundNames[terrain.Ground]+" gives no bonus. See Technologies.")
		r.add(terrain.Has(tiles.City) && terrain.Land == tiles.NobodysLand && u.Has(polytopia.Fortify), false,
			at+" is in nobody’s land, so it is a village and gives no bonus.")
	}
	r.add(h.Attacker.Has(polytopia.Infiltrate), false, noSpawns)
}

func (r *remarks) onAction(step played) {
	u, board := step.before.Units[step.actor()], step.before.Board
	for _, segment := range step.after.Units[len(step.before.Units):] {
		r.add(true, true, "The new Segment takes "+notation.WriteTile(segment.At)+". The game may pick another tile.")
	}
	went := step.From.Distance(step.after.Units[step.actor()].At)
	r.add(u.Kind.BoardSkills.Has(polytopia.LeaveAlgae) && went > say.Either(step.Kind == tiles.Move, 1, 0), true,
		"Algae grow where a "+u.Kind.Name+algaeGrows)
	if step.Kind == tiles.Move {
		r.onMove(board, step.From, step.To)
	}
	for _, e := range effects(step) {
		r.add(e.after.Side != e.before.Side && e.unit != step.target(), true, "A Centipede is converted whole.")
		r.add(step.Kind == tiles.Heal && e.before.Poisoned, true, "A healer cures poison, and gives no HP then.")
	}
}

func (r *remarks) onMove(board tiles.Board, from, to tiles.Tile) {
	length := from.Distance(to)
	for t := range board.Within(length, to).All() {
		// The way is not known, so any tile between the two ends counts.
		if t == to || max(t.Distance(from), t.Distance(to)) < length {
			r.onTilesEntered(board, t)
		}
		r.add(t.Distance(to) == 1 && board.At(t).Ground == tiles.Fog, true, fogStays)
	}
}

func (r *remarks) onTilesEntered(board tiles.Board, entered ...tiles.Tile) {
	isBridge := func(t tiles.Tile) bool { return board.At(t).Has(tiles.Bridge) }
	r.add(slices.ContainsFunc(entered, isBridge), true, "A bridge is entered from any side. The game bars its flanks.")
}

func (r *remarks) onEndOfTurn(step played) {
	r.add(true, false, noStars)
	for i, u := range step.before.Units {
		if u.Alive() && u.Side == step.before.ToMove {
			r.add(u.Kind.BoardSkills.Has(polytopia.Grow), false, "No "+u.Kind.Name+" grows here: replace it yourself.")
			r.add(u.Leader != tiles.NoUnit && step.after.Units[i].Unit != u.Unit && !u.Frozen, true,
				"A Segment that stays put recovers like any unit. The game may not let it.")
		}
	}
}
