package tilemap

import (
	"slices"

	"battlecalc/combat/polytopia/tiles"
)

// options is all that the selected unit could do.
type options struct {
	reach   []tiles.Tile
	later   bool       // it is not this unit's turn, so all is as on its next
	moves   [][]played // each is one step
	strikes [][]played // each ends with an attack on a unit
	floods  []tiles.Tile
	actions []played // the steps that have no tile to go to
}

func optionsOf(p *tiles.Position, unit int) (o options) {
	if unit == tiles.NoUnit {
		return o
	}
	if o.later = p.Units[unit].Side != p.ToMove; o.later {
		o.reach = slices.Collect(endOfTurn(p).after.Reach(unit).All())
		return o
	}
	for _, step := range p.StepsOf(unit) {
		taken, _ := replay(p, []tiles.Step{step})
		switch {
		case step.Kind == tiles.Move:
			o.reach, o.moves = append(o.reach, step.To), append(o.moves, taken)
		case step.Kind != tiles.Attack:
			o.actions = append(o.actions, taken...)
		case taken[0].target() == tiles.NoUnit && !slices.Contains(o.reach, step.To): // where a tap would move it
			o.floods = append(o.floods, step.To)
		}
	}
	for _, enemy := range p.Units {
		if enemy.Alive() && enemy.Side != p.ToMove {
			if steps, err := p.Approach(unit, enemy.At); err == nil {
				taken, _ := replay(p, steps)
				o.strikes = append(o.strikes, taken)
			}
		}
	}
	return o
}

// needsPreview reports whether steps do more than the board has shown already: they
// take a tile that the player did not pick, flood one, or touch anyone but a target.
func needsPreview(steps []played) bool {
	step := steps[0]
	if len(steps) > 1 || step.Kind == tiles.Attack && step.target() == tiles.NoUnit || step.Kind == tiles.Explode {
		return true
	}
	return step.Kind != tiles.EndTurn && slices.ContainsFunc(effects(step), func(e effect) bool {
		return e.stung || e.unit != step.actor() && e.unit != step.target()
	})
}
