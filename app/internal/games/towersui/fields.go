package towersui

import (
	"errors"
	"strings"

	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

func labels(options []state.Option) []string {
	return say.Each(options, func(option state.Option) string { return option.Label })
}

// control returns the switch, choice or number field that a field's Spec calls for.
func (s *screen) control(f state.Field) *ui.Node {
	spec, value := f.Spec(), s.State().Values[f]
	set := func(value int64) { s.Set(s.State().With(f, value)) }
	pick := func(i int) { set(int64(i)) }
	id := spec.Key
	if id == gameID { // a browser would scroll to it on opening the game's link
		id += "-count"
	}
	switch {
	case len(spec.Options) > 3:
		return widget.Select(id, spec.Label, labels(spec.Options), int(value), pick)
	case spec.Options != nil:
		return widget.Labelled(spec.Label, widget.Segmented(spec.Label, labels(spec.Options), int(value), pick).ID(id))
	case spec.IsSwitch():
		return widget.Check(id, spec.Label, value != 0, func(bool) { set(1 - s.State().Values[f]) })
	}
	return widget.NumberField{
		ID: id, Label: spec.Label, Value: value, Range: spec.Range(), Suffix: spec.Unit, OnChange: set,
	}.View()
}

func (s *screen) controls(fields ...state.Field) *ui.Node {
	grid := widget.Fields()
	for _, f := range fields {
		grid.Add(s.control(f))
	}
	return grid
}

// fieldProblem turns a refused edit into the end of a number field's message.
func fieldProblem(_ state.State, refused error) error {
	if refused == nil {
		return nil
	}
	return errors.New("cannot be that. " + strings.TrimSuffix(refused.Error(), "."))
}

// question returns a small calculator: its answer, then its fields and notes.
func question(id, title, answer string, children ...*ui.Node) *ui.Node {
	return widget.Panel(title, widget.Verdict(answer)).Class("question").ID(id).Add(children...)
}

// assumed is widget.Assumed with the way to change it.
func (s *screen) assumed(text string) *ui.Node {
	change := ui.Say("button.inline", "Change").Label("Change the assumptions")
	return widget.Assumed(text + " ").Add(change.OnTap(func() { s.show(state.AssumptionsView) }))
}

// reading is the present choice of an assumption, in the words given for each.
func (s *screen) reading(f state.Field, words ...string) string { return words[s.State().Int(f)] }
