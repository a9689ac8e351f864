package tilemap

import (
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia/tiles"
)

var actionLabels = [...]string{
	tiles.Explode: "Explode", tiles.Promote: "Promote", tiles.Heal: "Heal", tiles.Freeze: "Freeze",
	tiles.Swarm: "Swarm", tiles.Recover: "Recover",
}

var actionIcons = [...]string{
	tiles.Move: "right", tiles.Attack: "sword", tiles.Explode: "blast", tiles.Promote: "star", tiles.Heal: "heart",
	tiles.Freeze: "snow", tiles.Swarm: "up", tiles.Recover: "heart", tiles.EndTurn: "swap",
}

// turnRow walks the steps, takes those of the selected unit that have no tile to tap, and ends the turn.
func (s *Screen) turnRow(state State) *ui.Node {
	walk := func(by int) func() { return func() { s.Set(s.State().walked(s.State().made + by)) } }
	danger := present.Key(widget.Icon("warning"), "Danger", state.danger, func() {
		s.changeView(func(state *State) { state.danger = !state.danger })
	})
	actions := ui.El("#map-actions.keys", danger.ID("map-danger"))
	for _, step := range s.options.actions {
		armed := s.armed && s.preview[0].Step == step.Step
		attempt := func() { s.attempt([]played{step}) }
		if armed || !needsPreview([]played{step}) {
			attempt = ui.Once(attempt)
		}
		actions.Add(present.Key(widget.Icon(actionIcons[step.Kind]), actionLabels[step.Kind], armed, attempt))
	}
	endTurn := ui.Once(func() { s.attempt([]played{endOfTurn(s.State().shown())}) })
	return ui.El(".map-turn",
		widget.IconButton("left", "A step back", walk(-1)).ID("map-back").Class("outlined").Disabled(state.made == 0),
		widget.IconButton("right", "A step forward", walk(1)).ID("map-forward").Class("outlined").
			Disabled(state.made == len(state.record().steps)),
		actions,
		widget.Button("End turn", endTurn).ID("map-end-turn").Class("primary").Disabled(len(state.shown().Units) == 0))
}
