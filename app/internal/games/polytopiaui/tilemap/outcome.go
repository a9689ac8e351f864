package tilemap

import (
	"slices"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia/tiles"
)

// outcome is the result, or a preview. Its height is fixed, so that the board never moves under a finger.
func (s *Screen) outcome(state State, now scene) *ui.Node {
	line := ui.El("p#map-detail",
		ui.If(now.proof != "", ui.Say("span.stage", now.proof).ClassIf(now.sure, "sure")),
		ui.If(now.sure && s.analyst.remarks().anyAssumed(), ui.Say("span.stage.as-assumed", "as assumed")),
		ui.If(s.armed, ui.Say("strong", "Tap again to do it. ")), ui.Text(now.detail))
	panel := widget.Outcome(now.verdict, widget.Error(s.problem), line.Attr("aria-live", "polite")).Int("tabindex", 0)
	s.setAttributes(panel, state)
	return panel.ClassIf(s.preview != nil, "previewing").ClassIf(now.alarming, "alarming").ClassIf(now.found, "found")
}

func (s *Screen) lineFault() string {
	const fault = "The typed line has an error. This is the board from before it."
	return say.Either(s.line.live() && s.line.problem != "", fault, "")
}

// hint says what has just happened, or else what a tap will do.
func (s *Screen) hint(state State) string {
	side, places := state.tool.side()
	switch waiting := state.waitingFor(s.Multi(), side); {
	case s.lineFault() != "":
		return s.lineFault()
	case s.lifting:
		return "Tap the tile on which it should stand."
	case places && len(waiting) > 0:
		return "Tap the tile of " + whose(side) + " " + waiting[0].unit.Kind.Name + ", from Multi."
	case places:
		return "Tap a tile to place " + whose(side) + " " + state.hands[side].kind(state.shown().Kinds).Name +
			", or a unit to change it."
	case state.tool == painting:
		return "Tap or drag to paint. A second tap wipes, and two fingers move the board."
	case state.tool == fittingPicture && s.picture.shown():
		return "Drag and pinch the picture until its tiles fit the grid."
	case state.tool == fittingPicture:
		return "Lay the board over a screenshot of your game, and copy it tile by tile."
	}
	return s.playHint(state)
}

func (s *Screen) playHint(state State) string {
	p, unit, o := state.shown(), state.unit(), s.options
	if state.made > 0 {
		if last := state.record().steps[state.made-1]; unit == tiles.NoUnit || unit == last.actor() {
			return last.String()
		}
	}
	switch {
	case len(p.Units) == 0:
		return "Place units with Yours and Theirs, or type them below."
	case unit == tiles.NoUnit && state.danger:
		return "Tap one of " + whose(p.ToMove) + " units to see where it is safe."
	case unit == tiles.NoUnit:
		return "Tap a unit to see where it can go and whom it can strike" +
			say.Either(state.hasCity(), ", or "+whose(p.ToMove)+" city to see if it is safe.", ".")
	case o.later:
		return "Lit: where " + nameOf(p.Units[unit]) + " could go on its turn." +
			say.Either(state.danger, " Danger is for the side to move.", "")
	case len(o.strikes) > 0:
		return "Badges show what each enemy would take, then give back. Tap one, or a lit tile."
	case len(o.reach) > 0:
		return "No enemy is within its strike. Tap a lit tile to move."
	}
	return "It has no move or attack left."
}

func (s *Screen) remarksView(state State) *ui.Node {
	list := ui.El("#map-remarks.stack")
	steps := slices.Concat(state.record().steps[:state.made], slices.Concat(s.options.strikes...), s.preview)
	remarks := s.analyst.remarks()
	remarks.join(remarksOn(steps))
	remarks.onTilesEntered(state.shown().Board, s.options.reach...)
	for _, remark := range remarks {
		list.Add(remark.View())
	}
	return list
}
