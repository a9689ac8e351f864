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
		who := say.Either(u.Side == yours, "You", "They")
		r.add(tech != 0 && !p.Techs[u.Side].Has(tech), true,
			who+" lack "+techName(tech)+", so the "+groundNames[terrain.Ground]+" gives no bonus. See Technologies.")
		r.add(terrain.Has(tiles.City) && terrain.Land == tiles.NobodysLand && u.Has(polytopia.Fortify), false,
			at+" is in nobody’s land, so it is a village and gives no bonus.")
	}
	r.add(h.Attacker.Has(polytopia.Infiltrate), false, "What an infiltration spawns is left out: place it yourself.")
}

func (r *remarks) onAction(step played) {
	u, board := step.before.Units[step.actor()], step.before.Board
	for _, segment := range step.after.Units[len(step.before.Units):] {
		r.add(true, true, "The new Segment takes "+notation.WriteTile(segment.At)+". The game may pick another tile.")
	}
	went := step.From.Distance(step.after.Units[step.actor()].At)
	r.add(u.Kind.BoardSkills.Has(polytopia.LeaveAlgae) && went > say.Either(step.Kind == tiles.Move, 1, 0), true,
		"Algae grow where a "+u.Kind.Name+"’s move starts and ends, and not by a kill. Paint any others yourself.")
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
		r.add(t.Distance(to) == 1 && board.At(t).Ground == tiles.Fog, true,
			"Fog does not lift, and hides no enemy. Paint what a move uncovers.")
	}
}

func (r *remarks) onTilesEntered(board tiles.Board, entered ...tiles.Tile) {
	isBridge := func(t tiles.Tile) bool { return board.At(t).Has(tiles.Bridge) }
	r.add(slices.ContainsFunc(entered, isBridge), true, "A bridge is entered from any side. The game bars its flanks.")
}

func (r *remarks) onEndOfTurn(step played) {
	r.add(true, false, "No stars are spent, and no city is captured. Edit the board for what is built or trained.")
	for i, u := range step.before.Units {
		if u.Alive() && u.Side == step.before.ToMove {
			r.add(u.Kind.BoardSkills.Has(polytopia.Grow), false, "No "+u.Kind.Name+" grows here: replace it yourself.")
			r.add(u.Leader != tiles.NoUnit && step.after.Units[i].Unit != u.Unit && !u.Frozen, true,
				"A Segment that stays put recovers like any unit. The game may not let it.")
		}
	}
}
