// Package tilemap is Polytopia's Map mode: a position on tiles, to build, to play by hand and to plan.
package tilemap

import (
	"errors"
	"slices"
	"strconv"

	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// tool is what a tap on the board does.
type tool uint8

const (
	playing tool = iota
	planning
	placingYours
	placingTheirs
	painting
	fittingPicture
)

var toolWords = []string{"play", "plan", "yours", "theirs", "terrain", "picture"}

func placing(side polytopia.Side) tool { return placingYours + tool(side) }

// side returns whose units the tool places, if it places any.
func (t tool) side() (side polytopia.Side, places bool) {
	return say.Either(t == placingTheirs, theirs, yours), t == placingYours || t == placingTheirs
}

// The sides keep these names, whoever is to move.
const (
	yours  = polytopia.Attackers
	theirs = polytopia.Defenders
)

var bothSides = [...]polytopia.Side{yours, theirs}

// State is the map. Its zero value is the example.
type State struct {
	own *record // nil for the example, which a start in another mode then need not work out

	// The rest is the view.
	made      int // how many of the steps are shown
	selected  tiles.Tile
	selecting bool
	tool      tool
	brush     int
	hands     [2]hand
	waiting   []polytopia.Place // Multi's cards that have yet to be placed
	origin    tiles.Tile        // where the first tile has got to as the board grew, so that a picture stays under it
	questions
}

func (s State) record() *record {
	if s.own == nil {
		return example()
	}
	return s.own
}

// shown returns the position on the screen.
func (s State) shown() *tiles.Position { return s.record().after(s.made) }

// Rules returns the rule set.
func (s State) Rules() polytopia.Rules { return s.record().start.Rules }

// unit returns the selected unit's index, or NoUnit.
func (s State) unit() int {
	if !s.selecting {
		return tiles.NoUnit
	}
	return s.shown().UnitAt(s.selected)
}

// selectingAt selects the unit on a tile, or none.
func (s State) selectingAt(t tiles.Tile) State {
	s.selected, s.selecting = t, s.shown().UnitAt(t) != tiles.NoUnit
	return s
}

func (s State) deselected() State {
	s.selecting = false
	return s
}

// walked shows the position after the first steps.
func (s State) walked(made int) State {
	side := s.shown().ToMove
	if s.made = min(max(0, made), len(s.record().steps)); s.shown().ToMove != side {
		s.questions = s.onNoTile()
	}
	return s.deselected().withoutVoidQuestions()
}

// intent returns the steps that a tap on a tile asks of the selected unit. It asks none
// of a unit whose turn it is not, and none with a tap on a friend.
func (s State) intent(at tiles.Tile) ([]played, error) {
	p, unit := s.shown(), s.unit()
	if unit == tiles.NoUnit || p.Units[unit].Side != p.ToMove {
		return nil, nil
	}
	if other := p.UnitAt(at); other != tiles.NoUnit {
		if p.Units[other].Side == p.ToMove {
			return nil, nil
		}
		steps, err := p.Approach(unit, at)
		if err != nil {
			return nil, err
		}
		return replay(p, steps)
	}
	move, refusal := replay(p, []tiles.Step{{Kind: tiles.Move, From: s.selected, To: at}})
	flood, noFlood := replay(p, []tiles.Step{{Kind: tiles.Attack, From: s.selected, To: at}})
	if refusal != nil && noFlood == nil {
		return flood, nil
	}
	return move, refusal
}

var errTooManySteps = errors.New("a map keeps " + strconv.Itoa(maxSteps) + " steps at most")

// playing returns the state after steps from the position shown. They take the place of any that
// lay ahead, unless they are the same. The unit stays selected.
func (s State) playing(steps []played) (State, error) {
	r, made := s.record(), s.made+len(steps)
	switch {
	case made > maxSteps:
		return s, errTooManySteps
	case made > len(r.steps) || !slices.Equal(stepsOf(r.steps[s.made:made]), stepsOf(steps)):
		s.own = r.with(slices.Concat(r.steps[:s.made], steps))
	}
	s = s.walked(made)
	if actor := steps[0].actor(); actor != tiles.NoUnit && s.shown().Units[actor].Alive() {
		s = s.selectingAt(s.shown().Units[actor].At)
	}
	return s, nil
}
