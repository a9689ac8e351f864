package tilemap

import (
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia/tileplan"
	"battlecalc/units/notation"
)

// This file writes and reads the questions, in a link and in the stored view.

var goalWords = say.Each(
	[]tileplan.Goal{tileplan.Kill, tileplan.Safe, tileplan.Trade, tileplan.Few, tileplan.Careful}, tileplan.Goal.String)

// choiceKeys is in the order of questions.choices.
var choiceKeys = [...]struct {
	name, wants string
	ofPlan      bool
}{
	{"take", "a tile of the board", true},
	{"remove", "a tile with an enemy of the side to move", true},
	{"siege", "a city in the land of the side to move", false},
}

func (c tileChoice) write(v *link.Values, key string) {
	if c.Made {
		v.Set(key, notation.WriteTile(c.Tile))
	}
}

func (s State) shareQuestions(v *link.Values) {
	if s.tool == planning {
		v.Set("plan", s.goal.String())
	}
	for i, c := range s.choices() {
		if key := choiceKeys[i]; !key.ofPlan || s.tool == planning {
			c.write(v, key.name)
		}
	}
	v.SetUnless("danger", say.Either(s.danger, "1", ""), "")
}

func (s State) withLinkedQuestions(r *link.Reader) State {
	if goal := r.Choice("plan", append([]string{""}, goalWords...)...); goal > 0 {
		s.tool, s.goal = planning, tileplan.Goal(goal-1)
	}
	for i, c := range s.choices() {
		key := choiceKeys[i]
		name := r.Text(key.name, "")
		switch at, err := notation.ReadTile(name); {
		case name == "":
		case err != nil || !s.fits(i, at):
			r.Fail(key.name+"="+name, "is not "+key.wants)
		case key.ofPlan && s.tool != planning:
			r.Fail(key.name, "needs a plan, such as plan=kill")
		default:
			*c = chosen(at)
		}
	}
	s.danger = r.Flag("danger")
	return s
}

func (q questions) writeView(v *link.Values) {
	v.SetUnless("map-goal", q.goal.String(), goalWords[0])
	v.SetUnless("map-danger", say.Either(q.danger, "1", ""), "")
	for i, c := range q.choices() {
		c.write(v, "map-"+choiceKeys[i].name)
	}
}

func readViewQuestions(r *link.Reader) (q questions) {
	q.goal, q.danger = tileplan.Goal(r.Choice("map-goal", goalWords...)), r.Flag("map-danger")
	for i, c := range q.choices() {
		if at, err := notation.ReadTile(r.Text("map-"+choiceKeys[i].name, "")); err == nil {
			*c = chosen(at)
		}
	}
	return q
}
