package tilemap

import (
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

// toolPanel is the switch between the tools, and the controls of the one in use.
func (s *Screen) toolPanel(state State) *ui.Node {
	tools := s.kept.toolSwitch.Get(state.tool, func() *ui.Node {
		names := say.Each(toolWords, say.Capital)
		return widget.Segmented("What a tap on the board does", names, int(state.tool), func(i int) { s.use(tool(i)) })
	})
	panel := ui.El(".map-tools.panel", tools.ID("map-tool"), s.toolControls(state).Key(toolWords[state.tool]))
	if side, places := state.tool.side(); places {
		panel.Class(present.SideClass(side))
	}
	return panel
}

func (s *Screen) toolControls(state State) *ui.Node {
	if side, places := state.tool.side(); places {
		return ui.El(".stack", s.palette(state, side), s.unitEditor(state))
	}
	switch state.tool {
	case planning:
		return s.planControls(state)
	case painting:
		return s.brushes(state)
	case fittingPicture:
		return s.pictureTools()
	}
	return ui.El(".stack", s.turnRow(state), s.siegeRow(), s.unitEditor(state))
}

func (s *Screen) use(t tool) {
	s.changeView(func(state *State) { state.tool, state.selecting, state.city = t, false, tileChoice{} })
}
