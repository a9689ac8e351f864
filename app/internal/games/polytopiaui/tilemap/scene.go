package tilemap

import (
	"cmp"
	"slices"

	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia/tiles"
)

// scene is what the result says and the board shows: the steps made, a preview, or what a search has found.
type scene struct {
	verdict, detail string
	proof           string // a word on the search, ahead of the detail
	found           bool   // by a search
	sure, alarming  bool

	position           *tiles.Position
	arrows, unnumbered []played
	firstNumber        int
	ofRecord           bool         // the arrows are of steps made
	focus              tileChoice   // the one threat that they show
	marked             []tiles.Tile // demanded, or asked about
	under, over        *ui.Node     // beneath the units, and above them
	badges             *ui.Node     // above them too, but in no copied picture
}

func (s *Screen) scene(state State) scene {
	a := &s.analyst
	if a.planner.asked() && len(state.shown().Units) > 0 {
		now := a.planner.scene(state)
		now.detail = cmp.Or(s.notice, s.lineFault(), now.detail)
		return now
	}
	now := s.recordScene(state)
	switch threat := s.threat(); {
	case s.lifting || s.lineFault() != "":
	case threat != nil && (s.preview != nil || s.staying):
		a.danger.closeUp(&now, threat)
	case s.preview != nil:
		now.verdict, now.detail = forecast(s.preview)
		now.unnumbered, now.badges = s.preview, drawPreview(s.preview)
	case a.siege.asked():
		a.siege.show(&now)
	case threat != nil:
		strikes := now.badges
		a.danger.closeUp(&now, threat)
		now.badges = strikes
	case a.danger.asked():
		a.danger.overview(&now)
	}
	if now.found && s.preview == nil && s.notice != "" {
		now.detail = s.notice + " " + now.detail
	}
	return now
}

// recordScene shows the latest turn's steps, and what the selected unit can do.
func (s *Screen) recordScene(state State) scene {
	made, o := state.record().steps[:state.made], s.options
	first := lastTurn(made)
	if s.analyst.danger.asked() {
		o.moves = nil // the danger on a tile counts its sting
	}
	return scene{
		verdict: standing(state.record().start, state.shown()), detail: cmp.Or(s.notice, s.hint(state)),
		position: state.shown(), arrows: withoutEnds(made[first:]), firstNumber: first + 1, ofRecord: true,
		under: drawFallen(made[first:]), badges: drawOptions(o, state.unit()),
	}
}

// position returns the one on the board, which is a later one while a plan is stepped through.
func (s *Screen) position(state State) *tiles.Position {
	switch p := &s.analyst.planner; {
	case p.cursor > 1:
		return p.shown().line[p.cursor-1].before
	case p.answering:
		return p.answer.position
	}
	return state.shown()
}

// threat returns the one that is pointed at, or that of a unit with nowhere to go, or nil.
func (s *Screen) threat() *threat {
	switch d := &s.analyst.danger; {
	case len(s.preview) == 1 && s.preview[0].Kind == tiles.Move:
		return d.on(s.preview[0].To)
	case d.asked() && s.preview == nil && (s.staying || len(s.options.reach) == 0):
		return d.on(d.position.Units[d.unit].At)
	}
	return nil
}

// threatPanel lists the steps behind what Play says of a tile or a city.
func (s *Screen) threatPanel() *ui.Node {
	a, panel := &s.analyst, widget.Panel("").ID("map-threats")
	status, shown := a.status(), false
	list := func(id, heading string, line []played) {
		if len(withoutEnds(line)) > 0 {
			if end := slices.IndexFunc(line, func(step played) bool { return step.Kind == tiles.EndTurn }); end >= 0 {
				if recovery := recoveryText(line[end], line[end+1:]); recovery != "" {
					heading += "." + recovery
				}
			}
			shown = true
			panel.Add(drawLine(id, heading, line, 0))
		}
	}
	inspecting := !a.siege.asked() || s.preview != nil || s.staying // as in scene
	if t := s.threat(); t != nil && inspecting && strikers(t.line, a.danger.position.ToMove.Other()) != "" {
		list("map-threat", "The worst that can follow", t.line)
	} else {
		list("map-assault", "The attack", a.siege.assault)
		list("map-relief", "The defence", a.siege.relief)
	}
	return ui.If(!a.planner.asked() && (shown || status != nil), panel.Add(status))
}
