package tilemap

import (
	"strconv"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

type stepsKey struct {
	checksum string
	made     int
}

func (s *Screen) stepsPanel(state State) *ui.Node {
	r := state.record()
	copyText := func() { s.Host.Copy(chatText(s.State())+"\n"+s.Host.LinkText(), "Copied for chat.") }
	saved := s.saved()
	return widget.Panel("Steps",
		s.kept.stepList.Get(stepsKey{r.checksum, state.made}, func() *ui.Node { return s.drawStepList(r, state.made) }),
		ui.El(".row.nowrap",
			widget.Action("copy", "Copy text", copyText).ID("map-copy-text").Class("wide"),
			widget.Action("image", "Copy picture", s.copyPicture).ID("map-copy-picture").Class("wide")),
		widget.Details("Saved maps ("+strconv.Itoa(len(saved.Shelf.Items()))+")", saved.View()).ID("map-shelf"))
}

// drawStepList lists the steps round the last one made. A tap on one shows the position after it.
func (s *Screen) drawStepList(r *record, made int) *ui.Node {
	const mostEitherWay = 30
	if len(r.steps) == 0 {
		return widget.Hint("None yet. Each move and strike is listed here, to walk back and forth.")
	}
	row := func(number int, words string, parts ...*ui.Node) *ui.Node {
		button := present.StepRow("button", words, parts...)
		button.Bool("aria-current", number == made).OnTap(func() { s.Set(s.State().walked(number)) })
		return ui.El("li", button).ClassIf(number > made, "ahead")
	}
	list := ui.El("ol#map-steps.step-list", row(0, "The start", widget.Icon("flag"), ui.Text("Start")))
	for i := max(0, made-mostEitherWay); i < min(len(r.steps), made+mostEitherWay); i++ {
		number := strconv.Itoa(i + 1)
		list.Add(row(i+1, number+". "+r.steps[i].String(), ui.Say("b", number), drawStep(r.steps[i])))
	}
	return list
}

// drawLine lists the steps that a search has found under a heading, with one of them marked, counting from 1.
func drawLine(id, heading string, line []played, current int) *ui.Node {
	list := ui.El("ol.step-list")
	for i, step := range withoutEnds(line) {
		row := present.StepRow("li", step.String(), ui.Say("b", strconv.Itoa(i+1)), drawStep(step))
		list.Add(row.Bool("aria-current", i+1 == current))
	}
	return ui.El(".found-steps", ui.Say("h3", heading), list).ID(id)
}

func figureOf(u tiles.Unit, text string) *ui.Node {
	return ui.El("span.figure", present.Figure(u.Kind), ui.Text(text)).
		Class(present.SideClass(u.Side))
}

// drawStep shows a step in icons and numbers.
func drawStep(step played) *ui.Node {
	parts := ui.El("span.step")
	icon := widget.Icon(actionIcons[step.Kind])
	switch step.Kind {
	case tiles.EndTurn:
		parts.Add(icon, ui.Text(step.title()))
	case tiles.Move, tiles.Attack:
		parts.Add(figureOf(step.before.Units[step.actor()], notation.WriteTile(step.From)), icon,
			ui.Text(notation.WriteTile(step.To)))
	default:
		parts.Add(figureOf(step.before.Units[step.actor()], notation.WriteTile(step.From)), icon,
			ui.Text(actionLabels[step.Kind]))
	}
	for _, e := range startingWith(step.target(), effects(step)) {
		parts.Add(figureOf(e.before, e.String()).Class("effect"))
	}
	return parts
}

// copyPicture copies the whole board, with its arrows. Where the clipboard takes no picture, it downloads one.
func (s *Screen) copyPicture() {
	const name = "battlecalc-map.png"
	browser.CopyDrawing("#map", bounds(s.State().shown().Board).ViewBox(), name, func(copied bool, err error) {
		switch {
		case err != nil:
			s.Host.Say("This browser cannot make the picture. Take a screenshot instead.")
		case copied:
			s.Host.Say("Picture copied.")
		default:
			s.Host.Say("The clipboard takes no picture here. Look for " + name + " in your downloads.")
		}
	})
}

func (s *Screen) saved() widget.Saved {
	return widget.Saved{
		ID: "map-saved", Shelf: s.Host.Journal.Shelf("maps"), Noun: "Map", Say: s.Host.SayWithUndo,
		Data: func() string { return s.State().record().write(s.State().made).String() },
		Load: func(data string) error {
			var loaded State
			err := link.Read(data, func(r *link.Reader) { loaded = Decode(r) })
			if err == nil {
				s.Replace(s.State().Showing(loaded), journal.ByLoad)
				browser.Reveal("#outcome")
			}
			return err
		},
	}
}
